"""A crossword position and a play on it, once they are read."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from letterbag.errors import Message
from letterbag.letters import letters_of
from letterbag.puzzle.size import Size
from letterbag.puzzle.tiles import BLANK, HOLE

COLUMNS = tuple(first + letter for first in ("", "A") for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")


class Placing(NamedTuple):
    """A whole word at its place, with the letters that lie there already."""

    word: str
    start: int  # a square
    down: bool
    blanks: tuple[int, ...]  # positions in the word, of those that come from the rack


class Laid(NamedTuple):
    """A tile on its square."""

    square: int
    letter: str
    is_blank: bool

    @property
    def tile(self) -> str:
        return BLANK if self.is_blank else self.letter


class _Gap(NamedTuple):
    """An empty square under a word."""

    at: int  # in the word
    square: int
    before: str  # the letters that lie across it
    after: str


class Position(NamedTuple):
    columns: int
    squares: tuple[str, ...]  # in reading order: a folded letter, or HOLE
    blanks: frozenset[int] = frozenset()  # the squares that hold one
    rack: tuple[str, ...] = ()  # of the player to move; empty if it is not known
    guesses: tuple[Message, ...] = ()  # how its text was read, where that was in doubt

    @classmethod
    def empty(cls, size: Size) -> "Position":
        return cls(size[1], (HOLE,) * (size[0] * size[1]))

    @property
    def rows(self) -> int:
        return len(self.squares) // self.columns

    @property
    def is_empty(self) -> bool:
        return self.squares.count(HOLE) == len(self.squares)

    def name(self, square: int, down: bool = True) -> str:
        """As in D8. A play across has its row first."""
        row, column = divmod(square, self.columns)
        return f"{COLUMNS[column]}{row + 1}" if down else f"{row + 1}{COLUMNS[column]}"

    def line(self, square: int, down: bool) -> range:
        """The column or row that holds a square."""
        column = square % self.columns
        if down:
            return range(column, len(self.squares), self.columns)
        return range(square - column, square - column + self.columns)

    def lines(self, down: bool) -> Iterator[range]:
        return (self.line(square, down) for square in self.line(0, not down))

    def run(self, square: int, down: bool) -> range:
        """A square, with the unbroken tiles before and after it."""
        line = self.line(square, down)
        first = last = line.index(square)
        while first and self.squares[line[first - 1]] != HOLE:
            first -= 1
        while last + 1 < len(line) and self.squares[line[last + 1]] != HOLE:
            last += 1
        return line[first : last + 1]

    def around(self, square: int, down: bool) -> tuple[str, str]:
        """The letters that a tile on this square would follow, and those that would follow it."""
        run = self.run(square, down)
        at = run.index(square)
        return self.spelt(run[:at]), self.spelt(run[at + 1 :])

    def touches(self, square: int) -> bool:
        return len(self.run(square, False)) > 1 or len(self.run(square, True)) > 1

    def spelt(self, squares: Iterable[int]) -> str:
        return "".join([self.squares[square] for square in squares])

    def words(self) -> Iterator[str]:
        for line in (*self.lines(False), *self.lines(True)):
            yield from (word for word in self.spelt(line).split(HOLE) if len(letters_of(word)) > 1)

    def tiles(self) -> list[Laid]:
        return [Laid(at, x, at in self.blanks) for at, x in enumerate(self.squares) if x != HOLE]

    def span(self, placing: Placing) -> range:
        step = self.columns if placing.down else 1
        return range(placing.start, placing.start + step * len(letters_of(placing.word)), step)

    def new_tiles(self, placing: Placing) -> list[Laid]:
        letters = letters_of(placing.word)
        return [Laid(x.square, letters[x.at], x.at in placing.blanks) for x in self._gaps(placing)]

    def leave(self, placing: Placing) -> list[str]:
        """The tiles that a play keeps, in order."""
        letters, kept = letters_of(placing.word), sorted(self.rack)
        for gap in self._gaps(placing):
            tile = BLANK if gap.at in placing.blanks else letters[gap.at]
            if tile in kept:  # a play may be shown with no rack
                kept.remove(tile)
        return kept

    def crosses(self, placing: Placing) -> list[str]:
        """The other words that a play makes."""
        letters = letters_of(placing.word)
        return [
            before + letters[at] + after for at, _, before, after in self._gaps(placing) if before or after
        ]

    def _gaps(self, placing: Placing) -> list[_Gap]:
        return _gaps_in(self, self.span(placing), placing.down)

    def with_tiles(self, tiles: Iterable[Laid]) -> "Position":
        squares, blanks = list(self.squares), set(self.blanks)
        for square, letter, is_blank in tiles:
            squares[square] = letter
            if is_blank:
                blanks.add(square)
        return self._replace(squares=tuple(squares), blanks=frozenset(blanks))


@lru_cache(2048)  # thousands of plays may share one span
def _gaps_in(position: Position, span: range, down: bool) -> list[_Gap]:
    return [
        _Gap(at, x, *position.around(x, not down)) for at, x in enumerate(span) if position.squares[x] == HOLE
    ]
