"""What an engine is asked, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from letterbag import limits
from letterbag.errors import LimitError
from letterbag.letters import letters_of
from letterbag.puzzle.tiles import Puzzle

# In a word given to `play` with a rack: a letter that already lies on the table, and costs no tile.
ON_TABLE = "-"


class Scoring(NamedTuple):
    """All that an engine knows of a game."""

    min_length: int
    max_length: int
    moves: str
    points: Sequence[int]  # by length
    values: Mapping[str, int]  # by letter; empty when points depend on length alone
    rack_size: int
    full_rack_bonus: int  # for playing rack_size tiles, from a rack of that size
    reuse: bool  # a rack's tiles, blanks aside, never run out

    def allows_length(self, word: str) -> bool:
        return self.min_length <= len(letters_of(word)) <= self.max_length


class Play(NamedTuple):
    """A word's best way onto a puzzle."""

    score: int
    blanks: tuple[int, ...]  # positions in the word
    cells: tuple[int, ...]  # none on a rack


class Tally(NamedTuple):
    words: int
    score: int
    by_length: tuple[int, ...]  # words of no letters, of one, and so on up to the longest found


class Engine(Protocol):
    def find(self, puzzle: Puzzle) -> list[str]:
        """The puzzle's words: by score, then by length, then by code point."""

    def play(self, puzzle: Puzzle, words: Sequence[str]) -> list[Play | None]:
        """How each of these words of the lexicon is best played, or None where it cannot be."""

    def tally(self, puzzle: Puzzle) -> Tally:
        """The totals of what `find` would give."""

    def prefixes(self, puzzle: Puzzle) -> int:
        """How many distinct prefixes of words the puzzle spells with whole tiles."""


def too_many_steps(engine: str) -> LimitError:
    return LimitError(
        "This puzzle has too many ways to nearly spell its words: the search passed the "
        f"{engine} engine's limit of {limits.SEARCH_STEPS[engine]:,} steps."
    )


def too_high_a_score() -> LimitError:
    return LimitError(f"A word may score {limits.WORD_SCORE:,} at most; this board's bonus cells give more.")


class Budget:
    """The steps that a search in Python may still take."""

    def __init__(self, refusal: Callable[[str], LimitError] = too_many_steps) -> None:
        self.refusal = refusal
        self.refill()

    def refill(self) -> None:
        self.left = limits.SEARCH_STEPS["python"]

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise self.refusal("python")

    def earn(self, steps: int = limits.STEPS_PER_WORD) -> None:
        self.left += steps
