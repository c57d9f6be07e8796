# A path that is being traced: what it has collected, and the most that it could come to.

cdef enum:
    VALUE = 128  # a gain is a tile value times this, plus one for each letter that no blank played
    NO_PATH = -1
    STEPS_PER_CELL = 4  # of the budget, since the cells around it are tried too
    USUAL_STEPS = 900  # of the budget, for one word. On a large board it is one for every two cells.

cdef enum:  # what a trace is asked for. A cell's number asks for the first path that uses that cell.
    BEST_PATH = -1
    FIRST_PATH = -2

cdef struct Trail:
    int letters, tiles, blanks
    int64_t gain
    double times
    uint64_t cells_key, unique_key  # hashes of the set of its cells, and of those that are not alike


cdef int prepare_tracer(Search* s, int goal, uint8_t directions, size_t words) except -1 nogil:
    cdef Bounds* bounds = &s.tracer.bounds
    s.tracer.goal, s.tracer.directions = goal, directions
    s.tracer.steps_per_word = earned_by_each(s, words)
    s.tracer.lookout.seed = scrambled(s.tracer.lookout.seed + 1)
    take_stock(s)
    count_bonuses(s)
    lay_out_bounds(s, directions)
    for cell in range(s.puzzle.tile_count):
        tile, place = &s.puzzle.tiles[cell], place_of(s, cell)
        tile.is_alike = tile.letter == BLANK and tile.word_times == 1 and not gain_of(s, cell)
        bounds.weights[<int>GAIN][place] = min(gain_of(s, cell), <int64_t>UNKNOWN)
        bounds.weights[<int>LETTERS][place] = 0 if tile.letter == BLANK else tile.size
        bounds.weights[<int>TIMES][place] = tile.word_times if tile.word_times > 1 else 0


cdef int64_t earned_by_each(Search* s, int64_t words) noexcept nogil:
    """Many words share one allowance, so that a refusal comes soon. Each gets what a usual word needs."""
    cdef int64_t usual = max(<uint32_t>USUAL_STEPS, s.puzzle.tile_count // 2)
    return min(s.rules.steps_per_word, max(s.rules.steps_per_board // (words + 1), usual))


cdef void count_bonuses(Search* s) noexcept nogil:
    cdef int64_t[4] cells_times = [0, 0, 0, 0]
    tracer, product = &s.tracer, &s.tracer.most_product[0]
    tracer.most_tile_times = 1
    if tracer.goal == BEST_PATH:
        for tile in s.puzzle.tiles[: s.puzzle.tile_count]:
            tracer.most_tile_times = max(tracer.most_tile_times, tile.tile_times)
            cells_times[tile.word_times] += 1
    tracer.most_times[0], times = 1, 3
    for length in range(1, LONGEST + 1):
        while times > 1 and not cells_times[times]:
            times -= 1
        cells_times[times] -= 1
        tracer.most_times[length] = tracer.most_times[length - 1] * times
    if not product[0]:
        for total in range(3 * LONGEST + 1):
            product[total] = 3 * product[total - 3] if total > 4 else max(total, 1)


cdef inline int add_cell(Search* s, Trail* trail, uint32_t cell, Py_ssize_t place) except -1 nogil:
    """False if its tile does not fit, or the rest of the word would need more blanks than are left."""
    cdef int left = s.word.length - trail.letters
    tile = &s.puzzle.tiles[cell]
    s.tracer.steps += 1
    spend(&s.budget, STEPS_PER_CELL)
    if not fits(s, tile, trail.letters):
        return False
    if s.tracer.may_lack_blanks:
        most_letters = level_of(&s.tracer.bounds, LETTERS, left)[place] - 1
        if trail.blanks + left - most_letters > s.puzzle.blanks:
            return False
    trail.letters += tile.size
    trail.tiles += 1
    trail.blanks += tile.letter == BLANK
    trail.gain += gain_of(s, cell)
    trail.times *= tile.word_times
    trail.cells_key += scrambled(cell + 1)
    trail.unique_key += 0 if tile.is_alike else scrambled(cell + 1)
    return True


cdef inline int64_t gain_of(Search* s, uint32_t cell) noexcept nogil:
    cdef const Tile* tile = &s.puzzle.tiles[cell]
    if s.tracer.goal != BEST_PATH:
        return <int>cell == s.tracer.goal
    return 0 if tile.letter == BLANK else <int64_t>tile.value * tile.tile_times * VALUE + tile.size


cdef inline int64_t worth(Search* s, int64_t gain, double times) noexcept nogil:
    """A gain, with its value multiplied by the word bonuses. Scores too high to allow count as one."""
    return <int64_t>min(gain // VALUE * times, s.rules.most_score + 1.0) * VALUE + gain % VALUE


cdef inline int64_t promise(Search* s, const Trail* trail, uint16_t gain, uint16_t times) noexcept nogil:
    """The most that a path could be worth, given the bounds' entries for the rest of it."""
    cdef Tracer* tracer = &s.tracer
    cdef int64_t most = tracer.most_gain if gain == UNKNOWN else min(trail.gain + gain - 1, tracer.most_gain)
    if not gain:
        return NO_PATH
    if not times:  # the board has no word bonus
        return most
    most_times = min(trail.times * tracer.most_product[times - 1], tracer.most_times[s.word.length])
    return worth(s, most, most_times)


cdef inline uint64_t scrambled(uint64_t number) noexcept nogil:
    """The last step of SplitMix64."""
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9ULL
    number = (number ^ number >> 27) * 0x94D049BB133111EBULL
    return number ^ number >> 31
