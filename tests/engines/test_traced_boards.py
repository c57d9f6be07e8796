"""Boards with too many paths to walk: their answers, their cost, and that no format is refused alone."""

import json
from contextlib import contextmanager
from random import Random

import oracle
import pytest
from puzzles import game_with

from letterbag import Lexicon, LimitError, compare, limits, roll, solve_grid
from letterbag.engines.contract import has_gone
from letterbag.engines.python import search
from letterbag.engines.python.budget import Budget
from letterbag.engines.python.trace import Tracer, _Trace


@contextmanager
def counting():
    """A native search asks once in a million steps whether it is still wanted, so this gathers millions."""
    looks = []
    token = has_gone.set(lambda: looks.append(1))
    try:
        yield looks
    finally:
        has_gone.reset(token)


def with_blanks(size, share):
    tiles = list(roll(size=size, game="scrabble", seed=1)[0].replace("/", ""))
    for cell in Random(1).sample(range(len(tiles)), round(share * len(tiles))):
        tiles[cell] = "_"
    return "".join(tiles)


def small_board(rng, rows, columns):
    """Half blanks. Gives the oracle's tiles and bonuses, and the text."""
    others = [("a",), ("b",), ("c",), ("a",), ("b",), ("c", "a"), None]
    tiles = [oracle.BLANK if cell % 2 else rng.choice(others) for cell in range(rows * columns)]
    rng.shuffle(tiles)
    bonuses = [rng.choice(["", "", "", "", "dl", "tl", "dw", "tw"]) for _ in tiles]
    cells = [
        f"[{''.join(tile)}:{bonus}]".replace(":]", "]") if tile else "."
        for tile, bonus in zip(tiles, bonuses, strict=True)
    ]
    return tiles, bonuses, "/".join("".join(cells[at : at + columns]) for at in range(0, len(cells), columns))


@pytest.fixture(scope="module")
def every_word():
    return Lexicon(oracle.all_words("abc", 9))


@pytest.fixture
def python_traces(monkeypatch):
    monkeypatch.setattr(search, "FIRST_PATHS", 0)
    monkeypatch.setattr(search, "PATHS_PER_CELL", 0)


VALUES = [
    {},
    {"a": 1, "b": 0, "c": 7},
    {"a": 900, "b": 1_000, "c": 1},
]  # the last outgrow the bounds' 16 bits


@pytest.mark.parametrize("values", VALUES)
@pytest.mark.parametrize("seed", range(2))
def test_against_brute_force(native, every_word, values, seed):
    rng, game = Random(seed), game_with(values=values)
    tiles, bonuses, board = small_board(rng, 2, 7)
    finds = {find.word: find for find in solve_grid(board, every_word, game=game)}
    for word in rng.sample(list(every_word), 12):
        find = finds.get(word)
        expected = oracle.board_play(tuple(word), tiles, bonuses, 7, "any", game)
        assert (find and (find.score, find.blanks, find.path)) == expected


@pytest.mark.parametrize("values", VALUES)
@pytest.mark.parametrize("moves", ["any", "orthogonal"])
def test_long_words_with_many_near_misses_agree_with_the_python_engine(native, values, moves):
    rng = Random(moves)
    lexicon = Lexicon("".join(rng.choices("aabbcd", k=rng.randint(8, 12))) for _ in range(25))
    *_, board = small_board(rng, 4, 4)
    result = solve_grid(board, lexicon, game=game_with(values=values), moves=moves)
    expected = list(map(Tracer(result.puzzle, result.settings.scoring).play, lexicon))
    assert result.kind.engine.play(result.puzzle, list(lexicon)) == expected
    assert any(expected)


def test_the_prefixes_of_a_traced_board(native, every_word):
    result = solve_grid("_[ca]_b_/._a_[ab]/_c_.b", every_word, min_length=1)
    assert result.prefixes() == result.count < len(every_word)  # since every prefix is a word


@pytest.mark.parametrize(
    ("size", "share", "game"),
    [(4, 0.5, "plain"), (5, 0.5, "ruzzle"), (10, 0.9, "plain"), (30, 0.12, "ruzzle"), (50, 0.1, "plain")],
)
def test_ordinary_boards_with_blanks_take_few_steps(native, size, share, game):
    with counting() as millions:
        result = solve_grid(with_blanks(size, share), Lexicon.load("common"), game=game)
        assert all(find.path for find in result)
    assert 0 < len(millions) * 1_000_000 < 1_000 * result.count


@pytest.mark.parametrize(
    ("board", "game"),
    [
        ("[_:tw]_[_:dl]__/_a___/__[_:dw]__/e__[s:tl]_/_____", "ruzzle"),
        (with_blanks(30, 0.97), "plain"),
        (with_blanks(30, 0.99), "plain"),
    ],
    ids=["word bonuses", "27 letters", "9 letters"],
)
def test_boards_that_are_nearly_all_blank_take_few_steps(native, board, game):
    with counting() as millions:
        result = solve_grid(board, Lexicon(list(Lexicon.load())[::10]), game=game)
        assert all(find.path for find in result)
    assert 0 < len(millions) * 1_000_000 < 1_600 * result.count


def behind_a_door(side, length):
    """Only one blank touches the x and the y, so no path has both."""
    rows = ["x.y".ljust(side, "."), "._".ljust(side, "."), *["_" * side] * side]
    return "/".join(rows), "x" + "a" * (length - 2) + "y"


def test_a_blank_that_a_word_would_need_twice_takes_few_steps(native):
    board, word = behind_a_door(12, 30)
    with counting() as millions:
        find = solve_grid(board, Lexicon([word]), game="ruzzle")[word]
    assert (find.path[0], len(find.blanks)) == ((0, 0), 29)
    assert len(millions) < 5


@pytest.mark.parametrize("values", [{}, {"a": 1, "x": 2, "y": 3}])
def test_a_blank_that_a_word_would_need_twice_agrees_with_the_python_engine(native, values):
    board, word = behind_a_door(5, 10)
    result = solve_grid(board, Lexicon([word]), game=game_with(values=values))
    expected = Tracer(result.puzzle, result.settings.scoring, endless=True).play(word)
    assert result.kind.engine.play(result.puzzle, [word]) == [expected]


def test_many_hard_words_cannot_put_off_a_refusal(native):
    cells = [
        f"[_:{'dt'[at % 2]}w]" if x == "_" and at % 10 == 0 else x
        for at, x in enumerate(with_blanks(10, 0.5))
    ]
    with counting() as millions, pytest.raises(LimitError):
        solve_grid("".join(cells), game="ruzzle")
    assert len(millions) * 1_000_000 < limits.SEARCH_STEPS["native"] + limits.STEPS_PER_BOARD


def test_a_traced_board_is_played_once(native):
    result = solve_grid(with_blanks(20, 0.1), Lexicon.load("common"))
    with counting() as millions:
        assert len(result.to_dict()["words"]) > 40_000
    assert not millions


@pytest.mark.usefixtures("python_traces")
@pytest.mark.parametrize("game", ["plain", "ruzzle"])
def test_a_traced_board_is_played_once_in_python(monkeypatch, game):
    traced, real = [], _Trace.paths
    monkeypatch.setattr(_Trace, "paths", lambda x, improving: traced.append(x.word) or real(x, improving))
    result = solve_grid("ba/t_", Lexicon(["bat", "tab", "stab"]), game=game, engine="python")
    assert len(result.to_dict()["words"]) == len(traced) == 3


def test_the_paths_of_what_was_found_have_no_budget(native, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_PER_WORD", 0)
    monkeypatch.setitem(limits.SEARCH_STEPS, "native", 30_000_000)
    lexicon = Lexicon([word for word in Lexicon.load() if len(word) > 15])
    result = solve_grid(with_blanks(60, 0.99), lexicon)
    with pytest.raises(LimitError):
        result.kind.engine.play(result.puzzle, result.words)
    assert all(find.path for find in result)


@pytest.mark.usefixtures("python_traces")
def test_the_paths_of_what_was_found_have_no_budget_in_python(monkeypatch):
    monkeypatch.setattr(search, "SPARE_STEPS", 0)
    monkeypatch.setattr(Budget, "earn", lambda *_: None)
    monkeypatch.setitem(limits.SEARCH_STEPS, "python", 700)
    result = solve_grid("____/____/____/b__a", Lexicon(["cababcab"]), engine="python")
    with pytest.raises(LimitError):
        result.kind.engine.play(result.puzzle, result.words)
    assert len(result["cababcab"].blanks) == 6


@pytest.mark.parametrize(
    "format", ["--format plain", "--format pretty", "--format csv", "--json", "--totals"]
)
def test_near_misses_for_a_better_path_are_refused_in_every_format(letterbag, engine, monkeypatch, format):
    """The word is there, with the blank. Countless paths nearly do without it."""
    monkeypatch.setitem(limits.SEARCH_STEPS, engine, 10_000)
    monkeypatch.setattr(search, "FIRST_PATHS", 0)
    board, word = "bbcaaaaa" + "a" * 26 + "_" + "a" * 29, "a" * 20 + "b" + "a" * 20 + "bc"
    ran = letterbag(f"grid {board} --find {word} --engine {engine} {format}")
    assert (ran.status, ran.out) == (2, "")
    assert "steps" in ran.err


def test_a_comparison_stands_when_its_prefixes_and_routes_are_too_much_work(engine, monkeypatch):
    monkeypatch.setitem(limits.SEARCH_STEPS, engine, 100_000)
    monkeypatch.setattr(search, "FIRST_PATHS", 0)
    word = "a" * 25 + "b" + "a" * 25 + "bc" + "de"
    board = "bbcaaaaa/aaadaaaa/" + "aaaaaaaa/" * 5 + "aaaaaade"
    both = compare(board, Lexicon([word]), engine=engine)
    assert json.loads(json.dumps(both.to_dict()))["prefixes"]["grid"] is None
    assert both.explain(word) == ("no_route", 0, (), None)


def test_the_largest_word_search_of_one_letter(native):
    words = ["a" * length for length in range(100, 1, -1)]
    with counting() as millions:
        result = solve_grid(("a" * 500 + "/") * 500, Lexicon(words), moves="straight")
        assert [(find.word, find.path[-1]) for find in result] == [(x, (0, len(x) - 1)) for x in words]
    assert len(millions) < 10


@pytest.mark.parametrize("game", ["plain", "ruzzle"])
def test_word_searches_with_many_blanks_agree_on_both_engines(native, every_word, game):
    rng = Random(1)
    cells = rng.choices(["a", "b", "[c:dw]", "[ab]", "_", "."], [2, 1, 1, 1, 14, 1], k=100)
    result = solve_grid("".join(cells), every_word, game=game, moves="straight")
    some = rng.sample(list(every_word), 200)
    python = solve_grid("".join(cells), Lexicon(some), game=game, moves="straight", engine="python")
    assert [result[word].to_dict() for word in python.words] == python.to_dict()["words"]
    assert {word for word in some if word in result} == set(python.words)
