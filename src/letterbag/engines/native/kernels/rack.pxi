# Racks: a recursive, prefix-checked permutation of the bag. A blank plays only a letter that has run out.
#
# Each call takes a batch of prefixes of one length, and each prefix carries its own bag. So no branch
# depends on a common letter, and the batch's cache misses overlap.

cdef enum:
    BATCH = 128  # prefixes
    BLANKS = COMMON  # their place in a bag, after the common letters

cdef struct Prefix:
    uint8_t[BLANKS + 1] bag  # how many tiles are left in each place
    uint32_t held  # a bit for each place that is not empty
    uint32_t node
    uint32_t value  # of the tiles played

cdef struct Fork:  # a prefix that can go on
    const Prefix* prefix
    Node node
    uint32_t choices  # a bit for each common letter that the bag has and some word has next

cdef struct Level:  # for the prefixes of one length
    uint64_t* hits  # each a value above a node. They are in node order, unless the alphabet has rare letters.
    size_t hit_count, hit_room
    Prefix[BATCH] batch
    Fork[BATCH + 1] forks

cdef struct Permutation:
    uint32_t[BLANKS + 1] values  # by place in a bag
    int longest  # of the prefixes spelt. Any later levels are left over from other racks.
    Level[LONGEST + 2] levels


cdef int permute(Search* s) except -1 nogil:
    """Hit each word that the stock of letters spells."""
    cdef uint32_t* node = s.hits.nodes
    fill_levels(s)
    for length in range(1, s.permutation.longest + 1):
        level = &s.permutation.levels[length]
        for hit in level.hits[: level.hit_count]:
            node[0] = <uint32_t>hit
            node += 1
    s.hits.count = node - s.hits.nodes


cdef int fill_levels(Search* s) except -1 nogil:
    """Leave the words that the stock spells in the levels. No node is met twice, so this needs no budget."""
    cdef Prefix* empty = s.permutation.levels[0].batch
    cdef uint32_t letter, held = <uint32_t>(s.puzzle.blanks > 0) << BLANKS
    for letter in range(min(s.trie.letters, <uint32_t>COMMON)):
        empty.bag[letter] = min(s.puzzle.stock[letter], <int>LONGEST)
        held |= <uint32_t>(s.puzzle.stock[letter] > 0) << letter
        s.permutation.values[letter] = s.rules.values[letter]
    empty.bag[BLANKS], empty.held = min(s.puzzle.blanks, <int>LONGEST), held
    s.permutation.longest = -1
    extend(s, 0, empty + 1)


cdef int extend(Search* s, int length, const Prefix* end) except -1 nogil:
    """Note the words in this length's batch, then go on to all the prefixes that are one letter longer."""
    cdef Level* level = &s.permutation.levels[length]
    cdef const Fork* fork = level.forks
    cdef const Fork* forks_end = sift(s, length, end)
    cdef Prefix* longer = level[1].batch
    cdef uint32_t bit, following, choices = fork.choices
    # One loop takes every fork's choices, since the processor could not guess where an inner loop would end.
    while fork < forks_end:
        bit, following = choices & -choices, fork[1].choices
        node = fork.node.first + count_bits(fork.node.letters & (bit - 1))
        place = lowest_bit(fork.prefix.held & (bit | 1U << BLANKS))  # the letter's own, unless that is empty
        draw(s, fork.prefix, place, longer)
        longer.node = node
        longer = add_to_batch(s, length + 1, longer)
        choices ^= bit
        fork += choices == 0
        choices |= following * (choices == 0)
    if s.trie.letters > COMMON:
        for i in range(end - level.batch):
            longer = add_rare_letters(s, &level.batch[i], length + 1, longer)
    if longer > level[1].batch:
        extend(s, length + 1, longer)


cdef inline Fork* sift(Search* s, int length, const Prefix* end) except NULL nogil:
    """List a batch's hits and its forks, and return the end of the forks.

    Each prefix is written to both lists, and the end of each then moves on by one or by none.
    """
    level, nodes = &s.permutation.levels[length], s.trie.nodes
    if length > s.permutation.longest:
        s.permutation.longest, level.hit_count = length, 0
    make_room(&level.hits, &level.hit_room, level.hit_count + BATCH, sizeof(uint64_t))
    cdef const Prefix* prefix = level.batch
    cdef Fork* fork = level.forks
    cdef uint64_t* hit = level.hits + level.hit_count
    cdef uint32_t choices, every_prefix = s.hits.every_prefix
    while prefix < end:
        node = nodes[prefix.node]
        prefetch(&nodes[node.first])
        choices = node.letters & ANY_COMMON & (prefix.held | -(prefix.held >> BLANKS))  # a blank allows all
        hit[0] = <uint64_t>prefix.value << 32 | prefix.node
        hit += node.letters >> ENDS_WORD | every_prefix
        fork.prefix, fork.node, fork.choices = prefix, node, choices
        fork += choices != 0
        prefix += 1
    level.hit_count = hit - level.hits
    return fork


cdef inline void draw(Search* s, const Prefix* prefix, uint32_t place, Prefix* longer) noexcept nogil:
    """Give the longer prefix the bag and the value that come of playing a tile from this place."""
    cdef uint32_t left = prefix.bag[place] - 1, value = prefix.value + s.permutation.values[place]
    cdef uint32_t held = prefix.held ^ <uint32_t>(left == 0) << place
    memcpy(longer.bag, prefix.bag, sizeof(prefix.bag))
    longer.bag[place], longer.held, longer.value = left, held, value


cdef inline Prefix* add_to_batch(Search* s, int length, Prefix* prefix) except NULL nogil:
    """Keep the prefix just written, and return where the next goes. A full batch is extended, then reused."""
    cdef Prefix* batch = s.permutation.levels[length].batch
    if prefix + 1 < batch + BATCH:
        return prefix + 1
    extend(s, length, prefix + 1)
    return batch


cdef Prefix* add_rare_letters(Search* s, const Prefix* prefix, int length, Prefix* longer) except NULL nogil:
    """A bag has no place for these, so they are counted in the prefix itself."""
    cdef int left
    for node in range(first_rare_child(s.trie, prefix.node), s.trie.nodes[prefix.node + 1].first):
        letter = letter_of(s.trie, node)
        left, earlier = s.puzzle.stock[letter], prefix.node
        while left and earlier:
            left -= letter_of(s.trie, earlier) == letter
            earlier = s.trie.parents[earlier]
        if left:
            longer[0] = prefix[0]
            longer.value += s.rules.values[letter]
        elif prefix.bag[BLANKS]:
            draw(s, prefix, BLANKS, longer)
        else:
            continue
        longer.node = node
        longer = add_to_batch(s, length, longer)
    return longer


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
