"""What a search of a crossword position returns."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from letterbag.engines.crossword import Entry
from letterbag.lexicon import Lexicon
from letterbag.puzzle.crossword.notation import written_play
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.solving.kinds.position import PositionSolver
from letterbag.solving.result import Gather, Listed

_LEADERS = 50


class Plays:
    """A position's plays, best first. It cannot be changed."""

    __slots__ = ("_found", "_listed", "_position", "_solver")

    def __init__(self, solver: PositionSolver, position: Position) -> None:
        self._solver, self._position = solver, position
        self._found = solver.shortlist(position, solver.limit)
        self._listed = self._found.entries[: solver.limit]

    def __reduce__(self) -> tuple[Any, ...]:
        return Plays, (self._solver, self._position)

    @property
    def solver(self) -> PositionSolver:
        return self._solver

    @property
    def puzzle(self) -> Position:
        return self._position

    @property
    def engine(self) -> str:
        return self._solver.engine_name

    @property
    def count(self) -> int:
        """How many plays there are, whatever the limit."""
        return self._found.plays

    @property
    def score(self) -> int:
        """What all the plays score together, whatever the limit."""
        return self._found.score

    def for_people(self) -> "list[CrosswordPlay]":
        """The plays to list for a reader: among equal scores, the everyday words come first."""
        plays = [CrosswordPlay(entry, self._solver, self._position) for entry in self._found.entries]
        if self._solver.everyday is not None:
            ties = groupby(plays, lambda play: play.score)
            plays = [play for _, tied in ties for play in sorted(tied, key=lambda play: play.is_rare)]
        return plays[: len(self)]

    def leaders(self) -> "Iterator[CrosswordPlay]":
        return iter(self.for_people())

    def with_list(self, lexicon: Lexicon) -> "Plays":
        return Plays(self._solver.but(lexicon, limit=_LEADERS), self._position)

    def __len__(self) -> int:
        return len(self._listed)

    def __iter__(self) -> "Iterator[CrosswordPlay]":
        solver, position = self._solver, self._position
        return (CrosswordPlay(entry, solver, position) for entry in self._listed)

    def __getitem__(self, place: int) -> "CrosswordPlay":
        return CrosswordPlay(self._listed[place], self._solver, self._position)

    def __repr__(self) -> str:
        return f"<Plays: {self.count:,}>"

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        """What the command line prints as JSON. With `gather=iter`, the plays are made as they are read."""
        totals = self._solver.totals_dict(self._position, self.count, self.score)
        return totals | {"plays": gather(map(CrosswordPlay.to_dict, self))}


class CrosswordPlay(Listed):
    """One placing of tiles. It cannot be changed, and equals any that says the same."""

    __slots__ = ("_entry", "_position")

    def __init__(self, entry: Entry, solver: PositionSolver, position: Position) -> None:
        self._entry, self._solver, self._position = entry, solver, position

    @classmethod
    def of(cls, placing: Placing, solver: PositionSolver, position: Position) -> "CrosswordPlay":
        return cls((-solver.rules.score(position, placing), placing), solver, position)

    @property
    def placing(self) -> Placing:
        return self._entry[1]

    @property
    def word(self) -> str:
        word = self._entry[1].word
        return word if word.isascii() else self._solver.lexicon.as_spelt([word])[0]

    @property
    def score(self) -> int:
        return -self._entry[0]

    @property
    def play(self) -> str:
        """As in E5 REC(R)UITS."""
        return written_play(self._entry[1], self._position, self._solver.folding)

    label = play

    @property
    def words(self) -> tuple[str, ...]:
        return self.word, *self.crosses

    @property
    def row(self) -> int:
        return self._entry[1].start // self._position.columns

    @property
    def column(self) -> int:
        return self._entry[1].start % self._position.columns

    @property
    def down(self) -> bool:
        return self._entry[1].down

    @property
    def blanks(self) -> tuple[int, ...]:
        """Positions in the word, of the blanks that it takes from the rack."""
        return self._entry[1].blanks

    @property
    def leave(self) -> str:
        """The tiles that it keeps."""
        return written_rack(self._position.leave(self.placing), self._solver.folding)

    @property
    def crosses(self) -> tuple[str, ...]:
        """The other words that it makes."""
        return tuple(self._solver.lexicon.as_spelt(self._position.crosses(self.placing)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CrosswordPlay) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(self._entry)

    def __repr__(self) -> str:
        return f"<CrosswordPlay {self.play}: {self.score}>"

    def to_dict(self) -> dict[str, Any]:
        entry: dict[str, Any] = {
            "word": self.word,
            "play": self.play,
            "score": self.score,
            "row": self.row,
            "column": self.column,
            "down": self.down,
            "blanks": list(self.blanks),
            "leave": self.leave,
            "crosses": list(self.crosses),
        }
        return self._with_notes(entry)
