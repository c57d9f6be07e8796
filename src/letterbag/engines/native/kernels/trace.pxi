# Boards, one word at a time: a branch-and-bound search for its best path.
#
# Take TOT on a board of one row, where each letter is worth 1 and the first T is on a triple letter.
# bounds.pxi says what each ending of the word could gain from each cell on, if a path might reuse cells:
#
#                 T:tl   O    T
#     T            3     -    1
#     OT           -     4    -      1, and the best T beside it
#     TOT          7     -    5      7 is too hopeful: it uses the first T twice
#
# What a path has gained, plus the bound of its next cell, is its promise. A round follows only the paths
# that promise what is `wanted`. If it finds none, the next round wants the best promise that fell short.
#
#     Round 1 wants 9, as if every letter were tripled. No cell promises that; the best promise is 7.
#     Round 2 wants 7. It takes the first T, then the O. The first T is now in the way, and the other
#             promises only 5. Having met that dead end, it lowers the table's 7 to 5.
#     Round 3 wants 5, and finds T, O, T from left to right. Nothing promises more, so that is the best.
#
# The code holds these gains in finer units (see VALUE), so that of two equal scores the fewer blanks win.

cdef enum:
    STRETCH = 1024  # places to start from, for which the bounds are filled at once
    HOPEFUL_ROUNDS = 3  # that take only a path as good as the bounds allow. The next takes any, and improves.
    EASY_STEPS = 60  # for one word, and three more for each cell but a blank. Then it pays to look ahead.
    PATIENCE = 5_000  # moves in one round that looking ahead has approved. Past these, it has misled.

cdef struct Tracer:
    int goal
    uint8_t directions  # a bit for each that a path may take
    int most_tile_times
    double[LONGEST + 1] most_times  # that the word bonuses could give a word of each length
    double[3 * LONGEST + 1] most_product  # of word bonuses that add up to each number
    Bounds bounds
    Lookout lookout
    uint64_t steps, rounds  # ever taken
    int64_t steps_per_word  # that are added to the budget
    # For the word being traced:
    uint64_t hard_from  # this step on
    int64_t most_gain
    bint may_lack_blanks
    int64_t wanted, ceiling  # the least worth that is of use, and one that no path can pass
    int64_t next_best  # the highest promise that fell short of `wanted`
    int in_the_way  # the earliest step of the path that kept it from a promising move
    int64_t patience  # that the round has left
    int furthest  # into the word that a path has come, and found a blank of its own in the way
    uint32_t culprit  # that blank's cell


cdef int trace(Search* s) except -1 nogil:
    """Whether the word has a path. Its best: by score, the fewest blanks, then the first in reading order."""
    cdef Tracer* tracer = &s.tracer
    cdef int64_t least = tracer.goal >= 0
    cdef int rounds = 0
    cdef bint has_room = 2 * s.puzzle.blanks >= 3 * s.word.length  # or else no one blank is to blame
    if s.budget.after_slice < s.rules.most_steps:  # or many easy words would put off a refusal
        s.budget.after_slice += tracer.steps_per_word
    if not check_stock(s):
        return False
    for at in range(s.word.length):  # so that words which differ only in these letters share their work
        if not s.puzzle.stock[s.word.letters[at]]:
            s.word.letters[at] = BLANK
    forget_other_endings(&tracer.bounds, &s.word)
    tracer.may_lack_blanks = 0 < s.puzzle.blanks < s.word.length
    hash_endings(s)
    tracer.ceiling = worth(s, tracer.most_gain, tracer.most_times[s.word.length])
    tracer.hard_from = tracer.steps + EASY_STEPS + 3 * (s.puzzle.tile_count - s.puzzle.blanks)
    s.word.best.tiles = 0
    while tracer.ceiling >= least and not s.word.best.tiles:
        tracer.wanted, tracer.next_best = tracer.ceiling if rounds < HOPEFUL_ROUNDS else least, NO_PATH
        play_round(s, PATIENCE if has_room else 1LL << 62)
        tracer.ceiling, rounds = tracer.next_best, rounds + 1
    return s.word.best.tiles > 0


cdef inline bint check_stock(Search* s) noexcept nogil:
    """Whether the board has the word's letters. Notes the most that they could gain, wherever they lay."""
    cdef int64_t most = 0
    cdef int lacking = 0
    stock = s.puzzle.stock
    for letter in s.word.letters[: s.word.length]:
        if stock[letter] > 0:
            most += <int64_t>s.rules.values[letter] * s.tracer.most_tile_times * VALUE + 1
        else:
            lacking += 1
        stock[letter] -= 1
    for letter in s.word.letters[: s.word.length]:
        stock[letter] += 1
    s.tracer.most_gain = most if s.tracer.goal == BEST_PATH else s.tracer.goal >= 0
    return lacking <= s.puzzle.blanks


cdef int play_round(Search* s, int64_t patience) except -1 nogil:
    """Looking ahead misleads a path that would need one blank twice, such as the only door to a letter.

    The round is then played again, with that blank counted as unlike the others.
    """
    cdef Tracer* tracer = &s.tracer
    tracer.patience, tracer.furthest = patience, 0
    start_everywhere(s)
    if is_stuck(tracer):
        blank = &s.puzzle.tiles[tracer.culprit]
        blank.is_alike = False
        play_round(s, 2 * patience)
        blank.is_alike = True


cdef inline bint is_stuck(const Tracer* tracer) noexcept nogil:
    return tracer.patience < 0 and tracer.furthest > 0


cdef inline bint is_over(const Tracer* tracer) noexcept nogil:
    return tracer.wanted > tracer.ceiling or is_stuck(tracer)


cdef int start_everywhere(Search* s) except -1 nogil:
    """Follow the word from each cell in turn, but pass over blocks that promise too little."""
    cdef Tracer* tracer = &s.tracer
    cdef uint64_t seed = scrambled(~tracer.rounds)  # so that no other round's memories are taken for its own
    cdef Trail start = Trail(0, 0, 0, 0, 1, seed, 0)
    cdef int length = s.word.length
    cdef Py_ssize_t block, place
    tracer.rounds += 1
    gains, times = level_of(&tracer.bounds, GAIN, length), level_of(&tracer.bounds, TIMES, length)
    for number in range(tracer.bounds.places // BLOCK):
        block = number * BLOCK
        if block % STRETCH == 0:
            fill(s, GAIN, length, block + STRETCH)
            if tracer.most_times[1] > 1:
                fill(s, TIMES, length, block + STRETCH)
            if tracer.may_lack_blanks:
                fill(s, LETTERS, length, block + STRETCH)
        if is_wanted(tracer, promise(s, &start, most_in_block(gains + block), most_in_block(times + block))):
            for place in range(block, block + BLOCK):
                if gains[place] and is_wanted(tracer, promise(s, &start, gains[place], times[place])):
                    follow(s, &start, cell_at(s, place), place)
                    if is_over(tracer):
                        return 0


cdef inline bint is_wanted(Tracer* tracer, int64_t worth) noexcept nogil:
    tracer.next_best = max(tracer.next_best, worth if worth < tracer.wanted else NO_PATH)
    return worth >= tracer.wanted


cdef int follow(Search* s, const Trail* before, uint32_t cell, Py_ssize_t place) except -1 nogil:
    """Add a free cell to the path, and go on in each way that promises.

    Returns the cell's bound, lowered by what that showed. If no earlier cell of the path was in the way,
    this holds for any path, and goes in the table: no other path need run into the same dead end.
    """
    tracer, bounds = &s.tracer, &s.tracer.bounds
    cdef Trail trail = before[0]
    cdef uint16_t* entry = level_of(bounds, GAIN, s.word.length - trail.letters) + place
    cdef uint16_t rest = 0, bound
    cdef int in_the_way = tracer.in_the_way
    if not add_cell(s, &trail, cell, place):
        return entry[0]
    s.word.trial.cells[before.tiles] = cell
    left = s.word.length - trail.letters
    if not left:
        if is_wanted(tracer, worth(s, trail.gain, trail.times)):
            tracer.wanted, s.word.best.tiles = worth(s, trail.gain, trail.times) + 1, trail.tiles
            memcpy(s.word.best.cells, s.word.trial.cells, trail.tiles * sizeof(uint32_t))
        return entry[0]
    if tracer.steps > tracer.hard_from:
        if is_known(tracer, &trail, cell) or not is_wanted(tracer, look_ahead(s, &trail, cell, place)):
            return entry[0]
        tracer.patience -= 1
    gains, times = level_of(bounds, GAIN, left), level_of(bounds, TIMES, left)
    bounds.steps[place], tracer.in_the_way = trail.tiles, LONGEST
    exits = exits_from(tracer, gains + place)
    while exits:
        direction = lowest_bit(exits)
        exits &= exits - 1
        other, there = cell + s.shape.strides[direction], place + bounds.strides[direction]
        bound = gains[there]
        promised = promise(s, &trail, bound, times[there])
        if bounds.steps[there]:
            if promised >= tracer.wanted:
                bound, tracer.in_the_way = 0, min(tracer.in_the_way, bounds.steps[there])
                if trail.letters >= tracer.furthest and s.puzzle.tiles[other].is_alike:
                    tracer.furthest, tracer.culprit = trail.letters, other
        elif not is_over(tracer) and is_wanted(tracer, promised):
            bound = follow(s, &trail, other, there)
        rest = max(rest, bound)
    bounds.steps[place], bound = 0, added(rest, bounds.weights[<int>GAIN][place])
    if tracer.in_the_way >= trail.tiles:
        entry[0] = bound
    tracer.in_the_way = min(tracer.in_the_way, in_the_way)
    return bound


cdef inline uint32_t exits_from(const Tracer* tracer, const uint16_t* entry) noexcept nogil:
    """A bit for each direction in which this level of the bounds has a path."""
    cdef uint32_t exits = 0
    for direction in range(8):
        exits |= (entry[tracer.bounds.strides[direction]] != 0) << direction
    return exits & tracer.directions
