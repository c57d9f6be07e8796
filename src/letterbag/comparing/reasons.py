"""Why a word that the rack allows is not on the board."""

from collections.abc import Callable, Sequence
from functools import cache, reduce
from itertools import accumulate, pairwise
from operator import getitem
from typing import NamedTuple

from letterbag.engines.contract import Path
from letterbag.letters import letters_of
from letterbag.puzzle.tiles import BLANK, HOLE, MOVES, Board

REASONS = ("apart", "reuse", "no_route")
_MOST_KEPT = 200_000  # steps, before they are forgotten

Begun = tuple[tuple[tuple[str, ...], int], ...]  # tiles partly spelt: their other letters, and cells


class Reason(NamedTuple):
    """Positions count a word's letters from 0.

    `apart`: the letters at `at` and `at + 1` touch nowhere. `cells` hold them.
    `reuse`: `cells` trace the word, and the letter at `at` comes back to the cell of the one at `first`.
    Where that cell is a blank, the two letters may differ.
    `no_route`: `cells` are a legal path for the letters before `at`, and no longer start of the word has one.
    If that was too much work to find out, `at` is 0.
    """

    name: str
    at: int
    cells: Path
    first: int | None = None


class Reasons:
    """Follows words over a board as if cells could repeat. A set of cells is an integer with a bit each."""

    def __init__(self, board: Board, moves: str, may_turn: bool) -> None:
        self.board, self.moves, self.may_turn = board, moves, may_turn
        self.letters = {c: tuple(letters_of(tile)) for c, tile in enumerate(board.tiles) if tile != HOLE}
        width = board.columns + 1  # a spare bit ends each row, so that no move wraps round
        self.strides = {abs(down * width + across) for down, across in MOVES[moves]}
        self.holding: dict[tuple[str, ...], int] = {}
        for cell, letters in self.letters.items():
            self.holding[letters] = self.holding.get(letters, 0) | self._bit(cell)
        self.everywhere, self.blanks = sum(self.holding.values()), self.holding.get((BLANK,), 0)
        self.long_tiles: dict[str, list[tuple[tuple[str, ...], int]]] = {}  # by their first letter
        for letters, cells in self.holding.items():
            if len(letters) > 1:
                self.long_tiles.setdefault(letters[0], []).append((letters[1:], cells))
        self.touch = cache(self._touch)
        self._forget()

    def name(self, word: str) -> str:
        reach = reduce(getitem, letters_of(word), self.start)
        if reach.is_apart:
            return "apart"
        return "reuse" if reach.ends and self.may_turn else "no_route"

    def explain(self, word: str, paths_of: Callable[[list[str]], Sequence[Path | None]]) -> Reason:
        """`paths_of` gives a legal path, or None, for each of some texts."""
        letters, name = letters_of(word), self.name(word)
        if name == "apart":
            at = next(at for at, pair in enumerate(pairwise(letters)) if not self.touch(*pair))
            pair = set(letters[at : at + 2])
            return Reason(name, at, tuple(cell for cell, held in self.letters.items() if pair & set(held)))
        ends = [reach.ends for reach in accumulate(letters, getitem, initial=self.start)]
        if name == "reuse":
            cells = self._trace_back(letters, ends)
            starts = [0, *accumulate(len(self.letters[cell]) for cell in cells)]
            again = next(step for step, cell in enumerate(cells) if cell in cells[:step])
            return Reason(name, starts[again], cells, starts[cells.index(cells[again])])
        lengths = [length for length in range(len(letters) - 1, 0, -1) if ends[length]]
        paths = paths_of(["".join(letters[:length]) for length in lengths])
        found = (Reason(name, length, path) for length, path in zip(lengths, paths, strict=True) if path)
        return next(found, Reason(name, 0, ()))

    def step(self, reach: "_Reach", letter: str) -> "_Reach":
        """Where paths can be after one more letter."""
        ends, begun = (self.holding.get((letter,), 0) | self.blanks) & reach.open, []
        for letters, cells in reach.begun:
            if letters == (letter,):
                ends |= cells
            elif letters[0] == letter:
                begun.append((letters[1:], cells))
        for rest, cells in self.long_tiles.get(letter, ()):
            if cells & reach.open:
                begun.append((rest, cells & reach.open))
        is_apart = reach.is_apart or (bool(reach.last) and not self.touch(reach.last, letter))
        key = letter, is_apart, ends, tuple(begun)
        self.steps_kept += 1
        if self.steps_kept > _MOST_KEPT:
            self._forget()
        if (after := self.reached.get(key)) is None:
            after = self.reached[key] = _Reach(self, *key, self._around(ends))
        return after

    def _forget(self) -> None:
        self.start = _Reach(self, "", False, 0, (), self.everywhere)
        self.reached: dict[tuple[str, bool, int, Begun], _Reach] = {}
        self.steps_kept = 0

    def _touch(self, one: str, other: str) -> bool:
        """Inside a tile, or from the end of one tile to the start of the next."""
        ending = sum(cells for letters, cells in self.holding.items() if letters[-1] in (one, BLANK))
        starting = sum(cells for letters, cells in self.holding.items() if letters[0] in (other, BLANK))
        return bool(self._around(ending) & starting) or any((one, other) in pairwise(x) for x in self.holding)

    def _around(self, cells: int) -> int:
        near = 0
        for stride in self.strides:
            near |= cells << stride | cells >> stride
        return near

    def _bit(self, cell: int) -> int:
        return 1 << cell + cell // self.board.columns

    def _trace_back(self, letters: Sequence[str], ends: list[int]) -> Path:
        """A way to trace the whole word, which comes back to a cell only where it must at that step."""
        path: list[int] = []
        at = len(letters)
        while at:
            near = self.board.neighbours(path[-1], self.moves) if path else self.letters
            choices = [cell for cell in near if ends[at] & self._bit(cell)]
            path.append(min(choices, key=lambda cell: (cell in path, cell)))
            at -= len(self.letters[path[-1]])
        return tuple(reversed(path))


class _Reach(dict[str, "_Reach"]):
    """Where the paths for some letters can be. It maps each next letter to the next reach."""

    __slots__ = ("begun", "ends", "is_apart", "last", "open", "reasons")

    def __init__(self, reasons: Reasons, last: str, is_apart: bool, ends: int, begun: Begun, open: int):
        self.reasons, self.last, self.is_apart = reasons, last, is_apart
        self.ends, self.begun, self.open = ends, begun, open  # `open` is where a next tile may lie

    def __missing__(self, letter: str) -> "_Reach":
        after = self[letter] = self.reasons.step(self, letter)
        return after
