"""Why a word that the rack allows is not on the board."""

from itertools import pairwise
from typing import NamedTuple

from letterbag.letters import letters_of
from letterbag.puzzle.tiles import BLANK, HOLE, Board


class Reason(NamedTuple):
    """`apart`: the letters at `at` and `at + 1` touch nowhere. `cells` hold them.

    `reuse`: `cells` trace the word, and the letter at `at` comes back to a cell.
    `no_route`: `cells` trace the letters before `at`, and no path gets further.
    """

    name: str
    at: int
    cells: tuple[int, ...]


class Reasons:
    """Follows words over a board as if cells could repeat."""

    def __init__(self, board: Board, moves: str, may_turn: bool) -> None:
        self.may_turn = may_turn
        self.letters = {c: tuple(letters_of(tile)) for c, tile in enumerate(board.tiles) if tile != HOLE}
        self.near = {cell: board.neighbours(cell, moves) for cell in self.letters}
        self.sizes = sorted({len(letters) for letters in self.letters.values()})
        self.holding: dict[tuple[str, ...], set[int]] = {}
        self.pairs: set[tuple[str, str]] = set()
        for cell, letters in self.letters.items():
            self.holding.setdefault(letters, set()).add(cell)
            self.pairs.update(pairwise(letters))
            self.pairs.update((letters[-1], self.letters[other][0]) for other in self.near[cell])

    def name(self, word: str) -> str:
        letters = tuple(letters_of(word))
        if self._first_apart(letters) is not None:
            return "apart"
        return "reuse" if self._ends(letters)[-1] and self.may_turn else "no_route"

    def explain(self, word: str) -> Reason:
        letters, name = tuple(letters_of(word)), self.name(word)
        if (at := self._first_apart(letters)) is not None:
            pair = set(letters[at : at + 2])
            return Reason(name, at, tuple(cell for cell, held in self.letters.items() if pair & set(held)))
        if not self.may_turn:
            return Reason(name, 0, ())
        ends = self._ends(letters)
        at = max(length for length, cells in enumerate(ends) if cells or not length)
        cells = self._trace_back(ends, at)
        if name == "reuse":
            again = next(step for step, cell in enumerate(cells) if cell in cells[:step])
            at = sum(len(self.letters[cell]) for cell in cells[:again])
        return Reason(name, at, cells)

    def _first_apart(self, letters: tuple[str, ...]) -> int | None:
        for at, (one, other) in enumerate(pairwise(letters)):
            if self.pairs.isdisjoint(((one, other), (BLANK, other), (one, BLANK), (BLANK, BLANK))):
                return at
        return None

    def _ends(self, letters: tuple[str, ...]) -> list[set[int]]:
        """For each number of letters, the cells where a path that spells them could end."""
        ends: list[set[int]] = [set() for _ in range(len(letters) + 1)]
        for at in range(len(letters)):
            tiles = [(BLANK,), *(letters[at : at + size] for size in self.sizes if at + size <= len(letters))]
            for tile in tiles:
                cells = self.holding.get(tile, ())
                ends[at + len(tile)].update(
                    c for c in cells if not at or not ends[at].isdisjoint(self.near[c])
                )
        return ends

    def _trace_back(self, ends: list[set[int]], at: int) -> tuple[int, ...]:
        path: list[int] = []
        while at:
            choices = ends[at].intersection(self.near[path[-1]]) if path else ends[at]
            path.append(min(choices, key=lambda cell: (cell in path, cell)))
            at -= len(self.letters[path[-1]])
        return tuple(reversed(path))
