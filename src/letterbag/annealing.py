"""Search for a high-scoring board: runs of simulated annealing from random starts."""

import math
import threading
import time
from array import array
from collections.abc import Callable
from itertools import count
from random import Random
from typing import Unpack

from letterbag import limits
from letterbag.comparison import as_rack
from letterbag.engines.anneal import DRAWS, Annealed, anneal, arranged
from letterbag.errors import LimitError, OptionError
from letterbag.lexicon import Lexicon
from letterbag.lexicon.alphabet import COMMON
from letterbag.options import Options, whole_number
from letterbag.puzzle.board import read_tiles
from letterbag.puzzle.tiles import Board
from letterbag.result import Result
from letterbag.rolling import Size, seed_of, size_of
from letterbag.solver import Solver, solver_for
from letterbag.workers import thread_count

DEFAULT_SECONDS = 5.0
HOT, COLD = 0.075, 0.015  # the loss, as a share of the score, that is accepted one time in e
_SLICE = 0.02  # seconds
_LOOK = 0.1  # seconds between reports of progress


def best(
    lexicon: Lexicon | None = None,
    *,
    size: Size | None = None,
    tiles: str | None = None,
    seconds: float | None = None,
    steps: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    **options: Unpack[Options],
) -> Result:
    """The highest-scoring board that a search finds. With `tiles`, an arrangement of exactly those."""
    search = BoardSearch(solver_for(lexicon, options), size, tiles, seconds, steps, seed)
    search.run(threads)
    return search.result()


class BoardSearch:
    """Each run has its own seed, and ties go to the earlier run, so threads do not change the outcome."""

    def __init__(
        self,
        solver: Solver,
        size: Size | None,
        tiles: str | None,
        seconds: float | None,
        steps: int | None,
        seed: int | None,
    ) -> None:
        solver.check_boards_allowed()
        self.solver, self.seed, self.given = solver, seed_of(seed), tiles is not None
        self.choices = _letters(solver) if tiles is None else _tiles(solver, tiles)
        rows, self.columns = _shape(solver, size, len(self.choices.tiles) if self.given else None)
        self.cells = rows * self.columns
        if self.cells > limits.BEST_CELLS:
            raise LimitError(f"The limit for a search is {limits.BEST_CELLS:,} cells; found {self.cells:,}.")
        self.seconds, self.steps = _effort(seconds, steps)
        self.run_steps = max(200, 20 * self.cells**3)
        self.runs = None if self.steps is None else -(-self.steps // self.run_steps)
        self.steps_taken = 0
        self._best: tuple[int, int, list[int]] = (-1, 0, self._start(self._rng(0)))  # score, -run, tiles
        self._lock, self._stop = threading.Lock(), threading.Event()
        self._numbers = count()
        self._started = time.monotonic()
        self._failure: BaseException | None = None

    @property
    def board(self) -> Board:
        return arranged(self.choices, self.columns, self._best[2])

    @property
    def score(self) -> int:
        return max(0, self._best[0])

    @property
    def progress(self) -> float:
        if self.steps:
            return self.steps_taken / self.steps
        return min(1.0, (time.monotonic() - self._started) / self.seconds)

    def result(self) -> Result:
        """The best so far."""
        board = self.board
        return Result(self.solver, "grid", board, self.solver.find(board))

    def ceiling(self) -> int | None:
        """What the given tiles score as a rack, which no board of them beats unless a cell has a bonus."""
        return self.solver.tally(as_rack(self.choices)).score if self.given else None

    def run(self, threads: int | None, watch: Callable[[], object] | None = None) -> None:
        workers = [threading.Thread(target=self._work, daemon=True) for _ in range(thread_count(threads))]
        self._started = time.monotonic()
        try:
            for worker in workers:
                worker.start()
            for worker in workers:
                while worker.is_alive():
                    worker.join(_LOOK)
                    if watch:
                        watch()
        finally:
            self._stop.set()
        if self._failure:
            raise self._failure

    def _work(self) -> None:
        try:
            while not self._over():
                with self._lock:
                    number = next(self._numbers)
                if self.runs is not None and number >= self.runs:
                    return
                self._anneal(number)
        except Exception as error:
            self._failure = error
            self._stop.set()

    def _over(self) -> bool:
        return self._stop.is_set() or (not self.steps and self.progress >= 1 and self.steps_taken > 0)

    def _anneal(self, number: int) -> None:
        rng, began = self._rng(number), self.progress
        tiles = self._start(rng)
        steps = self.run_steps if not (self.steps and self.runs) else (self.steps + number) // self.runs
        stage = max(1, 20_000 // self.cells**2)  # steps at one heat
        hot = HOT * min(1, 16 / self.cells)  # on a larger board, one cell holds less of the score
        done, stride = 0, 1
        while done < steps and not self._over():
            cooled = (done - done % stage) / steps
            if not self.steps and began < 1:  # a run that time will cut short cools by the clock
                cooled = max(cooled, (self.progress - began) / (1 - began))
            taken, started = min(stride, stage - done % stage, steps - done), time.monotonic()
            state = self._steps(tiles, hot * (COLD / HOT) ** cooled, rng.randbytes(4 * DRAWS * taken))
            tiles, done = state.tiles, done + taken
            # Slow boards go a few at a time, so that the clock is still heeded. The draws stay the same.
            stride = min(2 * stride, stage) if time.monotonic() - started < _SLICE else 1
            with self._lock:
                self.steps_taken += taken
                if (state.best_score, -number) > self._best[:2]:
                    self._best = state.best_score, -number, state.best_tiles

    def _steps(self, tiles: list[int], heat: float, draws: bytes) -> Annealed:
        solver, setting = self.solver, (self.choices, self.columns, tiles, self.given, heat)
        if solver.direct_boards:
            return Annealed(*solver.direct_boards.anneal(*setting, draws))
        return anneal(lambda board: solver.tally(board).score, *setting, array("I", draws))

    def _rng(self, number: int) -> Random:
        return Random(self.seed << 32 | number)

    def _start(self, rng: Random) -> list[int]:
        if self.given:
            return sorted(range(self.cells), key=lambda _: rng.random())
        return [int(rng.random() * len(self.choices.tiles)) for _ in range(self.cells)]


def _letters(solver: Solver) -> Board:
    """The tiles to choose from: the game's letters if it has values, else the list's commonest."""
    game = solver.game
    letters = [x for x in solver.lexicon.alphabet if x in game.values] or solver.lexicon.alphabet[:COMMON]
    if not letters:
        raise OptionError("Expected a word list with words to search for; found none.")
    return Board(len(letters), tuple("qu" if x == "q" and game.lone_q_is_qu else x for x in letters))


def _tiles(solver: Solver, typed: str) -> Board:
    tiles = read_tiles(typed, solver.language, solver.game.lone_q_is_qu)
    solver.check_values(tiles.tiles)
    return tiles


def _shape(solver: Solver, size: Size | None, tiles: int | None) -> tuple[int, int]:
    rows, columns = size_of(solver, size)
    if tiles is None or rows * columns == tiles:
        return rows, columns
    if size is not None:
        raise OptionError(f"A {rows}x{columns} board takes {rows * columns} tiles; found {tiles}.")
    if math.isqrt(tiles) ** 2 != tiles:
        raise OptionError(f"{tiles} tiles make no square. Give the board's shape with --size RxC.")
    return math.isqrt(tiles), math.isqrt(tiles)


def _effort(seconds: float | None, steps: int | None) -> tuple[float, int | None]:
    if steps is not None and seconds is not None:
        raise OptionError("Expected seconds or steps; found both.")
    if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
        raise OptionError(f"Expected seconds to be a number above 0; found {seconds!r:.40}.")
    return seconds or DEFAULT_SECONDS, None if steps is None else whole_number("steps", steps, 1)
