# Chooses between walking a board and tracing its words.

cdef enum:
    FEW_CELLS = 64  # up to this many, tracing each word is quicker than walking the whole board
    FEW_WORDS = 50
    MANY_WORDS = 10_000  # past this many, it pays to sort them before they are traced
    # Best paths that nobody has asked for yet are worth this many steps, and more for each word.
    SPARE_STEPS = 3_000_000
    SPARE_STEPS_PER_WORD = 400


cdef int search_board(Search* s) except -1 nogil:
    """Hit each word of a board that the frontier cannot take. They are among its words as a rack.

    A traced word's best path often costs little more than its first. It is then kept, for the ranking.
    """
    cdef size_t kept = 0, words = s.trie.words
    if s.puzzle.tile_count > BAND:  # beside such a walk, a true count costs nothing
        words = list_rack_words(s)
    if walk_board(s, words):
        return 0
    list_rack_words(s)
    want_best_paths(s, s.hits.nodes, s.hits.count)
    goal = trace_each(s, FIRST_PATH if s.hits.every_prefix else BEST_PATH, not s.rules.valued)
    for node in s.hits.nodes[: s.hits.count]:
        if kept_path(s, node)[0]:
            s.hits.nodes[kept] = node
            kept += 1
    s.hits.count = kept
    if goal == FIRST_PATH:
        forget_best_paths(s)


cdef Py_ssize_t list_rack_words(Search* s) except -1 nogil:
    cdef size_t kept = 0
    take_stock(s)
    permute(s)
    for node in s.hits.nodes[: s.hits.count]:
        if s.hits.every_prefix or s.rules.counted[s.trie.lengths[node]]:
            s.hits.nodes[kept] = node
            kept += 1
    s.hits.count = kept
    return kept


cdef int prepare_board(Search* s, const uint32_t* nodes, size_t count, int goal=BEST_PATH) except -1 nogil:
    """Get ready for `play_on_board` with each of these words. This overwrites the hits."""
    cdef bint are_many = count > FEW_WORDS and s.puzzle.tile_count > FEW_CELLS
    if s.best_paths.at:  # the search has kept them
        return 0
    if not (are_many or count > MANY_WORDS or s.rules.straight):
        return prepare_tracer(s, goal, directions_in_pass(s, 0), count)
    want_best_paths(s, nodes, count)
    if not (are_many and goal == BEST_PATH and walk_board(s, count)):
        trace_each(s, goal, False)


cdef inline int play_on_board(Search* s, uint32_t node) except -1 nogil:
    if s.best_paths.at:
        return recall_play(s, node)
    s.word.length = spell(s.trie, node, s.word.letters)
    if not trace(s):
        return False
    score_path(s, &s.word.best)
    return True


cdef int trace_each(Search* s, int goal, bint first_will_do) except? -1 nogil:
    """Trace each wanted word and keep its path. Returns the goal, which drops to FIRST_PATH if it may."""
    cdef uint64_t spare_until = s.tracer.steps + SPARE_STEPS
    sort_by_ending(s, s.best_paths.wanted, s.best_paths.count)
    for number in range(passes_needed(s)):
        prepare_tracer(s, goal, directions_in_pass(s, number), s.best_paths.count)
        for ending in s.best_paths.wanted[: s.best_paths.count]:
            spare_until += SPARE_STEPS_PER_WORD // passes_needed(s)
            if first_will_do and goal == BEST_PATH and s.tracer.steps > spare_until:
                goal = FIRST_PATH
                prepare_tracer(s, goal, s.tracer.directions, s.best_paths.count)
            if goal != FIRST_PATH or not kept_path(s, ending.node)[0]:
                s.word.length = spell(s.trie, ending.node, s.word.letters)
                if trace(s):
                    offer_path(s, ending.node, &s.word.best, goal == BEST_PATH)
                    if s.hits.every_prefix:
                        offer_shorter_paths(s, ending.node, &s.word.best)
    return goal


cdef int offer_shorter_paths(Search* s, uint32_t node, Play* play) except -1 nogil:
    """A prefix's path is also one for each shorter prefix that ends with a tile."""
    while play.tiles > 1:
        play.tiles -= 1
        for _ in range(s.puzzle.tiles[play.cells[play.tiles]].size):
            node = s.trie.parents[node]
        if kept_path(s, node)[0]:
            break
        offer_path(s, node, play, False)


cdef void sort_by_ending(Search* s, Ending* endings, size_t count) noexcept nogil:
    """Bring together the words that end alike, since they share their bounds and their memories."""
    take_stock(s)
    for i in range(count):
        node = endings[i].node
        if s.hits.every_prefix:  # those that go no further come first, since they settle many others
            endings[i].key = s.trie.nodes[node].first < s.trie.nodes[node + 1].first
        for _ in range(12):  # letters of five bits. Those that the board lacks share one code.
            letter = letter_of(s.trie, node)
            code = 0 if not node else 1 if not s.puzzle.stock[letter] else 2 + letter % 30
            endings[i].key = endings[i].key << 5 | code
            node = s.trie.parents[node]
    qsort(endings, count, sizeof(Ending), by_key)


cdef int by_key(const void* one, const void* other) noexcept nogil:
    first, second = (<const Ending*>one).key, (<const Ending*>other).key
    return (first > second) - (first < second)
