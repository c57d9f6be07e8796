# Crossword positions: a rack's best reply to each of several plays.
#
# A play changes only some lines of the board. So the board is searched once as it is, and after each play
# only the lines that differ are searched again.

cdef struct Lane:  # a line, ready for any rack
    uint32_t anchors
    Square[SIDE + 1] squares

cdef struct Scene:  # the board as it is, or after a play
    Lying board
    Lane[2][SIDE] lanes
    uint32_t[2] changed  # a bit for each line that differs from the board as it is
    int64_t best, total  # values: of the present rack's best reply, and of all the racks' together


cdef void set_scene(Turn* t, Scene* scene, const Scene* before) noexcept nogil:
    t.board = &scene.board
    for down in range(2):
        for line in range(t.rules.lines[down]):
            t.down, t.line, lane = down, line, &scene.lanes[down][line]
            set_squares(t, ANY_COMMON)
            lane.anchors = anchors_of_line(t)
            memcpy(lane.squares, t.squares, (t.rules.lines[1 - down] + 1) * sizeof(Square))
            if memcmp(lane, &before.lanes[down][line], sizeof(Lane)):
                scene.changed[down] |= 1U << line


cdef int find_replies(Turn* t, const Prospects* p, Scene* scenes, int count) except -1 nogil:
    """Set each scene's `best`. The first scene is the board as it is."""
    cdef int64_t least = best_exchange(t, p).value
    spell_openings(t)
    for number in range(count):
        scenes[number].best = least
    for down in range(2):
        for line in range(t.rules.lines[down]):
            share_line(t, scenes, count, down, line)
    for number in range(count):
        scene = &scenes[number]
        for down in range(2):
            for line in range(t.rules.lines[down]):
                if scene.changed[down] >> line & 1:
                    scene.best = best_in_line(t, scene, down, line, scene.best)


cdef int share_line(Turn* t, Scene* scenes, int count, int down, int line) except -1 nogil:
    """Search it once for all the scenes that leave it unchanged."""
    cdef int64_t best = INT64_MAX
    for number in range(count):
        if not scenes[number].changed[down] >> line & 1:
            best = min(best, scenes[number].best)
    best = best_in_line(t, scenes, down, line, best)
    for number in range(count):
        if not scenes[number].changed[down] >> line & 1:
            scenes[number].best = max(scenes[number].best, best)


cdef int64_t best_in_line(Turn* t, Scene* scene, int down, int line, int64_t least) except? -1 nogil:
    """The best value, or `least` if that is more."""
    lane = &scene.lanes[down][line]
    t.board, t.down, t.line = &scene.board, down, line
    want_best(&t.leaders, 1, least)
    if lane.anchors:
        memcpy(t.squares, lane.squares, (t.rules.lines[1 - down] + 1) * sizeof(Square))
        search_line(t, lane.anchors)
    return t.leaders.cutoff
