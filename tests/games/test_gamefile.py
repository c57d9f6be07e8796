from pathlib import Path

import pytest

from letterbag.errors import GameError, LimitError
from letterbag.games import load_game

FROZEN = Path(__file__).with_name("format-1.toml")


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return load_game(str(tmp_path / "mine.toml"))

    return load


def test_format_1_keeps_its_meaning():
    rules = dict(vars(load_game(FROZEN)))
    assert rules.pop("points")[:9] == (0, 0, 0, 1, 3, 5, 10, 12, 14)
    assert rules == {
        "rolls_racks": False,
        "board": None,
        "wordlist": None,
        "exchange_needs": 7,
        "ending": "out",
        "long_letters": (),
        "cancel_shared": False,
        "roll_pangram": False,
        "roll_every_cell": False,
        "name": "format-1",
        "about": "Every key",
        "fan": True,
        "language": "de",
        "min_length": 3,
        "max_length": 9,
        "moves": "orthogonal",
        "lone_q_is_qu": True,
        "reuse": True,
        "centre": True,
        "size": (2, 3),
        "rack_size": 4,
        "full_rack_bonus": 20,
        "pangram_bonus": 7,
        "values": {"a": 1, "ä": 6, "n": 1, "q": 10, "t": 0, "u": 2},
        "bag": ("?", "a", "a", "n", "qu", "t", "ä"),
        "dice": (((1, 2), (("a", "ä"), ("n", "qu", "t"))),),
        "rack_minimums": ((frozenset("aä"), 2),),
    }


def test_defaults(load):
    game = load("format = 1")
    assert (game.min_length, game.max_length, game.size, game.rack_size) == (2, 100, (4, 4), 7)
    assert (game.name, game.moves, game.language, set(game.points)) == ("mine", "any", None, {0})


def test_a_file_is_read_anew(load):
    assert [load(f"format = 1\nmin_length = {n}").min_length for n in (3, 4)] == [3, 4]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows(load, encoding):
    text = FROZEN.read_text(encoding="utf-8")
    assert load(text.replace("\n", "\r\n"), encoding) == load(text)


def test_turkish_capitals(load):
    assert load('format = 1\nlanguage = "tr"\n[values]\nI = 2\n"İ" = 1').values == {"ı": 2, "i": 1}


@pytest.mark.parametrize(
    ("text", "key", "message"),
    [
        ("min_lenght = 3", "min_lenght", "min_length"),
        ("zzz = 3", "zzz", "one of format"),
        ("[points]\n3 = 1\nreuse = true", "points.reuse", "above the first"),
        ('min_length = "3"', "min_length", "whole number.*found '3'"),
        ("min_length = true", "min_length", "found true"),
        ("min_length = 5\nmax_length = 4", "max_length", "found 4"),
        ("pangram_bonus = -1", "pangram_bonus", "found -1"),
        ("full_rack_bonus = 1_000_001", "full_rack_bonus", "1,000,000"),
        ("rack_size = 0x" + "f" * 5000, "rack_size", "huge"),
        ("reuse = 1", "reuse", "true or false"),
        ("about = 1", "about", "text"),
        ('moves = "knight"', "moves", "orthogonal"),
        ('ending = "soon"', "ending", "out, last_turn"),
        ("exchange_needs = 0", "exchange_needs", "from 1"),
        ("language = []", "language", "de, el, en"),
        ("size = 4", "size", "4x4"),
        ('size = "900x900"', "size", "250,000"),
        ("points = [1, 2]", "points", "a table"),
        ("per_extra_letter = 1", "points", "per_extra_letter"),
        ("[points]\n0 = 1", "points.0", "1 to 100"),
        ("[points]\n3 = 1.5", "points.3", "found 1.5"),
        ("[values]\nq1 = 1", "values.q1", "letter"),
        ("[values]\na = 1\nA = 2", "values.A", "once"),
        ("[values]\n_ = 0", "values._", "letters"),
        ('language = "fr"\n[values]\n"é" = 1', "values.é", "'fr' keeps"),
        ("[values]\na = 1\n[bag]\nb = 1", "bag.b", r"\[values\]"),
        ("[bag]\n_ = 2", "bag", "not all of them blanks"),
        ("[bag]\na = 9000\nb = 9000", "bag", "10,000"),
        ('[values]\na = 1\n[dice]\n1x1 = ["ab"]', "dice.1x1", "found 'b'"),
        ('[dice]\n1x1 = ["a_"]', "dice.1x1", "found '_'"),
        ('[dice]\n1x1 = ["a[qu"]', "dice.1x1", r"found '\['"),
        ('[dice]\n1x1 = [""]', "dice.1x1", "faces"),
        ("[dice]\n1x1 = []", "dice.1x1", "a list"),
        ('[dice]\nbig = ["a"]', "dice.big", "4x4"),
        ("[rack_minimums]\nae = 1", "rack_minimums.ae", r"\[bag\]"),
        ("[bag]\na = 9\n[rack_minimums]\nae = 1\nab = 1", "rack_minimums.ab", "no other group"),
        ("[bag]\na = 9\nb = 9\n[rack_minimums]\na = 4\nb = 4", "rack_minimums", "found 8"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_file_and_key(load, text, key, message):
    with pytest.raises(GameError, match=f"mine.toml, key '{key}': .*{message}"):
        load(f"format = 1\n{text}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("min_length = 3", "'format': expected format = 1; found none"),
        ("format = 2\nnew_key = 1", "'format': .*newer letterbag"),
        ("format = true", "'format'"),
        ("format = 1\nreuse = yes", "not valid TOML.*line 2"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_files_that_are_not_games(load, text, message):
    with pytest.raises(GameError, match=f"mine.toml.*{message}"):
        load(text)


def test_files_that_cannot_be_read(load, tmp_path):
    with pytest.raises(GameError, match=r"absent\.toml"):
        load_game(tmp_path / "absent.toml")
    with pytest.raises(LimitError, match="1 MB"):
        load("#" * 1_000_001)
