"""Wordle and Letter Boxed, on the real games' puzzles. Nothing that letterbag ships is made from those."""

import json
import os
import sys
from collections import Counter, defaultdict
from pathlib import Path

from harness import LETTERBAG

from letterbag import Lexicon, boxed, wordle


def daily(bench):
    bench.heading("Wordle and Letter Boxed, whole calls")
    opening, cached, *later, box, click = bench.race(
        bench.process(LETTERBAG, "wordle", cold=True),
        bench.process(LETTERBAG, "wordle"),
        *(bench.process(LETTERBAG, "wordle", x) for x in ("crane:.....", "fuzzy:.....")),
        bench.process(LETTERBAG, "boxed", "atk/hri/fes/lun", on_terminal=True),
        bench.process(sys.executable, "-c", "import click"),
    )
    bench.within("an opening, with an empty cache", opening.seconds, 3)
    bench.within("an opening, again", cached.seconds, 0.3)
    bench.within("after a guess that is all grey", max(x.seconds for x in later), 0.3)
    bench.versus("boxed, against import click", box, click, at_most=2, same_work=False)
    if reference := os.environ.get("LETTERBAG_REFERENCE"):
        _wordles(bench, Path(reference, "daily"))
        _boxes(bench, Path(reference, "daily"))


def _wordles(bench, folder):
    answers = (folder / "wordle-answers.txt").read_text().split()
    theirs = {"lexicon": Lexicon(answers), "allowed": Lexicon.load(folder / "wordle-guesses.txt")}
    answers = answers[: bench.count(len(answers))]
    bench.heading(f"Wordle, over {len(answers):,} answers")
    for name, lists, most in [("the game's lists", theirs, 3.44), ("our lists", {}, 3.52)]:
        for hard in (False, True):
            turns = Counter(play_all(answers, [], hard=hard, **lists))
            lost = turns.pop(None, 0)
            mean = sum(turn * games for turn, games in turns.items()) / turns.total()
            over = sum(games for turn, games in turns.items() if turn > 6)
            detail = f"{over} over six, {lost} not found; opens with {wordle(hard=hard, **lists).guess}"
            target = "" if hard else f"<= {most}" + bench.missed(mean <= most)
            bench.row(name + ", hard mode" * hard, f"{mean:.4f} guesses", target, detail)


def play_all(answers, rows, **options):
    """The guesses that each answer takes, or None. Games that have gone alike so far share one call."""
    if (guess := wordle(rows, **options).guess) is None:
        yield from [None] * len(answers)
        return
    groups = defaultdict(list)
    for answer in answers:
        groups[_colours(guess, answer)].append(answer)
    for colours, group in groups.items():
        if group == [guess]:
            yield len(rows) + 1
        else:
            yield from play_all(group, [*rows, f"{guess}:{colours}"], **options)


def _colours(guess, answer):
    spare, colours = Counter(a for g, a in zip(guess, answer, strict=True) if g != a), ""
    for letter, wanted in zip(guess, answer, strict=True):
        colours += "g" if letter == wanted else "y" if spare[letter] > 0 else "."
        spare[letter] -= letter != wanted
    return colours


def _boxes(bench, folder):
    bench.heading("Letter Boxed: first solutions that the game accepts")
    puzzles = list(map(json.loads, (folder / "letter-boxed.jsonl").read_text().splitlines()))
    half = len(puzzles) // 2
    for name, some in [("earlier puzzles", puzzles[:half]), ("later puzzles", puzzles[half:])]:
        some = some[: bench.count(len(some))]
        good = sum({*next(boxed(x["sides"]))} <= {*x["accepted"].split()} for x in some)
        target = ">= 94%" + bench.missed(good >= 0.94 * len(some))
        bench.row(name, f"{good / len(some):.1%}", target, f"{good} of {len(some)}")
