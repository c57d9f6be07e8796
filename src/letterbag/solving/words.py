"""What racks, boards and patterns share: each has an engine that finds words, and plays them."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, get_args

from letterbag.engines.contract import Engine, Found, Path, Tally, tally_of
from letterbag.engines.ranked import Ranked
from letterbag.errors import Message
from letterbag.solving.accents import bare, likely_words
from letterbag.solving.hints import tile_hints
from letterbag.solving.kind import Json, Kind, Puzzle, Solved
from letterbag.solving.options import Sort, one_of
from letterbag.solving.settings import Settings

Cell = tuple[int, int]  # row and column, from 0


class WordKind(Kind[Puzzle, Solved]):
    columns: ClassVar[tuple[str, ...]] = ("score", "blanks", "gloss")  # of each word, in CSV
    best_from: int | None = None  # a list of so many words gets a summary of its best
    adds_up = False  # one player could score every word
    has_filler = False  # some letters are meant to be in no word

    def __init__(self, settings: Settings, engine: Engine[Puzzle]) -> None:
        super().__init__(settings)
        one_of("sort", settings.sort, get_args(Sort))
        self.engine, self.has_bank = engine, bool(settings.bank)
        self.find = self._find_filtered if settings.filters else engine.find
        is_arranged = settings.options.keys() & {"sort", "limit", "prefer"}
        self.lists_as_found = not (is_arranged or settings.lexicon.respells)

    def _find_filtered(self, puzzle: Puzzle, /) -> Found:
        found = self.engine.find(puzzle)
        scores = zip(found.words(), found.scores(), strict=True)
        return Ranked({word: score for word, score in scores if self.settings.keeps(word)}, found.plays)

    def tally(self, puzzle: Puzzle) -> Tally:
        return tally_of(self.find(puzzle)) if self.settings.filters else self.engine.tally(puzzle)

    def totals(self, puzzle: Puzzle) -> Json:
        return self.totals_of(puzzle, *self.tally(puzzle)[:2])

    def totals_of(self, puzzle: Puzzle, count: int, score: int) -> dict[str, object]:
        totals = {"game": self.settings.game.name, "count": count, "score": score}
        return {"mode": self.name, **self.describe(puzzle), **totals}

    def hints(self, puzzle: Puzzle) -> Iterator[Message]:
        return tile_hints(self.settings, self.tiles(puzzle), self.has_filler)

    @abstractmethod
    def respelt(self, puzzle: Puzzle, change: Callable[[str], str]) -> Puzzle:
        """The puzzle with the letters of each tile changed."""

    def describe(self, puzzle: Puzzle) -> Json:
        """The puzzle in JSON."""
        return {}

    def places(self, puzzle: Puzzle, cells: Path) -> tuple[Cell, ...]:
        """The row and column of each of a play's cells, if its puzzle has any."""
        return ()

    def paths(self, puzzle: Puzzle, word: str) -> Iterator[tuple[Cell, ...]]:
        return iter(())

    def why_not(self, puzzle: Puzzle, words: Sequence[str]) -> list[str]:
        """The reason for each of these words, which the engine could not play."""
        return ["tiles_missing" for _ in words]

    def near_words(self, puzzle: Puzzle) -> Iterator[str]:
        """Words that the puzzle might hold if neither had accents."""
        return likely_words(self.settings, self.tiles(puzzle), self.respelt(puzzle, bare) == puzzle)
