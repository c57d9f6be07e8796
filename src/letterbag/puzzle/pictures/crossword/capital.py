"""The letter on one tile, of the board or the rack, with any accent."""

from typing import NamedTuple

import cv2
import numpy as np

from letterbag.puzzle.pictures.blobs import Blobs
from letterbag.puzzle.pictures.ink import capitals, part
from letterbag.puzzle.pictures.network import TILES, Array, chances_of, patch_of

SURE = 0.9
_ONE_MARK, _TWO_DOTS = {"a": "å", "n": "ñ"}, {"a": "ä", "n": "ñ", "o": "ö", "u": "ü"}


class Letter(NamedTuple):
    chances: Array  # of A to Z
    centre: Array
    sides: Array
    dark: bool
    fit: float  # from 0 to 1: how well it has the size and place of the other letters
    is_clear: bool = False  # the network knew it at first sight
    marks: int = 0  # over it: one accent, or two dots

    @property
    def guess(self) -> str:
        plain = TILES[self.chances.argmax()]
        return ({}, _ONE_MARK, _TWO_DOTS)[self.marks].get(plain, plain)

    @property
    def is_sure(self) -> bool:
        return self.is_clear and self.fit > 0.4 and not self.marks


def letter_of(grey: Array, blob: Blobs, near: Blobs, usual_height: float, fit: float = 1) -> Letter:
    """The network takes an accented letter for none, so one that it doubts is shown again without its top."""
    centre, (width, height), dark = blob.centres[0], blob.sides[0], bool(blob.dark[0])
    chances, marks = capitals(blob.chances)[0], _marks_over(blob, near)
    is_clear = bool(chances.max() > SURE)
    if not is_clear:
        extra = height - usual_height if height > 1.15 * usual_height else 0
        alone = chances_within(grey, centre + np.array([0, extra / 2]), width, height - extra, dark)
        if alone.max() > max(0.5, chances.max()):
            chances, marks = alone, marks or int(extra > 0)
    return Letter(chances, centre, blob.sides[0], dark, fit, is_clear, marks)


def chances_within(grey: Array, centre: Array, width: float, height: float, dark: bool) -> Array:
    """Of each capital, for what is in a box, with nothing round it."""
    box, margin = part(grey, centre, width + 2, height + 2), round(height)
    ground = float(np.percentile(box, 90 if dark else 10))
    page = cv2.copyMakeBorder(box, margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=[ground])
    patch = patch_of(page, (page.shape[1] - 1) / 2, (len(page) - 1) / 2, max(width, height), dark)
    return np.asarray(capitals(chances_of([patch]))[0])


def _marks_over(blob: Blobs, near: Blobs) -> int:
    """An accent stands over the letter's middle, where its points are to one side."""
    height = blob.sides[0, 1]
    across, rise = ((near.centres - blob.centres) * (1, -1) / height).T
    over = (
        (near.dark == blob.dark) & (near.steadiness > 2) & (rise > 0.5) & (rise < 0.85) & (abs(across) < 0.3)
    )
    over &= (near.sides < (0.9 * height, 0.35 * height)).all(1)
    if not over.any() or abs(across[over].min() + across[over].max()) > 0.25:
        return 0
    return 2 if np.ptp(across[over]) > 0.15 else 1
