"""Boards: a depth-first, prefix-checked walk from cell to cell. Its native twin is walk.pxi."""

from collections.abc import Iterable, Iterator

from letterbag import limits
from letterbag.engines.engine import Play, Scoring, too_high_a_score
from letterbag.letters import letters_of
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import BLANK, BONUSES, HOLE, Board

# The paths that a walk may take before it gives up: at first, and more for each cell that it starts from.
FIRST_PATHS = 200_000
PATHS_PER_CELL = 20_000

Path = tuple[int, ...]


class TooManyPathsError(Exception):
    """The search must be turned round, to trace each word that the tiles spell as a rack."""


def walk(board: Board, lexicon: Lexicon, moves: str) -> Iterator[tuple[str, Path]]:
    """Each path that spells a prefix of a word. One prefix's paths come in reading order."""
    neighbours = [board.neighbours(cell, moves) for cell in range(len(board.tiles))]

    def extend(prefix: str, path: Path, cells: Iterable[int]) -> Iterator[tuple[str, Path]]:
        for cell in cells:
            tile = board.tiles[cell]
            for letters in () if cell in path else lexicon.alphabet if tile == BLANK else (tile,):
                if lexicon.starts_a_word(prefix + letters):
                    yield prefix + letters, (*path, cell)
                    yield from extend(prefix + letters, (*path, cell), neighbours[cell])

    allowed = FIRST_PATHS
    for start in (cell for cell, tile in enumerate(board.tiles) if tile != HOLE):
        allowed += PATHS_PER_CELL
        for step in extend("", (), [start]):
            if (allowed := allowed - 1) < 0:
                raise TooManyPathsError
            yield step


def play_along(board: Board, path: Path, scoring: Scoring) -> Play:
    """The play of whichever word this path spells."""
    length, value, times, blanks = 0, 0, 1, []
    for cell in path:
        letters = letters_of(board.tiles[cell])
        tile_times, word_times = BONUSES[board.bonuses[cell] if board.bonuses else ""]
        if letters == BLANK:
            blanks.append(length)
        value += tile_times * sum(scoring.values.get(letter, 0) for letter in letters)
        times *= word_times
        length += len(letters)
    score = scoring.points[length] + value * times
    if score > limits.WORD_SCORE:
        raise too_high_a_score()
    return Play(score, tuple(blanks), path)


def board_merit(play: Play) -> tuple[int, int]:
    """The best score, then the fewest blanks."""
    return play.score, -len(play.blanks)
