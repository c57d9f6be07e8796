"""A board that is being made: what can be read along its lines, and the letters that fill it up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any

import ahocorasick

from letterbag.engines.contract import check_wanted
from letterbag.letters import fold
from letterbag.making.dice import one_from, shuffled
from letterbag.making.rude import RUDE_LETTERS, Tiles, rude_tiles, spaced
from letterbag.puzzle.size import Size

_AXES = ((0, 1), (1, 0), (1, 1), (1, -1))
_SPARES = 12  # code points, on each side of a letter


class Draft:
    """Words are numbered by their place in `words`. An empty cell holds an empty text."""

    def __init__(self, words: Sequence[Tiles], size: Size) -> None:
        self.words, (self.rows, self.columns) = words, size
        self.tiles = [""] * (self.rows * self.columns)
        self.paths: dict[int, Sequence[int]] = {}
        self.owners: list[list[int]] = [[] for _ in self.tiles]  # the words that use each cell
        self._reach = max(RUDE_LETTERS, *map(len, words))

    @cached_property
    def _scanner(self) -> Any:
        return _scanner_for(tuple(self.words))

    def lay(self, word: int, path: Sequence[int]) -> None:
        self.paths[word] = path
        for cell, tile in zip(path, self.words[word], strict=True):
            self.tiles[cell] = tile
            self.owners[cell].append(word)

    def lift(self, word: int) -> None:
        for cell in self.paths.pop(word):
            self.owners[cell].remove(word)
            if not self.owners[cell]:
                self.tiles[cell] = ""

    def has_stray(self, cells: Iterable[int]) -> bool:
        """Whether a rude word or a second copy of a word uses one of these cells, outside any laid word."""
        return any(
            not any(set(stray).issubset(self.paths[word]) for word in self.owners[cell])
            for cell in cells
            for stray in self._readings(cell)
        )

    def fill(self, rng: Random, is_spoilt: Callable[[int], bool]) -> bool:
        """Fill up with the words' own letters, as often as they have them. False if some cell takes none."""
        letters = [tile for word in self.words for tile in word]
        for cell in [cell for cell, tile in enumerate(self.tiles) if not tile]:
            check_wanted()
            for filler in _fillers(letters, rng):
                self.tiles[cell] = filler
                if not is_spoilt(cell):
                    break
            else:
                self.tiles = [
                    tile if owners else "" for tile, owners in zip(self.tiles, self.owners, strict=True)
                ]
                return False
        return True

    def _readings(self, cell: int) -> Iterator[list[int]]:
        for down, across in _AXES:
            before = self._run(cell, -down, -across)
            line = [*reversed(before), cell, *self._run(cell, down, across)]
            text = spaced([self.tiles[each] for each in line])
            for last, length in self._scanner.iter(text):
                end = text.count(" ", 0, last)
                if end - length <= len(before) < end:
                    yield line[end - length : end]

    def _run(self, cell: int, down: int, across: int) -> list[int]:
        """The filled cells that follow this one."""
        (row, column), run = divmod(cell, self.columns), list[int]()
        while len(run) < self._reach:
            row, column = row + down, column + across
            is_inside = 0 <= row < self.rows and 0 <= column < self.columns
            if not (is_inside and self.tiles[row * self.columns + column]):
                break
            run.append(row * self.columns + column)
        return run


@lru_cache(maxsize=4)
def _scanner_for(words: tuple[Tiles, ...]) -> Any:
    """It finds these words and the rude ones, either way round, and gives each one's length."""
    scanner = ahocorasick.Automaton()
    for tiles in (*words, *rude_tiles(words)):
        scanner.add_word(spaced(tiles), len(tiles))
        scanner.add_word(spaced(tiles[::-1]), len(tiles))
    scanner.make_automaton()
    return scanner


def _fillers(letters: Sequence[str], rng: Random) -> Iterator[str]:
    """Where a short list's own letters all spell a word again, their neighbours in the alphabet stand in."""
    yield one_from(letters, rng)
    yield from shuffled(sorted(set(letters)), rng)
    near = {chr(ord(tile[0]) + step) for tile in letters for step in range(-_SPARES, _SPARES + 1)}
    yield from shuffled(sorted(x for x in near if x.isalpha() and fold(x, "en") == x), rng)
