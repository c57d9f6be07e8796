import json
import random
from pathlib import Path
from string import ascii_uppercase

import pytest

from letterbag.errors import LimitError, PuzzleError
from letterbag.puzzle.bank import bank_words, split_bank
from letterbag.puzzle.board import read_board

CASES = Path(__file__).parents[1] / "cases"
ROWS = ["YADNOMXP", "RUDOLPHQ", "ICECREAM", "OWLBHENF", "TACZPIGS"]
GRIDS = {
    "packed": "\n".join(ROWS),
    "spaced": "\n".join(map(" ".join, ROWS)),
    "commas": "\n".join(map(",".join, ROWS)),
    "tabs": "\r\n".join(map("\t".join, ROWS)),
    "set off": "\n\n".join(map(" ".join, ROWS)),
    "one line": "/".join(ROWS),
}
BOARD = read_board(ROWS)
WORDS = ["OWL", "ICE CREAM", "ELEPHANTS", "MONDAY"]  # the grid has no elephants
BANKS = [
    "OWL\nICE CREAM\nELEPHANTS\nMONDAY",
    "OWL\n\nICE CREAM\n\nELEPHANTS\n\nMONDAY",
    "OWL, ICE CREAM, ELEPHANTS, MONDAY",
    "OWL\tICE CREAM\nELEPHANTS\tMONDAY",
    "OWL         ICE CREAM\nELEPHANTS   MONDAY",
    "1. OWL 2. ICE CREAM\n3) ELEPHANTS\n4 MONDAY",
    "- OWL\n• ICE CREAM\n[ ] ELEPHANTS\n___ MONDAY (6)",
    '"OWL","ICE CREAM",,\n,,,\nELEPHANTS;MONDAY;;',
    "Words: OWL, ICE CREAM,\nELEPHANTS, MONDAY",
    "WORD BANK\n---------\n\nOWL\nICE CREAM\nELEPHANTS\nMONDAY",
    "Mots à trouver :\nOWL\nICE CREAM\nELEPHANTS\nMONDAY",
]
PAGES = [
    "{grid}\n\n{bank}\n",
    "{bank}\n\n{grid}",
    "{grid}\n{bank}",
    "{bank}\n{grid}",
    "Rudolph\n\n{grid}\n\n{bank}",
    "Winter fun\nName: ______  Date: ______\n\n{bank}\n\n5x8\n{grid}\n\nGood luck!",
    "Theme: pigs\nWords run up, down, and to the left.\n{grid}\n\n{bank}\n\nPage 1\nwww.example.com",
]


@pytest.mark.parametrize(
    "case", json.loads((CASES / "wordsearches.json").read_bytes()), ids=lambda case: case["file"]
)
def test_files_as_people_save_them(case):
    grid, entries = split_bank((CASES / case["file"]).read_text("utf-8"))
    assert read_board(grid) == read_board(case["rows"])
    assert sorted(word.lower() for word in bank_words(entries)) == case["found"] + case.get("missing", [])


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("form", GRIDS)
def test_forms_of_one_puzzle(page, form):
    for bank in BANKS:
        grid, entries = split_bank(page.format(grid=GRIDS[form], bank=bank))
        assert (read_board(grid), entries) == (BOARD, WORDS), bank


@pytest.mark.parametrize(
    ("bank", "entries"),
    [
        ("OWL HEN CAT", ["OWL", "HEN", "CAT"]),
        ("OWL HEN YAK\nCAT EMU", ["OWL", "HEN", "YAK", "CAT", "EMU"]),
        ("OWL HEN\nICE CREAM", ["OWL", "HEN", "ICE CREAM"]),
        ("OWL\nHEN\nGUINEA PIGS", ["OWL", "HEN", "GUINEA PIGS"]),
        ("ICE CREAM", ["ICE CREAM"]),
        ("YAK\nEMU", ["YAK", "EMU"]),
        ("# birds\nOWL, HEN\n#END\n// mine", ["OWL", "HEN"]),
        ("Words: yak, emu", ["yak", "emu"]),
        ("Birds: owl, hen\nBeasts: cat, yak", ["owl", "hen", "cat", "yak"]),
        ("ice-créam\nOwl", ["ice-créam", "Owl"]),
    ],
)
def test_entries(bank, entries):
    assert split_bank(f"{GRIDS['spaced']}\n\n{bank}") == (GRIDS["spaced"], entries)


@pytest.mark.parametrize(
    ("page", "bank"),
    [
        ("{grid}\n{bank}", "DUCK LAMB OAT"),
        ("{bank}\n{grid}", "OAT DUCK GOAT"),
        ("{grid}\n{bank}", "duck lamb"),
        ("{bank}\n\n{grid}", "GOAT DUCK LAMB GXKL TVDB BEAR"),
    ],
)
def test_words_as_wide_as_the_grid(page, bank):
    grid = "GOAT\nXQZV\nKCUD\nLAMB"
    assert split_bank(page.format(grid=grid, bank=bank.replace(" ", "\n"))) == (grid, bank.split())


@pytest.mark.parametrize(
    "text",
    [
        *[path.read_text("utf-8", "replace") for path in sorted((CASES / "boards").iterdir())],
        *GRIDS.values(),
        *[f"{title}\n\n{GRIDS['packed']}" for title in ("Rudolph", "Ice cream", "Pigs in space", "Words:")],
        "",
        "bats trpg veip nmsi",
        "cat\ndog\ncranberry\ngod",
        "bats\ntrpg\n\nveip\nnmsi",
        "abab\nbaba\nabab\nbaba",
        "bats\ntrpg\nveip\nst",
        "bats\n\ntrpg\n\nveip\n\nnms",
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_text_with_no_bank_is_unchanged(text):
    assert split_bank(text) == (text, [])


@pytest.mark.parametrize("form", ["packed", "spaced", "commas", "set off"])
@pytest.mark.parametrize("row", range(5))
def test_a_slip_in_the_grid_names_its_row(form, row):
    lines = GRIDS[form].splitlines()
    slipped = list(filter(None, lines))[row]
    text = GRIDS[form].replace(slipped, slipped[:-1].rstrip(", "))
    with pytest.raises(PuzzleError, match=f"Row {row + 1} has 7 tiles"):
        read_board(split_bank(f"Winter fun\n\n{text}\n\nOWL, HEN, CAT, MONDAY, RUDOLPH")[0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Hen and pigs\n\n{GRIDS['spaced']}", "Is 'Hen and pigs' a title or the word bank"),
        ("LARK\nN,E,R,W\nA,T,O,P\nS,I,L,K", "Is 'LARK' a title or the word bank"),
        ("PETS\n\nOWLX\nZHEN\nCATQ\n\nOWL\nHEN", "Line 1, 'PETS', looks like a row"),
        ("O W L\nH E N\nC A T\n\nOWL, HEN\n\nA B C\nD E F", "Line 7, 'A B C', looks like a row"),
    ],
)
def test_unclear_files_are_refused(text, message):
    with pytest.raises(PuzzleError, match=message):
        split_bank(text)


def test_one_word_below_a_grid_with_gaps():
    assert split_bank(f"{GRIDS['spaced']}\nICECREAM") == (GRIDS["spaced"], ["ICECREAM"])


def test_where_no_bank_is_expected_the_grid_must_hold_some_of_it():
    text = f"look, mum, here\n{GRIDS['spaced']}"
    assert split_bank(text, is_expected=False) == (text, [])


def test_an_empty_row_in_a_square_sheet():
    grid = "O,W,L\n,,\nH,E,N\nC,A,T"
    assert split_bank(f"sep=,\nOWL,HEN,\n{grid}") == (grid, ["OWL", "HEN"])


def test_the_largest_grid_with_a_long_bank():
    rng = random.Random(0)
    rows = ["".join(rng.choices(ascii_uppercase, k=500)) for _ in range(500)]
    words = [row[at : at + 8] for row in rows for at in range(0, 400, 40)]
    assert split_bank("\n".join([*rows, "", *words])) == ("\n".join(rows), words)
    with pytest.raises(LimitError, match="250,000 cells"):
        split_bank("a\n" * 2_000_000)


def test_bank_words():
    entries = ["ice cream, Jack-o’-lantern,", "St. John's", "cafe\u0301", "किताब", "ice cream"]
    assert bank_words(entries) == ["icecream", "Jackolantern", "StJohns", "café", "किताब", "icecream"]


@pytest.mark.parametrize("entry", ["", " - ", "42", "R2D2", "owl,,hen", None])
def test_an_entry_with_no_word(entry):
    with pytest.raises(PuzzleError, match="Expected a word to find"):
        bank_words(["owl", entry])
