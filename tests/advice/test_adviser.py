"""Advice in real games: what it chooses, what it says, and how it falls back."""

from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache
from random import Random

import pytest
from advising import adviser_for

from letterbag import Lexicon
from letterbag.advice import adviser as notes
from letterbag.advice import ahead
from letterbag.engines.contract import Abandoned, has_gone
from letterbag.engines.values import Exchange, Outlook, kept_by
from letterbag.puzzle.crossword.position import Laid, Placing, Position

EMPTY = Position.empty((15, 15))
CENTRE = 112

adviser = cache(adviser_for)


def after(word, rack):
    tiles = [Laid(CENTRE + at, letter, False) for at, letter in enumerate(word)]
    return EMPTY.with_tiles(tiles)._replace(rack=tuple(rack))


@cache
def positions(name, seed=0):
    """Those of a whole game, each with the size of the bag."""
    game, found = adviser(name).terms.game, []
    bag, position = Random(seed).sample(game.bag, len(game.bag)), Position.empty(game.board.size)
    racks = [[bag.pop() for _ in range(7)] for _ in range(2)]
    while all(racks) and len(found) < 40:
        position = position._replace(rack=tuple(racks.pop(0)))
        found.append((position, len(bag)))
        best = adviser(name).advise(position, 1, 0, keeps=bool).best
        kept = list(kept_by(best.move if best else Exchange(), position))
        racks.append(kept + [bag.pop() for _ in range(min(len(bag), 7 - len(kept)))])
        position = position.with_tiles(position.new_tiles(best.move) if best else [])
    return found


def with_bag(name, sizes):
    return next(x for seed in range(30) for x, in_bag in positions(name, seed) if in_bag in sizes)


def test_a_poor_rack_is_exchanged(engine):
    advice = adviser("scrabble", engine=engine).advise(after("go", "iiiuuvw"), 5)
    assert len(advice.best.move.tiles) >= 5
    assert (advice.why(), advice.best.score, len(advice.unseen)) == ("changes poor tiles", 0, 91)
    assert advice.top_scorer.value < advice.best.value
    assert advice.notes == ([notes.TOO_SLOW] if engine == "python" else [])


def test_a_blank_is_not_spent_for_a_few_points(engine):
    advice = adviser("scrabble", engine=engine).advise(after("", "?bfiotw"), 1)
    assert (advice.best.move.blanks, len(advice.top_scorer.move.blanks)) == ((), 1)
    assert advice.why() == "keeps the blank"


@pytest.mark.usefixtures("native")
class TestLookingAhead:
    def test_each_reason_is_true(self):
        said = set()
        endgames = [x for seed in range(1, 12) for x in positions("scrabble", seed) if not x[1]]
        for position, in_bag in positions("scrabble") + endgames:
            advice = adviser("scrabble").advise(position, 1, 8)
            best, top, why = advice.best, advice.top_scorer, advice.why()
            assert bool(why) == bool(top and best.score < top.score)
            assert best == top or not top or best.score < top.score
            said.add(why)
            if why == "opens less":
                plain = adviser("scrabble").advise(position, 1, 0).value_of
                assert best.value - plain(best.move).value > top.value - plain(top.move).value
            elif why.startswith("keeps the ") and len(why) == 11:
                assert why[-1].lower() in set(kept_by(best.move, position)) - set(kept_by(top.move, position))
            elif why == "goes out":
                assert (in_bag, kept_by(best.move, position), len(advice.line)) == (0, (), 1)
            elif why == "goes out next turn":
                laid = [position.new_tiles(advice.line[0][0])]
                board = position.with_tiles(laid[0])
                board = board.with_tiles(board.new_tiles(advice.line[1][0]))
                assert len(laid[0] + board.new_tiles(advice.line[2][0])) == len(position.rack)
        assert {"opens less", "keeps better tiles", "goes out next turn"} <= said

    @pytest.mark.parametrize("sizes", [range(30, 60), range(1, 8), [0]])
    def test_the_limit_changes_no_value(self, sizes):
        position = with_bag("scrabble", sizes)
        every, few = (adviser("scrabble").advise(position, limit, 4) for limit in (None, 3))
        assert few.choices[:3] == every.choices[:3]
        assert (few.top_scorer, few.line) == (every.top_scorer, every.line)
        assert sum(not choice.is_exchange for choice in every.choices) == every.plays
        assert every.top_scorer in every.choices
        assert few.value_of(few.best.move) == few.best

    @pytest.mark.parametrize("sizes", [range(30, 60), range(1, 8)])
    def test_no_move_gains_by_being_passed_over(self, sizes):
        changed = 0
        for position in [
            x for seed in range(2) for x, in_bag in positions("scrabble", seed) if in_bag in sizes
        ]:
            plain = [choice.move for choice in adviser("scrabble").advise(position, 50, 0).choices]
            advice = adviser("scrabble").advise(position, 50, 4)
            looked = [choice.move for choice in advice.choices]
            changed += looked != plain
            leaders = {*plain[: ahead.LEADERS], adviser("scrabble").advise(position, 0, 0).top_scorer.move}
            assert set(looked[: ahead.LEADERS]) <= leaders
            rest = [move for move in looked if move not in leaders]
            assert rest == [move for move in plain if move not in leaders][: len(rest)]
        assert changed

    def test_a_move_is_charged_for_the_replies_that_it_opens(self):
        """With one tile unseen many times over, there is only one rack to reply with."""
        position, valuer = after("bat", "aeinrst"), adviser("scrabble").valuer
        outlook = Outlook(("s",) * 20, 13)
        ranked = valuer.rank(position, outlook, 5, None, True)
        look = ahead.Turn(valuer.ahead, position, outlook, 7, ranked, 3, None).replies()

        def reply(tiles):
            return valuer.rank(position.with_tiles(tiles)._replace(rack=("s",) * 7), outlook, 1, None, True)

        for choice in valuer.rank(position, outlook, 40, bool, False).choices:
            opened = reply(position.new_tiles(choice.move)).choices[0].value - reply([]).choices[0].value
            assert look.value_of(choice) / 10 == pytest.approx(choice.value - 0.8 * opened, abs=0.06)

    def test_a_word_that_the_list_lacks_has_a_value(self):
        advice = adviser("scrabble").advise(after("", "eeinqst"), 1)
        phony, word = (advice.value_of(Placing(x, CENTRE, False, ())) for x in ("eqin", "nest"))
        assert (phony.score, word.score) == (26, 8)
        assert phony.value > word.value + 18

    def test_an_exchange_from_an_empty_bag_is_a_pass(self):
        position = with_bag("scrabble", [0])
        value_of = adviser("scrabble").advise(position, 1).value_of
        assert value_of(Exchange(position.rack)).value == value_of(Exchange()).value

    def test_threads_get_the_same_answers(self):
        def choices(position):
            return adviser("wwf-fast").advise(position, 5, 4).choices

        game = [position for position, _ in positions("wwf-fast")]
        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(choices, game * 2)) == list(map(choices, game)) * 2

    @pytest.mark.parametrize("sizes", [range(30, 60), range(1, 8), [0]])
    def test_it_can_be_abandoned(self, sizes):
        position, context = with_bag("scrabble", sizes), copy_context()
        context.run(has_gone.set, lambda: True)
        with pytest.raises(Abandoned):
            context.run(adviser("scrabble").advise, position)

    @pytest.mark.parametrize("sizes", [range(30, 60), range(1, 8), [0]])
    def test_with_too_few_steps_it_says_so(self, sizes, monkeypatch):
        position = with_bag("scrabble", sizes)
        monkeypatch.setattr(ahead, "_LEAST_STEPS", 10)
        monkeypatch.setattr(ahead, "_STEPS_PER_RACK", 0)
        advice = adviser("scrabble").advise(position, 5)
        assert advice.notes == [notes.TOO_MANY_PLAYS]
        assert advice.choices[:5] == adviser("scrabble").advise(position, 5, 0).choices[:5]

    @pytest.mark.parametrize(
        ("name", "most"), [("scrabble", 0), ("crossplay", 0), ("wwf", 3), ("scrabble-es", 3)]
    )
    def test_the_exchanges_of_a_bag_of_three(self, name, most):
        choices = adviser(name).advise(with_bag(name, [3]), None, 4).choices
        assert max(len(choice.move.tiles) for choice in choices if choice.is_exchange) == most

    def test_crossplay_ends_with_a_turn_each(self):
        position = with_bag("crossplay", [0])
        first, last = (adviser("crossplay").advise(position, 1, opponent_is_done=x) for x in (False, True))
        assert (len(first.line), first.notes) == (2, [notes.ONE_MORE_TURN])
        assert (len(last.line), last.notes, last.best.value) == (1, [], last.top_scorer.score)

    def test_a_length_binds_our_play_and_not_the_reply(self):
        position = after("bat", "aeinrst")
        long = adviser("scrabble", shortest=8).advise(position)
        assert min(len(choice.move.word) for choice in long.choices) == 8
        assert long.best == adviser("scrabble").advise(position, 1).value_of(long.best.move)

    def test_tiles_that_do_not_add_up_get_no_endgame(self):
        position = with_bag("scrabble", [0])
        advice = adviser("scrabble").advise(position._replace(rack=("z", "z", *position.rack[2:])), 1)
        assert (advice.notes, advice.line) == ([notes.MISCOUNTED], ())

    def test_a_caller_may_know_that_a_rack_is_partial(self):
        advice = adviser("scrabble").advise(with_bag("scrabble", [0]), 3, partial_rack=True)
        assert advice.notes == [notes.PART_OF_A_RACK]
        assert [choice.value for choice in advice.choices] == [choice.score for choice in advice.choices]


def test_part_of_a_rack_has_no_leave(engine):
    advice = adviser_for("scrabble", Lexicon(["at", "sat"]), engine).advise(after("", "sat"), None, 0)
    assert advice.notes == [notes.PART_OF_A_RACK]
    assert [choice.value for choice in advice.choices] == [6, 6, 6, 4, 4, 0]


def test_a_filter_may_leave_nothing(engine):
    advice = adviser("scrabble", engine=engine).advise(after("", "aeinrst"), 5, keeps=lambda word: False)
    assert (advice.choices, advice.best, advice.top_scorer, advice.why()) == ([], None, None, "")
