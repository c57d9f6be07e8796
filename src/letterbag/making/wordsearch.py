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

from letterbag.engines.contract import check_wanted
from letterbag.making.dice import one_from
from letterbag.making.draft import Draft
from letterbag.making.rude import Tiles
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

_STEPS = 130_000  # at full effort; a step seeks a place for one word
_STEPS_TO_CHECK = 5  # what it costs to look for strays around a word
_RUN_STEPS = 500  # for each word, before a fresh start
_HOPELESS = 300  # letters left over at first, beyond a third of the cells, that no effort would fit
_TRIES = 12  # of a word's best places
_WAITING_FIRST = 0.3  # the share of moves that are made for a word with no place
# Costs, where a filled cell costs 1: of a letter left over, a side of a gap, and an empty cell at the edge.
_LEFT_OVER, _RAGGED, _IDLE_EDGE = 1.3, 0.15, 0.65
_HEAT = 1.2  # the rise in cost that is accepted one time in e
# The cost of two words in one direction starts high, and falls while the words do not fit.
_MIXING, _LEAST_MIXING, _MIXING_STEPS = 1.0, 0.1, 600


class _Place(NamedTuple):
    direction: Step
    path: range
    cells: int


def lay_in_lines(
    words: Sequence[Tiles], size: Size, effort: float, rng: Random, directions: Sequence[Step]
) -> Draft | list[int]:
    """A full board, or else the fewest words that were ever left over."""
    search, fewest = _LineSearch(words, size, directions, rng), list(range(len(words)))
    search.lay_waiting(tightly=False)
    if not any(_starts(max(map(len, words)), size, direction) for direction in directions):
        return search.waiting  # no effort would fit the longest
    if sum(len(words[word]) for word in search.waiting) > _HOPELESS + math.prod(size) / 3:
        return search.waiting
    fresh_at = run = _RUN_STEPS * len(words)
    while search.steps < effort * _STEPS + 10 * _STEPS_TO_CHECK * len(words):
        check_wanted()
        if not search.waiting and (draft := search.finished()):
            return draft
        if search.steps > fresh_at:
            search.clear()
            fresh_at += run
        if search.waiting:
            search.move()
        fewest = min(fewest, search.waiting or fewest, key=len)
    return fewest


class _LineSearch:
    def __init__(self, words: Sequence[Tiles], size: Size, directions: Sequence[Step], rng: Random) -> None:
        self.words, self.size, self.directions, self.rng = words, size, directions, rng
        self.draft, self.steps = Draft(words, size), 0
        self.places: dict[int, _Place] = {}
        self.filled, self.showing = 0, defaultdict[str, int](int)  # the cells with any letter, and with each
        self.headings = Counter[Step]()
        rows, columns = size
        edge = (
            x
            for x in range(rows * columns)
            if x // columns in (0, rows - 1) or x % columns in (0, columns - 1)
        )
        self.edge = sum(1 << cell for cell in edge)
        self.suspects: set[int] = set()  # have spelt a stray. To check every word at every step is too slow.

    @property
    def waiting(self) -> list[int]:
        return [word for word in range(len(self.words)) if word not in self.places]

    def finished(self) -> Draft | None:
        """None if there are strays, and then the words that spell them are laid again."""
        self.steps += _STEPS_TO_CHECK * len(self.words)
        guilty = [word for word, place in self.places.items() if self.draft.has_stray(place.path)]
        self.suspects.update(guilty)
        if not guilty:
            self.steps += len(self.draft.tiles) // 2
            if self.draft.fill(self.rng, lambda cell: self.draft.has_stray([cell])):
                return self.draft
            self.clear()
        for word in guilty:
            self._lift(word)
        self.lay_waiting(tightly=False)
        return None

    def clear(self) -> None:
        for word in list(self.places):
            self._lift(word)

    def move(self) -> None:
        """One word pushes others aside, and they are laid again. Mostly, a worse board is taken back."""
        before, allowed = dict(self.places), self._cost() - _HEAT * math.log(1 - self.rng.random())
        waiting = self.waiting
        self._push_in(
            one_from(waiting if self.rng.random() < _WAITING_FIRST else range(len(self.words)), self.rng)
        )
        self.lay_waiting(tightly=True, misses=len(waiting))
        if self.waiting and self._cost() > allowed:
            for word in [word for word, place in self.places.items() if before.get(word) != place]:
                self._lift(word)
            for word in [word for word in before if word not in self.places]:
                self._lay(word, before[word])

    def lay_waiting(self, tightly: bool, misses: float = math.inf) -> None:
        """Long words first. It stops once more than `misses` have found no place."""
        for word in sorted(self.waiting, key=lambda word: -len(self.words[word]) - 3 * self.rng.random()):
            check_wanted()
            self.steps += 1
            places = islice(self._free_places(self.words[word], tightly), _TRIES)
            if not any(self._try(word, place) for place in places) and (misses := misses - 1) < 0:
                return

    def _push_in(self, word: int) -> None:
        """In some direction, where it crosses most letters and overwrites fewest."""
        if word in self.places:
            self._lift(word)
        self.steps += 1
        letters, direction = self.words[word], one_from(self.directions, self.rng)
        if starts := _starts(len(letters), self.size, direction):
            showing = [self.showing[letter] for letter in letters]
            fitting = self._by_starts([cells | ~self.filled for cells in showing], direction)
            best = _ranked(starts, fitting + self._by_starts(showing, direction))[-1]
            place = self._place(len(letters), direction, best)
            for cell, letter in zip(place.path, letters, strict=True):
                while self.draft.tiles[cell] not in ("", letter):
                    self._lift(self.draft.owners[cell][0])
            self._try(word, place)

    @property
    def _mixing(self) -> float:
        return max(_LEAST_MIXING, _MIXING / (1 + self.steps / _MIXING_STEPS))

    def _cost(self) -> float:
        filled, left_over = self.filled, sum(len(self.words[word]) for word in self.waiting)
        sides = (filled ^ filled >> 1).bit_count() + (filled ^ filled >> self.size[1]).bit_count()
        room = filled.bit_count() + _RAGGED * sides + _IDLE_EDGE * (self.edge & ~filled).bit_count()
        return room + _LEFT_OVER * left_over + self._mixing * sum(n * n for n in self.headings.values()) / 2

    def _try(self, word: int, place: _Place) -> bool:
        if any(place.cells & other.cells in (place.cells, other.cells) for other in self.places.values()):
            return False  # one word would lie within another
        self._lay(word, place)
        if word in self.suspects:
            self.steps += _STEPS_TO_CHECK
            if self.draft.has_stray(place.path):
                self._lift(word)
        return word in self.places

    def _free_places(self, letters: Tiles, tightly: bool) -> Iterator[_Place]:
        """The cheapest first. Tight places cross most words and hug the edge; the others spread out."""
        showing, choices = [self.showing[letter] for letter in letters], []
        fitting = [cells | ~self.filled for cells in showing]
        snug = [cells | self.edge for cells in showing] if tightly else showing
        for direction in self.directions:
            starts = _starts(len(letters), self.size, direction)
            if starts := reduce(and_, self._by_starts(fitting, direction), starts):
                cost = self._mixing * self.headings[direction] + self.rng.random()
                ranks = _ranked(starts, self._by_starts(snug, direction))
                if tightly:
                    choices += [(cost - rank, direction, some) for rank, some in enumerate(ranks)]
                else:
                    choices.append((cost, direction, one_from(ranks[:2], self.rng)))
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
