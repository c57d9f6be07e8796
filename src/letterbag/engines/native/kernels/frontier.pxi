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

cdef struct Step:
    uint64_t node
    uint64_t cells  # those used in its high half, those open in its low

cdef struct Frontier:
    Step[WIDEST] leads  # paths that have just moved
    Step[2 * WIDEST] forks  # paths with moves still to take

cdef struct Cells:
    uint32_t[4][256] holding  # [k][n]: the cells with a letter in byte k of a letter set, when that byte is n
    uint32_t[SMALL_BOARD] below  # the letters before this cell's
    uint64_t[SMALL_BOARD] onto  # Step.cells for a path of this cell alone


cdef bint map_cells(Search* s, Cells* cells) noexcept nogil:
    """False if the board is too large, or has a blank or a rare letter."""
    cdef uint32_t[32] cells_of
    cdef uint32_t head, cell, letter, extra = s.puzzle.tile_count
    if s.puzzle.tile_count > SMALL_BOARD or s.rules.straight:
        return False
    memset(cells_of, 0, sizeof(cells_of))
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
    fill_holding(cells, cells_of)
    return True


cdef inline void fill_holding(Cells* cells, const uint32_t* cells_of) noexcept nogil:
    cdef uint32_t[8][16] halves  # as `holding`, but for each half of a byte
    for k in range(8):
        halves[k][0] = 0
        for i in range(4):
            for n in range(1 << i):
                halves[k][n + (1 << i)] = halves[k][n] | cells_of[4 * k + i]
    for k in range(4):
        for high in range(16):
            for low in range(16):
                cells.holding[k][16 * high + low] = halves[2 * k + 1][high] | halves[2 * k][low]


cdef bint advance_frontier(Search* s) noexcept nogil:
    """Hit each word of the board. False if this is no ordinary board, or the frontier outgrew its room."""
    cdef Cells cells
    if not map_cells(s, &cells):
        return False
    nodes, hits, leads, forks = s.trie.nodes, s.hits.nodes, &s.frontier.leads[0], &s.frontier.forks[0]
    # A pointer to each table saves an addition in every look-up.
    first, second, third = &cells.holding[0][0], &cells.holding[1][0], &cells.holding[2][0]
    fourth, below, onto = &cells.holding[3][0], &cells.below[0], &cells.onto[0]
    cdef size_t hit_count = 0
    cdef Step* leads_end = leads
    cdef Step* forks_end = forks
    for cell in range(s.puzzle.tile_count):
        if s.puzzle.tiles[cell].letter != NOTHING:
            leads_end[0] = Step(child(s.trie, 0, s.puzzle.tiles[cell].letter), onto[cell])
            leads_end += leads_end.node != 0
    while leads_end > leads:
        # Load each lead's node. It becomes a fork if an open cell holds a letter that some word has next.
        lead = leads
        while lead < leads_end:
            step = lead[0]
            node = nodes[step.node]
            hits[hit_count] = step.node
            hit_count += (node.letters & step.cells) >> ENDS_WORD
            step.cells &= (
                first[node.letters & 255] | second[node.letters >> 8 & 255]
                | third[node.letters >> 16 & 255] | fourth[node.letters >> 24] | USED
            )
            memcpy(&step.node, &node, sizeof(Node))  # a fork holds the node itself
            forks_end[0] = step
            forks_end += <uint32_t>step.cells != 0
            lead += 1
        if forks_end - forks > WIDEST or hit_count > MOST_HITS - WIDEST:
            return False
        # Take one move from each fork. A fork with moves left stays for the next round.
        fork, last, forks_end, leads_end = forks, forks_end, forks, leads
        while fork < last:
            step = fork[0]
            memcpy(&node, &step.node, sizeof(Node))
            to = lowest_bit(<uint32_t>step.cells)
            leads_end.node = node.first + count_bits(node.letters & below[to])
            leads_end.cells = onto[to] & ~(step.cells >> 32) | step.cells & USED
            prefetch(&nodes[leads_end.node])
            step.cells &= step.cells - 1
            forks_end[0] = step
            forks_end += <uint32_t>step.cells != 0
            fork, leads_end = fork + 1, leads_end + 1
    drop_repeats(s, hit_count)
    return True


cdef inline void drop_repeats(Search* s, size_t count) noexcept nogil:
    cdef uint32_t* kept = s.hits.nodes
    seen, mark = s.hits.seen, new_mark(s)
    for node in s.hits.nodes[:count]:
        kept[0] = node
        kept += seen[node] != mark
        seen[node] = mark
    s.hits.count = kept - s.hits.nodes
