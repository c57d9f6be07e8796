"""One call of annealing: its guesses, and that both engines take the same steps."""

from random import Random

import pytest

from letterbag import Lexicon
from letterbag.engines.python.annealing import SEED_BYTES, Change, Guesser, Stage, arranged, nothing_learnt
from letterbag.kinds.board import BoardKind
from letterbag.making.best import annealed
from letterbag.puzzle.board import read_tiles


def anneal(engine, options, choices, columns, tiles, swaps_only, calls):
    """The last board, its score and what was learnt, after calls of so many steps each."""
    kind = BoardKind.of(Lexicon.load("common"), {"engine": engine, **options})
    rng, learnt, choices = Random(1), nothing_learnt(), read_tiles(choices)
    for steps in calls:
        seeds = rng.randbytes(SEED_BYTES * steps)
        tiles, score, _, _ = annealed(kind, Stage(choices, columns, tiles, learnt, swaps_only, 0.05, seeds))
    assert score == kind.tally(arranged(choices, columns, tiles)).score
    return tiles, score, learnt


@pytest.mark.usefixtures("native")
@pytest.mark.parametrize(
    "setting",
    [
        ({}, "aestrnx", 3, [6] * 9, False),
        ({"moves": "orthogonal"}, "aestrnx", 7, [6] * 35, False),
        ({}, "aestrnx", 1, [0] * 5, False),
        ({"game": "ruzzle"}, "[qu]i._t[s:tw]", 3, [0, 1, 2, 3, 4, 5], True),
        ({}, "aestrn" * 50, 3, [299] * 6, False),  # more traits than weights
    ],
)
def test_the_engines_learn_alike_however_the_steps_are_split(setting):
    whole = anneal("native", *setting, [120])
    assert any(whole[2])
    assert anneal("native", *setting, [1, 50, 69]) == whole
    assert anneal("python", *setting, [70, 50]) == whole


@pytest.mark.parametrize(("choices", "tiles", "swaps_only"), [("a", [0] * 4, False), ("at", [0], True)])
def test_steps_end_where_nothing_can_change(engine, choices, tiles, swaps_only):
    assert anneal(engine, {}, choices, 1, tiles, swaps_only, [20])[::2] == (tiles, nothing_learnt())


@pytest.mark.parametrize("change", [Change(4, 3, 4), Change(0, 1, 1), Change(0, 2, 8)])
@pytest.mark.parametrize("gain", [-500_000, 500_000])
def test_a_guess_comes_to_what_the_change_gains(change, gain):
    tiles = [0, 1, 2, 1, 0, 3, 3, 1, 2]
    guesser = Guesser(4, 3, "any", tiles.copy(), nothing_learnt())
    back = guesser.undoing(change)
    for _ in range(100):
        guess = guesser.make(change)
        guesser.learn(back, guess, gain)
    assert guess == pytest.approx(gain, rel=0.01)
    assert guesser.tiles == tiles
