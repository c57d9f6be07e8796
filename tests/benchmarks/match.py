"""Whole games: our advice against other players. Each deal is played from both seats."""

import gzip
import math
import os
import statistics
import sys
from itertools import combinations
from pathlib import Path
from random import Random

sys.path.append(str(Path(__file__).parents[1]))

from advising import parts

from letterbag.advice.adviser import THINK, Adviser
from letterbag.engines.values import Exchange, kept_by
from letterbag.puzzle.crossword.position import Placing, Position

FIRST_SEED = 1_000_000  # nothing was tuned on deals from here on


# A player is given a position with their own rack alone, the size of the bag, and whether it is the game's
# last turn. With an empty bag, they are also told the other rack's points, which anyone could count.


def advised(adviser, think=THINK):
    def player(position, in_bag, is_last, their_points):
        return adviser.advise(position, 1, think, opponent_is_done=is_last).best.move

    return player


def top_scorer(engine):
    def player(position, *_):
        return min(engine.top(position, None), default=(0, Exchange()))[1]

    return player


def magpie(game, engine, reference):
    """MAGPIE's choice without simulation: the best score and leave, by its own values."""
    with gzip.open(Path(reference, "leaves.tsv.gz"), "rt") as file:
        known = {"".join(sorted(leave.lower())): float(value) for leave, value in map(str.split, file)}

    def player(position, in_bag, _, their_points):
        rack = "".join(sorted(position.rack))
        leaves = sorted({"".join(x) for size in range(len(rack)) for x in combinations(rack, size)})
        if in_bag:
            worth = {leave: known[leave] if leave else 0 for leave in leaves}
        else:
            worth = {x: -2 * points(game, x) - 10 if x else 2 * their_points for x in leaves}
        best, move, most = -math.inf, Exchange(), max(worth.values())
        if in_bag >= 7:
            leave = max(leaves, key=worth.get)
            best, move = most, Exchange(kept_by(Exchange(tuple(leave)), position))
        for minus_score, (word, start, down, blanks) in by_score(engine, position):
            if most - minus_score <= best:
                break
            leave, step = rack, position.columns if down else 1
            for at, letter in enumerate(word):
                if position.squares[start + at * step] == ".":
                    leave = leave.replace("?" if at in blanks else letter, "", 1)
            if worth[leave] - minus_score > best:
                best, move = worth[leave] - minus_score, Placing(word, start, down, blanks)
        return move

    return player


def by_score(engine, position):
    """All the plays, fetched only as far as they are read."""
    read = 0
    for limit in 150, 1500, None:
        entries = sorted(engine.find(position, limit, None).entries)
        yield from entries[read:]
        read = len(entries)


def points(game, tiles):
    return sum(game.values.get(tile, 0) for tile in tiles)


def play_game(game, rules, players, seed):
    """The first player's lead at the end."""
    rng, size = Random(seed), game.rack_size
    bag = rng.sample(game.bag, len(game.bag))
    racks, scores = [[bag.pop() for _ in range(size)] for _ in players], [0, 0]
    position, mover, idle, last_turns = Position.empty(game.board.size), 0, 0, 2
    has_last_turn = game.ending == "last_turn"
    while idle < 6 and last_turns and (has_last_turn or all(racks)):
        position = position._replace(rack=tuple(racks[mover]))
        their_points = None if bag else points(game, racks[1 - mover])
        move = players[mover](position, len(bag), last_turns == 1, their_points)
        last_turns -= has_last_turn and not bag
        kept = list(kept_by(move, position))
        racks[mover] = kept + [bag.pop() for _ in range(min(size - len(kept), len(bag)))]
        if isinstance(move, Exchange):
            idle += 1
            for tile in move.tiles:
                bag.insert(rng.randrange(len(bag) + 1), tile)
        else:
            scores[mover] += rules.score(position, move)
            position, idle = position.with_tiles(position.new_tiles(move)), 0
        mover = 1 - mover
    left_over = 0 if has_last_turn else points(game, racks[1]) - points(game, racks[0])
    return scores[0] - scores[1] + left_over * (1 if all(racks) else 2)


def leads(game, rules, ours, theirs, seeds):
    """Our lead from each seat, for each deal."""
    return [
        (play_game(game, rules, (ours, theirs), seed), -play_game(game, rules, (theirs, ours), seed))
        for seed in seeds
    ]


def summary(pairs):
    """The share of wins, of which a draw is half; its standard error; and the mean lead."""
    wins = [sum((lead > 0) + (lead >= 0) for lead in pair) / 4 for pair in pairs]
    error = statistics.stdev(wins) / math.sqrt(len(wins))
    return statistics.fmean(wins), error, statistics.fmean(map(statistics.fmean, pairs))


def match(bench):
    bench.heading("Whole games, with each deal played from both seats")

    def row(work, game, rules, ours, theirs, games, target):
        seeds = range(FIRST_SEED, FIRST_SEED + (2 if bench.tiny else games // 2))
        wins, error, lead = summary(leads(game, rules, ours, theirs, seeds))
        detail = f"±{error:.1%}; lead {lead:+.1f}; {2 * len(seeds):,} games"
        bench.row(work, f"{wins:.1%} won", f">= {target:.1%}" + bench.missed(wins >= target), detail)

    if reference := os.environ.get("LETTERBAG_REFERENCE"):
        game, _, rules, engine = made = parts("scrabble", bench.lexicon)
        adviser, theirs = Adviser(*made), magpie(game, engine, reference)
        row("scrabble, leaves alone against MAGPIE's", game, rules, advised(adviser, 0), theirs, 4000, 0.485)
        row("scrabble, against MAGPIE's leaves", game, rules, advised(adviser), theirs, 4000, 0.53)
    for name in "wwf", "crossplay", "scrabble-fr":
        game, _, rules, engine = made = parts(name)
        row(
            f"{name}, against the top score",
            game,
            rules,
            advised(Adviser(*made)),
            top_scorer(engine),
            1000,
            0.62,
        )
