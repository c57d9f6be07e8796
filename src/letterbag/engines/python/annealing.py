"""Simulated annealing at one temperature, which scores only the changes that it guesses may be kept.

A tile on a board has traits: its cell, each tile that it touches, and how many copies of it there are. Each
trait has a weight, and the guess for a change is the weight that it brings less the weight that it takes
away. Weights start at 0, and after each scoring they are nudged towards what the change really gained.
"""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from letterbag.puzzle.tiles import Board

SEED_BYTES = 8  # for each step
WEIGHTS = 1 << 16  # any more traits share them
WHOLE = 1 << 24  # a gain as large as the score. Guesses are integers, so that both engines make the same.
LEARNING = 64  # a nudge is a guess's error divided by this
DOUBT = 2  # a change is still scored if its guess falls short by this many times the usual error
TRIES = 2  # changes guessed in one step, at most, for each cell


class Stage(NamedTuple):
    """Some steps at one heat."""

    choices: Board
    columns: int
    tiles: list[int]  # of the board to start from, as numbers into the choices
    learnt: bytearray
    swaps_only: bool
    heat: float
    seeds: bytes


class Annealed(NamedTuple):
    tiles: list[int]
    score: int
    best_tiles: list[int]
    best_score: int


class Change(NamedTuple):
    """The cell takes the tile. In a swap, its old tile goes to another cell; else `other` is the same one."""

    cell: int
    tile: int
    other: int


def nothing_learnt() -> bytearray:
    """What a run carries from call to call, in 64-bit integers: the weights, then the usual error."""
    return bytearray(8 * (WEIGHTS + 1))


def anneal(score_of: Callable[[Board], int], moves: str, stage: Stage) -> Annealed:
    """Replace or swap tiles, and keep a worse board the more often, the greater the heat."""
    choices, columns, tiles, learnt, swaps_only, heat, seeds = stage
    guesser = Guesser(len(choices.tiles), columns, moves, tiles.copy(), learnt)
    score = score_of(arranged(choices, columns, tiles))
    best_tiles, best_score = tiles, score
    for seed in memoryview(seeds).cast("Q"):
        draws = Draws(seed)
        least_gain = int(WHOLE * heat * math.log((draws.below(WHOLE) + 1) / WHOLE))
        change, guess = guesser.choose(draws, swaps_only, least_gain)
        back = guesser.undoing(change)
        if back == change:
            continue
        guesser.make_unweighed(change)
        new_score = score_of(arranged(choices, columns, guesser.tiles))
        gain = int(2.0 * WHOLE * (new_score - score) / (new_score + score + 1))
        guesser.learn(back, guess, gain)
        if gain >= least_gain:
            guesser.make_unweighed(change)
            score = new_score
            if score > best_score:
                best_tiles, best_score = guesser.tiles.copy(), score
    return Annealed(guesser.tiles, score, best_tiles, best_score)


def arranged(choices: Board, columns: int, tiles: list[int]) -> Board:
    bonuses = tuple(choices.bonuses[tile] for tile in tiles) if choices.bonuses else ()
    return Board(columns, tuple(choices.tiles[tile] for tile in tiles), bonuses)


class Draws:
    """Random numbers that the native engine can make too, by a linear congruential generator."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.state >> 32) * limit >> 32


class Guesser:
    """A board's tiles, with a guess of what each change to them would gain."""

    def __init__(
        self, choice_count: int, columns: int, moves: str, tiles: list[int], learnt: bytearray
    ) -> None:
        self.choice_count, self.tiles, self.copies = choice_count, tiles, Counter(tiles)
        numbers, shape = memoryview(learnt).cast("q"), Board(columns, ("",) * len(tiles))
        self.weights, self.usual_error = numbers[:WEIGHTS], numbers[WEIGHTS:]
        self.neighbours = [shape.neighbours(cell, moves) for cell in range(len(tiles))]

    def choose(self, draws: Draws, swaps_only: bool, least_gain: int) -> tuple[Change, int]:
        """The first random change that may gain this much, or else the last one tried; and its guess."""
        cells = len(self.tiles)
        for _ in range(TRIES * cells):
            cell = draws.below(cells)
            if swaps_only or draws.below(2):
                other = draws.below(cells)
                change = Change(cell, self.tiles[other], other)
            else:
                change = Change(cell, draws.below(self.choice_count), cell)
            back = self.undoing(change)
            guess = self.make(change)
            self.make_unweighed(back)
            if change != back and guess + DOUBT * self.usual_error[0] >= least_gain:
                break
        return change, guess

    def undoing(self, change: Change) -> Change:
        return Change(change.cell, self.tiles[change.cell], change.other)

    def learn(self, back: Change, guess: int, gain: int) -> None:
        """Undo a change, and correct the weights that its guess came from."""
        error = max(-WHOLE, min(guess - gain, WHOLE))
        self.make(back, nudge=int(error / LEARNING))
        self.usual_error[0] += int((abs(error) - self.usual_error[0]) / LEARNING)

    def make(self, change: Change, nudge: int = 0) -> int:
        """Return the guess. The nudge is added to each trait that comes, and taken from each that goes."""
        guess = self._put(change.other, self.tiles[change.cell], nudge)
        return guess + self._put(change.cell, change.tile, nudge)

    def make_unweighed(self, change: Change) -> None:
        self._set(change.other, self.tiles[change.cell])
        self._set(change.cell, change.tile)

    def _put(self, cell: int, tile: int, nudge: int) -> int:
        if tile == self.tiles[cell]:
            return 0
        lost = self._weigh(cell, -nudge)
        self._set(cell, tile)
        return self._weigh(cell, nudge) - lost

    def _set(self, cell: int, tile: int) -> None:
        self.copies[self.tiles[cell]] -= 1
        self.copies[tile] += 1
        self.tiles[cell] = tile

    def _weigh(self, cell: int, nudge: int) -> int:
        """Nudge the traits of this cell's tile, and total their weights."""
        # Traits form a table with a column for each choice. It has a row for each choice that may touch,
        # and after those, rows for a cell and for a number of copies by turns.
        tile, count = self.tiles[cell], self.choice_count
        traits = [(count + 2 * cell) * count + tile, (count + 2 * self.copies[tile] - 1) * count + tile]
        for near in self.neighbours[cell]:
            other = self.tiles[near]
            traits.append(other * count + tile if other > tile else tile * count + other)
        if nudge:
            for trait in traits:
                self.weights[trait % WEIGHTS] += nudge
        return sum([self.weights[trait % WEIGHTS] for trait in traits])
