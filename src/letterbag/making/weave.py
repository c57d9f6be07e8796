"""Words woven into one piece, by a beam search that adds a word at a time.

A set of squares is an int with two bits for each square: one among the rows, and one among the columns,
which come after the rows. So across or down, a word is a run of bits, and a few shifts find every place
where it may start. A word *runs* along its own lines, and is *met* by the lines that cross them.
"""

import math
from collections.abc import Iterator, Sequence
from heapq import heappush, heappushpop
from random import Random
from typing import NamedTuple

from letterbag.engines.contract import check_wanted
from letterbag.making.rude import Tiles
from letterbag.puzzle.size import Size

# What a piece is worth, where a crossing is worth 1.
_LETTER = 0.45  # for each letter laid, or the long words would be left to the end
_SHADOW = 0.1  # less, for each square on or beside a word: words that lie close share those
_SQUARE = 0.08  # less, for each square of the rectangle, once every word is in
_WIDE = 1.5  # the best shape, in columns for each row
_LUCK = 0.1  # up to this much more, so that seeds differ

_CHOICE = 30  # words that are tried as the next one
_CHILDREN = 12  # of one piece that stay in the beam, so that it stays varied

Box = tuple[int, int, int, int]  # top, left, bottom and right


class Place(NamedTuple):
    row: int
    column: int
    down: bool


class Piece(NamedTuple):
    waiting: tuple[int, ...]  # words, by their number
    laid: tuple[tuple[int, int], ...]  # each word, with the bit where it starts
    runs: int
    met: int
    letters: dict[str, int]  # where each is met
    box: Box
    worth: float  # of its letters and crossings

    @property
    def size(self) -> Size:
        top, left, bottom, right = self.box
        return bottom - top + 1, right - left + 1


class Loom:
    """A square of `side` to weave on, where no piece may outgrow `room`."""

    def __init__(self, words: Sequence[Tiles], side: int, room: Size) -> None:
        self.words, self.side, self.room = words, side, room
        self.line = side + 1  # a spare bit keeps a word from running on into the next line
        self.half = self.line * self.line  # and a spare line parts the rows from the columns
        rows = sum((2**side - 1) << row * self.line for row in range(side))
        self.squares = rows | rows << self.half
        self.shadows = [self._shadow((2 ** len(word) - 1) << self.line + 1) for word in words]

    def weave(self, width: int, urgency: Sequence[float], rng: Random) -> list[Piece]:
        """Up to `width` pieces with as many words as would go in, best first. Urgent words go in early."""
        worths = [_LETTER * len(word) + more for word, more in zip(self.words, urgency, strict=True)]
        order = tuple(sorted(range(len(worths)), key=lambda word: -worths[word] - rng.random()))
        fitting = [word for word in order if len(self.words[word]) <= max(self.room)]
        no_letters = {letter: 0 for word in self.words for letter in word}
        empty = Piece(order, (), 0, 0, no_letters, (self.side, self.side, 0, 0), 0)
        beam = []
        for word in fitting[: 1 + math.isqrt(width) // 3]:
            middle = self.side // 2 * self.line + (self.side - len(self.words[word])) // 2
            for start, most in zip((middle + self.half, middle), self.room, strict=True):
                if len(self.words[word]) <= most:
                    beam.append(self._with(empty, word, start, worths[word]))
        while beam and beam[0].waiting and (longer := self._grown(beam, width, worths, rng)):
            beam = longer
        return beam

    def places(self, piece: Piece) -> tuple[Place, ...]:
        """Of each word that is laid, counted from the piece's own corner."""
        top, left, _, _ = piece.box
        places = (self._place(start) for _, start in sorted(piece.laid))
        return tuple(Place(row - top, column - left, down) for row, column, down in places)

    def _grown(self, beam: list[Piece], width: int, worths: list[float], rng: Random) -> list[Piece]:
        """The best pieces that have one more word."""
        # A small piece has room to fill in, so its rectangle counts for less.
        square = _SQUARE * (len(beam[0].laid) + 1) / len(worths)
        best: list[tuple[float, int, int, int, float]] = []  # a heap
        worst, line, half, (most_rows, most_columns) = -math.inf, self.line, self.half, self.room
        for number, piece in enumerate(beam):
            check_wanted()
            top, left, bottom, right = piece.box
            shadow = self._shadow(piece.runs | piece.met)
            standing, lit = piece.worth - _SHADOW * shadow.bit_count() / 2, ~shadow
            hope = standing - square * _spread(*piece.size) + _LUCK
            children = []
            for word, crossings, starts in self._openings(piece):
                gain, last = worths[word] + crossings, len(self.words[word]) - 1
                while starts and hope + gain > worst:
                    start = starts.bit_length() - 1
                    starts ^= 1 << start
                    if start < half:
                        row, column = divmod(start, line)
                        end_row, end_column = row, column + last
                    else:
                        column, row = divmod(start - half, line)
                        end_row, end_column = row + last, column
                    # This is most of the time, and min and max are slower.
                    rows = (end_row if end_row > bottom else bottom) - (row if row < top else top) + 1
                    columns = (end_column if end_column > right else right) + 1
                    columns -= column if column < left else left
                    merit = standing + gain - square * _spread(rows, columns)
                    if merit + _LUCK > worst and rows <= most_rows and columns <= most_columns:
                        shaded = (self.shadows[word] << start >> line + 1 & lit).bit_count()
                        merit += _LUCK * rng.random() - _SHADOW * shaded
                        children.append((merit, number, word, start, gain))
            for child in sorted(children)[-_CHILDREN:]:
                if len(best) < 2 * width:  # about half are one piece, reached in two orders
                    heappush(best, child)
                else:
                    worst = heappushpop(best, child)[0]
        pieces: dict[frozenset[tuple[int, int]], Piece] = {}
        for _, number, word, start, gain in sorted(best, reverse=True):
            if len(pieces) < width and (key := frozenset([*beam[number].laid, (word, start)])) not in pieces:
                pieces[key] = self._with(beam[number], word, start, gain)
        return list(pieces.values())

    def _openings(self, piece: Piece) -> Iterator[tuple[int, int, int]]:
        """For the next few words that can join it: the most crossings, and the starts that give so many."""
        filled, uncrossed = piece.runs | piece.met, piece.met & ~piece.runs
        free = self.squares & ~(filled | filled << self.line | filled >> self.line)
        clear_before, letters, found = ~(filled << 1), piece.letters, 0
        for word in piece.waiting:
            starts = clear_before & ~(filled >> len(self.words[word]))
            once = twice = thrice = 0
            for at, letter in enumerate(self.words[word]):
                crossed = (letters[letter] & uncrossed) >> at
                starts &= free >> at | crossed
                if crossed := crossed & starts:
                    thrice |= twice & crossed
                    twice |= once & crossed
                    once |= crossed
            if starts & once:
                most = 3 if starts & thrice else 2 if starts & twice else 1
                yield word, most, starts & (once, twice, thrice)[most - 1]
                if (found := found + 1) == _CHOICE:
                    return

    def _with(self, piece: Piece, word: int, start: int, gain: float) -> Piece:
        row, column, down = self._place(start)
        length, met, letters = len(self.words[word]), piece.met, piece.letters.copy()
        bit = 1 << (row * self.line + column if down else self.half + column * self.line + row)
        for letter in self.words[word]:
            letters[letter] |= bit
            met |= bit
            bit <<= self.line
        top, left, bottom, right = piece.box
        end_row, end_column = (row + length - 1, column) if down else (row, column + length - 1)
        box = min(top, row), min(left, column), max(bottom, end_row), max(right, end_column)
        waiting = tuple([other for other in piece.waiting if other != word])
        runs = piece.runs | (2**length - 1) << start
        return Piece(waiting, (*piece.laid, (word, start)), runs, met, letters, box, piece.worth + gain)

    def _place(self, start: int) -> Place:
        line, along = divmod(start % self.half, self.line)
        return Place(line, along, False) if start < self.half else Place(along, line, True)

    def _shadow(self, squares: int) -> int:
        squares |= squares << 1 | squares >> 1
        return squares | squares << self.line | squares >> self.line


def _spread(rows: int, columns: int) -> float:
    """The area, and more for a shape that would not leave the foot of a page for the clues."""
    askew = _WIDE * rows - columns
    return rows * columns + askew * askew / 4
