# Boards, one word at a time: a branch-and-bound search for its best path.

cdef enum:
    VALUE = 128  # a gain is a tile value times this, plus one for each letter that no blank played
    NO_PATH = -1
    BOUND_BITS = 40  # of a remembered upper bound; the rest are its stamp

cdef struct Tracer:
    int most_tile_times
    double[LONGEST + 1] most_times  # that the word bonuses could give a word of each length
    int64_t[LONGEST + 1] most_from  # that the word could gain from each letter on, wherever it lay
    double to_beat, ceiling  # the worth of the best path so far, and one that no path can pass
    uint64_t* bounds  # by letter of the word, then by cell
    size_t bound_room
    uint64_t stamp  # on the bounds that belong to this word


cdef void prepare_tracer(Search* s) noexcept nogil:
    """Count the board's letters, and the most that its bonus cells could give."""
    cdef int64_t[4] cells_times = [0, 0, 0, 0]
    take_stock(s)
    s.tracer.most_tile_times = 1
    for tile in s.puzzle.tiles[: s.puzzle.tile_count]:
        s.tracer.most_tile_times = max(s.tracer.most_tile_times, tile.tile_times)
        cells_times[tile.word_times] += 1
    s.tracer.most_times[0], times = 1, 3
    for length in range(1, LONGEST + 1):
        while times > 1 and not cells_times[times]:
            times -= 1
        cells_times[times] -= 1
        s.tracer.most_times[length] = s.tracer.most_times[length - 1] * times


cdef int trace(Search* s, bint any_will_do) except -1 nogil:
    """Whether the word has a path. Its best: by score, the fewest blanks, then the first in reading order."""
    cdef int64_t most = 0
    tracer, stock, length, lacking = &s.tracer, s.puzzle.stock, s.word.length, 0
    s.budget.after_slice += s.rules.steps_per_word
    tracer.most_from[length] = 0
    for at in range(length - 1, -1, -1):
        tracer.most_from[at] = tracer.most_from[at + 1]
        if stock[s.word.letters[at]] and not any_will_do:
            tracer.most_from[at] += most_gain(s, s.word.letters[at])
    for letter in s.word.letters[:length]:
        if stock[letter] > 0:
            most += most_gain(s, letter)
        else:
            lacking += 1
        stock[letter] -= 1
    for letter in s.word.letters[:length]:
        stock[letter] += 1
    if lacking > s.puzzle.blanks:
        return False
    forget_bounds(tracer, <size_t>length * s.puzzle.tile_count)
    tracer.to_beat = -1
    tracer.ceiling = 0 if any_will_do else worth(most, tracer.most_times[length])
    for cell in range(s.puzzle.tile_count):
        follow(s, 0, cell, 0, 0, 1)
        if tracer.to_beat >= tracer.ceiling:
            break
    if tracer.to_beat >= 0 and not any_will_do:
        score_path(s, &s.word.best)
    return tracer.to_beat >= 0


cdef inline double worth(int64_t gain, double times) noexcept nogil:
    """A gain, with its value multiplied by the word bonuses."""
    return gain // VALUE * times * VALUE + gain % VALUE


cdef inline int64_t gain_of(const Tile* tile) noexcept nogil:
    return 0 if tile.letter == BLANK else <int64_t>tile.value * tile.tile_times * VALUE + tile.size


cdef inline int64_t most_gain(Search* s, uint32_t letter) noexcept nogil:
    return <int64_t>s.rules.values[letter] * s.tracer.most_tile_times * VALUE + 1


cdef int follow(Search* s, int at, uint32_t cell, int depth, int64_t gain, double times) except -1 nogil:
    tracer, tile = &s.tracer, &s.puzzle.tiles[cell]
    cdef uint32_t exits = s.shape.exits[cell]
    spend(&s.budget, 1)
    if not tile.copies or not fits(s, tile, at):
        return 0
    bound = upper_bound(s, at, cell)
    if bound == NO_PATH or worth(gain + bound, tracer.most_times[s.word.length]) <= tracer.to_beat:
        return 0
    s.word.trial.cells[depth] = cell
    at, gain, times = at + tile.size, gain + gain_of(tile), times * tile.word_times
    if at < s.word.length:
        tile.copies = 0
        while exits and tracer.to_beat < tracer.ceiling:
            follow(s, at, cell + s.shape.strides[lowest_bit(exits)], depth + 1, gain, times)
            exits &= exits - 1
        tile.copies = 1
    elif worth(gain, times) > tracer.to_beat:
        tracer.to_beat, s.word.best.tiles = worth(gain, times), depth + 1
        memcpy(s.word.best.cells, s.word.trial.cells, (depth + 1) * sizeof(uint32_t))


cdef int64_t upper_bound(Search* s, int at, uint32_t cell) except -2 nogil:
    """The most that the word from `at` on could gain, starting on this cell, if cells could repeat."""
    cdef uint64_t* known = &s.tracer.bounds[<size_t>at * s.puzzle.tile_count + cell]
    cdef uint32_t other, exits = s.shape.exits[cell]
    cdef int end = at + s.puzzle.tiles[cell].size
    cdef int64_t bound = 0 if end == s.word.length else NO_PATH
    if known[0] >> BOUND_BITS == s.tracer.stamp:
        return <int64_t>(known[0] % (1ULL << BOUND_BITS)) - 1
    while exits and bound < s.tracer.most_from[end]:
        spend(&s.budget, 1)
        other = cell + s.shape.strides[lowest_bit(exits)]
        exits &= exits - 1
        if fits(s, &s.puzzle.tiles[other], end):
            bound = max(bound, upper_bound(s, end, other))
    if bound != NO_PATH:
        bound += gain_of(&s.puzzle.tiles[cell])
    known[0] = s.tracer.stamp << BOUND_BITS | (bound + 1)  # so that NO_PATH is not negative
    return bound


cdef inline int forget_bounds(Tracer* tracer, size_t needed) except -1 nogil:
    tracer.stamp += 1
    if needed > tracer.bound_room or tracer.stamp >> (64 - BOUND_BITS):
        free(tracer.bounds)
        tracer.bounds, tracer.bound_room = NULL, 0
        tracer.bounds = <uint64_t*>zeroed(needed, sizeof(uint64_t))
        tracer.bound_room, tracer.stamp = needed, 1
