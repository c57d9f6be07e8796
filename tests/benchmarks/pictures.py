"""How many pictures are read exactly, how often a wrong one passes as sure, and what one call costs."""

import json
import os
import sys
from collections import Counter
from pathlib import Path

from harness import HERE, LETTERBAG

from letterbag.errors import PuzzleError
from letterbag.puzzle.board import read_board
from letterbag.puzzle.pictures import read_picture

sys.path.append(str(HERE.parent))
import drawing

KINDS = ("screen", "sheet", "photo")


def pictures(bench):
    bench.heading("Pictures, read exactly")
    some = slice(1 if bench.tiny else None)
    if reference := os.environ.get("LETTERBAG_REFERENCE"):
        _reference(bench, Path(reference, "pictures"), some)
    drawn = [_outcome(*drawing.random_picture(seed)) for seed in range(2000, 2070)[some]]
    exact(bench, "drawn in fonts that it was not trained on", drawn, 0.85)
    doubts(bench, drawn)
    pages = [drawing.prose(face, 18, case) for face in drawing.FONTS for case in (str.lower, str.upper)]
    refused = [_outcome(None, drawing.saved(page)) == "refused" for page in pages[some]]
    bench.row("pages of text, refused", f"{sum(refused)} of {len(refused)}")
    _whole_call(bench)


def _reference(bench, folder, some):
    labels = sorted(json.loads((folder / "labels.json").read_text("utf-8")), key=lambda label: label["file"])
    outcomes = {
        kind: [
            _outcome(x["board"], folder / x["file"]) for x in [x for x in labels if x["kind"] == kind][some]
        ]
        for kind in KINDS
    }
    # Every third of each kind is kept aside: tune nothing on those, and do not look at them.
    for kind in KINDS:
        exact(bench, f"{kind}s", outcomes[kind])
        exact(bench, "  of them, kept aside", outcomes[kind][2::3])
    exact(bench, "screens and sheets kept aside", outcomes["screen"][2::3] + outcomes["sheet"][2::3], 0.85)
    everything = [outcome for kind in KINDS for outcome in outcomes[kind]]
    exact(bench, "all reference pictures", everything, 48 / 53)
    doubts(bench, everything)
    badged = [label for label in labels if "with_bonuses" in label][some]
    right = sum(read_picture(folder / x["file"]).with_bonuses == x["with_bonuses"] for x in badged)
    bench.row(
        "bonus badges", f"{right} of {len(badged)}", ">= 5 in 6" + bench.missed(6 * right >= 5 * len(badged))
    )


def _outcome(board, source):
    try:
        reading = read_picture(source)
    except PuzzleError:
        return "refused"
    right = board and read_board(reading.board) == read_board(board)
    return ("right" if right else "wrong") + (" and doubted" if reading.unsure else "")


def exact(bench, work, outcomes, at_least=0):
    right = sum(outcome.startswith("right") for outcome in outcomes)
    target = f">= {at_least:.1%}" + bench.missed(right >= at_least * len(outcomes)) if at_least else ""
    detail = ", ".join(f"{count} {name}" for name, count in sorted(Counter(outcomes).items()))
    bench.row(work, f"{right} of {len(outcomes)}", target, detail)


def doubts(bench, outcomes, wrong_in=70, doubted_in=6):
    right = sum(outcome.startswith("right") for outcome in outcomes)
    for work, count, among, one_in in [
        ("  wrong, with no cell in doubt", outcomes.count("wrong"), len(outcomes), wrong_in),
        ("  right, but doubted", outcomes.count("right and doubted"), right, doubted_in),
    ]:
        bench.row(work, f"{count} of {among}", f"<= 1 in {one_in}" + bench.missed(count * one_in <= among))


def _whole_call(bench):
    board, path = "pers/latg/sine/ters", bench.folder / "phone.png"
    drawing.drawn(board, step=215).resize((1290, 2796)).save(path)
    command = [LETTERBAG, "grid", "-w", bench.wordlist, "--json", "-f", path]
    (timing,) = bench.race(bench.process(*command, total=lambda x: json.load(x)["board"]))
    if timing.total != read_board(board).table():
        sys.exit(f"The phone's screenshot was read as {timing.total}.")
    bench.within("grid -f, 1290 by 2796, whole process", timing.seconds, 1)
    bench.memory("  its peak memory", timing.megabytes, 300)
