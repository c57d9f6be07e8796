# Anagrams as plain output, many lines to a string. A string for each would cost far more than the search.

cdef enum:
    TEXT_ROOM = 1 << 15  # bytes: a text ends with the line that passes this
    CHUNK = 16  # bytes. To copy a fixed number is far quicker than to copy just enough.

cdef struct Spelling:  # a word in UTF-8, and a space
    const char* text
    Py_ssize_t size
    bint ends_group

cdef struct Wheel:  # one word of a phrase, which turns through the spellings of its group
    const Spelling* first
    const Spelling* chosen


@cython.final
cdef class Speller:
    """A group has the words of one bag. Every phrase starts with the given words."""

    cdef list words  # which `spellings` points into
    cdef Spelling* spellings  # the given words as one, and then each group's
    cdef const Spelling** groups
    cdef Py_ssize_t longest

    def __cinit__(self, list groups, tuple given):
        cdef Py_ssize_t number, at = 1
        texts = ["".join([word + " " for word in given]), *[word + " " for group in groups for word in group]]
        self.words = [text.encode() + bytes(CHUNK) for text in texts]
        self.longest = max(map(len, self.words))
        self.spellings = <Spelling*>calloc(len(texts), sizeof(Spelling))
        self.groups = <const Spelling**>calloc(len(groups) + 1, sizeof(Spelling*))
        if not (self.spellings and self.groups):
            raise MemoryError
        for number, word in enumerate(self.words):
            self.spellings[number] = Spelling(word, len(word) - CHUNK, False)
        for number, group in enumerate(groups):
            self.groups[number] = &self.spellings[at]
            at += len(group)
            self.spellings[at - 1].ends_group = True

    def __dealloc__(self):
        free(self.spellings)
        free(self.groups)

    def texts(self, bag_sets sets not None):
        """An empty one is a pause of the search. No line is held back for much more than a turn."""
        memory = bytearray(sets.count * sizeof(Wheel) + TEXT_ROOM + (sets.count + 1) * self.longest)
        cdef Wheel* wheels = <Wheel*><char*>memory
        cdef char* text = <char*>(wheels + sets.count)
        cdef char* end = text
        cdef int64_t due = 0
        cdef bint found, has_more = False
        while has_more or sets.depth >= 0:
            found = has_more or sets.advance()
            if found and not has_more:
                for place in range(sets.count):
                    wheels[place].first = wheels[place].chosen = self.groups[sets.chosen(place)]
            if found:
                has_more = self.write_lines(wheels, wheels + sets.count, &end, text + TEXT_ROOM)
            if end > text and (end >= text + TEXT_ROOM or sets.work >= due or sets.depth < 0):
                yield text[: end - text - 1].decode("utf-8")
                end, due = text, sets.work + sets.turn
            if not found and sets.depth >= 0:
                yield ""

    cdef bint write_lines(self, Wheel* wheels, Wheel* wheels_end, char** text, const char* full) noexcept:
        """A line for each turn of the wheels, until the text is full. False once they are through."""
        cdef char* end = text[0]
        cdef Wheel* wheel
        cdef bint has_more = True
        while has_more and end < full:
            end, wheel = append(end, self.spellings), wheels
            while wheel < wheels_end:
                end, wheel = append(end, wheel.chosen), wheel + 1
            (end - 1)[0] = b"\n"
            has_more = turn(wheels, wheels_end)
        text[0] = end
        return has_more


cdef inline bint turn(Wheel* wheels, Wheel* end) noexcept:
    """As an odometer does. But where one group gives several words, their order must not count."""
    cdef Wheel* wheel = end - 1
    while wheel.chosen.ends_group:
        if wheel == wheels:
            return False
        wheel -= 1
    wheel.chosen += 1
    while wheel + 1 < end:
        wheel[1].chosen = wheel.chosen if wheel[1].first == wheel.first else wheel[1].first
        wheel += 1
    return True


cdef inline char* append(char* end, const Spelling* word) noexcept:
    cdef Py_ssize_t at = 0
    while at < word.size:
        memcpy(end + at, word.text + at, CHUNK)
        at += CHUNK
    return end + word.size
