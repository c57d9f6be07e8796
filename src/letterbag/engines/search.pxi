# The state of one search, which belongs to one thread at a time, and the small steps that all kernels share.

cdef enum:
    BLANK = 0x7FFFFFFD  # in place of a letter number
    ON_TABLE = 0x7FFFFFFE
    NOTHING = 0x7FFFFFFF  # a hole, or a letter that no word has
    VALUE = 128  # a gain is a tile value times this, plus one for each letter that no blank played
    SMALL_BOARD = 31  # cells, for the frontier
    WIDEST = 1 << 14  # forks in the frontier
    MOST_HITS = 1 << 17  # of the frontier, before repeats are dropped
    SLICE = 1 << 20  # steps between looks at the budget and at Ctrl-C

cdef struct Tile:
    uint32_t letter  # its first
    uint32_t rest  # where its other letters are in Search.spelt
    uint32_t value  # of its letters together
    uint32_t copies  # still to be played
    uint8_t size
    uint8_t tile_times
    uint8_t word_times

cdef struct Way:  # of playing a word
    int64_t score
    int blanks
    int tiles
    uint32_t[LONGEST] blank_at
    uint32_t[LONGEST] cells

cdef struct Step:  # of the frontier. `cells` has those used in its high half, those open in its low.
    uint64_t node
    uint64_t cells

cdef struct Spot:  # of a walk: one letter of the board
    uint32_t[8] links
    uint32_t letter
    uint32_t ends_tile

cdef struct Trail:  # a path that a walk has taken. Trail 0 is the empty one.
    uint32_t spot
    uint32_t back  # the same path, a spot shorter
    uint32_t next  # another that spells the same prefix

cdef struct Move:
    uint32_t link
    uint32_t trail

cdef struct Rules:
    Packed trie
    uint8_t[LONGEST + 1] counted  # by length: whether such a word counts
    int64_t[LONGEST + 1] points  # by length
    int64_t[LONGEST + 1] counted_points  # the same, but 0 where a word does not count
    uint32_t* values  # by letter
    bint valued
    bint longer_is_better
    int rack_size
    int64_t full_rack_bonus
    uint32_t copies  # of each tile of a rack but a blank: more than one where tiles may be reused
    uint8_t directions  # a bit for each of the eight
    int64_t most_steps
    int64_t steps_per_word
    int64_t most_score

cdef struct Search:
    const Rules* rules
    const Packed* trie
    bint every_prefix  # counts as a hit, and not only words

    # The puzzle. A board's tiles are its cells; a rack's are only those of several letters.
    bint is_rack
    Tile* tiles
    uint32_t tile_count
    size_t tile_room
    uint32_t* spelt
    uint32_t spelt_count
    size_t spelt_room
    uint32_t* stock  # by letter, whatever tile it is on
    uint32_t* singles  # by letter, the rack's tiles of one letter
    uint32_t blanks
    uint32_t rack_tiles

    # The board's shape, kept from one board to the next.
    uint32_t rows
    uint32_t columns
    uint8_t* exits  # by cell, a bit for each direction that stays on the board
    size_t exit_room
    int32_t[8] strides
    uint32_t[SMALL_BOARD] neighbours
    int most_tile_times
    double[LONGEST + 1] most_times  # that the word bonuses could give a word of each length
    bint uneven  # whether one path of a word may be better than another

    # What was found: nodes, each once.
    uint32_t* hits
    size_t hit_count
    uint8_t* seen  # by node; equal to `mark` once a board search has hit it
    uint8_t mark
    uint64_t* ranked  # a sort key above each node
    uint64_t* spare

    int64_t steps  # left in this slice
    int64_t budget  # left after it

    # The word being played.
    uint32_t[LONGEST] word
    int length
    Way way
    Way best
    bint settled  # nothing could beat `best`
    double to_beat
    double ceiling
    int64_t[LONGEST + 1] most_from
    uint64_t* hopes
    size_t hope_room
    uint64_t hope_stamp

    # A walk.
    Spot* spots
    size_t spot_room
    Trail* trails
    size_t trail_room
    Move* moves
    size_t move_room
    uint32_t* first_trail  # by node; 0 again once the walk has been there
    int64_t paths_allowed
    uint32_t* kept_at  # by node, where in `kept` its best path is, when plays are wanted
    uint32_t* kept

    Step[WIDEST] leads
    Step[2 * WIDEST] forks


cdef int out_of_memory() except -1 with gil:
    raise MemoryError


cdef inline int make_room(void* block, size_t* room, size_t needed, size_t size) except -1 nogil:
    """Grow the array that `block` points to."""
    cdef void* grown
    if needed > room[0]:
        grown = realloc((<void**>block)[0], 2 * needed * size)
        if not grown:
            out_of_memory()
        (<void**>block)[0], room[0] = grown, 2 * needed
    return 0


cdef void* zeroed(size_t count, size_t size) except NULL nogil:
    """Memory that costs nothing until it is used."""
    cdef void* block = calloc(count + 1, size)
    if not block:
        out_of_memory()
    return block


cdef Search* new_search(const Rules* rules) except NULL:
    cdef Search* s = <Search*>zeroed(0, sizeof(Search))
    s.rules, s.trie = rules, &rules.trie
    try:
        s.stock = <uint32_t*>zeroed(s.trie.letters, sizeof(uint32_t))
        s.singles = <uint32_t*>zeroed(s.trie.letters, sizeof(uint32_t))
        s.hits = <uint32_t*>zeroed(max(s.trie.size, <uint32_t>MOST_HITS), sizeof(uint32_t))
        s.seen = <uint8_t*>zeroed(s.trie.size, 1)
        s.ranked = <uint64_t*>zeroed(s.trie.words, sizeof(uint64_t))
        s.spare = <uint64_t*>zeroed(s.trie.words, sizeof(uint64_t))
    except MemoryError:
        free_search(s)
        raise
    return s


cdef void free_search(Search* s) noexcept:
    free(s.tiles)
    free(s.spelt)
    free(s.stock)
    free(s.singles)
    free(s.exits)
    free(s.hits)
    free(s.seen)
    free(s.ranked)
    free(s.spare)
    free(s.hopes)
    free(s.spots)
    free(s.trails)
    free(s.moves)
    free(s.first_trail)
    free(s.kept_at)
    free(s.kept)
    free(s)


cdef inline uint8_t new_mark(Search* s) noexcept nogil:
    s.mark += 1
    if s.mark == 0:  # wrapped round: old marks would pass for new
        memset(s.seen, 0, s.trie.size)
        s.mark = 1
    return s.mark


cdef inline void new_budget(Search* s) noexcept nogil:
    s.steps, s.budget = SLICE, s.rules.most_steps - SLICE


cdef inline int spend(Search* s, int64_t steps) except -1 nogil:
    s.steps -= steps
    return end_slice(s) if s.steps < 0 else 0


cdef int end_slice(Search* s) except -1 with gil:
    PyErr_CheckSignals()
    s.budget += s.steps - SLICE
    s.steps = SLICE
    if s.budget + SLICE < 0:
        raise too_many_steps("native")
    return 0


cdef inline uint32_t letter_in(Search* s, const Tile* tile, int at) noexcept nogil:
    return s.spelt[tile.rest + at - 1] if at else tile.letter


cdef inline bint fits(Search* s, const Tile* tile, int at) noexcept nogil:
    """Whether the word being played has this tile's letters from `at` on."""
    cdef int i
    if tile.letter != s.word[at] or at + tile.size > s.length:
        return tile.letter == BLANK
    for i in range(1, tile.size):
        if s.spelt[tile.rest + i - 1] != s.word[at + i]:
            return False
    return True


cdef inline void keep_way(Search* s) noexcept nogil:
    cdef int i
    s.best.score, s.best.blanks, s.best.tiles = s.way.score, s.way.blanks, s.way.tiles
    for i in range(s.way.blanks):
        s.best.blank_at[i] = s.way.blank_at[i]
