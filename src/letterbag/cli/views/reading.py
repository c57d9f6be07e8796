"""A board as it was read from a picture."""

from collections.abc import Iterator

from letterbag.puzzle.board import read_board
from letterbag.puzzle.pictures import Reading
from letterbag.puzzle.tiles import written

_MOST_NAMED = 8  # cells


def reading_lines(reading: Reading) -> Iterator[str]:
    """Doubtful cells are in capitals, since a board with those can still be pasted back."""
    table, unsure = read_board(reading.board).table(), set(reading.unsure)
    text = "/".join(
        "".join(
            written(x).upper() if (row, column) in unsure else written(x) for column, x in enumerate(tiles)
        )
        for row, tiles in enumerate(table)
    )
    yield "Read from the picture: " + (f'"{text}"' if "[" in text else text)
    if reading.shape_unsure:
        yield "Unsure of its shape: a row or column may be missing or extra."
    if unsure:
        named = [f"{table[y][x]} at row {y + 1}, col {x + 1}" for y, x in reading.unsure[:_MOST_NAMED]]
        more = [f"and {len(unsure) - len(named)} more"] if len(unsure) > len(named) else []
        yield f"Unsure, and in capitals: {'; '.join(named + more)}."
        yield "Compare it with the picture. If it is wrong, correct it and give it in place of -f."
