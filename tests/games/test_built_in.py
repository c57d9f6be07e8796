import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from letterbag.errors import GameError
from letterbag.games import DEFAULT_GAME, game_names, game_text, load_game

A_LETTER = (2, 3, 4, 5, 6, 7, 8, 9, 10)
BOGGLE = (0, 1, 1, 2, 3, 5, 11, 11, 11)
NONE = (0,) * 9
# The shortest word, and the points for 2 to 10 letters.
RULES = {
    "plain": (2, A_LETTER),
    "boggle": (3, BOGGLE),
    "big-boggle": (4, BOGGLE),
    "wordhunt": (3, (0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000)),
    "anagrams": (3, (0, 100, 400, 1200, 2000, 3000, 3000, 3000, 3000)),
    "ruzzle": (2, (0, 0, 0, 5, 10, 15, 20, 25, 30)),
    "squaredle": (4, A_LETTER),
    "wordscapes": (3, A_LETTER),
    "wordsearch": (2, A_LETTER),
    "scrabble": (2, NONE),
    "scrabble-fr": (2, NONE),
    "scrabble-de": (2, NONE),
    "scrabble-it": (2, NONE),
    "scrabble-nl": (2, NONE),
    "scrabble-es": (2, NONE),
    "scrabble-pl": (2, NONE),
    "wwf": (2, NONE),
    "wwf-fast": (2, NONE),
    "wordfeud": (2, NONE),
    "crossplay": (2, NONE),
    "countdown": (2, (2, 3, 4, 5, 6, 7, 8, 18, 10)),
    "spelling-bee": (4, (0, 0, 1, 5, 6, 7, 8, 9, 10)),
}


def having(rule):
    return {name for name in game_names() if getattr(load_game(name), rule)}


def test_names():
    assert game_names() == sorted(RULES)
    assert load_game(DEFAULT_GAME).name == "plain"


@pytest.mark.parametrize("name", RULES)
def test_lengths_and_points(name):
    game = load_game(name)
    assert (game.min_length, game.points[2:11]) == RULES[name]
    assert (game.max_length, len(game.points)) == (100, 101)
    assert game.about


def test_other_rules():
    assert having("fan") == {
        "wordhunt",
        "anagrams",
        "ruzzle",
        "squaredle",
        "wordscapes",
        "wwf",
        "wwf-fast",
        "wordfeud",
        "crossplay",
    }
    assert having("lone_q_is_qu") == {"boggle", "big-boggle"}
    assert having("reuse") == having("centre") == having("pangram_bonus") == {"spelling-bee"}
    assert load_game("spelling-bee").pangram_bonus == 7
    assert {name for name in RULES if load_game(name).moves != "any"} == {"wordsearch"}
    assert load_game("big-boggle").size == (5, 5)
    assert load_game("countdown").rack_size == 9


@pytest.mark.parametrize(
    ("name", "language", "tiles", "face_value", "bonus"),
    [
        ("scrabble", "en", 100, 187, 50),
        ("scrabble-fr", "fr", 102, 197, 50),
        ("scrabble-de", "de", 102, 202, 50),
        ("scrabble-it", "it", 120, 293, 50),
        ("scrabble-nl", "nl", 102, 230, 50),
        ("scrabble-es", "es", 100, 192, 50),
        ("scrabble-pl", "pl", 100, 190, 50),
        ("wwf", None, 104, 220, 35),
    ],
)
def test_tiles(name, language, tiles, face_value, bonus):
    game = load_game(name)
    assert (game.language, game.rack_size, game.full_rack_bonus) == (language, 7, bonus)
    assert (len(game.bag), game.bag.count("?")) == (tiles, 2)
    assert set(game.bag) == {"?", *game.values}
    assert sum(game.values.get(tile, 0) for tile in game.bag) == face_value


def test_games_with_only_values_or_only_a_bag():
    ruzzle, countdown = load_game("ruzzle"), load_game("countdown")
    assert Counter(ruzzle.values.values()) == {1: 9, 2: 2, 3: 2, 4: 8, 5: 1, 8: 1, 10: 3}
    assert (len(countdown.bag), sum(map(countdown.bag.count, "aeiou")), countdown.values) == (141, 67, {})


def test_plain_holds_true_copies_of_the_dice_and_bag():
    plain = load_game("plain")
    assert plain.dice == load_game("boggle").dice + load_game("big-boggle").dice
    assert plain.bag == tuple(tile for tile in load_game("scrabble").bag if tile != "?")
    assert [Counter(map(len, dice)) for _, dice in plain.dice] == [{6: 16}, {6: 25}]


@pytest.mark.parametrize("name", ["boggle", "scrabble-de", "countdown"])
def test_a_copy_is_the_same_game(name, tmp_path):
    game, file = load_game(name), tmp_path / f"{name}.toml"
    file.write_text(game_text(name), encoding="utf-8")
    assert {game, load_game(file), pickle.loads(pickle.dumps(game))} == {game}
    assert load_game(name) is load_game(game) is game


def test_a_game_is_immutable():
    game = load_game("scrabble")
    with pytest.raises(AttributeError):
        game.min_length = 1
    with pytest.raises(TypeError):
        game.values["a"] = 9


@pytest.mark.parametrize("find", [load_game, game_text])
def test_an_unknown_name_lists_the_games(find):
    with pytest.raises(GameError, match=r"'bogle'.*\n.*big-boggle, boggle"):
        find("bogle")
    with pytest.raises(GameError, match="None"):
        find(None)


def test_a_built_in_game_needs_no_costly_import():
    code = (
        "import sys; before = set(sys.modules); import letterbag.games as games; games.load_game('plain');"
        "print(*{'chardet', 'csv', 'difflib', 'random'} & set(sys.modules) - before)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []


def test_a_slip_in_a_rules_name_is_an_error():
    with pytest.raises(TypeError, match="min_lenght"):
        replace(load_game("boggle"), min_lenght=4)
