"""The ladder of methods: what each idea buys, on one small board and one rack."""

import sqlite3
import sys
import time

from harness import duration

from letterbag import solve_grid, solve_rack

BOARD, RACK = "bats/trpg/veip/nmsi", "acknowledge"


class OutOfTimeError(Exception):
    pass


def touching(columns, cells):
    places = [divmod(cell, columns) for cell in range(cells)]
    return [[n for n, (r, c) in enumerate(places) if max(abs(r - y), abs(c - x)) == 1] for y, x in places]


def spellings(tiles, near, go_on, deadline):
    """The letters along every path for which `go_on` holds at each step."""
    stack = [(tile, (cell,)) for cell, tile in enumerate(tiles)]
    while stack:
        if time.perf_counter() > deadline:
            raise OutOfTimeError
        prefix, path = stack.pop()
        if go_on(prefix):
            yield prefix
            stack += [(prefix + tiles[cell], (*path, cell)) for cell in near[path[-1]] if cell not in path]


def traces(word, tiles, near, cells, path=()):
    return not word or any(
        tiles[cell] == word[0]
        and cell not in path
        and traces(word[1:], tiles, near, near[cell], (*path, cell))
        for cell in cells
    )


def methods(lexicon, tiles, near, solve, cap):
    """Each rung's name, the longest word that it can find, and the method."""
    words = {word for word in lexicon if len(word) > 1}
    database = sqlite3.connect(":memory:")
    database.execute("CREATE TABLE words (word TEXT PRIMARY KEY COLLATE NOCASE)")  # so LIKE can use the index
    database.executemany("INSERT INTO words VALUES (?)", zip(words))
    strings = {x: "|" + "|".join(lexicon.starting_with(x)) + "|" for x in lexicon.initials()}

    def walking(go_on):
        return lambda: words.intersection(spellings(tiles, near, go_on, time.perf_counter() + cap))

    def like(prefix):
        return database.execute("SELECT 1 FROM words WHERE word LIKE ? LIMIT 1", [prefix + "%"]).fetchone()

    return [
        ("list every path, then look it up", 100, walking(lambda prefix: True)),
        ("the same, six letters at most", 6, walking(lambda prefix: len(prefix) <= 6)),
        ("prune with SQL LIKE 'prefix%'", 100, walking(like)),
        (
            "prune with 26 |word|word| strings",
            100,
            walking(lambda prefix: f"|{prefix}" in strings[prefix[0]]),
        ),
        (
            "try each word of the list",
            100,
            lambda: [w for w in words if traces(w, tiles, near, range(len(tiles)))],
        ),
        ("the python engine", 100, lambda: solve(engine="python").words),
        ("the native engine", 100, lambda: solve(engine="native").words),
    ]


def ladder(bench):
    lexicon, cap = bench.lexicon, 0.3 if bench.tiny else 10
    tiles = BOARD.replace("/", "")
    puzzles = [
        (f"board {BOARD}", tiles, touching(4, len(tiles)), lambda **o: solve_grid(BOARD, lexicon, **o)),
        (f"rack {RACK}", RACK, [range(len(RACK))] * len(RACK), lambda **o: solve_rack(RACK, lexicon, **o)),
    ]
    for title, tiles, near, solve in puzzles:
        bench.heading(f"The ladder: {title}")
        rungs = methods(lexicon, tiles, near, solve, cap)
        [native] = bench.race(rungs[-1][2], rounds=50)
        for name, longest, method in rungs:
            try:
                [timing] = [native] if method is rungs[-1][2] else bench.race(method, rounds=2)
            except OutOfTimeError:
                bench.row(name, f"over {cap} s")
                continue
            if set(timing.total) != {word for word in native.total if len(word) <= longest}:
                sys.exit(f"{name}: its words differ from the native engine's")
            ratio = f"{timing.seconds / native.seconds:,.0f}x"
            bench.row(name, duration(timing.seconds), ratio, f"{len(timing.total)} words")
