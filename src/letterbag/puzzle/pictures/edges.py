"""Step 6: where the board ends, and at which of its sides that is in doubt."""

from typing import NamedTuple

from letterbag.puzzle.pictures.cells import Cell
from letterbag.puzzle.pictures.front import RING
from letterbag.puzzle.pictures.lattice import LEAST_SIDE
from letterbag.puzzle.pictures.network import TILES

_SIDES = range(4)  # top, right, bottom, left


class Table(NamedTuple):
    """The cells that were read, and which of them are the board."""

    cells: list[list[Cell]]
    top: int
    right: int
    bottom: int
    left: int

    @property
    def columns(self) -> int:
        return self.right - self.left + 1

    @property
    def rows(self) -> int:
        return self.bottom - self.top + 1

    def inside(self) -> list[Cell]:
        return [
            cell for row in self.cells[self.top : self.bottom + 1] for cell in row[self.left : self.right + 1]
        ]

    def widened(self, side: int, lines: int) -> "Table":
        bounds = list(self[1:])
        bounds[side] += lines if side in (1, 2) else -lines
        return Table(self.cells, *bounds)

    def edge(self, side: int) -> range:
        """The cells along a side, as indexes into `inside`."""
        first = (0, self.columns - 1, (self.rows - 1) * self.columns, 0)[side]
        if side % 2:
            return range(first, self.rows * self.columns, self.columns)
        return range(first, first + self.columns)

    def line(self, side: int, beyond: int = 0) -> list[Cell]:
        """The cells along a side, or so many lines beyond it. There are none past those that were read."""
        wider = self.widened(side, beyond)
        if min(wider[1:]) < 0 or wider.bottom >= len(self.cells) or wider.right >= len(self.cells[0]):
            return []
        cells = wider.inside()
        return [cells[at] for at in wider.edge(side)]


def trimmed(cells: list[list[Cell]]) -> Table | None:
    """The board, with the lines of letters that the lattice missed and without those that are not its own."""
    table = Table(cells, RING, len(cells[0]) - RING - 1, len(cells) - RING - 1, RING)
    for side in _SIDES:
        while _share_of_letters(table.line(side, 1)) > 0.6:
            table = table.widened(side, 1)
    for side in (*_SIDES, *_SIDES):
        while min(table.rows, table.columns) >= LEAST_SIDE and _is_foreign(table, side):
            table = table.widened(side, -1)
    if min(table.rows, table.columns) < LEAST_SIDE or _share_of_letters(table.inside()) < 0.45:
        return None
    return table


def doubtful_sides(table: Table, has_rival: bool) -> list[range]:
    """The cells along each side where the board may really end sooner or later."""
    return [table.edge(side) for side in _SIDES if has_rival or _is_doubtful(table, side)]


def _is_doubtful(table: Table, side: int) -> bool:
    edge, next_line, after_gap = (table.line(side, beyond) for beyond in range(3))
    inked = sum(cell.inked and not cell.in_text for cell in next_line)
    more = inked >= 0.5 * len(edge) or _share_of_letters(next_line) > 0 or _share_of_letters(after_gap) > 0.5
    return (
        more or not next_line or _share_of_letters(edge) < 0.5 or not _share_of_letters(table.line(side, -1))
    )


def _is_foreign(table: Table, side: int) -> bool:
    """Whether an edge has no letters, or is poorly filled and holds pieces of words or lies past a gap."""
    edge, *inner = (_share_of_letters(table.line(side, -depth)) for depth in range(3))
    has_words = any(len(cell.tile) > 1 and not cell.sure for cell in table.line(side))
    return not edge or (edge < 0.5 and (has_words or not all(inner)))


def _share_of_letters(cells: list[Cell]) -> float:
    """How many are sure letters, less those of writing. Any two letters may be a piece of a word."""
    letters = sum(cell.sure and cell.tile in TILES for cell in cells)
    return max(0, letters - sum(cell.in_text for cell in cells)) / max(1, len(cells))
