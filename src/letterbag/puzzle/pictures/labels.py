"""What the two signs of a premium square or a bonus badge say, as in DL, 3W or MT."""

from functools import cache
from itertools import pairwise

import cv2
import numpy as np

from letterbag.puzzle.pictures.ink import capitals, contrasted, rim
from letterbag.puzzle.pictures.network import TILES, Array, chances_of, patch_of

LABELS = ("dl", "tl", "dw", "tw")
_LETTER, _WORD = "lb", "wmpox"  # as in letter and bokstav; word, mot, palabra, ord and 2X
_CLEAR = 0.9
_HEIGHT = 32  # pixels, at which a sign is read
# The network knows no digits, so these two are matched with strokes: x and y, from 0 to 9.
_STROKES = (
    [(1, 2), (3, 0), (6, 0), (8, 2), (8, 3), (1, 9), (9, 9)],
    [(1, 1), (3, 0), (6, 0), (8, 2), (6, 4), (4, 4), (6, 4), (9, 6), (8, 8), (6, 9), (3, 9), (0, 8)],
    [(0, 0), (5, 0), (8, 2), (9, 4), (8, 7), (5, 9), (0, 9)],  # neither, but a D that has lost its stem
)


def read_label(patch: Array) -> Array:
    """The chance of each of LABELS. The patch has the two signs, and a little of their ground all round."""
    chances = _read_grey(contrasted(patch, patch))
    if chances.max() > _CLEAR:
        return chances
    # A JPEG blurs colour, and keeps detail only in brightness.
    return max(chances, _read_grey(cv2.cvtColor(patch, cv2.COLOR_BGR2GRAY)), key=np.max)


def _read_grey(grey: Array) -> Array:
    ink = grey.astype(np.float32) - np.median(rim(grey)).astype(np.float32)
    ink = (ink / max(ink.max(), ink.min(), 1, key=abs)).clip(0)
    text = _cropped(_without_frame(ink))
    height, width = text.shape
    if height < 4 or not 0.9 < width / height < 3:
        return np.zeros(len(LABELS))
    text = cv2.resize(text, (round(_HEIGHT * width / height), _HEIGHT), interpolation=cv2.INTER_CUBIC)
    return np.asarray(np.max([_read(text[:, :cut], text[:, cut:]) for cut in _cuts(text)], axis=0))


def _without_frame(ink: Array) -> Array:
    """Ink that reaches the edge is a tile's or a badge's outline."""
    parts = cv2.connectedComponents((ink > 0.5).astype(np.uint8), connectivity=4)[1]
    return np.asarray(ink * ~np.isin(parts, np.setdiff1d(rim(parts), 0)))


def _cropped(ink: Array) -> Array:
    left, top, width, height = cv2.boundingRect((ink > 0.55 * ink.max()).astype(np.uint8))
    return ink[top : top + height, left : left + width]


def _cuts(text: Array) -> list[int]:
    """Where the signs may part: the column with least ink, in each of two stretches."""
    weights = text.sum(0)
    ends = (np.array([0.3, 0.48, 0.68]) * len(weights)).astype(int)
    return [int(start + weights[start:end].argmin()) for start, end in pairwise(ends)]


def _read(*halves: Array) -> Array:
    signs = [_cropped(half) for half in halves]
    if min(len(sign) for sign in signs) < 0.7 * _HEIGHT:
        return np.zeros(len(LABELS))
    letters = capitals(chances_of([_alone(sign) for sign in signs]))
    times = letters[:, [TILES.index("d"), TILES.index("t")]]
    what = np.stack([letters[:, [TILES.index(x) for x in some]].sum(1) for some in (_LETTER, _WORD)], 1)
    first = times[0] + (1 - times[0].sum() - letters[0, TILES.index("m")]) * _two_or_three(signs[0])
    return np.asarray(np.maximum(np.outer(what[1], first), np.outer(what[0], times[1])).ravel())


def _alone(sign: Array) -> Array:
    page = np.pad((sign.clip(0, 1) * 255).astype(np.uint8), _HEIGHT)
    return patch_of(page, (page.shape[1] - 1) / 2, (len(page) - 1) / 2, max(sign.shape), dark=False)


def _two_or_three(sign: Array) -> Array:
    matches = np.array([_outline(sign) @ digit for digit in _digits()])
    odds = np.exp(25 * (matches - 0.5))
    return np.asarray(odds[:2] / (odds.sum() + 1))


@cache
def _digits() -> list[Array]:
    lines = [np.array(points, np.int32) * (3, 5) + 8 for points in _STROKES]
    drawn = [cv2.polylines(np.zeros((64, 48), np.uint8), [line], False, 255, 7) for line in lines]
    return [_outline(_cropped(digit)) for digit in drawn]


def _outline(sign: Array) -> Array:
    """Such that the product of two is how alike they are, up to 1."""
    small = cv2.resize(sign.astype(np.float32), (10, 14), interpolation=cv2.INTER_AREA)
    values = cv2.GaussianBlur(small, (3, 3), 0.8).ravel()
    return np.asarray((values - values.mean()) / (values.std() * len(values) ** 0.5 + 1e-6))
