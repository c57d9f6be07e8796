"""Which words can be traced through one cell, by any of their paths."""

from collections.abc import Collection

from letterbag.engines.engine import too_many_steps
from letterbag.engines.straight import lines, straight_paths
from letterbag.engines.walk import Path, TooManyPathsError, walk
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import Board


def paths_through(board: Board, cell: int, words: Collection[str], moves: str) -> dict[str, Path]:
    """For each word that can use the cell, the first path that does."""
    if moves == "straight":
        crossing = [line for line in lines(board) if cell in line]
        steps = ((word, path) for word in words for path in straight_paths(board, word, crossing))
    else:
        steps = (step for step in walk(board, Lexicon(words), moves) if step[0] in words)
    found: dict[str, Path] = {}
    try:
        for word, path in steps:
            if cell in path:
                found.setdefault(word, path)
    except TooManyPathsError:
        raise too_many_steps("python") from None
    return found
