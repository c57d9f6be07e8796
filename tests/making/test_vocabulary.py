"""The list that `make` is given."""

import json
import os

import pytest

from letterbag import Lexicon, make


@pytest.mark.parametrize(
    "words",
    [
        "pain chat lit maison",
        "pain chat coin table",
        "pain chat chien lait eau pomme main livre",
        "pan red sin gato",
        "Hand Arm Kind Gift Kopf Nase Bein",
        "water bed hand huis boom kat fiets",
    ],
)
def test_false_friends_get_no_english_meaning(words):
    assert not Lexicon(words.split()).is_english
    assert all("_ _" in answer.clue for answer in make(words.split(), clues=True).words)


@pytest.mark.parametrize("words", ["pain", "lion table", "pain chat bread", "pain Zork walrus"])
def test_a_short_english_list_has_meanings(words):
    assert Lexicon(words.split()).meaning(words.split()[0])


def test_the_language_settles_what_a_list_leaves_open():
    assert "hurt" in make(["pain", "chat", "coin"], clues=True, language="en").words[0].clue


def test_check_and_define_give_a_french_list_no_english_meaning(letterbag, tmp_path):
    (tmp_path / "fr.txt").write_text("pain\nchat\nlit\nmaison\n")
    for call in ("check pain", "rack pain --define"):
        assert "hurt" not in letterbag(f"{call} -w fr.txt --json").out
        assert "hurt" in letterbag(f"{call} -w fr.txt --json --language en").out


@pytest.mark.parametrize("output", ["words.html", "./sub/../words.html", "soft.html", "hard.html"])
def test_the_sheet_never_replaces_its_list(letterbag, tmp_path, output):
    (words := tmp_path / "words.html").write_text("otter\nseal\n")
    (tmp_path / "sub").mkdir()
    os.link(words, tmp_path / "hard.html")
    (tmp_path / "soft.html").symlink_to(words)
    for call in (f"make -f words.html -o {output}", f"make -f {output} -o words.html"):
        ran = letterbag(call)
        assert (ran.status, "is the list of words" in ran.err) == (2, True)
    assert words.read_text() == "otter\nseal\n"


@pytest.mark.parametrize("source", ["", "-f -"])
def test_the_sheet_never_replaces_its_standard_input(letterbag, tmp_path, source):
    (tmp_path / ".stdin").touch()
    (tmp_path / "words.html").symlink_to(tmp_path / ".stdin")
    assert letterbag(f"make {source} -o words.html", "otter\nseal\n").status == 2
    assert letterbag(f"make {source} -o sheet.html", "otter\nseal\n").status == 0


@pytest.mark.parametrize("odd", ["mp3", "grey/gray", "book(s)", "???", "a" * 101])
def test_an_odd_entry_is_left_out_of_a_list_with_a_hint(letterbag, odd):
    ran = letterbag("make --json", f"otter\n{odd}\nsea lion\no'clock\n")
    assert [word["word"] for word in json.loads(ran.out)["words"]] == ["otter", "sealion", "oclock"]
    assert f"1 of 4 entries was skipped, such as {odd[:40]!r}" in ran.err


def test_an_odd_argument_says_how_to_go_on(letterbag):
    assert "'mp3'. Spell it out, or leave it out." in letterbag("make otter mp3").err
