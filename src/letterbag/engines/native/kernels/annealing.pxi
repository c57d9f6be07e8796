# Simulated annealing at one temperature.

cdef struct Draw:  # the random numbers of one step
    uint32_t where, what, luck

cdef struct Annealing:
    Tile* choices
    uint32_t choice_count
    uint32_t* tiles  # by cell, a number into `choices`
    uint32_t* best_tiles
    int64_t score, best_score
    const Draw* draws
    size_t steps
    bint swaps_only
    double heat


cdef inline int64_t score_arranged(Search* s, Annealing* a) except -1 nogil:
    for cell in range(s.puzzle.tile_count):
        s.puzzle.tiles[cell] = a.choices[a.tiles[cell]]
    find_words(s)
    return total_score(s)


cdef int anneal(Search* s, Annealing* a, uint32_t cells, uint32_t columns) except -1 nogil:
    """Take the tiles that are laid out as the choices, and anneal a board in their place."""
    memcpy(a.choices, s.puzzle.tiles, a.choice_count * sizeof(Tile))
    make_room(&s.puzzle.tiles, &s.puzzle.tile_room, cells, sizeof(Tile))
    s.puzzle.tile_count = cells
    set_shape(s, columns)
    a.score = a.best_score = score_arranged(s, a)
    memcpy(a.best_tiles, a.tiles, cells * sizeof(uint32_t))
    for draw in a.draws[: a.steps]:
        cell = draw.where // 2 % cells
        if a.swaps_only or draw.where % 2:
            other, tile = draw.what % cells, a.tiles[draw.what % cells]
        else:
            other, tile = cell, draw.what % a.choice_count
        was, other_was = a.tiles[cell], a.tiles[other]
        if tile == was:
            continue
        a.tiles[other], a.tiles[cell] = was, tile
        score = score_arranged(s, a)
        if score - a.score >= a.heat * a.score * log((draw.luck + 1.0) / 4294967296.0):
            a.score = score
            if score > a.best_score:
                a.best_score = score
                memcpy(a.best_tiles, a.tiles, cells * sizeof(uint32_t))
        else:
            a.tiles[cell], a.tiles[other] = was, other_was
