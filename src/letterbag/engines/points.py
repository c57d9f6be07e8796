"""Which words count, and what each scores."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from letterbag import limits
from letterbag.engines.contract import Path, Play
from letterbag.errors import LimitError
from letterbag.letters import letters_of
from letterbag.puzzle.tiles import BLANK, BONUSES, Board, Moves, Rack, letters_on


class Scoring(NamedTuple):
    """All that an engine knows of a game."""

    min_length: int
    max_length: int
    moves: Moves
    points: Sequence[int]  # by length
    values: Mapping[str, int]  # by letter; empty in a game without tile values
    rack_size: int
    full_rack_bonus: int  # for playing rack_size tiles, from a rack of that size
    reuse: bool  # a rack's tiles, blanks aside, never run out
    pangram_bonus: int

    def allows_length(self, word: str) -> bool:
        return self.min_length <= len(letters_of(word)) <= self.max_length

    def value_of(self, letters: Iterable[str]) -> int:
        return sum([self.values.get(letter, 0) for letter in letters]) if self.values else 0

    def face_value(self, word: str, blanks: Iterable[int] = ()) -> int:
        """A word's score with no bonus."""
        letters = letters_of(word)
        if not self.values:
            return self.points[len(letters)]
        return self.points[len(letters)] + self.value_of(letters) - self.value_of(letters[i] for i in blanks)

    def from_rack(self, rack: Rack, word: str, blanks: tuple[int, ...], tiles_played: int) -> Play:
        bonus = self.full_rack_bonus if tiles_played == len(rack.tiles) == self.rack_size else 0
        return Play(self.face_value(word, blanks) + bonus, blanks)

    def pangram_points(self, rack: Rack, word: str) -> int:
        if self.pangram_bonus and {*letters_on(rack.tiles)} <= {BLANK, *letters_of(word)}:
            return self.pangram_bonus
        return 0

    def along(self, board: Board, path: Path) -> Play:
        """The play of whichever word this path spells."""
        length, value, times, blanks = 0, 0, 1, []
        for cell in path:
            letters = letters_of(board.tiles[cell])
            tile_times, word_times = BONUSES[board.bonuses[cell] if board.bonuses else ""]
            if letters == BLANK:
                blanks.append(length)
            value += tile_times * self.value_of(letters)
            times *= word_times
            length += len(letters)
        score = self.points[length] + value * times
        if score > limits.WORD_SCORE:
            raise too_high_a_score()
        return Play(score, tuple(blanks), path)


def merit(play: Play) -> tuple[int, int, list[int], tuple[int, ...]]:
    """The best score, then the fewest blanks, then the first path, then the blanks as late as they can be."""
    return play.score, -len(play.blanks), [-cell for cell in play.cells], play.blanks


def too_high_a_score() -> LimitError:
    return LimitError(f"A word may score {limits.WORD_SCORE:,} at most; this board's bonus cells give more.")
