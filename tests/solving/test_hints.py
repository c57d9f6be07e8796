import re

import pytest

import letterbag
from letterbag import Lexicon, solve_grid, solve_rack


@pytest.mark.parametrize(
    ("words", "puzzle", "options", "hint"),
    [
        (["été"], "ete", {}, "such as été, are missed only for their accents. language="),
        (["été", "tee"], "et/ex", {}, "such as été,"),
        (["ete"], "été", {}, "has 'é'.*language=.*encoding="),
        (["cœur"], "coeur", {}, "such as cœur,"),
        (["at"], "atatatat", {"game": "scrabble"}, "through="),
        (["at"], "[a:dl]t/", {}, "Bonus cells"),
        (["été", "te"], "tee/", {}, None),
        (["été"], "ete", {"language": "fr"}, None),
        (["мой", "ми", "он"], "мои", {}, None),
    ],
)
def test_hints(engine, words, puzzle, options, hint):
    solve = solve_grid if "/" in puzzle else solve_rack
    hints = " ".join(letterbag.hints_for(solve(puzzle, Lexicon(words), engine=engine, **options)))
    assert re.search(hint, hints) if hint else not hints
