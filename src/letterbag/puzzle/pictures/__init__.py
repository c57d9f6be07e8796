"""Reading a board from a picture.

The steps, a file each: pixels, blobs, lattice, front, cells, edges and badges.
crossword/ has those for a crossword game.
"""

import os
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from letterbag.errors import Mention, Message, PuzzleError, missing_extra
from letterbag.files import read_file, too_large
from letterbag.files.signatures import picture_format
from letterbag.limits import PICTURE_BYTES
from letterbag.puzzle.syntax import kind_of
from letterbag.puzzle.tiles import Board

if TYPE_CHECKING:
    from letterbag.puzzle.pictures.network import Array
    from letterbag.puzzle.pictures.spots import Spot

_PACKAGES = "opencv-python-headless pyvips pyvips-binary simplejpeg"
_UNREAD_BADGE = "A badge could not be read. A bonus is written as in [e:dl], [e:tl], [e:dw] or [e:tw]."


@dataclass(frozen=True)
class Reading:
    """A board as it was read from a picture."""

    board: str  # as it would be typed
    unsure: tuple[tuple[int, int], ...]  # the row and column, from 0, of each cell to check
    shape_unsure: bool  # a row or column may be missing or extra; then `unsure` has the cells of that edge
    with_bonuses: str = ""  # the board with its bonus badges, as in [e:dl]; empty if it has none
    unsure_bonuses: tuple[tuple[int, int], ...] = ()  # the cells that have a badge in doubt
    spots: "tuple[Spot, ...]" = field(default=(), compare=False, repr=False)  # of each cell in the picture

    def for_game(self, name: str, has_values: bool) -> "tuple[Reading, list[Message]]":
        """Bonuses multiply tile values. So they go into `board` if the game has those, or else get a hint."""
        if has_values:
            unsure = tuple(sorted({*self.unsure, *self.unsure_bonuses}))
            hints: list[Message] = [(_UNREAD_BADGE,)] if self.unsure_bonuses else []
            return replace(self, board=self.with_bonuses or self.board, unsure=unsure), hints
        unused = f"The picture has bonuses, but {name} has no tile values for them to multiply."
        return self, [(unused, Mention(" To count them, use {game:ruzzle}."))] if self.with_bonuses else []


def read_picture(source: str | os.PathLike[str] | bytes) -> Reading:
    """Read the board in a PNG, JPEG or WebP picture, given its path or its bytes."""
    picture = decoded(source)
    from letterbag.puzzle.pictures import badges, blobs, cells, edges, lattice, spots

    found = lattice.find_lattice(blobs.find_blobs(picture))
    front, read = cells.read_cells(picture, found) if found else (None, [])
    if not (found and front and (table := edges.trimmed(read))):
        raise PuzzleError(
            "Found no board in the picture. Expected letters from A to Z, in three rows and columns or more."
        )
    sides = edges.doubtful_sides(table, found.has_rival)
    board = Board(table.columns, tuple(cell.tile for cell in table.inside()))
    unsure = {at for at, cell in enumerate(table.inside()) if not cell.sure}.union(*sides)
    bonuses, unread = badges.read_badges(picture, front, table)
    with_bonuses = board._replace(bonuses=bonuses).text() if any(bonuses) else ""
    middles = front.middles[table.top : table.bottom + 1, table.left : table.right + 1]
    return Reading(
        board.text(),
        board.places(sorted(unsure)),
        bool(sides),
        with_bonuses,
        board.places(unread),
        tuple(spots.spots_of(middles, front.step[0], picture, front.to_picture)),
    )


def decoded(source: str | os.PathLike[str] | bytes) -> "Array":
    """Its pixels. After this, the steps that need the extra may be imported."""
    data = _bytes_of(source)
    format = picture_format(data)
    if format is None:
        raise PuzzleError("Expected a PNG, JPEG or WebP picture; found something else.")
    if format not in ("PNG", "JPEG", "WebP"):
        raise PuzzleError(f"Cannot read a picture in the {format} format. Save it as PNG or JPEG.")
    try:
        import cv2  # noqa: F401

        from letterbag.puzzle.pictures import pixels
    except ImportError as error:
        raise missing_extra("Reading a picture", _PACKAGES, "picture") from error
    return pixels.decode(data, format)


def _bytes_of(source: object) -> bytes:
    if isinstance(source, str | os.PathLike):
        return read_file(source, PICTURE_BYTES, "picture")
    if not isinstance(source, bytes | bytearray | memoryview):
        raise PuzzleError(f"Expected a picture as a path or as bytes; found {kind_of(source)}.")
    if len(source) > PICTURE_BYTES:
        raise too_large("picture", PICTURE_BYTES)
    return bytes(source)
