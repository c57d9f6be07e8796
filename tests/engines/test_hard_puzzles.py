import json
from random import Random

import oracle
import pytest
from processes import needs_linux, run_capped

from letterbag import Lexicon, LimitError, anagrams, limits, roll, solve_grid, solve_rack

REPEATS = ["a" * length for length in range(1, 101)]
NEAR_MISSES = Lexicon([*REPEATS, *(word + "b" for word in REPEATS[:-1])])


def board_of(tile, rows, columns):
    return (tile * columns + "/") * rows


@pytest.mark.parametrize("moves", ["any", "orthogonal"])
def test_every_board_of_one_letter_is_answered(native, moves):
    for rows in range(1, 11):
        for columns in range(1, 11):
            result = solve_grid(board_of("a", rows, columns), NEAR_MISSES, min_length=1, moves=moves)
            assert [len(set(find.path)) for find in result] == list(range(rows * columns, 0, -1))


def test_a_board_of_one_letter_on_the_python_engine(monkeypatch):
    monkeypatch.setattr("letterbag.engines.python.search.FIRST_PATHS", 0)  # so that it gives up soon
    assert solve_grid(board_of("a", 10, 10), NEAR_MISSES, engine="python").words == REPEATS[:0:-1]


def test_sixteen_qu_tiles(engine):
    words = ["qu" * count for count in range(20, 0, -1)]
    lexicon = Lexicon([*words, *(word + "q" for word in words)])
    assert solve_grid("[qu]" * 16, lexicon, engine=engine).words == words[4:]
    assert solve_rack("[qu]" * 16, lexicon, engine=engine).words == words[4:]
    assert len(solve_rack("[aa]" * 25 + "a" * 50, NEAR_MISSES, engine=engine)) == 99


ALMOST = ("bbc" + board_of("a", 8, 8)[3:], ["a" * 30 + "b" + "a" * 30 + "bc"])


def test_countless_almost_paths_are_refused_and_the_next_puzzle_is_not_harmed(engine, monkeypatch):
    monkeypatch.setitem(limits.SEARCH_STEPS, "python", 10_000)
    board, words = ALMOST
    lexicon = Lexicon([*words, "ab"])
    with pytest.raises(LimitError, match=f"{limits.SEARCH_STEPS[engine]:,} steps"):
        solve_grid(board, lexicon, engine=engine)
    assert solve_grid("ab/aa", lexicon, engine=engine)["ab"].path == ((0, 0), (0, 1))


def test_an_anagram_search_has_a_budget_too(engine, monkeypatch):
    monkeypatch.setitem(limits.SEARCH_STEPS, engine, 10_000)
    with pytest.raises(LimitError, match="include="):
        next(anagrams("abcdefghijklmnopqrstuvwxyz" * 2, Lexicon.load("common"), engine=engine))


def test_a_board_of_several_bands_keeps_each_words_best_path(native):
    rng = Random(1)
    tiles = ["a", "b", "c", "d", "[ab]", "_", "[a:tl]", "[b:dw]", "."]
    cells = rng.choices(tiles, [9, 9, 9, 1, 1, 0.1, 0.1, 0.1, 60], k=200 * 200)
    board = "/".join("".join(cells[at : at + 200]) for at in range(0, len(cells), 200))
    lexicon = Lexicon(oracle.all_words("abcd", 3))
    native, python = (
        solve_grid(board, lexicon, game="ruzzle", engine=e).to_dict() for e in ("native", "python")
    )
    assert native == python


@needs_linux
@pytest.mark.usefixtures("native")
class TestUnderACap:
    @pytest.mark.parametrize(
        ("mode", "puzzle", "longest"), [("grid", "_" * 16, 16), ("rack", "_" * 1000, 100)]
    )
    def test_nothing_but_blanks(self, mode, puzzle, longest):
        answer = json.loads(run_capped(mode, puzzle, "--json").stdout)
        assert len(answer["words"]) == sum(2 <= len(word) <= longest for word in Lexicon.load())

    def test_almost_paths(self, tmp_path):
        (tmp_path / "words").write_text(ALMOST[1][0])
        ran = run_capped("grid", ALMOST[0], "-w", tmp_path / "words")
        assert (ran.returncode, ran.stdout) == (2, "")
        assert "steps" in ran.stderr

    def test_the_largest_board_holds_the_words_of_its_corner(self):
        [board] = roll(size="500x500", game="scrabble", seed=1)
        corner = "/".join(row[-30:] for row in board.split("/")[-30:])
        assert set(run_capped("grid", input=board).stdout.split()) > set(solve_grid(corner).words)

    def test_the_largest_board_of_the_richest_letters(self):
        board = "\n".join([row * 125 for row in ("pers", "latg", "sine", "ters")] * 125)
        assert "replastering" in run_capped("grid", input=board).stdout.split()

    @pytest.mark.parametrize(
        ("arguments", "limit"),
        [
            (["rack", "a" * 1001], "1,000 tiles"),
            (["compare", "a" * 1024], "1,000 tiles"),
            (["roll", "--size", "501x500"], "250,000"),
            (["rack", "cat", "-w", "/dev/zero"], "100 MB"),
            (["rack", "cat", "-g", "/dev/zero"], "1 MB"),
            (["rack"], "10 MB"),
            (["grid"], "20 MB"),
            (["check"], "100 MB"),
        ],
    )
    def test_limits(self, arguments, limit):
        with open("/dev/zero") as endless:
            ran = run_capped(*arguments, stdin=endless)
        assert ran.returncode == 2
        assert limit in ran.stderr

    @pytest.mark.parametrize(
        ("arguments", "size", "limit"),
        [(["grid"], 501**2, "250,000"), (["grid", "--batch"], 11_000_000, "10,000,000")],
    )
    def test_limits_on_one_long_line(self, arguments, size, limit):
        ran = run_capped(*arguments, input="a" * size)
        assert ran.returncode == 2
        assert limit in ran.stderr + ran.stdout
