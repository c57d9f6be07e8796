# Scores a path, and keeps the best path of each wanted word as a walk comes to it.

cdef struct BestPaths:
    uint32_t* at  # by node, where a wanted word is in `cells`. NULL unless a walk has been asked for plays.
    uint32_t* cells  # for each word, how many its best path so far has, then those cells
    bint first_is_best  # as it is with no blank or bonus on the board


cdef int keep_best_path(Search* s, uint32_t node) except -1 nogil:
    cdef uint32_t* kept = s.best_paths.cells + s.best_paths.at[node]
    path, trial = s.walk.first_path[node], &s.word.trial
    if not s.best_paths.first_is_best:
        recall_play(s, node)
    while path and not (kept[0] and s.best_paths.first_is_best):
        if s.walk.cells[s.walk.paths[path].cell].ends_tile:
            list_cells(s, path, trial)
            score_path(s, trial)
            if not kept[0] or beats(trial, &s.word.best):
                keep_trial(&s.word)
                kept[0] = trial.tiles
                memcpy(kept + 1, trial.cells, trial.tiles * sizeof(uint32_t))
        path = s.walk.paths[path].next


cdef inline void list_cells(Search* s, uint32_t path, Play* play) noexcept nogil:
    cdef int at = LONGEST
    while path:
        if s.walk.paths[path].cell < s.puzzle.tile_count:
            at -= 1
            play.cells[at] = s.walk.paths[path].cell
        path = s.walk.paths[path].back
    play.tiles = LONGEST - at
    memmove(play.cells, play.cells + at, play.tiles * sizeof(uint32_t))


cdef int score_path(Search* s, Play* play) except -1 nogil:
    """Fill in the score and the blanks of a play that has its cells."""
    cdef double value = 0, times = 1
    play.blanks = length = 0
    for cell in play.cells[: play.tiles]:
        tile = &s.puzzle.tiles[cell]
        if tile.letter == BLANK:
            play.blank_at[play.blanks] = length
            play.blanks += 1
        value += <double>tile.value * tile.tile_times
        times *= tile.word_times
        length += tile.size
    value = s.rules.points[length] + value * times
    if value > s.rules.most_score:
        refuse_score()
    play.score = <int64_t>value


cdef int want_best_paths(Search* s, const uint32_t* nodes, size_t count) except -1 nogil:
    """Have the next walk keep these words' best paths, for `recall_play`."""
    cdef size_t used = 1
    cdef bint has_bonus = s.tracer.most_tile_times > 1 or s.tracer.most_times[1] > 1
    s.best_paths.first_is_best = not (s.puzzle.blanks or has_bonus)
    s.best_paths.at = <uint32_t*>zeroed(s.trie.size, sizeof(uint32_t))
    for node in nodes[:count]:
        if not s.best_paths.at[node]:
            s.best_paths.at[node] = used
            used += 1 + s.trie.lengths[node]
    s.best_paths.cells = <uint32_t*>zeroed(used, sizeof(uint32_t))


cdef int recall_play(Search* s, uint32_t node) except -1 nogil:
    cdef const uint32_t* kept = s.best_paths.cells + s.best_paths.at[node]
    s.word.best.tiles = kept[0]
    memcpy(s.word.best.cells, kept + 1, kept[0] * sizeof(uint32_t))
    score_path(s, &s.word.best)
    return kept[0] > 0


cdef inline void forget_best_paths(Search* s) noexcept nogil:
    free(s.best_paths.at)
    free(s.best_paths.cells)
    s.best_paths.at = s.best_paths.cells = NULL
