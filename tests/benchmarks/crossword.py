"""Crossword plays, against Appel and Jacobson's generator in C; and the time that advice takes."""

import ctypes
import os
import statistics
import sys
import time
from pathlib import Path
from random import Random

from harness import HERE, LETTERBAG

sys.path.append(str(HERE.parent))

from advising import parts

from letterbag import load_game, solve_position
from letterbag.advice.adviser import Adviser
from letterbag.advice.learning import STEPS, learn
from letterbag.advice.weights import blank_slate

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


def cgps(bench):
    if reference := os.environ.get("LETTERBAG_REFERENCE"):
        return [line.partition("\t")[0] for line in Path(reference, "positions.tsv").read_text().splitlines()]
    return list(self_play(bench.lexicon, bench.count(40)))


def crosswords(bench):
    bench.heading("Crossword plays, against Appel and Jacobson in C")
    lexicon, yardstick = bench.lexicon, bench.compiled("crossword")
    positions = cgps(bench)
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

    def top():
        found = (play for cgp in positions for play in solve_position(cgp, lexicon, limit=1))
        return sum(play.score for play in found if play.word)

    timings = bench.race(top, lambda: theirs()[1], rounds=15)
    bench.versus("solve_position, the top play of a CGP", *timings, len(positions), at_most=0.4)

    command = LETTERBAG, "play", "aeirs__", "--position", OPEN_BOARD, "-w", bench.wordlist
    [listing] = bench.race(bench.process(*command))
    bench.within(f"play, all {listing.total:,} plays of two blanks", listing.seconds, 0.5)
    bench.memory("play, its memory", listing.megabytes, 150)


def advice(bench):
    bench.heading("Advice on a crossword board")
    game, lexicon, _, engine = made = parts("scrabble", bench.lexicon)
    adviser = Adviser(*made)
    positions = list(filter(None, map(engine.read_cgp, cgps(bench))))[:: 40 if bench.tiny else 1]

    def by_value():
        found = (adviser.advise(position, 20, think=0) for position in positions)
        return sum(each.plays + each.score for each in found)

    def by_score():
        total = 0
        for position in positions:
            plays, score, entries = engine.find(position, 20, None)
            entries.sort()
            total += plays + score
        return total

    timings = bench.race(by_value, by_score, rounds=15)
    bench.versus("the best 20 by value, against by score", *timings, len(positions), at_most=1.3)

    def seconds(work, *arguments):
        started = time.process_time()
        work(*arguments)
        return time.process_time() - started

    times = [seconds(adviser.advise, position, 20) for position in positions]
    bench.within("the default advice, median", statistics.median(times), 0.02)
    bench.within("the default advice, at most", max(times), 1)
    blanked = [x._replace(rack=("?", "?", *x.rack[2:]), blanks=frozenset()) for x in positions[::10]]
    bench.within("with two blanks, at most", max(seconds(adviser.advise, x, 20) for x in blanked), 1)
    learning = game, engine, blank_slate(game, lexicon), None, bench.count(STEPS)
    bench.within("learning the leaves", seconds(learn, *learning), 15)
