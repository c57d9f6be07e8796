# What `find` answers: the ranked words as nodes, which become Python objects when they are asked for.

@cython.final
@cython.internal
@cython.no_gc
@cython.freelist(8)
cdef class Found:
    cdef NativeEngine engine
    cdef object puzzle
    cdef size_t count
    cdef const uint64_t* entries
    cdef bint scored  # whether their keys are their scores
    cdef const uint32_t* kept  # NULL if ranking played no word
    cdef bytes entries_copy, kept_copy  # of the ranking's: these two point into them
    cdef dict place_of  # each word, once kept plays have been asked for

    def __len__(self):
        return self.count

    def words(self):
        trie, words = self.engine.book.trie, PyList_New(self.count)
        for place in range(self.count):  # so that the strings' cache misses overlap
            prefetch(trie.word_at[self.node(place)])
        for place in range(self.count):
            word = word_at(trie, self.node(place))
            Py_INCREF(word)
            PyList_SET_ITEM(words, place, word)
        return words

    def scores(self):
        rules = &self.engine.book.rules
        if self.scored:
            return [entry >> 32 for entry in self.entries[: self.count]]
        return [rules.points[rules.trie.lengths[<uint32_t>entry]] for entry in self.entries[: self.count]]

    def plays(self, words):
        if not self.kept:
            return self.engine.play(self.puzzle, words, were_found=True)
        if self.place_of is None:
            self.place_of = dict(zip(self.words(), range(self.count)))
        return [self.kept_play(self.entries[self.place_of[word]]) for word in words]

    cdef kept_play(self, uint64_t entry):
        play = <const KeptPlay*>(self.kept + <uint32_t>entry)
        blank_at = <const uint32_t*>(play + 1)
        return new_play(entry >> 32, blank_at, play.blanks, blank_at + play.blanks, play.tiles)

    cdef inline uint32_t node(self, size_t place) noexcept:
        at = <uint32_t>self.entries[place]
        return (<const KeptPlay*>(self.kept + at)).node if self.kept else at


cdef Found new_found(NativeEngine engine, puzzle, const Ranking* ranking):
    cdef Found found = Found.__new__(Found)
    found.engine, found.puzzle, found.count = engine, puzzle, ranking.count
    found.scored = ranking.scored
    found.entries_copy = (<char*>ranking.entries)[: ranking.count * sizeof(uint64_t)]
    found.entries = <const uint64_t*><const char*>found.entries_copy
    if ranking.kept_count:
        found.kept_copy = (<char*>ranking.kept)[: ranking.kept_count * sizeof(uint32_t)]
        found.kept = <const uint32_t*><const char*>found.kept_copy
    return found


cdef new_play(int64_t score, const uint32_t* blank_at, int blanks, const uint32_t* cells, int tiles):
    return new_named(contract.Play, (score, tuple_of(blank_at, blanks), tuple_of(cells, tiles)))


cdef inline tuple tuple_of(const uint32_t* numbers, size_t count):
    new = PyTuple_New(count)
    for at in range(count):
        put(new, at, numbers[at])
    return new


cdef inline list list_of(const uint32_t* numbers, size_t count):
    return [number for number in numbers[:count]]
