"""The library, as the manual describes it."""

import pickle
import re
from itertools import permutations
from statistics import correlation, mean, median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import letterbag
from letterbag import LetterbagError, Lexicon, LimitError, OptionError, PuzzleError, solve_grid, solve_rack
from letterbag.options import Options
from letterbag.spread import Spread

FEW = Lexicon(["a", "at", "tab", "bat", "bats", "stab", "tabs", "ax", "pup", "up"])


def plays(result):
    return [(find.word, find.score, find.blanks) for find in result]


def test_a_result():
    result = solve_rack("STAB", FEW)
    assert (result.words, result.score, len(result)) == (["bats", "stab", "tabs", "bat", "tab", "at"], 20, 6)
    assert ("BAT" in result, "ax" in result, None in result) == (True, False, False)
    assert (result["Bat"].path, list(result["bat"].paths())) == (None, [])
    assert solve_grid([["c", "a"], [".", "t"]], Lexicon(["cat"])).to_dict() == {
        **{"mode": "grid", "board": [["c", "a"], [".", "t"]], "game": "plain", "count": 1, "score": 3},
        "words": [{"word": "cat", "score": 3, "blanks": [], "path": [[0, 0], [0, 1], [1, 1]]}],
    }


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


def test_a_limit_leaves_the_totals_whole():
    result = solve_rack("stab", FEW, limit=1)
    assert (result.words, result.count, result.score) == (["bats"], 6, 20)


def test_clearing_the_words_changes_nothing_else():
    result = solve_rack("stab", FEW)
    result.words.clear()
    assert (result.count, result.score, "bat" in result) == (6, 20, True)


def test_scrabble(engine):
    options = {"game": "scrabble", "engine": engine}
    assert plays(solve_rack("pu_", FEW, **options)) == [("pup", 4, (2,)), ("up", 4, ())]
    words = Lexicon(["retains", "gantries", "grain", "g"])
    assert plays(solve_rack("aeinrs_", words, **options))[0] == ("retains", 56, (2,))
    assert plays(solve_rack("aeinrst", words, through="*g*", **options)) == [
        ("gantries", 59, ()),
        ("grain", 6, ()),
    ]
    assert solve_rack("aeinrstx", words, **options)["retains"].score == 7


def test_only_a_blank_plays_a_letter_without_a_tile(engine):
    words = Lexicon(["kilo"])
    assert plays(solve_rack("_ilo", words, game="scrabble-it", engine=engine)) == [("kilo", 5, (0,))]
    with pytest.raises(PuzzleError, match="no tile 'k'"):
        solve_rack("kilo", words, game="scrabble-it", engine=engine)


def test_spelling_bee(engine):
    words = Lexicon(["tact", "attic", "tactical", "call", "tat"])
    assert plays(solve_rack("tacil", words, game="spelling-bee", engine=engine)) == [
        ("tactical", 15, ()),
        ("attic", 5, ()),
        ("tact", 1, ()),
    ]
    with pytest.raises(OptionError, match="for racks"):
        solve_grid("ta/ct", words, game="spelling-bee")


def test_reused_tiles_earn_the_full_rack_bonus(engine, tmp_path):
    game = tmp_path / "mine.toml"
    game.write_text("format = 1\nreuse = true\nrack_size = 3\nfull_rack_bonus = 50\n[points]\n1 = 1\n")
    result = solve_rack("cat", Lexicon(["at", "cat", "tat", "tact"]), game=game, engine=engine)
    assert plays(result) == [("cat", 51, ()), ("tat", 51, ()), ("tact", 1, ()), ("at", 1, ())]


def test_a_word_takes_its_best_path_and_a_score_has_a_limit(engine):
    find = solve_grid("at[a:tl]/..[t:dw]", FEW, game="ruzzle", engine=engine)["at"]
    assert (find.score, find.path) == (8, ((0, 2), (1, 2)))
    with pytest.raises(LimitError, match="may score"):
        solve_grid("[a:tw]" * 30 + "/", Lexicon(["a" * 30]), game="ruzzle", engine=engine)


def test_a_game_sets_the_language_from_the_lists_own_spellings(engine):
    words = Lexicon(["Été", "Bär"])
    assert solve_rack("ete", words, engine=engine).words == []
    assert solve_rack("ete", words, game="scrabble-fr", engine=engine).words == ["ete"]
    assert solve_rack("bar", words.in_language("fr"), game="scrabble-de", engine=engine).words == []
    with pytest.raises(LetterbagError, match="bundled lists are English"):
        solve_rack("ete", game="scrabble-fr")


def test_an_edited_game_file_is_noticed(tmp_path):
    game = tmp_path / "mine.toml"
    for points in (1, 2):
        game.write_text(f"format = 1\n[points]\n1 = {points}\n")
        assert solve_rack("at", FEW, game=str(game)).score == points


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


def test_match():
    assert plays(letterbag.match("a_", FEW, game="scrabble")) == [("ax", 9, ()), ("at", 2, ())]
    assert letterbag.match("*a" * 40 + "*b", Lexicon(["a" * 100])).words == []
    assert letterbag.match("प*", Lexicon(["पानी", "पल"])).words == ["पल"]


def test_anagrams(engine):
    words = Lexicon(["a", "ab", "ba", "b", "cab"])
    found = [sorted(phrase) for phrase in letterbag.anagrams("A b-ab!", words, max_words=2, engine=engine)]
    assert found == [["ab", "ab"], ["ab", "ba"], ["ba", "ba"]]
    assert list(letterbag.anagrams("abcab", words, include="BA", engine=engine)) == [("ba", "cab")]
    assert (
        len(list(letterbag.anagrams("to be or not to be that is the question", limit=20, engine=engine)))
        == 20
    )


def test_anagrams_of_more_letters_than_the_native_kernel_packs():
    parts = ["".join(map(chr, range(start, start + 20))) for start in (0x4E00, 0x4F00)]
    assert [sorted(phrase) for phrase in letterbag.anagrams("".join(parts), Lexicon(parts))] == [parts]


def test_score_grids_keeps_order_and_names_a_bad_board(engine):
    boards = ["ba/ts", ["p_", "u."], "x", "b a t s"] * 30
    expected = [solve_grid(board, FEW).score for board in boards]
    assert letterbag.score_grids(iter(boards), FEW, threads=3, engine=engine) == expected
    with pytest.raises(PuzzleError, match="Board 2"):
        letterbag.score_grids(["ab/cd", "abc"], FEW, engine=engine)


def test_a_survey_is_its_boards_compared_one_by_one(engine):
    options = {"game": "boggle", "size": "3x3", "seed": 4}
    lexicon = Lexicon.load("common")
    each = [
        letterbag.compare(x, lexicon, game="boggle") for x in letterbag.roll(lexicon, count=150, **options)
    ]
    racks, grids = [both.rack.count for both in each], [both.grid.count for both in each]
    found = letterbag.survey(150, lexicon, threads=3, engine=engine, **options).to_dict()
    assert found == letterbag.survey(150, lexicon, threads=1, **options).to_dict()
    for name, values in {"rack": racks, "grid": grids, "share": [both.share for both in each]}.items():
        figures = [found[name][figure] for figure in ("mean", "median", "min", "max")]
        assert figures == pytest.approx([mean(values), median(values), min(values), max(values)])
    assert found["correlation"] == pytest.approx(correlation(racks, grids))
    assert found["best"]["grid_score"] == max(both.grid.score for both in each)
    assert found["worst"]["grid_score"] == min(both.grid.score for both in each)
    assert found["by_length"][0]["grid"] == sum(len(word) == 3 for both in each for word in both.grid.words)


def test_a_spread_stays_small():
    spread = Spread()
    for start in range(0, 300_000, 1000):
        spread.add([*range(start, start + 1000)])
    assert len(spread.times) < 50_000
    assert (spread.min, spread.max, spread.median) == (0, 299_999, pytest.approx(150_000, rel=1e-3))


def test_orderings_and_explanations():
    both = letterbag.compare("bast/", FEW)
    assert both.orderings == 4 + 12 + 24 + 24
    assert both.explain("bat") == ("apart", 1, (1, 3))
    assert letterbag.compare("ab.a/", Lexicon(["aba"])).explain("aba") == ("reuse", 2, (0, 1, 0))
    assert letterbag.compare("ab.bc/", Lexicon(["abc"])).explain("abc") == ("no_route", 2, (0, 1))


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


@pytest.mark.usefixtures("native")
def test_the_search_finds_the_best_3x3_board_on_any_number_of_threads(enable):
    found = [
        letterbag.best(enable, game="boggle", size="3x3", steps=150_000, seed=1, threads=n) for n in (1, 3)
    ]
    assert found[0].score == 545
    assert found[0].puzzle == found[1].puzzle


def test_the_search_arranges_exactly_the_tiles_given(engine):
    result = letterbag.best(FEW, tiles="tbsa", size="1x4", steps=400, seed=1, engine=engine)
    assert sorted(result.puzzle.tiles) == list("abst")
    assert result.score == max(solve_grid("".join(row) + "/", FEW).score for row in permutations("tbsa"))


@pytest.mark.parametrize(
    ("words", "puzzle", "options", "hint"),
    [
        (["été"], "ete", {}, "such as été, are missed only for their accents. --language"),
        (["été", "tee"], "et/ex", {}, "such as été,"),
        (["ete"], "été", {}, "has 'é'.*--language.*--encoding"),
        (["cœur"], "coeur", {}, "such as cœur,"),
        (["at"], "atatatat", {"game": "scrabble"}, "--through"),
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


def test_a_bare_string_is_not_many():
    for many in (Lexicon, letterbag.score_grids, letterbag.check_all):
        with pytest.raises(LetterbagError, match="found one str"):
            many("abcd")


def test_errors_can_cross_to_another_process():
    with pytest.raises(PuzzleError) as caught:
        solve_rack("a1", FEW)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


ODD = st.sampled_from(
    [None, "", "a", "*", "any", "\0", "\ud800", b"a", 0, -1, 2, 10**30, 1.5, True, [], ["a"], {}]
)


@settings(max_examples=400)
@given(
    st.sampled_from(["solve_rack", "solve_grid", "compare", "match", "check", "anagrams", "score_grids"]),
    st.sampled_from(["ba/ts", "bats"]) | ODD,
    st.dictionaries(st.sampled_from([*Options.__annotations__, "nonsense"]), ODD, max_size=2),
)
def test_any_input_gives_an_answer_or_our_error(name, puzzle, options):
    try:
        answer = getattr(letterbag, name)(puzzle, FEW, **options)
    except LetterbagError as error:
        answer = str(error)
        assert answer.count("\n") <= 1
    assert answer is not None


def test_results_cross_to_another_process(engine):
    result = solve_grid("ba/t_", FEW, game="ruzzle", prefer=Lexicon(["at"]), limit=3, engine=engine)
    assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()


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
