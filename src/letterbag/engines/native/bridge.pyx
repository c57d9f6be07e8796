# cython: boundscheck=False, wraparound=False, cdivision=True, infer_types=True, auto_pickle=False, binding=False
"""Lends each call a workspace, in which the kernels search without the GIL."""

cimport cython
from cpython cimport (
    Py_INCREF, PyErr_CheckSignals, PyList_New, PyList_SET_ITEM, PyObject, PyTuple_New, PyTuple_SET_ITEM,
    PyTypeObject, PyUnicode_DATA, PyUnicode_KIND,
)
from libc.math cimport log, sqrt
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, qsort, realloc
from libc.string cimport memcpy, memmove, memset

from letterbag.lexicon.trie cimport *

from letterbag import limits
from letterbag.engines import contract
from letterbag.engines.points import too_high_a_score
from letterbag.letters import fold, letters_of
from letterbag.puzzle.tiles import BLANK as BLANK_TILE, BONUSES, MOVES, Board, Rack

# One compilation unit, so that the kernels inline. A struct comes before any that holds it.
include "kernels/memory.pxi"
include "kernels/common.pxi"
include "kernels/layout.pxi"
include "kernels/text.pxi"
include "kernels/rack.pxi"
include "kernels/frontier.pxi"
include "kernels/walk.pxi"
include "kernels/paths.pxi"
include "kernels/bounds.pxi"
include "kernels/trail.pxi"
include "kernels/lookout.pxi"
include "kernels/trace.pxi"
include "kernels/board.pxi"
include "kernels/ranking.pxi"
include "kernels/annealing.pxi"
include "kernels/search.pxi"
include "objects.pxi"
include "rulebook.pxi"
include "workspace.pxi"
include "found.pxi"


@cython.final
cdef class NativeEngine:
    cdef Rulebook book
    cdef Workspace idle  # the first of a chain

    def __cinit__(self, lexicon, scoring, bint lone_q_is_qu):
        self.book = Rulebook(lexicon, scoring, lone_q_is_qu)

    cdef inline Workspace take(self):
        cdef Workspace space = self.idle
        if space is None:
            return Workspace(self.book)
        self.idle, space.next_idle = space.next_idle, None
        return space

    cdef inline give_back(self, Workspace space, answer):
        """A workspace that met an error never comes back, as its tiles may be half played."""
        space.next_idle, self.idle = self.idle, space
        return answer

    def read_rack(self, text):
        """The rack, or None unless the text is in the simplest form."""
        space = self.take()
        space.last_read = space.read_rack(text)
        return self.give_back(space, space.last_read)

    def read_board(self, text):
        space = self.take()
        space.last_read = space.read_board(text)
        return self.give_back(space, space.last_read)

    def find(self, puzzle):
        space = self.take()
        s = space.lay_out(puzzle)
        if not (s.puzzle.tile_count or s.puzzle.blanks) and s.puzzle.rack_tiles <= FEW_TILES:
            space.find()  # a few single letters: too short a search to be worth letting go of the GIL
        else:
            with nogil:
                space.find()
        return self.give_back(space, new_found(self, puzzle, &s.ranking))

    def play(self, puzzle, words, *, bint were_found=False, int through=BEST_PATH):
        space = self.take()
        return self.give_back(space, space.play(puzzle, list(words), were_found, through))

    def tally(self, puzzle):
        cdef size_t[LONGEST + 1] by_length
        space, longest = self.take(), 0
        s = space.lay_out(puzzle)
        with nogil:
            find_words(s)
            memset(by_length, 0, sizeof(by_length))
            for node in s.hits.nodes[: s.hits.count]:
                length = s.trie.lengths[node]
                if s.rules.counted[length]:
                    by_length[length] += 1
                    longest = max(longest, length)
            score = total_score(s)
        tally = contract.Tally(s.ranking.count, score, tuple([by_length[n] for n in range(longest + 1)]))
        return self.give_back(space, tally)

    def prefixes(self, puzzle):
        space = Workspace(self.book)
        s = space.lay_out(puzzle)
        s.hits.every_prefix = True
        with nogil:
            find_words(s)
        return s.hits.count

    def tally_texts(self, texts):
        """Each board's number of words and score. Both are -1 for a board that needs more care."""
        space, held = self.take(), tuple(texts)
        space.last_read, s, count = None, space.s, len(held)
        memory = bytearray(count * sizeof(TextTally))
        boards = <TextTally*><char*>memory
        for i in range(count):
            boards[i] = TextTally(text_of(held[i]), -1, -1)
        with nogil:
            for i in range(count):
                # Only by the frontier, which can neither take long nor be refused.
                if not s.rules.valued and boards[i].text.length <= 4 * SMALL_BOARD:
                    if read_board_text(s, &self.book.syntax, boards[i].text) and advance_frontier(s):
                        boards[i].score = score_by_length(s)
                        boards[i].words = s.ranking.count
        totals = [board.words for board in boards[:count]], [board.score for board in boards[:count]]
        return self.give_back(space, totals)

    def paths_using(self, board, cell, words):
        return {word: play.cells for word, play in zip(words, self.play(board, words, through=cell)) if play}

    def anneal(self, stage):
        cdef uint32_t columns = stage.columns
        cdef list tiles = stage.tiles
        cdef bytearray learnt = stage.learnt
        cdef bytes seeds = stage.seeds
        cdef Annealing a
        cdef uint32_t cells = len(tiles)
        space = self.take()
        s = space.lay_out(stage.choices)
        space.last_read, a.choice_count = None, s.puzzle.tile_count
        if not 0 < columns <= cells or cells % columns or not 0 <= min(tiles) <= max(tiles) < a.choice_count:
            raise ValueError("a board is a rectangle of the tiles given")
        if len(learnt) != sizeof(Learnt):
            raise ValueError("a run starts from nothing_learnt")
        a.learnt, a.swaps_only, a.heat = <Learnt*><char*>learnt, stage.swaps_only, stage.heat
        a.seeds, a.steps = <const uint64_t*><const char*>seeds, len(seeds) // sizeof(uint64_t)
        memory = bytearray(a.choice_count * sizeof(Tile) + (a.choice_count + 2 * cells) * sizeof(uint32_t))
        a.choices = <Tile*><char*>memory
        a.copies = <uint32_t*>(a.choices + a.choice_count)
        a.tiles = a.copies + a.choice_count
        a.best_tiles = a.tiles + cells
        for cell in range(cells):
            a.tiles[cell] = tiles[cell]
        with nogil:
            anneal(s, &a, cells, columns)
        annealed = list_of(a.tiles, cells), a.score, list_of(a.best_tiles, cells), a.best_score
        return self.give_back(space, annealed)


# The kernels' only calls on Python.

cdef int refuse_score() except -1 with gil:
    raise too_high_a_score()


cdef int end_slice(int64_t steps_left) except -1 with gil:
    PyErr_CheckSignals()
    contract.check_progress("native", steps_left)
