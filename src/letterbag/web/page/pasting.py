"""What pasted text means: some tiles to go in at the cursor, or a whole board, perhaps amid other lines."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from math import isqrt
from typing import Any, NamedTuple

from letterbag.errors import PuzzleError
from letterbag.letters import Folding
from letterbag.puzzle.bank import split_bank
from letterbag.puzzle.rows import is_loose, with_qu
from letterbag.puzzle.syntax import BadTile, between_gaps, cut, read_tile
from letterbag.web.page.cells import cell_of, read_cells

_LEAST_BOARD = 16  # cells. Fewer than these, pasted into a board, are a part of it.
_LEAST_BANK = 3  # words, for text to count as a word search in another game
_SPEAKER = r"(?m)^(?:.*: |> ?)"  # as in "[12:01] Ann: "


class Cursor(NamedTuple):
    rows: int
    columns: int
    at: int
    is_aimed: bool  # the user chose this cell, on a board that has tiles


def tiles_at(text: str, cursor: Cursor, folding: Folding, lone_q_is_qu: bool) -> dict[str, Any] | None:
    """Each tile with the cell that it goes to, and how many found none. None if the text is a whole board."""
    lines = [_tiles_in(line, cursor, lone_q_is_qu) for line in text.splitlines()]
    if any(map(any, lines)) and not any(len(row) == 1 for row in lines if any(row)):  # only a column has gaps
        lines = [row for row in lines if any(row)]
    if "/" in text or not (places := _places(lines, cursor)):
        return None
    try:
        cells = [cell_of(typed, folding) for row in lines for typed in row]
    except BadTile:
        return None
    placed = [(at, cell) for at, cell in zip(places, cells, strict=True) if at is not None]
    return {"placed": placed, "left_over": len(cells) - len(placed)}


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
    rows, columns, at, is_aimed = cursor
    tiles = [tile for row in lines for tile in row]
    width, (top, left) = len(tiles) // max(1, len(lines)), divmod(at, columns)
    if not any(tiles) or any(len(row) != width for row in lines):
        return []
    if width == 1 and len(lines) <= rows:
        return [(top + down) * columns + left if top + down < rows else None for down in range(len(lines))]
    if width > 1 and len(lines) > 1:
        fits = is_aimed and len(tiles) < _LEAST_BOARD and top + len(lines) <= rows and left + width <= columns
        return [at + y * columns + x for y in range(len(lines)) for x in range(width)] if fits else []
    is_square = len(tiles) >= 9 and isqrt(len(tiles)) ** 2 == len(tiles)
    if len(tiles) == rows * columns:
        return list(range(len(tiles)))
    if not is_loose(list(map(_as_one, tiles))) or (
        is_square and (len(tiles) > rows * columns or not is_aimed)
    ):
        return []
    return [cell if cell < rows * columns else None for cell in range(at, at + len(tiles))]


def board_among(text: str, folding: Folding, is_word_search: bool) -> dict[str, Any]:
    """The board's cells, with its word bank or with the lines that were no part of it."""
    with suppress(*() if is_word_search else [PuzzleError]):
        grid, bank = split_bank(text)
        if len(bank) >= (1 if is_word_search else _LEAST_BANK):
            return {"cells": read_cells(grid, folding), "bank": bank}
    lines = [line for line in re.sub(_SPEAKER, "", text).splitlines() if line.strip()]
    if (
        len(lines) > 1
        and all(len(cut(line.strip())) == 1 for line in lines)
        and isqrt(len(lines)) ** 2 == len(lines)
    ):
        text = "".join(lines)
    for rows in _square_parts(lines):
        with suppress(PuzzleError):
            if len(cells := read_cells("\n".join(rows), folding)) == len(cells[0]) > 2:
                return {"cells": cells, "left_out": _others(lines, rows)}
    try:
        return {"cells": read_cells(text, folding)}
    except PuzzleError:
        rows = _longest_run(lines)
        others = _others(lines, rows)
        # A line of about a row's length may be a row with a slip in it.
        if len(rows) < 2 or any(abs(len(line.strip()) - len(rows[0].strip())) < 2 for line in others):
            raise
    return {"cells": read_cells("\n".join(rows), folding), "left_out": others}


def _square_parts(lines: list[str]) -> Iterator[list[str]]:
    """The parts of the text to try first. Only a square is trusted, as others may have lost a row."""
    slashed = [x.strip("!,:\"'()") for line in lines for x in line.split() if re.fullmatch(r"\D+/\D+/\D+", x)]
    if len(slashed) == 1:
        yield slashed
    yield (rows := _longest_run(lines))
    if len({len(_as_one(row.strip())) for row in rows}) > 1:  # a word of chat touches it
        yield from (rows[1:], rows[:-1], rows[1:-1])


def _as_one(text: str) -> str:
    """With each Qu as one sign."""
    return text.lower().replace("qu", "q")


def _longest_run(lines: list[str]) -> list[str]:
    return max((list(run) for style, run in groupby(lines, _style_of) if style), key=len, default=[])


def _style_of(line: str) -> tuple[bool, bool] | None:
    """Whether a row has gaps, and whether it is in capitals. None for a line that is no row."""
    pieces = between_gaps(line)
    try:
        for tile in pieces if len(pieces) > 1 else cut("".join(pieces)):
            read_tile(tile, None)
    except BadTile:
        return None
    return (len(pieces) > 1, line.replace("Qu", "Q").isupper()) if is_loose(pieces) else None


def _others(lines: list[str], rows: list[str]) -> list[str]:
    return [line for line in lines if line not in rows and not any(row in line for row in rows if "/" in row)]
