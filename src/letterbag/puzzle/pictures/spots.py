"""Where each cell lies in its picture, so that a player can check a reading against it."""

import numpy as np

from letterbag.puzzle.pictures.lattice import moved
from letterbag.puzzle.pictures.network import Array

Spot = tuple[float, float, float]  # the x and y of a cell's middle, and its width, as shares of the picture's


def spots_of(middles: Array, step: float, picture: Array, to_picture: Array | None = None) -> list[Spot]:
    """`to_picture` is a perspective, for cells that were found in a straightened copy of the picture."""
    starts, ends = middles.reshape(-1, 2), middles.reshape(-1, 2) + np.array([step, 0])
    if to_picture is not None:
        starts, ends = moved(starts, to_picture), moved(ends, to_picture)
    height, width = picture.shape[:2]
    shares = np.column_stack([starts, np.linalg.norm(ends - starts, axis=1)]) / [width, height, width]
    return [(x, y, side) for x, y, side in shares.round(4).tolist()]
