import pytest

import letterbag
from letterbag import Lexicon, OptionError, solve_grid, solve_rack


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


@pytest.mark.parametrize("game", ["wordscapes", "anagrams", "spelling-bee"])
def test_a_rolled_rack_has_an_everyday_word_that_uses_every_letter(game):
    everyday = Lexicon.load("common", exclude="rude")
    letters = set if game == "spelling-bee" else sorted
    for rack in letterbag.roll(game=game, count=100, seed=1):
        assert len(rack) == 7
        assert letters(rack) in map(letters, solve_rack(rack, everyday, game=game).words)


def test_a_pangram_comes_from_the_list_and_is_never_rude():
    words = Lexicon(["bastard", "walrus", "dolphin"])
    assert sorted(letterbag.roll(words, game="anagrams")[0]) == sorted("dolphin")
    for impossible, cause in [
        ({"count": 2}, "only 1 different puzzle"),
        ({"rack": 9}, "no word of 9 letters"),
    ]:
        with pytest.raises(OptionError, match=cause):
            letterbag.roll(words, game="anagrams", **impossible)


@pytest.mark.parametrize("size", [3, 4, 12])
def test_every_cell_of_a_squaredle_is_in_a_word(size):
    for board in letterbag.roll(game="squaredle", size=size, count=200 // size**2, seed=1):
        finds = solve_grid(board, game="squaredle")
        used = {cell for find in finds for cell in find.path}
        if len(used) < size**2:
            used = {cell for find in finds for path in find.paths() for cell in path}
        assert len(used) == size**2


def test_the_number_of_words_has_a_ceiling():
    boards = letterbag.roll(count=5, min_words=20, max_words=30, seed=1)
    assert all(20 <= len(solve_grid(board)) <= 30 for board in boards)
    with pytest.raises(OptionError, match="at most"):
        letterbag.roll(min_words=2, max_words=1)


@pytest.mark.parametrize("exact_bytes", [16_000_000, 500])
def test_the_puzzles_of_a_roll_differ_until_there_are_no_more(monkeypatch, exact_bytes):
    monkeypatch.setattr("letterbag.making.seen._EXACT_BYTES", exact_bytes)
    assert len({"".join(sorted(rack)) for rack in letterbag.roll(rack=2, count=200, seed=1)}) == 200
    with pytest.raises(OptionError, match="only 26 different puzzles"):
        letterbag.roll(size=1, count=27, seed=1)


@pytest.mark.parametrize("options", ["--game squaredle --size 3", "--size 1x2"])
def test_a_survey_has_the_same_boards(letterbag, options):
    rows = letterbag(f"compare --random 60 --seed 1 --format csv {options}").out.split()[1:]
    assert [row.split(",")[0] for row in rows] == letterbag(f"roll --count 60 --seed 1 {options}").out.split()


def test_a_survey_may_have_more_boards_than_differ():
    assert letterbag.survey(100, size=1, seed=1).boards == 100
