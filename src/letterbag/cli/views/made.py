"""A made puzzle, without its answers."""

from collections.abc import Iterator

from letterbag.cli.views.board import board_lines
from letterbag.cli.views.style import Style, padded, table, width_of
from letterbag.letters import capital
from letterbag.making.puzzles import Puzzle
from letterbag.puzzle.board import read_board
from letterbag.solving.settings import Settings


def bare_lines(puzzle: Puzzle) -> Iterator[str]:
    """The grid above its word bank, as `grid` reads a word search."""
    if puzzle.board is None:
        for answer in puzzle.words:
            yield "\t".join(filter(None, [_faces(answer.letters, puzzle), answer.clue]))
    else:
        yield from _rows(puzzle)
        yield from ["", *(answer.prompt for answer in puzzle.words)]


def puzzle_lines(puzzle: Puzzle, settings: Settings, style: Style) -> Iterator[str]:
    yield from ["", style.bold(puzzle.title), *style.wrapped(puzzle.rules), ""]
    if puzzle.board is None:
        starts = list(
            table([[f"{at}.", _faces(x.letters, puzzle)] for at, x in enumerate(puzzle.words, 1)], "><")
        )
        width = max(map(width_of, starts))
        for start, answer in zip(starts, puzzle.words, strict=True):
            yield from style.beside(padded(start, width), [answer.clue])
    else:
        board = read_board(puzzle.board, settings.folding)
        drawn = board_lines(board, settings, style)
        yield from drawn if len(drawn) == board.rows > 1 else _rows(puzzle)  # it is drawn however large
        yield from ["", *_prompts(puzzle, style)]
    yield from ["", style.dim(style.joined(f"game {puzzle.game}", f"seed {puzzle.seed}"))]


def _prompts(puzzle: Puzzle, style: Style) -> Iterator[str]:
    if puzzle.words[0].clue is None:
        yield from style.columns([answer.written for answer in puzzle.words])
        return
    for number, answer in enumerate(puzzle.words, 1):
        first, *rest = style.wrapped(answer.prompt, " " * 5)
        yield from [f"{number:>3}. {first.lstrip()}", *rest]


def _rows(puzzle: Puzzle) -> Iterator[str]:
    return (_faces(row, puzzle) for row in puzzle.board or ())


def _faces(tiles: tuple[str, ...], puzzle: Puzzle) -> str:
    return " ".join("[Q]" if tile == "[q]" else capital(tile, puzzle.language) for tile in tiles)
