"""What an engine is asked, and what it answers."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import NamedTuple, Protocol, TypeVar

from letterbag import limits
from letterbag.errors import LimitError

# In a word given to `play` with a rack: a letter that already lies on the table, and costs no tile.
ON_TABLE = "-"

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
