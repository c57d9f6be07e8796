# Any board: a depth-first, prefix-checked walk from cell to cell. Its plain twin is walk.py.

cdef enum:
    FIRST_PATHS = 2_000_000  # that a walk may take before it gives up
    PATHS_PER_CELL = 20_000  # more, for each cell that it starts from


cdef int walk(Search* s) except -1 nogil:
    """Hit each word of the board. False if it has too many paths."""
    cdef uint32_t cell
    forget_hits(s)
    s.paths_allowed = FIRST_PATHS
    for cell in range(s.tile_count):
        s.paths_allowed += PATHS_PER_CELL
        try_cell(s, 0, cell, 0)
        if s.paths_allowed < 0:
            return False
    return True


cdef inline int try_cell(Search* s, uint32_t node, uint32_t cell, int depth) except -1 nogil:
    cdef const Tile* tile = &s.tiles[cell]
    cdef uint32_t longer
    cdef int i = 1
    if tile.letter == BLANK:
        for longer in range(s.trie.nodes[node].first, s.trie.nodes[node + 1].first):
            step_onto(s, longer, cell, depth)
    elif tile.letter != NOTHING:
        longer = child(s.trie, node, tile.letter)
        while longer and i < tile.size:
            longer, i = child(s.trie, longer, letter_in(s, tile, i)), i + 1
        if longer:
            step_onto(s, longer, cell, depth)
    return 0


cdef int step_onto(Search* s, uint32_t node, uint32_t cell, int depth) except -1 nogil:
    cdef uint32_t letters = s.trie.nodes[node].letters, letter = s.tiles[cell].letter, exits = s.exits[cell]
    cdef bint fresh
    s.paths_allowed -= 1
    if s.paths_allowed < 0:
        return 0
    s.budget += 1  # a walk has its own allowance, and spends only to notice Ctrl-C
    spend(s, 1)
    s.way.cells[depth] = cell
    fresh = (letters >> ENDS_WORD | s.every_prefix) & (s.seen[node] != s.mark)
    s.seen[node], s.hits[s.hit_count] = s.mark, node
    s.hit_count += fresh
    if s.kept_at != NULL and s.kept_at[node] and (fresh or s.uneven):
        keep_if_best(s, s.kept + s.kept_at[node], depth + 1)
    s.tiles[cell].letter = NOTHING
    while exits:
        try_cell(s, node, cell + s.strides[lowest_bit(exits)], depth + 1)
        exits &= exits - 1
    s.tiles[cell].letter = letter
    return 0


cdef int keep_if_best(Search* s, uint32_t* kept, int tiles) except -1 nogil:
    """`kept` holds a word's best path so far: its score, its blanks, its length and its cells."""
    s.way.tiles = tiles
    score_path(s, &s.way)
    if not kept[2] or s.way.score > kept[0] or s.way.score == kept[0] and <uint32_t>s.way.blanks < kept[1]:
        kept[0], kept[1], kept[2] = s.way.score, s.way.blanks, tiles
        memcpy(kept + 3, s.way.cells, tiles * sizeof(uint32_t))
    return 0


cdef int score_path(Search* s, Way* way) except -1 nogil:
    """Fill in the score and the blanks of the path in `way`."""
    cdef const Tile* tile
    cdef double value = 0, times = 1
    cdef int i, length = 0
    way.blanks = 0
    for i in range(way.tiles):
        tile = &s.tiles[way.cells[i]]
        if tile.is_blank:
            way.blank_at[way.blanks] = length
            way.blanks += 1
        value += <double>tile.value * tile.tile_times
        times *= tile.word_times
        length += tile.size
    value = s.rules.points[length] + value * times
    if value > s.rules.most_score:
        with gil:
            raise too_high_a_score()
    way.score = <int64_t>value
    return 0


cdef int walk_for_plays(Search* s, const uint32_t* nodes, size_t count) except -1 nogil:
    """Find these words' best paths in one walk, for `recall_play`. False if the board has too many paths."""
    cdef size_t i, used = 1
    s.kept_at = <uint32_t*>zeroed(s.trie.size, sizeof(uint32_t))
    for i in range(count):
        if not s.kept_at[nodes[i]]:
            s.kept_at[nodes[i]] = used
            used += 3 + s.trie.lengths[nodes[i]]
    s.kept = <uint32_t*>zeroed(used, sizeof(uint32_t))
    if walk(s):
        return True
    forget_plays(s)
    return False


cdef int recall_play(Search* s, uint32_t node) except -1 nogil:
    cdef const uint32_t* kept = s.kept + s.kept_at[node]
    s.best.tiles = kept[2]
    memcpy(s.best.cells, kept + 3, kept[2] * sizeof(uint32_t))
    score_path(s, &s.best)
    return kept[2] > 0


cdef inline void forget_plays(Search* s) noexcept nogil:
    if s.kept_at:
        free(s.kept_at)
        free(s.kept)
        s.kept_at = s.kept = NULL
