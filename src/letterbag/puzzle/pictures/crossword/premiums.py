"""The premium squares: which known board has these colours, or else what their labels say."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from letterbag.puzzle.pictures.crossword.tiles import SQUARE, Sheet, inked
from letterbag.puzzle.pictures.ink import part, unlikeness
from letterbag.puzzle.pictures.labels import read_label
from letterbag.puzzle.pictures.network import Array

_PLAIN = "."
_MARKS = np.array(list("dtDT"))  # for each of LABELS
_RANDOM_SIDE = 15  # a smaller board with no symmetry is a part of one
_MOST_MISFITS = 0.2
_SAME_COLOUR = 9  # of 255


class Layout(NamedTuple):
    marks: str | None  # for each square. None if the board is not known, and has no labels that we can read.
    known: str | None = None  # the known layout that it is, but for a few squares at most
    is_random: bool = False
    unsure: Sequence[int] = ()


def layout_of(layouts: Sequence[str], sheet: Sheet, faces: Array, free: Array) -> Layout | None:
    """None if these squares are no whole board."""
    colours = _colours(faces)
    if known := _known(layouts, colours, free, _MOST_MISFITS):
        return Layout(_as_coloured(np.array(list(known)), colours, free), known)
    coloured = free & (unlikeness(colours, np.median(colours[free], axis=0)) > _SAME_COLOUR)
    if not 0.1 < coloured[free].mean() < 0.45 or _is_part(layouts, colours, free):  # or squared paper
        return None
    is_filled = unlikeness(colours[:, :3], np.median(colours[free, :3], axis=0)) > _SAME_COLOUR
    labelled = _as_labelled(sheet, colours, np.flatnonzero(free & is_filled & inked(faces)))
    if (coloured & coloured[::-1]).sum() > 0.8 * (coloured & free[::-1]).sum():  # the same upside down
        return labelled
    return labelled._replace(is_random=True) if labelled.marks and sheet.side == _RANDOM_SIDE else None


def photographed(layouts: Sequence[str], faces: Array, free: Array) -> Layout | None:
    """Only a known board, since its labels are too small to read; but glare and shade excuse more misfits."""
    known = _known(layouts, _colours(faces), free, 0.5)
    return Layout(known, known) if known else None


def _colours(faces: Array) -> Array:
    """Of each square: without its label, and then with it."""
    return np.hstack([np.median(faces, (1, 2)), faces.mean((1, 2))])


def _known(layouts: Sequence[str], colours: Array, free: Array, most: float) -> str | None:
    misfits = {x: _misfits(np.array(list(x)), colours, free) for x in layouts if len(x) == len(colours)}
    return min((x for x in misfits if misfits[x] < most), key=misfits.__getitem__, default=None)


def _distances(marks: Array, colours: Array, free: Array) -> tuple[Array, Array]:
    """The marks that free squares have, and how far each square's colour is from that usual for each."""
    kinds = np.unique(marks[free])  # _PLAIN sorts first, and so wins a tie
    usual = np.array([np.median(colours[free & (marks == kind)], axis=0) for kind in kinds])
    return kinds, np.linalg.norm(colours[:, None] - usual, axis=2)


def _misfits(marks: Array, colours: Array, free: Array) -> float:
    """The squares that have another mark's colour, whatever those are, as a share of the premium squares."""
    kinds, distances = _distances(marks, colours, free)
    wrong = kinds[distances.argmin(1)] != marks
    return float((wrong[free].sum() + 0.5) / ((marks[free] != _PLAIN).sum() + 0.5))


def _as_coloured(marks: Array, colours: Array, free: Array) -> str:
    """An app may move a few premium squares. Those have just the colour of another mark's."""
    kinds, distances = _distances(marks, colours, free)
    own = np.where(kinds == marks[:, None], distances, 0).max(1)
    moved = free & (distances.min(1) < _SAME_COLOUR) & (own > 3 * _SAME_COLOUR)
    return "".join(np.where(moved & moved[::-1], kinds[distances.argmin(1)], marks))


def _is_part(layouts: Sequence[str], colours: Array, free: Array) -> bool:
    """Whether this is a known board that is moved or enlarged, so that some of it is not seen."""
    side = isqrt(len(colours))
    for layout in (layout for layout in layouts if len(layout) >= len(colours)):
        whole = np.pad(np.array(list(layout)).reshape(isqrt(len(layout)), -1), 1, constant_values=_PLAIN)
        views = sliding_window_view(whole, (side, side)).reshape(-1, side * side)
        if any(_misfits(view, colours, free) < _MOST_MISFITS for view in views):
            return True
    return False


def _as_labelled(sheet: Sheet, colours: Array, squares: Array) -> Layout:
    """The labels of one colour are read together."""
    if not len(squares):
        return Layout(None)
    labels = [part(sheet.colour, sheet.middle(square), 0.86 * SQUARE, 0.86 * SQUARE) for square in squares]
    alike = unlikeness(colours[squares, None], colours[squares]) < 2 * _SAME_COLOUR
    votes = alike @ np.array(list(map(read_label, labels))) / alike.sum(1, keepdims=True)
    read = votes.max(1) > 0.3
    if read.mean() < 0.8:
        return Layout(None)
    marks = np.full(len(colours), _PLAIN)
    marks[squares[read]] = _MARKS[votes[read].argmax(1)]
    return Layout("".join(marks), unsure=squares[~read | (votes.max(1) < 0.8 * votes.sum(1))].tolist())


def unlike_their_kind(layout: str, faces: Array, free: Array) -> Array:
    """Which free squares do not look like the others with their mark, and so have something on them."""
    marks, colours, away = np.array(list(layout)), np.median(faces, (1, 2)), np.zeros(len(faces))
    for kind in set(marks[free]):
        those = free & (marks == kind)
        away[those] = unlikeness(colours[those], np.median(colours[those], axis=0))
    plain = free & (marks == _PLAIN)
    written_on = plain & (faces[:, 3:-3, 3:-3].std((1, 2)).max(1) > 25) & (inked(faces)[plain].mean() < 0.5)
    return np.asarray((away > max(25, 4 * np.percentile(away[free], 75))) | written_on)
