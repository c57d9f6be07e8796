"""Step 5: reading each of the board's cells, and those of a ring around it."""

from typing import NamedTuple

import cv2
import numpy as np

from letterbag.puzzle.pictures.blobs import Blobs, find_blobs
from letterbag.puzzle.pictures.front import RING, Front, front_of
from letterbag.puzzle.pictures.lattice import Lattice
from letterbag.puzzle.pictures.network import ANSWERS, TILES, TURN_SHARES, Array, chances_of, patch_of
from letterbag.puzzle.tiles import HOLE

_SURE = 0.9
_SURE_OF_QU = 0.7  # the commonest pair by far, so it needs less proof
_ABOVE, _BELOW = -1, 1
_FLAT = 12  # of 255: a cell whose colours differ by less is empty


class Cell(NamedTuple):
    tile: str
    sure: bool
    inked: bool = False  # it holds one thing of a letter's size and place, even if that is no letter
    in_text: bool = False  # it holds a part of some writing


class Style(NamedTuple):
    """What most of the board's letters are like."""

    weights: Array  # of each case and turn
    turn: int | None  # None for dice, which fall any way up
    dark: bool
    filled: float  # the share of cells that have a letter

    @property
    def is_small_and_upright(self) -> bool:
        return bool(self.turn == 0 and self.weights[1, 0] > self.weights[0, 0])

    def tile_chances(self, chances: Array) -> Array:
        """For each blob, the chance of each tile. This tells I from l, and N from a Z on its side."""
        no_letter = (1 - chances.sum((1, 2, 3))).clip(5e-4)[:, None]
        odds = (chances * self.weights[..., None]).sum((1, 2))
        return np.asarray(odds / (odds.sum(1, keepdims=True) + no_letter))


def read_cells(picture: Array, lattice: Lattice) -> tuple[Front, list[list[Cell]]]:
    front = front_of(picture, lattice)
    style = _style_of(front)
    if style.turn:  # the whole picture lies on its side
        for _ in range(style.turn):
            lattice = lattice.turned()
        front = front_of(picture, lattice)
        style = _style_of(front)
    return front, [[_read_cell(front, middle, style) for middle in row] for row in front.middles]


def _style_of(front: Front) -> Style:
    middles = front.middles[RING:-RING, RING:-RING].reshape(-1, 2)
    likeness = front.blobs.likeness
    merits = (front.fit(front.blobs, middle) * likeness for middle in middles)
    letters = front.blobs[[int(merit.argmax()) for merit in merits if merit.max(initial=0) > 0.2]]
    seen = letters.chances.sum(3) / TURN_SHARES + 1e-9
    shares = np.full(ANSWERS[:2], 1 / 8)
    for _ in range(12):  # letters such as O fit many styles, and come to count for that of the rest
        votes = seen * shares
        shares = (votes / votes.sum((1, 2), keepdims=True)).sum(0) + 1e-3
        shares /= shares.sum()
    turn = int(shares.sum(0).argmax()) if shares.sum(0).max() > 0.75 else None
    cases = shares.sum(1).clip(0.01)  # the u of Qu is small among capitals
    shares = np.outer(cases, np.full(4, 0.25) if turn is None else np.eye(4)[turn])
    dark = 2 * letters.dark.sum() >= len(letters)
    return Style(2 * shares / TURN_SHARES, turn, bool(dark), max(len(letters), 1) / len(middles))


def _read_cell(front: Front, middle: Array, style: Style) -> Cell:
    near = _blobs_in(front, middle, style)
    fit = front.fit(near, middle) * np.where(near.dark == style.dark, 1, 0.6)
    chances = style.tile_chances(near.chances)
    merit = fit * chances.sum(1) * near.steadiness.clip(max=6) / 6
    is_cut = front.is_cut(middle)
    inked = is_cut or _is_inked(front, near, middle)
    if merit.max(initial=0) < 0.08 / style.filled**3:  # where there are many holes, one more is likely
        return _without_blob(front, middle, style, inked)

    best = int(merit.argmax())
    line, turn = _line_of(front, near, best, style)
    tile, chance = _spelled(line, turn, style)
    corners = np.vstack([line.centres - line.sides / 2, line.centres + line.sides / 2])
    off = abs(((corners.min(0) + corners.max(0)) / 2 - middle) / front.step).max()
    sure = chance > (_SURE_OF_QU if tile == "qu" and len(line) == 2 else _SURE) and off < 0.2 and not is_cut
    if len(line) > 1:
        in_text = bool(len(line) > 2 or np.ptp(corners[:, 0]) > 0.95 * front.step[0] or off > 0.15)
        if chance < 0.2 and not in_text:  # more likely one letter, with a stroke through it
            return _without_blob(front, middle, style, inked)
        return Cell(tile, bool(sure and not in_text), inked, in_text)
    if tile == "l" and style.is_small_and_upright and _is_dotted(front, line, middle, _ABOVE):
        return Cell("i", False, inked)
    if tile in ("i", "l") and style.turn == 0 and _is_dotted(front, line, middle, _BELOW):
        return Cell(tile, False, inked)  # an exclamation mark
    if tile == "q" and _has_small_u(front, line, middle, turn):
        return Cell("qu", False, inked)
    # Another threshold may show another letter, as when the tail of a Q is faint, or this as a mere part.
    other = (chances.argmax(1) != chances[best].argmax()) & (merit > 0.7 * merit[best])
    whole = near.holding()[:, best] & (near.dark == near.dark[best]) & (fit > 0.4)
    rivals = other | whole & (near.steadiness > near.steadiness[best])
    return Cell(tile, bool(sure and fit[best] > 0.3 and not rivals.any()), inked)


def _blobs_in(front: Front, middle: Array, style: Style) -> Blobs:
    """A cell's blobs, without the parts of a letter, such as the stem of a D."""
    near = front.blobs[np.flatnonzero((abs(front.blobs.centres - middle) < front.step * [0.62, 0.5]).all(1))]
    wholes = (style.tile_chances(near.chances).max(1) > 0.6) & (front.fit(near, middle) > 0.4)
    wholes &= (near.dark == style.dark) & ~near.are_qu  # any two letters that touch are like Qu
    return near[~near.holding()[wholes].any(0)]


def _is_inked(front: Front, near: Blobs, middle: Array) -> bool:
    central = (abs(near.centres - middle) < 0.2 * front.step).all(1)
    as_tall = abs(np.log(near.sides[:, 1] / front.size)) < 0.4
    return bool((central & as_tall & (near.steadiness > 2)).any())


def _spelled(line: Blobs, turn: int, style: Style) -> tuple[str, float]:
    """A tile and its chance. After its first letter, the case is free and the turn is known."""
    rest = style._replace(weights=np.outer([2, 2], np.eye(4)[turn]) / TURN_SHARES)
    chances = np.vstack([style.tile_chances(line.chances[:1]), rest.tile_chances(line.chances[1:])])
    return "".join(TILES[at] for at in chances.argmax(1)), float(chances.max(1).prod())


def _line_of(front: Front, near: Blobs, best: int, style: Style) -> tuple[Blobs, int]:
    """The best letter and whatever is written beside it in the same cell, in reading order, and its turn."""
    turn = int((near.chances[best].sum(2) * style.weights).sum(0).argmax())
    along, up = turn % 2, 1 - turn % 2
    offsets, heights = near.centres - near.centres[best], near.sides[:, up]
    gaps = abs(offsets[:, along]) - (near.sides[:, along] + near.sides[best, along]) / 2
    beside = (near.dark == near.dark[best]) & (-0.2 * heights[best] < gaps) & (gaps < 0.45 * heights[best])
    beside &= (abs(offsets[:, up]) < 0.3 * heights[best]) & (abs(np.log(heights / heights[best])) < 0.85)
    beside &= (near.likeness > 0.15) & (near.steadiness >= 0.5 * near.steadiness[best])
    beside &= abs(offsets[:, along]) < 0.6 * front.step[along]
    beside &= heights < 1.6 * front.size
    if style.turn is None:  # on a die, a bar is the line under an M, a W or a Z
        beside &= ~near.are_bars
    beside[best] = True
    line = near[beside]
    line = line.apart(np.where(np.flatnonzero(beside) == best, np.inf, line.likeness * line.steadiness))
    return line[np.argsort(line.centres[:, along] * (1 if turn in (0, 3) else -1))], turn


def _has_small_u(front: Front, q: Blobs, middle: Array, turn: int) -> bool:
    """Whether a u follows a Q. It may be as small and low as a tile's points, so this looks closer."""
    face = cv2.getRectSubPix(front.picture, front.step.astype(int).tolist(), middle.tolist())
    face = cv2.resize(np.rot90(face, -turn), None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
    marks = find_blobs(face, 0.4 * front.size, 2 * front.size)
    follows = (marks.centres[:, 0] > face.shape[1] / 2 + 0.5 * front.size) & (marks.dark == q.dark[0])
    return bool(marks.chances[follows, :, 0, TILES.index("u")].sum(1).max(initial=0) > 0.3)


def _is_dotted(front: Front, stem: Blobs, middle: Array, side: int) -> bool:
    """Whether a stem has a dot above or below it, which may lie too far off for the network to see."""
    (x, y), height = stem.centres[0], stem.sizes[0]
    end = y + side * height / 2
    strip = cv2.getRectSubPix(front.picture, (round(0.7 * height), 2 * round(height)), (float(x), float(end)))
    rows = cv2.cvtColor(cv2.blur(strip, (3, 3)), cv2.COLOR_BGR2GRAY) * (-1.0 if stem.dark[0] else 1.0)
    ink = rows.max(1) - np.maximum(rows[:, 0], rows[:, -1])  # a line that runs right across is none
    room = min(0.55 * height, 0.45 * front.step[1] - side * (end - middle[1]))
    outwards = ink[::side][len(ink) // 4 : len(ink) // 2 + int(room)]  # from the stem's middle
    after_a_gap = outwards - np.minimum.accumulate(outwards)
    return bool(after_a_gap.max(initial=0) > 0.5 * np.ptp(rows))


def _without_blob(front: Front, middle: Array, style: Style, inked: bool) -> Cell:
    """A sure hole if nothing is there, and otherwise an unsure guess from the cell as a whole."""
    face = cv2.getRectSubPix(front.picture, (0.85 * front.step).astype(int).tolist(), middle.tolist())
    ranges = np.ptp(cv2.blur(face, (3, 3)).reshape(-1, 3), axis=0)
    if ranges.max() < _FLAT and not inked:
        return Cell(HOLE, True)
    # Red on green may be all one grey, so this looks at the colour that varies most.
    shades = cv2.getRectSubPix(front.picture, (65, 65), middle.tolist())[..., ranges.argmax()]
    patches = [patch_of(shades, 32, 32, front.size, dark) for dark in (True, False)]
    chances = style.tile_chances(chances_of(patches)).max(0)
    tile, chance = TILES[chances.argmax()], chances.max()
    inked = inked or (chance > _SURE and tile not in ("i", "l"))  # any edge is like an I
    return Cell(tile if chance > 3 * (0.98 - style.filled) else HOLE, False, inked)
