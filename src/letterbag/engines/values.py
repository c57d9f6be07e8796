"""What a move on a crossword board is worth, and what an engine is asked about that.

A value is a whole number of tenths of a point, so that the engines agree exactly.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple, Protocol

from letterbag.puzzle.crossword.position import Placing, Position

TENTHS = 10  # in a point
KINDS = 64  # of tile that the weights tell apart, at most
_NOT_OUT = 10  # points: the cost of failing to go out

Tiles = tuple[str, ...]
Entry = tuple[int, Placing]  # minus its score first, so that entries sort as plays are listed
Keeps = Callable[[str], bool] | None  # which main words are wanted


class Exchange(NamedTuple):
    tiles: Tiles = ()  # those put back, sorted. With none, it is a pass.


Move = Placing | Exchange


class Choice(NamedTuple):
    """A move and its worth. The fields are such that choices sort best first."""

    minus_tenths: int
    minus_score: int
    is_exchange: bool
    move: Move

    @classmethod
    def of(cls, move: Move, score: int, tenths: int) -> "Choice":
        return cls(-tenths, -score, isinstance(move, Exchange), move)

    @property
    def value(self) -> float:
        return -self.minus_tenths / TENTHS

    @property
    def score(self) -> int:
        return -self.minus_score


def kept_by(move: Move, position: Position) -> Tiles:
    if isinstance(move, Exchange):
        return tuple(sorted((Counter(position.rack) - Counter(move.tiles)).elements()))
    return tuple(position.leave(move))


class Outlook(NamedTuple):
    """What the player to move knows of the tiles to come."""

    unseen: Tiles  # in the bag or on the other rack
    in_bag: int
    judges_leave: bool = True  # if not, every leave is worth 0 and no exchange is listed


class Leaves(NamedTuple):
    """What a game's tiles are worth to keep. A full rack is worth the sum of its pairs of tiles."""

    bag: Tiles  # sorted
    kinds: Mapping[str, int]  # each tile's row in `pairs`. Any that is not listed has row 0.
    pairs: Sequence[Sequence[int]]  # in hundredths of a point
    exchange_needs: int  # tiles in the bag
    has_last_turn: bool  # each player has one once the bag is empty, and tiles left over cost nothing

    def worth(self, outlook: Outlook, values: Mapping[str, int], rack_size: int) -> Callable[[Tiles], int]:
        """The value of a leave: the mean worth of the racks that it may draw to, less that of a new rack."""
        kinds, pairs, count = self.kinds, self.pairs, len(outlook.unseen)
        unseen = Counter(kinds.get(tile, 0) for tile in outlook.unseen).items()
        rows = [sum([times * row[kind] for kind, times in unseen]) for row in pairs]
        both_drawn = sum([times * (rows[kind] - pairs[kind][kind]) for kind, times in unseen])
        both_drawn //= max(count * (count - 1), 1)

        def with_draws(leave: Tiles) -> int:
            kept, drawn = [kinds.get(tile, 0) for tile in leave], rack_size - len(leave)
            total = sum([pairs[one][other] for one, other in combinations(kept, 2)])
            total += drawn * sum([rows[kind] // max(count, 1) for kind in kept])
            total += (comb(drawn, 2) - comb(rack_size, 2)) * both_drawn
            return (total if drawn else min(total, 0)) // 10  # a rack that must pass is no asset

        def at_the_end(leave: Tiles) -> int:
            points = sum([values.get(tile, 0) for tile in leave or outlook.unseen])
            return TENTHS * (-2 * points - _NOT_OUT if leave else 2 * points)

        if not outlook.judges_leave or (self.has_last_turn and not outlook.in_bag):
            return lambda leave: 0
        return with_draws if outlook.in_bag else at_the_end


class Ranked(NamedTuple):
    plays: int  # on the board
    score: int  # of them all together
    choices: list[Choice]  # in order: as many as were asked for, and any that tie with those in value
    top_scorer: Choice | None  # of several, the best
    top_plays: list[Entry]  # all that score as much, in no order


class Rest(NamedTuple):
    """What a position does not show of a game near its end."""

    other_rack: Tiles
    bag: Tiles  # no more than a rack's worth, drawn from the end
    passes: int  # in a row. Two end the game, as nothing would change after that.
    last_turns: int  # still to be had, in a game that ends so


class Finish(NamedTuple):
    gain: int  # of the player to move on the other, in points
    line: list[tuple[Move, int]]  # each turn, with its score
    is_exact: bool  # no play that might have mattered was left untried
    steps: int


class LookAhead(Protocol):
    """Each search gives up once it has taken `steps`. No length that a user asked for binds these plays."""

    def best(self, position: Position, outlook: Outlook, steps: int, /) -> tuple[Choice, Tiles, int]:
        """A move of most value, its leave, and the steps taken."""

    def replies(
        self, positions: Sequence[Position], racks: Iterable[Tiles], outlook: Outlook, steps: int, /
    ) -> tuple[list[int], int]:
        """For each position, the sum of the racks' best values; and how many racks there were steps for.

        The later positions are the first with tiles added.
        """

    def finish(
        self, position: Position, outlook: Outlook, rest: Rest, width: int, ceiling: int, steps: int, /
    ) -> Finish:
        """Play the game out, trying `width` plays at this turn and half as many at each next.

        A gain of `ceiling` or more may be too low.
        """


class Valuer(Protocol):
    @property
    def ahead(self) -> LookAhead | None:
        """None where the engine is too slow for it."""

    def unseen(self, position: Position, /) -> tuple[Tiles, int]:
        """The bag's tiles that are not on the board or the rack, and how many there should be."""

    def rank(
        self, position: Position, outlook: Outlook, limit: int | None, keeps: Keeps, exchanges: bool, /
    ) -> Ranked:
        """By score and leave. With `exchanges`, the choices hold a pass and any exchange that is allowed."""
