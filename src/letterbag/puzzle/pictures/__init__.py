"""Reading a board from a picture.

The steps, a file each: pixels, blobs, lattice, front, cells and edges.
"""

import os
from dataclasses import dataclass

from letterbag.errors import PuzzleError, missing_extra
from letterbag.files import read_file, too_large
from letterbag.files.signatures import picture_format
from letterbag.limits import PICTURE_BYTES
from letterbag.puzzle.syntax import kind_of
from letterbag.puzzle.tiles import Board

_PACKAGES = "opencv-python-headless pyvips pyvips-binary simplejpeg"


@dataclass(frozen=True)
class Reading:
    """A board as it was read from a picture."""

    board: str  # as it would be typed
    unsure: tuple[tuple[int, int], ...]  # the row and column, from 0, of each cell to check
    shape_unsure: bool  # a row or column may be missing or extra; then `unsure` has the cells of that edge


def read_picture(source: str | os.PathLike[str] | bytes) -> Reading:
    """Read the board in a PNG, JPEG or WebP picture, given its path or its bytes."""
    data = _bytes_of(source)
    format = picture_format(data)
    if format is None:
        raise PuzzleError("Expected a PNG, JPEG or WebP picture; found something else.")
    if format not in ("PNG", "JPEG", "WebP"):
        raise PuzzleError(f"Cannot read a picture in the {format} format. Save it as PNG or JPEG.")
    try:
        import cv2  # noqa: F401

        from letterbag.puzzle.pictures import blobs, cells, edges, lattice, pixels
    except ImportError as error:
        raise missing_extra("Reading a picture", _PACKAGES, "picture") from error

    picture = pixels.decode(data, format)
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
