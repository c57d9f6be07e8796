# Crossword positions: a rack's best reply to each of several plays.
#
# A play changes only some lines of the board, and plays in one place often change a line alike. So each
# line is searched once for all the scenes in which it is the same.

cdef struct Lane:  # a line, ready for any rack
    uint32_t anchors
    Square[SIDE + 1] squares

cdef struct Scene:  # the board as it is, or after a play
    Lying board
    Lane[2][SIDE] lanes
    int[2][SIDE] first_alike  # for each lane, the first scene that has it
    int64_t best, total  # values: of the present rack's best reply, and of all the racks' together


cdef void set_scene(Turn* t, Scene* scenes, int number) noexcept nogil:
    cdef int first
    # A lane does not show which rare letters may cross it, so two plays may seem to leave it alike.
    cdef bint has_rare = t.rules.trie.letters > COMMON
    t.board = &scenes[number].board
    for down in range(2):
        for line in range(t.rules.lines[down]):
            t.down, t.line, lane, first = down, line, &scenes[number].lanes[down][line], 0
            set_squares(t, ANY_COMMON)
            lane.anchors = anchors_of_line(t)
            memcpy(lane.squares, t.squares, (t.rules.lines[1 - down] + 1) * sizeof(Square))
            while memcmp(lane, &scenes[first].lanes[down][line], sizeof(Lane)):
                first = number if has_rare else first + 1
            scenes[number].first_alike[down][line] = first


cdef int find_replies(Turn* t, const Prospects* p, Scene* scenes, int count) except -1 nogil:
    """Set each scene's `best`. The first scene is the board as it is."""
    cdef int64_t least = best_exchange(t, p).value
    spell_openings(t)
    for number in range(count):
        scenes[number].best = least
    for number in range(count):
        scene = &scenes[number]
        for down in range(2):
            for line in range(t.rules.lines[down]):
                if scene.first_alike[down][line] == number and scene.lanes[down][line].anchors:
                    t.board, t.down, t.line = &scene.board, down, line
                    search_lane(t, scenes, number, count)


cdef int search_lane(Turn* t, Scene* scenes, int first, int count) except -1 nogil:
    """Raise the `best` of each scene that has this lane."""
    lane, least = &scenes[first].lanes[t.down][t.line], scenes[first].best
    for number in range(first, count):
        if scenes[number].first_alike[t.down][t.line] == first:
            least = min(least, scenes[number].best)
    want_best(&t.leaders, 1, least)
    memcpy(t.squares, lane.squares, (t.rules.lines[1 - t.down] + 1) * sizeof(Square))
    search_line(t, lane.anchors)
    for number in range(first, count):
        if scenes[number].first_alike[t.down][t.line] == first:
            scenes[number].best = max(scenes[number].best, t.leaders.cutoff)
