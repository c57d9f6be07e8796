from functools import partial
from random import Random

import oracle
import pytest

from letterbag import Lexicon, LimitError, anagrams, limits
from letterbag.engines.python import phrases

PANGRAM = "the quick brown fox jumps over the lazy dog"
SENTENCE = "we promptly judged antique ivory buckles for the next prize"


def is_anagram(words, phrase):
    return sorted("".join(words)) == sorted(phrase.replace(" ", ""))


def word_sets(found):
    return sorted(tuple(sorted(phrase)) for phrase in found)


@pytest.mark.parametrize(
    ("phrase", "options", "fewest"),
    [
        (PANGRAM, {}, 5),
        (PANGRAM, {"min_length": 5}, 5),
        (SENTENCE, {"max_words": 6}, 5),
        ("four score and seven years ago our fathers brought forth on this continent", {}, 5),
    ],
)
def test_a_long_phrase_needs_a_small_part_of_the_budget(engine, monkeypatch, phrase, options, fewest):
    monkeypatch.setitem(limits.SEARCH_STEPS, engine, 2_000_000)
    first = next(anagrams(phrase, wordlist="common", engine=engine, **options))
    assert is_anagram(first, phrase)
    assert len(first) == fewest


def test_a_pangram_with_the_default_list(engine):
    first = next(anagrams(PANGRAM, engine=engine))
    assert is_anagram(first, PANGRAM)
    assert len(first) == 5


def test_a_long_phrase_of_words_that_are_not_spelt_as_their_tiles(engine):
    words = ["ουρανος", "ανθρωπος", "ποταμος", "δρομος", "κοσμος"]
    assert word_sets(anagrams(" ".join(words), Lexicon(words), engine=engine)) == [tuple(sorted(words))]


def test_too_few_words_is_an_empty_answer_and_no_refusal(engine):
    assert list(anagrams(PANGRAM, wordlist="common", max_words=4, engine=engine)) == []


@pytest.mark.usefixtures("native")
def test_the_engines_give_a_long_phrase_in_one_order():
    native, python = (
        list(anagrams(PANGRAM, wordlist="common", limit=200, engine=engine))
        for engine in ("native", "python")
    )
    assert native == python


@pytest.mark.parametrize("seed", range(12))
def test_tuned_weights_lose_no_phrase(engine, seed):
    rng = Random(seed)
    words = sorted({"".join(rng.choices("abcde", [8, 4, 2, 1, 1], k=rng.randint(6, 12))) for _ in range(16)})
    phrase = "".join(rng.choices(words, k=4))
    assert len(phrase) > phrases.SHORT_PHRASE
    found = list(anagrams(phrase, Lexicon(words), max_words=5, engine=engine))
    assert word_sets(found) == oracle.anagrams(phrase, list(map(tuple, words)), 5)
    assert list(map(len, found)) == sorted(map(len, found))


@pytest.mark.parametrize("size", [63, 64, 65])
def test_bags_at_the_edge_of_what_the_native_kernel_packs(engine, size):
    letters = "".join(map(chr, range(0x4E00, 0x4E00 + size)))
    words = [letters[:30], letters[30:], letters[29:], letters[:29], letters[1:]]
    found = anagrams(letters, Lexicon(words), engine=engine)
    assert word_sets(found) == [(letters[:29], letters[29:]), (letters[:30], letters[30:])]


def test_more_words_are_tried_where_the_fewest_would_be_refused(engine, monkeypatch):
    monkeypatch.setitem(limits.SEARCH_STEPS, engine, 200_000)
    phrase = "sixty zippers were quickly picked from the woven jute bag"
    first = next(anagrams(phrase, wordlist="common", engine=engine))
    assert is_anagram(first, phrase)
    assert len(first) > 6  # which a whole budget finds


def test_a_search_out_of_order_still_gives_each_phrase_once(engine, monkeypatch):
    search = partial(anagrams, "the five boxing wizards", wordlist="common", min_length=4, engine=engine)
    whole = list(search())
    monkeypatch.setitem(limits.SEARCH_STEPS, engine, 1_000)
    found = list(search())
    assert found != whole
    assert sorted(found) == sorted(whole)


def scripted(*pauses):
    """A search in which each count of words pauses so many times, and then finds one set."""
    return lambda count, turn: iter([()] * pauses[count - 1] + [(0,) * count])


@pytest.mark.parametrize(
    ("pauses", "order"), [(phrases.TURNS - 1, [1, 2, 3]), (phrases.TURNS + 1, [2, 1, 3])]
)
def test_the_order_gives_way_only_when_a_budget_is_spent(pauses, order):
    assert list(map(len, phrases.in_turns(scripted(pauses, 0, 0), [1, 2, 3], "python"))) == order


def test_a_search_that_is_left_unfinished_ends_in_a_refusal():
    found = phrases.in_turns(scripted(10 * phrases.TURNS, 0), [1, 2], "python")
    assert next(found) == (0, 0)
    with pytest.raises(LimitError, match="include="):
        next(found)
