# The most that the rest of a word could collect from each cell on, if cells could repeat.
#
# A table has a level for each number of letters left, made from the level below in a loop that the compiler
# vectorises. Levels are filled only as far as they are read, and kept for a next word that ends alike.
# A cell's place in a level allows for an empty column and an empty margin, so that no move needs a check.

cdef enum:  # what is collected, with a table each
    GAIN, LETTERS, TIMES, TABLES

cdef enum:
    BLOCK = 32  # places that are filled at once
    UNKNOWN = 0x7FFF  # a bound too high to hold
    NO_LETTER = 0xFFFE  # as a tag: a hole, or a tile of several letters
    ANY_LETTER = 0xFFFF

cdef struct Bounds:
    void* memory  # for all the arrays
    Py_ssize_t places, margin
    Py_ssize_t[8] strides  # by direction
    uint32_t* next_long  # by place: the first place from there on with a tile of several letters
    uint16_t* tags  # by place: its letter, in 16 bits. Letters that share a tag only loosen the bounds.
    uint16_t* steps  # by place: which step of the path being followed is there, or 0
    uint16_t* weights[TABLES]  # by place
    uint16_t* levels[TABLES]  # 0 where there is no path, else one more than the bound
    Py_ssize_t[TABLES][LONGEST + 1] filled  # places, by level
    uint32_t[LONGEST + 1] letters  # that each level is for


cdef int lay_out_bounds(Search* s, uint8_t directions) except -1 nogil:
    """Start afresh, with no weights, for paths that go in these directions."""
    cdef Bounds* b = &s.tracer.bounds
    cdef Py_ssize_t width = s.shape.columns + 1, place
    free(b.memory)
    memset(b, 0, sizeof(Bounds))
    b.places, b.margin = whole_blocks(s.shape.rows * width), width + 1
    for i in range(8):
        direction = i if directions >> i & 1 else lowest_bit(directions)  # a repeat does no harm
        b.strides[i] = s.rules.down[direction] * width + s.rules.across[direction]
    size = b.places + 2 * b.margin  # of any one array or level
    rows = s.trie.lengths[s.trie.size - 1] + 2  # of a table: its weights, and a level for each length
    b.memory = zeroed((4 + TABLES * rows) * size, sizeof(uint16_t))  # next_long takes two
    b.next_long = <uint32_t*>b.memory
    b.tags = <uint16_t*>(b.next_long + size)
    b.steps = b.tags + size
    for table in range(TABLES):
        b.weights[table] = b.steps + (1 + table * rows) * size
        b.levels[table] = b.weights[table] + size + b.margin
        b.filled[table][0] = b.places
        for place in range(-b.margin, b.places + b.margin):
            b.levels[table][place] = 1
    for place in range(b.places + 1):
        b.tags[place], b.next_long[place] = NO_LETTER, b.places
    for cell in range(s.puzzle.tile_count):
        tile, place = &s.puzzle.tiles[cell], place_of(s, cell)
        if tile.size > 1:
            b.next_long[place] = place
        elif tile.letter != NOTHING:
            b.tags[place] = ANY_LETTER if tile.letter == BLANK else tile.letter % NO_LETTER
    for place in range(b.places - 1, -1, -1):
        b.next_long[place] = min(b.next_long[place], b.next_long[place + 1])


cdef inline Py_ssize_t whole_blocks(Py_ssize_t places) noexcept nogil:
    return (places + BLOCK - 1) // BLOCK * BLOCK


cdef inline Py_ssize_t place_of(Search* s, uint32_t cell) noexcept nogil:
    return cell + cell // s.shape.columns


cdef inline uint32_t cell_at(Search* s, Py_ssize_t place) noexcept nogil:
    return place - place // (s.shape.columns + 1)


cdef inline uint16_t* level_of(const Bounds* b, int table, int left) noexcept nogil:
    return b.levels[table] + left * (b.places + 2 * b.margin)


cdef inline void forget_other_endings(Bounds* b, const Word* word) noexcept nogil:
    """Empty the levels that were filled for other letters than this word ends in."""
    cdef int left = 1
    while left <= word.length and b.letters[left] == word.letters[word.length - left]:
        left += 1
    for stale in range(left, word.length + 1):
        b.letters[stale] = word.letters[word.length - stale]
        for table in range(TABLES):
            b.filled[table][stale] = 0
    if left <= word.length < LONGEST:
        b.letters[word.length + 1] = NOTHING


cdef int fill(Search* s, int table, int left, Py_ssize_t end) except -1 nogil:
    """Fill a level up to a place, and the levels below it as far as a path from there could go."""
    cdef Bounds* b = &s.tracer.bounds
    cdef Py_ssize_t start = b.filled[table][left], place
    end = min(whole_blocks(end), b.places)
    if start >= end:
        return 0
    fill(s, table, left - 1, end + b.margin)
    level = level_of(b, table, left)
    for block in range(start // BLOCK, end // BLOCK):
        fill_block(b, table, left, block * BLOCK)
    place = b.next_long[start]
    while place < end:
        tile = &s.puzzle.tiles[cell_at(s, place)]
        if fits(s, tile, s.word.length - left):
            rest = most_around(level_of(b, table, left - tile.size) + place, b.strides)
            level[place] = added(rest, b.weights[table][place])
        place = b.next_long[place + 1]
    b.filled[table][left] = end
    s.tracer.steps += (end - start) // BLOCK
    return spend_nothing(&s.budget, (end - start) // BLOCK)


cdef inline void fill_block(const Bounds* b, int table, int left, Py_ssize_t start) noexcept nogil:
    cdef uint16_t[BLOCK] block  # which the compiler knows to overlap nothing
    cdef uint16_t tag = b.letters[left] % NO_LETTER, bound
    cdef Py_ssize_t i
    below, tags, weights = level_of(b, table, left - 1) + start, b.tags + start, b.weights[table] + start
    for i in range(BLOCK):
        bound = added(most_around(below + i, b.strides), weights[i])
        block[i] = bound if (tags[i] == tag) | (tags[i] == ANY_LETTER) else 0
    memcpy(level_of(b, table, left) + start, block, sizeof(block))


cdef inline uint16_t most_around(const uint16_t* place, const Py_ssize_t* strides) noexcept nogil:
    cdef uint16_t most = 0
    for direction in range(8):
        most = max(most, place[strides[direction]])
    return most


cdef inline uint16_t added(uint16_t rest, uint16_t weight) noexcept nogil:
    cdef uint16_t total = min(<uint16_t>(rest + weight), <uint16_t>UNKNOWN)
    return total if rest else 0


cdef inline uint16_t most_in_block(const uint16_t* block) noexcept nogil:
    cdef uint16_t most = 0
    for bound in block[:BLOCK]:
        most = max(most, bound)
    return most
