"""Letter Boxed, against a brute force."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterbag import Lexicon, LimitError, PuzzleError, boxed, limits


def fewest(words, sides, included=()):
    """By lengthening every chain, a word at a time, up to five words."""
    side_of = {letter: side for side in sides for letter in side}
    words = [x for x in words if len(x) > 2 and set(x) <= set(side_of)]
    words = [x for x in words if all(side_of[a] != side_of[b] for a, b in pairwise(x))]
    chains = [(word,) for word in words]
    for _ in range(5):
        if done := [x for x in chains if set("".join(x)) == set(side_of) and set(included) <= set(x)]:
            return sorted(done)
        chains = [(*chain, word) for chain in chains for word in words if word[0] == chain[-1][-1]]
    return []


WORDS = st.permutations("abcdef").flatmap(lambda x: st.sampled_from([x[:2], x[:3], [*x[:3], x[0]]]))


@given(
    st.sampled_from([["a", "b", "c", "d", "e"], ["ab", "c", "de", "f"], ["ad", "bc"]]),
    st.sets(WORDS.map("".join), min_size=12, max_size=24),
)
def test_it_gives_every_chain_of_fewest_words(engine, sides, words):
    expected = fewest(words, sides)
    assert sorted(boxed(sides, Lexicon(words), max_words=5, engine=engine)) == expected
    assert next(boxed(sides, Lexicon(words)), None) or not expected
    for word in {word for chain in expected[:1] for word in chain}:
        assert sorted(boxed(sides, Lexicon(words), max_words=5, include=word)) == fewest(words, sides, [word])


def test_a_real_box_in_each_way_of_writing_it():
    words = list(Lexicon.load("familiar"))
    for typed in ("atk/hri/fes/lun", "ATK, HRI, FES, LUN", "atk-hri-fes-lun", "atkhrifeslun"):
        found = list(boxed(typed, "familiar"))
        assert found[0] == ("frankfurter", "relish")
    assert sorted(found) == fewest(words, ["atk", "hri", "fes", "lun"])


def test_better_known_words_come_first_unless_others_are_preferred():
    assert list(boxed("lua/sgc/yhk/zop")) == [("psychology", "yakuza"), ("chapka", "azygously")]
    assert next(boxed("lua/sgc/yhk/zop", prefer=Lexicon(["chapka", "azygously"]))) == ("chapka", "azygously")


def test_it_goes_on_to_three_words_with_everyday_ones_first():
    common = Lexicon.load("common")
    found = list(boxed("uas/omc/xzh/rtb"))
    everyday = [all(word in common for word in chain) for chain in found]
    assert ({*map(len, found)}, len(set(found))) == ({3}, len(found))
    assert everyday == sorted(everyday, reverse=True)
    assert sorted(found[: sum(everyday)]) == sorted(boxed("uas/omc/xzh/rtb", "common")) != []


def test_a_long_chain_is_found_and_a_word_may_come_twice():
    words = Lexicon(["axb", "bca", "bda", "bez"])
    assert min(boxed("a/b/c/d/e/x/z", words)) == ("bca", "axb", "bda", "axb", "bez")


@pytest.mark.parametrize(
    ("words", "more", "said"),
    [
        ("aba cac", "", "No word can reach d."),
        ("aba cdc", "", "the fullest chain leaves out c, d."),
        ("abc cdc", "--max-words 1", "It takes more than 1 word. Raise --max-words."),
    ],
)
def test_no_solution_says_why(letterbag, tmp_path, words, more, said):
    (tmp_path / "words.txt").write_text(words.replace(" ", "\n") + "\ndd")
    ran = letterbag(f"boxed a/b/c/d -w words.txt --json {more}")
    assert (ran.status, json.loads(ran.out)["solutions"], said in ran.err) == (1, [], True)


@pytest.mark.parametrize(
    ("typed", "options", "said"),
    [
        ("abcdefg", {}, "twelve letters"),
        ("", {}, "found 0 letters"),
        ("abc/dea", {}, "found a again"),
        ("ab_/cde", {}, "only letters"),
        (None, {}, "found None"),
        ("atk/hri/fes/lun", {"include": "that"}, "a and t are on one side"),
        ("atk/hri/fes/lun", {"include": "zen"}, "it has no z"),
    ],
)
def test_a_bad_box_is_refused(typed, options, said):
    with pytest.raises(PuzzleError, match=said):
        boxed(typed, **options)


def test_a_box_past_the_budget_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "BOX_STEPS", 1000)
    with pytest.raises(LimitError, match="1,000 steps"):
        next(boxed("abcdef/ghijkl/mnopqr/stuvwxyz", "common"))


def test_letters_with_accents_and_marks():
    assert list(boxed("ÉT/L", Lexicon(["été", "élé", "tlé", "élt"]), language="fr")) == [("elt",), ("tle",)]
    assert list(boxed("पा/प/नी", Lexicon(["पानीप", "पपाप"]))) == [("पानीप",)]
