"""What a search of a crossword position returns."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from letterbag.engines.crossword import Entry
from letterbag.errors import Mention, Message
from letterbag.kinds.crossword.tabletop import Tabletop
from letterbag.letters import unbound
from letterbag.lexicon import Lexicon
from letterbag.puzzle.crossword.cgp import written_board
from letterbag.puzzle.crossword.notation import written_play
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.solving.kind import Gather, Json
from letterbag.solving.listed import Listed, Ranking, asked_columns
from letterbag.solving.settings import Settings

COLUMNS = ["word", "play", "score", "row", "column", "down", "blanks", "leave", "crosses", "gloss"]
_LEADERS = 50  # plays of another list, that are worth a look


class Plays(Ranking):
    """A position's plays, best first."""

    _totals: tuple[int, int] | None = None

    def __init__(self, at: Tabletop, position: Position) -> None:
        self.at, self.settings, self.puzzle = at, at.settings, position
        self._entries = self._search()  # they may run on past the limit, to the last that ties
        self._listed = self._entries[: at.settings.limit]

    def _search(self) -> list[Any]:
        if self.settings.limit == 1 and (top := self.at.top(self.puzzle)) is not None:
            return top
        found = self.at.shortlist(self.puzzle, self.settings.limit)
        self._totals = found[:2]
        return found.entries

    def _counted(self) -> tuple[int, int]:
        """The top play is found without the rest, so those are counted only if they are asked for."""
        self._totals = self._totals or self.at.shortlist(self.puzzle, 0)[:2]
        return self._totals

    @property
    def count(self) -> int:
        return self._counted()[0]

    @property
    def score(self) -> int:
        """Of all the plays together, whatever the limit."""
        return self._counted()[1]

    @property
    def is_empty(self) -> bool:
        return not (self._entries or self.count)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.at, self.puzzle)

    def _play(self, entry: Any) -> "CrosswordPlay":
        return CrosswordPlay(entry, self.settings, self.puzzle)

    def for_people(self) -> "list[CrosswordPlay]":
        """The plays to list for a reader: among equals, the everyday words come first."""
        plays = list(map(self._play, self._entries))
        if self.settings.everyday is not None:
            ties = groupby(plays, lambda play: (play.value, play.score))
            plays = [play for _, tied in ties for play in sorted(tied, key=lambda play: play.is_rare)]
        return plays[: len(self)]

    def leaders(self) -> "Iterator[CrosswordPlay]":
        return iter(self.for_people())

    def with_list(self, lexicon: Lexicon) -> "Plays":
        return type(self)(Tabletop(self.settings.but(lexicon, limit=_LEADERS), self.at), self.puzzle)

    def __len__(self) -> int:
        return len(self._listed)

    def __iter__(self) -> "Iterator[CrosswordPlay]":
        return map(self._play, self._listed)

    def __getitem__(self, place: int) -> "CrosswordPlay":
        return self._play(self._listed[place])

    def __repr__(self) -> str:
        return f"<Plays: {self.count:,}>"

    def totals(self) -> dict[str, Any]:
        return {
            "mode": "play",
            "letters": list(map(unbound, self.puzzle.rack)),
            "position": written_board(self.puzzle, self.settings.folding),
            "game": self.settings.game.name,
            "count": self.count,
            "score": self.score,
        }

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        return self.totals() | {"plays": gather(play.to_dict() for play in self)}

    def table(self) -> tuple[list[str], Iterable[Json]]:
        return [*COLUMNS, *asked_columns(self.settings)], (play.to_dict() for play in self)

    def hints(self) -> Iterator[Message]:
        yield from self.at.hints(self.puzzle)
        if "think" in self.settings.options:
            yield (Mention("These plays are in order of score: {think} counts only with {sort:value}."),)


class CrosswordPlay(Listed):
    """One placing of tiles. It cannot be changed, and equals any that says the same."""

    __slots__ = ("_entry", "_position", "_value")

    def __init__(
        self, entry: Entry, settings: Settings, position: Position, value: float | None = None
    ) -> None:
        self._entry, self._settings, self._position, self._value = entry, settings, position, value

    @classmethod
    def of(cls, placing: Placing, at: Tabletop, position: Position) -> "CrosswordPlay":
        return cls((-at.rules.score(position, placing), placing), at.settings, position)

    @property
    def placing(self) -> Placing:
        return self._entry[1]

    @property
    def word(self) -> str:
        word = self._entry[1].word
        return word if word.isascii() else self._settings.lexicon.as_spelt([word])[0]

    @property
    def score(self) -> int:
        return -self._entry[0]

    @property
    def value(self) -> float | None:
        """Its score and what follows from it, where plays are sorted by that."""
        return self._value

    @property
    def play(self) -> str:
        """As in E5 REC(R)UITS."""
        return written_play(self._entry[1], self._position, self._settings.folding)

    @property
    def label(self) -> str:
        return self.play

    spoken = label  # in a sentence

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
    def kept(self) -> tuple[str, ...]:
        return tuple(self._position.leave(self.placing))

    @property
    def leave(self) -> str:
        """The tiles that it keeps, written as a rack."""
        return written_rack(self.kept, self._settings.folding)

    @property
    def crosses(self) -> tuple[str, ...]:
        """The other words that it makes."""
        return tuple(self._settings.lexicon.as_spelt(self._position.crosses(self.placing)))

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
        if self._value is not None:
            entry["value"] = self._value
        return self._with_notes(entry)
