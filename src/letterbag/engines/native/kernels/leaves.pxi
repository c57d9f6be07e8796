# Crossword positions: what each part of a rack is worth to keep. engines/values.py explains the sums.

cdef enum:
    KINDS = 64  # of tile, at most
    NOT_OUT = 10  # points: the cost of failing to go out

cdef struct Weights:
    int kinds, exchange_needs
    bint has_last_turn
    int64_t[KINDS][KINDS] pairs  # in hundredths

cdef struct Prospects:  # what the unseen tiles hold in store
    const Weights* weights
    bint judges_leave
    int in_bag
    int64_t points  # of them all
    int64_t[KINDS] with_drawn  # by kind: the mean worth of its pair with one of them
    int64_t both_drawn  # the mean worth of a pair of them


@cython.cdivision(False)  # to round down, as Python does
cdef int average_pairs(Prospects* p, const int64_t* unseen, int64_t count) except -1 nogil:
    """`unseen` has how many there are of each kind."""
    cdef int64_t total = 0, row
    for kind in range(p.weights.kinds):
        row = 0
        for other in range(p.weights.kinds):
            row += unseen[other] * p.weights.pairs[kind][other]
        p.with_drawn[kind] = row // max(count, 1)
        total += unseen[kind] * (row - p.weights.pairs[kind][kind])
    p.both_drawn = total // max(count * (count - 1), 1)


@cython.cdivision(False)
cdef int value_leaves(Turn* t, const Prospects* p, bint can_draw, int64_t their_points) except -1 nogil:
    # By the tiles left: the sum of their pairs, and of each with a tile to be drawn (or else of points).
    cdef int64_t[1 << RACK] pairs, singles
    cdef int64_t size = t.rules.rack_size, drawn, value
    cdef int left, rest
    cdef const Piece* pieces = t.hand.pieces
    for tiles in range(RACK + 1):
        t.best_leaves[tiles] = INT64_MIN // 2
    pairs[0] = singles[0] = 0
    for left in range(t.whole_rack + 1):
        rest, drawn = left & (left - 1), size - count_bits(left)
        if left:
            piece = pieces[lowest_bit(left)]
            singles[left] = singles[rest] + (p.with_drawn[piece.kind] if can_draw else piece.value)
            pairs[left] = 0
        if rest:  # every pair lacks the first tile or the second, or is the two of them
            pairs[left] = pairs[rest] + pairs[left ^ (rest & -rest)] - pairs[rest & (rest - 1)]
            pairs[left] += p.weights.pairs[piece.kind][pieces[lowest_bit(rest)].kind]
        if not p.judges_leave or (p.weights.has_last_turn and not can_draw):
            value = 0
        elif can_draw:
            value = (drawn * (drawn - 1) - size * (size - 1) >> 1) * p.both_drawn
            value = (value + drawn * singles[left] + pairs[left]) // 10
            value = min(value, 0) if not drawn else value
        else:
            value = TENTHS * (-2 * singles[left] - NOT_OUT if left else 2 * their_points)
        tiles = t.hand.count - count_bits(left)
        t.leaves[left], t.best_leaves[tiles] = value, max(t.best_leaves[tiles], value)


cdef inline bint may_keep(const Turn* t, const Prospects* p, uint32_t left) noexcept nogil:
    """Whether the rest of the rack may be put back in the bag."""
    cdef int tiles = count_bits(t.whole_rack ^ left)
    return not tiles or (p.judges_leave and p.in_bag >= max(tiles, p.weights.exchange_needs))


cdef Kept best_exchange(const Turn* t, const Prospects* p) noexcept nogil:
    """Or a pass."""
    cdef uint32_t left, best = t.whole_rack
    for left in range(t.whole_rack):
        best = left if t.leaves[left] > t.leaves[best] and may_keep(t, p, left) else best
    return Kept(0, t.leaves[best], 0, 0, best, 0, 0, 0, 0)
