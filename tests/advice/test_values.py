"""Values, replies and endgames, against a brute force on small games."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import mean

import pytest
from advising import parts

from letterbag import Lexicon
from letterbag.advice import adviser as advisers
from letterbag.advice.adviser import Adviser
from letterbag.advice.weights import blank_slate
from letterbag.engines.python.crossword import PlaySearch
from letterbag.engines.values import Exchange, Outlook, Rest
from letterbag.puzzle.crossword.position import Position

COMMONER = "абвгдежзиклмнопрстуфхцчшщъыьэ"  # with these in the list, some of the game's letters are rare


class Small:
    """A random game, with random weights. Its plays come from the python engine, which has its own tests."""

    def __init__(self, seed, folder, engine, monkeypatch, rack_size=None, ending=None):
        self.rng = rng = Random(seed)
        letters = rng.choice([["a", "b", "e"], ["a", "ch", "ll", "ñ"], ["a", "ю", "я", "ω"]])
        self.size, self.ending = rack_size or rng.randint(2, 4), ending or rng.choice(["out", "last_turn"])
        rules = {"rack_size": self.size, "exchange_needs": rng.choice([1, 4]), "ending": self.ending}
        rules["board"] = ["".join(rng.choices("....dtDT", k=5)) for _ in range(rng.choice([4, 5]))]
        tiles = [*letters, "z"]  # which no word has
        lines = [
            "format = 1",
            "full_rack_bonus = 9",
            *(f"{key} = {json.dumps(x)}" for key, x in rules.items()),
        ]
        lines += ["[values]", *(f'"{tile}" = {rng.randint(0, 9)}' for tile in tiles)]
        lines += ["[bag]", "_ = 2", "z = 1", *(f'"{letter}" = {12 // len(letters)}' for letter in letters)]
        (folder / "small.toml").write_text("\n".join(lines), "utf-8")
        words = ["".join(rng.choices(letters, k=rng.randint(2, 4))) for _ in range(25)]
        lexicon = Lexicon(words + [x * 90 for x in COMMONER if "ω" in letters])
        monkeypatch.setattr(advisers, "leaves_for", lambda *made: self.random_leaves(made[3]))
        self.game, lexicon, self.rules, _ = made = parts(folder / "small.toml", lexicon, engine)
        self.adviser, self.search = Adviser(*made), PlaySearch(lexicon, self.rules)

    def random_leaves(self, slate):
        kinds = range(len(slate.pairs))
        drawn = {frozenset(pair): self.rng.randint(-900, 900) for pair in product(kinds, kinds)}
        self.leaves = slate._replace(pairs=[[drawn[frozenset([a, b])] for a in kinds] for b in kinds])
        return self.leaves

    def plays(self, position, rack):
        position = position._replace(rack=tuple(rack))
        for minus_score, placing in self.search.find(position, None, None).entries if rack else ():
            laid = position.new_tiles(placing)
            yield placing, -minus_score, without(rack, [x.tile for x in laid]), position.with_tiles(laid)

    def positions(self):
        """Those of a game of random plays, with the unseen tiles."""
        position, rest = Position.empty(self.game.board.size), self.game.bag
        while len(rest) > 1:
            rack = tuple(
                self.rng.sample(
                    rest, self.size if len(rest) > 2 * self.size else min(self.size, len(rest) // 2)
                )
            )
            if len(rack) == self.size or len(rest) - len(rack) <= self.size:
                yield position._replace(rack=rack), without(rest, rack)
            if not (plays := list(self.plays(position, self.rng.sample(rest, min(3, len(rest)))))):
                return
            position = self.rng.choice(plays)[3]
            rest = without(self.game.bag, [laid.tile for laid in position.tiles()])

    def points(self, tiles):
        return sum(self.game.values.get(tile, 0) for tile in tiles)

    def leave(self, kept, unseen):
        """By trying every draw."""
        if len(unseen) <= self.size:
            out = -2 * self.points(kept) - 10 if kept else 2 * self.points(unseen)
            return out if self.ending == "out" else 0

        def rack_worth(rack):
            kinds = [self.leaves.kinds[tile] for tile in rack]
            return Fraction(sum(self.leaves.pairs[a][b] for a, b in combinations(kinds, 2)), 100)

        worth = mean(rack_worth(kept + drawn) for drawn in combinations(unseen, self.size - len(kept)))
        worth -= mean(map(rack_worth, combinations(unseen, self.size)))
        return float(min(worth, 0) if len(kept) == self.size else worth)

    def moves(self, position, rack, unseen):
        """{move: (score, value)}"""
        in_bag, leave = len(unseen) - self.size, cache(lambda kept: self.leave(kept, unseen))
        most = in_bag if in_bag >= self.game.exchange_needs else 0
        put_back = {x for n in range(min(most, len(rack)) + 1) for x in combinations(sorted(rack), n)}
        moves = {Exchange(tiles): (0, leave(without(rack, tiles))) for tiles in put_back}
        return moves | {x: (score, score + leave(kept)) for x, score, kept, _ in self.plays(position, rack)}

    def endgame(self, position, mine, theirs, last_turns):
        """{move: what it gains}, by trying every line."""

        def gains(position, mine, theirs, passed, turns):
            found = {Exchange(): -best(position, theirs, mine, passed + 1, turns - 1)}
            for placing, score, kept, after in self.plays(position, mine):
                found[placing] = score - best(after._replace(rack=()), theirs, kept, 0, turns - 1)
            return found

        @cache
        def best(position, mine, theirs, passed, turns):
            if self.ending == "last_turn":
                return max(gains(position, mine, theirs, 0, turns).values()) if turns else 0
            if not theirs:
                return -2 * self.points(mine)
            if passed == 2:
                return self.points(theirs) - self.points(mine)
            return max(gains(position, mine, theirs, passed, 0).values())

        return gains(position, mine, theirs, 0, last_turns)


def without(tiles, taken):
    return tuple(sorted((Counter(tiles) - Counter(taken)).elements()))


@pytest.fixture
def small(tmp_path, monkeypatch):
    return lambda seed, engine, **rules: Small(seed, tmp_path, engine, monkeypatch, **rules)


@pytest.mark.parametrize("seed", range(12))
def test_score_and_leave(small, engine, seed):
    game = small(seed, engine)
    for position, unseen in game.positions():
        expected = game.moves(position, position.rack, unseen)
        scores = [score for move, (score, _) in expected.items() if not isinstance(move, Exchange)]
        advice = game.adviser.advise(position, None, 0)
        assert (advice.unseen, advice.plays, advice.score) == (unseen, len(scores), sum(scores))
        assert len(advice.choices) == len(expected)
        for choice in advice.choices:
            assert (choice.score, choice.value) == pytest.approx(expected[choice.move], abs=0.2)
            assert advice.value_of(choice.move) == choice
        assert advice.choices == sorted(advice.choices)
        words = [choice for choice in advice.choices if not choice.is_exchange]
        assert advice.top_scorer == max(words, key=lambda choice: choice.score, default=None)
        ties = sorted((-choice.score, choice.move) for choice in words if choice.score == max(scores))
        for limit in 0, 1, 3:
            few = game.adviser.advise(position, limit, 0)
            assert sorted(few.top_plays) == ties
            assert (few.choices[:limit], few.best, few.top_scorer) == (
                advice.choices[:limit],
                advice.best,
                advice.top_scorer,
            )
            assert (few.plays, few.score) == (advice.plays, advice.score)
        kept = game.adviser.advise(position, 2, 0, lambda word: word[0] == "a")
        assert kept.choices[:2] == [choice for choice in words if choice.move.word[0] == "a"][:2]


@pytest.mark.parametrize("seed", range(12))
def test_the_engines_agree_exactly(small, native, seed):
    game, twin = small(seed, native), small(seed, "python")
    for position, _ in game.positions():
        assert (
            game.adviser.advise(position, None, 0).choices == twin.adviser.advise(position, None, 0).choices
        )


@pytest.mark.parametrize("seed", range(12))
def test_the_best_reply_on_each_board(small, native, seed):
    game = small(seed, native)
    ahead = game.adviser.valuer.ahead
    for position, unseen in game.positions():
        if len(unseen) > game.size:
            boards = [position, *(play[3] for play in game.plays(position, position.rack))][:6]
            outlook = Outlook(unseen, len(unseen) - game.size)
            racks = [tuple(game.rng.sample(unseen, game.size)) for _ in range(2)]
            totals, tried = ahead.replies(boards, racks, outlook, 10**9)
            assert tried == 2
            for board, total in zip(boards, totals, strict=True):
                best = [
                    game.adviser.valuer.rank(board._replace(rack=x), outlook, 1, None, True) for x in racks
                ]
                tops = [ahead.best(board._replace(rack=x), outlook, 10**9)[0] for x in racks]
                assert [top in x.choices for top, x in zip(tops, best, strict=True)] == [True, True]
                assert total == -sum(top.minus_tenths for top in tops)


def test_replies_tell_apart_two_plays_of_which_a_rare_letter_hooks_only_one(native, tmp_path):
    (tmp_path / "rare.toml").write_text('format = 1\nboard = ["...", "..."]\n[points]\n2 = 1', "utf-8")
    lexicon = Lexicon(["aя", "aю", "aяω", "ωω", *(x * 90 for x in COMMONER + "ab")])
    game, lexicon, _, engine = parts(tmp_path / "rare.toml", lexicon, native)
    boards = [Position(3, tuple(f"{word}....")) for word in ("..", "aя", "aю")]
    ahead = engine.valuer(blank_slate(game, lexicon)).ahead
    totals, _ = ahead.replies(boards, [("ω", "ω")], Outlook(("ω", "ω"), 9, judges_leave=False), 10**9)
    assert totals == [10, 20, 0]


@pytest.mark.parametrize(("ending", "is_done"), [("out", False), ("last_turn", False), ("last_turn", True)])
def test_endgames(small, native, ending, is_done):
    searched = 0
    for seed in range(25):
        game = small(seed, native, rack_size=3, ending=ending)
        for position, unseen in game.positions():
            if len(unseen) <= game.size:
                expected = game.endgame(position, position.rack, unseen, 1 if is_done else 2)
                advice = game.adviser.advise(position, opponent_is_done=is_done)
                assert {choice.move: choice.value for choice in advice.choices} == expected
                assert (advice.is_exact, advice.line[0][0]) == (True, advice.best.move)
                assert (advisers.ONE_MORE_TURN in advice.notes) == (ending == "last_turn" and not is_done)
                assert gain_of_line(game, position, [position.rack, unseen], advice.line) == advice.best.value
                searched += len(expected) > 3
    assert searched >= 10


def gain_of_line(game, position, racks, line):
    gain = 0
    for turn, (move, score) in enumerate(line):
        if move != Exchange():
            legal = {play[0]: play[1:] for play in game.plays(position, racks[turn % 2])}
            scored, racks[turn % 2], position = legal[move]
            assert scored == score
            gain += -score if turn % 2 else score
    left_over = game.points(racks[1]) - game.points(racks[0]) if game.ending == "out" else 0
    return gain + left_over * (1 if all(racks) else 2)


@pytest.mark.parametrize("seed", range(20))
def test_a_game_played_out_while_the_bag_has_tiles(small, native, seed):
    """With no limit on its width, the search is of every line."""
    game = small(seed, native, rack_size=2)

    def best(position, mine, theirs, bag, passed, turns):
        if game.ending == "out" and not theirs:
            return -2 * game.points(mine)
        if game.ending == "out" and passed == 2:
            return game.points(theirs) - game.points(mine)
        if game.ending == "last_turn" and (not turns or (bag and passed == 2)):
            return 0
        turns -= not bag
        gains = [-best(position, theirs, mine, bag, passed + 1, turns)]
        for _, score, kept, after in game.plays(position, mine):
            left = max(0, len(bag) - len(mine) + len(kept))
            gains.append(score - best(after, theirs, kept + bag[left:], bag[:left], 0, turns))
        return max(gains)

    for position, unseen in game.positions():
        if 2 < len(unseen) <= 3:
            rest = Rest(unseen[:2], unseen[2:], 0, 2)
            finish = game.adviser.valuer.ahead.finish(
                position, Outlook(unseen, 1), rest, 1 << 40, 10**6, 10**9
            )
            assert (finish.gain, finish.is_exact) == (best(position, position.rack, *rest), True)
