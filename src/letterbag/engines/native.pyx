# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, auto_pickle=False
"""The native engine: the python engine's searches over the packed trie, without the GIL.

This file lends each call a workspace. Each kernel has its own file.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from cpython.list cimport PyList_New, PyList_SET_ITEM
from cpython.object cimport PyObject
from cpython.ref cimport Py_INCREF
from cpython.unicode cimport PyUnicode_DATA, PyUnicode_KIND
from libc.math cimport log, sqrt
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcmp, memcpy, memmove, memset

from letterbag.lexicon.trie cimport (
    ANY_COMMON, COMMON, ENDS_WORD, LONGEST, Node, Packed, Trie,
    child, count_bits, first_rare_child, letter_of, lowest_bit, prefetch, spell,
)

from letterbag import limits
from letterbag.engines import engine
from letterbag.engines.engine import Play, Tally, too_high_a_score, too_many_steps
from letterbag.letters import fold, letters_of
from letterbag.puzzle import tiles as puzzle_tiles
from letterbag.puzzle.tiles import BONUSES, MOVES, Board, Rack

include "search.pxi"
include "layout.pxi"
include "plain.pxi"
include "rack.pxi"
include "frontier.pxi"
include "walk.pxi"
include "paths.pxi"
include "trace.pxi"
include "gather.pxi"
include "ranking.pxi"
include "anneal.pxi"
include "rulebook.pxi"
include "workspace.pxi"


@cython.final
cdef class NativeEngine:
    cdef Rulebook book
    cdef list idle  # workspaces. One that met an error is not put back, as its tiles may be half played.

    def __init__(self, lexicon, scoring, bint lone_q_is_qu=False):
        self.book, self.idle = Rulebook(lexicon, scoring, lone_q_is_qu), []

    cdef inline Workspace take(self):
        return self.idle.pop() if self.idle else Workspace(self.book)

    def find(self, puzzle):
        cdef Workspace space = self.take()
        space.lay_out(puzzle)
        words = space.find()
        self.idle.append(space)
        return words

    def play(self, puzzle, words):
        cdef Workspace space = self.take()
        space.lay_out(puzzle)
        plays = space.play(list(words))
        self.idle.append(space)
        return plays

    def tally(self, puzzle):
        cdef Workspace space = self.take()
        space.lay_out(puzzle)
        tally = space.tally()
        self.idle.append(space)
        return tally

    def prefixes(self, puzzle):
        cdef Workspace space = Workspace(self.book)
        space.lay_out(puzzle)
        space.s.every_prefix = True
        with nogil:
            gather(space.s)
        return space.s.hit_count

    def find_plain_rack(self, text):
        """`find` straight from a rack's text, or None if that needs the real parser."""
        cdef Workspace space = self.take()
        words = space.find() if read_plain_rack(space.s, &self.book.syntax, text_of(text)) else None
        self.idle.append(space)
        return words

    def find_plain_board(self, text):
        cdef Workspace space = self.take()
        words = space.find() if read_plain_board(space.s, &self.book.syntax, text_of(text)) else None
        self.idle.append(space)
        return words

    def read_plain_board(self, text):
        cdef Workspace space = self.take()
        board = space.board() if read_plain_board(space.s, &self.book.syntax, text_of(text)) else None
        self.idle.append(space)
        return board

    def tally_plain_boards(self, texts):
        """Each board's number of words and score. Both are -1 for a board that needs more care."""
        cdef Workspace space = self.take()
        totals = space.tally_plain_boards(tuple(texts))
        self.idle.append(space)
        return totals

    def anneal(self, choices, uint32_t columns, list tiles, bint swaps_only, double heat, bytes draws):
        cdef Workspace space = self.take()
        space.lay_out(choices)
        annealed = space.anneal(columns, tiles, swaps_only, heat, draws)
        self.idle.append(space)
        return annealed
