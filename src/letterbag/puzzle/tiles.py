"""Racks and boards, once they are read."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from letterbag.letters import letters_of, unbound

BLANK = "?"
HOLE = "."

# What each bonus mark multiplies: (the tile, the word).
BONUSES = {"": (1, 1), "dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}

# The steps from a cell to those that it touches, in reading order.
_AROUND = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
Moves = Literal["any", "orthogonal", "straight"]
MOVES = {"any": _AROUND, "orthogonal": ((-1, 0), (0, -1), (0, 1), (1, 0)), "straight": _AROUND}


class Rack(NamedTuple):
    """Tiles that may be played in any order. A tile is one or more folded letters, or BLANK."""

    tiles: tuple[str, ...]

    def __str__(self) -> str:
        return "".join(map(written, self.tiles))


class Board(NamedTuple):
    """Tiles in reading order, with HOLE where there is none. A cell is an index into `tiles`."""

    columns: int
    tiles: tuple[str, ...]
    bonuses: tuple[str, ...] = ()  # a key of BONUSES for each cell, or empty when no cell has one

    @property
    def rows(self) -> int:
        return len(self.tiles) // self.columns

    def rack(self) -> Rack:
        """The same tiles, tipped into a bag."""
        return Rack(tuple(tile for tile in self.tiles if tile != HOLE))

    def labels(self) -> tuple[str, ...]:
        """Each cell's tile, with its bonus as in `e:dl`."""
        if not self.bonuses:
            return self.tiles
        cells = zip(self.tiles, self.bonuses, strict=True)
        return tuple(f"{tile}:{bonus}" if bonus else tile for tile, bonus in cells)

    def table(self, lone_q_is_qu: bool = False) -> list[list[str]]:
        """The rows as JSON has them. They read back as this board, so a Q that is no Qu is written [q]."""
        labels = ["[q]" if lone_q_is_qu and x == "q" else unbound(x) for x in self.labels()]
        return [labels[at : at + self.columns] for at in range(0, len(labels), self.columns)]

    def places(self, cells: Iterable[int]) -> tuple[tuple[int, int], ...]:
        """Each cell's row and column."""
        return tuple([divmod(cell, self.columns) for cell in cells])

    def neighbours(self, cell: int, moves: str) -> list[int]:
        """The cells with a tile that touch this one, in reading order."""
        row, column = divmod(cell, self.columns)
        near = (
            cell + down * self.columns + across
            for down, across in MOVES[moves]
            if 0 <= row + down < self.rows and 0 <= column + across < self.columns
        )
        return [other for other in near if self.tiles[other] != HOLE]

    def text(self, lone_q_is_qu: bool = False) -> str:
        """The board on one line, as a user would type it."""
        cells = [written(label, lone_q_is_qu) for label in self.labels()]
        rows = ["".join(cells[at : at + self.columns]) for at in range(0, len(cells), self.columns)]
        return "/".join(rows) + ("/" if self.rows == 1 else "")

    def __str__(self) -> str:
        return self.text()


def letters_on(tiles: Iterable[str]) -> Iterator[str]:
    """The letters of these tiles, in order. A blank or a hole comes as itself."""
    return (letter for tile in tiles for letter in letters_of(tile))


def written(label: str, lone_q_is_qu: bool = False) -> str:
    """A tile as it is typed, in the symbols that no shell rewrites."""
    label = unbound(label).replace(BLANK, "_")
    return label if len(letters_of(label)) == 1 and not (lone_q_is_qu and label == "q") else f"[{label}]"
