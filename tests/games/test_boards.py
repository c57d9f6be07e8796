from collections import Counter

import pytest

from letterbag import GameError, game_names, load_game


def test_the_built_in_boards():
    boards = {name: load_game(name).board for name in game_names() if load_game(name).board}
    assert {boards.pop(name) for name in game_names() if "scrabble" in name} == {load_game("scrabble").board}
    fast = boards.pop("wwf-fast")
    assert (fast.size, fast.start, fast.is_same_both_ways, fast.marks[:11]) == (
        (11, 11),
        60,
        True,
        "t.T.....T.t",
    )
    assert [len(load_game(name).bag) for name in ("wwf-fast", "crossplay")] == [51, 100]
    assert set(boards) == {"wwf", "wordfeud", "crossplay"}
    assert Counter(load_game("scrabble").board.marks) == {".": 164, "d": 24, "t": 12, "D": 17, "T": 8}
    assert {(board.size, board.start) for board in boards.values()} == {((15, 15), 112)}
    assert (len(load_game("wordfeud").bag), load_game("crossplay").values["k"]) == (104, 6)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('board = ["..", "..."]', "row 2 to have 2 squares"),
        ('board = [".x"]', "row 1"),
        (f'board = ["{"." * 32}"]', "1 to 31"),
        ('board = "boggle"', "with a board"),
        ('board = ["..."]\nstart = [2, 1]', "from 1 to 1"),
        ('board = "wwf"\nrack_size = 13', "rack_size"),
        ("start = [1, 1]", "a board"),
        ('wordlist = "words.txt"', "one of english, american"),
        ('language = "fr"\nwordlist = "american"', "one of french;"),
    ],
)
def test_mistakes(tmp_path, keys, message):
    (tmp_path / "mine.toml").write_text(f"format = 1\n{keys}")
    with pytest.raises(GameError, match=message):
        load_game(tmp_path / "mine.toml")
