"""The rules of a game, once they are read."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NoReturn

Die = tuple[str, ...]  # its faces


class Game:
    """Immutable rules, as `load_game` returns them.

    A word scores `points[length]`, plus its tiles' `values` (times any bonus cells), plus the bonuses.
    """

    name: str
    about: str
    fan: bool  # the rules are known only from players' own solvers and pages
    language: str | None
    min_length: int
    max_length: int
    moves: str
    lone_q_is_qu: bool
    reuse: bool  # a rack's tile may be played any number of times
    centre: bool  # a rack's first tile must be played
    size: tuple[int, int]
    rack_size: int
    rolls_racks: bool  # its file gives a rack's size and no board's
    points: tuple[int, ...]  # by length in letters, from 0 to WORD_LETTERS
    values: Mapping[str, int]  # by folded letter; empty when the game has none
    full_rack_bonus: int  # for playing exactly `rack_size` tiles
    pangram_bonus: int  # for using every letter of the rack
    dice: tuple[tuple[tuple[int, int], tuple[Die, ...]], ...]  # each set, with the size of its board
    bag: tuple[str, ...]  # every tile, blanks too
    rack_minimums: tuple[tuple[frozenset[str], int], ...]  # a rolled rack has so many out of these letters

    def __init__(self, rules: Mapping[str, Any]) -> None:
        vars(self).update(rules, values=MappingProxyType(dict(rules["values"])))

    @property
    def racks_only(self) -> bool:
        """Whether it has rules that mean nothing on a board."""
        return self.reuse or self.centre or self.pangram_bonus > 0

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A Game cannot be changed.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A Game cannot be changed.")

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and vars(self) == vars(other))

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, ({**vars(self), "values": dict(self.values)},)

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"
