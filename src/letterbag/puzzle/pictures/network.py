"""The small network that says which letter a blob is. tests/training/train.py makes its weights."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from string import ascii_lowercase
from typing import Any

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Array = NDArray[Any]

TILES = (*ascii_lowercase, "qu")  # the last is for a Q and a u that touch
# Its answers: capital or small, how many quarter turns anticlockwise, which tile. One more is "no letter".
ANSWERS = (2, 4, len(TILES))
TURN_SHARES = (0.64, 0.12, 0.12, 0.12)  # of the letters that it was trained on
PATCH = 32  # pixels a side
MARGIN = 6  # of those around the blob, where it sees the dot of an i and the edge of a tile
_BATCH = 128


def patch_of(grey: Array, x: float, y: float, size: float, dark: bool) -> Array:
    """The square around a blob, with the blob light on dark."""
    side = max(2, round(size * PATCH / (PATCH - 2 * MARGIN)))
    square = cv2.getRectSubPix(grey, (side, side), (float(x), float(y)))
    how = cv2.INTER_AREA if side > PATCH else cv2.INTER_LINEAR
    patch = cv2.resize(square, (PATCH, PATCH), interpolation=how)
    return cv2.bitwise_not(patch) if dark else patch


def levelled(patches: Array) -> Array:
    """Patches that all have the same brightness and contrast in the middle."""
    values = patches.astype(np.float32)
    middle = values[:, MARGIN - 1 : 1 - MARGIN, MARGIN - 1 : 1 - MARGIN]
    mean, spread = middle.mean((1, 2), keepdims=True), middle.std((1, 2), keepdims=True)
    return np.asarray(np.clip((values - mean) / (spread + 2), -4, 4))


def chances_of(patches: Sequence[Array]) -> Array:
    """For each patch, the chance of each of ANSWERS. What they lack of 1 is the chance of no letter."""
    chances = np.empty((len(patches), *ANSWERS), np.float32)
    for at in range(0, len(patches), _BATCH):
        scores = _scores(levelled(np.stack(patches[at : at + _BATCH])))
        odds = np.exp(scores - scores.max(1, keepdims=True))
        chances[at : at + _BATCH] = (odds[:, :-1] / odds.sum(1, keepdims=True)).reshape(-1, *ANSWERS)
    return chances


def _scores(patches: Array) -> Array:
    values = patches[..., None]
    *hidden, (last_weights, last_bias) = _layers()
    for weights, bias in hidden:
        if weights.ndim == 4:  # a convolution, which halves the width and height
            side = len(weights)
            padded = np.pad(values, [(0, 0), (side // 2,) * 2, (side // 2,) * 2, (0, 0)])
            windows = sliding_window_view(padded, weights.shape[:3], (1, 2, 3))[:, ::2, ::2, 0]
            values = np.tensordot(windows, weights, 3)
        else:
            values = values.reshape(len(values), -1) @ weights
        values = np.maximum(values + bias, 0)
    return np.asarray(values @ last_weights + last_bias)


@cache
def _layers() -> list[tuple[Array, Array]]:
    with (files(__package__) / "network.npz").open("rb") as file:
        arrays = [array.astype(np.float32) for array in np.load(file).values()]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
