# cython: language_level=3, boundscheck=False, wraparound=False, auto_pickle=False
"""Builds the packed trie that trie.pxd describes.

Its stored form is one 32-bit entry a node, in node order: the node's last letter and three flags.
It holds no offsets. Unpacking works them all out, so no stored bytes can point a search out of bounds.
"""

from cpython.bytes cimport PyBytes_AS_STRING
from cpython.exc cimport PyErr_CheckSignals
from cpython.unicode cimport PyUnicode_4BYTE_KIND, PyUnicode_FromKindAndData
from libc.stdlib cimport calloc, free, malloc

cdef enum:
    IS_WORD = 1
    IS_PARENT = 2
    IS_LAST_CHILD = 4
    MOST_OUTLINES = 16  # that are heeded at once

cdef struct Move:  # what a letter does to an outline's state. It may be read as two letters, as œ is.
    uint64_t slots, second_slots
    bint is_two

cdef struct Wanted:
    Move* moves  # by letter, then by outline
    uint64_t[MOST_OUTLINES] loops, ends
    int count, shortest, longest

if not can_count_bits():
    raise ImportError("this processor has no popcnt instruction")


def pack(list words):
    """The stored form for sorted, distinct words, in which letter number n is written chr(n + 1)."""
    cdef size_t[LONGEST + 2] cursor  # where the next node of each length goes
    cdef size_t size = 1
    cdef Py_ssize_t length
    cdef str word, previous = ""
    for length in range(LONGEST + 2):
        cursor[length] = 0
    for word in words:
        if not 0 < len(word) <= LONGEST:
            raise ValueError("a word is empty or too long")
        for length in range(shared_letters(previous, word) + 1, len(word) + 1):
            cursor[length] += 1
        previous = word
    for length in range(1, LONGEST + 1):
        cursor[length], size = size, size + cursor[length]
    cursor[0] = 1

    cdef bytes stored = bytes(4 * size)
    cdef uint32_t* entries = <uint32_t*>PyBytes_AS_STRING(stored)
    cdef uint32_t* parent
    previous = ""
    for word in words:
        for length in range(shared_letters(previous, word) + 1, len(word) + 1):
            parent = &entries[cursor[length - 1] - 1]
            if parent[0] & IS_PARENT:
                entries[cursor[length] - 1] &= ~IS_LAST_CHILD
            parent[0] |= IS_PARENT
            entries[cursor[length]] = <uint32_t>word[length - 1] - 1 << FLAG_BITS | IS_LAST_CHILD
            cursor[length] += 1
        entries[cursor[len(word)] - 1] |= IS_WORD
        previous = word
    return stored


cdef Py_ssize_t shared_letters(str one, str other) noexcept:
    cdef Py_ssize_t shared = 0, most = min(len(one), len(other))
    while shared < most and one[shared] == other[shared]:
        shared += 1
    return shared


cdef class Trie:
    """An immutable trie. Raises ValueError if `stored` is not one."""

    def __cinit__(self, bytes stored not None, tuple alphabet not None):
        cdef size_t size = len(stored) // 4
        if not 0 < size < 1U << 31 or (<uint32_t*>PyBytes_AS_STRING(stored))[0] & IS_WORD:
            raise ValueError("not a trie")
        self.stored, self.alphabet, self.made = stored, alphabet, []
        self.numbers = {letter: number for number, letter in enumerate(alphabet)}
        self.has_marks = any([len(letter) != 1 for letter in alphabet])
        self.in_order = not self.has_marks and list(alphabet) == sorted(alphabet)
        self.packed.size, self.packed.letters = size, len(alphabet)
        self.packed.entries = <const uint32_t*>PyBytes_AS_STRING(stored)
        self.packed.nodes = <Node*>malloc((size + 1) * sizeof(Node))
        self.packed.parents = <uint32_t*>malloc(size * sizeof(uint32_t))
        self.packed.lengths = <uint8_t*>malloc(size)
        self.word_at = <PyObject**>calloc(size, sizeof(PyObject*))
        if not (self.packed.nodes and self.packed.parents and self.packed.lengths and self.word_at):
            raise MemoryError
        self.unpack()

    def __dealloc__(self):
        free(self.packed.nodes)
        free(self.packed.parents)
        free(self.packed.lengths)
        free(self.word_at)

    cdef int unpack(self) except -1:
        cdef Packed trie = self.packed
        cdef uint32_t node, entry, letter, length, parent, letters, least, first
        trie.lengths[0] = trie.parents[0] = 0
        node = 1
        for parent in range(trie.size):
            if parent >= node:
                raise ValueError("a node has no parent")
            entry, length = trie.entries[parent], trie.lengths[parent] + 1
            trie.words += entry & IS_WORD
            letters, first, least = (entry & IS_WORD) << ENDS_WORD, node, 0
            entry = 0 if entry & IS_PARENT else IS_LAST_CHILD
            while not entry & IS_LAST_CHILD:
                if node == trie.size or length > LONGEST:
                    raise ValueError("a node has no children")
                entry = trie.entries[node]
                letter = entry >> FLAG_BITS
                if not least <= letter < trie.letters:
                    raise ValueError("letters are out of order")
                letters |= 1U << letter if letter < COMMON else 0
                trie.parents[node], trie.lengths[node] = parent, length
                least, node = letter + 1, node + 1
            trie.nodes[parent] = Node(letters, first)
        trie.nodes[trie.size] = Node(0, trie.size)
        self.packed.words = trie.words
        return 0

    cdef str spelling(self, uint32_t node):
        cdef uint32_t[LONGEST] letters
        cdef int at, length = spell(&self.packed, node, letters)
        if self.has_marks:
            return "".join([self.alphabet[letters[at]] for at in range(length)])
        for at in range(length):
            letters[at] = (<str>self.alphabet[letters[at]])[0]
        return PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, letters, length)

    cdef PyObject* keep(self, uint32_t node) except NULL:
        """Make a word's string once: making it costs more than finding it."""
        word = self.spelling(node)
        self.made.append(word)
        self.word_at[node] = <PyObject*>word
        return <PyObject*>word

    def __len__(self):
        return self.packed.words

    def holds(self, letters):
        cdef uint32_t node = 0
        for letter in letters:
            node = child(&self.packed, node, self.numbers[letter]) if letter in self.numbers else 0
            if not node:
                break
        return self.packed.nodes[node].letters >> ENDS_WORD != 0

    def words(self, uint32_t initial):
        """The words that start with this letter number, shortest first."""
        cdef uint32_t node, start = child(&self.packed, 0, initial), end = start + (start != 0)
        cdef list words = []
        while start < end:
            for node in range(start, end):
                if self.packed.nodes[node].letters >> ENDS_WORD:
                    words.append(self.spelling(node))
            start, end = self.packed.nodes[start].first, self.packed.nodes[end].first
        return words

    def outlined(self, list outlines, int shortest, int longest):
        """For each initial, the words that fit the outlines. Each has its slots by letter, loops and ends."""
        cdef Wanted wanted
        cdef Move move
        cdef uint64_t[MOST_OUTLINES] states
        wanted.count, wanted.shortest, wanted.longest = min(len(outlines), MOST_OUTLINES), shortest, longest
        cdef bytearray memory = bytearray(self.packed.letters * wanted.count * sizeof(Move))
        wanted.moves = <Move*><char*>memory
        for at in range(wanted.count):
            slots, wanted.loops[at], wanted.ends[at] = outlines[at]
            states[at] = 1
            for letter in range(self.packed.letters):
                first, *second = slots[letter]
                move = Move(first, second[0] if second else 0, bool(second))
                wanted.moves[letter * wanted.count + at] = move
        for initial in range(self.packed.nodes[0].first, self.packed.nodes[1].first):
            words = []
            collect(self, &wanted, initial, states, words)
            yield words

    def zigzags(self, dict side_of, int shortest, int longest):
        """The words whose every letter has a side, counted from 1, and another than the letter before."""
        cdef bytes sides = bytes([side_of.get(letter, 0) for letter in self.alphabet])
        cdef list words = []
        collect_zigzags(self, sides, 0, 0, shortest, longest, words)
        return words


cdef int collect_zigzags(
    Trie trie, const uint8_t* sides, uint32_t node, uint8_t side, int least, int most, list words
) except -1:
    """The prefix ends on this side, and needs from `least` to `most` more letters."""
    cdef uint32_t longer
    cdef uint8_t other
    if least <= 0 <= most and trie.packed.nodes[node].letters >> ENDS_WORD:
        PyErr_CheckSignals()
        words.append(trie.spelling(node))
    for longer in range(trie.packed.nodes[node].first, trie.packed.nodes[node + 1].first):
        if (other := sides[letter_of(&trie.packed, longer)]) and other != side:
            collect_zigzags(trie, sides, longer, other, least - 1, most - 1, words)
    return 0


cdef int collect(Trie trie, const Wanted* wanted, uint32_t node, uint64_t* before, list words) except -1:
    cdef const Move* moves = wanted.moves + letter_of(&trie.packed, node) * wanted.count
    cdef uint64_t[MOST_OUTLINES] states
    cdef uint64_t state
    cdef int at, length = trie.packed.lengths[node]
    cdef bint fits = trie.packed.nodes[node].letters >> ENDS_WORD and length >= wanted.shortest
    cdef uint32_t longer
    for at in range(wanted.count):
        state = before[at] << 1 & moves[at].slots | before[at] & wanted.loops[at]
        if moves[at].is_two:
            state = state << 1 & moves[at].second_slots | state & wanted.loops[at]
        if not state or length > wanted.longest:
            return 0
        states[at], fits = state, fits & (state & wanted.ends[at] != 0)
    if fits:
        PyErr_CheckSignals()
        words.append(trie.spelling(node))
    for longer in range(trie.packed.nodes[node].first, trie.packed.nodes[node + 1].first):
        collect(trie, wanted, longer, states, words)
    return 0
