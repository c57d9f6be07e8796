import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from letterbag.lexicon.definitions import define
from letterbag.lexicon.named import bundled_file

FOLDER = Path(bundled_file(""))


def words_of(name):
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8").split()


@pytest.fixture(scope="module")
def meanings():
    lines = (FOLDER / "definitions.txt").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


def test_the_file_is_fit_for_bisection(meanings):
    assert list(meanings) == sorted(meanings)
    assert re.fullmatch(rb"(?:[a-z]+\t[ -~]+\n)+", (FOLDER / "definitions.txt").read_bytes())


def test_threads_find_what_reading_the_whole_file_finds(meanings):
    known = list(meanings)
    words = [*known[:3], *known[-3:], *known[::101], *words_of("english")[::101], "zzzzzz"]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(define, words)) == [meanings.get(word) for word in words]


def test_everyday_words_and_short_ones_are_covered(meanings):
    common = words_of("common")
    assert sum(word in meanings for word in common) >= 0.95 * len(common)
    assert [word for word in words_of("english") if len(word) <= 2 and word not in meanings] == []


def test_any_case_will_do():
    assert define("GEESE") == define("Geese") == define("geese") is not None


@pytest.mark.parametrize("word", ["", "qzx", "a\t", "cat\n", "ice cream", "été", "\ud800", None, 7, b"cat"])
def test_anything_else_has_no_meaning(word):
    assert define(word) is None


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("geese", "plural of goose: n. web-footed long-necked"),
        ("hoping", "present participle of hope: v."),
        ("hopping", "present participle of hop: v."),
        ("singed", "past of singe: v."),
        ("taken", "past participle of take: v."),
        ("happiest", "superlative of happy: adj."),
        ("selfies", "plural of selfie: n."),
        ("was", "past of be"),
        ("are", "present tense of be"),
        ("does", "present tense of do"),
        ("the", "art."),
        ("would", "modal v."),
        ("chicken", "n. a domestic fowl"),
        ("next", "adj. immediately following"),
    ],
)
def test_the_usual_reading_comes_first(word, start):
    assert define(word).startswith(start)


@pytest.mark.parametrize("word", ["hers", "bed", "news", "seed", "offer", "forest", "his", "boss", "beer"])
def test_an_ending_alone_makes_no_inflection(word):
    assert not re.search(r" of \w+: ", define(word))


@pytest.mark.parametrize(
    ("word", "one", "other"),
    [
        ("saw", "of see:", "tool"),
        ("left", "of leave:", "side"),
        ("found", "of find:", "set up"),
        ("wound", "of wind:", "injury"),
        ("leaves", "of leaf:", "of leave:"),
        ("glasses", "of glass:", "lenses"),
        ("duck", "v. ", "bird"),
    ],
)
def test_a_word_with_two_readings_shows_both(word, one, other):
    assert one in define(word)
    assert other in define(word)


def test_names_have_no_meaning():
    assert [define(name) for name in ("washington", "london", "einstein")] == [None] * 3


def test_no_everyday_word_shows_an_offensive_sense(meanings):
    offensive = re.compile(r"ethnic slur|(offensive|obscene|vulgar|disparaging) (term|name|slang)|have sex\b")
    assert [word for word in words_of("common") if offensive.search(meanings.get(word, ""))] == []


def test_meanings_hold_no_example_sentences(meanings):
    assert [word for word, meaning in meanings.items() if '; "' in meaning] == []


@pytest.mark.parametrize(
    ("word", "clue"), [("donkey", "long ears"), ("pirates", "ships"), ("moon", "night"), ("plum", "fruit")]
)
def test_an_everyday_word_has_its_everyday_sense(word, clue):
    assert clue in define(word)
