# Puts the kernels' states together, and chooses the kernel for a puzzle or for a word.

cdef enum:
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
        search_board(s)
    else:
        drop_repeats(s)


cdef int drop_unplayable(Search* s) except -1 nogil:
    cdef size_t kept = 0
    for node in s.hits.nodes[: s.hits.count]:
        if s.hits.every_prefix or s.rules.counted[s.trie.lengths[node]]:
            s.word.length = spell(s.trie, node, s.word.letters)
            s.hits.nodes[kept] = node
            kept += play_from_rack(s)
    s.hits.count = kept


cdef inline int play_node(Search* s, uint32_t node) except -1 nogil:
    """Whether the word can be played. If so, its best play is left in `word`."""
    if not s.puzzle.is_rack:
        return play_on_board(s, node)
    s.word.length = spell(s.trie, node, s.word.letters)
    return play_from_rack(s)


cdef uint32_t node_of(Search* s) noexcept nogil:
    """The node of the word being played, or 0 if the lexicon lacks it."""
    cdef uint32_t node = 0
    for letter in s.word.letters[: s.word.length]:
        node = child(s.trie, node, letter)
        if not node:
            return 0
    return node if s.trie.nodes[node].letters >> ENDS_WORD else 0
