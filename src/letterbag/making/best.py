"""Search for a high-scoring board: runs of simulated annealing from random starts."""

import math
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from random import Random
from typing import Unpack, cast

from letterbag import limits
from letterbag.engines.python.annealing import SEED_BYTES, Annealed, Stage, anneal, arranged, nothing_learnt
from letterbag.errors import LimitError, Mention, OptionError
from letterbag.kinds.board import BoardKind, BoardOptions, rack_of
from letterbag.lexicon.alphabet import COMMON
from letterbag.making.roll import Size, seed_of, size_of
from letterbag.puzzle.board import read_tiles
from letterbag.puzzle.tiles import Board
from letterbag.solving.options import LexiconLike, bad_value, whole_number
from letterbag.solving.result import Result
from letterbag.solving.settings import Settings
from letterbag.solving.workers import thread_count

DEFAULT_SECONDS = 5.0
HOT, COLD = 0.07, 0.02  # the loss, as a share of the score, that is accepted one time in e
_SLICE = 0.02  # seconds
_LOOK = 0.1  # seconds between reports of progress


class BestOptions(BoardOptions, total=False):
    size: Size | None
    tiles: str | None
    seconds: float | None
    steps: int | None
    seed: int | None
    threads: int | None


def best(lexicon: LexiconLike = None, **options: Unpack[BestOptions]) -> Result[Board]:
    """The highest-scoring board that a search finds. With `tiles`, an arrangement of exactly those."""
    search = BoardSearch(Settings.of(lexicon, options, BestOptions))
    search.run()
    return search.result()


class BoardSearch:
    """Each run has its own seed, and ties go to the earlier run, so threads do not change the outcome."""

    def __init__(self, settings: Settings) -> None:
        kind, tiles = BoardKind(settings), settings.options.get("tiles")
        if not kind.may_turn:
            raise OptionError(
                "Expected a game whose words may turn; found one of straight lines. "
                "To build a word search, use `make`."
            )
        self.kind, self.seed, self.given = kind, seed_of(settings.options.get("seed")), tiles is not None
        self.choices = _letters(settings) if tiles is None else _tiles(settings, cast(str, tiles))
        rows, self.columns = _shape(settings, len(self.choices.tiles) if self.given else None)
        self.cells = rows * self.columns
        if self.cells > limits.BEST_CELLS:
            raise LimitError(f"The limit for a search is {limits.BEST_CELLS:,} cells; found {self.cells:,}.")
        self.seconds, self.steps = _effort(settings.options.get("seconds"), settings.options.get("steps"))
        self.run_steps = max(200, 3 * self.cells**3)
        self.stage_steps = max(16, 20_000 // self.cells**2)  # at one heat
        self.runs = math.ceil(self.steps / self.run_steps) if self.steps else sys.maxsize
        self.steps_taken = 0
        self._best: tuple[int, int, list[int]] = (-1, 0, self._start(self._rng(0)))  # score, -run, tiles
        self._lock, self._stop = threading.Lock(), threading.Event()
        self._run_numbers = iter(range(self.runs))
        self._started = time.monotonic()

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

    def result(self) -> Result[Board]:
        """The best so far."""
        return Result(self.kind, self.board)

    def ceiling(self) -> int | None:
        """What the given tiles score as a rack, which no board of them beats unless a cell has a bonus."""
        return self.kind.as_rack.tally(rack_of(self.choices)).score if self.given else None

    def run(self, watch: Callable[[], object] = lambda: None) -> None:
        pool = ThreadPoolExecutor(threads := thread_count(self.kind.settings.options.get("threads")))
        self._started = time.monotonic()
        try:
            running = {pool.submit(self._work) for _ in range(threads)}
            while running:
                ended, running = wait(running, _LOOK, FIRST_EXCEPTION)
                for worker in ended:
                    worker.result()
                watch()
        finally:
            self._stop.set()
            pool.shutdown(wait=False)

    def _work(self) -> None:
        while not self._over() and (run := next(self._run_numbers, None)) is not None:
            self._anneal(run)

    def _over(self) -> bool:
        return self._stop.is_set() or (not self.steps and self.progress >= 1 and self.steps_taken > 0)

    def _anneal(self, run: int) -> None:
        """One run, from hot to cold. The heat falls in stages, so that the pace changes nothing."""
        rng, began, learnt = self._rng(run), self.progress, nothing_learnt()
        tiles, steps, done, pace = self._start(rng), self._steps_of(run), 0, 1
        while done < steps and not self._over():
            stage_start = done - done % self.stage_steps
            heat = self._heat(max(stage_start / steps, self._time_used_since(began)))
            taken = min(done + pace, stage_start + self.stage_steps, steps) - done
            started = time.monotonic()
            seeds = rng.randbytes(SEED_BYTES * taken)
            state = annealed(
                self.kind, Stage(self.choices, self.columns, tiles, learnt, self.given, heat, seeds)
            )
            # Slow boards go a few at a time, so that the clock is still heeded.
            pace = min(2 * pace, self.stage_steps) if time.monotonic() - started < _SLICE else 1
            tiles, done = state.tiles, done + taken
            with self._lock:
                self.steps_taken += taken
                if (state.best_score, -run) > self._best[:2]:
                    self._best = state.best_score, -run, state.best_tiles

    def _steps_of(self, run: int) -> int:
        """A given number of steps is shared out evenly."""
        return (self.steps + run) // self.runs if self.steps else self.run_steps

    def _time_used_since(self, began: float) -> float:
        """The share of the time that was left then. A run that time will cut short cools by the clock."""
        return 0 if self.steps or began >= 1 else (self.progress - began) / (1 - began)

    def _heat(self, cooled: float) -> float:
        hot = HOT * min(1, 16 / self.cells)  # on a larger board, one cell holds less of the score
        return float(hot * (COLD / HOT) ** cooled)

    def _rng(self, number: int) -> Random:
        return Random(self.seed << 32 | number)

    def _start(self, rng: Random) -> list[int]:
        if self.given:
            labels = self.choices.labels()  # like tiles take one number, so that they share what is learnt
            return sorted(map(labels.index, labels), key=lambda _: rng.random())
        return [int(rng.random() * len(self.choices.tiles)) for _ in range(self.cells)]


def annealed(kind: BoardKind, stage: Stage) -> Annealed:
    if kind.settings.filters:  # which no engine knows of
        return anneal(lambda board: kind.tally(board).score, kind.settings.scoring.moves, stage)
    return Annealed(*kind.boards.anneal(stage))


def _letters(settings: Settings) -> Board:
    """The tiles to choose from: the game's letters if it has values, else the list's commonest."""
    game = settings.game
    letters = [x for x in settings.lexicon.alphabet if x in game.values] or settings.lexicon.alphabet[:COMMON]
    if not letters:
        raise OptionError("Expected a word list with words to search for; found none.")
    return Board(len(letters), tuple("qu" if x == "q" and game.lone_q_is_qu else x for x in letters))


def _tiles(settings: Settings, typed: str) -> Board:
    tiles = read_tiles(typed, settings.folding, settings.game.lone_q_is_qu)
    settings.check_values(tiles.tiles)
    return tiles


def _shape(settings: Settings, tiles: int | None) -> tuple[int, int]:
    rows, columns = size_of(settings)
    if tiles is None or rows * columns == tiles:
        return rows, columns
    if "size" in settings.options:
        raise OptionError(f"A {rows}x{columns} board takes {rows * columns} tiles; found {tiles}.")
    if math.isqrt(tiles) ** 2 != tiles:
        raise OptionError(f"{tiles} tiles make no square.", Mention(" Give the board's shape with {size}."))
    return math.isqrt(tiles), math.isqrt(tiles)


def _effort(seconds: object, steps: object) -> tuple[float, int | None]:
    if steps is not None and seconds is not None:
        raise OptionError(Mention("Expected {seconds} or {steps}; found both."))
    seconds = DEFAULT_SECONDS if seconds is None else seconds
    if not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
        raise bad_value("seconds", "a number above 0", seconds)
    return seconds, None if steps is None else whole_number("steps", steps, 1, sys.maxsize)
