import pickle
import re
from itertools import islice
from typing import get_args, get_type_hints

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from puzzles import FEW

import letterbag
from letterbag import LetterbagError, Lexicon, OptionError, PuzzleError, solve_grid, solve_rack


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"min_length": 1, "max_length": 2}, "ax at a"),
        ({"length": 3}, "bat tab"),
        ({"sort": "alpha"}, "at ax bat bats stab tab tabs"),
        ({"sort": "length"}, "bats stab tabs bat tab ax at"),
        ({"pattern": "[^s]a*"}, "bats tabs bat tab"),
        ({"starts": "TA"}, "tabs tab"),
        ({"ends": "b"}, "stab tab"),
        ({"contains": "at"}, "bats bat at"),
        ({"require": "sb"}, "bats stab tabs"),
        ({"require": "ss"}, ""),
        ({"prefer": Lexicon(["at", "tab"]), "limit": 3}, "tab at ax"),
    ],
)
def test_filters_and_orders(engine, options, words):
    assert solve_rack("stabx", FEW, game="scrabble", engine=engine, **options).words == words.split()


def test_filters_reach_boards_and_totals(engine):
    assert solve_grid("ba/st", FEW, ends="s", engine=engine).words == ["bats", "tabs"]
    assert letterbag.score_grids(["ba/st"], FEW, ends="s", engine=engine) == [8]


def test_a_game_sets_the_language_from_the_lists_own_spellings(engine):
    words = Lexicon(["Été", "Bär"])
    assert solve_rack("ete", words, engine=engine).words == []
    assert solve_rack("ete", words, game="scrabble-fr", engine=engine).words == ["ete"]
    assert solve_rack("bar", words.in_language("fr"), game="scrabble-de", engine=engine).words == []
    with pytest.raises(LetterbagError, match="apt install witalian"):
        solve_rack("ete", game="scrabble-it")


def test_an_edited_game_file_is_noticed(tmp_path):
    game = tmp_path / "mine.toml"
    for points in (1, 2):
        game.write_text(f"format = 1\n[points]\n1 = {points}\n")
        assert solve_rack("at", FEW, game=str(game)).score == points


def test_a_bare_string_is_not_many():
    for many in (Lexicon, letterbag.score_grids, letterbag.check_all):
        with pytest.raises(LetterbagError, match="found one str"):
            many("abcd")


def test_errors_can_cross_to_another_process():
    with pytest.raises(PuzzleError) as caught:
        solve_rack("a1", FEW)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_limit_may_be_any_size_and_a_lexicon_may_be_excluded():
    assert list(letterbag.anagrams("ta", FEW, limit=10**30)) == [("at",)]
    assert solve_rack("cat", wordlist="common", exclude=FEW).words == ["act", "cat"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: solve_rack({"a": 2}, FEW),
        lambda: solve_grid(solve_rack("bats", FEW).puzzle, FEW),
        lambda: letterbag.anagrams("bats", FEW, sort="alpha"),
        lambda: letterbag.match("*", FEW, through="a*"),
        lambda: letterbag.plot(solve_rack("bats", FEW), "chart.png"),
        lambda: letterbag.plot(letterbag.compare("bats", FEW), 5),
        lambda: solve_rack("maisone", language="de"),
    ],
)
def test_what_would_be_misread_or_ignored_is_an_error(call):
    with pytest.raises(LetterbagError):
        call()


# Each function, with a puzzle for it, and a way to see its whole answer.
CALLS = {
    "solve_rack": lambda *given, **options: solve_rack(*given, **options).to_dict(),
    "solve_grid": lambda *given, **options: solve_grid(*given, **options).to_dict(),
    "compare": lambda *given, **options: letterbag.compare(*given, **options).to_dict(),
    "match": lambda *given, **options: letterbag.match(*given, **options).to_dict(),
    "check": lambda *given, **options: letterbag.check(*given, **options).to_dict(),
    "anagrams": lambda *given, **options: list(islice(letterbag.anagrams(*given, **options), 50)),
    "score_grids": lambda board, *given, **options: letterbag.score_grids([board], *given, **options),
    "roll": lambda _, *given, **options: letterbag.roll(*given, seed=1, **options),
    "survey": lambda _, *given, **options: letterbag.survey(2, *given, seed=1, **options).to_dict(),
    "best": lambda _, *given, **options: letterbag.best(*given, size=2, steps=2, seed=1, **options).to_dict(),
}
HEEDED = {
    name: get_args(get_type_hints(getattr(letterbag, name))["options"])[0].__annotations__ for name in CALLS
}
OWN = "rack board count size min_words max_words with_ seed threads tiles seconds steps include"  # to one job
KEYWORDS = sorted({keyword for heeded in HEEDED.values() for keyword in heeded} - set(OWN.split()))
ODD = st.sampled_from(
    [None, "", "a", "*", "any", "\0", "\ud800", b"a", 0, -1, 2, 10**30, 1.5, True, [], ["a"], {}]
)


@settings(max_examples=600)
@given(
    st.sampled_from(list(CALLS)),
    st.sampled_from(["ba/ts", "bats"]) | ODD,
    st.dictionaries(st.sampled_from([*KEYWORDS, "nonsense"]), ODD, max_size=2),
)
def test_any_input_gives_the_same_answer_on_both_engines_or_our_error(name, puzzle, options):
    def outcome(engine):
        try:
            return CALLS[name](puzzle, FEW, **{"engine": engine} | options)
        except LetterbagError as error:
            return str(error)

    answer = outcome("native")
    assert answer == outcome("python")
    if isinstance(answer, str):
        assert answer.count("\n") <= 1
        assert not re.search(r"(^|\s)--?[a-z]|\{\w+\}", answer)  # no flag, and no option left unnamed


@pytest.mark.parametrize("name", CALLS)
def test_a_keyword_that_a_function_would_not_heed_is_refused(name):
    values = {
        "sort": "alpha",
        "limit": 1,
        "prefer": "common",
        "moves": "any",
        "through": "a*",
        "find": "at",
        "define": True,
        "hints": True,
        "found": "at",
        "lengths": "2,2",
    }
    assert set(KEYWORDS) - set(values) <= set(HEEDED[name])
    for keyword in values.keys() - HEEDED[name]:
        with pytest.raises(OptionError, match=f"{keyword}= is not an option"):
            CALLS[name]("bats", FEW, **{keyword: values[keyword]})


@pytest.mark.parametrize("like_one", [True, 1.0])
def test_a_kept_solver_lets_no_bad_value_through(like_one):
    assert len(solve_rack("stab", FEW, limit=1)) == 1
    with pytest.raises(OptionError, match="limit= to be a whole number"):
        solve_rack("stab", FEW, limit=like_one)
