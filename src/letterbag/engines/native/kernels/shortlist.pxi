# Crossword positions: scores each word that was found, with every choice of blanks, and keeps the best.

cdef struct Kept:
    int64_t score
    uint32_t node, blanks  # `blanks` has a bit for each position in the word
    int down, line, first

cdef struct Ranking:
    PyObject* keeps  # says which words are wanted; NULL for all
    int64_t plays, total
    int64_t cutoff  # the least score that may be among the best `limit`
    int64_t* heap  # of the best scores, the least first
    Kept* kept
    size_t limit, heap_count, heap_room, kept_count, kept_room

cdef struct Word:
    Kept play
    int tiles  # from the rack. The arrays hold something of each.
    int[RACK] at  # its position in the word
    int64_t[RACK] worth  # what the play loses if it is a blank
    uint32_t[RACK] fits  # the bits of the rack's tiles that have its letter


cdef inline int score_words(Turn* t, int anchor, int end) except -1 nogil:
    """Those of the prefixes that are words, which end before this square."""
    for prefix in t.now.items[: t.now.count]:
        if prefix.onward >> ENDS_WORD:
            score_word(t, prefix, anchor, end)


cdef inline int score_word(Turn* t, Prefix prefix, int anchor, int end) except -1 nogil:
    cdef uint32_t[SIDE] letters
    cdef Word word
    rules = t.rules
    length = spell(&rules.trie, prefix.node, letters)
    first, word.tiles = end - length, t.tiles - count_bits(prefix.left)
    if not rules.counted >> length & 1 or (t.down and word.tiles == 1 and t.squares[anchor].is_crossed):
        return 0  # a lone tile that makes words both ways is one play, across
    tile_times, word_times = rules.tile_times[t.down][t.line], rules.word_times[t.down][t.line]
    cdef int64_t times = 1, score = rules.points[length], cross_times
    cdef int tile = 0
    for at in range(first, end):
        times *= word_times[at] if t.squares[at].letter == EMPTY else 1
    for at in range(first, end):
        square, letter = &t.squares[at], letters[at - first]
        if square.letter != EMPTY:
            score += square.value * times
            continue
        if letter >= COMMON and square.is_crossed and not rare_letter_crosses(t, at, letter):
            return 0
        cross_times = square.is_crossed * word_times[at]
        word.at[tile], word.fits[tile] = at - first, t.tiles_of[letter]
        word.worth[tile] = rules.values[letter] * tile_times[at] * (times + cross_times)
        score += word.worth[tile] + square.value * cross_times + square.cross_points
        tile += 1
    if t.ranking.keeps and not is_wanted(t.ranking.keeps, prefix.node):
        return 0
    score += rules.full_rack_bonus if word.tiles == rules.rack_size else 0
    word.play = Kept(score, prefix.node, 0, t.down, t.line, first)
    if t.blanks:
        return choose_blanks(t, &word, 0, ~0U, t.blanks, score, 0)
    return count_play(t, word.play)


cdef int choose_blanks(
    Turn* t, Word* word, int start, uint32_t left, int spare, int64_t score, uint32_t blanks
) except -1 nogil:
    """Play the word's tiles from `start` on: each as a blank, if one is spare, and as itself, if one is left."""
    cdef uint32_t tiles
    for tile in range(start, word.tiles):
        if spare:
            choose_blanks(t, word, tile + 1, left, spare - 1, score - word.worth[tile], blanks | 1U << word.at[tile])
        tiles = left & word.fits[tile]
        if not tiles:
            return 0
        left ^= tiles & (0U - tiles)
    word.play.score, word.play.blanks = score, blanks
    spend(t, 1)
    return count_play(t, word.play)


cdef inline int count_play(Turn* t, Kept play) except -1 nogil:
    t.ranking.plays += 1
    t.ranking.total += play.score
    if play.score > t.rules.most_score:
        refuse_score()
    if play.score >= t.ranking.cutoff:
        keep(&t.ranking, play, t.rules.most_plays)


cdef int keep(Ranking* r, Kept play, size_t most) except -1 nogil:
    make_room(&r.kept, &r.kept_room, r.kept_count + 1, sizeof(Kept))
    r.kept[r.kept_count] = play
    r.kept_count += 1
    if r.limit <= most:
        raise_cutoff(r, play.score)
    if r.kept_count > 2 * most:
        drop_beaten(r, most)


cdef inline int raise_cutoff(Ranking* r, int64_t score) except -1 nogil:
    cdef size_t at = 0, lesser
    if r.heap_count < r.limit:
        make_room(&r.heap, &r.heap_room, r.heap_count + 1, sizeof(int64_t))
        at, r.heap_count = r.heap_count, r.heap_count + 1
        while at and r.heap[(at - 1) // 2] > score:
            r.heap[at] = r.heap[(at - 1) // 2]
            at = (at - 1) // 2
    else:  # it takes the place of the least
        while 2 * at + 1 < r.limit:
            lesser = 2 * at + 1
            lesser += lesser + 1 < r.limit and r.heap[lesser + 1] < r.heap[lesser]
            if r.heap[lesser] >= score:
                break
            r.heap[at] = r.heap[lesser]
            at = lesser
    r.heap[at] = score
    if r.heap_count == r.limit:
        r.cutoff = r.heap[0]


cdef int drop_beaten(Ranking* r, size_t most) except -1 nogil:
    cdef Kept* end = r.kept
    for play in r.kept[: r.kept_count]:
        end[0] = play
        end += play.score >= r.cutoff
    r.kept_count = end - r.kept
    if r.kept_count > most:
        refuse_plays()
