"""Pasted text that is a part of a board: a row, a column, a block or a run of tiles."""

import re
from collections.abc import Sequence
from math import isqrt
from typing import Any, NamedTuple

from letterbag.letters import Folding
from letterbag.puzzle.rows import is_loose, with_qu
from letterbag.puzzle.syntax import BadTile, cut
from letterbag.web.page.cells import cell_of

_LEAST_BOARD = 4  # the side from which a square of tiles is a board, wherever it is pasted


class Cursor(NamedTuple):
    rows: int
    columns: int
    at: int
    is_aimed: bool  # the user chose this cell, on a board that has tiles


def tiles_at(text: str, cursor: Cursor, folding: Folding, lone_q_is_qu: bool) -> dict[str, Any] | None:
    """Each tile with the cell that it goes to, and how many found none. None if the text is a whole board."""
    lines = [_tiles_in(line, cursor, lone_q_is_qu) for line in text.splitlines()]
    if any(len(row) > 1 for row in lines):  # an empty line is an empty cell only in a column
        lines = [row for row in lines if row != [""]]
    if "/" in text or not (places := _places(lines, cursor)):
        return None
    try:
        cells = [cell_of(typed, folding) for row in lines for typed in row]
    except BadTile:
        return None
    placed = [(at, cell) for at, cell in zip(places, cells, strict=True) if at is not None]
    return {
        "placed": placed,
        "left_over": len(cells) - len(placed),
        "is_block": len(lines) > 1 < len(lines[0]),
    }


def _tiles_in(line: str, cursor: Cursor, lone_q_is_qu: bool) -> Sequence[str]:
    """With "" for a spreadsheet's empty cell."""
    if delimiter := next((sign for sign in "\t,;" if sign in line), None):
        return [cell.strip(' "') for cell in line.split(delimiter)]
    if len(pieces := line.split()) != 1:
        return pieces or [""]
    apart, joined = cut(pieces[0]), with_qu(cut(pieces[0]))
    for tiles in (apart, joined):
        if len(tiles) in (cursor.columns, cursor.rows * cursor.columns, 1):
            return tiles
    return joined if lone_q_is_qu or re.search("[A-Z]Qu|Qu[A-Z]", line) else apart


def _places(lines: list[Sequence[str]], cursor: Cursor) -> list[int | None]:
    tiles = [tile for row in lines for tile in row]
    if not any(tiles) or any(len(row) != len(lines[0]) for row in lines):
        return []
    if len(lines[0]) == 1 and len(lines) <= cursor.rows:
        return _while_on_board(cursor, len(tiles), step=cursor.columns)
    return _as_run(tiles, cursor) if 1 in (len(lines), len(lines[0])) else _as_block(lines, cursor)


def _as_run(tiles: list[str], cursor: Cursor) -> list[int | None]:
    count, side = len(tiles), isqrt(len(tiles))
    if count == cursor.rows * cursor.columns:
        return list(range(count))
    is_board = side**2 == count != cursor.columns and side >= (_LEAST_BOARD if cursor.is_aimed else 3)
    if is_board or not is_loose([tile.lower().replace("qu", "q") for tile in tiles]):
        return []
    return _while_on_board(cursor, count, step=1)


def _as_block(lines: list[Sequence[str]], cursor: Cursor) -> list[int | None]:
    height, width = len(lines), len(lines[0])
    top, left = (0, 0) if (height, width) == cursor[:2] else divmod(cursor.at, cursor.columns)
    is_part = cursor.is_aimed and not height == width >= _LEAST_BOARD
    has_empty_row = not all(map(any, lines))  # which a whole board would lose
    if not (is_part or has_empty_row) or top + height > cursor.rows or left + width > cursor.columns:
        return []
    return [(top + y) * cursor.columns + left + x for y in range(height) for x in range(width)]


def _while_on_board(cursor: Cursor, count: int, step: int) -> list[int | None]:
    cells = range(cursor.at, cursor.at + count * step, step)
    return [cell if cell < cursor.rows * cursor.columns else None for cell in cells]
