# Crossword positions: plays a game to its end, with both racks and the order of the bag known.
#
# It is an alpha-beta search over each turn's most valuable plays. The first turn tries `width` of them, the
# next half as many, and so on down to one. So a width of 1 plays greedily, and a great width is exact.

cdef enum:
    MOST_TURNS = 4 * RACK + 2  # with an empty bag: each tile played alone, after a pass
    STEPS_PER_TILE = 12  # on the board, for finding the cross-words anew

cdef struct Playout:
    const Prospects* prospects
    Hand bag  # drawn from its end
    bint is_exact  # no play that might have mattered was left untried
    Kept* plays  # a stack: those to try at each turn so far
    size_t count, room

cdef struct Moment:
    Hand mover, other
    int in_bag
    int passes  # in a row
    int last_turns  # still to be had, in a game that ends so

cdef struct Sequel:  # the best turns from here on
    int count
    Kept[MOST_TURNS] turns


cdef int64_t play_to_end(
    Turn* t, Playout* p, Moment now, size_t width, int64_t floor, int64_t ceiling, Sequel* sequel
) except? -1 nogil:
    """How much the mover gains on the other player. Outside the floor and the ceiling, it is only a bound."""
    cdef Sequel after
    cdef int64_t best = -INT64_MAX, gain
    cdef uint32_t laid
    cdef bint has_all
    cdef size_t first = p.count
    sequel.count = 0
    if p.prospects.weights.has_last_turn:
        if not now.last_turns or (now.passes > 1 and now.in_bag):
            return 0
    elif not now.other.count:
        return -2 * points_in(&now.mover)
    elif now.passes > 1:
        return points_in(&now.other) - points_in(&now.mover)
    has_all = stack_plays(t, p, &now, width)
    for number in range(first, p.count):
        play = p.plays[number]
        laid = make_play(t, play)
        gain = play.score - play_to_end(
            t, p, moment_after(t, p, &now, play), max(width >> 1, 1U),
            play.score - ceiling, play.score - max(floor, best), &after,
        )
        take_back(t.board, play, laid)
        if gain > best:
            best, sequel.turns[0], sequel.count = gain, play, min(after.count + 1, <int>MOST_TURNS)
            memcpy(sequel.turns + 1, after.turns, (sequel.count - 1) * sizeof(Kept))
        if best >= ceiling or t.steps > t.last_step:
            break
    p.count = first
    p.is_exact &= has_all or best >= ceiling
    return best


cdef int stack_plays(Turn* t, Playout* p, Moment* now, size_t width) except -1 nogil:
    """The most valuable first, and then a pass if there is room. Returns whether that is all of them."""
    r = &t.leaders
    cdef bint is_last = p.prospects.weights.has_last_turn and now.last_turns == 1  # so the top score is best
    take_hand(t, &now.mover)
    now.mover, width = t.hand, 1 if is_last else width
    value_leaves(t, p.prospects, now.in_bag > 0, points_in(&now.other))
    want_best(r, width, INT64_MIN)
    count_steps(t, STEPS_PER_TILE * t.board.count)
    find_plays(t)
    drop_beaten(r, t.rules.most_plays)
    for number in range(r.kept_count):
        r.kept[number].initials = number  # so that ties fall alike on every system
    make_room(&r.kept, &r.kept_room, r.kept_count + 1, sizeof(Kept))
    qsort(r.kept, r.kept_count, sizeof(Kept), rough_order)
    r.kept[r.kept_count] = Kept(0, 0, 0, 0, t.whole_rack, 0, 0, 0, 0)
    count = min(width, r.kept_count + 1)
    make_room(&p.plays, &p.room, p.count + count, sizeof(Kept))
    memcpy(p.plays + p.count, r.kept, count * sizeof(Kept))
    p.count += count
    return is_last or r.kept_count < width


cdef Moment moment_after(const Turn* t, const Playout* p, const Moment* now, Kept play) noexcept nogil:
    cdef Moment then = now[0]
    then.mover, then.other.count = now.other, 0
    then.passes, then.last_turns = 0 if play.node else now.passes + 1, now.last_turns - (not now.in_bag)
    for tile in range(now.mover.count):
        if play.left >> tile & 1:
            add_piece(&then.other, now.mover.pieces[tile])
        elif then.in_bag:
            then.in_bag -= 1
            add_piece(&then.other, p.bag.pieces[then.in_bag])
    return then


cdef uint32_t make_play(Turn* t, Kept play) noexcept nogil:
    """Returns a bit for each square of the line that it fills."""
    cdef uint32_t[SIDE] letters
    cdef uint32_t before = t.board.taken[play.down][play.line + 1]
    for at in range(spell(&t.rules.trie, play.node, letters)):
        if not before >> (play.first + at) & 1:
            value = 0 if play.blanks >> at & 1 else t.rules.values[letters[at]]
            set_down(t.board, play.down, play.line, play.first + at, Piece(letters[at], value, 0))
    return t.board.taken[play.down][play.line + 1] ^ before


cdef void take_back(Lying* board, Kept play, uint32_t laid) noexcept nogil:
    board.count -= count_bits(laid)
    board.taken[play.down][play.line + 1] ^= laid
    while laid:
        board.taken[1 - play.down][lowest_bit(laid) + 1] ^= 1U << play.line
        laid &= laid - 1


cdef inline int64_t points_in(Hand* hand) noexcept nogil:
    cdef int64_t points = 0
    for piece in hand.pieces[: hand.count]:
        points += piece.value
    return points
