"""A board's size: how it is written, and its limit."""

import re
from itertools import islice

from letterbag.errors import LimitError, PuzzleError
from letterbag.limits import BOARD_CELLS
from letterbag.puzzle.syntax import between_gaps, kind_of, quoted

Size = tuple[int, int]  # rows, columns


def read_size(size: str | Size | int) -> Size:
    """Read `ROWSxCOLUMNS`, or one number for a square, as (rows, columns)."""
    if isinstance(size, int):
        size = (size, size)
    sides = size_in(size) if isinstance(size, str) else size
    if not (isinstance(sides, tuple | list) and [type(side) for side in sides] == [int, int]):
        found = quoted(size) if isinstance(size, str) else kind_of(size)
        raise PuzzleError(f"Expected a size as rows and columns, such as 4x4; found {found}.")
    rows, columns = sides
    if rows < 1 or columns < 1:
        raise PuzzleError("Expected a size of one row and one column or more; found less.")
    check_cells(rows * columns)
    return rows, columns


def size_in(line: str) -> Size | None:
    numbers = between_gaps(line.replace('"', " "))
    size = re.fullmatch(r"([0-9]{1,30})(?:(?: | ?[xX×] ?)([0-9]{1,30}))?", " ".join(numbers))
    return (int(size[1]), int(size[2] or size[1])) if size else None


def check_cells(count: int) -> None:
    if count > BOARD_CELLS:
        raise LimitError(f"The limit for a board is {BOARD_CELLS:,} cells; found more.")


def refuse_huge(text: str) -> None:
    """Refuse text that is far past the limit without reading it all."""
    most = 4 * BOARD_CELLS  # a cell takes a tile and a delimiter, and there may be empty rows and a title
    if len(text) > most:
        marks = re.finditer(r"\[[^\[\]]*\]|\w\w?|[-?*.#,;/\t\n\[]", text)
        if next(islice(marks, most, None), None):
            check_cells(most)
