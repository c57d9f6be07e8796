# Scores a path, and keeps the best path of each wanted word as a walk or a trace comes to it.

cdef struct Ending:
    uint64_t key  # a word's last letters, the last first
    uint32_t node

cdef struct BestPaths:
    uint32_t* at  # by node, where a wanted word is in `cells`. NULL unless paths are being kept.
    uint32_t* cells  # for each word, how many its best path so far has, then those cells
    Ending* wanted
    size_t count
    bint first_is_best  # as it is with no blank or bonus on the board


cdef inline uint32_t* kept_path(Search* s, uint32_t node) noexcept nogil:
    return s.best_paths.cells + s.best_paths.at[node]


cdef int keep_best_path(Search* s, uint32_t node) except -1 nogil:
    """Of the paths that the walk has for this word, which are in reading order."""
    path, trial, best = s.walk.first_path[node], &s.word.trial, &s.word.best
    best.tiles = 0
    while path and not (best.tiles and s.best_paths.first_is_best):
        if s.walk.cells[s.walk.paths[path].cell].ends_tile:
            list_cells(s, path, trial)
            score_path(s, trial)
            if not best.tiles or beats(trial, best):
                keep_trial(&s.word)
                memcpy(best.cells, trial.cells, trial.tiles * sizeof(uint32_t))
        path = s.walk.paths[path].next
    return offer_path(s, node, best, True) if best.tiles else 0


cdef int offer_path(Search* s, uint32_t node, Play* play, bint by_score) except -1 nogil:
    """Keep this path if it is the word's best so far, or as good and earlier in reading order."""
    cdef uint32_t* kept = kept_path(s, node)
    cdef Play held
    cdef int at = 0
    cdef bint is_better
    if kept[0]:
        held.tiles = kept[0]
        memcpy(held.cells, kept + 1, kept[0] * sizeof(uint32_t))
        while at + 1 < min(play.tiles, held.tiles) and play.cells[at] == held.cells[at]:
            at += 1
        is_better = play.cells[at] < held.cells[at]
        if by_score and not s.best_paths.first_is_best:
            score_path(s, play)
            score_path(s, &held)
            is_better = not beats(&held, play) if is_better else beats(play, &held)
        if not is_better:
            return 0
    kept[0] = play.tiles
    memcpy(kept + 1, play.cells, play.tiles * sizeof(uint32_t))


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
    """Have these words' best paths kept, for `recall_play`. Node 0 is no word, and has none."""
    cdef BestPaths* best = &s.best_paths
    cdef size_t used = 1
    best.first_is_best, best.count = True, 0
    for tile in s.puzzle.tiles[: s.puzzle.tile_count]:
        best.first_is_best &= tile.letter != BLANK and tile.tile_times == tile.word_times == 1
    best.at = <uint32_t*>zeroed(s.trie.size, sizeof(uint32_t))
    best.wanted = <Ending*>zeroed(count, sizeof(Ending))
    for node in nodes[:count]:
        if node and not best.at[node]:
            best.at[node], best.wanted[best.count].node = used, node
            best.count += 1
            used += 1 + s.trie.lengths[node]
    best.cells = <uint32_t*>zeroed(used, sizeof(uint32_t))


cdef int recall_play(Search* s, uint32_t node) except -1 nogil:
    cdef const uint32_t* kept = kept_path(s, node)
    s.word.best.tiles = kept[0]
    memcpy(s.word.best.cells, kept + 1, kept[0] * sizeof(uint32_t))
    score_path(s, &s.word.best)
    return kept[0] > 0


cdef inline void forget_best_paths(Search* s) noexcept nogil:
    free(s.best_paths.at)
    free(s.best_paths.cells)
    free(s.best_paths.wanted)
    s.best_paths.at, s.best_paths.cells, s.best_paths.wanted = NULL, NULL, NULL
