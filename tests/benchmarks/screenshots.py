"""How many pictures of crossword games are read exactly, and what one call costs."""

import json
import os
import re
import sys
from pathlib import Path

from harness import HERE, LETTERBAG
from pictures import doubts, exact

from letterbag import PuzzleError, read_position

sys.path.append(str(HERE.parent))
import screens


def screenshots(bench):
    bench.heading("Crossword pictures, read exactly")
    if reference := os.environ.get("LETTERBAG_REFERENCE"):
        _reference(bench, Path(reference, "screens"), slice(1 if bench.tiny else None))
    _whole_call(bench)


def _reference(bench, folder, some):
    labels = sorted(json.loads((folder / "labels.json").read_text("utf-8")), key=lambda label: label["file"])
    shots, photos, others = (
        [(x, _read(folder / x["file"])) for x in [x for x in labels if x["kind"] == kind][some]]
        for kind in ("screen", "photo", "none")
    )
    # Every third of each kind is kept aside: tune nothing on those, and do not look at them.
    for work, pairs, at_least in [
        ("screenshots: board, blanks and rack", shots, 26 / 29),
        ("photographs", photos, 0),
    ]:
        exact(bench, work, outcomes := [_outcome(*pair) for pair in pairs], at_least)
        exact(bench, "  of them, kept aside", outcomes[2::3])
    told = sum(bool(read) and (read.game and read.game.name) == label["game"] for label, read in shots)
    met = told >= 42 / 45 * len(shots)
    bench.row("the screenshots' games", f"{told} of {len(shots)}", ">= 93.3%" + bench.missed(met))
    bench.row("no whole board, refused", f"{sum(not read for _, read in others)} of {len(others)}")
    doubts(bench, [_outcome(*pair) for pair in shots + photos + others], len(labels), 5)


def _read(path):
    try:
        return read_position(path)
    except PuzzleError:
        return None


def _outcome(label, read):
    if read is None:
        return "refused"
    # A real blank shows no letter, so its label is ? and any blank is right.
    rows = re.escape(label["rows"] or "").replace(r"\?", "[a-z]")
    right = re.fullmatch(rows, "/".join(screens.rows_in(read.position)))
    right = right and screens.rack_in(read.position) == (label["rack"] or "")
    return ("right" if right else "wrong") + (" and doubted" if read.unsure else "")


def _whole_call(bench):
    path = bench.folder / "game.png"
    screens.screenshot(screens.GAME, "AEIORST", step=83).save(path)
    command = [LETTERBAG, "play", "--json", "--limit", 20, "-f", path]
    (timing,) = bench.race(bench.process(*command, total=lambda x: json.load(x)["position"]))
    if screens.rows_in(timing.total) != screens.GAME:
        sys.exit(f"The phone's screenshot was read as {timing.total}.")
    bench.within("play -f, 1285 by 2241, whole process", timing.seconds, 1)
    bench.memory("  its peak memory", timing.megabytes, 200)
