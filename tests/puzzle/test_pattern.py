import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from letterbag.errors import LimitError, PuzzleError
from letterbag.puzzle.pattern import Pattern

LETTERS = ["a", "b", "कि", "का", "क"]
CLASSES = {"?": LETTERS, "[aकि]": ["a", "कि"], "[^bक]": ["a", "कि", "का"]}


def every_placing(symbols, word, at=0):
    if not symbols:
        return {()} if at == len(word) else set()
    first, *rest = symbols
    if first == "*":
        return {way for end in range(at, len(word) + 1) for way in every_placing(rest, word, end)}
    if at == len(word) or word[at] not in CLASSES.get(first, [first]):
        return set()
    return {way if first in CLASSES else (at, *way) for way in every_placing(rest, word, at + 1)}


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from(["*", "*", "*", "a", "a", "b", "कि", "क", *CLASSES]), min_size=1, max_size=7),
    st.lists(st.lists(st.sampled_from(["a", "a", *LETTERS]), max_size=7), min_size=3, max_size=6),
)
def test_against_brute_force(symbols, words):
    pattern = Pattern("".join(symbols))
    assert pattern.written == [symbol for symbol in symbols if symbol in LETTERS]
    for letters in words:
        word, expected = "".join(letters), sorted(every_placing(symbols, letters))
        assert pattern.fits(word) == bool(expected)
        assert list(pattern.placings(word)) == expected
        assert word.startswith(pattern.prefix) or not expected


@pytest.mark.parametrize(
    ("text", "language", "prefix", "fits", "does_not_fit"),
    [
        ("C_T", None, "c", "cat", "cats"),
        ("ca.?s", None, "ca", "carts", "cars"),
        ("*ing", None, "", "ing", "ingot"),
        ("[q]u*", None, "", "quit", "suit"),
        ("maß*", None, "mass", "masse", "maße"),
        ("E\u0301t?", None, "ét", "été", "ete"),
        ("Œ[ÉU]*", "fr", "oe", "oeuf", "oeil"),
        ("I?", "tr", "ı", "ıs", "is"),
    ],
)
def test_examples(text, language, prefix, fits, does_not_fit):
    pattern = Pattern(text, language)
    assert (pattern.prefix, pattern.fits(fits), pattern.fits(does_not_fit)) == (prefix, True, False)


def test_no_pattern_takes_long():
    start, word = time.process_time(), "a" * 100
    assert not Pattern("*a" * 50 + "*b").fits(word)
    assert not Pattern("*a" * 20_000).fits(word)
    assert Pattern("*" * 40_000).fits(word)
    assert next(Pattern("*a" * 50 + "*").placings(word)) == tuple(range(50))
    assert list(Pattern("*?" * 50 + "*").placings(word)) == [()]
    assert len(list(Pattern("*a" * 49 + "*b*").placings("a" * 50 + "b" + "a" * 49))) == 50
    with pytest.raises(LimitError, match="50,000"):
        Pattern("*a" * 1_000_000)
    assert time.process_time() - start < 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "found none"),
        ("[ab]c+", r"'\+' at position 6"),
        ("a b", "position 2"),
        ("a[bc", r"'\[' at position 2"),
        ("[]", "not a class"),
        ("[^]", "not a class"),
        ("[a-e]", "not a class"),
        ("[aß]", "one letter"),
        (None, "found None"),
    ],
)
def test_errors(text, message):
    with pytest.raises(PuzzleError, match=message):
        Pattern(text)
