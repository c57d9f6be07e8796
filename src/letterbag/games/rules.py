"""The rules of a game, once they are read."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from letterbag.letters import Language
from letterbag.puzzle.size import Size
from letterbag.puzzle.tiles import Moves

Die = tuple[str, ...]  # its faces
# How a crossword game ends: when a player goes out, or after a turn each once the bag is empty.
Ending = Literal["out", "last_turn"]

# What each square of a crossword board multiplies: (the tile, the word).
PREMIUMS = {".": (1, 1), "d": (2, 1), "t": (3, 1), "q": (4, 1), "D": (1, 2), "T": (1, 3), "Q": (1, 4)}


class Premiums(NamedTuple):
    """A crossword game's board. A square is an index into `marks`."""

    columns: int
    marks: str  # a key of PREMIUMS for each square, in reading order
    start: int  # the first play covers it

    @property
    def size(self) -> Size:
        return len(self.marks) // self.columns, self.columns

    @property
    def is_same_both_ways(self) -> bool:
        turned = "".join(self.marks[column :: self.columns] for column in range(self.columns))
        row, column = divmod(self.start, self.columns)
        return self.size[0] == self.columns and row == column and turned == self.marks


# Its methods are written out, since generating them would add a millisecond to every command.
@dataclass(frozen=True, init=False, repr=False, eq=False)
class Game:
    """The rules, as `load_game` returns them.

    A word scores `points[length]`, plus its tiles' `values` (times any bonus cells), plus the bonuses.
    """

    name: str
    about: str
    fan: bool  # the rules are known only from players' own solvers and pages
    language: Language | None
    wordlist: str | None  # the bundled list that it takes in place of its language's
    long_letters: tuple[str, ...]  # of several characters, as Spanish has ch
    min_length: int
    max_length: int
    moves: Moves
    lone_q_is_qu: bool
    reuse: bool  # a rack's tile may be played any number of times
    centre: bool  # a rack's first tile must be played
    cancel_shared: bool  # a word that two players have scores for neither
    roll_pangram: bool  # a rolled rack has a word that uses every letter
    roll_every_cell: bool  # each cell of a rolled board is in some word
    size: Size
    rack_size: int
    rolls_racks: bool  # its file gives a rack's size and no board's
    points: tuple[int, ...]  # by length in letters, from 0 to WORD_LETTERS
    values: Mapping[str, int]  # by folded letter; empty when the game has none
    full_rack_bonus: int  # for playing exactly `rack_size` tiles
    pangram_bonus: int  # for using every letter of the rack
    dice: tuple[tuple[Size, tuple[Die, ...]], ...]  # each set, with the size of its board
    bag: tuple[str, ...]  # every tile, blanks too
    rack_minimums: tuple[tuple[frozenset[str], int], ...]  # a rolled rack has so many out of these letters
    board: Premiums | None  # of a crossword game
    exchange_needs: int  # tiles in the bag
    ending: Ending

    def __init__(self, *, values: Mapping[str, int], **rules: object) -> None:
        vars(self).update(rules, values=MappingProxyType(dict(values)))
        if odd := vars(self).keys() ^ Game.__annotations__.keys():
            raise TypeError(f"A Game has no such rule, or cannot do without it: {', '.join(sorted(odd))}.")

    @property
    def racks_only(self) -> bool:
        """Whether it has rules that mean nothing on a board."""
        return self.reuse or self.centre or self.pangram_bonus > 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Game, **vars(self) | {"values": dict(self.values)}), ()

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"
