# What all the kernels share: the rules, the hits, the word being played, and a budget of steps.

cdef enum:
    BLANK = 0x7FFFFFFD  # in place of a letter number
    ON_TABLE = 0x7FFFFFFE
    NOTHING = 0x7FFFFFFF  # a hole, or a letter that no word has
    SMALL_BOARD = 31  # cells, for the frontier
    SLICE = 1 << 20  # steps between looks at the budget and at Ctrl-C

cdef struct Rules:
    Packed trie
    uint8_t[LONGEST + 1] counted  # by length: whether such a word counts
    int64_t[LONGEST + 1] points  # by length
    int64_t[LONGEST + 1] counted_points  # the same, but 0 where a word does not count
    uint64_t[LONGEST + 1] tallies  # those times MOST_HITS, and 1 to count the word
    uint32_t[LONGEST + 1] mirror  # by length, the first node of that length plus the last
    uint32_t* values  # by letter
    bint valued, longer_is_better
    int rack_size, full_rack_bonus
    uint32_t copies  # of each tile of a rack but a blank: more than one where tiles may be reused
    int directions  # in which a path may go: eight at most
    bint straight  # whether a path keeps to one of them
    int[8] down, across  # by direction, in reading order
    int64_t most_steps, steps_per_word, steps_per_board, most_score

cdef struct Hits:  # what was found, each node once, except straight from the frontier
    uint32_t* nodes
    size_t count
    bint every_prefix  # counts as a hit, and not only words
    uint8_t* seen  # by node; equal to `mark` once a board search has hit it
    uint8_t mark

cdef struct Play:
    int64_t score
    int blanks, tiles  # how many of each array are filled. A rack's play has no cells.
    uint32_t[LONGEST] blank_at, cells

cdef struct Word:  # the one being played
    uint32_t[LONGEST] letters
    int length
    Play trial, best
    bint settled  # nothing could beat `best`

cdef struct Budget:
    int64_t in_slice, after_slice  # steps left


cdef inline uint8_t new_mark(Search* s) noexcept nogil:
    s.hits.mark += 1
    if s.hits.mark == 0:  # wrapped round: old marks would pass for new
        memset(s.hits.seen, 0, s.trie.size)
        s.hits.mark = 1
    return s.hits.mark


cdef inline void new_budget(Search* s) noexcept nogil:
    s.budget = Budget(SLICE, s.rules.most_steps - SLICE)


cdef inline void lift_budget(Search* s) noexcept nogil:
    s.budget.after_slice = 1LL << 62


cdef inline int spend(Budget* budget, int64_t steps) except -1 nogil:
    budget.in_slice -= steps
    if budget.in_slice < 0:
        end_slice(budget.in_slice + budget.after_slice)
        budget.after_slice += budget.in_slice - SLICE
        budget.in_slice = SLICE


cdef inline int spend_nothing(Budget* budget, int64_t steps) except -1 nogil:
    """For work that is sure to end, and needs only to notice Ctrl-C."""
    budget.after_slice += steps
    return spend(budget, steps)


cdef inline int passes_needed(Search* s) noexcept nogil:
    """Straight lines are searched as a board for each direction, on which paths go only that way."""
    return s.rules.directions if s.rules.straight else 1


cdef inline uint8_t directions_in_pass(Search* s, int number) noexcept nogil:
    return 1 << number if s.rules.straight else (1 << s.rules.directions) - 1


cdef inline bint beats(const Play* play, const Play* other) noexcept nogil:
    """By score, then by the fewest blanks."""
    return play.score > other.score or (play.score == other.score and play.blanks < other.blanks)


cdef inline void keep_trial(Word* word) noexcept nogil:
    """Make the trial the best play, but for its cells."""
    word.best.score, word.best.blanks, word.best.tiles = word.trial.score, word.trial.blanks, word.trial.tiles
    for i in range(word.trial.blanks):
        word.best.blank_at[i] = word.trial.blank_at[i]
