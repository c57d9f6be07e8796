# Chooses the kernel for a puzzle, then scores and totals its hits. Its plain twin is python.py.

cdef enum:
    FEW_CELLS = 64  # up to this many, tracing each word is quicker than walking the whole board
    FEW_WORDS = 50


cdef int gather(Search* s) except -1 nogil:
    """Leave the puzzle's words in `hits`. Some may still be too short or too long."""
    new_budget(s)
    if s.is_rack:
        take_stock(s)
        permute(s)
        return keep_playable(s) if s.tile_count else 0
    if not s.every_prefix and advance_frontier(s) or walk(s):
        return 0
    # Too many paths, so turn the search round: a board's words are among its rack's.
    size_up_board(s)
    permute(s)
    return keep_playable(s)


cdef inline bint counts(Search* s, uint32_t node) noexcept nogil:
    return s.rules.counted[s.trie.lengths[node]]


cdef int keep_playable(Search* s) except -1 nogil:
    cdef size_t i, kept = 0
    cdef uint32_t node
    for i in range(s.hit_count):
        node = s.hits[kept] = s.hits[i]
        if s.every_prefix or counts(s, node):
            s.length = spell(s.trie, node, s.word)
            kept += play_from_rack(s) if s.is_rack else trace(s, True)
    s.hit_count = kept
    return 0


cdef inline bint needs_plays(Search* s) noexcept nogil:
    return s.rules.valued or s.is_rack and s.rules.full_rack_bonus


cdef int ready_board(Search* s, const uint32_t* nodes, size_t count) except -1 nogil:
    """Get ready for `play_node` on each of these words. This overwrites the hits."""
    size_up_board(s)
    if s.tile_count > FEW_CELLS and count > FEW_WORDS:
        walk_for_plays(s, nodes, count)
    return 0


cdef inline int play_node(Search* s, uint32_t node) except -1 nogil:
    if s.kept_at:
        return recall_play(s, node)
    s.length = spell(s.trie, node, s.word)
    return play_from_rack(s) if s.is_rack else trace(s, False)


cdef inline void enlist(Search* s) noexcept nogil:
    """Copy the hits that count to `ranked`."""
    cdef size_t i, kept = 0
    for i in range(s.hit_count):
        s.ranked[kept] = s.hits[i]
        kept += counts(s, s.hits[i])
    s.hit_count = kept


cdef int score_ranked(Search* s) except -1 nogil:
    """Put each word's score above its node."""
    cdef size_t i, count = s.hit_count
    cdef uint32_t node
    cdef bint by_play = needs_plays(s)
    if by_play and not s.is_rack:
        for i in range(count):
            s.hits[i] = <uint32_t>s.ranked[i]
        ready_board(s, s.hits, count)
    for i in range(count):
        node = <uint32_t>s.ranked[i]
        if by_play:
            play_node(s, node)
        s.ranked[i] = <uint64_t>(s.best.score if by_play else s.rules.points[s.trie.lengths[node]]) << 32 | node
    s.hit_count = count
    forget_plays(s)
    return 0


cdef inline int64_t total(Search* s) except -1 nogil:
    """The score of the words gathered. Leaves their number in `hit_count`."""
    cdef const uint8_t* lengths = s.trie.lengths
    cdef uint64_t score = 0
    cdef size_t i, words = 0
    if needs_plays(s):
        enlist(s)
        score_ranked(s)
        for i in range(s.hit_count):
            score += s.ranked[i] >> 32
        return score
    for i in range(s.hit_count):
        score += s.rules.counted_points[lengths[s.hits[i]]]
        words += s.rules.counted[lengths[s.hits[i]]]
    s.hit_count = words
    return score
