"""CGP, a position on one line: the rows, the racks, the scores, and more that says nothing of the plays."""

import re
from itertools import groupby

from letterbag.errors import PuzzleError
from letterbag.letters import Folding
from letterbag.puzzle.crossword.position import Position
from letterbag.puzzle.crossword.symbols import (
    position_of,
    rack_in,
    row_of,
    written_tile,
)
from letterbag.puzzle.size import Size
from letterbag.puzzle.syntax import quoted
from letterbag.puzzle.tiles import HOLE


def read_cgp(line: str, size: Size, folding: Folding, rack_size: int) -> Position:
    board, racks, *_ = *line.split(maxsplit=2), ""
    texts = board.split("/")
    if len(texts) != size[0]:
        raise PuzzleError(f"Expected {size[0]} rows in the CGP; found {len(texts):,}.")
    rows = [row_of(_with_gaps(text, n, size[1]), size[1], folding, n) for n, text in enumerate(texts, 1)]
    typed = racks.partition("/")[0]
    try:
        rack = rack_in(typed, folding, rack_size)
    except PuzzleError as error:
        raise PuzzleError(f"In the CGP's rack, {quoted(typed)}: ", *error.args) from None
    return position_of(rows)._replace(rack=rack)


def _with_gaps(row: str, number: int, columns: int) -> str:
    def gaps(run: re.Match[str]) -> str:
        if len(run[0]) > 2:
            raise PuzzleError(f"Expected {columns} squares in row {number}; found a run of {quoted(run[0])}.")
        return HOLE * int(run[0])

    if len(row) > 10 * columns:
        raise PuzzleError(f"Expected {columns} squares in row {number}; found {len(row):,} characters.")
    return re.sub("[0-9]+", gaps, row)


def written_board(position: Position, folding: Folding) -> str:
    """A CGP's first field."""
    tiles = {square: written_tile(letter, is_blank, folding) for square, letter, is_blank in position.tiles()}
    return "/".join(
        "".join(
            "".join(map(tiles.__getitem__, run)) if has_tiles else str(len(list(run)))
            for has_tiles, run in groupby(row, tiles.__contains__)
        )
        for row in position.lines(down=False)
    )
