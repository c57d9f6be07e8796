# Scores the words found, and totals them or puts them in order.

cdef struct Ranking:
    uint64_t* entries  # a sort key above each word's node, or above where its play is in `kept`
    uint64_t* spare
    size_t count
    bint scored  # the keys are the words' scores
    uint32_t* kept  # the plays that the scores came from, one after another
    size_t kept_count, kept_room

cdef struct KeptPlay:  # followed by a uint32_t for each blank's place in the word, then one for each cell
    uint32_t node
    uint16_t blanks, tiles


cdef inline bint needs_plays(Search* s) noexcept nogil:
    return s.rules.valued or s.best_paths.at != NULL or (s.puzzle.is_rack and s.rules.full_rack_bonus > 0)


cdef inline bint has_values(Search* s) noexcept nogil:
    """Whether the search knew each word's best tiles, as it does on a rack of single letters."""
    return s.puzzle.is_rack and not s.puzzle.tile_count


cdef inline void list_counted(Search* s, bint by_node) noexcept nogil:
    """Enter the hits that are neither too short nor too long, with keys that put the longest first.

    Keys `by_node` also put the words of one length in the order of their nodes.
    """
    cdef size_t count = 0
    for node in s.hits.nodes[: s.hits.count]:
        length = s.trie.lengths[node]
        key = s.rules.mirror[length] - node if by_node else length
        s.ranking.entries[count] = <uint64_t>key << 32 | node
        count += s.rules.counted[length]
    s.ranking.count, s.ranking.kept_count, s.ranking.scored = count, 0, False


cdef inline void list_scored(Search* s) noexcept nogil:
    """Enter the words that count from a rack's levels, the longest first, with their scores as keys."""
    cdef uint64_t* entry = s.ranking.entries
    cdef uint64_t points
    for length in range(s.permutation.longest, 0, -1):
        if s.rules.counted[length]:
            level, points = &s.permutation.levels[length], s.rules.points[length]
            if length == s.puzzle.rack_tiles == s.rules.rack_size:
                points += s.rules.full_rack_bonus
            for hit in level.hits[: level.hit_count]:
                entry[0] = hit + (points << 32)
                entry += 1
    s.ranking.count, s.ranking.kept_count, s.ranking.scored = entry - s.ranking.entries, 0, True


cdef int rank(Search* s) except -1 nogil:
    """Order the entries by score, then by the keys that they have."""
    if s.ranking.scored:
        if needs_plays(s) or not s.rules.longer_is_better:
            sort_entries(&s.ranking)
        return 0
    sort_entries(&s.ranking)
    if needs_plays(s):
        play_entries(s, True)
        s.ranking.scored = True
        sort_entries(&s.ranking)
    elif not s.rules.longer_is_better:
        for i in range(s.ranking.count):
            node = <uint32_t>s.ranking.entries[i]
            s.ranking.entries[i] = <uint64_t>s.rules.points[s.trie.lengths[node]] << 32 | node
        sort_entries(&s.ranking)


cdef int64_t play_entries(Search* s, bint keep) except -1 nogil:
    """Play each word, and return their total. A play that is kept gives its entry its score as the key."""
    cdef int64_t total = 0
    entries = s.ranking.entries
    for i in range(s.ranking.count):
        node = s.hits.nodes[i] = <uint32_t>entries[i]
        prefetch(&s.trie.parents[node])  # for `spell`
        prefetch(&s.trie.entries[node])
    if not s.puzzle.is_rack:
        prepare_board(s, s.hits.nodes, s.ranking.count)
    for i in range(s.ranking.count):
        node = <uint32_t>entries[i]
        play_node(s, node)
        total += s.word.best.score
        if keep:
            entries[i] = <uint64_t>s.word.best.score << 32 | s.ranking.kept_count
            keep_play(&s.ranking, node, &s.word.best)
    forget_best_paths(s)
    return total


cdef inline int keep_play(Ranking* ranking, uint32_t node, const Play* play) except -1 nogil:
    start = ranking.kept_count
    ranking.kept_count += sizeof(KeptPlay) // sizeof(uint32_t) + play.blanks + play.tiles
    make_room(&ranking.kept, &ranking.kept_room, ranking.kept_count, sizeof(uint32_t))
    kept = <KeptPlay*>(ranking.kept + start)
    numbers = <uint32_t*>(kept + 1)
    kept[0] = KeptPlay(node, play.blanks, play.tiles)
    for i in range(play.blanks + play.tiles):
        numbers[i] = play.blank_at[i] if i < play.blanks else play.cells[i - play.blanks]


cdef void sort_entries(Ranking* ranking) noexcept nogil:
    """A stable radix sort, the highest key first, with only as many passes as the keys need."""
    cdef uint32_t[128] place
    cdef uint32_t start, varying = 0
    cdef int digit, mask, shift = 32
    given, placed, count = ranking.entries, ranking.spare, ranking.count
    for entry in given[:count]:
        varying |= (entry ^ given[0]) >> 32
    while varying:
        mask, start = 127 if varying > 15 else 15, 0
        memset(place, 0, (mask + 1) * sizeof(uint32_t))
        for entry in given[:count]:
            place[entry >> shift & mask] += 1
        for digit in range(mask, -1, -1):
            place[digit], start = start, start + place[digit]
        for entry in given[:count]:
            digit = entry >> shift & mask
            placed[place[digit]] = entry
            place[digit] += 1
        given, placed = placed, given
        varying, shift = varying >> 7, shift + 7
    ranking.entries, ranking.spare = given, placed


cdef inline int64_t total_score(Search* s) except -1 nogil:
    """The score of the hits that count. Leaves their number in the ranking."""
    cdef int64_t score = 0
    cdef size_t words = 0
    if has_values(s):
        list_scored(s)
        for entry in s.ranking.entries[: s.ranking.count]:
            score += entry >> 32
        return score
    if needs_plays(s):
        list_counted(s, False)
        return play_entries(s, False)
    for node in s.hits.nodes[: s.hits.count]:
        score += s.rules.counted_points[s.trie.lengths[node]]
        words += s.rules.counted[s.trie.lengths[node]]
    s.ranking.count = words
    return score
