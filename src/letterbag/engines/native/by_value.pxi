# The same engine with a game's leaves: it ranks by value and looks ahead, as engines/values.py asks.

@cython.final
cdef class NativeValuer(NativePlaySearch):
    cdef Weights weights
    cdef dict kinds, starts  # by tile: its row in the weights, and where its copies start in the bag
    cdef tuple bag

    def __cinit__(self, lexicon, rules, leaves):
        if not 0 <= max(leaves.kinds.values(), default=0) < len(leaves.pairs) <= KINDS:
            raise ValueError("the weights do not fit the tiles")
        self.kinds, self.bag = dict(leaves.kinds), leaves.bag
        self.starts = {tile: at for at, tile in reversed(list(enumerate(self.bag)))}
        w = &self.weights
        w.kinds = len(leaves.pairs)
        w.exchange_needs, w.has_last_turn = leaves.exchange_needs, leaves.has_last_turn
        for kind, row in enumerate(leaves.pairs):
            for other in range(w.kinds):
                w.pairs[kind][other] = row[other]

    @property
    def ahead(self):
        return self

    def unseen(self, position):
        cdef tuple squares = position.squares
        cdef frozenset blanks = position.blanks
        cdef list rest = list(self.bag), seen = list(position.rack)  # a tile that is seen becomes None
        cdef Py_ssize_t at, first
        hole = HOLE
        for at in range(len(squares)):
            if squares[at] is not hole and <str>squares[at] != <str>hole:
                seen.append(BLANK_TILE if blanks and at in blanks else squares[at])
        for tile in seen:
            at = first = self.starts.get(tile, len(rest))
            while at < len(rest) and rest[at] is None:
                at += 1
            if at < len(rest) and <str>rest[at] == <str>self.bag[first]:
                rest[at] = None
        return tuple([tile for tile in rest if tile is not None]), len(self.bag) - len(seen)

    def rank(self, position, outlook, limit, keeps, bint exchanges):
        cdef TurnSpace space = self.set_up_for(position, outlook)
        cdef uint32_t left, twins = 0
        t, r = &space.turn, &space.turn.leaders
        rack = self.take_rack(space, position.rack)
        self.list_plays(t, limit, keeps, 0)
        for tile in range(1, t.hand.count):
            twins |= <uint32_t>(<str>rack[tile - 1] == <str>rack[tile]) << tile
        for left in range(t.whole_rack + 1 if exchanges else 0):
            is_repeat = twins & left & ~(left << 1)  # of like tiles, it is the first that stay
            if t.leaves[left] >= r.cutoff and not is_repeat and may_keep(t, &space.prospects, left):
                keep(r, Kept(0, t.leaves[left], 0, 0, left, 0, 0, 0, 0), t.rules.most_plays)
        choices, top, top_plays = [], None, []
        for play in r.kept[: r.kept_count]:
            if is_leading(r, &play):
                choice = self.choice_of(play, rack)
                if play.value >= r.cutoff:
                    choices.append(choice)
                if play.node and play.score == r.top_score:
                    top = choice if top is None else min(top, choice)
                    top_plays.append((-play.score, choice[3]))
        choices.sort()
        return self.give_back(space, new_named(Ranked, (r.plays, r.total, choices, top, top_plays)))

    def best(self, position, outlook, int64_t steps):
        cdef TurnSpace space = self.set_up_for(position, outlook)
        t, r = &space.turn, &space.turn.leaders
        rack = self.take_rack(space, position.rack)
        best, t.last_step = best_exchange(t, &space.prospects), steps
        want_best(r, 1, best.value)
        with nogil:
            find_plays(t)
        best = r.kept[r.kept_count - 1] if r.kept_count else best
        return self.give_back(space, (self.choice_of(best, rack), tiles_in(rack, best.left), t.steps))

    def replies(self, positions, racks, outlook, int64_t steps):
        cdef TurnSpace space = self.set_up_for(positions[0], outlook)
        cdef int count = len(positions), tried = 0
        cdef Scene* scenes = <Scene*>zeroed(count, sizeof(Scene))
        t = &space.turn
        t.last_step, t.skips_hopeless = steps, True
        try:
            for number in range(count):
                self.lay_out(&scenes[number].board, positions[number].squares, positions[number].blanks)
                set_scene(t, scenes, number)
            for rack in racks:
                self.take_rack(space, rack)
                with nogil:
                    find_replies(t, &space.prospects, scenes, count)
                if t.steps > steps:
                    break
                tried += 1
                for number in range(count):
                    scenes[number].total += scenes[number].best
            return self.give_back(space, ([scenes[number].total for number in range(count)], tried))
        finally:
            free(scenes)

    def finish(self, position, outlook, rest, size_t width, int64_t ceiling, int64_t steps):
        cdef TurnSpace space = self.set_up_for(position, outlook)
        mover, other = self.hand_of(position.rack), self.hand_of(rest.other_rack)
        cdef Moment now = Moment(mover, other, len(rest.bag), rest.passes, rest.last_turns)
        cdef Sequel sequel
        t, p = &space.turn, &space.playout
        p.prospects, p.bag, p.is_exact, t.last_step = &space.prospects, self.hand_of(rest.bag), True, steps
        with nogil:
            gain = play_to_end(t, p, now, max(width, 1U), -(1LL << 60), ceiling, &sequel)
        line = [(self.placing_of(x) if x.node else Exchange(), x.score) for x in sequel.turns[: sequel.count]]
        return self.give_back(space, new_named(Finish, (gain, line, p.is_exact, t.steps)))

    cdef TurnSpace set_up_for(self, position, outlook):
        cdef TurnSpace space = self.set_up(position)
        cdef int64_t[KINDS] unseen
        cdef Piece piece = Piece(0, 0, 0)
        if outlook is not space.outlook:
            p, space.outlook, last = &space.prospects, outlook, None
            p.weights, p.points = &self.weights, 0
            p.in_bag, p.judges_leave = outlook.in_bag, outlook.judges_leave
            memset(unseen, 0, sizeof(unseen))
            for tile in <tuple?>outlook.unseen:
                if tile is not last:
                    piece, last = self.piece_of(tile), tile
                unseen[piece.kind] += 1
                p.points += piece.value
            average_pairs(p, unseen, len(outlook.unseen))
        return space

    cdef list take_rack(self, TurnSpace space, tiles):
        """Returns its tiles in the order of their bits."""
        cdef list rack = sorted(tiles)
        rack.reverse()  # for the blanks to come last
        cdef Hand hand = self.hand_of(rack)
        take_hand(&space.turn, &hand)
        value_leaves(&space.turn, &space.prospects, space.prospects.in_bag > 0, space.prospects.points)
        return rack

    cdef Piece piece_of(self, tile) except *:
        cdef Piece piece = NativePlaySearch.piece_of(self, tile)
        piece.kind = self.kinds.get(tile, 0)
        return piece

    cdef choice_of(self, Kept play, list rack):
        move = self.placing_of(play) if play.node else new_named(Exchange, (tiles_in(rack, ~play.left),))
        return new_named(Choice, (-play.value, -play.score, play.node == 0, move))


cdef tuple tiles_in(list rack, uint32_t bits):
    """In their usual order."""
    cdef Py_ssize_t tile
    return tuple([rack[tile] for tile in range(len(rack) - 1, -1, -1) if bits >> tile & 1])
