# Turns a lexicon and a game's scoring into the kernels' structs.

@cython.final
cdef class Rulebook:
    """Shared by all threads."""

    cdef Trie trie
    cdef Rules rules
    cdef Syntax syntax
    cdef dict numbers  # of the letters

    def __init__(self, lexicon, scoring, bint lone_q_is_qu):
        self.trie = <Trie?>lexicon.trie
        self.numbers = {letter: number for number, letter in enumerate(self.trie.alphabet)}
        self.set_rules(scoring)
        self.set_syntax(scoring.values, lexicon.language, lone_q_is_qu)
        self.numbers |= {BLANK_TILE: BLANK, contract.ON_TABLE: ON_TABLE}

    def __dealloc__(self):
        free(self.rules.values)

    cdef set_rules(self, scoring):
        cdef Rules* rules = &self.rules
        rules.trie = self.trie.packed
        for length in range(LONGEST + 1):
            rules.points[length] = scoring.points[length]
            if scoring.min_length <= length <= scoring.max_length:
                rules.counted[length], rules.counted_points[length] = True, rules.points[length]
                rules.tallies[length] = rules.points[length] * MOST_HITS + 1
        start = rules.trie.nodes[0].first
        for length in range(1, LONGEST + 1):
            end = rules.trie.nodes[start].first
            rules.mirror[length], start = start + end - 1, end
        rules.longer_is_better = list(scoring.points) == sorted(scoring.points)
        rules.valued = bool(scoring.values)
        rules.values = <uint32_t*>zeroed(rules.trie.letters, sizeof(uint32_t))
        for letter, number in self.numbers.items():
            rules.values[number] = scoring.values.get(letter, 0)
        rules.rack_size, rules.full_rack_bonus = scoring.rack_size, scoring.full_rack_bonus
        rules.copies = LONGEST if scoring.reuse else 1
        rules.directions, rules.straight = len(MOVES[scoring.moves]), scoring.moves == "straight"
        for direction, move in enumerate(MOVES[scoring.moves]):
            rules.down[direction], rules.across[direction] = move
        rules.most_steps, rules.steps_per_word = limits.SEARCH_STEPS["native"], limits.STEPS_PER_WORD
        rules.steps_per_board, rules.most_score = limits.STEPS_PER_BOARD, limits.WORD_SCORE

    cdef set_syntax(self, values, language, bint lone_q_is_qu):
        cdef Syntax* syntax = &self.syntax
        for code in range(SIMPLE_CHARS):
            syntax.letter_for[code] = NOTHING
        playable = {letter: n for letter, n in self.numbers.items() if not values or letter in values}
        for letter, number in playable.items():
            for char in (letter, letter.upper()):
                if len(char) == 1 and ord(char) < SIMPLE_CHARS and fold(char, language) == letter:
                    syntax.letter_for[ord(char)] = number
        syntax.qu[0] = playable.get("q", NOTHING) if lone_q_is_qu else NOTHING
        syntax.qu[1] = playable.get("u", NOTHING)
        if lone_q_is_qu and "u" not in playable:
            syntax.letter_for[ord("q")] = syntax.letter_for[ord("Q")] = NOTHING
        syntax.most_tiles, syntax.most_cells = limits.RACK_TILES, limits.BOARD_CELLS

    cdef int number(self, str text, uint32_t* letters) except -1:
        """Write out the letter numbers of a tile or a word, and return how many there are."""
        spelt = text if len(text) == 1 or text.isalpha() else letters_of(text)  # spares most words a call
        if not 0 < len(spelt) <= LONGEST:
            letters[0] = NOTHING
            return 1
        for letter in spelt:
            letters[0] = self.numbers.get(letter, NOTHING)
            letters += 1
        return len(spelt)
