"""What an engine is asked, and what it answers."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar

from letterbag import limits
from letterbag.errors import LimitError
from letterbag.letters import length_of
from letterbag.puzzle.tiles import Board, Rack

if TYPE_CHECKING:
    from letterbag.engines.python.annealing import Stage

# In a word given to `play` with a rack: a letter that already lies on the table, and costs no tile.
ON_TABLE = "-"
UNSCORED = -1

Path = tuple[int, ...]  # a board's cells
Puzzle = TypeVar("Puzzle", contravariant=True)


class Play(NamedTuple):
    """A word's best way onto a puzzle."""

    score: int
    blanks: tuple[int, ...] = ()  # positions in the word
    cells: Path = ()


class Tally(NamedTuple):
    words: int
    score: int
    by_length: tuple[int, ...]  # words of no letters, of one, and so on up to the longest found


class Found(Protocol):
    """A puzzle's words: by score, then by length, then by code point."""

    def __len__(self) -> int: ...

    def words(self) -> list[str]:
        """A new list at each call."""

    def scores(self) -> list[int]: ...

    def plays(self, words: Sequence[str]) -> list[Play]:
        """For some of its words. Those that were played to be ranked are not played again.

        This has no budget and is never refused, so the format of an answer cannot decide if there is one.
        """


class Engine(Protocol[Puzzle]):
    def find(self, puzzle: Puzzle, /) -> Found: ...

    def play(self, puzzle: Puzzle, words: Sequence[str], /) -> list[Play | None]:
        """How each of these words of the lexicon is best played, or None where it cannot be."""

    def prefixes(self, puzzle: Puzzle, /) -> int:
        """How many distinct prefixes of words the puzzle spells with whole tiles."""

    def tally(self, puzzle: Puzzle, /) -> Tally:
        return tally_of(self.find(puzzle))


class RackEngine(Engine[Rack], Protocol):
    def read_rack(self, text: object, /) -> Rack | None:
        """A short cut for the simplest text, which an engine need not have."""
        return None


class BoardEngine(Engine[Board], Protocol):
    def read_board(self, text: object, /) -> Board | None:
        return None

    def tally_texts(self, texts: Sequence[object], /) -> tuple[list[int], list[int]]:
        """Word counts and scores straight from boards' text; UNSCORED for any that needs more care."""
        return [UNSCORED] * len(texts), [UNSCORED] * len(texts)

    def paths_using(self, board: Board, cell: int, words: Sequence[str], /) -> dict[str, Path]:
        """For each of these words that can use the cell, the first path that does."""

    def anneal(self, stage: "Stage", /) -> tuple[list[int], int, list[int], int]:
        """The fields of an `Annealed`."""


def tally_of(found: Found) -> Tally:
    lengths = Counter(map(length_of, found.words()))
    by_length = tuple(lengths[length] for length in range(max(lengths, default=0) + 1))
    return Tally(len(found), sum(found.scores()), by_length)


class Abandoned(Exception):
    """Nobody waits for this answer any more."""


# The server sets this for each request, so that a search ends when its client has gone.
has_gone: ContextVar[Callable[[], bool]] = ContextVar("has_gone", default=lambda: False)


def check_wanted() -> None:
    if has_gone.get()():
        raise Abandoned


def check_progress(engine: str, steps_left: int) -> None:
    """Every long search calls this now and then."""
    check_wanted()
    if steps_left < 0:
        raise too_many_steps(engine)


def too_many_steps(engine: str) -> LimitError:
    return LimitError(
        "This puzzle has too many ways to nearly spell its words: the search passed the "
        f"{engine} engine's limit of {limits.SEARCH_STEPS[engine]:,} steps."
    )
