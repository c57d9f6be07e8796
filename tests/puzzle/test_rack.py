import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterbag.errors import LimitError, OptionError, PuzzleError
from letterbag.limits import PUZZLE_BYTES
from letterbag.puzzle.rack import read_phrase, read_rack
from letterbag.puzzle.tiles import Rack


@pytest.mark.parametrize(
    ("rack", "language", "tiles"),
    [
        ("CaT", None, "c a t"),
        (" c, a\tt\r\n\n", None, "c a t"),
        ("a?_*", None, "a ? ? ?"),
        ("[Qu]iqu[_]", None, "qu i q u ?"),
        ("e\u0301É", None, "é é"),
        ("किताब", None, "कि ता ब"),
        ("maß", None, "m a s s"),
        ("[ß]a", None, "ss a"),
        ("cœur", "fr", "c o e u r"),
        ("äé", "de", "ä e"),
        ("Ii", "tr", "ı i"),
        ("Iİ", "tr", "ı i"),
        (["QU", "i", "_", "[th]", "ing"], None, "qu i ? th ing"),
        (Rack(("é", "qu", "?")), "fr", "e qu ?"),
    ],
)
def test_tiles(rack, language, tiles):
    assert read_rack(rack, language) == Rack(tuple(tiles.split()))


@pytest.mark.parametrize(
    ("rack", "message"),
    [
        ("ab1", "'1' at position 3"),
        ("a b/c", "'/' at position 4"),
        ("ab.", r"'\.' at position 3 .* _, \? or \*"),
        ("a[qu", r"'\[' at position 2"),
        ("a[]", r"'\[\]' at position 2"),
        ("[a?]", "position 1"),
        ("[e:dl]", "bonus"),
        ("a\x1b[0m", r"'\\x1b' at position 2"),
        ("\u0301a", "position 1"),
        ("cat\ndog", "Expected one rack"),
        ("racks/today.TXT", "looks like a file name"),
        ("", "found none"),
        (" ,\n", "found none"),
        ([], "found none"),
        (["a", ""], "position 2"),
        (["a", 1], "tile 2 .* found int"),
        (b"cat", "found bytes"),
        (None, "found None"),
    ],
)
def test_errors(rack, message):
    with pytest.raises(PuzzleError, match=message):
        read_rack(rack)


def test_limits():
    assert len(read_rack("a" * 1000).tiles) == len(read_rack("[qu]" * 1000).tiles) == 1000
    for rack in ("a" * 1001, "ß" * 501, "[qu]" * 5000, itertools.repeat("a")):
        with pytest.raises(LimitError, match="1,000 tiles"):
            read_rack(rack)
    with pytest.raises(LimitError, match="100 letters"):
        read_rack(f"[{'a' * 101}]")
    with pytest.raises(LimitError, match="bytes"):
        read_rack("a" + " " * PUZZLE_BYTES)
    with pytest.raises(LimitError, match="combining marks"):
        read_rack("a" + "\u0301\u0316" * 100_000)


def test_unknown_language():
    with pytest.raises(OptionError, match="'xx'"):
        read_rack("cat", "xx")


@given(st.lists(st.sampled_from(["a", "q", "u", "qu", "ss", "?", "é", "कि"]), min_size=1))
def test_a_rack_reads_back(tiles):
    assert read_rack(str(Rack(tuple(tiles)))) == Rack(tuple(tiles))


def test_phrase():
    assert read_phrase("Don’t go — it's “late”?!\n") == list("dontgoitslate")
    assert read_phrase("Œil, né", "fr") == list("oeilne")
    with pytest.raises(LimitError, match="1,000 letters"):
        read_phrase("ab " * 501)


@pytest.mark.parametrize(
    ("phrase", "message"),
    [
        ("route 66", "'6' at position 7"),
        ("ca_", "'_' at position 3"),
        ("a+b", "position 2"),
        ("...", "found none"),
        ("phrase.txt", "looks like a file name"),
        (["a"], "found list"),
    ],
)
def test_phrase_errors(phrase, message):
    with pytest.raises(PuzzleError, match=message):
        read_phrase(phrase)
