"""Step 5: straightening the board, and reading each of its cells and those of a ring around it."""

from typing import NamedTuple

import cv2
import numpy as np

from letterbag.puzzle.pictures.blobs import Blobs, find_blobs
from letterbag.puzzle.pictures.lattice import Lattice, moved
from letterbag.puzzle.pictures.network import ANSWERS, TILES, TURN_SHARES, Array, chances_of, patch_of
from letterbag.puzzle.tiles import HOLE

RING = 2  # cells beyond the lattice that are read too, in case it stopped short
_SIZE = 26  # of a letter in the straightened picture, in pixels
_MOST_PIXELS = 2_500_000
_SURE = 0.9


class Cell(NamedTuple):
    tile: str
    sure: bool
    inked: bool = False  # it holds one thing of a letter's size and place, even if that is no letter
    in_text: bool = False  # it holds a part of some writing


class Straight(NamedTuple):
    """The board as if seen from the front."""

    picture: Array
    step: Array  # between cells, across and down
    middles: Array  # by row and column, the x and y of each cell's middle
    size: float  # of a letter


class Style(NamedTuple):
    """What most of the board's letters are like."""

    weights: Array  # of each case and turn
    turn: int
    dark: bool

    def tile_chances(self, chances: Array) -> Array:
        """For each blob, the chance of each tile. This tells I from l, and N from a Z on its side."""
        no_letter = (1 - chances.sum((1, 2, 3))).clip(1e-6)[:, None]
        odds = (chances * self.weights[..., None]).sum((1, 2))
        return np.asarray(odds / (odds.sum(1, keepdims=True) + no_letter))


def read_cells(picture: Array, lattice: Lattice) -> list[list[Cell]]:
    straight = _straightened(picture, lattice, 0)
    blobs = find_blobs(straight.picture, 0.45 * straight.size, 2.2 * straight.size)
    style = _style_of(blobs, straight)
    if style.turn:  # the whole picture lies on its side
        straight = _straightened(picture, lattice, style.turn)
        blobs = find_blobs(straight.picture, 0.45 * straight.size, 2.2 * straight.size)
        style = _style_of(blobs, straight)
    return [[_read_cell(straight, blobs, middle, style) for middle in row] for row in straight.middles]


def _straightened(picture: Array, lattice: Lattice, turn: int) -> Straight:
    places = lattice.places
    for _ in range(turn):
        places = np.stack([places[:, 1].max() - places[:, 1], places[:, 0]], 1)
    to_picture = cv2.findHomography(places.astype(np.float32), lattice.letters.centres)[0]
    middle, *next_to_it = moved(places.mean(0) + np.array([[0, 0], [1, 0], [0, 1]]), to_picture)
    step, counts = np.linalg.norm(next_to_it - middle, axis=1), places.max(0) + 1 + 2 * RING
    size = float(np.median(lattice.letters.sizes))
    scale = min(_SIZE / size, (_MOST_PIXELS / (step * counts).prod()) ** 0.5)
    step *= scale
    to_places = np.array([[1 / step[0], 0, -RING - 0.5], [0, 1 / step[1], -RING - 0.5], [0, 0, 1]])
    warp = to_picture @ to_places
    if scale < 0.7:
        picture = cv2.GaussianBlur(picture, (0, 0), 0.35 / scale)
    flags, (width, height) = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (step * counts).astype(int).tolist()
    flat = cv2.warpPerspective(picture, warp, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)

    # Rows and columns need not be evenly spaced: each lies where its own letters do.
    found = moved(lattice.letters.centres, np.linalg.inv(warp))
    lines = [(np.arange(count) + 0.5) * length for count, length in zip(counts, step, strict=True)]
    for axis, line in enumerate(lines):
        for at in set(places[:, axis]):
            line[at + RING] = np.median([line[at + RING], *found[places[:, axis] == at, axis]])
    return Straight(flat, step, np.stack(np.meshgrid(*lines), -1), size * scale)


def _style_of(blobs: Blobs, straight: Straight) -> Style:
    merits = [_merit(blobs, middle, straight) * blobs.likeness for middle in _inner(straight)]
    letters = blobs[[int(merit.argmax()) for merit in merits if merit.max(initial=0) > 0.2]]
    seen = letters.chances.sum(3) / TURN_SHARES + 1e-9
    shares = np.full(ANSWERS[:2], 1 / 8)
    for _ in range(12):  # letters such as O fit many styles, and come to count for that of the rest
        votes = seen * shares
        shares = ((votes / votes.sum((1, 2), keepdims=True)).sum(0) + 1e-3) / (len(letters) + 8e-3)
    turn = int(shares.sum(0).argmax())
    if shares[:, turn].sum() < 0.75:  # dice, which fall any way up
        shares, turn = shares.sum(1, keepdims=True) * np.full(4, 0.25), 0
    shares = np.maximum(shares, np.outer([0.01, 0.01], shares.sum(0)))
    return Style(2 * shares / TURN_SHARES, turn, bool(2 * letters.dark.sum() >= len(letters)))


def _inner(straight: Straight) -> Array:
    return straight.middles[RING:-RING, RING:-RING].reshape(-1, 2)


def _merit(blobs: Blobs, middle: Array, straight: Straight) -> Array:
    """How well each blob has the size and place of this cell's letter."""
    off = abs((blobs.centres - middle) / straight.step).max(1)
    misfit = np.log(blobs.sizes / straight.size)
    return np.asarray((off < 0.4) * np.exp(-((off / 0.35) ** 2) - (misfit / 0.55) ** 2))


def _read_cell(straight: Straight, blobs: Blobs, middle: Array, style: Style) -> Cell:
    near = blobs[np.flatnonzero((abs(blobs.centres - middle) < straight.step * [0.62, 0.5]).all(1))]
    fit = _merit(near, middle, straight) * np.where(near.dark == style.dark, 1, 0.6)
    chances = style.tile_chances(near.chances)
    merit = fit * chances.sum(1) * near.steadiness.clip(max=6) / 6
    inked = bool((fit * (near.steadiness > 2) > 0.6).any())
    if not len(near) or merit.max() < 0.08:
        return _without_letter(straight, middle, style, inked)

    best = int(merit.argmax())
    tile, chance = TILES[chances[best].argmax()], chances[best].max()
    line = _line_of(near, best, style, straight)
    span = np.stack([line.centres - line.sides / 2, line.centres + line.sides / 2]).reshape(-1, 2)
    off = abs((span.min(0) + span.max(0)) / 2 - middle) / straight.step
    if len(line) > 1:
        chances = style.tile_chances(line.chances)
        tile, chance = "".join(TILES[at] for at in chances.argmax(1)), chances.max(1).prod()
        in_text = len(line) > 2 or np.ptp(span[:, 0]) > 0.95 * straight.step[0] or off.max() > 0.15
        return Cell(tile, bool(chance > _SURE and not in_text), inked, bool(in_text))
    # Another threshold may show another letter, as when the tail of a Q is faint.
    rivals = (chances.argmax(1) != chances[best].argmax()) & (merit > 0.7 * merit[best])
    return Cell(
        tile, bool(chance > _SURE and fit[best] > 0.3 and off.max() < 0.2 and not rivals.any()), inked
    )


def _line_of(near: Blobs, best: int, style: Style, straight: Straight) -> Blobs:
    """The best letter and whatever is written beside it in the same cell, in reading order."""
    turn = int((near.chances[best].sum(2) * style.weights).sum(0).argmax())
    along, up = turn % 2, 1 - turn % 2
    offsets, heights = near.centres - near.centres[best], near.sides[:, up]
    gaps = abs(offsets[:, along]) - (near.sides[:, along] + near.sides[best, along]) / 2
    beside = (near.dark == near.dark[best]) & (-0.2 * heights[best] < gaps) & (gaps < 0.45 * heights[best])
    beside &= (abs(offsets[:, up]) < 0.3 * heights[best]) & (abs(np.log(heights / heights[best])) < 0.55)
    beside &= (near.likeness > 0.3) & (near.steadiness >= 0.5 * near.steadiness[best])
    beside &= abs(offsets[:, along]) < 0.6 * straight.step[along]
    beside[best] = True
    line = near[beside]
    line = line.apart(line.likeness * line.steadiness + (np.flatnonzero(beside) == best) * 100)
    return line[np.argsort(line.centres[:, along] * (1 if turn in (0, 3) else -1))]


def _without_letter(straight: Straight, middle: Array, style: Style, inked: bool) -> Cell:
    """A hole if nothing is there, and otherwise a guess from the cell as a whole."""
    width, height = (0.85 * straight.step).astype(int).tolist()
    face = cv2.getRectSubPix(straight.picture, (width, height), middle.tolist())
    if np.ptp(cv2.blur(face, (3, 3)).reshape(-1, 3), axis=0).max() < 16:
        return Cell(HOLE, True)
    grey = cv2.cvtColor(cv2.getRectSubPix(straight.picture, (64, 64), middle.tolist()), cv2.COLOR_BGR2GRAY)
    (chances,) = style.tile_chances(chances_of([patch_of(grey, 31.5, 31.5, straight.size, style.dark)]))
    return Cell(TILES[chances.argmax()] if chances.max() > 0.8 else HOLE, False, inked)
