"""Step 3: the rows and columns. A lattice is grown from each of many letters, and the best is kept."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from letterbag.puzzle.pictures.blobs import Blobs
from letterbag.puzzle.pictures.network import Array

LEAST_SIDE = 3
_SEEDS = 250
_TIGHT = 1.15  # a step of fewer letter sizes than this may be one of writing
_SLACK = 0.28  # how far a letter may be from its place, as a share of the step between cells
_STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]
_LEAPS = [(1, 1), (1, -1), (-1, 1), (-1, -1), (2, 0), (-2, 0), (0, 2), (0, -2)]  # over holes

Places = dict[tuple[int, int], int]  # from a column and row to the letter there


class Lattice(NamedTuple):
    places: Array  # the column and row of each letter, from 0
    letters: Blobs
    to_picture: Array  # the perspective from a column and row to x and y
    merit: float = 0
    has_rival: bool = False  # another board may be the one that is meant

    @property
    def size(self) -> float:
        """Of a letter, in pixels."""
        return float(np.median(self.letters.sizes))

    @property
    def step(self) -> Array:
        """From cell to cell, across and down, in pixels."""
        middle, *next_to_it = moved(self.places.mean(0) + np.array([[0, 0], [1, 0], [0, 1]]), self.to_picture)
        return np.asarray(np.linalg.norm(next_to_it - middle, axis=1))

    def places_of(self, points: Array) -> Array:
        return moved(points, np.linalg.inv(self.to_picture))

    def turned(self) -> "Lattice":
        """The same letters, counted as if the picture were given a quarter turn clockwise."""
        last = self.places[:, 1].max()
        turn = np.array([[0, -1, last], [1, 0, 0], [0, 0, 1]], float)
        return self._replace(
            places=moved(self.places, turn).round().astype(int),
            to_picture=self.to_picture @ np.linalg.inv(turn),
        )


def moved(points: Array, perspective: Array) -> Array:
    far = points @ perspective[:, :2].T + perspective[:, 2]
    return np.asarray(far[:, :2] / np.where(far[:, 2:], far[:, 2:], 1e-9))


def find_lattice(blobs: Blobs) -> Lattice | None:
    letters = blobs[blobs.likeness > 0.5]
    letters = letters.apart(letters.likeness * letters.sizes * np.sqrt(letters.steadiness))
    lattices = [x for places in _grown(letters) if (x := _fitted(letters, places)) and x.merit > 0]
    if not lattices:
        return None
    best = max(lattices, key=lambda lattice: lattice.merit)
    return best._replace(has_rival=any(_is_rival(other, best) for other in lattices))


def _is_rival(other: Lattice, best: Lattice) -> bool:
    places = best.places_of(other.letters.centres)
    outside = ((places < -0.5) | (places > best.places.max(0) + 0.5)).any(1)
    return bool(other.merit > 0.5 * best.merit and outside.mean() > 0.5)


def _grown(letters: Blobs) -> Iterator[Places]:
    """Lattices, from the letters that stand most alone: those of a word are closer than those of a board."""
    points, sizes = letters.centres @ np.array([1, 1j]), letters.sizes  # x + iy turns and measures simply
    seeds, telling = [], ~letters.are_bars
    for seed in np.flatnonzero(telling):
        size = sizes[seed]
        alike = np.flatnonzero(telling & (sizes > size / 1.6) & (sizes < size * 1.6))
        alike = alike[alike != seed]
        if steps := _steps(points[alike] - points[seed], size):
            seeds.append((min(abs(steps[0]) / size, 2) * np.sqrt(size), seed, steps))
    tries, budget = np.zeros(len(letters)), _SEEDS
    for _, seed, steps in sorted(seeds, reverse=True):
        if budget and tries[seed] < 3:  # a letter that three lattices have reached will show nothing new
            budget -= 1
            alike = np.flatnonzero((sizes > sizes[seed] / 1.7) & (sizes < sizes[seed] * 1.7))
            places = _grow(points[alike], int(np.searchsorted(alike, seed)), *steps)
            places = {place: int(alike[letter]) for place, letter in places.items()}
            tries[list(places.values())] += 1
            yield places


def _steps(offsets: Array, size: float) -> tuple[complex, complex] | None:
    """The steps across and down, from a letter to its nearest neighbour and its nearest at right angles."""
    offsets = offsets[(0.4 * size < abs(offsets)) & (abs(offsets) < 7 * size)]
    if not len(offsets):
        return None
    first = offsets[abs(offsets).argmin()]
    square = offsets[(abs(np.cos(np.angle(offsets / first))) < 0.25) & (abs(offsets) < 2.6 * abs(first))]
    if not len(square):
        return None
    across, down = sorted([first, square[abs(square).argmin()]], key=lambda x: abs(x.imag) / abs(x))
    return (across if across.real > 0 else -across), (down if down.imag > 0 else -down)


def _grow(points: Array, seed: int, across: complex, down: complex) -> Places:
    """Step from letter to letter. Each mends the steps a little, to follow perspective or a bent page."""
    places, taken = {(0, 0): seed}, {seed}
    near = deque([(0, 0, points[seed], across, down)])
    far: deque[tuple[int, int, complex, complex, complex]] = deque()  # to leap from, when no step is left
    while near or far:
        moves = _STEPS if near else _LEAPS
        column, row, point, across, down = cell = (near or far).popleft()
        if moves is _STEPS:
            far.append(cell)
        for right, below in moves:
            if (place := (column + right, row + below)) in places:
                continue
            expected = point + right * across + below * down
            letter = int(abs(points - expected).argmin())
            miss = points[letter] - expected
            if letter not in taken and abs(miss) < _SLACK * min(abs(across), abs(down)):
                places[place] = letter
                taken.add(letter)
                mend = 0.3 * miss / (right**2 + below**2)
                near.append((*place, expected + 0.7 * miss, across + right * mend, down + below * mend))
    return places


def _fitted(letters: Blobs, grown: Places) -> Lattice | None:
    """The lattice without edges that are not the board's, and how much like a board it is."""
    places, members = np.array(list(grown)), letters[list(grown.values())]
    size = np.median(members.sizes)
    alike = letters.centres[~letters.are_bars & (letters.sizes > size / 1.5) & (letters.sizes < size * 1.5)]
    while len(places) >= 7 and min(len(set(line)) for line in places.T) >= LEAST_SIDE:
        places = places - places.min(0)
        to_picture = cv2.findHomography(places.astype(np.float32), members.centres)[0]
        if to_picture is None or np.linalg.matrix_rank(to_picture) < 3:
            return None
        lattice = Lattice(places, members, to_picture)
        others = lattice.places_of(alike)
        strays = np.round(others[abs(others - np.round(others)).max(1) > 0.3])
        strays = strays[((strays >= 0) & (strays <= places.max(0))).all(1)]
        kept = _without_poor_edges(places, strays)
        if kept.all():
            return lattice._replace(merit=_merit(lattice, others, len(strays)))
        places, members = places[kept], members[kept]
    return None


def _merit(lattice: Lattice, others: Array, strays: int) -> float:
    """More for many, large and well placed letters; less for holes, and for letters between the places."""
    places, last = lattice.places, lattice.places.max(0)
    misses = abs(lattice.places_of(lattice.letters.centres) - places).max(1)
    holes = (last + 1).prod() - len(places)
    points = np.where(lattice.letters.are_bars, -0.05, (1 - (misses / 0.25) ** 2).clip(-1))
    merit = float((points.sum() - strays - 0.3 * holes) * np.sqrt(lattice.size))
    if lattice.step.min() > _TIGHT * np.percentile(lattice.letters.sizes, 80):
        return merit
    # Set as close as writing, it must be a whole block, and one that its lines do not run on from.
    beyond = np.maximum(-others, others - last)
    along = int(lattice.step.argmin())
    run_on = (beyond[:, along] > 0.5) & (beyond[:, along] < 2.5) & (beyond[:, 1 - along] < 0.5)
    return 0 if holes > 0.15 * len(places) or run_on.sum() > 1 else 0.15 * merit


def _without_poor_edges(places: Array, strays: Array) -> Array:
    """Which letters stay when the worst edge goes, if it is bad. A title has letters between the places."""
    worst, kept = 0.0, np.ones(len(places), bool)
    for axis in (0, 1):
        for line, inward in (0, 1), (places[:, axis].max(), -1):
            on_edge = places[:, axis] == line
            length = places[:, 1 - axis].max() + 1
            fault = (strays[:, axis] == line).sum() / on_edge.sum() - 0.55
            if not (places[:, axis] == line + inward).any():  # beyond a gap, only a well filled line counts
                fault = max(fault, 0.6 - on_edge.sum() / length)
            if fault > worst:
                worst, kept = fault, ~on_edge
    return kept
