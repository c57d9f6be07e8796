"""A made puzzle, without its answers."""

from collections.abc import Iterator

from letterbag.cli.views.board import board_lines
from letterbag.cli.views.style import Style, padded, table, width_of
from letterbag.letters import lowered
from letterbag.making.puzzles import Answer, Puzzle
from letterbag.puzzle.board import read_board
from letterbag.puzzle.tiles import HOLE
from letterbag.solving.settings import Settings


def bare_lines(puzzle: Puzzle) -> Iterator[str]:
    """The grid above its word bank, as `grid` reads a word search."""
    if puzzle.board is None:
        for answer in puzzle.words:
            yield "\t".join(filter(None, [_faces(answer.letters, puzzle), *_helps(answer, puzzle)]))
    elif puzzle.kind == "crossword":
        yield from [*_rows(puzzle), ""]
        for way, answers in puzzle.across_and_down().items():
            yield from (f"{answer.number} {way.lower()}\t{answer.prompt}" for answer in answers)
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
            yield from style.beside(padded(start, width), [" ".join(_helps(answer, puzzle))])
    elif puzzle.kind == "crossword":
        yield from _empty_squares(puzzle, style)
        for way, answers in puzzle.across_and_down().items():
            yield from ["", style.bold(way)]
            yield from (line for answer in answers for line in _clue(answer.number, answer, style))
    else:
        board = read_board(puzzle.board, settings.folding)
        drawn = board_lines(board, settings, style)
        if puzzle.lower_case:
            drawn = [lowered(line, puzzle.language) for line in drawn]
        yield from drawn if len(drawn) == board.rows > 1 else _rows(puzzle)  # it is drawn however large
        yield from ["", *_prompts(puzzle, style)]
    yield from ["", style.dim(style.joined(f"game {puzzle.game}", f"seed {puzzle.seed}"))]


def _prompts(puzzle: Puzzle, style: Style) -> Iterator[str]:
    if puzzle.words[0].clue is None:
        yield from style.columns([answer.written for answer in puzzle.words])
        return
    for number, answer in enumerate(puzzle.words, 1):
        yield from _clue(number, answer, style)


def _clue(number: int | None, answer: Answer, style: Style) -> list[str]:
    first, *rest = style.wrapped(answer.prompt, " " * 5)
    return [f"{number:>3}. {first.lstrip()}", *rest]


def _helps(answer: Answer, puzzle: Puzzle) -> list[str]:
    """What is said beside a scramble."""
    start = answer.start and f"starts with {puzzle.start_of(answer)}"
    lengths = "" if answer.lengths.isdigit() else f"({answer.lengths})"
    return list(filter(None, [answer.clue, start, lengths]))


def _empty_squares(puzzle: Puzzle, style: Style) -> Iterator[str]:
    numbers = {answer.path[0]: str(answer.number) for answer in puzzle.words}
    width = max(2, *map(len, numbers.values()))
    for row, tiles in enumerate(puzzle.board or ()):
        squares = (
            " " * width if tile == HOLE else numbers.get((row, column), "").ljust(width, "_")
            for column, tile in enumerate(tiles)
        )
        yield f"  {' '.join(squares)}".rstrip()


def _rows(puzzle: Puzzle) -> Iterator[str]:
    return (_faces(row, puzzle) for row in puzzle.board or ())


def _faces(tiles: tuple[str, ...], puzzle: Puzzle) -> str:
    return " ".join(f"[{puzzle.face(tile)}]" if tile == "[q]" else puzzle.face(tile) for tile in tiles)
