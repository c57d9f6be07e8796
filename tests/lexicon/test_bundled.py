import gzip
import unicodedata
from pathlib import Path

import pytest

from letterbag.lexicon.named import bundled_file

FOLDER = Path(bundled_file(""))
FILES = ["english.txt", "common.txt", "rude.txt", "french.txt.gz", "spanish.txt.gz"]


def lines_of(name):
    content = (FOLDER / name).read_bytes()
    return (gzip.decompress(content) if name.endswith(".gz") else content).decode().split("\n")[:-1]


@pytest.fixture(scope="module")
def lists():
    return {name.partition(".")[0]: set(lines_of(name)) for name in FILES}


@pytest.mark.parametrize("name", FILES)
def test_a_list_is_sorted_lower_case_words_and_the_readme_counts_them(name):
    words = lines_of(name)
    letters = "".join(words)
    assert words == sorted(set(words) - {""})
    assert letters.isalpha()
    assert letters.islower()
    assert unicodedata.is_normalized("NFC", letters)
    row = f"| `{name.partition('.')[0]}` | {len(words):,} |"
    assert row in (FOLDER / "README.md").read_text(encoding="utf-8")


def test_common_is_a_clean_part_of_english(lists):
    assert lists["common"] <= lists["english"] - lists["rude"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("common", "online website websites app apps laptop laptops upcoming tourism anymore"),
        ("common", "download downloads downloaded downloading selfie podcasts"),
        ("common", "assess cocktail peacock title spice scrap screw prick queen swank damning"),
        ("rude", "fuck fucked fucking shits bitches asses wanker sluttiest wog wogs"),
        ("english", "shit bitch chink dyke retard niggle"),
        ("french", "élève été château garçon maison où mangeaient"),
        ("spanish", "año niño casa camion hablaron"),
    ],
)
def test_a_list_holds(lists, name, words):
    assert set(words.split()) <= lists[name]


def test_english_has_no_word_that_is_only_a_slur(lists):
    slurs = {"wog", "wogs", "dago", "dagoes", "yid", "darkies", "jewed", "poofter", "nigger"}
    assert slurs <= lists["rude"] - lists["english"]


def test_the_readme_credits_every_licence():
    readme = (FOLDER / "README.md").read_text(encoding="utf-8")
    licences = [file.name for file in FOLDER.iterdir() if file.name.startswith("LICENSE")]
    assert licences
    assert [name for name in licences if f"({name})" not in readme] == []
