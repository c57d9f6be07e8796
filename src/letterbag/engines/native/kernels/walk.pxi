# Any board: a depth-first, prefix-checked walk from cell to cell.
#
# It takes all the paths that spell one prefix together, so a large board costs less per cell than a
# small one. As in the frontier, a tile of several letters is a chain of cells with one letter each.

cdef enum:
    FIRST_PATHS = 1_000_000  # that a walk may take before it gives up, and more as it goes:
    WORDS_PER_PATH = 50  # tracing this many words from one cell takes about as long as walking one path
    MOST_PATHS = 1 << 21  # that it may hold at once
    BAND = 10_000  # cells to start from at once: few enough that their paths stay in the cache
    FIRST_BAND = 16  # on a board with blanks, so that a hopeless walk ends early. Each next is twice as wide.
    KIND_BITS = 6  # of a link, below the cell that it leads to. The kind is a common letter, or one of these:
    UNCOMMON = 31  # a blank or a rare letter
    NO_LINK = 32
    KIND_MASK = (1 << KIND_BITS) - 1

cdef struct Cell:
    uint32_t[8] links
    uint32_t letter, ends_tile

cdef struct Path:  # known by its place in Walk.paths. Path 0 is the empty one.
    uint32_t cell  # its last
    uint32_t back  # the same path, a cell shorter
    uint32_t next  # another that spells the same prefix

cdef struct Hop:
    uint32_t link, path

cdef struct Walk:
    Cell* cells  # the board's own, then those that hold the later letters of their tiles
    Path* paths
    Hop* moves
    size_t cell_room, path_room, move_room
    uint32_t* first_path  # by node; 0 again once the walk has been there
    int64_t paths_allowed


cdef int walk_board(Search* s, size_t words) except -1 nogil:
    """Hit each word of the board. False if it has so many paths that tracing `words` words is quicker."""
    if not s.walk.first_path:
        s.walk.first_path = <uint32_t*>zeroed(s.trie.size, sizeof(uint32_t))
    new_mark(s)
    take_stock(s)
    make_room(&s.walk.moves, &s.walk.move_room, BAND, sizeof(Hop))
    s.hits.count, s.walk.paths_allowed = 0, FIRST_PATHS
    for number in range(passes_needed(s)):
        link_cells(s, directions_in_pass(s, number))
        if not walk_bands(s, 1 + words // WORDS_PER_PATH):
            return False
    return True


cdef int walk_bands(Search* s, int64_t paths_per_cell) except -1 nogil:
    cdef int moves = 0, band = FIRST_BAND if s.puzzle.blanks else BAND
    walk = &s.walk
    for cell in range(s.puzzle.tile_count):
        if walk.cells[cell].letter != NOTHING:
            walk.moves[moves] = Hop(link_to(walk, cell), 0)
            moves += 1
        if moves == band or cell + 1 == s.puzzle.tile_count:
            walk.paths_allowed += paths_per_cell * moves
            branch(s, 0, moves, 1, 0)
            if walk.paths_allowed < 0:
                return False
            moves, band = 0, min(2 * band, <int>BAND)
    return True


cdef int arrive(Search* s, uint32_t node, size_t top, uint32_t spelt) except -1 nogil:
    """Note a prefix that some paths spell, and list the moves that could extend it."""
    cdef Walk* walk = &s.walk
    cdef uint32_t letters = s.trie.nodes[node].letters, path = walk.first_path[node], moves = 0, ends_tile = 0
    cdef uint64_t wanted = letters | 1U << UNCOMMON
    if s.best_paths.at != NULL and s.best_paths.at[node]:
        keep_best_path(s, node)
    walk.first_path[node] = 0
    while path and walk.paths_allowed >= 0:
        make_room(&walk.moves, &walk.move_room, moves + 8, sizeof(Hop))
        cell = &walk.cells[walk.paths[path].cell]
        ends_tile |= cell.ends_tile
        for direction in range(8):
            link = cell.links[direction]
            walk.moves[moves] = Hop(link, path)
            moves += wanted >> (link & KIND_MASK) & 1
        path = walk.paths[path].next
    if ends_tile & (letters >> ENDS_WORD | s.hits.every_prefix) and s.hits.seen[node] != s.hits.mark:
        s.hits.seen[node], s.hits.nodes[s.hits.count] = s.hits.mark, node
        s.hits.count += 1
    return branch(s, node, moves, top, spelt) if moves else 0


cdef int branch(Search* s, uint32_t node, uint32_t moves, size_t top, uint32_t spelt) except -1 nogil:
    """Make each move a path of a longer prefix, from `top` up, and go on to those prefixes.

    `spelt` has a bit for each common letter of this prefix: only such a letter could be on a used cell.
    """
    cdef Walk* walk = &s.walk
    cdef Node at = s.trie.nodes[node]
    cdef uint32_t end = s.trie.nodes[node + 1].first, cell, kind, letter, longer, taken = 0
    cdef size_t start = top
    while moves and top <= MOST_PATHS:
        moves -= 1  # last first, so that each list of paths ends up in reading order
        move = walk.moves[moves]
        cell, kind = move.link >> KIND_BITS, move.link & KIND_MASK
        if (spelt | 1U << UNCOMMON) >> kind & 1 and passes(walk, move.path, cell):
            continue
        make_room(&walk.paths, &walk.path_room, top + end - at.first + 1, sizeof(Path))
        letter = kind if kind != UNCOMMON else walk.cells[cell].letter
        if letter == BLANK:
            for longer in range(at.first, end):
                top = add_path(walk, top, longer, move)
        else:
            longer = child(s.trie, node, letter)
            if longer:
                top = add_path(walk, top, longer, move)
        taken |= ANY_COMMON if letter == BLANK else 1U << kind
    walk.paths_allowed = walk.paths_allowed - <int64_t>(top - start) if top <= MOST_PATHS else -1
    spend_nothing(&s.budget, top - start)  # a walk has its own allowance
    taken &= at.letters & ANY_COMMON
    while taken:
        letter = lowest_bit(taken)
        taken &= taken - 1
        arrive(s, child(s.trie, node, letter), top, spelt | 1U << letter)
    if s.trie.letters > COMMON:
        for longer in range(first_rare_child(s.trie, node), end):
            if walk.first_path[longer]:
                arrive(s, longer, top, spelt)


cdef inline size_t add_path(Walk* walk, size_t top, uint32_t node, Hop move) noexcept nogil:
    walk.paths[top] = Path(move.link >> KIND_BITS, move.path, walk.first_path[node])
    walk.first_path[node] = top
    return top + 1


cdef inline bint passes(const Walk* walk, uint32_t path, uint32_t cell) noexcept nogil:
    while path and walk.paths[path].cell != cell:
        path = walk.paths[path].back
    return path != 0


cdef inline uint32_t link_to(const Walk* walk, uint32_t cell) noexcept nogil:
    cdef uint32_t letter = walk.cells[cell].letter
    if letter == NOTHING:
        return NO_LINK
    return cell << KIND_BITS | min(letter, <uint32_t>UNCOMMON)


cdef int link_cells(Search* s, uint8_t directions) except -1 nogil:
    cdef Walk* walk = &s.walk
    cdef uint32_t head, tail, other, extra = s.puzzle.tile_count
    make_room(&walk.cells, &walk.cell_room, s.puzzle.tile_count, sizeof(Cell))
    for head in range(s.puzzle.tile_count):
        walk.cells[head].letter = s.puzzle.tiles[head].letter
    for head in range(s.puzzle.tile_count):
        tile, tail = &s.puzzle.tiles[head], head
        for at in range(1, tile.size):
            make_room(&walk.cells, &walk.cell_room, extra + 1, sizeof(Cell))
            walk.cells[extra].letter, walk.cells[tail].ends_tile = letter_in(&s.puzzle, tile, at), False
            for direction in range(8):
                walk.cells[tail].links[direction] = NO_LINK if direction else link_to(walk, extra)
            tail, extra = extra, extra + 1
        walk.cells[tail].ends_tile, exits = True, s.shape.exits[head] & directions
        for direction in range(8):
            stays, other = exits >> direction & 1, head + s.shape.strides[direction]
            walk.cells[tail].links[direction] = link_to(walk, other) if stays else NO_LINK
