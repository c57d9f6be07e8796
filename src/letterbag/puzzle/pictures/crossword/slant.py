"""A photograph as if taken from straight above, by the two points that its lines run towards."""

import cv2
import numpy as np

from letterbag.puzzle.pictures.lattice import moved
from letterbag.puzzle.pictures.network import Array

_SIDE = 900  # pixels, at which lines are looked for
_TRIES = 300  # pairs of lines


def from_above(picture: Array) -> tuple[Array, Array] | None:
    """With the perspective from there back to the picture."""
    size = np.array(picture.shape[1::-1])
    scale = _SIDE / size.max()
    if size.min() * scale < _SIDE / 4:
        return None
    small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    found = cv2.createLineSegmentDetector().detect(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY))[0]
    if found is None:
        return None
    centred = np.vstack([np.column_stack([2 * np.eye(2), -size]) / size.max(), [0, 0, 1]])  # from -1 to 1
    ends = moved(found.reshape(-1, 2) / scale, centred).reshape(-1, 2, 2)
    across, down = _vanishing_point(ends, 0), _vanishing_point(ends, 1)
    if across is None or down is None:
        return None
    warp = np.linalg.inv(np.column_stack([across, down, [0, 0, 1]]))
    warp = np.linalg.inv(centred) @ warp @ centred
    corners = moved(size * np.array([[0, 0], [1, 0], [0, 1], [1, 1]]), warp)
    low, high = corners.min(0).clip(-size / 4, size / 4), corners.max(0).clip(0.75 * size, 1.25 * size)
    warp = np.array([[1, 0, -low[0]], [0, 1, -low[1]], [0, 0, 1]]) @ warp
    flat = cv2.warpPerspective(picture, warp, (high - low).astype(int).tolist(), flags=cv2.INTER_CUBIC)
    return flat, np.linalg.inv(warp)


def _vanishing_point(ends: Array, axis: int) -> Array | None:
    """Of the lines roughly along an axis: an x, a y and a divisor, which is 0 if they are parallel."""
    lengths = np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1)
    wanted = (lengths > 0.03) & (abs(ends[:, 1, axis] - ends[:, 0, axis]) > 0.8 * lengths)
    if wanted.sum() < 10:
        return None
    ends, lengths = np.dstack([ends[wanted], np.ones((wanted.sum(), 2))]), lengths[wanted]
    lines, middles = np.cross(ends[:, 0], ends[:, 1]) / lengths[:, None], ends.mean(1)[:, :2]

    def aim(points: Array) -> Array:
        """For each point and line, from 0 to 1: how nearly the line runs towards it."""
        distances = np.linalg.norm(points[:, None, :2] - middles * points[:, None, 2:], axis=2)
        return np.asarray(np.exp(-((points @ lines.T / (distances + 1e-9) / 0.018) ** 2)))

    pairs = np.random.default_rng(0).choice(len(lines), (2, _TRIES), p=lengths / lengths.sum())
    points = np.cross(lines[pairs[0]], lines[pairs[1]])
    points = points[abs(points[:, axis]) > 1.5 * abs(points[:, 2]) + 1e-9]  # well outside the picture
    if not len(points):
        return None
    point = points[(aim(points) @ lengths.clip(max=0.12)).argmax()]
    for _ in range(5):
        weights = lengths.clip(max=0.3) * aim(point[None])[0]
        point = np.linalg.svd(lines * weights[:, None], full_matrices=False)[2][-1]
    return np.asarray(point / np.hypot(*point[:2]) * np.sign(point[axis])) if point[axis] else None
