"""Step 4: the board as if seen from the front, at a fixed size, and its blobs found afresh."""

from typing import NamedTuple

import cv2
import numpy as np

from letterbag.puzzle.pictures.blobs import Blobs, find_blobs
from letterbag.puzzle.pictures.lattice import Lattice, moved
from letterbag.puzzle.pictures.network import Array

RING = 2  # cells beyond the lattice that are read too, in case it stopped short
_SIZE = 26  # of a letter, in pixels
_MOST_PIXELS = 2_500_000


class Front(NamedTuple):
    picture: Array
    outside: Array  # which pixels lie past the picture's border, and only repeat it
    blobs: Blobs
    middles: Array  # by row and column, the x and y of each cell's middle
    step: Array  # between cells, across and down
    size: float  # of a letter
    to_picture: Array  # the perspective from here to the picture as it was

    def fit(self, blobs: Blobs, middle: Array) -> Array:
        """From 0 to 1, how well each blob has the size and place of this cell's letter."""
        off = abs((blobs.centres - middle) / self.step).max(1)
        misfit = np.log(blobs.sizes / self.size)
        return np.asarray((off < 0.4) * np.exp(-((off / 0.35) ** 2) - (misfit / 0.55) ** 2))

    def is_cut(self, middle: Array) -> bool:
        """Whether the picture's border runs through some ink where this cell's letter would be."""
        (left, top), (right, bottom) = (
            np.clip(middle + half, 0, None).astype(int) for half in (-self.size / 2, self.size / 2)
        )
        border = self.picture[top:bottom, left:right][self.outside[top:bottom, left:right]]
        return bool(len(border) and np.ptp(border, axis=0).max() > 80)


def front_of(picture: Array, lattice: Lattice) -> Front:
    counts = lattice.places.max(0) + 1 + 2 * RING
    scale = min(_SIZE / lattice.size, (_MOST_PIXELS / (lattice.step * counts).prod()) ** 0.5)
    step, size = lattice.step * scale, lattice.size * scale
    warp = lattice.to_picture @ [[1 / step[0], 0, -RING - 0.5], [0, 1 / step[1], -RING - 0.5], [0, 0, 1]]
    if scale < 0.7:  # warping alone would drop thin strokes
        picture = cv2.GaussianBlur(picture, (0, 0), 0.35 / scale)
    flags, shape = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (step * counts).astype(int).tolist()
    flat = cv2.warpPerspective(picture, warp, shape, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    outside = cv2.warpPerspective(np.ones(picture.shape[:2], np.uint8), warp, shape, flags=flags) == 0

    # Rows and columns need not be evenly spaced: each lies where its own letters do.
    found = moved(lattice.letters.centres, np.linalg.inv(warp))
    lines = [(np.arange(count) + 0.5) * length for count, length in zip(counts, step, strict=True)]
    for axis, line in enumerate(lines):
        for at in set(lattice.places[:, axis]):
            line[at + RING] = np.median([line[at + RING], *found[lattice.places[:, axis] == at, axis]])
    blobs = find_blobs(flat, 0.45 * size, 2.2 * size)
    return Front(flat, outside, blobs, np.stack(np.meshgrid(*lines), -1), step, size, warp)
