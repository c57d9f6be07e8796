import pytest

import letterbag
from letterbag import OptionError, solve_grid, solve_rack


@pytest.mark.parametrize(
    "request_",
    [
        {"game": "boggle", "with_": "quiz"},
        {"game": "big-boggle", "with_": "acknowledges"},
        {"game": "wordsearch", "size": "6x7", "with_": "pirate"},
        {"moves": "orthogonal", "with_": "pirate"},
        {"game": "scrabble", "with_": "jazz"},
        {"game": "countdown", "with_": "crwths"},
        {"game": "spelling-bee", "with_": "tactic"},
    ],
)
def test_a_rolled_puzzle_hides_its_word(request_):
    puzzles = letterbag.roll(count=5, seed=1, **request_)
    assert puzzles == letterbag.roll(count=5, seed=1, **request_)
    options = {name: value for name, value in request_.items() if name in ("game", "moves")}
    assert all(request_["with_"] in (solve_grid if "/" in x else solve_rack)(x, **options) for x in puzzles)


def test_rolls_are_rich_or_refused(monkeypatch):
    assert all(len(solve_grid(board)) >= 300 for board in letterbag.roll(count=3, min_words=300, seed=1))
    monkeypatch.setattr("letterbag.limits.ROLL_SECONDS", 0.05)
    for impossible, cause in [
        ({"min_words": 9000}, "the richest had"),
        ({"with_": "fork", "game": "boggle"}, "cannot spell"),  # F and K are on one die
        ({"with_": "pirate", "size": "2x2"}, "takes 6 tiles"),
        ({"with_": "pirate", "game": "wordsearch"}, "in a line"),
        ({"with_": "xyzzy"}, "word of english"),
    ]:
        with pytest.raises(OptionError, match=cause):
            letterbag.roll(**impossible)
