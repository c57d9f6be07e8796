"""Crosswords from a list: where each word lies, and its number."""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from letterbag import limits
from letterbag.errors import LimitError, Mention, PuzzleError
from letterbag.making.fitting import some_of
from letterbag.making.rude import Tiles
from letterbag.making.weave import Loom, Piece, Place
from letterbag.puzzle.size import Size
from letterbag.puzzle.tiles import HOLE
from letterbag.solving.words import Cell

_WIDEST_BEAM, _EFFORT = 900, 1_200_000  # the beam narrows as the list grows, so that the work stays level
_HASTE = 8  # times narrower, for further copies and further tries
_TRIES = 12
_PAGE_COLUMNS, _PAGE_LETTERS = 30, 500  # squares of 6 mm across a page, and the letters that fit on one
_LARGEST = math.isqrt(limits.MAKE_CELLS)


class Light(NamedTuple):
    """The squares of one word."""

    path: tuple[Cell, ...]
    number: int
    down: bool


class Crossword(NamedTuple):
    board: tuple[Tiles, ...]
    lights: list[Light]  # in the words' order


def interlock(
    words: Sequence[Tiles], names: Sequence[str], size: Size | None, rng: Random
) -> Iterator[Crossword]:
    """Different crosswords that each hold every word, until no more can be found."""
    if (letters := sum(map(len, words))) > limits.MAKE_WOVEN:
        raise LimitError(f"The limit for a crossword is {limits.MAKE_WOVEN:,} letters; found {letters:,}.")
    _refuse_strays(words, names)
    width = max(1, min(_WIDEST_BEAM, _EFFORT // len(words) ** 2))
    given: set[tuple[Place, ...]] = set()
    while True:
        left, places = _woven(words, size, width // _HASTE + 1 if given else width, given, rng)
        if places:
            given.add(places)
            yield _numbered(words, places)
        elif given:
            return
        else:
            raise _no_room(words, [names[word] for word in sorted(left)], size, rng)


def reads_leftwards(words: Iterable[Sequence[str]]) -> bool:
    """Whether most of them do."""
    return sum(1 if unicodedata.bidirectional(word[0][0]) in ("R", "AL") else -1 for word in words) > 0


def _refuse_strays(words: Sequence[Tiles], names: Sequence[str]) -> None:
    """Words that no chain of shared letters links to the most of the list."""
    groups: list[tuple[set[str], list[int]]] = []
    for number, word in enumerate(words):
        if len(word) < 2:
            raise PuzzleError(f"A word of a crossword needs two squares or more; found {names[number]}.")
        letters, members = set(word), [number]
        for group in [group for group in groups if not letters.isdisjoint(group[0])]:
            groups.remove(group)
            letters, members = letters | group[0], members + group[1]
        groups.append((letters, members))
    largest = max((members for _, members in groups), key=len)
    kept = set(largest if len(largest) > 1 else ())
    if strays := [name for number, name in enumerate(names) if number not in kept]:
        raise PuzzleError(
            f"Found no letter at which {some_of(strays)} could cross the rest of the words. "
            "Add a word that links them, or leave them out."
        )


def _woven(
    words: Sequence[Tiles], size: Size | None, width: int, given: set[tuple[Place, ...]], rng: Random
) -> tuple[Sequence[int], tuple[Place, ...]]:
    """The words that were left over, or else the places of a crossword that is not among those `given`."""
    letters, longest = sum(map(len, words)), max(map(len, words))
    side = max(2 * longest, math.isqrt(5 * letters))
    columns = max(_PAGE_COLUMNS, longest) if letters <= _PAGE_LETTERS else _LARGEST
    urgency, fewest = [0.0] * len(words), tuple(range(len(words)))
    for tried in range(_TRIES):
        # Words with few letters in common sprawl, so later tries have more room.
        room = size or (_LARGEST, columns if tried < _TRIES // 2 else _LARGEST)
        loom = Loom(words, min(side + side * tried // 6, _LARGEST), room)
        pieces = loom.weave(width // _HASTE + 1 if tried else width, urgency, rng)
        left = _left_out(pieces, words)
        for places in () if left else map(loom.places, pieces):
            if places not in given:
                return (), places
        for word in left:
            urgency[word] += 1 + rng.random()
        fewest = min(fewest, left, key=len)
    return fewest, ()


def _left_out(pieces: list[Piece], words: Sequence[Tiles]) -> tuple[int, ...]:
    return pieces[0].waiting if pieces else tuple(range(len(words)))


def _no_room(words: Sequence[Tiles], left: list[str], size: Size | None, rng: Random) -> PuzzleError:
    if size and _woven(words, None, 1, set(), rng)[1]:
        return PuzzleError(
            f"Found no room on a {size[0]}x{size[1]} board for {some_of(left)}.",
            Mention(" With no {size}, every word fits."),
        )
    return PuzzleError(
        f"Found no place where {some_of(left)} could cross the rest of the words. "
        "Add words that share their letters, or leave them out."
    )


def _numbered(words: Sequence[Tiles], places: Sequence[Place]) -> Crossword:
    """Numbers go in reading order. In Hebrew or Arabic, that and the words across run from the right."""
    numbers = {start: at for at, start in enumerate(sorted({place[:2] for place in places}), 1)}
    paths = [
        [(row + step, column) if down else (row, column + step) for step in range(len(word))]
        for word, (row, column, down) in zip(words, places, strict=True)
    ]
    rows, columns = (1 + max(path[-1][axis] for path in paths) for axis in (0, 1))
    if reads_leftwards(words):
        paths = [[(row, columns - 1 - column) for row, column in path] for path in paths]
    board = [[HOLE] * columns for _ in range(rows)]
    for word, path in zip(words, paths, strict=True):
        for tile, (row, column) in zip(word, path, strict=True):
            board[row][column] = tile
    lights = [Light(tuple(path), numbers[x[:2]], x.down) for path, x in zip(paths, places, strict=True)]
    return Crossword(tuple(map(tuple, board)), lights)
