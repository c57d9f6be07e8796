# Puts the kernels' states together, and chooses the kernel for a puzzle or for a word.

cdef enum:
    FEW_CELLS = 64  # up to this many, tracing each word is quicker than walking the whole board
    FEW_WORDS = 50
    FEW_TILES = 8  # in a rack

cdef struct Search:  # which belongs to one thread at a time
    Frontier frontier  # first, so that none of its steps lies across two cache lines
    const Rules* rules
    const Packed* trie
    Puzzle puzzle
    Shape shape
    Hits hits
    Budget budget
    Ranking ranking
    Walk walk
    BestPaths best_paths
    Tracer tracer
    Word word
    Permutation permutation


cdef int find_words(Search* s) except -1 nogil:
    """Leave the puzzle's words in the hits. Some may still be too short or too long."""
    new_budget(s)
    if s.puzzle.is_rack:
        take_stock(s)
        permute(s)
        if s.puzzle.tile_count:  # `permute` broke up tiles of several letters
            drop_unplayable(s)
    elif s.hits.every_prefix or not advance_frontier(s):
        if not walk_board(s):
            trace_rack_words(s)


cdef int trace_rack_words(Search* s) except -1 nogil:
    """For a board with too many paths to walk: its words are among those that its tiles spell as a rack."""
    prepare_tracer(s)
    permute(s)
    return drop_unplayable(s)


cdef int drop_unplayable(Search* s) except -1 nogil:
    cdef size_t kept = 0
    for node in s.hits.nodes[: s.hits.count]:
        if s.hits.every_prefix or s.rules.counted[s.trie.lengths[node]]:
            s.word.length = spell(s.trie, node, s.word.letters)
            s.hits.nodes[kept] = node
            kept += play_from_rack(s) if s.puzzle.is_rack else trace(s, True)
    s.hits.count = kept


cdef int prepare_board(Search* s, const uint32_t* nodes, size_t count) except -1 nogil:
    """Get ready for `play_node` on each of these words. This overwrites the hits."""
    prepare_tracer(s)
    if s.puzzle.tile_count > FEW_CELLS and count > FEW_WORDS:
        want_best_paths(s, nodes, count)
        if not walk_board(s):
            forget_best_paths(s)


cdef inline int play_node(Search* s, uint32_t node) except -1 nogil:
    """Whether the word can be played. If so, its best play is left in `word`."""
    if s.best_paths.at:
        return recall_play(s, node)
    s.word.length = spell(s.trie, node, s.word.letters)
    return play_from_rack(s) if s.puzzle.is_rack else trace(s, False)


cdef uint32_t node_of(Search* s) noexcept nogil:
    """The node of the word being played, or 0 if the lexicon lacks it."""
    cdef uint32_t node = 0
    for letter in s.word.letters[: s.word.length]:
        node = child(s.trie, node, letter)
        if not node:
            return 0
    return node if s.trie.nodes[node].letters >> ENDS_WORD else 0
