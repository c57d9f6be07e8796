"""How often `make` fits a tight list, how close its crosswords are, and how soon."""

import time
from random import Random
from statistics import mean

from letterbag import Lexicon, PuzzleError, make, roll, solve_grid

_SECONDS = 5


def tight_word_searches(lexicon, count):
    words = [word for word in lexicon if 5 <= len(word) <= 9]
    return [Random(seed).sample(words, 20) for seed in range(count)]


def words_of_rolled_boards(lexicon, count):
    boards = roll(game="boggle", count=4 * count + 10, seed=1)
    found = [solve_grid(board, lexicon, game="boggle", min_length=5).words for board in boards]
    return [Random(1).sample(words, 8) for words in found if len(words) >= 8][:count]


def made_puzzles(bench):
    bench.heading(f"Tight puzzles made within {_SECONDS} s")
    trials = 1 if bench.tiny else 40
    for name, lists, options in [
        (
            "20 everyday words of 5 to 9 letters, 12x12",
            tight_word_searches(Lexicon.load("common"), trials),
            {"size": 12},
        ),
        (
            "  from the whole list, so longer words",
            tight_word_searches(bench.lexicon, trials),
            {"size": 12},
        ),
        (
            "8 long words of a 4x4, back on a 4x4",
            words_of_rolled_boards(bench.lexicon, trials),
            {"size": 4, "game": "boggle"},
        ),
    ]:
        times = [_seconds(words, seed, options) for seed, words in enumerate(lists)]
        fitted = sorted(seconds for seconds in times if seconds <= _SECONDS)
        target = ">= 90%" + bench.missed(10 * len(fitted) >= 9 * len(times))
        detail = f"median {fitted[len(fitted) // 2]:.2f} s, slowest {fitted[-1]:.2f} s" if fitted else ""
        bench.row(name, f"{len(fitted)} of {len(times)}", target, detail)


def made_crosswords(bench):
    bench.heading("Crosswords from everyday words of 4 to 9 letters")
    words = [word for word in Lexicon.load("common") if 4 <= len(word) <= 9]
    for size, trials, seconds in [(20, 1 if bench.tiny else 40, 2), (50, 1 if bench.tiny else 10, 10)]:
        made = [_crossword(Random(seed).sample(words, size), seed) for seed in range(trials)]
        crossings, squares, times = zip(*made, strict=True)
        targets = ["", ""]
        if size == 20:
            targets = [
                ">= 22.5" + bench.missed(mean(crossings) >= 22.5),
                "<= 290" + bench.missed(mean(squares) <= 290),
            ]
        bench.row(f"{size} words: mean crossings", f"{mean(crossings):.1f}", targets[0], f"{trials} lists")
        bench.row("  mean squares in the rectangle", f"{mean(squares):.0f}", targets[1], "")
        target = f"<= {seconds} s" + bench.missed(max(times) <= seconds)
        bench.row("  the most CPU time", f"{max(times):.2f} s", target, f"mean {mean(times):.2f} s")


def _crossword(words, seed):
    started = time.process_time()
    board = make(words, game="crossword", seed=seed).board
    seconds = time.process_time() - started
    filled = sum(tile != "." for row in board for tile in row)
    return sum(map(len, words)) - filled, len(board) * len(board[0]), seconds


def _seconds(words, seed, options):
    started = time.perf_counter()
    try:
        make(words, seed=seed, **options)
    except PuzzleError:
        return float("inf")
    return time.perf_counter() - started
