import letterbag
from letterbag import Lexicon


def test_anagrams(engine):
    words = Lexicon(["a", "ab", "ba", "b", "cab"])
    found = [sorted(phrase) for phrase in letterbag.anagrams("A b-ab!", words, max_words=2, engine=engine)]
    assert found == [["ab", "ab"], ["ab", "ba"], ["ba", "ba"]]
    assert list(letterbag.anagrams("abcab", words, include="BA", engine=engine)) == [("ba", "cab")]
    assert (
        len(list(letterbag.anagrams("to be or not to be that is the question", limit=20, engine=engine)))
        == 20
    )


def test_anagrams_of_more_letters_than_the_native_kernel_packs():
    parts = ["".join(map(chr, range(start, start + 20))) for start in (0x4E00, 0x4F00)]
    assert [sorted(phrase) for phrase in letterbag.anagrams("".join(parts), Lexicon(parts))] == [parts]
