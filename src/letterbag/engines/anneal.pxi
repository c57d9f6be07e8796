# Simulated annealing at one temperature. Its plain twin is anneal.py.

cdef struct Annealing:
    Tile* choices
    uint32_t choice_count
    uint32_t* tiles  # by cell, a number into `choices`
    uint32_t* best_tiles
    int64_t score
    int64_t best_score


cdef inline int64_t score_arranged(Search* s, Annealing* a) except -1 nogil:
    cdef uint32_t cell
    for cell in range(s.tile_count):
        s.tiles[cell] = a.choices[a.tiles[cell]]
    gather(s)
    return total(s)


cdef int anneal(
    Search* s, Annealing* a, bint swaps_only, double heat, const uint32_t* draws, size_t count
) except -1 nogil:
    cdef uint32_t cell, other, was, other_was, cells = s.tile_count
    cdef int64_t score
    cdef size_t at
    a.score = a.best_score = score_arranged(s, a)
    memcpy(a.best_tiles, a.tiles, cells * sizeof(uint32_t))
    for at in range(0, count - count % 3, 3):
        cell = other = draws[at] // 2 % cells
        if swaps_only or draws[at] % 2:
            other = draws[at + 1] % cells
        was, other_was = a.tiles[cell], a.tiles[other]
        a.tiles[other] = was
        a.tiles[cell] = other_was if swaps_only or draws[at] % 2 else draws[at + 1] % a.choice_count
        if a.tiles[cell] == was:
            continue
        score = score_arranged(s, a)
        if score - a.score >= heat * a.score * log((draws[at + 2] + 1.0) / 4294967296.0):
            a.score = score
            if score > a.best_score:
                a.best_score = score
                memcpy(a.best_tiles, a.tiles, cells * sizeof(uint32_t))
        else:
            a.tiles[cell], a.tiles[other] = was, other_was
    return 0
