# Racks: a recursive, prefix-checked permutation of the bag. Its plain twin is rack.py.

cdef struct Onward:  # a prefix, and what is left in the bag
    uint32_t node
    uint32_t letter
    uint32_t held
    uint32_t blanks


cdef void permute(Search* s) noexcept nogil:
    """Hit each word that the stock of letters spells. No node is met twice, so this needs no budget."""
    cdef uint32_t letter, held = 0
    for letter in range(min(s.trie.letters, <uint32_t>COMMON)):
        held |= <uint32_t>(s.stock[letter] > 0) << letter
    s.hit_count = extend(s, 0, held, s.blanks, s.hits) - s.hits


cdef uint32_t* extend(Search* s, uint32_t node, uint32_t held, uint32_t blanks, uint32_t* hits) noexcept nogil:
    """Try each letter that some word has next. `held` has a bit for each common letter still in the bag."""
    cdef const Node* nodes = s.trie.nodes
    cdef Node at = nodes[node]
    cdef uint32_t choices = at.letters & (ANY_COMMON if blanks else held)
    cdef uint32_t letter, bit, longer, real, last, onward
    cdef bint has_rare = s.trie.letters > COMMON
    cdef Onward[COMMON] ways
    cdef Onward* way = ways
    cdef Onward* end = ways
    # Most prefixes go no further. They are weeded out first, with no branch for the processor to guess.
    while choices:
        letter = lowest_bit(choices)
        bit = 1U << letter
        choices ^= bit
        longer = at.first + count_bits(at.letters & (bit - 1))
        onward = nodes[longer].letters
        prefetch(&nodes[nodes[longer].first])
        hits[0] = longer
        hits += onward >> ENDS_WORD | s.every_prefix
        real, last = held >> letter & 1, s.stock[letter] == 1
        end[0] = Onward(longer, letter, held ^ last << letter, blanks + real - 1)
        end += (onward & (end.held | ANY_COMMON * (end.blanks > 0)) != 0) | has_rare
    while way < end:
        real = held >> way.letter & 1
        s.stock[way.letter] -= real
        hits = extend(s, way.node, way.held, way.blanks, hits)
        s.stock[way.letter] += real
        way += 1
    if has_rare:
        for longer in range(first_rare_child(s.trie, node), nodes[node + 1].first):
            letter = letter_of(s.trie, longer)
            real = s.stock[letter] > 0
            if real or blanks:
                hits[0] = longer
                hits += nodes[longer].letters >> ENDS_WORD | s.every_prefix
                s.stock[letter] -= real
                hits = extend(s, longer, held, blanks + real - 1, hits)
                s.stock[letter] += real
    return hits


cdef inline int play_from_rack(Search* s) except -1 nogil:
    """Whether the word can be played. Its best way: by score, the fewest blanks, then the latest."""
    s.budget += s.rules.steps_per_word
    s.best.score, s.settled = -1, False
    s.way.blanks = 0
    lay(s, 0, 0, 0)
    return s.best.score >= 0


cdef int lay(Search* s, int at, int64_t value, uint32_t played) except -1 nogil:
    cdef uint32_t number, letter
    cdef Tile* tile
    if at == s.length:
        return judge_laid(s, value, played)
    letter = s.word[at]
    if letter == ON_TABLE:
        return lay(s, at + 1, value, played)
    spend(s, 1 + s.tile_count)
    for number in range(s.tile_count):
        tile = &s.tiles[number]
        if tile.copies and not s.settled and fits(s, tile, at):
            tile.copies -= 1
            lay(s, at + tile.size, value + tile.value, played + 1)
            tile.copies += 1
    if s.settled:
        return 0
    if s.singles[letter]:
        s.singles[letter] -= 1
        lay(s, at + 1, value + s.rules.values[letter], played + 1)
        s.singles[letter] += 1
    elif <uint32_t>s.way.blanks < s.blanks:
        s.way.blank_at[s.way.blanks] = at
        s.way.blanks += 1
        lay(s, at + 1, value, played + 1)
        s.way.blanks -= 1
    return 0


cdef inline int judge_laid(Search* s, int64_t value, uint32_t played) noexcept nogil:
    cdef int64_t bonus = s.rules.full_rack_bonus if s.rack_tiles == <uint32_t>s.rules.rack_size else 0
    cdef int64_t lead
    cdef int i = 0
    s.way.score = s.rules.points[s.length] + value + (bonus if played == <uint32_t>s.rules.rack_size else 0)
    lead = s.way.score - s.best.score or s.best.blanks - s.way.blanks
    while not lead and i < s.way.blanks:
        lead = <int64_t>s.way.blank_at[i] - s.best.blank_at[i]
        i += 1
    if lead > 0:
        keep_way(s)
        s.settled = not s.way.blanks and not bonus
    return 0
