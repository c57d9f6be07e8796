"""Large or awkward jobs as whole processes, each of which should take little time and memory."""

import os
import re
from random import Random

from harness import LETTERBAG, duration

from letterbag import roll

_POLISH = "/usr/share/dict/polish"
_BONUSES = "[_:tw]_[_:dl]__/_a___/__[_:dw]__/e__[s:tl]_/_____"
_SECONDS, _MEGABYTES = 2, 300


def rolled(size, blanks=0, game="plain"):
    """Its rows, with this share of the cells made blanks."""
    cells = re.findall(r"\[.*?\]|[^/]", roll(size=size, game=game, seed=1)[0])
    for cell in Random(1).sample(range(len(cells)), round(blanks * len(cells))):
        cells[cell] = "_"
    return ["".join(cells[at : at + size]) for at in range(0, len(cells), size)]


def large_jobs(bench):
    bench.heading("Large jobs, whole processes")

    def side(full):
        return 3 if bench.tiny else full

    def timed(name, *arguments, rows=None, seconds=None, megabytes=_MEGABYTES, status=0):
        board = ["-f", bench.save("board.txt", rows)] if rows else []
        (timing,) = bench.race(bench.process(LETTERBAG, *arguments, *board, status=status), rounds=3)
        target = f"<= {seconds} s" + bench.missed(timing.seconds <= seconds) if seconds else "answered"
        bench.row(name, duration(timing.seconds), target)
        bench.memory("  its memory", timing.megabytes, megabytes)

    if os.path.exists(_POLISH) and not bench.tiny:
        bench.process(LETTERBAG, "rack", "kot", "-w", _POLISH)()  # to warm the cache
        timed("match _olw, in Polish", "match", "_olw", "-w", _POLISH, seconds=_SECONDS)
        rare = ["match", "*", "--require", "qz", "-w", _POLISH]
        timed("match * --require qz, in Polish", *rare, seconds=_SECONDS)
    else:
        bench.row("the Polish list is not measured", "")
    timed("compare --json, 30x30", "compare", "--json", rows=rolled(side(30)), seconds=_SECONDS)
    timed("grid --json, 4x4, half blank", "grid", "--json", rows=rolled(side(4), 0.5), seconds=_SECONDS)
    repeats = bench.save("repeats.txt", ("a" * length for length in range(1, 101)))
    straight, one_letter = ["grid", "--moves", "straight", "-w", repeats], ["a" * side(500)] * side(500)
    timed("word search, 500x500 of one letter", *straight, rows=one_letter, seconds=_SECONDS)
    without_e = [row.replace("e", "_") for row in rolled(side(30), game="ruzzle")]
    timed("ruzzle, 30x30, each e blank", "grid", "-g", "ruzzle", rows=without_e)
    timed("ruzzle, 20x20, a tenth blank", "grid", "-g", "ruzzle", rows=rolled(side(20), 0.1, "ruzzle"))
    timed("grid --json, 50x50, a tenth blank", "grid", "--json", rows=rolled(side(50), 0.1))
    # Every word of the list is there, and nearly every letter of it is a blank to be listed.
    timed("grid --json, 30x30, 99% blank", "grid", "--json", rows=rolled(side(30), 0.99), megabytes=400)
    if not bench.tiny:
        ruzzle = ["grid", "-g", "ruzzle", "--limit", "5"]
        timed("ruzzle, 5x5, word bonuses on its blanks", *ruzzle, _BONUSES, seconds=5)
        hopeless = [row.replace("_", "[_:tw]", 3) for row in rolled(30, 0.3, "ruzzle")]
        timed("ruzzle, 30x30, 90 on its blanks: refused", *ruzzle, rows=hopeless, seconds=5, status=2)
