import tracemalloc
from collections import Counter
from itertools import product

import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from letterbag import Lexicon, hints_for, match
from letterbag.errors import LimitError, PuzzleError
from letterbag.lexicon import contents
from letterbag.lexicon.outline import Outline
from letterbag.puzzle.pattern import Pattern
from letterbag.solving.accents import bare

LETTERS = ["a", "b", "कि", "का", "क"]
CLASSES = {"?": LETTERS, "[aकि]": ["a", "कि"], "[^bक]": ["a", "कि", "का"]}

EVERY_WORD = [word for length in range(1, 5) for word in product(LETTERS, repeat=length)]
LEXICON = Lexicon(map("".join, EVERY_WORD))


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


@pytest.mark.parametrize(
    ("text", "language", "fits", "does_not_fit"),
    [
        ("C_T", None, "cat", "cats"),
        ("C _ T", None, "cat", "cats"),
        ("[bc]  e\u0301\t*", None, "bébé", "bebe"),
        ("ca.?s", None, "carts", "cars"),
        ("*ing", None, "ing", "ingot"),
        ("[q]u*", None, "quit", "suit"),
        ("maß*", None, "masse", "maße"),
        ("E\u0301t?", None, "été", "ete"),
        ("Œ[ÉU]*", "fr", "oeuf", "oeil"),
        ("I?", "tr", "ıs", "is"),
    ],
)
def test_examples(text, language, fits, does_not_fit):
    pattern = Pattern(text, language)
    assert (pattern.fits(fits), pattern.fits(does_not_fit)) == (True, False)


def test_no_pattern_backtracks():
    """There are 10 ** 29 ways to place 50 letters among 100, so a search that tried them would never end."""
    word = "a" * 100
    assert not Pattern("*a" * 50 + "*b").fits(word)
    assert not Pattern("*a" * 20_000).fits(word)
    assert Pattern("*" * 40_000).fits(word)
    assert next(Pattern("*a" * 50 + "*").placings(word)) == tuple(range(50))
    assert list(Pattern("*?" * 50 + "*").placings(word)) == [()]
    assert len(list(Pattern("*a" * 49 + "*b*").placings("a" * 50 + "b" + "a" * 49))) == 50
    with pytest.raises(LimitError, match="50,000"):
        Pattern("*a" * 1_000_000)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "found none"),
        ("[ab]c+", r"'\+' at position 6"),
        ("i__ cream", "position 4"),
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


def outlined(lexicon, outline, read=str):
    return [word for words in lexicon.outlined(outline, read) for word in words]


@given(st.lists(st.sampled_from(["*", "*", "a", "a", "b", "कि", "क", *CLASSES]), min_size=1, max_size=5))
def test_a_lexicon_picks_out_just_the_words_that_fit(native, symbols):
    expected = {"".join(word) for word in EVERY_WORD if every_placing(symbols, word)}
    assert sorted(outlined(LEXICON, Pattern("".join(symbols)).outline())) == sorted(expected)


SOME_LETTERS = st.lists(st.sampled_from(["a", "b", "कि", "क"]), max_size=3)


@given(SOME_LETTERS, SOME_LETTERS, st.integers(0, 20))
def test_filters_pick_out_the_same_words_before_they_are_built(needed, banned, stars):
    banned = set(banned) - set(needed)
    options = {
        "require": "".join(needed) or None,
        "without": "".join(banned) or None,
        "pattern": ["*"] * stars,
    }
    expected = {"".join(x) for x in EVERY_WORD if Counter(needed) <= Counter(x) and banned.isdisjoint(x)}
    assert set(match("*", LEXICON, min_length=1, **options).words) == expected


@pytest.mark.parametrize("pattern", ["_" * 62, "_" * 63, "_" * 64, "a" * 63 + "*b", "*" + "_" * 70 + "b*"])
def test_patterns_longer_than_an_outline(pattern):
    words = ["a" * length + end for length in range(60, 80) for end in ("", "b")]
    assert set(match(pattern, Lexicon(words)).words) == set(filter(Pattern(pattern).fits, words)) != set()


@pytest.mark.parametrize("can_pack", [True, False])
def test_an_outline_may_read_one_letter_as_two(monkeypatch, can_pack):
    monkeypatch.setattr(contents, "CAN_PACK", contents.CAN_PACK and can_pack)
    lexicon = Lexicon(["œuf", "ôte", "cœur", "bof"])
    assert "œuf" in outlined(lexicon, Pattern("oe_f").outline(), bare)
    assert "cœur" in outlined(lexicon, Pattern("*eur").outline(), bare)
    assert "bof" not in outlined(lexicon, Pattern("o*").outline(), bare)
    assert "ôte" in outlined(lexicon, Outline.of_words(["ote", "cat"]), bare)


@pytest.mark.parametrize(
    ("pattern", "options"),
    [
        ("c_t", {}),
        ("_olv", {}),
        ("*zzo", {}),
        ("*", {"length": 2}),
        ("*", {"ends": "zzo"}),
        ("*", {"require": "zzzzv"}),
        ("*", {"without": "cotl"}),
        ("*zz*", {"contains": ["vv", "co"]}),
    ],
)
def test_a_pattern_builds_only_its_own_words(native, pattern, options):
    """Nor does the hint about accents build any others."""
    lexicon = Lexicon(["é", *oracle.all_words("cotlvz", 6)])
    hints_for(match("é", lexicon, **options))
    tracemalloc.start()
    result = match(pattern, lexicon, **options)
    hints_for(result)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert result.count
    assert peak < 100_000 < 10 * len(lexicon)
