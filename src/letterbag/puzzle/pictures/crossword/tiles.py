"""Which squares hold a tile, and its letter."""

from typing import NamedTuple

import cv2
import numpy as np

from letterbag.puzzle.pictures.blobs import Blobs, find_shapes, named, softened
from letterbag.puzzle.pictures.crossword.capital import SURE, Letter, chances_within, letter_of
from letterbag.puzzle.pictures.crossword.grid import Grid
from letterbag.puzzle.pictures.ink import capitals, contrasted, part, unlikeness
from letterbag.puzzle.pictures.network import Array

SQUARE = 56  # pixels a side, once the board is cut out
_MARGIN = 14
_SAME_COLOUR = 14  # of 255


class Sheet(NamedTuple):
    """The board cut out, and the blobs on it."""

    side: int
    colour: Array
    grey: Array  # each square at its own best contrast
    shapes: Blobs
    squares: Array  # which one each shape lies in, or -1
    offsets: Array  # of each shape from its square's middle, in squares

    def middle(self, square: int) -> Array:
        return np.asarray((np.array(divmod(square, self.side))[::-1] + 0.5) * SQUARE + _MARGIN - 0.5)


def sheet_of(picture: Array, grid: Grid) -> Sheet:
    colour = grid.cut(picture, SQUARE, _MARGIN)
    grey = cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)
    for top in range(_MARGIN, grid.side * SQUARE, SQUARE):
        for left in range(_MARGIN, grid.side * SQUARE, SQUARE):
            square = np.s_[top : top + SQUARE, left : left + SQUARE]
            grey[square] = contrasted(colour[square], colour[square][12:-12:2, 12:-12:2])
    grey = softened(grey)
    shapes = find_shapes(grey, 0.07 * SQUARE, 0.9 * SQUARE)
    places = (shapes.centres - _MARGIN + 0.5) / SQUARE
    inside = ((places >= 0) & (places < grid.side)).all(1)
    squares = np.where(inside, np.floor(places) @ (1, grid.side), -1).astype(int)
    return Sheet(grid.side, colour, grey, shapes, squares, places % 1 - 0.5)


def find_letters(sheet: Sheet, slack: float) -> dict[int, Letter]:
    """By square, the blob most like its letter. One may lie `slack` of a square from where the rest do."""
    widths, heights = sheet.shapes.sides.T / SQUARE
    large = (sheet.squares >= 0) & (heights > 0.3) & (widths < 1.7 * heights)
    central = np.flatnonzero(large & (abs(sheet.offsets) < 1.1 * slack).all(1))
    alone = central[np.array([not _is_half_a_label(sheet, int(at)) for at in central], bool)]
    blobs, squares = named(sheet.grey, sheet.shapes[alone]), sheet.squares[alone]
    chances, offsets, heights = capitals(blobs.chances), sheet.offsets[alone], heights[alone]
    merits = chances.max(1, initial=0) * blobs.steadiness.clip(max=6) / 6 * (0.5 + heights)

    clear = [at for at in _best_in_each(squares, merits) if chances[at].max() > SURE]
    beside = touching(np.isin(np.arange(sheet.side**2), squares))
    if not (clear := [at for at in clear if beside[squares[at]]]):
        return {}
    usual = float(np.median(heights[clear]))
    tall = np.log(heights / usual)
    astray = (offsets - np.median(offsets[clear], axis=0)) / slack
    fits = np.exp(-((tall / np.where(tall > 0, 0.4, 0.22)) ** 2) - (astray**2).sum(1))
    return {
        int(squares[at]): letter_of(
            sheet.grey,
            blobs[[at]],
            sheet.shapes[sheet.squares == squares[at]],
            usual * SQUARE,
            float(fits[at]),
        )
        for at in _best_in_each(squares, (merits + 0.1) * fits**2)
        if fits[at] > 0.15
    }


def _best_in_each(squares: Array, merits: Array) -> list[int]:
    return list({squares[at]: int(at) for at in merits.argsort(kind="stable")}.values())


def _is_half_a_label(sheet: Sheet, at: int) -> bool:
    """Whether a blob has a twin beside it, or is a part of a wider one."""
    shapes = sheet.shapes
    others = np.flatnonzero((sheet.squares == sheet.squares[at]) & (shapes.dark == shapes.dark[at]))
    (width, height), (widths, heights) = shapes.sides[at], shapes.sides[others].T
    across, down = abs(shapes.centres[others] - shapes.centres[at]).T
    level = (abs(np.log(heights / height)) < 0.22) & (down < 0.08 * SQUARE)
    twins = (across > 0.4 * (widths + width)) & (abs(sheet.offsets[others, 0] + sheet.offsets[at, 0]) < 0.3)
    wholes = (across < (widths - width) / 2 + 2) & (widths > 1.5 * width)
    return bool((level & (twins | wholes & (shapes.steadiness[others] >= shapes.steadiness[at]))).any())


def touching(marked: Array) -> Array:
    """Which squares lie next to one that is marked."""
    side = round(len(marked) ** 0.5)
    around = np.pad(marked.reshape(side, side), 1)
    return np.asarray((around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:]).ravel())


def joined(marked: Array) -> Array:
    """Which marked squares are joined to the middle one."""
    side = round(len(marked) ** 0.5)
    groups = cv2.connectedComponents(marked.reshape(side, side).astype(np.uint8), connectivity=4)[1].ravel()
    return np.asarray(marked & (groups == groups[len(groups) // 2]))


def inked(faces: Array) -> Array:
    """Which squares have anything written on them."""
    return np.asarray(np.ptp(faces[:, 2:-2, 2:-2], axis=2).max((1, 2)) > 25)


def written_on(faces: Array) -> Array:
    """Which have something as bold as a letter in their middle."""
    return np.asarray(faces[:, 3:-3, 3:-3].std((1, 2)).max(1) > 15)


def covered(letters: dict[int, Letter], faces: Array) -> Array:
    """Which squares hold a tile. Those of one colour are all tiles or all free, so they vote."""
    lettered, colours, has_ink = _lettered(letters, len(faces)), np.median(faces, (1, 2)), inked(faces)
    labels = _labels(faces, has_ink & ~touching(lettered))
    voters = unlikeness(colours[:, None], colours) < _SAME_COLOUR
    voters &= (has_ink | ~has_ink[:, None]) & ~labels  # tiles may have a free square's colour
    return np.asarray(~labels & ((voters & lettered & touching(lettered)).sum(1) > 0.5 * voters.sum(1)))


def covered_in_photograph(letters: dict[int, Letter], faces: Array) -> Array:
    """The light varies, so a square with no letter is compared only with those that are near it."""
    lettered, colours = _lettered(letters, len(faces)), np.median(faces, (1, 2))
    lettered &= touching(lettered)
    places = np.array(np.divmod(np.arange(len(faces)), round(len(faces) ** 0.5))).T
    steps, unlike = abs(places[:, None] - places).sum(2), unlikeness(colours[:, None], colours)
    from_tiles = np.where(lettered & (steps <= 2), unlike, 255).min(1)
    others = np.where(~lettered & (steps > 0) & (steps <= 4), unlike, 255)
    from_free = np.sort(others, axis=1)[:, 1]  # the nearest may be the other blank
    return np.asarray(lettered | (touching(lettered) & (from_tiles < 20) & (2 * from_tiles < from_free)))


def _lettered(letters: dict[int, Letter], squares: int) -> Array:
    return np.isin(
        range(squares), [at for at, x in letters.items() if x.is_clear or x.chances.sum() * x.fit > 0.25]
    )


def _labels(faces: Array, far_from_tiles: Array) -> Array:
    """Which squares look just like one that is far from any tile, and so are free, whatever they say."""
    looks = faces.reshape(len(faces), -1)
    detail = (faces - faces.mean((1, 2), keepdims=True)).reshape(len(faces), -1)
    squared = (looks**2).sum(1)
    twins = squared[:, None] + squared - 2 * looks @ looks.T < 0.2 * (detail**2).sum(1)
    return np.asarray(twins[:, far_from_tiles & (twins[far_from_tiles].sum(0) > 1)].any(1))


def guess_at(sheet: Sheet, square: int, letters: dict[int, Letter]) -> Letter:
    """For a tile that has no blob like a letter: what the network sees where the others have theirs."""
    offsets = [letter.centre - sheet.middle(at) for at, letter in letters.items()] or [np.zeros(2)]
    height = float(np.median([letter.sides[1] for letter in letters.values()] or SQUARE / 2))
    centre = sheet.middle(square) + np.median(offsets, axis=0)
    face = part(sheet.grey, centre, height, height)
    dark = bool(face.mean() < np.median(face))
    chances = chances_within(sheet.grey, centre, height, height, dark)
    return Letter(chances, centre, np.array([height, height]), dark, 0)
