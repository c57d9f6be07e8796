# Boards, one word at a time: a branch-and-bound search for its best path. Its plain twin is trace.py.

cdef enum:
    NO_WAY = -1
    HOPE_BITS = 40  # of a remembered hope; the rest say which trace it belongs to


cdef int trace(Search* s, bint any_will_do) except -1 nogil:
    """Whether the word has a path. Its best: by score, the fewest blanks, then the first in reading order."""
    cdef int64_t top, most = 0
    cdef uint32_t letter, cell, lacking = 0
    cdef int at
    s.budget += s.rules.steps_per_word
    s.most_from[s.length] = 0
    for at in range(s.length - 1, -1, -1):
        letter = s.word[at]
        top = <int64_t>s.rules.values[letter] * s.most_tile_times * VALUE + 1
        s.most_from[at] = 0 if any_will_do else s.most_from[at + 1] + (top if s.stock[letter] else 0)
    for at in range(s.length):
        letter = s.word[at]
        if <int32_t>s.stock[letter] > 0:
            most += <int64_t>s.rules.values[letter] * s.most_tile_times * VALUE + 1
        else:
            lacking += 1
        s.stock[letter] -= 1
    for at in range(s.length):
        s.stock[s.word[at]] += 1
    if lacking > s.blanks:
        return False
    forget_hopes(s)
    s.to_beat, s.ceiling = -1, 0 if any_will_do else worth(most, s.most_times[s.length])
    for cell in range(s.tile_count):
        follow(s, 0, cell, 0, 0, 1)
        if s.to_beat >= s.ceiling:
            break
    if s.to_beat >= 0 and not any_will_do:
        score_path(s, &s.best)
    return s.to_beat >= 0


cdef inline double worth(int64_t gain, double times) noexcept nogil:
    """A gain, with its value multiplied by the word bonuses."""
    return gain // VALUE * times * VALUE + gain % VALUE


cdef inline int64_t gain_of(const Tile* tile) noexcept nogil:
    return 0 if tile.letter == BLANK else <int64_t>tile.value * tile.tile_times * VALUE + tile.size


cdef int follow(Search* s, int at, uint32_t cell, int depth, int64_t gain, double times) except -1 nogil:
    cdef Tile* tile = &s.tiles[cell]
    cdef uint32_t exits = s.exits[cell]
    cdef int64_t hoped
    spend(s, 1)
    if not tile.copies or not fits(s, tile, at):
        return 0
    hoped = hope(s, at, cell)
    if hoped == NO_WAY or worth(gain + hoped, s.most_times[s.length]) <= s.to_beat:
        return 0
    s.way.cells[depth] = cell
    at, gain, times = at + tile.size, gain + gain_of(tile), times * tile.word_times
    if at < s.length:
        tile.copies = 0
        while exits and s.to_beat < s.ceiling:
            follow(s, at, cell + s.strides[lowest_bit(exits)], depth + 1, gain, times)
            exits &= exits - 1
        tile.copies = 1
    elif worth(gain, times) > s.to_beat:
        s.to_beat, s.best.tiles = worth(gain, times), depth + 1
        memcpy(s.best.cells, s.way.cells, (depth + 1) * sizeof(uint32_t))
    return 0


cdef int64_t hope(Search* s, int at, uint32_t cell) except -2 nogil:
    """The most that the word from `at` on could gain, starting on this cell, if cells could repeat."""
    cdef uint64_t* known = &s.hopes[<size_t>at * s.tile_count + cell]
    cdef uint32_t other, exits = s.exits[cell]
    cdef int end = at + s.tiles[cell].size
    cdef int64_t rest = 0 if end == s.length else NO_WAY
    if known[0] >> HOPE_BITS != s.hope_stamp:
        while exits and rest < s.most_from[end]:
            spend(s, 1)
            other = cell + s.strides[lowest_bit(exits)]
            exits &= exits - 1
            if fits(s, &s.tiles[other], end):
                rest = max(rest, hope(s, end, other))
        known[0] = s.hope_stamp << HOPE_BITS | (0 if rest == NO_WAY else gain_of(&s.tiles[cell]) + rest + 1)
    return <int64_t>(known[0] & (1ULL << HOPE_BITS) - 1) - 1


cdef inline int forget_hopes(Search* s) except -1 nogil:
    cdef size_t needed = <size_t>s.length * s.tile_count
    s.hope_stamp += 1
    if needed > s.hope_room or s.hope_stamp >> 64 - HOPE_BITS:
        free(s.hopes)
        s.hopes, s.hope_room = NULL, 0
        s.hopes = <uint64_t*>zeroed(needed, sizeof(uint64_t))
        s.hope_room, s.hope_stamp = needed, 1
    return 0
