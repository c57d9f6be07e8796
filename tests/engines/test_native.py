"""What only the native engine has: a reader of plain forms, reused memory, and twins to keep up with."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import oracle
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from letterbag import Lexicon, anagrams, best, roll, score_grids, solve_grid, solve_rack
from letterbag.puzzle.board import read_board
from letterbag.puzzle.rack import read_rack
from letterbag.solver import Solver

pytestmark = pytest.mark.usefixtures("native")

WORDS = Lexicon([*oracle.all_words("aqu", 3), "éia", "ıi", "яσ", "ss"])
SETTINGS = st.sampled_from(
    [{}, {"game": "boggle"}, {"language": "tr"}, {"language": "fr"}, {"game": "scrabble"}]
)
TILE = st.sampled_from([*"aaaquQUIiıéÉяЯσς", "[qu]", "[q]", "[Au]", "ß", "e\u0301"])
ROWS = st.integers(1, 3).flatmap(
    lambda n: st.lists(st.lists(TILE, min_size=n, max_size=n), min_size=1, max_size=3)
)
EVEN = st.builds(lambda rows, gap: gap.join(map("".join, rows)), ROWS, st.sampled_from(["/", ""]))
ANY = st.lists(TILE | st.sampled_from("/[]_?*. \n:"), max_size=10).map("".join)


@settings(max_examples=600)
@given(EVEN | ANY, SETTINGS)
@example("qu/aa", {"game": "boggle"})
@example("qua/aa", {"game": "boggle"})
def test_the_plain_reader_agrees_with_the_parsers(text, options):
    solver = Solver(WORDS, options)
    native = solver.direct_boards
    if (board := native.read_plain_board(text)) is not None:
        assert board == read_board(text, solver.language, solver.game.lone_q_is_qu)
        solver.check_values(board.tiles)
        assert native.find_plain_board(text) == native.find(board)
    if (words := native.find_plain_rack(text)) is not None:
        assert words == native.find(read_rack(text, solver.language))


@pytest.mark.parametrize("text", ["aq/ua", "AQUA", "[qu]a/ua", "яa/éσ"])
def test_the_plain_reader_takes_the_plain_forms(text):
    assert Solver(WORDS, {}).direct_boards.read_plain_board(text) == read_board(text)


def test_seen_marks_survive_their_counter_wrapping_round():
    lexicon = Lexicon(["ab", "cd"])
    for gap in (253, 254, 255, 256):
        assert score_grids(["ab/ab", *["cd/cd"] * gap, "ab/ab"], lexicon) == [2] * (gap + 2)


def test_threads_share_one_lexicon():
    boards = roll(game="boggle", count=3000, seed=1)
    alone = score_grids(boards, game="boggle")
    assert score_grids(boards, game="boggle", threads=4) == alone
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda board: solve_grid(board, game="boggle").score, boards)) == alone


@pytest.mark.parametrize("game", ["plain", "boggle", "ruzzle", "scrabble", "countdown"])
def test_the_engines_agree_on_real_words(game):
    rng = Random(game)
    for size in ("4x4", "5x6", "9x9"):
        [board] = roll(game=game, size=size, seed=rng.randrange(99))
        native, python = (
            solve_grid("_" + board[board.index("]") + 1 if board[0] == "[" else 1 :], game=game, engine=e)
            for e in ("native", "python")
        )
        assert native.to_dict() == python.to_dict()
    for rack in roll(game=game, rack=7, count=3, seed=1):
        assert solve_rack(rack, game=game).to_dict() == solve_rack(rack, game=game, engine="python").to_dict()


def test_the_engines_give_anagrams_in_one_order():
    assert list(anagrams("dormitory")) == list(anagrams("dormitory", engine="python"))


@pytest.mark.parametrize(
    "options", [{"size": "2x3"}, {"tiles": "[qu]ie_t[s:tw]", "size": "2x3", "game": "ruzzle"}]
)
def test_the_engines_anneal_alike(options):
    lexicon = Lexicon.load("common")
    native, python = (best(lexicon, steps=300, seed=5, engine=e, **options) for e in ("native", "python"))
    assert native.to_dict() == python.to_dict()
