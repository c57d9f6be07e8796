"""What only the native engine has: reused memory, threads, and the python engine to agree with."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import oracle
import pytest

from letterbag import Lexicon, anagrams, best, roll, score_grids, solve_grid, solve_rack

pytestmark = pytest.mark.usefixtures("native")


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


@pytest.mark.parametrize("first", [0, 7, 16, 23, 25])
def test_the_frontier_finds_each_common_letter(first):
    """Its tables split the 31 letters into parts, and these six lie across a boundary."""
    alphabet, rng = [chr(0x430 + at) for at in range(31)], Random(first)
    letters = alphabet[first : first + 6]
    lexicon = Lexicon([*alphabet, *rng.sample(list(oracle.all_words("".join(letters), 5)), 3_000)])
    boards = ["".join(rng.choices(letters, k=9)) for _ in range(10)]
    expected = [solve_grid(board, lexicon, engine="python") for board in boards]
    assert score_grids(boards, lexicon) == [result.score for result in expected]
    assert [solve_grid(board, lexicon).words for board in boards] == [result.words for result in expected]


def test_the_engines_give_anagrams_in_one_order():
    assert list(anagrams("dormitory")) == list(anagrams("dormitory", engine="python"))


@pytest.mark.parametrize(
    "options", [{"size": "2x3"}, {"tiles": "[qu]ie_t[s:tw]", "size": "2x3", "game": "ruzzle"}]
)
def test_the_engines_anneal_alike(options):
    lexicon = Lexicon.load("common")
    native, python = (best(lexicon, steps=300, seed=5, engine=e, **options) for e in ("native", "python"))
    assert native.to_dict() == python.to_dict()
