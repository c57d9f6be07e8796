from collections import Counter
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from letterbag import roll
from letterbag.errors import LimitError, OptionError, PuzzleError
from letterbag.games import game_names, load_game
from letterbag.games.gamefile import read_game
from letterbag.letters import folding_of
from letterbag.making.dice import board_dice, roll_board, roll_rack
from letterbag.puzzle.board import read_board


def mine(text):
    return read_game(f"format = 1\n{text}", "mine", "mine.toml", lambda name: None)


def racks(game, tiles):
    rng = Random(1)
    return [roll_rack(game, tiles, rng).tiles for _ in range(200)]


def test_a_seed_always_rolls_the_same():
    assert str(roll_board(load_game("boggle"), 4, 4, Random(1))) == "atvo/yxnh/gbhd/eaun"
    assert str(roll_rack(load_game("scrabble"), 7, Random(1))) == "ctrelio"


def faces(game, rows=4, columns=4):
    return sorted({face for die in board_dice(game, rows, columns) for face in die})


@pytest.mark.parametrize("name", game_names())
def test_rolled_boards_show_the_games_faces_and_read_back(name):
    game, rng = load_game(name), Random(name)
    for rows, columns in [(1, 1), (4, 4), (5, 5), (3, 70)]:
        board = roll_board(game, rows, columns, rng)
        assert (board.rows, board.columns) == (rows, columns)
        assert set(board.tiles) <= set(faces(game, rows, columns)) - {"?"}
        folding = folding_of(game.language, game.long_letters)
        assert read_board(board.text(game.lone_q_is_qu), folding, game.lone_q_is_qu) == board


@pytest.mark.parametrize(("cells", "uses"), [(2, [1, 1]), (3, [1, 1, 1]), (7, [2, 2, 3])])
def test_each_die_is_used_once_before_any_is_used_again(cells, uses):
    game, die_of = mine('[dice]\n1x3 = ["ab", "cd", "ef"]'), dict(zip("abcdef", "112233", strict=True))
    for seed in range(30):
        tiles = roll_board(game, 1, cells, Random(seed)).tiles
        assert sorted(Counter(map(die_of.get, tiles)).values()) == uses


def test_every_roll_is_equally_likely():
    game, rng = mine('[dice]\n1x2 = ["abc", "de"]'), Random(1)
    rolls = Counter(roll_board(game, 1, 2, rng) for _ in range(12_000))
    assert len(rolls) == 12
    assert all(880 < count < 1120 for count in rolls.values())


def test_plain_and_games_with_nothing_to_roll_borrow():
    for name in ("plain", "wordhunt", "ruzzle"):
        for source, side in [("boggle", 4), ("big-boggle", 5), ("scrabble", 6)]:
            ours, theirs = (roll_board(load_game(game), side, side, Random(1)) for game in (name, source))
            assert ours == theirs


def test_a_bag_is_drawn_without_replacement():
    game = load_game("scrabble")
    assert sorted(roll_rack(game, 100, Random(1)).tiles) == list(game.bag)
    assert sorted(roll_board(game, 7, 14, Random(1)).tiles) == list(game.bag[2:])


def test_countdown_has_its_vowels_and_consonants():
    game = load_game("countdown")
    vowels = {size: {sum(t in "aeiou" for t in rack) for rack in racks(game, size)} for size in (9, 7)}
    assert vowels == {9: {3, 4, 5}, 7: {2, 3, 4}}
    assert {len(rack) for size in (1, 200) for rack in racks(game, size)} == {1, 200}


def test_letters_that_may_be_reused_are_distinct():
    bee = load_game("spelling-bee")
    assert {len(set(rack)) for rack in racks(bee, 7)} == {7}
    assert {
        frozenset(r) for r in racks(load_game(Path(__file__).parents[1] / "games" / "format-1.toml"), 4)
    } == {frozenset("aänt")}
    with pytest.raises(OptionError, match="26 different letters"):
        roll_rack(bee, 27, Random(1))


@pytest.mark.parametrize("letters", ["aeq", "да"])
def test_no_tile_without_a_value_is_rolled(letters):
    game = mine("[values]\n" + "".join(f'"{letter}" = 1\n' for letter in letters))
    assert faces(game, 3, 3) == sorted(letters)
    assert {tile for rack in racks(game, 7) for tile in rack} == set(letters)
    assert set(roll_board(game, 4, 4, Random(1)).tiles) <= set(letters)


def test_faces():
    assert faces(load_game("scrabble")) == list(ascii_lowercase)
    assert set(faces(load_game("boggle"))) ^ set(ascii_lowercase) == {"q", "qu"}
    assert faces(mine('lone_q_is_qu = true\n[dice]\n1x1 = ["AQ"]')) == ["a", "qu"]


def test_bad_sizes():
    with pytest.raises(OptionError, match="found 0"):
        roll(rack=0)
    with pytest.raises(OptionError, match="1,000"):
        roll(rack=1001)
    with pytest.raises(PuzzleError, match="size"):
        roll(size=(0, 4))
    with pytest.raises(LimitError, match="250,000"):
        roll(size=(501, 500))
