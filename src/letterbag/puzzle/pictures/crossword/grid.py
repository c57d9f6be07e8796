"""Where the squares lie. It goes by their edges and needs no letter, so an empty board is found."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from letterbag.puzzle.pictures.ink import unlikeness
from letterbag.puzzle.pictures.network import Array

_MOST_ACROSS = 45  # squares, that the picture's shorter side could hold
_LEAST_RULED = 0.25  # a board's mean, from 0 to 1


class Grid(NamedTuple):
    corner: Array  # the x and y of its top left
    step: Array  # across and down
    ruled: Array  # by row and column, from 0 to 1: how well edges run round a square, and not through it

    @property
    def side(self) -> int:
        return len(self.ruled)

    @property
    def middles(self) -> Array:
        """The x and y of each square's."""
        return np.asarray(
            self.corner + (np.array([*np.ndindex(self.ruled.shape)])[:, ::-1] + 0.5) * self.step
        )

    def unruled(self, free: Array) -> Array:
        """Which free squares lie in a block that has no edges, as under a menu."""
        bare = (self.ruled < 0.2 * np.median(self.ruled)) & free.reshape(self.ruled.shape)
        corners = bare[1:, 1:] & bare[:-1, 1:] & bare[1:, :-1] & bare[:-1, :-1]
        return np.asarray(sliding_window_view(np.pad(corners, 1), (2, 2)).any((2, 3)).ravel())

    def cut(self, picture: Array, size: int, margin: int = 0) -> Array:
        """The board alone, with squares of this size."""
        corner, step, scale = self.corner, self.step, size / self.step.max()
        if scale < 0.7:  # warping alone would drop thin strokes
            picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            corner, step = (corner + 0.5) * scale - 0.5, step * scale
        warp = np.column_stack([np.diag(step / size), corner + (0.5 - margin) * step / size])
        shape, flags = [self.side * size + 2 * margin] * 2, cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(picture, warp, shape, flags=flags, borderMode=cv2.BORDER_REPLICATE)

    def faces(self, picture: Array) -> Array:
        """For each square, its pixels without its edges: 12 by 12 of them."""
        squares = self.cut(picture, 16).reshape(self.side, 16, self.side, 16, 3).swapaxes(1, 2)
        return squares[:, :, 2:-2, 2:-2].reshape(-1, 12, 12, 3).astype(np.float32)


def find_grid(picture: Array, sides: Iterable[int], stretch: float) -> Grid | None:
    """The largest board that is whole. A square's width and height may differ by the share `stretch`."""
    sides = sorted(set(sides), reverse=True)
    if min(picture.shape[:2]) < 10 * sides[-1]:
        return None
    upright, level = _edges(picture), _edges(cv2.transpose(picture))
    rulings = [_ruling(upright, level, step) for step in _steps(upright, level, sides[-1], stretch)]
    for side in sides:
        if boards := [board for ruling in rulings for board in _boards(ruling, side)]:
            shortlist = sorted(boards, key=lambda board: -board.ruled.mean())[:9]
            grid = max(shortlist, key=lambda board: board.ruled.mean() * (2 + _symmetry(picture, board)))
            across, down = _refined(upright, grid, 0), _refined(level, grid, 1)
            return Grid(np.array([across[0], down[0]]), np.array([across[1], down[1]]), grid.ruled)
    return None


def _edges(picture: Array) -> Array:
    """Pieces of upright line, from 0 to 1. A faint rule counts nearly as much as a tile's edge."""
    slopes = cv2.convertScaleAbs(cv2.Sobel(cv2.blur(picture, (1, 3)), cv2.CV_16S, 1, 0, ksize=1))
    blue, green, red = cv2.split(slopes)
    length = max(5, min(picture.shape[:2]) // 100) | 1
    lines = cv2.erode(cv2.max(cv2.max(blue, green), red), np.ones((length, 1), np.uint8))
    return cv2.LUT(lines, (np.arange(256) / (np.arange(256) + 8)).astype(np.float32))


def _steps(upright: Array, level: Array, least_side: int, stretch: float) -> Iterator[Array]:
    """The few sizes of square at which the edges best repeat."""
    shorter = min(upright.shape)
    steps = np.exp(np.arange(np.log(shorter / _MOST_ACROSS), np.log(shorter / (least_side - 0.7)), 0.001))
    across, down = (_repeats(edges.mean(0), steps).astype(np.float32) for edges in (upright, level))
    logs = np.log(steps, dtype=np.float32)
    oblong = abs(logs[:, None] - logs) / stretch
    merits = np.where(oblong < 1, across[:, None] + down - 0.05 * oblong, -9)
    for _ in range(4):
        x, y = np.unravel_index(merits.argmax(), merits.shape)
        merits[np.ix_(abs(logs - logs[x]) < 0.04, abs(logs - logs[y]) < 0.04)] = -9
        yield steps[[x, y]]


def _repeats(profile: Array, steps: Array) -> Array:
    """How like itself a profile is, when it is moved by one to ten of each step."""
    peaks = np.sqrt(profile)
    peaks -= cv2.blur(peaks[None], (int(steps[-1]) | 1, 1))[0]
    likeness = np.correlate(peaks, peaks, "full")[len(peaks) - 1 :]
    moves = steps[:, None] * np.arange(1, 11)
    return np.asarray(
        np.interp(moves, np.arange(len(peaks)), likeness / (likeness[0] + 1e-9), right=0).mean(1)
    )


def _first_line(profile: Array, step: float, start: float, end: float) -> float:
    """The first line after `start`. It lies midway between the two edges of the gap between squares."""
    shifts = np.linspace(0, step, 96, endpoint=False)
    places = np.arange(start, end, step)[:, None] + shifts
    edges = np.interp(places, np.arange(len(profile)), profile, right=0).mean(0)
    edges -= edges.min()
    paired = sum(np.sqrt(np.roll(edges, x) * np.roll(edges, -x)) * (1 - x / 18) for x in range(14))
    return float(start + shifts[np.argmax(paired)])


def _ruling(upright: Array, level: Array, step: Array) -> Grid:
    """Squares of one size, over the whole picture."""
    xs, ys = _lines(upright, step[0]), _lines(level, step[1])
    ruled = np.minimum(_walled(upright, xs, ys), _walled(level, ys, xs).T)
    return Grid(np.array([xs[0], ys[0]]), step, ruled.clip(0))


def _boards(ruling: Grid, side: int) -> Iterator[Grid]:
    """Each place where a board would be well ruled in every row and column, and the ruling ends with it."""
    around = np.pad(ruling.ruled, 1)
    for row, column in np.ndindex(*np.maximum(np.array(ruling.ruled.shape) - side + 1, 0)):
        wider = around[row : row + side + 2, column : column + side + 2]
        lines, mean = np.array([wider[1:-1].mean(0), wider[:, 1:-1].mean(1)]), wider[1:-1, 1:-1].mean()
        if (
            mean > _LEAST_RULED
            and lines[:, 1:-1].min() > 0.15 * mean
            and lines[:, [0, -1]].max() < 0.7 * mean
        ):
            yield Grid(ruling.corner + ruling.step * (column, row), ruling.step, wider[1:-1, 1:-1])


def _lines(edges: Array, step: float) -> Array:
    width = edges.shape[1]
    lines = np.arange(_first_line(edges.mean(0), step, 0, width) - step, width + step, step)
    return np.asarray(lines[(lines > -0.25 * step) & (lines < width + 0.25 * step)])


def _walled(edges: Array, xs: Array, ys: Array) -> Array:
    """For each square, the upright edges at its left and right, less those between."""
    width, height = xs[1] - xs[0], ys[1] - ys[0]
    rows = np.array([edges[round(y + height / 4) : round(y + 3 * height / 4)].mean(0) for y in ys[:-1]])
    columns = xs.round().astype(int).clip(0, edges.shape[1] - 1)
    walls = cv2.dilate(rows, np.ones((1, int(0.28 * width) | 1), np.uint8))[:, columns]
    within = cv2.blur(rows, (max(1, int(0.55 * width)), 1))[:, (columns[:-1] + columns[1:]) // 2]
    left, right = walls[:, :-1], walls[:, 1:]
    return np.asarray((left + right) / 4 + np.minimum(left, right) / 2 - within)


def _symmetry(picture: Array, grid: Grid) -> float:
    """From 0 to 1. Where no tile lies, most boards are the same in a mirror and across a diagonal."""
    colours = np.median(grid.faces(picture)[:, ::2, ::2], (1, 2)).reshape(grid.side, grid.side, 3)
    coloured = unlikeness(colours, np.median(colours, (0, 1))) > 14
    images = colours[::-1], colours[:, ::-1], colours[::-1, ::-1], colours.swapaxes(0, 1)
    same = np.mean([unlikeness(colours, image) < 22 for image in images], axis=0)
    return float(same[coloured].sum() / max(coloured.sum(), 30))


def _refined(edges: Array, grid: Grid, axis: int) -> tuple[float, float]:
    """The first line and the step along one axis, measured again from the board alone."""
    start, step, side = grid.corner[axis], grid.step[axis], grid.side
    top = grid.corner[1 - axis]
    profile = edges[max(0, int(top)) : int(top + side * grid.step[1 - axis])].mean(0)
    steps = step * np.linspace(0.985, 1.015, 61)
    better = steps[
        _repeats(profile[max(0, int(start - step / 5)) : int(start + (side + 0.2) * step)], steps).argmax()
    ]
    line = _first_line(profile, better, start + step / 2, start + (side - 0.6) * step)
    middle = start + side // 2 * step
    return line + (round((middle - line) / better) - side // 2) * better, better
