# cython: language_level=3, boundscheck=False, wraparound=False, auto_pickle=False
"""Phrase anagrams, for bags that fit in 64 bits. Its twin, phrases.py, explains the method."""

cimport cython
from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

cdef enum:
    SIFTED_PER_STEP = 8  # sifting a bag takes a fraction of the time of trying one

cdef struct Candidate:
    uint64_t bag
    uint32_t index
    int weight

cdef struct Stage:  # the state of the search for one word of the phrase
    uint64_t left
    uint64_t rarest
    int64_t weight
    int64_t heaviest
    Candidate* next  # the choice to try
    Candidate* end


@cython.final
cdef class bag_sets:
    cdef uint64_t edges
    cdef int64_t turn, lightest
    cdef int64_t work  # ever done
    cdef int count, depth
    cdef Stage* stages
    cdef Candidate* choices  # each stage's, one after another
    cdef Candidate* table  # all of them, hashed by bag
    cdef uint64_t slots
    cdef const Candidate* last  # of the set just found

    def __cinit__(
        self, uint64_t whole, uint64_t edges, list bags, list weights, int64_t weight, int count, int64_t turn
    ):
        cdef uint32_t index, size = len(bags)
        if count < 1 or len(weights) != size:
            raise ValueError("expected a weight for each bag, and a word at least")
        self.edges, self.count, self.lightest = edges, count, min(weights)
        self.turn = turn * SIFTED_PER_STEP
        self.slots = 4 << len(bags).bit_length()
        self.stages = <Stage*>calloc(count + 1, sizeof(Stage))
        self.choices = <Candidate*>calloc(<size_t>(count + 1) * size + 1, sizeof(Candidate))
        self.table = <Candidate*>calloc(self.slots, sizeof(Candidate))
        if not (self.stages and self.choices and self.table):
            raise MemoryError
        for index in range(size):
            self.choices[index] = Candidate(bags[index], index, weights[index])
            self.slot(self.choices[index].bag)[0] = self.choices[index]
        self.stages[0].next, self.stages[0].end = self.choices, self.choices + size
        self.sift(self.stages, self.stages, whole, weight, weight - (count - 1) * max(weights))

    def __dealloc__(self):
        free(self.stages)
        free(self.choices)
        free(self.table)

    cdef inline Candidate* slot(self, uint64_t bag) noexcept nogil:
        cdef uint64_t at = bag * 0x9E3779B97F4A7C15ULL >> 32 & self.slots - 1
        while self.table[at].bag and self.table[at].bag != bag:
            at = at + 1 & self.slots - 1
        return &self.table[at]

    cdef inline void sift(
        self, Stage* stage, const Stage* above, uint64_t left, int64_t weight, int64_t least
    ) noexcept nogil:
        """Make a stage of those choices, from the one above, that fit in what is left and weigh enough."""
        cdef const Candidate* choice = above.next
        cdef const Candidate* end = above.end
        cdef Candidate* kept = above.end
        cdef uint64_t edges = self.edges, lower = edges
        cdef int heaviest = 0
        cdef bint fits
        stage.next, stage.left, stage.weight, stage.rarest = kept, left, weight, 1
        while choice < end:
            fits = ((left - choice.bag ^ left ^ choice.bag) & edges == 0) & (choice.weight >= least)
            kept[0] = choice[0]
            kept += fits
            heaviest = max(heaviest, choice.weight * fits)
            choice += 1
        stage.end, stage.heaviest = kept, heaviest
        while lower and lower & -lower <= left:
            stage.rarest = lower & -lower
            lower &= lower - 1

    def __iter__(self):
        return self

    def __next__(self):
        if self.advance():
            return tuple([self.chosen(place) for place in range(self.count)])
        if self.depth < 0:
            raise StopIteration
        return ()

    cdef inline uint32_t chosen(self, int place) noexcept:
        return self.last.index if place + 1 == self.count else (self.stages[place].next - 1).index

    cdef bint advance(self) noexcept nogil:
        """Search on for a turn. True if it comes to a set."""
        cdef int64_t work = 0
        cdef Stage* stage
        cdef const Candidate* last = NULL
        cdef Candidate choice
        cdef int64_t weight, words, least
        if self.count == 1:
            self.last, self.depth = self.slot(self.stages[0].left), self.depth - 1
            return self.depth == -1 and self.last.bag != 0
        while self.depth >= 0 and not last:
            stage = &self.stages[self.depth]
            if stage.next == stage.end or stage.next.bag < stage.rarest:
                self.depth -= 1
                continue
            if work >= self.turn:
                break
            choice = stage.next[0]
            weight, words = stage.weight - choice.weight, self.count - self.depth - 1
            work += SIFTED_PER_STEP
            if words * self.lightest <= weight <= words * stage.heaviest:
                if words == 1:
                    last = self.slot(stage.left - choice.bag)
                    last = last if last.bag and last.index >= choice.index else NULL
                else:
                    work += stage.end - stage.next
                    least = weight - (words - 1) * stage.heaviest
                    self.sift(stage + 1, stage, stage.left - choice.bag, weight, least)
                    self.depth += 1
            stage.next += 1
        self.last, self.work = last, self.work + work
        return last != NULL


include "phrase_texts.pxi"
