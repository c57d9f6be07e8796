# Racks: a recursive, prefix-checked permutation of the bag.

cdef struct Prefix:  # with its last letter, and what is left in the bag
    uint32_t node, letter, held, blanks  # `held` has a bit for each common letter


cdef void permute(Search* s) noexcept nogil:
    """Hit each word that the stock of letters spells. No node is met twice, so this needs no budget."""
    cdef uint32_t letter, held = 0
    for letter in range(min(s.trie.letters, <uint32_t>COMMON)):
        held |= <uint32_t>(s.puzzle.stock[letter] > 0) << letter
    s.hits.count = extend(s, Prefix(0, 0, held, s.puzzle.blanks), s.hits.nodes) - s.hits.nodes


cdef inline uint32_t* extend(Search* s, Prefix start, uint32_t* hits) noexcept nogil:
    """Try each letter that some word has next, and return the new end of the hits."""
    nodes, stock, node, held, blanks = s.trie.nodes, s.puzzle.stock, start.node, start.held, start.blanks
    cdef Node at = nodes[node]
    cdef uint32_t choices = at.letters & (ANY_COMMON if blanks else held)
    cdef uint32_t letter, bit, longer, real, last, onward, every_prefix = s.hits.every_prefix
    cdef bint has_rare = s.trie.letters > COMMON
    cdef Prefix[COMMON] prefixes
    cdef Prefix* end = prefixes
    # Most prefixes go no further. They are weeded out first, with no branch for the processor to guess:
    # each is written down, and the end of its list moves on by one or by none.
    while choices:
        letter = lowest_bit(choices)
        bit = 1U << letter
        choices ^= bit
        longer = at.first + count_bits(at.letters & (bit - 1))
        onward = nodes[longer].letters
        prefetch(&nodes[nodes[longer].first])
        hits[0] = longer
        hits += onward >> ENDS_WORD | every_prefix
        real, last = held >> letter & 1, stock[letter] == 1
        end[0] = Prefix(longer, letter, held ^ last << letter, blanks + real - 1)
        end += (onward & (end.held | ANY_COMMON * (end.blanks > 0)) != 0) | has_rare
    for prefix in prefixes[: end - prefixes]:
        real = held >> prefix.letter & 1
        stock[prefix.letter] -= real
        hits = extend(s, prefix, hits)
        stock[prefix.letter] += real
    if has_rare:
        for longer in range(first_rare_child(s.trie, node), nodes[node + 1].first):
            letter = letter_of(s.trie, longer)
            real = stock[letter] > 0
            if real or blanks:
                hits[0] = longer
                hits += nodes[longer].letters >> ENDS_WORD | every_prefix
                stock[letter] -= real
                hits = extend(s, Prefix(longer, letter, held, blanks + real - 1), hits)
                stock[letter] += real
    return hits


cdef inline int play_from_rack(Search* s) except -1 nogil:
    """Whether the word can be played. Its best play: by score, the fewest blanks, then the latest."""
    s.budget.after_slice += s.rules.steps_per_word
    s.word.best.score, s.word.settled = -1, False
    s.word.trial.blanks = s.word.trial.tiles = 0
    try_tiles(s, 0, 0, 0)
    return s.word.best.score >= 0


cdef inline int try_tiles(Search* s, int start, int64_t value, int played) except -1 nogil:
    """Play the word from `start` on, after `played` tiles worth `value`. Only long tiles offer a choice."""
    trial, singles, blanks_before = &s.word.trial, s.puzzle.singles, s.word.trial.blanks
    cdef int at = start
    while at < s.word.length and not s.word.settled:
        letter = s.word.letters[at]
        if letter != ON_TABLE:
            if s.puzzle.tile_count:
                spend(&s.budget, 1 + s.puzzle.tile_count)
            for number in range(s.puzzle.tile_count):
                tile = &s.puzzle.tiles[number]
                if tile.copies and not s.word.settled and fits(s, tile, at):
                    tile.copies -= 1
                    try_tiles(s, at + tile.size, value + tile.value, played + 1)
                    tile.copies += 1
            if singles[letter] > 0:
                value += s.rules.values[letter]
            elif trial.blanks < s.puzzle.blanks:
                trial.blank_at[trial.blanks] = at
                trial.blanks += 1
            else:
                break
            singles[letter] -= 1
            played += 1
        at += 1
    if at == s.word.length:
        keep_if_better(s, value, played)
    for letter in s.word.letters[start:at]:
        if letter != ON_TABLE:
            singles[letter] += 1
    trial.blanks = blanks_before


cdef inline int keep_if_better(Search* s, int64_t value, int played) noexcept nogil:
    cdef Word* word = &s.word
    cdef int64_t bonus = s.rules.full_rack_bonus if s.puzzle.rack_tiles == s.rules.rack_size else 0
    word.trial.score = s.rules.points[word.length] + value + (bonus if played == s.rules.rack_size else 0)
    if beats(&word.trial, &word.best) or (not beats(&word.best, &word.trial) and blanks_are_later(word)):
        keep_trial(word)
        word.settled = not word.trial.blanks and not bonus


cdef inline bint blanks_are_later(const Word* word) noexcept nogil:
    for i in range(word.trial.blanks):
        if word.trial.blank_at[i] != word.best.blank_at[i]:
            return word.trial.blank_at[i] > word.best.blank_at[i]
    return False
