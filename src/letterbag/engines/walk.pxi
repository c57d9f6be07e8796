# Any board: a depth-first, prefix-checked walk from cell to cell. Its plain twin is walk.py.
#
# It takes all the paths that spell one prefix together, so a large board costs less per cell than a
# small one. As in the frontier, a tile of several letters is a chain of spots with one letter each.

cdef enum:
    FIRST_PATHS = 2_000_000  # that a walk may take before it gives up
    PATHS_PER_CELL = 20_000  # more, for each cell that it starts from
    MOST_TRAILS = 1 << 21  # that it may hold at once
    BAND = 10_000  # cells to start from at once: few enough that their trails stay in the cache
    KIND_BITS = 6  # of a link, below its spot. The kind is a common letter, or one of these:
    UNCOMMON = 31  # a blank or a rare letter
    NO_LINK = 32


cdef int walk(Search* s) except -1 nogil:
    """Hit each word of the board. False if it has too many paths."""
    cdef uint32_t cell, moves = 0
    if not s.first_trail:
        s.first_trail = <uint32_t*>zeroed(s.trie.size, sizeof(uint32_t))
    map_spots(s)
    new_mark(s)
    make_room(&s.moves, &s.move_room, BAND, sizeof(Move))
    s.hit_count, s.paths_allowed = 0, FIRST_PATHS
    for cell in range(s.tile_count):
        s.moves[moves] = Move(link_to(s, cell), 0)
        moves += s.spots[cell].letter != NOTHING
        if moves == BAND or cell + 1 == s.tile_count:
            s.paths_allowed += <int64_t>PATHS_PER_CELL * moves
            branch(s, 0, moves, 1, 0)
            if s.paths_allowed < 0:
                return False
            moves = 0
    return True


cdef int arrive(Search* s, uint32_t node, size_t top, uint32_t spelt) except -1 nogil:
    """Note a prefix that some trails spell, and list the moves that could extend it."""
    cdef uint32_t letters = s.trie.nodes[node].letters, trail = s.first_trail[node], link, moves = 0, ends = 0
    cdef uint64_t wanted = letters | 1U << UNCOMMON
    cdef const Spot* spot
    cdef int way
    if s.kept_at != NULL and s.kept_at[node]:
        keep_best_trail(s, node)
    s.first_trail[node] = 0
    while trail and s.paths_allowed >= 0:
        make_room(&s.moves, &s.move_room, moves + 8, sizeof(Move))
        spot = &s.spots[s.trails[trail].spot]
        ends |= spot.ends_tile
        for way in range(8):
            link = spot.links[way]
            s.moves[moves] = Move(link, trail)
            moves += wanted >> (link & 63) & 1
        trail = s.trails[trail].next
    if ends & (letters >> ENDS_WORD | s.every_prefix) and s.seen[node] != s.mark:
        s.seen[node], s.hits[s.hit_count] = s.mark, node
        s.hit_count += 1
    return branch(s, node, moves, top, spelt) if moves else 0


cdef int branch(Search* s, uint32_t node, uint32_t moves, size_t top, uint32_t spelt) except -1 nogil:
    """Make each move a trail of a longer prefix, from `top` up, and go on to those prefixes.

    `spelt` has a bit for each common letter of this prefix: only such a letter could be on a used cell.
    """
    cdef Node at = s.trie.nodes[node]
    cdef uint32_t end = s.trie.nodes[node + 1].first, spot, kind, letter, longer, taken = 0
    cdef size_t start = top
    cdef Move move
    while moves and top <= MOST_TRAILS:
        moves -= 1  # last first, so that each list of trails ends up in reading order
        move = s.moves[moves]
        spot, kind = move.link >> KIND_BITS, move.link & 63
        if (spelt | 1U << UNCOMMON) >> kind & 1 and passes(s, move.trail, spot):
            continue
        make_room(&s.trails, &s.trail_room, top + end - at.first + 1, sizeof(Trail))
        letter = kind if kind != UNCOMMON else s.spots[spot].letter
        if letter == BLANK:
            for longer in range(at.first, end):
                top = add_trail(s, top, longer, spot, move.trail)
        else:
            longer = child(s.trie, node, letter)
            top = add_trail(s, top, longer, spot, move.trail) if longer else top
        taken |= ANY_COMMON if letter == BLANK else 1U << kind
    s.paths_allowed = s.paths_allowed - <int64_t>(top - start) if top <= MOST_TRAILS else -1
    s.budget += top - start  # a walk has its own allowance, and spends only to notice Ctrl-C
    spend(s, top - start)
    taken &= at.letters & ANY_COMMON
    while taken:
        letter = lowest_bit(taken)
        taken &= taken - 1
        arrive(s, child(s.trie, node, letter), top, spelt | 1U << letter)
    if s.trie.letters > COMMON:
        for longer in range(first_rare_child(s.trie, node), end):
            if s.first_trail[longer]:
                arrive(s, longer, top, spelt)
    return 0


cdef inline size_t add_trail(Search* s, size_t top, uint32_t node, uint32_t spot, uint32_t back) noexcept nogil:
    s.trails[top] = Trail(spot, back, s.first_trail[node])
    s.first_trail[node] = top
    return top + 1


cdef inline bint passes(Search* s, uint32_t trail, uint32_t spot) noexcept nogil:
    while trail and s.trails[trail].spot != spot:
        trail = s.trails[trail].back
    return trail != 0


cdef inline uint32_t link_to(Search* s, uint32_t spot) noexcept nogil:
    cdef uint32_t letter = s.spots[spot].letter
    return spot << KIND_BITS | (letter if letter < COMMON else NO_LINK if letter == NOTHING else UNCOMMON)


cdef int map_spots(Search* s) except -1 nogil:
    """The first spots are the cells; the rest hold the later letters of their tiles."""
    cdef uint32_t cell, spot, extra = s.tile_count
    cdef int at, way
    make_room(&s.spots, &s.spot_room, s.tile_count, sizeof(Spot))
    for cell in range(s.tile_count):
        s.spots[cell].letter = s.tiles[cell].letter
    for cell in range(s.tile_count):
        spot = cell
        for at in range(1, 1 if s.tiles[cell].letter == NOTHING else s.tiles[cell].size):
            make_room(&s.spots, &s.spot_room, extra + 1, sizeof(Spot))
            s.spots[extra].letter, s.spots[spot].ends_tile = letter_in(s, &s.tiles[cell], at), False
            for way in range(8):
                s.spots[spot].links[way] = NO_LINK if way else link_to(s, extra)
            spot, extra = extra, extra + 1
        s.spots[spot].ends_tile = True
        for way in range(8):
            s.spots[spot].links[way] = link_to(s, cell + s.strides[way]) if s.exits[cell] >> way & 1 else NO_LINK
    return 0
