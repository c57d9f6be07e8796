"""The benchmark: python tests/benchmarks/run.py [--tiny] [SECTION...]"""

import argparse
import platform
import tempfile

import targets
from acceptance import acceptance
from crossword import advice, crosswords
from daily import daily
from harness import Bench
from ladder import ladder
from large import large_jobs
from making import made_crosswords, made_puzzles
from match import match
from pictures import pictures
from screenshots import screenshots

SECTIONS = {
    section.__name__: section
    for section in (
        targets.boards,
        targets.batches,
        targets.racks,
        targets.large_boards,
        large_jobs,
        targets.on_a_terminal,
        targets.start_up,
        targets.anagrams,
        crosswords,
        advice,
        ladder,
        targets.best_boards,
        pictures,
        screenshots,
        made_puzzles,
        made_crosswords,
        acceptance,
        match,
        daily,
    )
}


def main():
    parser = argparse.ArgumentParser(
        description="Prints ratios from this one run. It fails if totals differ."
    )
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}; default: all but match")
    parser.add_argument("--tiny", action="store_true", help="check the totals only; its times mean nothing")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section is called {unknown.pop()}")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder, arguments.tiny)
        print(f"{bench.lexicon.name}, Python {platform.python_version()}, {platform.machine()}")
        usual = [name for name in SECTIONS if arguments.tiny or name != "match"]  # it takes an hour
        for name in arguments.sections or usual:
            SECTIONS[name](bench)


if __name__ == "__main__":
    main()
