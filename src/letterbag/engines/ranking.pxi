# Puts the words found in order. Its plain twin is scores.py.

cdef enum:
    BY_NODE = 0  # which half of each entry of Search.ranked to sort on
    BY_KEY = 32


cdef void sort_ranked(Search* s, int half, bint downward) noexcept nogil:
    """A stable radix sort, with only as many passes as the keys need."""
    cdef uint32_t[129] place
    cdef uint32_t digit, mask, varying = 0, flip = -downward
    cdef size_t i, count = s.hit_count
    cdef int shift = 0
    cdef uint64_t* given = s.ranked
    cdef uint64_t* placed = s.spare
    for i in range(count):
        varying |= (given[i] ^ given[0]) >> half
    while varying:
        mask = 127 if varying > 15 else 15
        memset(place, 0, (mask + 2) * sizeof(uint32_t))
        for i in range(count):
            place[((<uint32_t>(given[i] >> half) ^ flip) >> shift & mask) + 1] += 1
        for digit in range(mask):
            place[digit + 1] += place[digit]
        for i in range(count):
            digit = (<uint32_t>(given[i] >> half) ^ flip) >> shift & mask
            placed[place[digit]] = given[i]
            place[digit] += 1
        given, placed = placed, given
        varying, shift = varying >> 7, shift + 7
    s.ranked, s.spare = given, placed


cdef int rank(Search* s) except -1 nogil:
    """Order words that are alphabetical within each length: by score, then by length."""
    cdef size_t i
    cdef uint32_t node
    for i in range(s.hit_count):
        node = <uint32_t>s.ranked[i]
        s.ranked[i] = <uint64_t>s.trie.lengths[node] << 32 | node
    sort_ranked(s, BY_KEY, True)
    if needs_plays(s) or not s.rules.longer_is_better:
        score_ranked(s)
        sort_ranked(s, BY_KEY, True)
    return 0
