# Carries puzzles in to the kernels, and their answers out as Python objects.

cdef enum:
    SLICE_OF_WORDS = 1 << 16  # strings made between looks at Ctrl-C

cdef struct Scored:
    Text text
    int64_t words
    int64_t score


@cython.final
cdef class Workspace:
    """One thread's search."""

    cdef Rulebook book
    cdef Search* s

    def __cinit__(self, Rulebook book):
        self.book, self.s = book, new_search(&book.rules)

    def __dealloc__(self):
        if self.s:
            free_search(self.s)

    cdef lay_out(self, puzzle):
        cdef Search* s = self.s
        cdef uint32_t[LONGEST] letters
        cdef int size
        clear_tiles(s, isinstance(puzzle, Rack))
        if s.is_rack:
            for tile in puzzle.tiles:
                size = self.book.number(tile, letters)
                if size == 1:
                    add_single(s, letters[0])
                else:
                    add_long(s, letters, size)
            return
        for tile in puzzle.tiles:
            add_tile(s, letters, self.book.number(tile, letters))
        if not 0 < puzzle.columns <= s.tile_count or s.tile_count % puzzle.columns:
            raise ValueError("a board is a rectangle")
        set_shape(s, puzzle.columns)
        if s.rules.valued:
            for cell, mark in zip(range(s.tile_count), puzzle.bonuses):
                s.tiles[cell].tile_times, s.tiles[cell].word_times = BONUSES[mark]

    cdef board(self):
        """The board that the plain reader laid out."""
        cdef Search* s = self.s
        cdef tuple alphabet = self.book.trie.alphabet
        cdef list tiles = []
        cdef const Tile* tile
        cdef uint32_t cell
        cdef int at
        for cell in range(s.tile_count):
            tile = &s.tiles[cell]
            text = alphabet[tile.letter]
            for at in range(1, tile.size):
                text += alphabet[letter_in(s, tile, at)]
            tiles.append(text)
        return tuple.__new__(Board, (s.columns, tuple(tiles), ()))

    cdef inline PyObject* word(self, size_t place) except NULL:
        cdef uint32_t node = <uint32_t>self.s.ranked[place]
        cdef PyObject* word = self.book.trie.word_at[node]
        return word if word else self.book.trie.keep(node)

    cdef list find(self):
        cdef Search* s = self.s
        cdef bint in_order = self.book.trie.in_order
        cdef size_t place
        with nogil:
            gather(s)
            enlist(s)
            if in_order:
                if not s.is_rack:  # a rack's words are found in order
                    sort_ranked(s, BY_NODE, False)
                rank(s)
        if not in_order:
            self.sort_by_spelling()
            with nogil:
                rank(s)
        cdef list words = PyList_New(s.hit_count)
        for place in range(s.hit_count):
            if place % SLICE_OF_WORDS == SLICE_OF_WORDS - 1:
                PyErr_CheckSignals()
            word = <object>self.word(place)
            Py_INCREF(word)
            PyList_SET_ITEM(words, place, word)
        return words

    cdef sort_by_spelling(self):
        cdef size_t place
        nodes = {}
        for place in range(self.s.hit_count):
            PyErr_CheckSignals()
            nodes[<object>self.word(place)] = self.s.ranked[place]
        for place, word in enumerate(sorted(nodes)):
            PyErr_CheckSignals()
            self.s.ranked[place] = nodes[word]

    cdef tally(self):
        cdef Search* s = self.s
        cdef size_t[LONGEST + 1] by_length
        cdef size_t i
        cdef int64_t score
        cdef int length, longest = 0
        with nogil:
            gather(s)
            memset(by_length, 0, sizeof(by_length))
            for i in range(s.hit_count):
                by_length[s.trie.lengths[s.hits[i]]] += 1
            for length in range(LONGEST + 1):
                by_length[length] *= s.rules.counted[length]
                longest = length if by_length[length] else longest
            score = total(s)
        return Tally(s.hit_count, score, tuple([by_length[length] for length in range(longest + 1)]))

    cdef list play(self, list words):
        cdef Search* s = self.s
        cdef size_t i, count = len(words)
        cdef uint32_t* nodes = <uint32_t*>zeroed(count, sizeof(uint32_t))
        cdef list plays = []
        cdef bint found
        try:
            new_budget(s)
            if not s.is_rack:
                for i in range(count):
                    nodes[i] = self.node_of(words[i])
                with nogil:
                    ready_board(s, nodes, count)
            for i in range(count):
                PyErr_CheckSignals()
                if s.is_rack:
                    found = self.spell_out(words[i]) and play_from_rack(s)
                else:
                    found = nodes[i] and play_node(s, nodes[i])
                plays.append(self.best_play() if found else None)
        finally:
            free(nodes)
            forget_plays(s)
        return plays

    cdef int spell_out(self, str word) except -1:
        """Make this the word being played. False if no tile could play one of its letters."""
        cdef int at
        self.s.length = self.book.number(word, self.s.word)
        for at in range(self.s.length):
            if self.s.word[at] >= self.s.trie.letters and self.s.word[at] != ON_TABLE:
                return False
        return True

    cdef uint32_t node_of(self, str word) except? 0:
        cdef uint32_t node = 0
        cdef int at
        for at in range(self.book.number(word, self.s.word)):
            node = child(self.s.trie, node, self.s.word[at])
            if not node:
                break
        return node if self.s.trie.nodes[node].letters >> ENDS_WORD else 0

    cdef best_play(self):
        cdef const Way* way = &self.s.best
        cdef int i
        blanks = tuple([way.blank_at[i] for i in range(way.blanks)])
        cells = () if self.s.is_rack else tuple([way.cells[i] for i in range(way.tiles)])
        return tuple.__new__(Play, (way.score, blanks, cells))

    cdef tuple tally_plain_boards(self, tuple texts):
        cdef Search* s = self.s
        cdef size_t i, count = len(texts)
        cdef Scored* boards = <Scored*>zeroed(count, sizeof(Scored))
        try:
            for i in range(count):
                boards[i] = Scored(text_of(texts[i]), -1, -1)
            with nogil:
                for i in range(count):
                    # Only the frontier: it can neither take long nor be refused.
                    if s.rules.valued or boards[i].text.length > 4 * SMALL_BOARD:
                        continue
                    if read_plain_board(s, &self.book.syntax, boards[i].text) and advance_frontier(s):
                        boards[i].score = total(s)
                        boards[i].words = s.hit_count
            return [boards[i].words for i in range(count)], [boards[i].score for i in range(count)]
        finally:
            free(boards)

    cdef tuple anneal(self, uint32_t columns, list tiles, bint swaps_only, double heat, bytes draws):
        """The tiles to choose from are those laid out."""
        cdef Search* s = self.s
        cdef uint32_t cell, cells = len(tiles)
        cdef const uint32_t* numbers = <const uint32_t*><const char*>draws
        cdef size_t count = len(draws) // sizeof(uint32_t)
        if not 0 < columns <= cells or cells % columns or not 0 <= min(tiles) <= max(tiles) < s.tile_count:
            raise ValueError("a board is a rectangle of the tiles given")
        cdef Annealing a
        a.choice_count = s.tile_count
        a.choices = <Tile*>zeroed(a.choice_count + cells, sizeof(Tile))  # with room for both arrangements
        a.tiles = <uint32_t*>(a.choices + a.choice_count)
        a.best_tiles = a.tiles + cells
        try:
            memcpy(a.choices, s.tiles, a.choice_count * sizeof(Tile))
            make_room(&s.tiles, &s.tile_room, cells, sizeof(Tile))
            s.tile_count = cells
            set_shape(s, columns)
            for cell in range(cells):
                a.tiles[cell] = tiles[cell]
            with nogil:
                anneal(s, &a, swaps_only, heat, numbers, count)
            return (
                [a.tiles[cell] for cell in range(cells)], a.score,
                [a.best_tiles[cell] for cell in range(cells)], a.best_score,
            )
        finally:
            free(a.choices)
