"""The rack: an evenly spaced line of large letters on tiles, below the board or beside it."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from letterbag.puzzle.pictures.blobs import Blobs, find_shapes, named, softened
from letterbag.puzzle.pictures.crossword.capital import SURE, letter_of
from letterbag.puzzle.pictures.crossword.grid import Grid
from letterbag.puzzle.pictures.ink import capitals, part, unlikeness
from letterbag.puzzle.pictures.network import Array
from letterbag.puzzle.pictures.spots import Spot, spots_of
from letterbag.puzzle.tiles import BLANK

_SLOTS = 7
_SQUARE = 36  # pixels for a square of the board. A rack's tile is one to two and a half of those.
_REACH = 10  # squares from the board


class RackTile(NamedTuple):
    tile: str
    sure: bool


class _Line(NamedTuple):
    """Letters that may be a rack's."""

    letters: dict[int, int]  # from a slot to its blob
    first: Array  # the middle of slot 0's letter
    step: Array  # to the next slot
    height: float  # of a letter
    colour: Array  # of a tile
    dark: bool  # the letters are
    on_tiles: float  # the share of the letters that are


def find_rack(picture: Array, grid: Grid, colours: Array) -> tuple[list[RackTile], list[Spot]]:
    """`colours` are those of the tiles on the board."""
    (left, top), (right, bottom) = grid.corner, grid.corner + grid.side * grid.step
    reach, scale = _REACH * grid.step[1], _SQUARE / grid.step[0]
    below = left - reach / 4, bottom, right + reach / 4, bottom + reach
    beside = (
        (right, top, right + 2 * reach, bottom + reach / 4),
        (left - 2 * reach, top, left, bottom + reach / 4),
    )
    for box in (below, *beside):
        x, y, far_x, far_y = (max(0, int(at)) for at in box)
        region = picture[y:far_y, x:far_x]
        if min(region.shape[:2]) * scale > 0.7 * _SQUARE:
            how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
            region = cv2.resize(region, None, fx=scale, fy=scale, interpolation=how)
            if found := _rack_in(region, colours, is_below=box is below):
                rack, middles, pitch = found
                return rack, spots_of(middles / scale + (x, y), pitch / scale, picture)
    return [], []


def _rack_in(region: Array, colours: Array, is_below: bool) -> tuple[list[RackTile], Array, float] | None:
    """The tiles, their middles, and the step from one to the next."""
    grey = softened(cv2.cvtColor(region, cv2.COLOR_BGR2GRAY))
    shapes = find_shapes(grey, 3, 1.9 * _SQUARE)
    widths, heights = shapes.sides.T
    blobs = named(grey, shapes[(heights > _SQUARE / 3) & (widths < 1.7 * heights)])
    blobs = blobs[capitals(blobs.chances).max(1, initial=0) > 0.3]
    chances = capitals(blobs.chances).max(1, initial=0)
    blobs = blobs.apart(chances * blobs.steadiness.clip(max=6) * np.sqrt(blobs.sides.prod(1)))
    chances = capitals(blobs.chances).max(1, initial=0)

    def merit(line: _Line) -> float:
        far = line.first[1] / _SQUARE if is_below else 0
        return float(
            chances[list(line.letters.values())].sum() * line.height**1.5 * line.on_tiles / (8 + far)
        )

    def may_be_rack(line: _Line) -> bool:
        """A few icons can pass for letters, so a short rack must be below, and like the board's tiles."""
        is_alike = is_below and (unlikeness(colours, line.colour) < 70).any()
        return bool(
            line.on_tiles > 0.5 and (is_alike or (chances[[*line.letters.values()]] > SURE).sum() > 3)
        )

    lines = [line for axis in ((0,) if is_below else (0, 1)) for line in _lines(region, blobs, axis)]
    if not (best := max(filter(may_be_rack, lines), key=merit, default=None)):
        return None
    slots, is_whole = _slots(region, best)
    middles = best.first + np.outer(slots, best.step)
    tiles = [_tile_at(middle, best.height, grey, shapes[shapes.dark == best.dark]) for middle in middles]
    return [RackTile(tile, sure and is_whole) for tile, sure in tiles], middles, best.step.max()


def _lines(region: Array, blobs: Blobs, axis: int) -> Iterator[_Line]:
    heights, along, off = blobs.sides[:, 1], blobs.centres[:, axis], blobs.centres[:, 1 - axis]
    grounds = np.array(
        [_ground(region, *x) for x in zip(blobs.centres, heights, blobs.dark, strict=True)], float
    )
    seen = set()
    for at, height in enumerate(heights):
        alike = (abs(off - off[at]) < 0.25 * height) & (abs(np.log(heights / height)) < 0.4)
        alike &= (blobs.dark == blobs.dark[at]) & (unlikeness(grounds, grounds[at]) < 45)
        members = sorted(np.flatnonzero(alike).tolist(), key=along.__getitem__)
        if tuple(members) in seen:
            continue
        seen.add(tuple(members))
        height = np.median(heights[members])
        alone = ([0], along[at], _tile_width(region, blobs.centres[at], height, grounds[at]))
        if spacing := _spacing(along[members], height) if len(members) > 1 else alone:
            slots, start, pitch = spacing
            first = np.array([start, np.median(off[members])])[:: 1 - 2 * axis]
            colour = np.median(grounds[members], axis=0)
            on_tiles = np.mean(
                [_is_on_tile(region, blobs.centres[x], height, pitch, colour) for x in members]
            )
            letters = dict(zip(slots, members, strict=True))
            yield _Line(
                letters, first, pitch * np.eye(2)[axis], height, colour, blobs.dark[at], float(on_tiles)
            )


def _ground(region: Array, centre: Array, height: float, dark: bool) -> Array:
    """The colour that a letter lies on."""
    pixels = part(region, centre, 1.3 * height, 1.1 * height).reshape(-1, 3)
    return np.asarray(pixels[pixels.sum(1).argsort()[int(len(pixels) * (0.8 if dark else 0.2))]])


def _tile_width(region: Array, centre: Array, height: float, colour: Array) -> float:
    """With the gap to the next."""
    is_face = unlikeness(part(region, centre, 4 * height, 1.3 * height), colour).min(0) < 25
    halves = is_face[len(is_face) // 2 :], is_face[len(is_face) // 2 :: -1]
    return max(1.2 * height, 1.08 * float(sum(np.append(half, False).argmin() for half in halves)))


def _spacing(places: Array, height: float) -> tuple[list[int], float, float] | None:
    """Each letter's slot, the first place and the pitch. None for writing, or for uneven gaps."""
    gaps = np.diff(places)
    if gaps.min() < 1.2 * height:
        return None
    pitch = np.median(gaps[gaps < 1.4 * gaps.min()])
    slots = np.round((places - places[0]) / pitch * np.ceil(pitch / (3.3 * height)))
    pitch, start = np.polyfit(slots, places, 1)
    is_even = abs(start + slots * pitch - places).max() < 0.15 * pitch
    return (slots.astype(int).tolist(), start, pitch) if is_even and slots[-1] <= _SLOTS else None


def _is_on_tile(region: Array, centre: Array, height: float, pitch: float, colour: Array) -> bool:
    """A tile ends above and below its letter. A toolbar's icon has only more toolbar there."""
    changes = unlikeness(part(region, centre, 3, 1.7 * pitch).mean(1), colour) > 25
    beyond = max(1, int(len(changes) / 2 - 0.62 * height))
    return bool(changes[:beyond].any() and changes[-beyond:].any())


def _slots(region: Array, line: _Line) -> tuple[list[int], bool]:
    """Those with a letter, and those with only a tile like theirs; and whether that is surely all."""
    pitch, height, slots = line.step.max(), line.height, set(line.letters)

    def frame(slot: int) -> Array:
        tile = part(region, line.first + slot * line.step, pitch, 1.1 * pitch)
        pixels = cv2.resize(tile, (20, 22), interpolation=cv2.INTER_AREA).astype(np.float32)
        return np.asarray(pixels[np.pad(np.zeros((12, 12), bool), ((5, 5), (4, 4)), constant_values=True)])

    usual, first, last = np.median([frame(slot) for slot in slots], axis=0), min(slots), max(slots)
    may_lack_one = False
    for slot in sorted(range(last - _SLOTS + 1, _SLOTS), key=lambda slot: abs(2 * slot - first - last)):
        centre = line.first + slot * line.step
        is_in_view = ((centre > pitch / 4) & (centre < np.array(region.shape[1::-1]) - pitch / 4)).all()
        if slot in slots or len(slots) >= _SLOTS or not is_in_view:
            continue
        off_colour = unlikeness(_ground(region, centre, height, line.dark), line.colour)
        if off_colour < 25 and unlikeness(frame(slot), usual).mean() < 32:
            slots.add(slot)
        elif first < slot < last or (off_colour < 45 and {slot - 1, slot + 1} & slots):
            may_lack_one = True
    return sorted(slots), len(slots) == _SLOTS or not may_lack_one


def _tile_at(centre: Array, height: float, grey: Array, shapes: Blobs) -> RackTile:
    """A bare tile is a blank. One with a sign on it may be a blank, or a letter that we do not know."""
    is_there = (abs(shapes.centres - centre) < 0.3 * height).all(1)
    blobs = named(grey, shapes[is_there & (abs(np.log(shapes.sides[:, 1] / height) - 0.1) < 0.35)])
    if not len(blobs):
        return RackTile(BLANK, bool(np.ptp(part(grey, centre, 0.7 * height, 0.7 * height)) < 70))
    merits = (
        (capitals(blobs.chances).max(1) + 0.05) * blobs.steadiness.clip(max=6) * np.sqrt(blobs.sides.prod(1))
    )
    letter = letter_of(grey, blobs[[int(merits.argmax())]], shapes, height)
    return RackTile(letter.guess if letter.chances.max() > 0.5 else BLANK, letter.is_sure)
