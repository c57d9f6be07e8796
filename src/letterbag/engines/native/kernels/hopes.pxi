# Crossword positions: which plays from an anchor could still lead, judged from its squares before any word.
#
# Say that the rack's dearest tiles are worth 8, 4 and 1, and that three squares hold a double letter and a
# double word. Three tiles there score at most (8 + 4 + 1 + 8) * 2, so after a play of 43 none is looked for.

cdef struct Hopes:  # of one anchor
    int shortest, longest  # the openings that are worth taking
    int last_end  # no word is worth following past this square
    uint32_t[SIDE + 1] tiles  # by the square after a word: a bit for each number of tiles that may lead

cdef struct Stretch:  # squares of a line, at their best
    int64_t value  # that the main word gets from the tiles that lie there, and from the letter premiums
    int64_t times  # the word premiums
    int64_t crosses  # the cross-words' scores
    int end  # the square after it
    bint has_tiles


cdef void weigh_rack(Turn* t) noexcept nogil:
    """It needs the openings."""
    cdef int64_t[RACK] values  # the dearest first
    cdef int at, tiles
    for tiles in range(t.hand.count):
        at, value = tiles, t.hand.pieces[tiles].value
        while at and values[at - 1] < value:
            values[at] = values[at - 1]
            at -= 1
        values[at] = value
    t.word_lengths = 0
    for tiles in range(1, t.hand.count + 1):
        t.dearest[tiles] = t.dearest[tiles - 1] + values[tiles - 1]
        for stem in t.openings.items[t.openings_up_to[tiles - 1] : t.openings_up_to[tiles]]:
            t.word_lengths |= stem.onward >> ENDS_WORD << tiles


cdef inline bint weigh_anchor(Turn* t, int first, int anchor, int longest) noexcept nogil:
    """Set the hopes, and say if there are any. The tiles from `first` lead up to the anchor."""
    cdef Stretch[RACK] onward
    cdef int64_t value = 0, times = 1, most
    cdef int opening, more, tiles
    cdef bint may_lead
    rules, hopes = t.rules, &t.hopes
    if not t.skips_hopeless:
        hopes.shortest, hopes.longest, hopes.last_end = 1, longest, rules.lines[1 - t.down]
        memset(hopes.tiles, 0xFF, sizeof(hopes.tiles))
        return True
    memset(hopes, 0, sizeof(Hopes))
    hopes.shortest, count = RACK, stretches_from(t, first, anchor, onward)
    for opening in range(1, longest + 1):
        start = first + 1 - opening
        if opening > 1:  # the squares before the anchor have no cross-words
            value += t.dearest[1] * (rules.tile_times[t.down][t.line][start] - 1)
            times *= rules.word_times[t.down][t.line][start]
        for more in range(min(count, t.hand.count + 1 - opening)):
            rest, tiles = &onward[more], opening + more
            most = (t.dearest[tiles] + value + rest.value) * times * rest.times + rest.crosses
            most += rules.points[rest.end - start] + (tiles == rules.rack_size) * rules.full_rack_bonus
            may_lead = TENTHS * most + t.best_leaves[tiles] >= t.leaders.cutoff
            may_lead &= rest.has_tiles | t.word_lengths >> tiles  # or else the rack must spell it alone
            hopes.tiles[rest.end] |= may_lead << tiles
            hopes.shortest = min(hopes.shortest, opening if may_lead else RACK)
            hopes.longest = max(hopes.longest, may_lead * opening)
            hopes.last_end = max(hopes.last_end, may_lead * rest.end)
    return hopes.longest


cdef inline int stretches_from(Turn* t, int first, int anchor, Stretch* onward) noexcept nogil:
    """The squares that one tile would fill from the anchor on, then two, and so on. Returns how many fit."""
    cdef Stretch s = Stretch(0, 1, 0, anchor, first < anchor)
    cdef int count = 0, at
    cdef bint has_rare = t.rules.trie.letters > COMMON
    cdef const uint8_t* tile_times = t.rules.tile_times[t.down][t.line]
    cdef const uint8_t* word_times = t.rules.word_times[t.down][t.line]
    for at in range(first, anchor):
        s.value += t.squares[at].value
    while count < t.hand.count and s.end < t.rules.lines[1 - t.down]:
        square, dearest = &t.squares[s.end], t.dearest[1]
        if square.crossing:
            if not (square.allowed & ANY_COMMON & t.playable[t.whole_rack] or has_rare):
                break
            dearest = dearest_of(&t.hand, square.allowed)
            s.crosses += (square.value + dearest * tile_times[s.end]) * word_times[s.end]
            s.crosses += square.cross_points
        s.value += dearest * (tile_times[s.end] - 1)
        s.times *= word_times[s.end]
        s.end += 1
        while t.squares[s.end].letter != EMPTY:
            s.value += t.squares[s.end].value
            s.end, s.has_tiles = s.end + 1, True
        onward[count] = s
        count += 1
    return count


cdef inline int64_t dearest_of(Hand* hand, uint32_t allowed) noexcept nogil:
    """Of the tiles that a square allows. Rare letters have no bits, so they take one that is always set."""
    cdef int64_t most = 0
    for piece in hand.pieces[: hand.count]:
        most = max(most, piece.value * (allowed >> min(piece.letter, <uint32_t>ENDS_WORD) & 1))
    return most
