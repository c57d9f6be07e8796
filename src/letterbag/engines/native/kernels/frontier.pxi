# Ordinary boards: all paths advance together, a tile a round. It finds what a walk finds, several times
# as fast, because no branch depends on the data and the cache misses of a round overlap.
#
# A set of cells is 31 bits. The 32nd, MAY_END, says that a word may end here. A tile of several letters
# is a chain of cells, entered at its head and left or ended at its tail, so that Qu needs no branch.

cdef extern from *:
    const uint32_t MAY_END "0x80000000u"
    const uint64_t USED "0xFFFFFFFF00000000ull"

cdef enum:
    WIDEST = 1 << 14  # forks at once
    MOST_HITS = 1 << 17  # before repeats are dropped
    PART = 9  # bits of a letter set that are looked up at once. Three parts hold the letters of English.
    PART_MASK = (1 << PART) - 1

cdef struct Step:
    uint64_t node
    uint64_t cells  # those used in its high half, those open in its low

cdef struct Frontier:
    Step[WIDEST] leads  # paths that have just moved
    Step[2 * WIDEST] forks  # paths with moves still to take

cdef struct Cells:
    uint32_t[4][1 << PART] closed  # [k][n]: the cells with no letter in part k of a letter set, if that is n
    bint has_fourth_part  # whether some cell's letter is there
    uint32_t[SMALL_BOARD] below  # the letters before this cell's
    uint64_t[SMALL_BOARD] onto  # Step.cells for a path of this cell alone


cdef bint map_cells(Search* s, Cells* cells) noexcept nogil:
    """False if the board is too large, or has a blank or a rare letter."""
    cdef uint32_t[4 * PART] cells_of
    cdef uint32_t head, cell, letter, extra = s.puzzle.tile_count
    if s.puzzle.tile_count > SMALL_BOARD or s.rules.straight:
        return False
    memset(cells_of, 0, sizeof(cells_of))
    cells.below[0], cells.onto[0] = 0, 1ULL << 32  # for the harmless fork, even if this cell is a hole
    for head in range(s.puzzle.tile_count):
        tile, cell = &s.puzzle.tiles[head], head
        if tile.letter == NOTHING:
            continue
        for i in range(tile.size):
            letter = letter_in(&s.puzzle, tile, i)
            if letter >= COMMON or cell >= SMALL_BOARD:
                return False
            cells_of[letter] |= 1U << cell
            cells.below[cell] = (1U << letter) - 1
            if i + 1 == tile.size:
                cells.onto[cell] = 1ULL << (32 + cell) | MAY_END | s.shape.neighbours[head]
            else:
                cells.onto[cell] = 1ULL << (32 + cell) | 1U << extra
                cell, extra = extra, extra + 1
    cells.has_fourth_part = cells_in(PART_MASK, cells_of + 3 * PART, PART) != 0
    for k in range(3 + cells.has_fourth_part):
        fill_closed(cells.closed[k], cells_of + k * PART)
    return True


cdef inline void fill_closed(uint32_t* table, const uint32_t* cells_of) noexcept nogil:
    cdef uint32_t[16] low  # as the table, but for the low four bits of a part
    cdef uint32_t[32] high  # and for the other five
    cdef uint32_t n
    for n in range(16):
        low[n] = ~cells_in(n, cells_of, 4)
    for n in range(32):
        high[n] = ~cells_in(n, cells_of + 4, 5)
    for i in range(32):
        for k in range(16):
            table[16 * i + k] = high[i] & low[k]


cdef inline uint32_t cells_in(uint32_t letters, const uint32_t* cells_of, int bits) noexcept nogil:
    cdef uint32_t cells = 0
    for i in range(bits):
        cells |= cells_of[i] & -(letters >> i & 1)
    return cells


cdef bint advance_frontier(Search* s) noexcept nogil:
    """Hit each word once for each of its paths. False for an unusual board, or if the room runs out."""
    cdef Cells cells
    cdef Step* leads = s.frontier.leads
    cdef Step* leads_end = leads
    cdef Step* forks = s.frontier.forks
    cdef Step* forks_end = forks
    if not map_cells(s, &cells):
        return False
    for cell in range(s.puzzle.tile_count):
        if s.puzzle.tiles[cell].letter != NOTHING:
            leads_end[0] = Step(child(s.trie, 0, s.puzzle.tiles[cell].letter), cells.onto[cell])
            leads_end += leads_end.node != 0
    s.hits.count = 0
    while leads_end > leads:
        if cells.has_fourth_part:  # so that each case is compiled apart
            forks_end = load_leads(s, &cells, leads_end, forks_end, True)
        else:
            forks_end = load_leads(s, &cells, leads_end, forks_end, False)
        if forks_end - forks >= WIDEST or s.hits.count > MOST_HITS - WIDEST:
            return False
        leads_end, forks_end = leads + (forks_end - forks), take_moves(s, &cells, forks_end)
    return True


# The time of these two loops is their count of instructions. So each takes its steps in pairs, with a
# harmless one after the last.

cdef inline Step* load_leads(
    Search* s, const Cells* cells, Step* leads_end, Step* fork, bint has_fourth_part
) noexcept nogil:
    """A lead becomes a fork if an open cell holds a letter that some word has next. Returns their end."""
    cdef const Step* lead = s.frontier.leads
    cdef uint32_t hit_count = s.hits.count, closed
    cdef Step step
    # A pointer to each table saves an addition in every look-up.
    cdef const uint32_t* first = cells.closed[0]
    cdef const uint32_t* second = cells.closed[1]
    cdef const uint32_t* third = cells.closed[2]
    nodes, hits, leads_end[0] = s.trie.nodes, s.hits.nodes, Step(0, 0)
    while lead < leads_end:
        for _ in range(2):
            step = lead[0]
            node = nodes[step.node]
            closed = first[node.letters & PART_MASK] & second[node.letters >> PART & PART_MASK]
            closed &= third[node.letters >> 2 * PART & PART_MASK]
            if has_fourth_part:
                closed &= cells.closed[3][node.letters >> 3 * PART]
            hits[hit_count] = step.node
            hit_count += (node.letters & <uint32_t>step.cells) >> ENDS_WORD
            step.cells &= ~<uint64_t>closed
            memcpy(&step.node, &node, sizeof(Node))  # a fork holds the node itself
            fork[0] = step
            fork, lead = fork + (<uint32_t>step.cells != 0), lead + 1
    s.hits.count = hit_count
    return fork


cdef inline Step* take_moves(Search* s, Cells* cells, Step* forks_end) noexcept nogil:
    """Make a lead of one move from each fork. Returns the end of the forks that have moves left."""
    cdef const Step* fork = s.frontier.forks
    cdef Step* kept = s.frontier.forks
    cdef Step* lead = s.frontier.leads
    cdef const uint32_t* below = &cells.below[0]
    cdef const uint64_t* onto = &cells.onto[0]
    cdef Step step
    cdef Node node
    nodes, forks_end[0] = s.trie.nodes, Step(0, 1)
    while fork < forks_end:
        for _ in range(2):
            step = fork[0]
            memcpy(&node, &step.node, sizeof(Node))
            to = lowest_bit(step.cells)
            longer, entered = <uint64_t>node.first + count_bits(node.letters & below[to]), onto[to]
            prefetch(&nodes[longer])
            lead[0] = Step(longer, entered & ~(step.cells >> 32) | step.cells & USED)
            step.cells ^= entered >> 32
            kept[0] = step
            kept, fork, lead = kept + (<uint32_t>step.cells != 0), fork + 1, lead + 1
    return kept


cdef inline void drop_repeats(Search* s) noexcept nogil:
    cdef uint32_t* kept = s.hits.nodes
    seen, mark = s.hits.seen, new_mark(s)
    for node in s.hits.nodes[: s.hits.count]:
        kept[0] = node
        kept += seen[node] != mark
        seen[node] = mark
    s.hits.count = kept - s.hits.nodes


cdef inline int64_t score_by_length(Search* s) noexcept nogil:
    """For a game with no tile values: as `drop_repeats` and then `total_score`, but in one pass."""
    cdef uint64_t total = 0
    rules, lengths, seen, mark = s.rules, s.trie.lengths, s.hits.seen, new_mark(s)
    for node in s.hits.nodes[: s.hits.count]:
        total += rules.tallies[lengths[node]] * (seen[node] != mark)
        seen[node] = mark
    s.ranking.count = total % MOST_HITS
    return total // MOST_HITS
