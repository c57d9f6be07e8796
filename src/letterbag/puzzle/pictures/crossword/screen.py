"""All that a picture shows of a crossword game, before any word list or bag has a say."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

import numpy as np

from letterbag.errors import PuzzleError
from letterbag.puzzle.pictures.crossword import premiums, tiles
from letterbag.puzzle.pictures.crossword.capital import Letter
from letterbag.puzzle.pictures.crossword.grid import Grid, find_grid
from letterbag.puzzle.pictures.crossword.points import Points, read_points
from letterbag.puzzle.pictures.crossword.rack import RackTile, find_rack
from letterbag.puzzle.pictures.crossword.slant import from_above
from letterbag.puzzle.pictures.ink import unlikeness
from letterbag.puzzle.pictures.network import Array
from letterbag.puzzle.pictures.spots import Spot, spots_of

_MOST_HIDDEN = 12  # squares. More are under a menu.


class Screen(NamedTuple):
    side: int
    letters: dict[int, Letter]  # by square
    points: dict[int, Points]
    rack: list[RackTile]
    layout: premiums.Layout
    unsure: set[int]  # squares
    spots: list[Spot]  # of the squares, and then of the rack's tiles
    is_photograph: bool


def read_screen(picture: Array, layouts: Sequence[str]) -> Screen:
    """`layouts` are the square boards that are known, as a mark for each square."""
    sides = [isqrt(len(layout)) for layout in layouts]
    grid, screen = find_grid(picture, sides, 0.05), None
    if grid and _is_evenly_lit(grid.faces(picture)):
        screen = _screenshot(picture, grid, layouts)
    elif (flat := from_above(picture)) and (grid := find_grid(flat[0], sides, 0.35)):
        screen = _photograph(flat[0], grid, layouts, spots_of(grid.middles, grid.step[0], picture, flat[1]))
    if screen is None:
        raise PuzzleError(
            "Found no whole crossword board in the picture. "
            "Send a screenshot with every square and your rack in view: zoom out, and close any menu."
        )
    return screen


def _is_evenly_lit(faces: Array) -> bool:
    """On a screen, many of the plain squares have just the same colour."""
    colours = np.median(faces, (1, 2))
    return bool((unlikeness(colours[:, None], colours) < 2).mean(1).max() > 0.2)


def _screenshot(picture: Array, grid: Grid, layouts: Sequence[str]) -> Screen | None:
    faces, sheet = grid.faces(picture), tiles.sheet_of(picture, grid)
    found = tiles.find_letters(sheet, slack=0.2)
    covered = tiles.covered(found, faces)
    if (free := _free(covered)) is None or not (layout := premiums.layout_of(layouts, sheet, faces, free)):
        return None
    hidden = grid.unruled(free)
    if layout.marks:
        hidden = hidden | premiums.unlike_their_kind(layout.marks, faces, free)
    if hidden.sum() > _MOST_HIDDEN:
        return None
    letters, unsure = _in_play(sheet, found, covered, hidden)
    points = read_points(sheet, letters)
    rack, rack_spots = find_rack(picture, grid, np.median(faces, (1, 2))[covered])
    spots = spots_of(grid.middles, grid.step[0], picture) + rack_spots
    unsure.update(layout.unsure, (square for square, x in points.items() if 0.25 < x.blank < 0.75))
    return Screen(grid.side, letters, points, rack, layout, unsure, spots, is_photograph=False)


def _photograph(picture: Array, grid: Grid, layouts: Sequence[str], spots: list[Spot]) -> Screen | None:
    faces, sheet = grid.faces(picture), tiles.sheet_of(picture, grid)
    found = tiles.find_letters(sheet, slack=0.34)
    covered = tiles.covered_in_photograph(found, faces)
    if (free := _free(covered)) is None or not (layout := premiums.photographed(layouts, faces, free)):
        return None
    letters, unsure = _in_play(sheet, found, covered, np.zeros_like(free))
    # A real blank is bare. A letter with no points is more likely to be in shade, but may be on a screen.
    points = {square: Points(float(x.chances.sum() * x.fit < 0.1)) for square, x in letters.items()}
    unsure.update(square for square, x in read_points(sheet, letters).items() if x.blank > 0.75)
    if not letters:  # they may lie on their sides, and then one is next to the start
        by_start = tiles.touching(np.arange(len(faces)) == len(faces) // 2)
        unsure.update(np.flatnonzero(by_start & tiles.written_on(faces)).tolist())
    return Screen(grid.side, letters, points, [], layout, unsure, spots, is_photograph=True)


def _free(covered: Array) -> Array | None:
    """Without the start, which has a star or a logo. None if they are too few for any game."""
    free = ~covered & (np.arange(len(covered)) != len(covered) // 2)
    return free if free.mean() > 0.3 else None


def _in_play(
    sheet: tiles.Sheet, found: dict[int, Letter], covered: Array, hidden: Array
) -> tuple[dict[int, Letter], set[int]]:
    """The tiles, and the squares in doubt. Whatever hides a square next to a tile is taken for one."""
    start = len(covered) // 2
    hidden[start] = covered.any() and not covered[start]  # the first play covers it
    joined = tiles.joined(covered | hidden)
    squares = np.flatnonzero(covered | joined).tolist()
    letters = {square: found.get(square) or tiles.guess_at(sheet, square, found) for square in squares}
    unsure = {square for square, letter in letters.items() if not letter.is_sure}
    return letters, unsure.union(np.flatnonzero(hidden | (covered & ~joined)).tolist())
