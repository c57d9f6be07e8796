"""Colours and capitals, as crossword tiles and bonus labels need them."""

import cv2
import numpy as np

from letterbag.puzzle.pictures.network import TILES, Array

_LIKE_CAPITALS = dict(zip("cosvwxzpukl", "cosvwxzpuki", strict=True))  # a small letter, and its double
_BRIGHTNESS = (0.11, 0.59, 0.3)  # of blue, green and red
_LEAST_CONTRAST = 70  # of 255. Less is not stretched to the full, or noise would look like ink.


def capitals(chances: Array) -> Array:
    """From the network's answers, the chance of each upright capital."""
    odds = chances[:, 0, 0, :26].copy()
    for small, capital in _LIKE_CAPITALS.items():
        odds[:, TILES.index(capital)] += chances[:, 1, 0, TILES.index(small)]
    no_letter = (1 - chances.sum((1, 2, 3))).clip(0)[:, None]
    return np.asarray(odds / (odds.sum(1, keepdims=True) + 0.3 * no_letter + 2e-3))


def unlikeness(colours: Array, others: Array) -> Array:
    """The most that any of blue, green and red differs."""
    return np.asarray(abs(colours - others).max(-1))


def contrasted(patch: Array, sample: Array) -> Array:
    """A patch in grey, along the colours that vary most in a sample. Plain grey loses white on yellow."""
    colours = sample.reshape(-1, 3).astype(np.float32)
    spread = colours - colours.mean(0)
    axis = np.linalg.eigh(spread.T @ spread)[1][:, -1]
    axis = axis if axis @ _BRIGHTNESS > 0 else -axis
    low, high = (colours @ axis).min(), (colours @ axis).max()
    gain = 215 / max(high - low, _LEAST_CONTRAST)
    return cv2.transform(patch, np.append(axis * gain, 128 - gain * (low + high) / 2)[None])


def part(picture: Array, centre: Array, width: float, height: float) -> Array:
    size = max(2, round(width)), max(2, round(height))
    return cv2.getRectSubPix(picture, size, (float(centre[0]), float(centre[1])))


def rim(patch: Array) -> Array:
    """The pixels round its edge."""
    return np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]])
