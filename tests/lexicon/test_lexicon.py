import pickle
from array import array

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracle import prefixes
from puzzles import cases

from letterbag import Lexicon, WordListError, solve_grid, solve_rack


@given(cases())
def test_a_lexicon_holds_its_words_and_their_prefixes(case):
    words = sorted(map("".join, case.words))
    assert (list(case.lexicon), len(case.lexicon)) == (words, len(words))
    starts = prefixes(case.words)
    for letters in {
        (*prefix[:-1], letter) for prefix in starts if len(prefix) < 9 for letter in case.words[0]
    }:
        assert case.lexicon.has_prefix("".join(letters).upper()) == (letters in starts)
        assert ("".join(letters).upper() in case.lexicon) == (letters in case.words)


def test_odd_questions():
    lexicon, empty = Lexicon(["Cat"]), Lexicon([])
    assert [word in lexicon for word in ("", None, "c" * 10**6, "\ud800")] == [False] * 4
    assert (lexicon.has_prefix(""), empty.has_prefix(""), solve_rack("a_", empty).words) == (True, False, [])
    assert solve_grid("a_/__", empty).words == []
    with pytest.raises(AttributeError):
        lexicon.derived = {}


def test_lists_merge_and_exclude(tmp_path):
    for name, text in {
        "one": "cat\tchat\ndog\tchien\nit's\tc'est\n",
        "two": "Cat\tKatze\nemu\tEmu\n",
        "no": "DOG\n",
    }.items():
        (tmp_path / name).write_text(text)
    lexicon = Lexicon.load(tmp_path / "one", tmp_path / "two", exclude=tmp_path / "no")
    assert (list(lexicon), lexicon.gloss("CAT"), lexicon.gloss("dog")) == (
        ["cat", "emu"],
        "chat; Katze",
        None,
    )
    assert lexicon.report[:4] == (5, 2, {"has an apostrophe": 1, "excluded": 1}, {"c": 1, "e": 1})
    with pytest.raises(WordListError, match="no file"):
        Lexicon.load(tmp_path / "three")


def test_a_pickle_needs_no_file_and_keeps_the_spellings(tmp_path, monkeypatch):
    (tmp_path / "list").write_text("ILIK\twarm\nILIK\twarm\n")
    stored = pickle.dumps(Lexicon.load(tmp_path / "list"))
    (tmp_path / "list").unlink()
    monkeypatch.setenv("LETTERBAG_CACHE_DIR", str(tmp_path / "empty"))
    lexicon = pickle.loads(stored)
    assert (list(lexicon), lexicon.gloss("ilik"), list(lexicon.in_language("tr"))) == (
        ["ilik"],
        "warm",
        ["ılık"],
    )
    assert lexicon.in_language("tr") is lexicon.in_language("tr")


def test_the_bundled_lists():
    english, common = set(Lexicon.load()), set(Lexicon.load("common"))
    assert {"a", "i", "qi", "za", "ok", "bloody", "colour", "color"} <= english
    assert common < english
    assert not {"ms", "ls"} & english


def test_any_alphabet_is_served_natively(native):
    strays = [chr(0x4E00 + number) * 2 for number in range(300)]
    result = solve_rack(f"cat{strays[-1]}", Lexicon(["cat", *strays]))
    assert (result.engine, result.words) == (native, ["cat", strays[-1]])


@settings(max_examples=500)
@given(
    st.lists(st.tuples(st.integers(0, 99), st.integers(0, 15) | st.integers(0, 2**32 - 1)), max_size=3),
    st.integers(0, 3),
)
def test_no_stored_bytes_lead_a_search_astray(native, changes, cut):
    """The bytes are refused, or they are a sound trie of other words. Run this under a sanitizer too."""
    from letterbag.lexicon.trie import Trie

    lexicon = Lexicon(["a", "ab", "abc", "b", "bca", "cc", "cab", *(chr(0x4E00 + n) for n in range(32))])
    entries = array("I", lexicon.trie.stored)
    for at, flipped in changes:
        entries[at % len(entries)] ^= flipped
    try:
        lexicon._contents.trie = Trie(entries[: len(entries) - cut].tobytes(), lexicon.alphabet)
    except ValueError:
        assert changes or cut
    else:
        every = {word for word in lexicon if len(word) <= 9}
        assert set(solve_rack("_" * 9, lexicon, min_length=1).words) == every
        assert {find.word for find in solve_grid("_" * 9, lexicon, min_length=1)} == every
        assert set(solve_grid("ab/cc", lexicon, min_length=1).words) <= every


def test_words_come_out_as_they_are_spelt(engine):
    lexicon = Lexicon(["ΛΟΓΟΣ", "σως", "می\u200cروم", "Straße", "Ώρας"], language="en")
    assert list(lexicon) == ["strasse", "λογος", "σως", "ωρας", "می\u200cروم"]
    assert lexicon.respells
    assert lexicon.as_spelt(["λογοσ", "other"]) == ["λογος", "other"]
    assert "λογος" in solve_rack("σογολ", lexicon, engine=engine)
    assert "می\u200cروم" in solve_rack("میروم", lexicon, engine=engine)
    words, latin = ["cat"], Lexicon(["cat"])
    assert not latin.respells
    assert latin.as_spelt(words) is words


def test_why_an_entry_is_left_out(tmp_path):
    (tmp_path / "list").write_text("cat\ndog\nParis\nIt’s\nCat\n# emu\n- Ice cream\n", "utf-8")
    lexicon = Lexicon.load(tmp_path / "list", exclude=Lexicon(["dog", "fox"]), no_names=True)
    reasons = {"dog": "excluded", "paris": "name", "it's": "has an apostrophe", "ice cream": "has a space"}
    assert {text: lexicon.why_left_out(text) for text in reasons} == reasons
    assert {*map(lexicon.why_left_out, ["cat", "fox", "emu", "# emu", "", "\ud800"])} == {None}


def test_a_joined_lexicon_is_kept_and_pickled():
    lexicon = Lexicon(["Crème brûlée", "cat"])
    joined = solve_rack("a", lexicon, game="wordsearch").settings.lexicon
    assert joined is solve_grid("a", lexicon, moves="straight").settings.lexicon
    assert list(pickle.loads(pickle.dumps(joined)).in_language("fr")) == ["cat", "cremebrulee"]


def test_a_scanner_changes_no_automaton_in_use():
    lexicon = Lexicon(["cat", "cow", "cur"])
    walk = lexicon.automaton("c").values("c")
    first = next(walk)
    assert list(lexicon.scanner("c").iter("a cow")) == [(4, "cow")]
    assert sorted([first, *walk]) == sorted(lexicon.starting_with("c")) == ["cat", "cow", "cur"]
    assert lexicon.scanner("c") is lexicon.scanner("c")
    assert lexicon.scanner("x") is None
