import oracle
import pytest

from letterbag import Lexicon, anagrams, limits
from letterbag.kinds.anagram import AnagramKind


def test_anagrams(engine):
    words = Lexicon(["a", "ab", "ba", "b", "cab"])
    found = [sorted(phrase) for phrase in anagrams("A b-ab!", words, max_words=2, engine=engine)]
    assert found == [["ab", "ab"], ["ab", "ba"], ["ba", "ba"]]
    assert list(anagrams("abcab", words, include="BA", engine=engine)) == [("ba", "cab")]
    assert len(list(anagrams("to be or not to be that is the question", limit=20, engine=engine))) == 20


def test_anagrams_of_more_letters_than_the_native_kernel_packs():
    parts = ["".join(map(chr, range(start, start + 20))) for start in (0x4E00, 0x4F00)]
    assert [sorted(phrase) for phrase in anagrams("".join(parts), Lexicon(parts))] == [parts]


LONG = "żółw" * 9  # several chunks of bytes
WORDS = Lexicon([*oracle.all_words("aż", 4), "कि", "किa", "aकि", LONG, LONG[::-1]])


@pytest.mark.parametrize(
    ("phrase", "options"),
    [
        ("aaaaaażżżżżż", {}),
        ("aaażżकिकि", {"include": "ża a"}),
        (LONG * 2 + "aż", {}),
        ("aż", {"max_words": 1}),
        ("aaażż", {"limit": 7}),
        ("aaażż", {"lengths": "2,3"}),
        ("aaaaaaaaa", {"max_words": 2}),
    ],
)
def test_plain_output_has_the_same_phrases_in_the_same_order(engine, phrase, options):
    expected = list(map(" ".join, anagrams(phrase, WORDS, engine="python", **options)))
    kind, letters = AnagramKind.pose(phrase, WORDS, {"engine": engine, **options})
    found = kind.solve(letters)
    assert [line for text in found.lines() for line in text.split("\n")] == expected
    assert found.is_empty == (not expected)


def test_plain_output_keeps_its_order_when_searches_take_turns(native, monkeypatch):
    monkeypatch.setitem(limits.SEARCH_STEPS, native, 1_000)
    options = {"wordlist": "common", "min_length": 4}
    kind, letters = AnagramKind.pose("the five boxing wizards", None, options)
    expected = list(map(" ".join, kind.solve(letters)))
    assert "\n".join(kind.solve(letters).lines()).split("\n") == expected


def test_a_set_with_countless_spellings_is_written_a_part_at_a_time(native):
    words = Lexicon(word for word in oracle.all_words("abcdef", 6) if len(set(word)) == len(word) == 6)
    kind, letters = AnagramKind.pose("abcdef" * 9, words, {})
    assert 100 < next(iter(kind.solve(letters).lines())).count("\n") < 10_000
