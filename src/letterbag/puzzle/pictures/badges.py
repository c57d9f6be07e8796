"""Step 7: bonus badges. One is two small signs, on a colour of their own at the edge of a tile."""

import cv2
import numpy as np

from letterbag.puzzle.pictures.blobs import Blobs, find_shapes, softened
from letterbag.puzzle.pictures.edges import Table
from letterbag.puzzle.pictures.front import Front
from letterbag.puzzle.pictures.ink import part, rim, unlikeness
from letterbag.puzzle.pictures.labels import LABELS, read_label
from letterbag.puzzle.pictures.network import Array
from letterbag.puzzle.tiles import HOLE

_CELL = 128  # pixels from one cell to the next
_MOST_CELLS = 64  # the games that have badges have small boards
_SURE = 0.7
_OTHER = 40  # of 255: colours that differ by more are not the same


def read_badges(picture: Array, front: Front, table: Table) -> tuple[tuple[str, ...], list[int]]:
    """Each cell's bonus or "", and the cells whose badge is in doubt."""
    cells = table.inside()
    if len(cells) > _MOST_CELLS:
        return (), []
    view, middles = _enlarged(picture, front, table)
    tiled = [at for at, cell in enumerate(cells) if cell.tile != HOLE]
    faces = np.array([np.median(part(view, x, _CELL / 2, _CELL / 2)[::4, ::4], (0, 1)) for x in middles])

    def surround(cell: int, box: Array) -> Array:
        return rim(part(view, middles[cell] + box[:2], *box[2:] + 5))

    def is_off_tile(cell: int, box: Array) -> bool:
        """Whether a box lies on one colour, which is not the tile's. Points lie on the tile's."""
        ground = np.median(pixels := surround(cell, box), axis=0)
        return bool(np.percentile(unlikeness(pixels, ground), 70) < _OTHER < unlikeness(ground, faces[cell]))

    def stands_out(cell: int, box: Array) -> bool:
        """Whether most tiles have another colour at that spot."""
        grounds = np.median([surround(other, box) for other in (cell, *tiled)], axis=1)
        return bool((unlikeness(grounds[1:], grounds[0]) > _OTHER / 2).mean() > 0.5)

    def read(cell: int, box: Array) -> Array:
        patches = (part(view, middles[cell] + box[:2], *box[2:] + room * box[3]) for room in (0.5, 0.9))
        chances = np.max(list(map(read_label, patches)), axis=0)
        return np.asarray(chances * chances.max() / (chances.sum() + 1e-9))  # less, if they disagree

    seen: list[tuple[int, Array, Array]] = []
    for box in _writing(view):
        cell = int(np.linalg.norm(middles - box[:2], axis=1).argmin())
        box[:2] -= middles[cell]
        if cell in tiled and 0.25 * _CELL < abs(box[:2]).max() < 0.55 * _CELL and is_off_tile(cell, box):
            label = read(cell, box)
            if label.max() > _SURE or stands_out(cell, box):
                seen.append((cell, box, label))
    # A game has all its badges at one spot. So those that were read show where to look for fainter ones.
    if clear := [box for _, box, label in seen if label.max() > _SURE]:
        usual = np.append(np.median(clear, axis=0)[:2], np.max(clear, axis=0)[2:])
        seen += [(x, usual, read(x, usual)) for x in tiled if is_off_tile(x, usual) and stands_out(x, usual)]
    best = {cell: (box, label) for cell, box, label in sorted(seen, key=lambda badge: badge[2].max())}
    colours = {cell: np.median(surround(cell, box), axis=0) for cell, (box, _) in best.items()}
    chances = {cell: label for cell, (_, label) in best.items()}
    # Badges of one colour say the same. That gives a faint one its guess, and settles it if its signs agree.
    for cell, (_, faint) in best.items():
        for other, (_, label) in best.items():
            if faint.max() < _SURE < label.max() and unlikeness(colours[cell], colours[other]) < _OTHER / 2:
                chances[cell] = label if faint[label.argmax()] > 0.1 else label / 2
    bonuses = {cell: LABELS[x.argmax()] for cell, x in chances.items() if x.max() > 0.3}
    unsure = sorted(cell for cell, x in chances.items() if x.max() < _SURE)
    return tuple(bonuses.get(cell, "") for cell in range(len(cells))), unsure


def _enlarged(picture: Array, front: Front, table: Table) -> tuple[Array, Array]:
    """The board from the front, large enough to read small signs, and the middle of each cell there."""
    middles = front.middles[table.top : table.bottom + 1, table.left : table.right + 1].reshape(-1, 2)
    corner, scale = middles.min(0) - 0.75 * front.step, _CELL / front.step.max()
    size = (middles.max(0) + 0.75 * front.step - corner) * scale
    warp = front.to_picture @ np.array([[1 / scale, 0, corner[0]], [0, 1 / scale, corner[1]], [0, 0, 1]])
    flags, border = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE
    view = cv2.warpPerspective(picture, warp, size.astype(int).tolist(), flags=flags, borderMode=border)
    return view, (middles - corner) * scale


def _writing(view: Array) -> Array:
    """The middle, width and height of each pair of small blobs, and of each that is as wide as two."""
    blue, green, red = cv2.split(view)
    # White on yellow is faint in grey, but strong in the weakest of the three colours.
    grey = cv2.addWeighted(
        cv2.cvtColor(view, cv2.COLOR_BGR2GRAY), 0.5, cv2.min(cv2.min(blue, green), red), 0.5, 0
    )
    shapes = find_shapes(softened(grey), 0.06 * _CELL, 0.4 * _CELL)
    shapes = shapes[
        np.flatnonzero((shapes.sides[:, 1] > 0.06 * _CELL) & (shapes.sides[:, 1] < 0.22 * _CELL))[:500]
    ]
    first, second = np.nonzero(_side_by_side(shapes) | np.eye(len(shapes), dtype=bool))
    low, high = shapes.centres - shapes.sides / 2, shapes.centres + shapes.sides / 2
    low, high = np.minimum(low[first], low[second]), np.maximum(high[first], high[second])
    boxes = np.hstack([(low + high) / 2, high - low])
    return np.asarray(boxes[(boxes[:, 2] > 1.15 * boxes[:, 3]) & (boxes[:, 2] < 2.8 * boxes[:, 3])])


def _side_by_side(shapes: Blobs) -> Array:
    (widths, heights), offsets = shapes.sides.T, shapes.centres - shapes.centres[:, None]
    gaps = offsets[..., 0] - (widths + widths[:, None]) / 2
    level = (abs(offsets[..., 1]) < 0.2 * heights) & (abs(np.log(heights / heights[:, None])) < 0.25)
    return np.asarray(level & (abs(gaps) < 0.45 * heights) & (shapes.dark == shapes.dark[:, None]))
