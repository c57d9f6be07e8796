# Scores a path, and keeps the best path of each wanted word as a walk comes to it.

cdef int keep_best_trail(Search* s, uint32_t node) except -1 nogil:
    """A word's place in `kept` holds the number of cells in its best path so far, then the cells."""
    cdef uint32_t* kept = s.kept + s.kept_at[node]
    cdef uint32_t step, trail = s.first_trail[node]
    cdef int at
    if s.uneven:
        recall_play(s, node)
    while trail and (s.uneven or not kept[0]):
        if s.spots[s.trails[trail].spot].ends_tile:
            at, step = LONGEST, trail
            while step:
                if s.trails[step].spot < s.tile_count:
                    at -= 1
                    s.way.cells[at] = s.trails[step].spot
                step = s.trails[step].back
            s.way.tiles = LONGEST - at
            memmove(s.way.cells, s.way.cells + at, s.way.tiles * sizeof(uint32_t))
            score_path(s, &s.way)
            if not kept[0] or (s.way.score - s.best.score or s.best.blanks - s.way.blanks) > 0:
                keep_way(s)
                kept[0] = s.way.tiles
                memcpy(kept + 1, s.way.cells, s.way.tiles * sizeof(uint32_t))
        trail = s.trails[trail].next
    return 0


cdef int score_path(Search* s, Way* way) except -1 nogil:
    """Fill in the score and the blanks of the path in `way`."""
    cdef const Tile* tile
    cdef double value = 0, times = 1
    cdef int i, length = 0
    way.blanks = 0
    for i in range(way.tiles):
        tile = &s.tiles[way.cells[i]]
        if tile.letter == BLANK:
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
            used += 1 + s.trie.lengths[nodes[i]]
    s.kept = <uint32_t*>zeroed(used, sizeof(uint32_t))
    if walk(s):
        return True
    forget_plays(s)
    return False


cdef int recall_play(Search* s, uint32_t node) except -1 nogil:
    cdef const uint32_t* kept = s.kept + s.kept_at[node]
    s.best.tiles = kept[0]
    memcpy(s.best.cells, kept + 1, kept[0] * sizeof(uint32_t))
    score_path(s, &s.best)
    return kept[0] > 0


cdef inline void forget_plays(Search* s) noexcept nogil:
    if s.kept_at:
        free(s.kept_at)
        free(s.kept)
        s.kept_at = s.kept = NULL
