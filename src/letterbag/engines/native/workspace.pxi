# Carries puzzles in to the kernels, and their answers out as Python objects.

cdef inline Text text_of(object text):
    if type(text) is not str:
        return Text(NULL, 1, 0)
    return Text(PyUnicode_DATA(text), PyUnicode_KIND(text), len(<str>text))


@cython.final
cdef class Workspace:
    """One thread's search."""

    cdef Rulebook book
    cdef Search* s
    cdef Workspace next_idle
    cdef object last_read  # the puzzle that a reader left laid out, until another takes its place

    def __cinit__(self, Rulebook book):
        s = self.s = <Search*>zeroed(0, sizeof(Search))
        self.book, s.rules, s.trie = book, &book.rules, &book.rules.trie
        s.puzzle.stock = <int32_t*>zeroed(s.trie.letters, sizeof(int32_t))
        s.puzzle.singles = <int32_t*>zeroed(s.trie.letters, sizeof(int32_t))
        s.hits.nodes = <uint32_t*>zeroed(max(s.trie.size, <uint32_t>MOST_HITS), sizeof(uint32_t))
        s.hits.seen = <uint8_t*>zeroed(s.trie.size, 1)
        s.ranking.entries = <uint64_t*>zeroed(s.trie.words, sizeof(uint64_t))
        s.ranking.spare = <uint64_t*>zeroed(s.trie.words, sizeof(uint64_t))

    def __dealloc__(self):
        cdef void* blocks[19]
        s = self.s
        if s:
            for length in range(LONGEST + 1):
                free(s.permutation.levels[length].hits)
            blocks[:] = [
                s.puzzle.tiles, s.puzzle.later_letters, s.puzzle.stock, s.puzzle.singles, s.shape.exits,
                s.hits.nodes, s.hits.seen, s.ranking.entries, s.ranking.spare, s.ranking.kept,
                s.walk.cells, s.walk.paths, s.walk.moves, s.walk.first_path,
                s.best_paths.at, s.best_paths.cells, s.best_paths.wanted, s.tracer.bounds.memory, s,
            ]
            for block in blocks:
                free(block)

    cdef read_rack(self, text):
        """Letters and blanks."""
        chars, syntax = text_of(text), &self.book.syntax
        if not 0 < chars.length <= syntax.most_tiles:
            return None
        clear_tiles(self.s, True, chars.length)
        tiles = PyTuple_New(chars.length)
        for at in range(chars.length):
            letter = <uint32_t>BLANK if char_at(chars, at) in "?_*" else letter_at(syntax, chars, at)
            if letter == NOTHING:
                return None
            add_single(self.s, letter)
            put(tiles, at, BLANK_TILE if letter == BLANK else self.book.trie.alphabet[letter])
        return new_named(Rack, (tiles,))

    cdef read_board(self, text):
        if not read_board_text(self.s, &self.book.syntax, text_of(text)):
            return None
        board, alphabet = &self.s.puzzle, self.book.trie.alphabet
        tiles = PyTuple_New(board.tile_count)
        for cell in range(board.tile_count):
            tile = alphabet[board.tiles[cell].letter]
            for at in range(1, board.tiles[cell].size):
                tile += alphabet[letter_in(board, &board.tiles[cell], at)]
            put(tiles, cell, tile)
        return new_named(Board, (self.s.shape.columns, tiles, ()))

    cdef Search* lay_out(self, puzzle) except NULL:
        cdef Search* s = self.s
        cdef uint32_t[LONGEST] letters
        if puzzle is self.last_read and puzzle is not None:
            return s
        self.last_read, long_tiles = None, {}
        clear_tiles(s, isinstance(puzzle, Rack), len(puzzle.tiles))
        if s.puzzle.is_rack:
            for tile in puzzle.tiles:
                if self.book.number(tile, letters) == 1:
                    add_single(s, letters[0])
                else:
                    long_tiles[tile] = long_tiles.get(tile, 0) + s.rules.copies
            for tile, copies in long_tiles.items():
                add_tile(s, letters, self.book.number(tile, letters))
                s.puzzle.tiles[s.puzzle.tile_count - 1].copies = copies
            return s
        for tile in puzzle.tiles:
            add_tile(s, letters, self.book.number(tile, letters))
        if not 0 < puzzle.columns <= s.puzzle.tile_count or s.puzzle.tile_count % puzzle.columns:
            raise ValueError("a board is a rectangle")
        set_shape(s, puzzle.columns)
        if s.rules.valued:
            for cell, mark in zip(range(s.puzzle.tile_count), puzzle.bonuses):
                s.puzzle.tiles[cell].tile_times, s.puzzle.tiles[cell].word_times = BONUSES[mark]
        return s

    cdef int find(self) except -1 nogil:
        """Leave the words in the ranking, best first."""
        s, strings, in_order = self.s, self.book.trie.word_at, self.book.trie.in_order
        if has_values(s) and in_order and s.trie.letters <= COMMON:  # the levels will be in order
            take_stock(s)
            fill_levels(s)
            list_scored(s)
        else:
            find_words(s)
            list_counted(s, in_order)
        for entry in s.ranking.entries[: s.ranking.count]:
            prefetch(&strings[<uint32_t>entry])  # for Found.words, while the sorts run
        if not in_order:
            self.sort_by_spelling()
        return rank(s)

    cdef int sort_by_spelling(self) except -1 with gil:
        entries, count = self.s.ranking.entries, self.s.ranking.count
        entry_of = {word_at(self.book.trie, <uint32_t>entry): entry for entry in entries[:count]}
        for place, word in enumerate(sorted(entry_of)):
            PyErr_CheckSignals()
            entries[place] = entry_of[word]

    cdef list play(self, puzzle, list words, bint were_found, int goal):
        s, best, count = self.lay_out(puzzle), &self.s.word.best, len(words)
        plays = [None] * count
        memory = bytearray(count * sizeof(uint32_t))
        nodes = <uint32_t*><char*>memory
        new_budget(s)
        if were_found:
            lift_budget(s)
        if not s.puzzle.is_rack:
            for i in range(count):
                nodes[i] = node_of(s) if self.set_word(words[i]) else 0
            with nogil:
                prepare_board(s, nodes, count, goal)
        for i in range(count):
            PyErr_CheckSignals()
            if i % 4096 == 4095:
                contract.check_wanted()
            if s.puzzle.is_rack:
                playable = self.set_word(words[i]) and play_from_rack(s)
            else:
                playable = nodes[i] != 0 and play_node(s, nodes[i])
            if playable:
                plays[i] = new_play(best.score, best.blank_at, best.blanks, best.cells, best.tiles)
        forget_best_paths(s)
        return plays

    cdef int set_word(self, str text) except -1:
        """Make this the word being played. False if no tile could play one of its letters."""
        word = &self.s.word
        word.length = self.book.number(text, word.letters)
        for letter in word.letters[: word.length]:
            if letter >= self.s.trie.letters and letter != ON_TABLE:
                return False
        return True


cdef inline void put(tuple new, Py_ssize_t at, item) noexcept:
    Py_INCREF(item)
    PyTuple_SET_ITEM(new, at, item)
