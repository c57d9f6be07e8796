import json
import re
from pathlib import Path

import pytest

from letterbag import Lexicon, hints_for, review, solve_position

CASES = Path(__file__).parent.parent / "cases" / "positions"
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
        ("play a --batch", "found a puzzle"),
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
        "lost": answer["turns"][0]["lost"] + last["lost"],
    }
    assert "no tournament list" in ran.err
    assert "differs" in ran.err


@pytest.mark.parametrize(
    ("name", "turns"),
    [
        ("exchange-no-score", [("8G CHAIR", 20, 20), ("L4 MOTES", 28, 28)]),
        ("no-score", [("8D WINDY", 32, None)]),
        ("long-note", [("8D WINDY", 32, 32), ("7C GALE", 16, 16)]),
        ("long-rack", [("8G CHAIR", 20, 20), ("L4 MOTES", 28, 28)]),
    ],
)
def test_records_with_an_odd_line(letterbag, name, turns):
    ran = letterbag(["review", CASES / f"{name}.gcg", "--think", 0, "--json"])
    found = json.loads(ran.out)["turns"]
    assert ([(x["play"], x["score"], x["recorded"]) for x in found], ran.err) == (turns, "")
    assert found[-1]["long_rack"] == (found[-1]["best"] is None) == (name == "long-rack")


def test_other_files_of_positions(letterbag):
    assert json.loads(letterbag(["play", "-f", CASES / "no-score.gcg", "--totals"]).out)["letters"] == [
        *"adeegil"
    ]
    lettered = json.loads(letterbag(["play", "s", "-f", CASES / "lettered-rows.txt", "--totals"]).out)
    assert lettered["position"] == "15/" * 7 + "6CHAIR4" + "/15" * 7


def test_a_pipe_gets_the_whole_review(letterbag):
    report = letterbag(["review", CASES / "withdrawn.gcg"]).out
    assert re.search(r"L4 VOTES.*\n +withdrawn\n(.*\n)+bo +1 +0 ", report)


@pytest.mark.parametrize(
    ("lexicon", "more", "taken", "hint"),
    [
        ("NWL18", "", "american", "NWL18, so the list is american"),
        ("twl06", "", "american", "so the list is american"),
        ("CSW21", "-g wwf", "english", "so the list is english"),
        ("ECWL", "", "english", "ECWL, which is not bundled, so the list is english"),
        ("CSW21", "-g scrabble-fr", "french", "not bundled"),
        ("NWL18", "-w common", "common", ""),
    ],
)
def test_a_record_names_its_list(letterbag, tmp_path, lexicon, more, taken, hint):
    record = f"#lexicon {lexicon}\n>ann: AJ 8G AJ +18 18\n"
    ran = letterbag(f"review - --json {more}", record)
    answer = json.loads(ran.out)
    assert (answer["wordlist"], hint in ran.err, "lexicon" in ran.err) == (taken, True, bool(hint))
    assert (answer["turns"][0]["best"] is None) == (taken != "english")  # only Collins has JA
    if not more:
        (tmp_path / "game.gcg").write_text(record)
        assert review(tmp_path / "game.gcg").wordlist == taken
        assert solve_position(f"#lexicon {lexicon}\n", rack="aj").count == (2 if taken == "english" else 0)


def test_a_phones_capital_is_no_blank(letterbag):
    ran = letterbag("play --show '8G Zoo' --json")
    assert (json.loads(ran.out)["show"]["score"], "Zoo was read as having no blank" in ran.err) == (24, True)
    for line in ("play --show '8G Qi'", "play s --position '8G Qi'"):
        assert "Qi was read with a blank for I. If it has no blank, write QI." in letterbag(line).err
