"""Wordle's marks, for many guesses against many answers. engines/wordle.py says what each method gives."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import nsmallest
from operator import itemgetter

from letterbag.engines.contract import check_wanted

Tile = tuple[int, str, int]  # the second E of SPEED is place 3, letter e, copy 2


class Marker:
    def __init__(self, words: list[str], length: int) -> None:
        self.words, self.length = words, length
        self._tiles = cache(lambda guess: _tiles_of(words[guess]))

    def groups(self, guess: int, answers: list[int]) -> dict[int, list[int]]:
        rows = [self._row(tile, answers) for tile in self._tiles(guess)]
        groups = defaultdict(list)
        for answer, marks in zip(answers, map(sum, zip(*rows, strict=True)), strict=True):
            groups[marks].append(answer)
        return dict(groups)

    def rank(
        self, guesses: list[int], answers: list[int], weights: list[int], delays: list[int], count: int
    ) -> list[tuple[int, int]]:
        won = 4**self.length - 1

        @cache
        def packed(tile: Tile) -> int:
            """Its row as one number, so that one addition marks every answer."""
            check_wanted()
            return int.from_bytes(array("Q", self._row(tile, answers)), "little")

        def cost_of(guess: int) -> int:
            row = array("Q", sum(map(packed, self._tiles(guess))).to_bytes(8 * len(answers), "little"))
            cost, sizes = 0, dict[int, int]()
            for marks, weight in zip(row, weights, strict=True):
                if marks != won:
                    ahead = sizes.get(marks, 0)
                    sizes[marks] = ahead + 1
                    cost += weight * delays[ahead]
            return cost

        return nsmallest(count, zip(map(cost_of, guesses), guesses, strict=True), key=itemgetter(0))

    def _row(self, tile: Tile, answers: list[int]) -> Iterator[int]:
        place, letter, copy = tile
        for word in map(self.words.__getitem__, answers):
            yield ((word[place] == letter) | (word.count(letter) >= copy) << self.length) << place


def _tiles_of(word: str) -> list[Tile]:
    return [(place, letter, word.count(letter, 0, place + 1)) for place, letter in enumerate(word)]
