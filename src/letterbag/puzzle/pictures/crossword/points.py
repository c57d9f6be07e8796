"""The points that are printed on tiles. A blank has none, or a 0."""

from typing import NamedTuple

import cv2
import numpy as np

from letterbag.puzzle.pictures.blobs import named
from letterbag.puzzle.pictures.crossword.capital import Letter
from letterbag.puzzle.pictures.crossword.tiles import SQUARE, Sheet
from letterbag.puzzle.pictures.ink import part
from letterbag.puzzle.pictures.network import TILES, Array


class Points(NamedTuple):
    blank: float  # the chance that the tile is one
    look: Array | None = None  # of a number of one digit, in grey


def odd_ones(points: dict[int, Points], squares: list[int]) -> list[int]:
    """Of tiles that should have the same points, those whose number looks unlike the rest."""
    looks = {square: look for square in squares if (look := points[square].look) is not None}
    if len(looks) < 3:
        return []
    match = cv2.TM_CCOEFF_NORMED
    alike = np.array(
        [[cv2.matchTemplate(x, y[1:-1, 1:-1], match).max() for x in looks.values()] for y in looks.values()]
    )
    nearest = np.sort(np.maximum(alike, alike.T), axis=1)[:, -2]
    return [square for square, best in zip(looks, nearest, strict=True) if best < np.median(nearest) - 0.25]


def read_points(sheet: Sheet, letters: dict[int, Letter]) -> dict[int, Points]:
    """It first learns where this board prints them. If it prints none, any tile may be a blank."""
    marks = {square: _small_marks(sheet, square, letter) for square, letter in letters.items()}
    every = np.concatenate([np.empty(0, int), *marks.values()])
    offsets, heights = sheet.offsets, sheet.shapes.sides[:, 1]
    near = np.linalg.norm(offsets[every, None] - offsets[every], axis=2) < 0.07
    usual = every[near[near.sum(1).argmax()]] if len(every) else every
    if len(set(sheet.squares[usual])) <= 0.4 * len(letters):
        return dict.fromkeys(letters, Points(0.4))
    spot, height = np.median(offsets[usual], axis=0), float(np.median(heights[usual]))
    is_digit = (np.linalg.norm(offsets - spot, axis=1) < 0.2) & (abs(np.log(heights / height)) < 0.3)

    inks = {at: _ink(sheet, sheet.middle(at) + spot * SQUARE, height, x) for at, x in letters.items()}
    usual_ink = np.median(list(inks.values())) + 1e-6
    points = {}
    for square, found in marks.items():
        digits = found[is_digit[found]]
        digits = digits[sheet.shapes.steadiness[digits] > sheet.shapes.steadiness[digits].max(initial=0) / 2]
        if not len(digits):
            points[square] = Points(float(np.clip(1.25 - 3 * inks[square] / usual_ink, 0, 1)))
        elif np.ptp(offsets[digits, 0]) > 0.06:
            points[square] = Points(0)
        else:
            points[square] = _one_digit(sheet, digits, height)
    return points


def _small_marks(sheet: Sheet, square: int, letter: Letter) -> Array:
    """The blobs of the letter's shade, towards the edge of its tile."""
    here = np.flatnonzero(sheet.squares == square)
    shapes = sheet.shapes[here]
    widths, heights = shapes.sides.T
    small = (heights > 0.09 * SQUARE) & (heights < 0.7 * letter.sides[1]) & (widths < 1.8 * heights)
    apart = (abs(shapes.centres - letter.centre) > letter.sides / 2 - 1).any(1)
    at_edge = abs(sheet.offsets[here]).max(1) > 0.2
    return np.asarray(here[small & apart & at_edge & (shapes.dark == letter.dark)])


def _ink(sheet: Sheet, centre: Array, height: float, letter: Letter) -> float:
    """How strong the strokes are where the number should be, as a share of the letter's."""
    strokes = np.ptp(part(sheet.grey, centre, 0.8 * height, 0.8 * height), axis=1).mean()
    around = part(sheet.grey, letter.centre, *letter.sides + 12)
    return float(strokes / max(20, abs(np.median(around) - (around.min() if letter.dark else around.max()))))


def _one_digit(sheet: Sheet, shapes: Array, height: float) -> Points:
    blobs = named(sheet.grey, sheet.shapes[shapes])
    best = blobs.steadiness.argmax()
    like_o = blobs.chances[..., TILES.index("o")].sum((1, 2)) * (blobs.sides[:, 0] < 1.1 * blobs.sides[:, 1])
    look = part(sheet.grey, blobs.centres[best], 0.7 * height + 2, height + 2)
    # The 1 of a 10 may touch the letter, and so be no blob of its own.
    before = part(
        sheet.grey,
        blobs.centres[best] - (0.5 * blobs.sides[best, 0] + 0.35 * height, 0.2 * height),
        0.4 * height,
        0.4 * height,
    )
    is_alone = np.ptp(before) < 0.35 * np.ptp(look)
    return Points(float(like_o.max() * is_alone), cv2.bitwise_not(look) if blobs.dark[best] else look)
