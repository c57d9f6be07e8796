"""The boards of a sheet, drawn in SVG."""

from collections.abc import Sequence
from html import escape

from letterbag.making.interlock import reads_leftwards
from letterbag.making.puzzles import Answer, Puzzle
from letterbag.puzzle.tiles import HOLE
from letterbag.solving.words import Cell

WIDTH, _HEIGHT = 182, 215  # millimetres that a board may take
_CELL = 10  # in a drawing's own units
_CELL_SIZES = {"word search": (6, 13), "board": (12, 24), "crossword": (5, 13)}  # least and most, in mm
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")


def spans_of(puzzle: Puzzle) -> tuple[range, range]:
    board = puzzle.board or ((),)
    return range(len(board)), range(len(board[0]))


def drawn_board(puzzle: Puzzle, solved: bool = False, fills_page: bool = False) -> str:
    """It takes the room that the words leave, unless it `fills_page`."""
    rows, columns = spans_of(puzzle)
    if puzzle.kind == "crossword":
        drawing = _numbered_squares(puzzle) + (_letters(puzzle, rows, columns) if solved else "")
    else:
        drawing = "".join(_path(x.path, at) for at, x in enumerate(puzzle.words) if solved)
        drawing += _letters(puzzle, rows, columns)
    if puzzle.kind == "word search":
        drawing += f'<rect width="{len(columns) * _CELL}" height="{len(rows) * _CELL}" rx="1"/>'
    room = min(WIDTH / len(columns), _HEIGHT / len(rows))
    least, most = (len(rows) * min(size, room) for size in _CELL_SIZES[puzzle.kind])
    heights = f"min-height:{most if fills_page else least:.0f}mm;max-height:{most:.0f}mm"
    return f'<div class="board" style="{heights}">{_svg(rows, columns, drawing)}</div>'


def drawn_path(answer: Answer, puzzle: Puzzle, is_part: bool) -> str:
    """On the whole board, or on the part that it crosses."""
    rows, columns = spans_of(puzzle)
    if is_part:
        rows, columns = (range(min(places), max(places) + 1) for places in zip(*answer.path, strict=True))
    return _svg(rows, columns, _path(answer.path, 0) + _letters(puzzle, rows, columns))


def _svg(rows: range, columns: range, drawing: str) -> str:
    box = columns.start * _CELL - 1, rows.start * _CELL - 1, len(columns) * _CELL + 2, len(rows) * _CELL + 2
    return f'<svg viewBox="{" ".join(map(str, box))}">{drawing}</svg>'


def _numbered_squares(puzzle: Puzzle) -> str:
    squares = dict.fromkeys(_centre(cell) for answer in puzzle.words for cell in answer.path)
    numbers = {_centre(answer.path[0]): answer.number for answer in puzzle.words}
    style, side = ("number right", 4.4) if reads_leftwards(x.word for x in puzzle.words) else ("number", -4.4)
    rows, columns = (len(span) * _CELL for span in spans_of(puzzle))
    drawn = [f'<rect class="ground" width="{columns}" height="{rows}"/>']  # or a gap would pass for a square
    drawn += (f'<rect class="square" x="{x - 5}" y="{y - 5}" width="10" height="10"/>' for x, y in squares)
    drawn += (
        f'<text x="{x + side:g}" y="{y - 3}" class="{style}">{n}</text>' for (x, y), n in numbers.items()
    )
    return "".join(drawn)


def _letters(puzzle: Puzzle, rows: range, columns: range) -> str:
    board, drawn = puzzle.board or (), []
    for row in rows:
        for column in (column for column in columns if board[row][column] != HOLE):
            face, (x, y) = puzzle.face(board[row][column]), _centre((row, column))
            if puzzle.kind == "board":
                drawn.append(f'<rect x="{x - 4.5}" y="{y - 4.5}" width="9" height="9" rx="1.5"/>')
            long = ' class="long"' if sum(map(str.isalpha, face)) > 1 else ""
            drawn.append(f'<text x="{x}" y="{y}"{long}>{escape(face)}</text>')
    return "".join(drawn)


def _path(path: Sequence[Cell], colour: int) -> str:
    """A ring marks its start."""
    points = " ".join(f"{x},{y}" for x, y in map(_centre, (path[0], *path)))
    x, y = _centre(path[0])
    stroke = _COLOURS[colour % len(_COLOURS)]
    return f'<polyline points="{points}" stroke="{stroke}"/><circle cx="{x}" cy="{y}" r="3.8"/>'


def _centre(cell: Cell) -> tuple[int, int]:
    return cell[1] * _CELL + _CELL // 2, cell[0] * _CELL + _CELL // 2
