"""Pasted text that is a whole board, perhaps with its word bank, or amid lines of chat."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from math import isqrt
from typing import Any

from letterbag.errors import PuzzleError
from letterbag.letters import Folding
from letterbag.puzzle.bank import split_bank
from letterbag.puzzle.rows import is_loose
from letterbag.puzzle.syntax import BadTile, between_gaps, cut, read_tile
from letterbag.web.page.cells import read_cells

_LEAST_BANK = 3  # words, for text to count as a word search in another game
_SPEAKER = r"(?m)^(?:.*: |> ?)"  # as in "[12:01] Ann: "


def board_among(text: str, folding: Folding, is_word_search: bool) -> dict[str, Any]:
    """The board's cells, with its word bank or with the lines that were no part of it."""
    with suppress(*() if is_word_search else [PuzzleError]):
        grid, bank = split_bank(text, is_word_search)
        if len(bank) >= (1 if is_word_search else _LEAST_BANK):
            return {"cells": read_cells(grid, folding), "bank": bank}
    text = re.sub(_SPEAKER, "", text)
    lines = [line for line in text.splitlines() if line.strip()]
    if isqrt(len(lines)) ** 2 == len(lines) == len(cut("".join(lines))):  # a square's tiles, one a line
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
    if len({len(row.strip().lower().replace("qu", "q")) for row in rows}) > 1:  # a word of chat touches it
        yield from (rows[1:], rows[:-1], rows[1:-1])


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
