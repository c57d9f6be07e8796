# What keeps the trace of a hard word from trying countless paths that come to the same.

cdef enum:
    MEMORIES = 1 << 16

cdef struct Memory:
    uint64_t key  # a hash of a state
    int64_t worth

cdef struct Lookout:
    uint64_t seed  # of all keys, so that no memory of another board is taken for this one's
    uint64_t[LONGEST + 1] ending_keys  # a hash of the word's last letters, by their number
    Memory[MEMORIES] memories


cdef inline void hash_endings(Search* s) noexcept nogil:
    """Words that end alike share their memories, unless their lengths decide whether the blanks suffice."""
    keys = &s.tracer.lookout.ending_keys[0]
    keys[0] = scrambled(s.tracer.lookout.seed + s.word.length * s.tracer.may_lack_blanks)
    for left in range(1, s.word.length + 1):
        keys[left] = scrambled(keys[left - 1] + s.word.letters[s.word.length - left])


cdef inline bint is_known(Tracer* tracer, const Trail* trail, uint32_t cell) noexcept nogil:
    """Whether an earlier path came to this cell over the same cells, and so has had the same choices."""
    cdef uint64_t key = scrambled(trail.cells_key + cell)
    memory = &tracer.lookout.memories[key % MEMORIES]
    known, memory.key = memory.key, key
    return known == key


cdef int64_t look_ahead(Search* s, const Trail* trail, uint32_t cell, Py_ssize_t place) except -2 nogil:
    """What the path could come to, if blanks that are alike could repeat.

    It then hardly matters which of those it has used, so one answer serves countless paths. An answer that
    falls short of what is wanted is a bound, and holds for good. Any other holds for this round.
    """
    tracer, bounds = &s.tracer, &s.tracer.bounds
    cdef int left = s.word.length - trail.letters
    cdef uint64_t key = scrambled(tracer.lookout.ending_keys[left] + trail.unique_key + cell)
    cdef Memory* memory = &tracer.lookout.memories[key % MEMORIES]
    cdef uint16_t step = bounds.steps[place]
    cdef Trail longer
    cdef int64_t most = NO_PATH
    if not left:
        return worth(s, trail.gain, trail.times)
    if memory.key == key + tracer.rounds * (memory.worth >= tracer.wanted):
        return memory.worth
    gains, times = level_of(bounds, GAIN, left), level_of(bounds, TIMES, left)
    bounds.steps[place] = trail.tiles
    exits = exits_from(tracer, gains + place)
    while exits and most < tracer.wanted:
        direction = lowest_bit(exits)
        exits &= exits - 1
        other, there, longer = cell + s.shape.strides[direction], place + bounds.strides[direction], trail[0]
        if s.puzzle.tiles[other].is_alike or not bounds.steps[there]:
            promised = promise(s, trail, gains[there], times[there])
            if promised < tracer.wanted:
                most = max(most, promised)
            elif add_cell(s, &longer, other, there):
                most = max(most, look_ahead(s, &longer, other, there))
    bounds.steps[place], memory[0] = step, Memory(key + tracer.rounds * (most >= tracer.wanted), most)
    return most
