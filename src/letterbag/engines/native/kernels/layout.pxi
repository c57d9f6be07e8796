# Lays a rack's or a board's tiles out for the kernels.

cdef struct Tile:
    uint32_t letter  # its first
    uint32_t rest  # where its other letters are in Puzzle.later_letters
    uint32_t value  # of its letters together
    uint32_t copies  # still to be played
    uint8_t size, tile_times, word_times
    uint8_t is_alike  # for a trace: a blank that adds nothing to a path's worth, and so is as good as another

cdef struct Puzzle:
    bint is_rack
    Tile* tiles  # a board's cells, or a rack's tiles of several letters
    uint32_t* later_letters
    uint32_t tile_count, later_count
    size_t tile_room, later_room
    int32_t* stock  # by letter, whatever tile it is on. A word that takes blanks leaves it below 0.
    int32_t* singles  # the same, for a rack's tiles of one letter
    int blanks, rack_tiles

cdef struct Shape:  # kept from one board to the next
    int rows, columns
    uint8_t* exits  # by cell, a bit for each direction that stays on the board
    size_t exit_room
    int32_t[8] strides  # by direction
    uint32_t[SMALL_BOARD] neighbours  # by cell, a bit for each cell that it touches


cdef inline void clear_tiles(Search* s, bint is_rack, int rack_tiles) noexcept nogil:
    s.puzzle.is_rack, s.puzzle.rack_tiles = is_rack, rack_tiles
    s.puzzle.tile_count = s.puzzle.later_count = s.puzzle.blanks = 0
    if is_rack:
        memset(s.puzzle.singles, 0, s.trie.letters * sizeof(int32_t))


cdef inline int add_tile(Search* s, const uint32_t* letters, int size) except -1 nogil:
    cdef Puzzle* puzzle = &s.puzzle
    cdef Tile tile = Tile(letters[0], puzzle.later_count, 0, 1, size, 1, 1, False)
    make_room(&puzzle.tiles, &puzzle.tile_room, puzzle.tile_count + 1, sizeof(Tile))
    if size > 1:
        make_room(&puzzle.later_letters, &puzzle.later_room, puzzle.later_count + size, sizeof(uint32_t))
        memcpy(puzzle.later_letters + puzzle.later_count, letters + 1, (size - 1) * sizeof(uint32_t))
        puzzle.later_count += size - 1
    for letter in letters[:size]:
        if letter < s.trie.letters:
            tile.value += s.rules.values[letter]
        elif letter != BLANK or size > 1:
            tile.letter = NOTHING
    puzzle.tiles[puzzle.tile_count] = tile
    puzzle.tile_count += 1


cdef inline void add_single(Search* s, uint32_t letter) noexcept nogil:
    """Put a tile of one letter in the rack."""
    if letter == BLANK:
        s.puzzle.blanks += 1
    elif letter < s.trie.letters:
        s.puzzle.singles[letter] += s.rules.copies


cdef int set_shape(Search* s, int columns) except -1 nogil:
    """Make a board of the tiles, and work out which cells touch."""
    cdef Shape* shape = &s.shape
    cdef int cells = s.puzzle.tile_count, rows = cells // columns
    if rows == shape.rows and columns == shape.columns:
        return 0
    make_room(&shape.exits, &shape.exit_room, cells, 1)
    shape.rows, shape.columns = rows, columns
    memset(shape.exits, 0, cells)
    memset(shape.neighbours, 0, sizeof(shape.neighbours))
    for direction in range(s.rules.directions):
        down, across = s.rules.down[direction], s.rules.across[direction]
        shape.strides[direction] = down * columns + across
        for cell in range(cells):
            if 0 <= cell // columns + down < rows and 0 <= cell % columns + across < columns:
                shape.exits[cell] |= 1 << direction
                if cells <= SMALL_BOARD:
                    shape.neighbours[cell] |= 1U << (cell + shape.strides[direction])


cdef void take_stock(Search* s) noexcept nogil:
    """Count the puzzle's letters, whatever tiles they are on."""
    cdef Puzzle* puzzle = &s.puzzle
    if puzzle.is_rack:
        memcpy(puzzle.stock, puzzle.singles, s.trie.letters * sizeof(int32_t))
    else:
        memset(puzzle.stock, 0, s.trie.letters * sizeof(int32_t))
        puzzle.blanks = 0
    for tile in puzzle.tiles[: puzzle.tile_count]:
        if tile.letter == BLANK:
            puzzle.blanks += 1
        elif tile.letter != NOTHING:
            for at in range(tile.size):
                puzzle.stock[letter_in(puzzle, &tile, at)] += tile.copies


cdef inline uint32_t letter_in(const Puzzle* puzzle, const Tile* tile, int at) noexcept nogil:
    return puzzle.later_letters[tile.rest + at - 1] if at else tile.letter


cdef inline bint fits(Search* s, const Tile* tile, int at) noexcept nogil:
    """Whether the word being played has this tile's letters from `at` on."""
    if tile.letter != s.word.letters[at] or at + tile.size > s.word.length:
        return tile.letter == BLANK
    for i in range(1, tile.size):
        if letter_in(&s.puzzle, tile, i) != s.word.letters[at + i]:
            return False
    return True
