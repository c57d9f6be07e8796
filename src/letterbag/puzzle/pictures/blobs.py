"""Step 2: blobs of ink, dark on light and light on dark, and which letter each may be."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from letterbag.puzzle.pictures.network import Array, chances_of, patch_of

_THRESHOLDS = 13
_MOST = 5000  # blobs, the steadiest first: noise can have any number


@dataclass(frozen=True)
class Blobs:
    """Each array has a row for each blob."""

    centres: Array  # x and y
    sides: Array  # width and height
    dark: Array
    steadiness: Array  # at how many thresholds it has this box
    chances: Array  # of each of the network's answers

    @property
    def sizes(self) -> Array:
        """The longer side, but for a Qu in one piece the shorter."""
        return np.asarray(np.where(self.are_qu, self.sides.min(1), self.sides.max(1)))

    @property
    def likeness(self) -> Array:
        """The chance that it is a letter."""
        return np.asarray(self.chances.sum((1, 2, 3)))

    @property
    def are_qu(self) -> Array:
        return np.asarray(self.chances[..., -1].sum((1, 2)) > 0.5)

    @property
    def are_bars(self) -> Array:
        """Which look like an I, as the edge of any tile does."""
        return np.asarray(self.sizes > 3.2 * self.sides.min(1))

    def holding(self) -> Array:
        """For each pair, whether the second is a part of the first."""
        low, high = self.centres - self.sides / 2, self.centres + self.sides / 2
        within = (low[:, None] <= low + 1.5) & (high[:, None] >= high - 1.5)
        areas = self.sides.prod(1)
        return np.asarray(within.all(2) & (areas[:, None] > 1.7 * areas))

    def __len__(self) -> int:
        return len(self.centres)

    def __getitem__(self, which: Array | list[int]) -> "Blobs":
        return Blobs(*(column[which] for column in vars(self).values()))

    def apart(self, merit: Array) -> "Blobs":
        """Of blobs of one shade that overlap, only the one of most merit: a letter, and not its parts."""
        free, kept = np.ones(len(self), bool), []
        low, high = (self.centres - self.sides / 2).T.copy(), (self.centres + self.sides / 2).T.copy()
        areas = self.sides.prod(1)
        for blob in np.argsort(-merit, kind="stable"):
            if free[blob]:
                kept.append(int(blob))
                shared = (np.minimum(high, high[:, [blob]]) - np.maximum(low, low[:, [blob]])).clip(0)
                overlap = shared[0] * shared[1] > 0.5 * np.minimum(areas, areas[blob])
                free &= ~(overlap & (self.dark == self.dark[blob]))
        return self[kept]


def find_blobs(picture: Array, smallest: float = 8, largest: float = 300) -> Blobs:
    grey = softened(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))
    return named(grey, find_shapes(grey, smallest, largest))


def softened(grey: Array) -> Array:
    return cv2.GaussianBlur(grey, (3, 3), 0.6)


def named(grey: Array, shapes: Blobs) -> Blobs:
    """The same blobs, with what the network makes of each."""
    places = zip(*shapes.centres.T, shapes.sides.max(1), shapes.dark, strict=True)
    return replace(shapes, chances=chances_of([patch_of(grey, *place) for place in places]))


def find_shapes(grey: Array, smallest: float, largest: float) -> Blobs:
    """Blobs that the network has not yet seen, and so with no chances."""
    darkest, lightest = np.percentile(grey[::2, ::2], [0.05, 99.95])
    levels = np.linspace(darkest, lightest, _THRESHOLDS + 2)[1:-1]
    found = [
        (*box, dark, steadiness)
        for dark in (True, False)
        for box, steadiness in _steady([_boxes(grey, level, dark, smallest, largest) for level in levels])
    ]
    found.sort(key=lambda blob: -blob[-1])
    table = np.array(found[:_MOST], np.float32).reshape(-1, 6)
    centres, sides, dark = (
        (table[:, :2] + table[:, 2:4] - 1) / 2,
        table[:, 2:4] - table[:, :2],
        table[:, 4] > 0,
    )
    return Blobs(centres, sides, dark, table[:, 5], np.empty((len(table), 0)))


def _boxes(grey: Array, level: float, dark: bool, smallest: float, largest: float) -> Array:
    """The left, top, right and bottom of each blob that could be a letter at this threshold."""
    ink = cv2.threshold(grey, level, 1, cv2.THRESH_BINARY_INV if dark else cv2.THRESH_BINARY)[1]
    stats = cv2.connectedComponentsWithStats(ink)[2][1:]
    size, width = stats[:, 2:4].max(1), stats[:, 2:4].min(1)
    stats = stats[(smallest <= size) & (size <= largest) & (size <= 20 * width)][:_MOST]
    return np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]])


def _steady(levels: list[Array]) -> list[tuple[list[int], int]]:
    """The boxes that stay much the same from one threshold to the next, and for how many they do."""
    runs: list[list[list[int]]] = []
    open_runs: dict[int, list[list[int]]] = {}  # by their box at the last threshold
    last = np.empty((0, 4))
    for boxes in levels:
        continued = {}
        if len(last) and len(boxes):
            shifts, nearest = cv2.batchDistance(
                boxes.astype(np.float32), last.astype(np.float32), cv2.CV_32F, normType=cv2.NORM_L1, K=1
            )
            sizes = (boxes[:, 2:] - boxes[:, :2]).max(1)
            for at in np.flatnonzero(shifts[:, 0] <= 2 + 0.1 * sizes):
                run = open_runs.pop(nearest[at, 0], None)
                if run is None:
                    runs.append(run := [last[nearest[at, 0]].tolist()])
                run.append(boxes[at].tolist())
                continued[int(at)] = run
        last, open_runs = boxes, continued
    return [(run[len(run) // 2], len(run)) for run in runs]
