import tracemalloc

import pytest
from puzzles import FEW

import letterbag


@pytest.mark.parametrize(
    ("word", "puzzle", "reason"),
    [
        ("Bats", {}, None),
        ("bast", {}, "not_a_word"),
        ("a", {}, "too_short"),
        ("bats", {"max_length": 3}, "too_long"),
        ("bats", {"rack": "bat"}, "tiles_missing"),
        ("bats", {"board": "ba/tx"}, "tiles_missing"),
        ("bats", {"board": "bast/"}, "no_path"),
        ("bats", {"rack": "xbats", "game": "spelling-bee"}, "no_centre"),
        ("bats", {"rack": "bat", "through": "s*"}, "no_fit"),
    ],
)
def test_check(engine, word, puzzle, reason):
    verdict = letterbag.check(word, FEW, engine=engine, **puzzle)
    assert (verdict.reason, bool(verdict), verdict.score) == (reason, not reason, 0 if reason else 4)


def test_checking_a_few_words_builds_no_others(native):
    lexicon = letterbag.Lexicon.load()
    letterbag.check("zoo", lexicon)
    tracemalloc.start()
    verdicts = letterbag.check_all(["geese", "qi", "pirate"], lexicon)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert all(verdict.definition for verdict in verdicts)
    assert peak < 50_000
