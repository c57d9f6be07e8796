# Lays a rack's or a board's tiles out for the kernels.

cdef inline void clear_tiles(Search* s, bint is_rack) noexcept nogil:
    s.is_rack = is_rack
    s.tile_count = s.spelt_count = 0
    if is_rack:
        s.blanks = s.rack_tiles = 0
        memset(s.singles, 0, s.trie.letters * sizeof(uint32_t))


cdef inline int add_tile(Search* s, const uint32_t* letters, int size) except -1 nogil:
    cdef Tile tile = Tile(letters[0], s.spelt_count, 0, 1, size, 1, 1)
    cdef int i
    if s.tile_count == s.tile_room:
        make_room(&s.tiles, &s.tile_room, s.tile_count + 1, sizeof(Tile))
    if size > 1:
        make_room(&s.spelt, &s.spelt_room, s.spelt_count + size, sizeof(uint32_t))
        memcpy(s.spelt + s.spelt_count, letters + 1, (size - 1) * sizeof(uint32_t))
        s.spelt_count += size - 1
    for i in range(size):
        if letters[i] < s.trie.letters:
            tile.value += s.rules.values[letters[i]]
        elif letters[i] != BLANK or size > 1:
            tile.letter = NOTHING
    s.tiles[s.tile_count] = tile
    s.tile_count += 1
    return 0


cdef inline void add_single(Search* s, uint32_t letter) noexcept nogil:
    """Put a tile of one letter in the rack."""
    s.rack_tiles += 1
    if letter == BLANK:
        s.blanks += 1
    elif letter < s.trie.letters:
        s.singles[letter] += s.rules.copies


cdef int add_long(Search* s, const uint32_t* letters, int size) except -1 nogil:
    """Put a tile of several letters in the rack, with its like if it has one."""
    cdef uint32_t number
    cdef Tile* tile
    s.rack_tiles += 1
    for number in range(s.tile_count):
        tile = &s.tiles[number]
        if tile.letter == letters[0] and tile.size == size:
            if not memcmp(s.spelt + tile.rest, letters + 1, (size - 1) * sizeof(uint32_t)):
                tile.copies += s.rules.copies
                return 0
    add_tile(s, letters, size)
    s.tiles[s.tile_count - 1].copies = s.rules.copies
    return 0


cdef int set_shape(Search* s, uint32_t columns) except -1 nogil:
    """Make a board of the tiles, and work out which cells touch."""
    cdef int64_t rows = s.tile_count // columns, row, column
    cdef uint32_t cell
    cdef int way, down, across
    if rows == s.rows and columns == s.columns:
        return 0
    make_room(&s.exits, &s.exit_room, s.tile_count, 1)
    s.rows, s.columns = rows, columns
    memset(s.exits, 0, s.tile_count)
    memset(s.neighbours, 0, sizeof(s.neighbours))
    for way in range(8):
        down, across = (way + (way > 3)) // 3 - 1, (way + (way > 3)) % 3 - 1  # in reading order
        s.strides[way] = down * <int32_t>columns + across
        if s.rules.directions >> way & 1:
            for row in range(down < 0, rows - (down > 0)):
                for column in range(across < 0, <int64_t>columns - (across > 0)):
                    cell = row * columns + column
                    s.exits[cell] |= 1 << way
                    if s.tile_count <= SMALL_BOARD:
                        s.neighbours[cell] |= 1U << <uint32_t>(cell + s.strides[way])
    return 0


cdef void take_stock(Search* s) noexcept nogil:
    """Count the puzzle's letters, whatever tiles they are on."""
    cdef uint32_t number
    cdef const Tile* tile
    cdef int i
    if s.is_rack:
        memcpy(s.stock, s.singles, s.trie.letters * sizeof(uint32_t))
    else:
        memset(s.stock, 0, s.trie.letters * sizeof(uint32_t))
        s.blanks = 0
    for number in range(s.tile_count):
        tile = &s.tiles[number]
        if tile.letter == BLANK:
            s.blanks += 1
        elif tile.letter != NOTHING:
            for i in range(tile.size):
                s.stock[letter_in(s, tile, i)] += tile.copies


cdef void size_up_board(Search* s) noexcept nogil:
    """What tracing needs to know of a board: its letters, and the most that its bonus cells could give."""
    cdef uint32_t cell
    cdef int64_t[4] cells_times = [0, 0, 0, 0]
    cdef int length, times = 3
    take_stock(s)
    s.most_tile_times = 1
    for cell in range(s.tile_count):
        s.most_tile_times = max(s.most_tile_times, s.tiles[cell].tile_times)
        cells_times[s.tiles[cell].word_times] += 1
    s.uneven = s.blanks or s.most_tile_times > 1 or cells_times[1] < s.tile_count
    s.most_times[0] = 1
    for length in range(1, LONGEST + 1):
        while times > 1 and not cells_times[times]:
            times -= 1
        cells_times[times] -= 1
        s.most_times[length] = s.most_times[length - 1] * times
