"""Crossword plays, against Appel and Jacobson's generator in C."""

import ctypes
import os
from pathlib import Path
from random import Random

from harness import LETTERBAG

from letterbag import load_game, solve_position

OPEN_BOARD = "8E RETAINS, H5 RELATIONS, 5H ROUTINE, 12F CANOE"


def self_play(lexicon, games):
    """The positions of games in which each rack is drawn afresh, and makes its best play."""
    rng = Random(1)
    for _ in range(games):
        bag, plays = list(load_game("scrabble").bag), []
        while len(plays) < 22:
            found = solve_position(plays, lexicon, rack=rng.sample(bag, 7), limit=1).to_dict()
            yield f"{found['position']} {''.join(found['letters']).upper()}/ 0/0 0"
            if not found["plays"]:
                break
            plays.append(found["plays"][0]["play"])


def crosswords(bench):
    bench.heading("Crossword plays, against Appel and Jacobson in C")
    lexicon, yardstick = bench.lexicon, bench.compiled("crossword")
    if reference := os.environ.get("LETTERBAG_REFERENCE"):
        lines = Path(reference, "positions.tsv").read_text().splitlines()
        positions = [line.partition("\t")[0] for line in lines]
    else:
        positions = list(self_play(lexicon, bench.count(40)))
    encoded, out = [cgp.encode() for cgp in positions], (ctypes.c_long * 3)()

    def ours():
        count = best = 0
        for cgp in positions:
            plays = solve_position(cgp, lexicon, limit=20)
            listed = [(play.word, play.score) for play in plays]
            count, best = count + plays.count, best + (listed[0][1] if listed else 0)
        return count, best

    def theirs():
        count = best = 0
        for cgp in encoded:
            yardstick.tally(cgp, out)
            count, best = count + out[0], best + out[2]
        return count, best

    timings = bench.race(ours, theirs, rounds=15)
    bench.versus("solve_position, the best 20 of a CGP", *timings, len(positions), at_most=1)

    command = LETTERBAG, "play", "aeirs__", "--position", OPEN_BOARD, "-w", bench.wordlist
    [listing] = bench.race(bench.process(*command))
    bench.within(f"play, all {listing.total:,} plays of two blanks", listing.seconds, 0.5)
    bench.memory("play, its memory", listing.megabytes, 150)
