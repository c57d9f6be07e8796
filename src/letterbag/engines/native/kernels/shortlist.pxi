# Crossword positions: scores each word that was found, with every choice of blanks, and keeps the best.

cdef struct Kept:
    int64_t score, value  # its value is its score and its leave, in tenths
    uint32_t node  # of the word; 0 for an exchange or a pass
    uint32_t blanks, left  # a bit for each position in the word, and for each tile that stays on the rack
    int down, line, first
    uint64_t initials  # the first letters of the word, for sorting

cdef struct Leaders:
    PyObject* keeps  # says which words are wanted; NULL for all
    bint counts_all  # or else the totals leave out plays that had no hope
    int64_t plays, total
    int64_t cutoff  # the least value that may be among the best `limit`
    int64_t top_score  # so far. A play that reaches it is kept whatever its value.
    int64_t* heap  # of the best values, the least first
    Kept* kept
    size_t limit, heap_count, heap_room, kept_count, kept_room

cdef struct Span:  # the squares of a word. The arrays hold something of each empty one, the last first.
    int first, tiles
    bint counts
    int64_t score  # of a play of blanks
    int[RACK] at  # its position in the word
    int64_t[RACK] times  # how often its tile's value counts, in all the words

cdef struct Fitting:  # a word in its span, before its blanks are chosen
    Kept play
    const Span* span
    int64_t[RACK] worth  # of each tile, unless it is a blank
    uint32_t[RACK] fits  # the bits of the rack's tiles that have its letter


cdef inline void want_best(Leaders* r, size_t limit, int64_t least) noexcept nogil:
    """Start afresh, with no filter, no totals and no top score."""
    r.plays = r.total = r.heap_count = r.kept_count = 0
    r.keeps, r.counts_all, r.limit, r.cutoff, r.top_score = NULL, False, limit, least, INT64_MAX


cdef inline int score_words(Turn* t, int anchor, int end) except -1 nogil:
    """Those of the stems that are words, which end before this square."""
    cdef Span[RACK + 1] spans  # by the number of tiles put down
    cdef uint32_t known = 0, tiles
    for stem in t.now.items[: t.now.count]:
        if stem.onward >> ENDS_WORD:
            tiles = t.hand.count - count_bits(stem.left)
            if not t.hopes.tiles[end] >> tiles & 1:
                continue
            if not known >> tiles & 1:
                known |= 1U << tiles
                set_span(t, &spans[tiles], tiles, anchor, end)
            if spans[tiles].counts:
                score_word(t, stem, &spans[tiles])


cdef inline void set_span(const Turn* t, Span* span, int tiles, int anchor, int end) noexcept nogil:
    rules = t.rules
    cdef int64_t lying = 0, word_times = 1, cross_times
    cdef int at = end, tile = 0
    while tile < tiles or (at and t.squares[at - 1].letter != EMPTY):
        at -= 1
        if t.squares[at].letter == EMPTY:
            span.at[tile], tile = at, tile + 1
            word_times *= rules.word_times[t.down][t.line][at]
        else:
            lying += t.squares[at].value
    span.first, span.tiles, span.counts = at, tiles, t.counted >> (end - at) & 1
    if t.down and tiles == 1 and t.squares[anchor].crossing:
        span.counts = False  # a lone tile that makes words both ways is one play, across
    span.score = rules.points[end - at] + lying * word_times
    span.score += rules.full_rack_bonus if tiles == rules.rack_size else 0
    for tile in range(tiles):
        at = span.at[tile]
        cross_times = (t.squares[at].crossing > 0) * rules.word_times[t.down][t.line][at]
        span.score += t.squares[at].value * cross_times + t.squares[at].cross_points
        span.times[tile] = rules.tile_times[t.down][t.line][at] * (word_times + cross_times)
        span.at[tile] -= span.first


cdef inline int score_word(Turn* t, Stem stem, const Span* span) except -1 nogil:
    cdef uint32_t[SIDE] letters
    cdef Fitting word
    cdef int64_t score = span.score
    cdef uint32_t letter
    for tile in range(span.tiles):
        letter = stem.played >> LETTER_BITS * tile & LAST_LETTER
        if letter == COMMON:
            spell(&t.rules.trie, stem.node, letters)
            letter, at = letters[span.at[tile]], span.first + span.at[tile]
            if t.squares[at].crossing and not rare_letter_crosses(t, at, letter):
                return 0
        word.worth[tile], word.fits[tile] = t.rules.values[letter] * span.times[tile], t.tiles_of[letter]
        score += word.worth[tile]
    if not t.leaders.counts_all and TENTHS * score + t.best_leaves[span.tiles] < t.leaders.cutoff:
        return 0
    if t.leaders.keeps and not passes_filter(t.leaders.keeps, stem.node):
        return 0
    word.play, word.span = Kept(score, 0, stem.node, 0, stem.left, t.down, t.line, span.first, 0), span
    if t.blank_bits:
        return choose_blanks(t, &word, 0, t.whole_rack, score, 0)
    return count_play(t, &word.play)


cdef int choose_blanks(
    Turn* t, Fitting* word, int start, uint32_t left, int64_t score, uint32_t blanks
) except -1 nogil:
    """Play each tile from `start` on as a blank, if one is spare, and as itself, if one is left."""
    cdef uint32_t tiles, more, spare = left & t.blank_bits
    for tile in range(start, word.span.tiles):
        if spare:
            more = blanks | 1U << word.span.at[tile]
            choose_blanks(t, word, tile + 1, left ^ (spare & (0U - spare)), score - word.worth[tile], more)
        tiles = left & word.fits[tile]
        if not tiles:
            return 0
        left ^= tiles & (0U - tiles)
    word.play.score, word.play.blanks, word.play.left = score, blanks, left
    count_steps(t, 1)
    return count_play(t, &word.play)


cdef inline int count_play(Turn* t, Kept* play) except -1 nogil:
    t.leaders.plays += 1
    t.leaders.total += play.score
    if play.score > t.rules.most_score:
        refuse_score()
    play.value = TENTHS * play.score + t.leaves[play.left]
    if is_leading(&t.leaders, play):
        keep(&t.leaders, play[0], t.rules.most_plays)


cdef inline bint is_leading(const Leaders* r, const Kept* play) noexcept nogil:
    return play.value >= r.cutoff or play.score >= r.top_score


cdef int keep(Leaders* r, Kept play, size_t most) except -1 nogil:
    make_room(&r.kept, &r.kept_room, r.kept_count + 1, sizeof(Kept))
    r.kept[r.kept_count] = play
    r.kept_count += 1
    r.top_score = max(r.top_score, play.score)
    if r.limit <= most and play.value >= r.cutoff:
        raise_cutoff(r, play.value)
    if r.kept_count > 2 * most:
        drop_beaten(r, most)


cdef inline int raise_cutoff(Leaders* r, int64_t value) except -1 nogil:
    cdef size_t at = 0, lesser
    if r.heap_count < r.limit:
        make_room(&r.heap, &r.heap_room, r.heap_count + 1, sizeof(int64_t))
        at, r.heap_count = r.heap_count, r.heap_count + 1
        while at and r.heap[(at - 1) // 2] > value:
            r.heap[at] = r.heap[(at - 1) // 2]
            at = (at - 1) // 2
    else:  # it takes the place of the least
        while 2 * at + 1 < r.limit:
            lesser = 2 * at + 1
            lesser += lesser + 1 < r.limit and r.heap[lesser + 1] < r.heap[lesser]
            if r.heap[lesser] >= value:
                break
            r.heap[at] = r.heap[lesser]
            at = lesser
    r.heap[at] = value
    if r.heap_count == r.limit:
        r.cutoff = r.heap[0]


cdef int drop_beaten(Leaders* r, size_t most) except -1 nogil:
    cdef Kept* end = r.kept
    for play in r.kept[: r.kept_count]:
        end[0] = play
        end += is_leading(r, end)
    r.kept_count = end - r.kept
    if r.kept_count > most:
        refuse_plays()


cdef void sort_roughly(Leaders* r, const Packed* trie) noexcept nogil:
    """Python has the last word on the order, but is far quicker with a list that is nearly in it."""
    cdef uint32_t[SIDE] letters
    cdef uint64_t letter
    for play in range(r.kept_count):
        for at in range(min(spell(trie, r.kept[play].node, letters), 12)):
            letter = min(letters[at] + 1, <uint32_t>LAST_LETTER)
            r.kept[play].initials |= letter << LETTER_BITS * (11 - at)
    qsort(r.kept, r.kept_count, sizeof(Kept), rough_order)


cdef int rough_order(const void* one, const void* other) noexcept nogil:
    a, b = <const Kept*>one, <const Kept*>other
    if a.value != b.value:
        return -1 if a.value > b.value else 1
    return <int>(a.initials > b.initials) - <int>(a.initials < b.initials)
