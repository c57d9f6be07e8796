import json

import pytest

from letterbag import Lexicon, hints_for, solve_position

WINDY = '--position "8D WINDY"'
EMPTY = "/".join(["15"] * 15)
RECORD = """#player1 ann Ann
#player2 bo Bo
>ann: DINNVWY 8D WINDY +32 32
>bo: ADEEGIL 7C GALE +16 16
>ann: XZ H8 .Z +99 131
"""


def test_the_formats(letterbag):
    line = f"play aeegl_ {WINDY} --pattern gale --limit 1"
    [play] = json.loads(letterbag(f"{line} --json").out)["plays"]
    assert play == {
        **{"word": "gale", "play": "7C GALE", "score": 16, "row": 6, "column": 2, "down": False},
        **{"blanks": [], "leave": "?E", "crosses": ["aw", "li", "en"]},
    }
    assert letterbag(line) == (0, "7C GALE\n", "")
    assert letterbag(f"{line} --format csv").out.split("\n")[1] == "gale,7C GALE,16,6,2,false,,?E,aw li en,"
    assert "wind" in letterbag(f"{line} --define").out
    assert letterbag("play vvv")[:2] == (1, "")


def test_what_is_printed_reads_back(letterbag):
    for play in json.loads(letterbag('play a__ --position "8H Qi" --json --ends x').out)["plays"][::7]:
        shown = json.loads(letterbag(["play", "--position", "8H Qi", "--show", play["play"], "--json"]).out)
        assert shown["show"] == play | {"leave": "", "valid": True, "reason": None, "why": None}
    drawn = letterbag(f"play {WINDY} --show '7C GAlE' --format pretty").out.split("\n\n")[0]
    again = json.loads(letterbag(["play", "a", "--position", drawn, "--json"]).out)
    assert "/2GAlE9/3WINDY7/" in again["position"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("--show '1A CAT'", "misses_start"),
        (f"{WINDY} --show '1A CAT'", "not_joined"),
        (f"{WINDY} --show 'D8 CAT'", "does_not_fit"),
        (f"{WINDY} --show '7D ZAP'", "not_a_word"),
        ("cab --show '8H CAT'", "tiles_missing"),
        ("--show '8H A'", "too_short"),
        ("ca_ --show '8H CAT'", None),
        (f"{WINDY} --show '9D E'", None),
    ],
)
def test_show_says_why(letterbag, line, reason):
    ran = letterbag(f"play {line} --json")
    assert (ran.status, json.loads(ran.out)["show"]["reason"]) == (1 if reason else 0, reason)
    assert ("no tournament list" in ran.err) == (reason == "not_a_word")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play abc -g boggle", "no crossword board"),
        ("play abcdefgh", "7 tiles at most"),
        ("play [qu]a", "not one letter"),
        (f"play {WINDY}", "Expected a rack"),
        ("play a --batch", "found a rack"),
        ("play a -f -", "found it empty"),
        ("review nothing.gcg", "Cannot read"),
    ],
)
def test_errors(letterbag, line, message):
    ran = letterbag(line)
    assert (ran.status, message in ran.err) == (2, True)


def test_phonies_and_spare_tiles_are_hints():
    assert hints_for(solve_position("8H ZZT", Lexicon(["zzta"]), rack="a")) == [
        "The board has words that the list lacks: zzt.",
        "The board and rack have 2 of the tile Z; the bag holds 1.",
    ]


def test_a_batch(letterbag):
    ran = letterbag("play --batch --limit 1 --threads 2", f"{EMPTY} AX/ 0/0 0\n15/15 A/\n")
    good, bad = map(json.loads, ran.out.splitlines())
    assert (ran.status, good["plays"][0]["play"], bad["line"]) == (2, "8G AX", 2)
    totals = json.loads(letterbag("play --batch --totals", f"{EMPTY} AX/").out)
    assert (totals["count"], totals["score"]) == (2, 36)


def test_review(letterbag):
    ran = letterbag("review - --json", RECORD + ">ann: XZ -- -99 32\n")
    answer = json.loads(ran.out)
    first, second, last = answer["turns"]
    assert (first["score"], first["best"]["word"], first["missed"], first["partial_rack"]) == (
        32,
        "windy",
        0,
        False,
    )
    assert second["missed"] == second["best"]["score"] - 16 > 0
    assert (last["score"], last["recorded"], last["unknown"]) == (14, 99, ["yz"])
    assert last["withdrawn"] is last["partial_rack"] is True
    assert answer["players"][0] == {
        "player": "ann",
        "turns": 2,
        "score": 32,
        "missed": last["missed"],
        "recorded": 32,
    }
    assert "no tournament list" in ran.err
    assert "differs" in ran.err
