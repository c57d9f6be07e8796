"""Boards, one word at a time: its best path, or all of them."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from letterbag.engines.contract import Path, Play
from letterbag.engines.points import Scoring
from letterbag.engines.python.budget import Budget
from letterbag.letters import letters_of
from letterbag.puzzle.tiles import BLANK, BONUSES, HOLE, Board

# A gain is a tile value times VALUE, plus one for each letter that no blank played: more is better.
VALUE = 128
NO_WAY = -1


class Tracer:
    """A board, ready to have words traced on it."""

    def __init__(self, board: Board, scoring: Scoring, endless: bool = False) -> None:
        self.board, self.scoring, self.budget = board, scoring, Budget(endless)
        self.neighbours = cache(lambda cell: board.neighbours(cell, scoring.moves))
        self.letters = {c: [*letters_of(tile)] for c, tile in enumerate(board.tiles) if tile != HOLE}
        self.stock = Counter(letter for letters in self.letters.values() for letter in letters)
        bonuses = [BONUSES[mark] for mark in board.bonuses or [""] * len(board.tiles)]
        self.tile_times, self.word_times = zip(*bonuses, strict=True)
        self.most_tile_times = max(self.tile_times)
        self.best_word_times = sorted(self.word_times, reverse=True)

    def play(self, word: str) -> Play | None:
        """The best score, then the fewest blanks, then the first path in reading order."""
        ever_better = list(_Trace(self, word).paths(improving=True))
        return self.scoring.along(self.board, ever_better[-1]) if ever_better else None

    def paths(self, word: str) -> Iterator[Path]:
        """Every path that spells the word, in reading order."""
        return _Trace(self, word).paths(improving=False)

    def gain(self, letters: list[str], times: int) -> int:
        if letters == [BLANK]:
            return 0
        return self.scoring.value_of(letters) * times * VALUE + len(letters)


class _Trace:
    """A branch-and-bound search for one word."""

    def __init__(self, tracer: Tracer, word: str) -> None:
        self.tracer, self.word = tracer, [*letters_of(word)]
        self.upper_bounds: dict[tuple[int, int], int] = {}
        tops = [tracer.gain([x], tracer.most_tile_times) if x in tracer.stock else 0 for x in self.word]
        self.most_from = [sum(tops[at:]) for at in range(len(tops) + 1)]
        held = Counter(self.word) & tracer.stock
        self.possible = len(self.word) - held.total() <= tracer.stock[BLANK]
        self.most = tracer.gain([*held.elements()], tracer.most_tile_times)
        self.most_times = math.prod(tracer.best_word_times[: len(self.word)])

    def upper_bound(self, at: int, cell: int) -> int:
        """The most that the word from `at` on could gain, starting on this cell, if cells could repeat."""
        tracer, letters = self.tracer, self.tracer.letters[cell]
        tracer.budget.spend()
        end = at + len(letters)
        if letters != [BLANK] and self.word[at:end] != letters:
            return NO_WAY
        if (at, cell) not in self.upper_bounds:
            rest = 0 if end == len(self.word) else NO_WAY
            for other in tracer.neighbours(cell):
                if rest < self.most_from[end]:
                    rest = max(rest, self.upper_bound(end, other))
            gain = tracer.gain(letters, tracer.tile_times[cell])
            self.upper_bounds[at, cell] = NO_WAY if rest == NO_WAY else gain + rest
        return self.upper_bounds[at, cell]

    def paths(self, improving: bool) -> Iterator[Path]:
        """Paths in reading order: all, or only each that beats those before it."""
        tracer, to_beat = self.tracer, -1
        ceiling = _worth(self.most, self.most_times)

        def extend(path: Path, at: int, gain: int, times: int, cells: Iterable[int]) -> Iterator[Path]:
            nonlocal to_beat
            if at == len(self.word):
                if _worth(gain, times) > to_beat:
                    to_beat = _worth(gain, times) if improving else to_beat
                    tracer.budget.earn()
                    yield path
                return
            for cell in cells:
                if to_beat >= ceiling:
                    return
                bound = NO_WAY if cell in path else self.upper_bound(at, cell)
                if bound != NO_WAY and _worth(gain + bound, self.most_times) > to_beat:
                    letters = tracer.letters[cell]
                    yield from extend(
                        (*path, cell),
                        at + len(letters),
                        gain + tracer.gain(letters, tracer.tile_times[cell]),
                        times * tracer.word_times[cell],
                        tracer.neighbours(cell),
                    )

        tracer.budget.earn()
        return extend((), 0, 0, 1, tracer.letters if self.possible else ())


def _worth(gain: int, times: int) -> int:
    """A gain, with its value multiplied by the word bonuses."""
    return gain // VALUE * times * VALUE + gain % VALUE
