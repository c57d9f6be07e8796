import gzip
import json
import unicodedata
from pathlib import Path

import pytest

from letterbag import solve_rack
from letterbag.lexicon.named import BUNDLED, bundled_file

FOLDER = Path(bundled_file(""))
FILES = [bundled.file for bundled in BUNDLED.values()]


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


def test_each_english_list_is_part_of_the_next(lists):
    assert lists["common"] <= lists["familiar"] <= lists["english"] - lists["rude"]
    assert lists["common"] - {"a", "i"} <= lists["american"] <= lists["english"]


def test_american_has_the_short_words_of_north_america(lists):
    assert sum(len(word) == 2 for word in lists["american"]) == 107
    assert lists["american"].isdisjoint({"ja", "zo", "ch", "gu", "aia", "jew", "fuck", "wanker"})


def test_the_bee_accepts_what_familiar_lists(reference):
    ours = theirs = both = 0
    for puzzle in map(json.loads, (reference / "daily" / "spelling-bee.jsonl").read_text().splitlines()):
        found = set(solve_rack(puzzle["letters"], game="spelling-bee").words)
        accepted = set(puzzle["accepted"].split())
        ours, theirs, both = ours + len(found), theirs + len(accepted), both + len(found & accepted)
    assert (both / ours > 0.93, both / theirs > 0.9) == (True, True)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("common", "online website websites app apps laptop laptops upcoming tourism anymore"),
        ("common", "download downloads downloaded downloading selfie podcasts"),
        ("common", "assess cocktail peacock title spice scrap screw prick queen swank damning"),
        ("rude", "fuck fucked fucking shits bitches asses wanker sluttiest wog wogs"),
        ("english", "shit bitch chink dyke retard niggle"),
        ("english", "zen hoar poof poo nob panty popup"),
        ("american", "qi za ok ew qat qis aals xu zax retinas damn"),
        ("familiar", "acai naan tilapia zen"),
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
