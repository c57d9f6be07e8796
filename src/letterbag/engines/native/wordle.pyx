# cython: language_level=3, boundscheck=False, wraparound=False, auto_pickle=False
"""Wordle's marks, for many guesses against many answers. engines/wordle.py says what each method gives."""

cimport cython
from libc.stdint cimport INT64_MAX, int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memset

cdef enum:
    LONGEST = 32  # letters, whose marks fill 64 bits

cdef struct Tile:  # the second E of SPEED is place 3, letter e, copy 2
    int place
    Py_UCS4 letter
    int copy

cdef struct Group:  # the answers that one guess marks alike
    uint64_t marks
    uint32_t turn  # of that guess, so that the table need never be cleared
    uint32_t size

cdef struct Trial:  # of many guesses against the same answers
    Py_ssize_t size
    int length
    uint32_t turn
    uint64_t last_slot
    Group* table  # hashed by marks
    uint64_t* rows  # for each tile, its marks from each answer. A guess's marks are its tiles' together.
    int64_t* weights
    int64_t* waits  # by how many are ahead in a group: the delay beyond that of the first


@cython.final
cdef class Marker:
    cdef int length
    cdef Py_ssize_t words, kinds
    cdef Tile* tiles  # each different one
    cdef uint32_t* spelt  # each word, as the numbers of its tiles

    def __cinit__(self, list words, int length):
        cdef dict numbers = {}
        cdef str word
        cdef Py_ssize_t at = 0
        cdef int place, earlier, copy
        cdef uint64_t key, slot
        cdef uint64_t[4096][2] lately
        memset(lately, 0, sizeof(lately))
        if not 0 < length <= LONGEST:
            raise ValueError("expected words of 1 to 32 letters")
        self.length, self.words = length, len(words)
        self.spelt = <uint32_t*>calloc(self.words * length + 1, sizeof(uint32_t))
        if not self.spelt:
            raise MemoryError
        for word in words:
            if len(word) != length:
                raise ValueError("expected words of one length")
            for place in range(length):
                copy = 1
                for earlier in range(place):
                    copy += word[earlier] == word[place]
                key = <uint64_t><Py_UCS4>word[place] << 12 | copy << 6 | place
                slot = key * 0x9E3779B97F4A7C15ULL >> 52
                if lately[slot][0] != key:  # which spares most look-ups in the dict
                    lately[slot][0], lately[slot][1] = key, numbers.setdefault(key, len(numbers))
                self.spelt[at] = lately[slot][1]
                at += 1
        self.kinds = len(numbers)
        self.tiles = <Tile*>calloc(self.kinds + 1, sizeof(Tile))
        if not self.tiles:
            raise MemoryError
        for key, at in numbers.items():
            self.tiles[at] = Tile(key & 63, <Py_UCS4>(key >> 12), key >> 6 & 63)

    def __dealloc__(self):
        free(self.spelt)
        free(self.tiles)

    cdef inline const uint32_t* word(self, Py_ssize_t number) except NULL:
        if not 0 <= number < self.words:
            raise IndexError(number)
        return self.spelt + number * self.length

    cdef inline uint64_t mark(self, Tile tile, const uint32_t* answer) noexcept:
        cdef int place, copies = 0
        cdef uint64_t is_green = self.tiles[answer[tile.place]].letter == tile.letter
        for place in range(self.length):
            copies += self.tiles[answer[place]].letter == tile.letter
        return (is_green | <uint64_t>(copies >= tile.copy) << self.length) << tile.place

    def groups(self, Py_ssize_t guess, list answers):
        cdef const uint32_t* guessed = self.word(guess)
        cdef const uint32_t* hidden
        cdef dict groups = {}
        cdef uint64_t marks
        cdef int place
        for answer in answers:
            marks, hidden = 0, self.word(answer)
            for place in range(self.length):
                marks |= self.mark(self.tiles[guessed[place]], hidden)
            if (group := groups.get(marks)) is None:
                groups[marks] = [answer]
            else:
                (<list>group).append(answer)
        return groups

    def rank(self, list guesses, list answers, list weights, list delays, Py_ssize_t count):
        cdef Py_ssize_t at, kind, place, number, size = len(answers)
        cdef int64_t cost, apart = 0, worst = INT64_MAX
        cdef const uint32_t* word
        cdef list best = []
        cdef uint64_t slots = max(1024, 4 << len(answers).bit_length())
        cdef Trial trial = Trial(size, self.length, 0, slots - 1, NULL, NULL, NULL, NULL)
        if len(weights) != size or len(delays) < size or count < 1:
            raise ValueError("expected a weight and a delay for each answer, and a guess at least")
        trial.rows = <uint64_t*>calloc(self.kinds * size + 1, sizeof(uint64_t))
        trial.table = <Group*>calloc(trial.last_slot + 1, sizeof(Group))
        cdef int64_t* saved = <int64_t*>calloc(self.words + 2 * size + 1, sizeof(int64_t))  # by being right
        try:
            if not (trial.rows and trial.table and saved):
                raise MemoryError
            trial.weights, trial.waits = saved + self.words, saved + self.words + size
            for at in range(size):
                number = answers[at]
                word, trial.weights[at], trial.waits[at] = self.word(number), weights[at], delays[at] - delays[0]
                saved[number] = weights[at] * delays[0]
                apart += saved[number]
                for kind in range(self.kinds):
                    trial.rows[kind * size + at] = self.mark(self.tiles[kind], word)
            for guess in guesses:
                number = guess
                word = self.word(number)
                cost = with_waits(&trial, word, apart - saved[number], worst)
                if cost < worst:
                    place = len(best)
                    while place and best[place - 1][0] > cost:
                        place -= 1
                    best.insert(place, (cost, guess))
                    del best[count:]
                    worst = best[count - 1][0] if len(best) == count else INT64_MAX
        finally:
            free(trial.rows)
            free(trial.table)
            free(saved)
        return best


cdef inline int64_t with_waits(Trial* trial, const uint32_t* guess, int64_t cost, int64_t worst) noexcept nogil:
    """`cost` is what the guess would cost if it told all answers apart. It gives up on reaching `worst`."""
    cdef const uint64_t* rows[LONGEST]
    cdef Group* table = trial.table
    cdef uint64_t slot, marks, last_slot = trial.last_slot
    cdef uint32_t ahead, turn = trial.turn + 1
    cdef Py_ssize_t at
    cdef int place, length = trial.length
    trial.turn = turn
    for place in range(max(length, 5)):  # five are always read, with no loop; a row read twice does no harm
        rows[place] = trial.rows + guess[min(place, length - 1)] * trial.size
    for at in range(trial.size):
        if cost >= worst:
            break
        marks = rows[0][at] | rows[1][at] | rows[2][at] | rows[3][at] | rows[4][at]
        for place in range(5, length):
            marks |= rows[place][at]
        slot = (marks ^ (marks >> 10) * 0x9E3779B97F4A7C15ULL >> 40) & last_slot  # five letters never collide
        ahead = table[slot].size * (table[slot].turn == turn)
        while length > 5 and ahead and table[slot].marks != marks:
            slot = slot + 1 & last_slot
            ahead = table[slot].size * (table[slot].turn == turn)
        table[slot] = Group(marks, turn, ahead + 1)
        cost += trial.weights[at] * trial.waits[ahead]
    return cost
