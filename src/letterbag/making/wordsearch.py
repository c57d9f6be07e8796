"""Lays words in straight lines. Where some find no room, it lifts a few and lays them again, as in annealing.

A set of cells is a whole number with a bit for each, so that all of a word's places are tried at once.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import islice, pairwise
from operator import and_
from random import Random
from typing import NamedTuple

from letterbag.making.dice import one_from
from letterbag.making.draft import Draft, Tiles
from letterbag.puzzle.size import Size

Step = tuple[int, int]  # down and across

DIRECTIONS = {
    "right": (0, 1),
    "down": (1, 0),
    "left": (0, -1),
    "up": (-1, 0),
    "down-right": (1, 1),
    "down-left": (1, -1),
    "up-right": (-1, 1),
    "up-left": (-1, -1),
}

_STEPS = 70_000  # at full effort; a step seeks a place for one word
_STEPS_TO_CHECK = 5  # what it costs to look for strays around one
_RANKS = 1
_TRIES = 12  # of a word's best places
_LIFTED = 3  # words at most, in one move
# Costs, where a filled cell costs 1.
_LEFT_OVER, _SAME_DIRECTION, _CHANCE, _HEAT = 1.3, 0.2, 1.0, 0.5


class _Place(NamedTuple):
    direction: Step
    path: range
    cells: int


def lay_in_lines(
    words: Sequence[Tiles], size: Size, effort: float, rng: Random, directions: Sequence[Step]
) -> Draft | list[int]:
    """A full board, or else the fewest words that were ever left over."""
    if too_long := [at for at, x in enumerate(words) if not any(_starts(len(x), size, d) for d in directions)]:
        return too_long
    search, fewest = _LineSearch(words, size, directions, rng), list(range(len(words)))
    search.lay_waiting()
    while search.steps < effort * _STEPS + 10 * _STEPS_TO_CHECK * len(words):
        if not search.waiting and (draft := search.finished()):
            return draft
        search.move()
        fewest = min(fewest, search.waiting or fewest, key=len)
    return fewest


class _LineSearch:
    def __init__(self, words: Sequence[Tiles], size: Size, directions: Sequence[Step], rng: Random) -> None:
        self.words, self.size, self.directions, self.rng = words, size, directions, rng
        self.draft, self.steps = Draft(words, size, only_once=True), 0
        self.places: dict[int, _Place] = {}
        self.filled, self.showing = 0, defaultdict[str, int](int)  # the cells with any letter, and with each
        self.headings = Counter[Step]()
        self.suspects: set[int] = set()  # have spelt a stray. To check every word at every step is too slow.

    @property
    def waiting(self) -> list[int]:
        return [word for word in range(len(self.words)) if word not in self.places]

    def finished(self) -> Draft | None:
        """None if there are strays, and then the words that spell them are lifted."""
        self.steps += _STEPS_TO_CHECK * len(self.words)
        guilty = [word for word, place in self.places.items() if self.draft.has_stray(place.path)]
        self.suspects.update(guilty)
        if not guilty:
            self.steps += len(self.draft.tiles) // 2
            if self.draft.fill(self.rng):
                return self.draft
        for word in guilty or list(self.places):
            self._lift(word)
        return None

    def move(self) -> None:
        """One word pushes others aside, and they are laid again. Mostly, a worse board is taken back."""
        before, allowed = dict(self.places), self._cost() - _HEAT * math.log(1 - self.rng.random())
        waiting = self.waiting
        word = one_from(waiting if waiting and self.rng.random() < _LIFTED else range(len(self.words)), self.rng)
        if word in self.places:
            self._lift(word)
        letters, direction = self.words[word], one_from(self.directions, self.rng)
        self.steps += 1
        if starts := _starts(len(letters), self.size, direction):
            showing = [self.showing[letter] for letter in letters]
            fitting = self._by_starts([cells | ~self.filled for cells in showing], direction)
            ranks = _ranked(starts, fitting + self._by_starts(showing, direction))
            place = self._place(len(letters), direction, one_from(ranks[-_RANKS:], self.rng))
            for cell, letter in zip(place.path, letters, strict=True):
                while self.draft.tiles[cell] not in ("", letter):
                    self._lift(self.draft.owners[cell][0])
            self._try(word, place)
        self.lay_waiting()
        if self.waiting and self._cost() > allowed:
            for word in [word for word, place in self.places.items() if before.get(word) != place]:
                self._lift(word)
            for word in [word for word in before if word not in self.places]:
                self._lay(word, before[word])

    def lay_waiting(self) -> None:
        for word in sorted(self.waiting, key=lambda word: -len(self.words[word]) - 3 * self.rng.random()):
            self.steps += 1
            for place in islice(self._free_places(self.words[word]), _TRIES):
                if self._try(word, place):
                    break

    def _cost(self) -> float:
        left_over = sum(len(self.words[word]) for word in self.waiting)
        alike = sum(count * count for count in self.headings.values()) / 2
        return self.filled.bit_count() + _LEFT_OVER * left_over + _SAME_DIRECTION * alike

    def _try(self, word: int, place: _Place) -> bool:
        if any(place.cells & other.cells in (place.cells, other.cells) for other in self.places.values()):
            return False  # one word would lie within another
        self._lay(word, place)
        if word in self.suspects:
            self.steps += _STEPS_TO_CHECK
            if self.draft.has_stray(place.path):
                self._lift(word)
        return word in self.places

    def _free_places(self, letters: Tiles) -> Iterator[_Place]:
        """One for each direction and number of crossings, the cheapest first."""
        showing, choices = [self.showing[letter] for letter in letters], []
        fitting = [cells | ~self.filled for cells in showing]
        for direction in self.directions:
            starts = _starts(len(letters), self.size, direction)
            if starts := reduce(and_, self._by_starts(fitting, direction), starts):
                cost = _SAME_DIRECTION * self.headings[direction] + _CHANCE * self.rng.random()
                ranks = _ranked(starts, self._by_starts(showing, direction))
                choices += [(cost - crossings, direction, some) for crossings, some in enumerate(ranks)]
        return (self._place(len(letters), direction, some) for _, direction, some in sorted(choices))

    def _by_starts(self, cells: list[int], direction: Step) -> list[int]:
        """From some cells for each letter of a word, to the starts that put that letter in one of them."""
        stride = self._stride(direction)
        return [some >> at * abs(stride) for at, some in enumerate(cells if stride > 0 else cells[::-1])]

    def _place(self, length: int, direction: Step, starts: int) -> _Place:
        first, stride = _one_cell_of(starts, self.rng), self._stride(direction)
        path = range(first, first + abs(stride) * length, abs(stride))
        return _Place(direction, path if stride > 0 else path[::-1], sum([1 << cell for cell in path]))

    def _stride(self, direction: Step) -> int:
        return direction[0] * self.size[1] + direction[1] or 1

    def _lay(self, word: int, place: _Place) -> None:
        self.draft.lay(word, place.path)
        self.places[word] = place
        self.headings[place.direction] += 1
        self.filled |= place.cells
        for cell, letter in zip(place.path, self.words[word], strict=True):
            self.showing[letter] |= 1 << cell

    def _lift(self, word: int) -> None:
        self.draft.lift(word)
        place = self.places.pop(word)
        self.headings[place.direction] -= 1
        for cell, letter in zip(place.path, self.words[word], strict=True):
            if not self.draft.tiles[cell]:
                self.filled ^= 1 << cell
                self.showing[letter] ^= 1 << cell


@lru_cache(maxsize=1024)
def _starts(length: int, size: Size, direction: Step) -> int:
    """For each place where a word stays on the board, the first of its cells in reading order."""
    (rows, columns), (down, across) = size, max(direction, (-direction[0], -direction[1]))
    reach = length - 1
    row = sum(1 << column for column in range(columns) if 0 <= column + across * reach < columns)
    return sum(row << columns * at for at in range(rows - down * reach))


def _ranked(starts: int, merits: Iterable[int]) -> list[int]:
    """The starts that are in none of these sets or more, in one or more, and so on while there are any."""
    ranks = [starts]
    for merit in merits:
        if merit & starts:
            best = ranks[-1] & merit
            ranks[1:] = [lower & merit | rank for lower, rank in pairwise(ranks)]
            if best:
                ranks.append(best)
    return ranks


def _one_cell_of(cells: int, rng: Random) -> int:
    """By halves, with the same chance for each."""
    wanted, first = int(rng.random() * cells.bit_count()), 0
    while cells > 1:
        half = cells.bit_length() // 2
        low = cells & (1 << half) - 1
        if wanted < low.bit_count():
            cells = low
        else:
            cells, first, wanted = cells >> half, first + half, wanted - low.bit_count()
    return first
