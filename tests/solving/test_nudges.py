"""Hints give counts, and never a word."""

import json
import pickle
import re
from collections import Counter
from pathlib import Path

import pytest

from letterbag import OptionError, check, compare, hints_for, solve_grid, solve_rack

BEE = "rack gamnpil -g spelling-bee"


@pytest.mark.parametrize("line", [BEE, "grid bats/trpg/veip/nmsi -g squaredle"])
def test_the_counts_are_of_the_words_not_yet_found(letterbag, engine, line):
    first, second, third, *left = letterbag(line).out.split()
    line += f" --engine {engine} --found {first.upper()},{second} --found {third}"
    assert letterbag(line).out.split() == left
    ran = letterbag(f"{line} --hints --json --limit 1")
    answer = json.loads(ran.out)
    assert ("words" in answer, answer["count"], ran.err) == (False, len(left), "")
    lengths = {(x, int(n)): row[n] for x, row in answer["hints"]["lengths"].items() for n in row}
    assert lengths == Counter((word[0], len(word)) for word in left)
    assert answer["hints"]["starts"] == Counter(word[:2] for word in left)
    assert answer["hints"]["pangrams"] == sum(set(line.split()[1]) - {"/"} <= set(word) for word in left)


@pytest.mark.parametrize("form", ["--format pretty", "--format plain", "--format csv", "--json", "--totals"])
@pytest.mark.parametrize(
    ("line", "hidden"),
    [
        (f"{BEE} --define --prefer common --found gain,gnag,mall", f"{BEE} -w english"),
        ("rack tca -g spelling-bee", "rack tca"),  # too short
        ("rack iq", "rack iq"),  # a word that is its own first two letters
        ("rack etetorb -w food.csv", "rack etetorb -w food.csv --language fr"),  # accents, and doubts
        ("grid xcat/xxox/xxxw -g wordsearch --find cat,hen", "grid xcat/xxox/xxxw --find cat"),
    ],
)
def test_no_word_shows_in_any_format_or_message(letterbag, line, hidden, form):
    Path("food.csv").write_text("Unit;German;English\nFood;das Brot;bread\nFood;der été;tea\n", "utf-8")
    words = {*letterbag(hidden).out.split(), "été"} - {"at", "ta"}  # which start longer words
    ran = letterbag(f"{line} --hints {form}")
    assert (len(words) > 1, ran.status < 2) == (True, True)
    assert not words & set(re.findall(r"\w+", (ran.out + ran.err).lower()))


def test_a_found_word_that_is_no_answer_is_pointed_out(letterbag):
    assert "does not give gnag, mall here" in letterbag(f"{BEE} --found gain,gnag,mall").err
    assert "does not give number 2 here" in letterbag(f"{BEE} --found gain,gnag --hints").err
    assert "does not give" not in letterbag(f"{BEE} --found gain --length 5").err
    assert (
        hints_for(solve_rack("taco", game="wordscapes", found=solve_rack("taco", game="wordscapes").words))
        == []
    )


def test_what_would_show_a_word_refuses_hints(letterbag):
    assert letterbag("grid ca/ts --hints --show cat").status == 2
    with pytest.raises(OptionError):
        compare("ca/ts", hints=True)


def test_in_python_it_lists_nothing():
    result = pickle.loads(pickle.dumps(solve_grid("ca/ts", "common", hints=True, found="cat")))
    assert (result.words, list(result), result.best(), result.count) == ([], [], [], 8)
    assert result.to_dict()["hints"]["pangrams"] == 3


def test_hooks_come_with_a_crossword_board():
    assert check("hat", "common", game="scrabble").to_dict()["hooks"] == {"front": "ctw", "back": "es"}
    assert check("qi", game="wwf").hooks == ("", "s")
    assert "hooks" not in check("hat").to_dict() | check("hatt", game="scrabble").to_dict()
    assert "[ch]" in check("ato", game="scrabble-es").hooks.front
