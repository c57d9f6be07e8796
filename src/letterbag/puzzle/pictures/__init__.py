"""Reading a board from a picture.

The steps, a file each: header, pixels, blobs, lattice, front, cells and edges.
"""

import os
from dataclasses import dataclass

from letterbag.errors import PuzzleError, missing_extra
from letterbag.files import read_file, too_large
from letterbag.limits import PICTURE_BYTES
from letterbag.puzzle.pictures.header import read_header
from letterbag.puzzle.syntax import kind_of
from letterbag.puzzle.tiles import Board


@dataclass(frozen=True)
class Reading:
    """A board as it was read from a picture."""

    board: str  # as it would be typed
    unsure: tuple[tuple[int, int], ...]  # the row and column, from 0, of each cell to check
    shape_unsure: bool  # a row or column may be missing or extra; then `unsure` has the cells of that edge


def read_picture(source: str | os.PathLike[str] | bytes) -> Reading:
    """Read the board in a PNG, JPEG or WebP picture, given its path or its bytes."""
    data = _bytes_of(source)
    header = read_header(data)
    try:
        import cv2  # noqa: F401
    except ImportError as error:
        raise missing_extra("Reading a picture", "opencv-python-headless", "picture") from error
    from letterbag.puzzle.pictures import blobs, cells, edges, lattice, pixels

    picture = pixels.decode(data, header)
    found = lattice.find_lattice(blobs.find_blobs(picture))
    table = edges.trimmed(cells.read_cells(picture, found)) if found else None
    if not (found and table):
        raise PuzzleError(
            "Found no board in the picture. Expected letters from A to Z, in three rows and columns or more."
        )
    sides = edges.doubtful_sides(table, found.has_rival)
    board = Board(table.columns, tuple(cell.tile for cell in table.inside()))
    unsure = {at for at, cell in enumerate(table.inside()) if not cell.sure}.union(*sides)
    return Reading(board.text(), board.places(sorted(unsure)), bool(sides))


def _bytes_of(source: object) -> bytes:
    if isinstance(source, str | os.PathLike):
        return read_file(source, PICTURE_BYTES, "picture")
    if not isinstance(source, bytes | bytearray | memoryview):
        raise PuzzleError(f"Expected a picture as a path or as bytes; found {kind_of(source)}.")
    if len(source) > PICTURE_BYTES:
        raise too_large("picture", PICTURE_BYTES)
    return bytes(source)
