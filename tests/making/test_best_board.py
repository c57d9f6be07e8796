from itertools import permutations
from statistics import mean

import pytest
from puzzles import FEW

import letterbag
from letterbag import solve_grid


@pytest.mark.usefixtures("native")
def test_the_search_finds_the_best_3x3_board_on_any_number_of_threads(enable):
    found = [
        letterbag.best(enable, game="boggle", size="3x3", steps=20_000, seed=1, threads=n) for n in (1, 3)
    ]
    assert found[0].score == 545
    assert found[0].puzzle == found[1].puzzle


@pytest.mark.usefixtures("native")
def test_a_few_steps_come_near_the_best_4x4_board(enable):
    """Scoring every change, without guessing first, averages about 2,800. The best is 3,625."""
    scores = [letterbag.best(enable, game="boggle", steps=2_000, seed=seed).score for seed in range(20)]
    assert mean(scores) > 3_050


@pytest.mark.usefixtures("native")
def test_the_search_finds_the_best_4x4_board(enable):
    assert letterbag.best(enable, game="boggle", steps=200_000, seed=1).score == 3_625


def test_the_search_arranges_exactly_the_tiles_given(engine):
    result = letterbag.best(FEW, tiles="tbsa", size="1x4", steps=400, seed=1, engine=engine)
    assert sorted(result.puzzle.tiles) == list("abst")
    assert result.score == max(solve_grid("".join(row) + "/", FEW).score for row in permutations("tbsa"))


@pytest.mark.parametrize("options", [{"moves": "straight"}, {"game": "wordsearch"}])
def test_straight_lines_are_left_to_make(options):
    with pytest.raises(letterbag.OptionError, match="`make`"):
        letterbag.best(FEW, steps=1, **options)
