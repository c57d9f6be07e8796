# Crossword positions: finds each word that can be played, once, from the first anchor that it covers.
# An anchor is an empty square beside a tile. All its stems move along the line together.

cdef struct PlayRules:
    Packed trie
    int[2] lines  # how many run across, and down. One way's count is the other's length.
    int[2] start  # the first play's row and column
    bint same_both_ways
    uint8_t[2][SIDE][SIDE] tile_times, word_times
    uint64_t counted, may_cross  # a bit for each length that a main word, or a cross-word, may have
    int64_t[SIDE + 1] points
    int64_t* values  # by letter
    int64_t rack_size, full_rack_bonus, most_steps, most_score, most_plays

cdef struct Square:  # of the line being searched
    uint32_t letter
    uint32_t allowed  # as in a node: the common letters that may come here, and whether a word may end before
    uint32_t given  # the letter's bit, if it lies there
    bint is_crossed
    int64_t value  # of the tile that lies there, or else of those in the cross-word
    int64_t cross_points

cdef struct Stem:  # the start of a word, laid along the line
    uint32_t node, onward  # `onward` is the node's `letters`
    uint32_t left  # a bit for each tile that is still on the rack
    uint64_t played  # LETTER_BITS for each tile put down, the last lowest. Any rare letter is COMMON.

cdef struct Stems:
    Stem* items
    size_t count, room

cdef struct Turn:
    const PlayRules* rules
    uint32_t[2][SIDE + 2] taken  # by direction and line, from 1: a bit for each square with a tile
    uint32_t[2][SIDE][SIDE] letters  # of those squares
    int32_t[2][SIDE][SIDE] values
    int tiles, blanks  # on the rack. Blanks have the highest bits.
    uint32_t blank_bits
    uint32_t* tiles_of  # by letter, the bits of the rack's tiles
    uint32_t[1 << RACK] playable  # by the tiles left: their common letters, and ENDS_WORD
    Stems openings, now, next
    size_t[RACK + 1] openings_up_to  # by length
    int down, line
    Square[SIDE + 1] squares
    int64_t steps
    Leaders leaders


cdef int find_plays(Turn* t) except -1 nogil:
    rules = t.rules
    cdef uint32_t anchors, is_empty = True
    for line in range(rules.lines[0]):
        is_empty &= not t.taken[0][line + 1]
    spell_openings(t)
    for down in range(1 if is_empty and rules.same_both_ways else 2):
        for line in range(rules.lines[down]):
            taken = &t.taken[down][line]
            anchors = (taken[0] | taken[2] | taken[1] << 1 | taken[1] >> 1) & ~taken[1]
            anchors &= (1U << rules.lines[1 - down]) - 1
            if is_empty and line == rules.start[down]:
                anchors = 1U << rules.start[1 - down]
            if anchors:
                t.down, t.line = down, line
                set_squares(t)
                search_line(t, anchors)


cdef int spell_openings(Turn* t) except -1 nogil:
    """What the rack spells by itself, shortest first. It is the same at every anchor."""
    cdef Square[2] open_squares
    open_squares[0] = Square(EMPTY, ~0U, 0, False, 0, 0)
    open_squares[1] = Square(EMPTY, ~0U, ~0U, False, 0, 0)  # any letter may lie after an opening
    start_afresh(t)
    t.openings.count = t.openings_up_to[0] = 0
    for length in range(1, t.tiles + 1):
        lay_tile(t, open_squares)
        make_room(&t.openings.items, &t.openings.room, t.openings.count + t.now.count + 1, sizeof(Stem))
        memcpy(t.openings.items + t.openings.count, t.now.items, t.now.count * sizeof(Stem))
        t.openings.count += t.now.count
        t.openings_up_to[length] = t.openings.count


cdef inline void set_squares(Turn* t) noexcept nogil:
    taken, length = &t.taken[t.down][t.line], t.rules.lines[1 - t.down]
    for at in range(length):
        t.squares[at] = Square(EMPTY, ~0U, 0, False, 0, 0)
    t.squares[length] = Square(EMPTY, 1U << ENDS_WORD, 0, False, 0, 0)
    cdef uint32_t rest = taken[1]
    while rest:
        at, rest = lowest_bit(rest), rest & (rest - 1)
        letter = t.letters[t.down][t.line][at]
        bit = 1U << letter if letter < COMMON else 0
        t.squares[at] = Square(letter, bit, bit, False, t.values[t.down][t.line][at], 0)
    rest = (taken[0] | taken[2]) & ~taken[1]
    while rest:
        at, rest = lowest_bit(rest), rest & (rest - 1)
        set_crossed(t, at)


cdef inline void set_crossed(Turn* t, int at) noexcept nogil:
    square, trie = &t.squares[at], &t.rules.trie
    first, end = cross_start(t, at), cross_end(t, at)
    square.is_crossed, square.allowed = True, 1U << ENDS_WORD
    square.cross_points = t.rules.points[end - first]
    for line in range(first, end):
        square.value += t.values[1 - t.down][at][line] if line != t.line else 0
    letters = t.letters[1 - t.down][at]
    cdef uint32_t before = descend(trie, 0, letters + first, t.line - first), choices, node
    if t.rules.may_cross >> (end - first) & 1 and (before or first == t.line):
        choices = trie.nodes[before].letters & t.playable[(1 << t.tiles) - 1] & ANY_COMMON
        while choices:
            letter, choices = lowest_bit(choices), choices & (choices - 1)
            node = descend(trie, child(trie, before, letter), letters + t.line + 1, end - t.line - 1)
            square.allowed |= trie.nodes[node].letters >> ENDS_WORD << letter


cdef bint rare_letter_crosses(const Turn* t, int at, uint32_t letter) noexcept nogil:
    """A rare letter has no bit in `allowed`, so its cross-word is looked up once a word is found."""
    cdef uint32_t[SIDE] letters = t.letters[1 - t.down][at]
    letters[t.line], first, end = letter, cross_start(t, at), cross_end(t, at)
    node = descend(&t.rules.trie, 0, &letters[first], end - first)
    return t.rules.may_cross >> (end - first) & t.rules.trie.nodes[node].letters >> ENDS_WORD


cdef inline int cross_start(const Turn* t, int at) noexcept nogil:
    cdef int first = t.line
    while t.taken[t.down][first] >> at & 1:
        first -= 1
    return first


cdef inline int cross_end(const Turn* t, int at) noexcept nogil:
    cdef int end = t.line + 1
    while t.taken[t.down][end + 1] >> at & 1:
        end += 1
    return end


cdef inline uint32_t descend(
    const Packed* trie, uint32_t node, const uint32_t* letters, int count
) noexcept nogil:
    """The prefix that is longer by these letters, or 0."""
    for at in range(count):
        node = child(trie, node, letters[at])
        if not node:
            break
    return node


cdef inline int search_line(Turn* t, uint32_t anchors) except -1 nogil:
    cdef int anchor, at, free = 0  # the first square after the last anchor
    while anchors:
        anchor, anchors = lowest_bit(anchors), anchors & (anchors - 1)
        at = anchor
        while at and t.squares[at - 1].letter != EMPTY:
            at -= 1
        if at < anchor:
            start_afresh(t)
        else:
            take_openings(t, &t.squares[anchor], min(anchor + 1 - free, t.tiles))
            at += 1
        while t.now.count:
            if t.squares[at].letter != EMPTY:
                pass_tile(t, &t.squares[at])
            else:
                if at > anchor:
                    score_words(t, anchor, at)
                if at == t.rules.lines[1 - t.down]:
                    break
                lay_tile(t, &t.squares[at])
            at += 1
        free = anchor + 1


cdef inline int start_afresh(Turn* t) except -1 nogil:
    make_room(&t.now.items, &t.now.room, 1, sizeof(Stem))
    t.now.items[0], t.now.count = Stem(0, t.rules.trie.nodes[0].letters, (1 << t.tiles) - 1, 0), 1


# The steps below weed out stems with no branch for the processor to guess: each is written down, and the
# end of the list moves on by one or by none.

cdef inline bint goes_on(const Turn* t, Stem stem, Square square, bint has_rare) noexcept nogil:
    """Rare letters have no bits, so with those nothing can be weeded out."""
    return (stem.onward & square.allowed & (t.playable[stem.left] | square.given) != 0) | has_rare


cdef inline int take_openings(Turn* t, const Square* anchor, int longest) except -1 nogil:
    """Those that may end on the anchor."""
    allowed, after, count = anchor.allowed, anchor[1], t.openings_up_to[longest]
    cdef bint has_rare = t.rules.trie.letters > COMMON
    if not (allowed & ANY_COMMON or has_rare):
        count = 0
    count_steps(t, count >> 2)
    make_room(&t.now.items, &t.now.room, count + 1, sizeof(Stem))
    cdef Stem* end = t.now.items
    for stem in t.openings.items[:count]:
        end[0] = stem
        end += allowed >> (stem.played & LAST_LETTER) & goes_on(t, stem, after, has_rare)
    t.now.count = end - t.now.items


cdef inline void pass_tile(Turn* t, const Square* square) noexcept nogil:
    trie, letter, after = &t.rules.trie, square.letter, square[1]
    cdef bint has_rare = t.rules.trie.letters > COMMON
    cdef Stem* end = t.now.items
    for stem in t.now.items[: t.now.count]:
        node = child(trie, stem.node, letter)
        end[0] = Stem(node, trie.nodes[node].letters, stem.left, stem.played)
        end += (node != 0) & goes_on(t, end[0], after, has_rare)
    t.now.count = end - t.now.items


cdef inline int lay_tile(Turn* t, const Square* square) except -1 nogil:
    nodes, allowed, after = t.rules.trie.nodes, square.allowed & ANY_COMMON, square[1]
    cdef bint has_rare = t.rules.trie.letters > COMMON
    cdef uint32_t choices, bit, node
    cdef size_t count = 0
    count_steps(t, t.now.count)
    for stem in t.now.items[: t.now.count]:
        make_room(&t.next.items, &t.next.room, count + COMMON, sizeof(Stem))
        first, choices = nodes[stem.node].first, stem.onward & allowed & t.playable[stem.left]
        while choices:
            bit = choices & (0U - choices)
            choices ^= bit
            node = first + count_bits(stem.onward & (bit - 1))
            prefetch(&nodes[nodes[node].first])
            t.next.items[count] = longer(t, stem, node, lowest_bit(bit))
            count += goes_on(t, t.next.items[count], after, has_rare)
    t.next.count = count
    if has_rare:
        lay_rare_tile(t)
    t.now, t.next = t.next, t.now


cdef int lay_rare_tile(Turn* t) except -1 nogil:
    trie = &t.rules.trie
    for stem in t.now.items[: t.now.count]:
        for node in range(first_rare_child(trie, stem.node), trie.nodes[stem.node + 1].first):
            count_steps(t, 1)
            if stem.left & (t.tiles_of[letter_of(trie, node)] | t.blank_bits):
                make_room(&t.next.items, &t.next.room, t.next.count + 1, sizeof(Stem))
                t.next.items[t.next.count] = longer(t, stem, node, letter_of(trie, node))
                t.next.count += 1


cdef inline Stem longer(const Turn* t, Stem stem, uint32_t node, uint32_t letter) noexcept nogil:
    """A blank plays only a letter that has run out."""
    cdef uint32_t tiles = stem.left & (t.tiles_of[letter] | t.blank_bits)
    cdef uint64_t played = stem.played << LETTER_BITS | min(letter, <uint32_t>COMMON)
    return Stem(node, t.rules.trie.nodes[node].letters, stem.left ^ (tiles & (0U - tiles)), played)
