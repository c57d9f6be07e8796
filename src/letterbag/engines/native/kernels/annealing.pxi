# Simulated annealing at one temperature. engines/python/annealing.py explains it, and takes the same steps.

cdef enum:
    WEIGHTS = 1 << 16
    WHOLE = 1 << 24
    LEARNING = 64
    DOUBT = 2
    TRIES = 2

cdef struct Learnt:
    int64_t[WEIGHTS] weights
    int64_t usual_error

cdef struct Change:
    uint32_t cell, tile, other

cdef struct Annealing:
    Tile* choices
    uint32_t choice_count
    uint32_t* copies  # on the board, by choice
    uint32_t* tiles  # by cell, a number into `choices`
    uint32_t* best_tiles
    Learnt* learnt
    int64_t score, best_score
    const uint64_t* seeds
    size_t steps
    bint swaps_only
    double heat


cdef int anneal(Search* s, Annealing* a, uint32_t cells, uint32_t columns) except -1 nogil:
    """Take the tiles that are laid out as the choices, and anneal a board in their place."""
    memcpy(a.choices, s.puzzle.tiles, a.choice_count * sizeof(Tile))
    make_room(&s.puzzle.tiles, &s.puzzle.tile_room, cells, sizeof(Tile))
    s.puzzle.tile_count = cells
    set_shape(s, columns)
    for tile in a.tiles[:cells]:
        a.copies[tile] += 1
    a.score = a.best_score = score_arranged(s, a)
    memcpy(a.best_tiles, a.tiles, cells * sizeof(uint32_t))
    for seed in a.seeds[: a.steps]:
        take_step(s, a, seed)
        if a.score > a.best_score:
            a.best_score = a.score
            memcpy(a.best_tiles, a.tiles, cells * sizeof(uint32_t))


cdef inline int take_step(Search* s, Annealing* a, uint64_t draws) except -1 nogil:
    cdef Change change
    least_gain = <int64_t>(<double>WHOLE * a.heat * log((draw_below(&draws, WHOLE) + 1.0) / <double>WHOLE))
    guess = choose_change(s, a, &draws, least_gain, &change)
    back = Change(change.cell, a.tiles[change.cell], change.other)
    if back.tile == change.tile:
        return 0
    make_unweighed(a, change)
    score = score_arranged(s, a)
    gain = <int64_t>(2.0 * <double>WHOLE * (score - a.score) / (score + a.score + 1))
    error = max(-<int64_t>WHOLE, min(guess - gain, <int64_t>WHOLE))
    make_change(s, a, back, error // <int64_t>LEARNING)
    a.learnt.usual_error += (max(error, -error) - a.learnt.usual_error) // <int64_t>LEARNING
    if gain >= least_gain:
        make_unweighed(a, change)
        a.score = score


cdef inline int64_t score_arranged(Search* s, Annealing* a) except -1 nogil:
    for cell in range(s.puzzle.tile_count):
        s.puzzle.tiles[cell] = a.choices[a.tiles[cell]]
    find_words(s)
    return total_score(s)


cdef inline uint32_t draw_below(uint64_t* draws, uint32_t limit) noexcept nogil:
    draws[0] = draws[0] * 6364136223846793005ULL + 1442695040888963407ULL
    return (draws[0] >> 32) * limit >> 32


cdef inline int64_t choose_change(
    Search* s, Annealing* a, uint64_t* draws, int64_t least_gain, Change* change
) noexcept nogil:
    """Find the first random change that may gain this much, or else the last one tried. Return its guess."""
    cdef int64_t guess = 0
    cells = s.puzzle.tile_count
    for _ in range(TRIES * cells):
        cell = draw_below(draws, cells)
        if a.swaps_only or draw_below(draws, 2):
            other = draw_below(draws, cells)
            change[0] = Change(cell, a.tiles[other], other)
        else:
            change[0] = Change(cell, draw_below(draws, a.choice_count), cell)
        back = Change(cell, a.tiles[cell], change.other)
        guess = make_change(s, a, change[0], 0)
        make_unweighed(a, back)
        if change.tile != back.tile and guess + DOUBT * a.learnt.usual_error >= least_gain:
            break
    return guess


cdef inline int64_t make_change(Search* s, Annealing* a, Change change, int64_t nudge) noexcept nogil:
    guess = put_tile(s, a, change.other, a.tiles[change.cell], nudge)
    return guess + put_tile(s, a, change.cell, change.tile, nudge)


cdef inline void make_unweighed(Annealing* a, Change change) noexcept nogil:
    set_tile(a, change.other, a.tiles[change.cell])
    set_tile(a, change.cell, change.tile)


cdef inline int64_t put_tile(Search* s, Annealing* a, int cell, uint32_t tile, int64_t nudge) noexcept nogil:
    if tile == a.tiles[cell]:
        return 0
    lost = weigh_cell(s, a, cell, -nudge)
    set_tile(a, cell, tile)
    return weigh_cell(s, a, cell, nudge) - lost


cdef inline void set_tile(Annealing* a, int cell, uint32_t tile) noexcept nogil:
    a.copies[a.tiles[cell]] -= 1
    a.copies[tile] += 1
    a.tiles[cell] = tile


cdef inline int64_t weigh_cell(Search* s, Annealing* a, int cell, int64_t nudge) noexcept nogil:
    cdef uint32_t tile = a.tiles[cell], count = a.choice_count, exits = s.shape.exits[cell]
    total = weigh_trait(a, (count + 2 * cell) * count + tile, nudge)
    total += weigh_trait(a, (count + 2 * a.copies[tile] - 1) * count + tile, nudge)
    while exits:
        other = a.tiles[cell + s.shape.strides[lowest_bit(exits)]]
        total += weigh_trait(a, max(tile, other) * count + min(tile, other), nudge)
        exits &= exits - 1
    return total


cdef inline int64_t weigh_trait(Annealing* a, uint32_t trait, int64_t nudge) noexcept nogil:
    if nudge:
        a.learnt.weights[trait % WEIGHTS] += nudge
    return a.learnt.weights[trait % WEIGHTS]
