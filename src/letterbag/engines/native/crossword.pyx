# cython: boundscheck=False, wraparound=False, cdivision=True, infer_types=True, auto_pickle=False
"""The native engine for crossword positions: it lends each call a workspace, and searches without the GIL."""

cimport cython
from cpython cimport PyErr_CheckSignals, PyObject, PyTypeObject
from libc.stdint cimport INT64_MAX, INT64_MIN, int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, qsort, realloc
from libc.string cimport memcmp, memcpy, memset

from letterbag.lexicon.trie cimport *

from letterbag import limits
from letterbag.engines.contract import check_progress
from letterbag.engines.crossword import Shortlist, too_many_plays
from letterbag.engines.values import Choice, Exchange, Finish, Ranked
from letterbag.engines.points import too_high_a_score
from letterbag.games.rules import PREMIUMS
from letterbag.letters import fold
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.tiles import BLANK as BLANK_TILE, HOLE

cdef enum:
    SIDE = 31  # squares at most, so that a line has a bit for each
    RACK = 12  # tiles at most
    LETTER_BITS = 5
    LAST_LETTER = 31  # the mask for so many
    MANY_PLAYS = 200  # worth sorting before Python does
    TENTHS = 10  # in a point
    BLANK = 0x7FFFFFFD  # in place of a letter number
    EMPTY = 0x7FFFFFFE
    NOTHING = 0x7FFFFFFF  # a letter that no word has

include "kernels/memory.pxi"
include "kernels/shortlist.pxi"
include "kernels/hopes.pxi"
include "kernels/anchors.pxi"
include "kernels/leaves.pxi"
include "kernels/replies.pxi"
include "kernels/endgame.pxi"
include "objects.pxi"


cdef class NativePlaySearch:
    cdef Trie trie
    cdef PlayRules rules
    cdef tuple made_from
    cdef dict numbers, values  # of the letters
    cdef list capitals, smalls  # by ASCII code, the letter that a tile, or a blank on the board, has
    cdef list empty_board, idle

    def __cinit__(self, lexicon, rules, *_):
        self.made_from = lexicon, rules
        self.trie, self.values, self.idle = <Trie?>lexicon.trie, dict(rules.scoring.values), []
        self.numbers = {letter: number for number, letter in enumerate(self.trie.alphabet)}
        self.empty_board = [HOLE] * len(rules.board.marks)
        self.capitals, self.smalls = [None] * 128, [None] * 128
        for char in "abcdefghijklmnopqrstuvwxyz":
            if fold(char.upper(), lexicon.language) == char and (char in self.values or not self.values):
                self.capitals[ord(char.upper())] = self.smalls[ord(char)] = char
        self.set_rules(rules.scoring, rules.board, rules.lengths)

    def __dealloc__(self):
        free(self.rules.values)

    cdef set_rules(self, scoring, board, lengths):
        cdef PlayRules* rules = &self.rules
        if max(board.size) > SIDE:
            raise ValueError("the board is too large")
        rules.trie, rules.same_both_ways = self.trie.packed, board.is_same_both_ways
        rules.lines, rules.start = board.size, divmod(board.start, board.columns)
        for square, mark in enumerate(board.marks):
            row, column = divmod(square, board.columns)
            rules.tile_times[0][row][column] = rules.tile_times[1][column][row] = PREMIUMS[mark][0]
            rules.word_times[0][row][column] = rules.word_times[1][column][row] = PREMIUMS[mark][1]
        for length in range(SIDE + 1):
            rules.points[length] = scoring.points[length]
            if length in lengths:
                rules.may_cross |= 1ULL << length
                rules.counted |= <uint64_t>(scoring.min_length <= length <= scoring.max_length) << length
        rules.values = <int64_t*>zeroed(rules.trie.letters, sizeof(int64_t))
        for letter, number in self.numbers.items():
            rules.values[number] = self.values.get(letter, 0)
        rules.rack_size, rules.full_rack_bonus = scoring.rack_size, scoring.full_rack_bonus
        rules.most_steps, rules.most_score = limits.SEARCH_STEPS["native"], limits.WORD_SCORE
        rules.most_plays = limits.CROSSWORD_PLAYS

    def read_cgp(self, typed):
        """The position, or None unless this is the simplest CGP: a to z, and a rack in capitals."""
        if type(typed) is not str or len(typed) > 2 * SIDE * SIDE:
            return None
        cdef str text = typed
        cdef int rows = self.rules.lines[0], columns = self.rules.lines[1], row = 0, column = 0, gap = 0
        cdef Py_ssize_t end = text.find(" ")
        cdef Py_UCS4 char
        if end < 0 or rows < 2:
            return None
        squares, blanks, rack = self.empty_board.copy(), [], []
        for char in text[:end]:
            if "0" <= char <= "9" and (gap or char != "0") and gap < SIDE:
                gap = 10 * gap + <int>char - ord("0")
                continue
            column, gap = column + gap, 0
            letter = self.capitals[ord(char)] or self.smalls[ord(char)] if char < 128 else None
            if char == "/" and column == columns and row + 1 < rows:
                row, column = row + 1, 0
            elif column < columns and letter:
                squares[row * columns + column] = letter
                if self.smalls[ord(char)]:
                    blanks.append(row * columns + column)
                column += 1
            else:
                return None
        for char in text[end + 1 :]:  # the second rack, the scores and the options say nothing of the plays
            if char == "/":
                break
            rack.append(BLANK_TILE if char == "?" else self.capitals[ord(char)] if char < 128 else None)
        else:
            return None
        is_whole = row + 1 == rows and column + gap == columns and text.isprintable()
        if not is_whole or None in rack or not rack.count(BLANK_TILE) < len(rack) <= self.rules.rack_size:
            return None
        return new_named(Position, (columns, tuple(squares), frozenset(blanks), tuple(rack), ()))

    def valuer(self, leaves):
        return NativeValuer(*self.made_from, leaves)

    def find(self, position, limit, keeps):
        return self.by_score(position, limit, keeps, skips_hopeless=False)

    def top(self, position, keeps):
        return self.by_score(position, 1, keeps, skips_hopeless=True).entries

    cdef by_score(self, position, limit, keeps, bint skips_hopeless):
        cdef TurnSpace space = self.set_up(position)
        cdef Hand hand = self.hand_of(position.rack)
        t, r = &space.turn, &space.turn.leaders
        take_hand(t, &hand)
        t.skips_hopeless = skips_hopeless
        self.list_plays(t, limit, keeps, INT64_MAX)
        entries = [(-play.score, self.placing_of(play)) for play in r.kept[: r.kept_count]]
        return self.give_back(space, new_named(Shortlist, (r.plays, r.total, entries)))

    cdef TurnSpace set_up(self, position):
        cdef TurnSpace space = self.idle.pop() if self.idle else TurnSpace(self.rules.trie.letters)
        t = &space.turn
        t.rules, t.board, t.counted = &self.rules, &space.board, self.rules.may_cross
        t.steps, t.last_step, t.skips_hopeless = 0, INT64_MAX, False
        self.lay_out(t.board, position.squares, position.blanks)
        return space

    cdef give_back(self, TurnSpace space, answer):
        self.idle.append(space)  # one that met an error never comes back
        return answer

    cdef list_plays(self, Turn* t, limit, keeps, int64_t top_score):
        r = &t.leaders
        want_best(r, INT64_MAX if limit is None else limit, INT64_MAX if limit == 0 else INT64_MIN)
        wanted = None if keeps is None else lambda node: keeps(word_at(self.trie, node))
        r.keeps = NULL if keeps is None else <PyObject*>wanted
        r.counts_all, r.top_score, t.counted = not t.skips_hopeless, top_score, self.rules.counted
        with nogil:
            find_plays(t)
            drop_beaten(r, t.rules.most_plays)
            if r.kept_count > MANY_PLAYS:
                sort_roughly(r, &t.rules.trie)

    cdef lay_out(self, Lying* board, tuple squares, frozenset blanks):
        cdef int square, columns = self.rules.lines[1]
        cdef Piece piece
        if len(squares) != len(self.empty_board):
            raise ValueError("the position is not of this game's board")
        board.count = 0
        memset(board.taken, 0, sizeof(board.taken))
        hole = HOLE
        for square in range(len(squares)):
            letter = squares[square]
            if letter is not hole and <str>letter != <str>hole:
                piece.letter = self.numbers.get(letter, NOTHING)  # no word goes through such a tile
                is_worthless = piece.letter == NOTHING or (blanks and square in blanks)
                piece.value = 0 if is_worthless else self.rules.values[piece.letter]
                set_down(board, 0, square // columns, square % columns, piece)

    cdef Hand hand_of(self, rack) except *:
        cdef Hand hand
        if len(rack) > RACK:
            raise ValueError("the rack is too long")
        hand.count = 0
        for tile in rack:
            add_piece(&hand, self.piece_of(tile))
        return hand

    cdef Piece piece_of(self, tile) except *:
        letter = self.numbers.get(tile, BLANK if tile == BLANK_TILE else NOTHING)
        return Piece(letter, self.values.get(tile, 0), 0)

    cdef placing_of(self, Kept play):
        cdef int columns = self.rules.lines[1]
        start = play.first * columns + play.line if play.down else play.line * columns + play.first
        blanks = ()
        while play.blanks:
            blanks += (lowest_bit(play.blanks),)
            play.blanks &= play.blanks - 1
        return new_named(Placing, (word_at(self.trie, play.node), start, play.down != 0, blanks))


include "by_value.pxi"


@cython.final
@cython.internal
cdef class TurnSpace:
    cdef Turn turn
    cdef Lying board
    cdef Prospects prospects
    cdef object outlook  # that they are for
    cdef Playout playout

    def __cinit__(self, size_t letters):
        self.turn.tiles_of = <uint32_t*>zeroed(letters, sizeof(uint32_t))

    def __dealloc__(self):
        free(self.turn.tiles_of)
        free(self.turn.openings.items)
        free(self.turn.now.items)
        free(self.turn.next.items)
        free(self.turn.leaders.heap)
        free(self.turn.leaders.kept)
        free(self.playout.plays)


# The kernels' only calls on Python.

cdef inline int count_steps(Turn* t, int64_t steps) except -1 nogil:
    t.steps += steps
    if (t.steps ^ (t.steps - steps)) >> 20:  # about every million
        # A search with a `last_step` keeps to that budget instead.
        end_slice(0 if t.last_step < INT64_MAX else t.rules.most_steps - t.steps)


cdef int end_slice(int64_t steps_left) except -1 with gil:
    """A function of its own, since any Python variable makes its function take the GIL at every call."""
    PyErr_CheckSignals()
    check_progress("native", steps_left)


cdef int passes_filter(PyObject* keeps, uint32_t node) except -1 with gil:
    return bool((<object>keeps)(node))


cdef int refuse_score() except -1 with gil:
    raise too_high_a_score()


cdef int refuse_plays() except -1 with gil:
    raise too_many_plays()
