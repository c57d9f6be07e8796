"""What a search of a crossword position returns."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from letterbag.engines.crossword import Entry
from letterbag.errors import Message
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

    def __init__(self, at: Tabletop, position: Position) -> None:
        self.at, self.settings, self.puzzle = at, at.settings, position
        self._found = at.shortlist(position, at.settings.limit)
        self._listed = self._found.entries[: at.settings.limit]

    def __reduce__(self) -> tuple[Any, ...]:
        return Plays, (self.at, self.puzzle)

    @property
    def count(self) -> int:
        return self._found.plays

    @property
    def score(self) -> int:
        """What all the plays score together, whatever the limit."""
        return self._found.score

    def for_people(self) -> "list[CrosswordPlay]":
        """The plays to list for a reader: among equal scores, the everyday words come first."""
        plays = [CrosswordPlay(entry, self.settings, self.puzzle) for entry in self._found.entries]
        if self.settings.everyday is not None:
            ties = groupby(plays, lambda play: play.score)
            plays = [play for _, tied in ties for play in sorted(tied, key=lambda play: play.is_rare)]
        return plays[: len(self)]

    def leaders(self) -> "Iterator[CrosswordPlay]":
        return iter(self.for_people())

    def with_list(self, lexicon: Lexicon) -> "Plays":
        return Plays(Tabletop(self.settings.but(lexicon, limit=_LEADERS)), self.puzzle)

    def __len__(self) -> int:
        return len(self._listed)

    def __iter__(self) -> "Iterator[CrosswordPlay]":
        settings, position = self.settings, self.puzzle
        return (CrosswordPlay(entry, settings, position) for entry in self._listed)

    def __getitem__(self, place: int) -> "CrosswordPlay":
        return CrosswordPlay(self._listed[place], self.settings, self.puzzle)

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
        return self.totals() | {"plays": gather(map(CrosswordPlay.to_dict, self))}

    def table(self) -> tuple[list[str], Iterable[Json]]:
        return [*COLUMNS, *asked_columns(self.settings)], map(CrosswordPlay.to_dict, self)

    def hints(self) -> Iterator[Message]:
        return self.at.hints(self.puzzle)


class CrosswordPlay(Listed):
    """One placing of tiles. It cannot be changed, and equals any that says the same."""

    __slots__ = ("_entry", "_position")

    def __init__(self, entry: Entry, settings: Settings, position: Position) -> None:
        self._entry, self._settings, self._position = entry, settings, position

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
    def play(self) -> str:
        """As in E5 REC(R)UITS."""
        return written_play(self._entry[1], self._position, self._settings.folding)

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
        return written_rack(self._position.leave(self.placing), self._settings.folding)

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
        return self._with_notes(entry)
