"""letterbag against its yardsticks, through the public API and the command line."""

import json
import os
import shutil
import sys
from random import Random
from string import ascii_lowercase

import dict_trie
from harness import LETTERBAG

from letterbag import Lexicon, best, roll, score_grids, solve_grid, solve_rack, survey


def near_the_best(count):
    rng, boards = Random(1), []
    for _ in range(count):
        cells = list("perslatgsineters")
        for cell in rng.sample(range(16), 2):
            cells[cell] = rng.choice(ascii_lowercase)
        boards.append("".join(cells))
    return boards


def boards(bench):
    bench.heading("Boards, against classic")
    lexicon = bench.lexicon
    rolled = roll(game="boggle", count=bench.count(50_000), seed=1)
    for name, some, target in [
        ("rolled 4x4", rolled, 9),
        ("rolled 5x5", roll(game="big-boggle", count=bench.count(20_000), seed=1), 7.8),
        ("near the best 4x4", near_the_best(bench.count(20_000)), 3),
    ]:
        timings = bench.race(
            lambda some=some: sum(score_grids(some, lexicon, game="boggle")), bench.classic(some)
        )
        bench.versus(f"score_grids, {name}", *timings, len(some), at_least=target)

    classic, solved = bench.race(
        bench.classic(rolled), lambda: sum(len(solve_grid(x, lexicon, game="boggle").words) for x in rolled)
    )
    solved = solved._replace(total=sum(solve_grid(x, lexicon, game="boggle").score for x in rolled))
    bench.versus("solve_grid().words, rolled 4x4", solved, classic, len(rolled), at_most=1.5)

    few = rolled[: bench.count(10_000)]
    timings = bench.race(
        lambda: int(survey(len(few), lexicon, game="boggle", seed=1, threads=1).grid_score.total),
        bench.classic(few),
    )
    bench.versus("survey, a 4x4 both ways", *timings, len(few), at_most=10)


def batches(bench):
    bench.heading("A million boards, against score_grids on one thread")
    many = roll(game="boggle", count=bench.count(1_000_000), seed=2)
    command = [LETTERBAG, "grid", "-g", "boggle", "-w", bench.wordlist, "--batch", "--totals"]
    one, two, streamed = bench.race(
        lambda: sum(score_grids(many, bench.lexicon, game="boggle")),
        lambda: sum(score_grids(many, bench.lexicon, game="boggle", threads=2)),
        bench.process(
            *command,
            "-f",
            bench.save("boards.txt", many),
            total=lambda out: sum(json.loads(x)["score"] for x in out),
        ),
        rounds=3,
    )
    bench.versus("score_grids, two threads", two, one, len(many), at_least=1.7)
    bench.versus("grid --batch --totals", streamed, one, len(many), at_most=4)
    bench.row("  its memory", f"{streamed.megabytes:.0f} MB")


def racks(bench):
    bench.heading("Racks of seven tiles, against the dict trie")
    lexicon = bench.lexicon
    root = dict_trie.build(word for word in lexicon if len(word) > 1)
    for blanks, count, target in [(0, 5000, 34), (1, 1000, 37), (2, 300, 32)]:
        some = [rack + "?" * blanks for rack in roll(rack=7 - blanks, count=bench.count(count), seed=blanks)]
        theirs, plain, scrabble = bench.race(
            lambda some=some: sum([len(dict_trie.solve(rack, root)) for rack in some]),
            lambda some=some: sum([len(solve_rack(rack, lexicon).words) for rack in some]),
            lambda some=some: sum([len(solve_rack(rack, lexicon, game="scrabble").words) for rack in some]),
        )
        bench.versus(f"solve_rack().words, blanks: {blanks}", plain, theirs, len(some), at_least=target)
        bench.versus("  with scrabble's scoring", scrabble, theirs, len(some), at_least=20)


def large_boards(bench):
    bench.heading("A rolled 100x100 board, against a hundred 10x10")
    side = 20 if bench.tiny else 100
    small, large = roll(size=10, count=side * side // 100, seed=1), roll(size=side, seed=1)
    for name, solve in [
        ("solve_grid().words", lambda some: sum(len(solve_grid(x, bench.lexicon).words) for x in some)),
        ("score_grids", lambda some: sum(score_grids(some, bench.lexicon))),
    ]:
        timings = bench.race(lambda solve=solve: solve(large), lambda solve=solve: solve(small))
        bench.versus(name, *timings, at_most=1, same_work=False)
    command = [LETTERBAG, "grid", "-w", bench.wordlist, "--json", "-f", bench.save("large.txt", large)]
    bench.memory("grid --json, whole process", bench.process(*command, cold=True)().megabytes, 200)


def on_a_terminal(bench):
    bench.heading('Everyday calls on a terminal, cache warm, against python -c "import click"')
    board = bench.save("board.txt", ["bats", "trpg", "veip", "nmsi"])
    calls = [
        "rack acknowledge",
        "rack aeinrs_ -g scrabble",
        "grid -f board.txt",
        "check geese qi pirate",
        "match c_t",
        "play aeinrst --sort score",
        "play aeinrst",
    ]
    commands = [[LETTERBAG, *(board if x == "board.txt" else x for x in call.split())] for call in calls]
    commands.append([sys.executable, "-c", "import click"])
    # The first round fills the cache, and so is never the best.
    *timings, bare = bench.race(*(bench.process(*x, on_terminal=True) for x in commands), rounds=30)
    for call, timing in zip(calls, timings, strict=True):
        bench.versus(call, timing, bare, at_most=2.3 if call == calls[-1] else 1.7, same_work=False)


def start_up(bench):
    bench.heading('Whole processes, against python -c "import click"')
    click = bench.process(sys.executable, "-c", "import click")
    rack = [LETTERBAG, "rack", "acknowledge"]
    check = bench.process(LETTERBAG, "check", "geese", "qi", "pirate")
    warm, bare, checked = bench.race(bench.process(*rack), click, check, rounds=30)
    bench.versus("letterbag rack acknowledge", warm, bare, at_most=1.7, same_work=False)
    bench.memory("  its memory", warm.megabytes, 40)
    bench.versus("check of three words, against rack", checked, warm, at_most=1.1, same_work=False)
    for options in (["-w", "spanish"], ["-g", "scrabble-es"])[: 1 if bench.tiny else None]:
        (cold,) = bench.race(bench.process(LETTERBAG, "rack", "casado", *options, cold=True), rounds=3)
        bench.within(f"first use of {' '.join(options)}", cold.seconds, 2)

    words = list(Lexicon.load())
    if bench.tiny:
        words = [*words[::200], "now"]  # the rack must spell a word of each list
    tenfold = (initial + word for initial in "abcdefghij" for word in words)
    lists = [bench.save("list.txt", words), bench.save("tenfold.txt", tenfold)]
    first, large = bench.race(*(bench.process(*rack, "-w", path, cold=True) for path in lists), rounds=3)
    bench.versus(f"first use of {len(words):,} words", first, bare, at_most=18, same_work=False)
    bench.memory("  its memory", first.megabytes, 150)
    bench.versus("ten times the words, against that", large, first, at_most=12, same_work=False)
    bench.memory("  its memory", large.megabytes, 12 * first.megabytes)


def anagrams(bench):
    bench.heading("Phrase anagrams, against wordplay, whole processes")
    if not (wordplay := shutil.which("wordplay", path=os.environ["PATH"] + os.pathsep + "/usr/games")):
        return bench.row("wordplay is not installed", "")
    words = bench.save("long-words.txt", (word for word in bench.lexicon if len(word) > 1))
    phrases = ["dormitory", "astronomer"] if bench.tiny else ["williamshakespeare", "clinteastwood"]
    for phrase, most, target in zip(phrases, [3, None], [5, 1.8], strict=True):
        limit = ["--max-words", str(most)] if most else []
        timings = bench.race(
            bench.process(LETTERBAG, "anagram", phrase, "-w", words, *limit),
            bench.process(wordplay, phrase, f"-siavd{most}" if most else "-siav", "-f", words),
            rounds=5 if most else 30,
        )
        bench.versus(" ".join([phrase, *limit]), *timings, at_least=target)
    return None


def best_boards(bench):
    bench.heading("The best board found, on two threads, from seeds 0 up")
    for size, seconds, seeds, known, least in [
        ("3x3", 2, 10, 545, 0),
        ("4x4", 2, 10, 3625, 9),
        ("4x4", 1, 10, 3625, 0),
        ("5x5", 60, 1, 10406, 0),
    ]:
        search = {"size": size, "seconds": 0.02 if bench.tiny else seconds, "game": "boggle", "threads": 2}
        found = [best(bench.lexicon, seed=seed, **search) for seed in range(seeds)]
        scores = [result.score for result in found]
        if sum(scores) != bench.classic([str(result.puzzle) for result in found])():
            sys.exit(f"best {size}: classic scores these boards otherwise")
        reached = sum(score >= known for score in scores)
        target = f">= {least}" + bench.missed(reached >= least) if least else ""
        spread = f"from {min(scores)} to {max(scores)}"
        bench.row(f"{size}, {seconds} s: reached {known}", f"{reached} of {seeds}", target, spread)
