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
    int crossing  # how many tiles lie in its cross-word
    int64_t value  # of the tile that lies there, or else of those in the cross-word
    int64_t cross_points

cdef struct Stem:  # the start of a word, laid along the line
    uint32_t node, onward  # `onward` is the node's `letters`
    uint32_t left  # a bit for each tile that is still on the rack
    uint64_t played  # LETTER_BITS for each tile put down, the last lowest. Any rare letter is COMMON.

cdef struct Stems:
    Stem* items
    size_t count, room

cdef struct Lying:  # the tiles on a board
    int count
    uint32_t[2][SIDE + 2] taken  # by direction and line, from 1: a bit for each square with a tile
    uint32_t[2][SIDE][SIDE] letters  # of those squares
    int32_t[2][SIDE][SIDE] values

cdef struct Piece:  # a tile that is not on the board
    uint32_t letter  # or BLANK, or NOTHING
    int32_t value
    int kind  # its row in the weights

cdef struct Hand:
    int count
    Piece[RACK] pieces

cdef struct Turn:
    const PlayRules* rules
    uint64_t counted  # as in the rules, but the lengths that a user asks for do not bind an opponent
    Lying* board
    Hand hand  # a set of its tiles has a bit for each. Blanks have the highest bits.
    uint32_t whole_rack, blank_bits
    uint32_t* tiles_of  # by letter, the bits of the rack's tiles
    uint32_t[1 << RACK] playable  # by the tiles left: their common letters, and ENDS_WORD
    int64_t[1 << RACK] leaves  # by the tiles left: what they are worth. All 0, to rank by score.
    int64_t[RACK + 1] best_leaves  # by the number of tiles played
    Stems openings, now, next
    size_t[RACK + 1] openings_up_to  # by length
    int64_t[RACK + 1] dearest  # by a number of tiles: the most that so many are worth
    uint32_t word_lengths  # a bit for each length of word that the rack spells by itself
    int down, line
    Square[SIDE + 1] squares
    bint skips_hopeless  # plays. Learning skips none, since the shipped leaves depend on its steps.
    Hopes hopes
    int64_t steps, last_step  # past the last, a look ahead gives up
    Leaders leaders


cdef void take_hand(Turn* t, Hand* hand) noexcept nogil:
    """Make it the rack to play. Its tiles keep their order, but for the blanks, which go last."""
    cdef uint32_t letters
    for piece in t.hand.pieces[: t.hand.count]:
        if piece.letter < BLANK:
            t.tiles_of[piece.letter] = 0
    t.hand.count, t.blank_bits, t.playable[0] = 0, 0, 1U << ENDS_WORD
    for takes_blanks in range(2):
        for piece in hand.pieces[: hand.count]:
            if (piece.letter == BLANK) == takes_blanks:
                bit, letters = 1U << t.hand.count, 1U << piece.letter if piece.letter < COMMON else 0
                if takes_blanks:
                    t.blank_bits, letters = t.blank_bits | bit, ANY_COMMON
                elif piece.letter != NOTHING:
                    t.tiles_of[piece.letter] |= bit
                for left in range(bit):
                    t.playable[bit | left] = t.playable[left] | letters
                add_piece(&t.hand, piece)
    t.whole_rack = (1U << hand.count) - 1


cdef inline void add_piece(Hand* hand, Piece piece) noexcept nogil:
    hand.pieces[hand.count] = piece
    hand.count += 1


cdef inline void set_down(Lying* board, int down, int line, int at, Piece piece) noexcept nogil:
    board.count += 1
    board.taken[down][line + 1] |= 1U << at
    board.taken[1 - down][at + 1] |= 1U << line
    board.letters[down][line][at] = board.letters[1 - down][at][line] = piece.letter
    board.values[down][line][at] = board.values[1 - down][at][line] = piece.value


cdef int find_plays(Turn* t) except -1 nogil:
    spell_openings(t)
    for down in range(1 if t.rules.same_both_ways and not t.board.count else 2):
        for line in range(t.rules.lines[down]):
            t.down, t.line = down, line
            anchors = anchors_of_line(t)
            if anchors:
                set_squares(t, t.playable[t.whole_rack])
                search_line(t, anchors)


cdef inline uint32_t anchors_of_line(const Turn* t) noexcept nogil:
    if not t.board.count:
        return <uint32_t>(t.line == t.rules.start[t.down]) << t.rules.start[1 - t.down]
    taken, line = &t.board.taken[t.down][t.line], (1U << t.rules.lines[1 - t.down]) - 1
    return (taken[0] | taken[2] | taken[1] << 1 | taken[1] >> 1) & ~taken[1] & line


cdef int spell_openings(Turn* t) except -1 nogil:
    """What the rack spells by itself, shortest first. It is the same at every anchor."""
    cdef Square[2] open_squares
    open_squares[0] = Square(EMPTY, ~0U, 0, 0, 0, 0)
    open_squares[1] = Square(EMPTY, ~0U, ~0U, 0, 0, 0)  # any letter may lie after an opening
    start_afresh(t)
    t.openings.count = t.openings_up_to[0] = 0
    for length in range(1, t.hand.count + 1):
        lay_tile(t, open_squares)
        make_room(&t.openings.items, &t.openings.room, t.openings.count + t.now.count + 1, sizeof(Stem))
        memcpy(t.openings.items + t.openings.count, t.now.items, t.now.count * sizeof(Stem))
        t.openings.count += t.now.count
        t.openings_up_to[length] = t.openings.count
    if t.skips_hopeless:
        weigh_rack(t)


cdef inline void set_squares(Turn* t, uint32_t playable) noexcept nogil:
    """Cross-words are looked up only for the playable letters."""
    taken, length = &t.board.taken[t.down][t.line], t.rules.lines[1 - t.down]
    for at in range(length):
        t.squares[at] = Square(EMPTY, ~0U, 0, 0, 0, 0)
    t.squares[length] = Square(EMPTY, 1U << ENDS_WORD, 0, 0, 0, 0)
    cdef uint32_t rest = taken[1]
    while rest:
        at, rest = lowest_bit(rest), rest & (rest - 1)
        letter = t.board.letters[t.down][t.line][at]
        bit = 1U << letter if letter < COMMON else 0
        t.squares[at] = Square(letter, bit, bit, 0, t.board.values[t.down][t.line][at], 0)
    rest = (taken[0] | taken[2]) & ~taken[1]
    while rest:
        at, rest = lowest_bit(rest), rest & (rest - 1)
        set_crossed(t, at, playable)


cdef inline void set_crossed(Turn* t, int at, uint32_t playable) noexcept nogil:
    square, trie = &t.squares[at], &t.rules.trie
    first, end = cross_start(t, at), cross_end(t, at)
    square.crossing, square.allowed = end - first - 1, 1U << ENDS_WORD
    square.cross_points = t.rules.points[end - first]
    for line in range(first, end):
        square.value += t.board.values[1 - t.down][at][line] if line != t.line else 0
    letters = t.board.letters[1 - t.down][at]
    cdef uint32_t before = descend(trie, 0, letters + first, t.line - first), choices, node
    if t.rules.may_cross >> (end - first) & 1 and (before or first == t.line):
        choices = trie.nodes[before].letters & playable & ANY_COMMON
        while choices:
            letter, choices = lowest_bit(choices), choices & (choices - 1)
            node = descend(trie, child(trie, before, letter), letters + t.line + 1, end - t.line - 1)
            square.allowed |= trie.nodes[node].letters >> ENDS_WORD << letter


cdef bint rare_letter_crosses(const Turn* t, int at, uint32_t letter) noexcept nogil:
    """A rare letter has no bit in `allowed`, so its cross-word is looked up once a word is found."""
    cdef uint32_t[SIDE] letters = t.board.letters[1 - t.down][at]
    letters[t.line], first, end = letter, cross_start(t, at), cross_end(t, at)
    node = descend(&t.rules.trie, 0, &letters[first], end - first)
    return t.rules.may_cross >> (end - first) & t.rules.trie.nodes[node].letters >> ENDS_WORD


cdef inline int cross_start(const Turn* t, int at) noexcept nogil:
    cdef int first = t.line
    while t.board.taken[t.down][first] >> at & 1:
        first -= 1
    return first


cdef inline int cross_end(const Turn* t, int at) noexcept nogil:
    cdef int end = t.line + 1
    while t.board.taken[t.down][end + 1] >> at & 1:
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
    while anchors and t.steps <= t.last_step:
        anchor, anchors = lowest_bit(anchors), anchors & (anchors - 1)
        at = anchor
        while at and t.squares[at - 1].letter != EMPTY:
            at -= 1
        longest = 1 if at < anchor else min(anchor + 1 - free, t.hand.count)  # opening that fits
        free = anchor + 1
        if not weigh_anchor(t, at, anchor, longest):
            continue
        if at < anchor:
            start_afresh(t)
        else:
            take_openings(t, &t.squares[anchor])
            at += 1
        while t.now.count:
            if t.squares[at].letter != EMPTY:
                pass_tile(t, &t.squares[at])
            else:
                if at > anchor and t.hopes.tiles[at]:
                    score_words(t, anchor, at)
                if at == t.hopes.last_end:
                    break
                lay_tile(t, &t.squares[at])
            at += 1


cdef inline int start_afresh(Turn* t) except -1 nogil:
    make_room(&t.now.items, &t.now.room, 1, sizeof(Stem))
    t.now.items[0], t.now.count = Stem(0, t.rules.trie.nodes[0].letters, t.whole_rack, 0), 1


# The steps below weed out stems with no branch for the processor to guess: each is written down, and the
# end of the list moves on by one or by none.

cdef inline bint goes_on(const Turn* t, Stem stem, Square square, bint has_rare) noexcept nogil:
    """Rare letters have no bits, so with those nothing can be weeded out."""
    return (stem.onward & square.allowed & (t.playable[stem.left] | square.given) != 0) | has_rare


cdef inline int take_openings(Turn* t, const Square* anchor) except -1 nogil:
    """Those that may end on the anchor."""
    allowed, after, first = anchor.allowed, anchor[1], t.openings_up_to[t.hopes.shortest - 1]
    cdef size_t count = t.openings_up_to[t.hopes.longest] - first
    cdef bint has_rare = t.rules.trie.letters > COMMON
    if not (allowed & ANY_COMMON or has_rare):
        count = 0
    count_steps(t, count >> 2)
    make_room(&t.now.items, &t.now.room, count + 1, sizeof(Stem))
    cdef Stem* end = t.now.items
    for stem in t.openings.items[first : first + count]:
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
