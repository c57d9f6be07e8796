"""Anagrams of a given shape, and digits in patterns, against brute forces."""

from fnmatch import fnmatch
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterbag import Lexicon, LimitError, OptionError, anagrams, match, solve_rack


@pytest.mark.parametrize("included", [None, "toe"])
@pytest.mark.parametrize(
    ("options", "shape"),
    [
        ({"lengths": "5,3"}, "????? ???"),
        ({"lengths": [3, 5]}, "??? ?????"),
        ({"lengths": "(3-2, 3)"}, "??? ?? ???"),
        ({"pattern": "p____  ___"}, "p???? ???"),
        ({"pattern": "* *e *"}, "* *e *"),
        ({"pattern": ["*h *", "[cp]* *"], "lengths": "5 3"}, "[cp]???h ???"),
    ],
)
def test_phrases_take_the_shape_and_alike_places_take_a_set_once(engine, options, shape, included):
    places = shape.split()
    expected = {
        order
        for phrase in anagrams("cheap toe", "common", include=included)
        for order in permutations(phrase)
        if len(order) == len(places) and all(map(fnmatch, order, places))
        if places[0] != places[-1] or order[0] <= order[-1]
    }
    found = anagrams("cheap toe", "familiar", include=included, prefer="common", engine=engine, **options)
    found = list(found)
    assert sorted(found[: len(expected)]) == sorted(expected)
    assert len(set(found)) == len(found)
    assert expected or included


def test_a_digit_is_one_letter_throughout_a_phrase():
    assert sorted(anagrams("toppot", "common", pattern="123 321")) == [("pot", "top"), ("top", "pot")]
    assert list(anagrams("murmur", Lexicon(["mur"]), pattern="m__ ___", include="mur")) == [("mur", "mur")]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"lengths": "5,4"}, "need 9 in all; the phrase has 8"),
        ({"lengths": "5,x"}, "as in 5,3"),
        ({"lengths": [8, 0]}, "as in 5,3"),
        ({"lengths": "5,3", "pattern": "* * *"}, "pattern of 2 words"),
        ({"lengths": "5,3", "pattern": "___ *"}, "one length for word 1; found 3 and 5"),
    ],
)
def test_a_shape_that_cannot_be_is_refused(options, said):
    with pytest.raises(OptionError, match=said):
        anagrams("cheap toe", **options)


@pytest.mark.parametrize("format", ["plain", "pretty"])
def test_a_filter_that_leaves_no_phrase_is_explained(letterbag, format):
    ran = letterbag(f"anagram 'cheap toe' --starts p --format {format}")
    assert (ran.status, "--starts must hold for each word" in ran.err) == (1, True)
    assert letterbag(f"anagram 'cheap toe' --contains e --format {format}").err == ""


def fits(pattern, word, letters):
    if not pattern:
        return not word
    symbol, rest = pattern[0], pattern[1:]
    if symbol == "*":
        return any(fits(rest, word[at:], letters) for at in range(len(word) + 1))
    if word and symbol.isdigit() and symbol not in letters:
        return word[0] not in letters.values() and fits(rest, word[1:], letters | {symbol: word[0]})
    return bool(word) and letters.get(symbol, symbol) in (word[0], "_") and fits(rest, word[1:], letters)


WORDS = ["".join(letters) for length in range(2, 6) for letters in product("abc", repeat=length)]
LEXICON = Lexicon(WORDS)


@given(st.text("123a_**", min_size=1, max_size=7))
def test_digits_stand_for_different_letters(engine, pattern):
    assert set(match(pattern, LEXICON, engine=engine).words) == {x for x in WORDS if fits(pattern, x, {})}


def test_digits_tell_letters_with_marks_apart():
    lexicon = Lexicon(["पापा", "पानी"])
    assert (match("11", lexicon).words, match("12", lexicon).words) == (["पापा"], ["पानी"])


def test_where_digits_are_refused():
    with pytest.raises(LimitError):
        match("*1*2*3*4*")
    with pytest.raises(OptionError, match="no digits"):
        solve_rack("abc", through="1g1")
