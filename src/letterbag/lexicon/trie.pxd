# The packed trie, as the kernels see it. What it guarantees:
#
# - A node is a prefix. Node 0 is the empty one, so its children are the index by initial.
# - Nodes lie breadth first: by length, then by letter number. The busy top levels share cache lines.
# - A node's children lie side by side, from its `first` up to the next node's `first`.
# - The COMMON commonest letters each have a bit in `letters`, and their children come first, so one
#   bit count finds them. The children for any rarer letters follow, and are found by bisection.

from cpython.object cimport PyObject
from libc.stdint cimport uint8_t, uint32_t, uint64_t

cdef extern from "bits.h" nogil:
    uint32_t count_bits(uint32_t bits)
    uint32_t lowest_bit(uint32_t bits)
    void prefetch(const void* address)
    bint can_count_bits()

cdef enum:
    COMMON = 31
    ANY_COMMON = 0x7FFFFFFF
    ENDS_WORD = 31  # the bit of `letters` that says so
    LONGEST = 100  # letters in a word
    FLAG_BITS = 3  # of an entry; the rest is its letter

cdef struct Node:
    uint32_t letters
    uint32_t first

cdef struct Packed:
    uint32_t size
    uint32_t words
    uint32_t letters  # in the alphabet
    const uint32_t* entries
    Node* nodes
    uint32_t* parents
    uint8_t* lengths


cdef class Trie:
    cdef Packed packed
    cdef readonly bytes stored
    cdef readonly tuple alphabet
    cdef readonly bint in_order  # whether nodes of one length lie in code point order
    cdef bint has_marks
    cdef dict numbers  # of the letters
    cdef PyObject** word_at  # borrowed from `made`
    cdef list made
    cdef int unpack(self) except -1
    cdef str spelling(self, uint32_t node)
    cdef PyObject* keep(self, uint32_t node) except NULL


cdef inline uint32_t letter_of(const Packed* trie, uint32_t node) noexcept nogil:
    return trie.entries[node] >> FLAG_BITS


cdef inline uint32_t first_rare_child(const Packed* trie, uint32_t node) noexcept nogil:
    return trie.nodes[node].first + count_bits(trie.nodes[node].letters & ANY_COMMON)


cdef inline uint32_t child(const Packed* trie, uint32_t node, uint32_t letter) noexcept nogil:
    """The prefix one letter longer, or 0 if no word starts with it."""
    cdef Node at = trie.nodes[node]
    cdef uint32_t low, high, middle
    if letter < COMMON:
        return at.first + count_bits(at.letters & ((1U << letter) - 1)) if at.letters >> letter & 1 else 0
    low, high = first_rare_child(trie, node), trie.nodes[node + 1].first
    while low < high:
        middle = low + (high - low >> 1)
        if letter_of(trie, middle) == letter:
            return middle
        if letter_of(trie, middle) < letter:
            low = middle + 1
        else:
            high = middle
    return 0


cdef inline int spell(const Packed* trie, uint32_t node, uint32_t* letters) noexcept nogil:
    """Write out a prefix's letters, and return how many there are."""
    cdef int at, length = trie.lengths[node]
    for at in range(length - 1, -1, -1):
        letters[at] = letter_of(trie, node)
        node = trie.parents[node]
    return length
