import re
from itertools import product

import pytest
from processes import run

from letterbag import Lexicon
from letterbag.errors import worded

MANY = "".join(f"{''.join(letters)}\n" for letters in product("abcdefg", repeat=3))  # 343 words


@pytest.fixture
def doubts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def of(content, name="mine", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return [worded(doubt) for doubt in Lexicon.load(name, **options).doubts()]

    return of


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("cat\ndog\nit's", '1 of 3 entries was skipped, such as "it\'s" (has an apostrophe)'),
        (MANY + "4th\n" * 19, "19 of 362 entries were skipped, such as '4th'"),
        ("château\nélève\nfenêtre".encode("cp1252"), "cp1252 is a guess, which gives 'château', 'élève'"),
        ("Hund,dog\nKatze,cat", "1 (Hund, Katze) was taken, and not 2 (dog, cat)"),
        ("Paris\n\ncat\ndog\neel", "'Paris' was taken for a title"),
        ("word,mot\ncat,chat", "'word' was taken for a title or a header"),
        ("as a matter of fact [x]\ncat [k]", "only the first word"),
        (f"KEYS = ['q', 'w']\nWORDS = {MANY.split()}", "starts with 'q'"),
    ],
    ids=range(8),
)
def test_a_doubt_names_the_list_and_gives_an_example(doubts, content, told):
    for name in ("mine", "renamed"):  # the second comes from the cache
        [doubt] = doubts(content, name)
        assert doubt.startswith(f"In {name}, ")
        assert told in doubt


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("My own list\n\n# May\nWord,Meaning\ncat,chat\ndog,chien", {}),
        ("Word\ncat\ndog", {}),
        (MANY + "4th\n" * 18, {}),
        (MANY + "it's\nx-ray\n" * 99, {}),
        ("cat\nParis\nzzz", {"no_names": True, "exclude": "common"}),
        ("été".encode("cp1252"), {"encoding": "cp1252"}),
        ("été".encode("utf-16"), {}),
    ],
    ids=range(7),
)
def test_what_is_clear_is_no_doubt(doubts, content, options):
    assert doubts(content, **options) == []


@pytest.mark.parametrize(
    ("text", "data"),
    [
        (text := "perché\n" + "abate\nabito\naceto\n" * 9000 + "città\npiù\nparlò\n", text.encode("cp1252")),
        (text := "café\n" + "árbol\ncanción\nniño\n", b"caf\xe9\n" + text[5:].encode()),
        (text := "żaba\nłąka\nśnieg\n", text.encode("iso8859-2")),
        (text := "ένα\nδύο\nτρία\n", text.encode("cp1253")),
    ],
    ids=["long", "damaged", "short", "not among the guesses"],
)
def test_a_wrong_guess_at_the_encoding_shows_a_wrong_word(doubts, text, data):
    shown = re.findall("'(.+?)'", doubts(data)[0])
    assert (set(shown) <= set(text.split())) == (set(Lexicon.load("mine")) == set(text.split()))


def test_an_excluded_list_has_doubts_too(doubts, tmp_path):
    (tmp_path / "unwanted").write_text("dog\n4th")
    [doubt] = doubts("cat\ndog", exclude="unwanted")
    assert doubt.startswith("In unwanted, 1 of 2")


def test_a_file_that_a_bundled_list_hides(doubts, tmp_path):
    assert Lexicon.load("common").doubts() == []
    assert "./common" in doubts("cat", "common")[0]
    assert Lexicon.load("./common").doubts() == []
    (tmp_path / "english").touch()
    assert Lexicon.load().doubts() == []


@pytest.mark.usefixtures("native")
def test_no_doubts_import_nothing():
    spy = """import sys, letterbag
letterbag.Lexicon.load("common").doubts()
print({"json", "chardet", "letterbag.lexicon.reading"} & set(sys.modules))
sys.exit()"""
    assert [run(before=spy).stdout for _ in range(2)][1] == "set()\n"
