"""Lays words along paths that may turn: one word at a time, with backtracking and restarts.

No letter goes where it would let a rude word be traced.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_
from random import Random

from letterbag.engines.contract import check_wanted
from letterbag.making.dice import shuffled
from letterbag.making.draft import Draft
from letterbag.making.fitting import MANY_LEFT
from letterbag.making.rude import Tiles, Tree, is_traced_through, rude_tree
from letterbag.puzzle.size import Size
from letterbag.puzzle.tiles import BLANK, Board

_STEPS = 2_500_000  # at full effort; a step tries one letter in one cell
_RUN_STEPS = 4_000  # before a restart
_STEPS_A_LETTER = 150  # more, for a long list
_STUCK_STEPS = 40_000  # of those, spent without laying one more word
_THRIFT_STEPS = 150  # spent seeking a path that takes fewer cells


def fewest_tiles(words: Sequence[Tiles]) -> Counter[str]:
    """Each letter as often as any one word has it."""
    return reduce(or_, map(Counter, words))


def lay_in_paths(
    words: Sequence[Tiles], size: Size, effort: float, rng: Random, moves: str, clean: bool = True
) -> Draft | list[int]:
    """A full board, or else the fewest words that were ever left over. A `clean` one has no rude word."""
    blank = Board(size[1], (BLANK,) * (size[0] * size[1]))
    near = [blank.neighbours(cell, moves) for cell in range(len(blank.tiles))]
    extra = _STEPS_A_LETTER * sum(map(len, words))
    is_hopeless = fewest_tiles(words).total() > len(near)
    fewest, rude = list(range(len(words))), rude_tree(tuple(words)) if clean else {}
    for _ in range(1 if is_hopeless else 1 + int(effort * _STEPS / (_RUN_STEPS + extra))):
        check_wanted()
        order = _with_room(words, _most_shared_first(words, rng), len(near))
        paths = _PathSearch([words[word] for word in order], near, rude, rng).run(_RUN_STEPS + extra)
        if len(paths) < len(words):
            fewest = min(fewest, sorted(set(range(len(words))) - set(order[: len(paths)])), key=len)
            if len(fewest) > MANY_LEFT:
                break
            continue
        draft = Draft(words, size)
        for word, path in zip(order, paths, strict=True):
            draft.lay(word, path)
        if draft.fill(rng, partial(is_traced_through, tiles=draft.tiles, near=near, rude=rude)):
            return draft
    return fewest


def _most_shared_first(words: Sequence[Tiles], rng: Random) -> list[int]:
    """A long word, and then always one that has few letters which are not yet on the board."""
    left = sorted(range(len(words)), key=lambda word: -len(words[word]) - 3 * rng.random())
    order, laid = [left.pop(0)], set[str]()
    while left:
        if not laid.issuperset(words[order[-1]]):
            laid.update(words[order[-1]])
            fits = {word: sum(1 if tile in laid else -2 for tile in words[word]) for word in left}
        fit = [fits[word] + 2 * rng.random() for word in left]
        order.append(left.pop(fit.index(max(fit))))
    return order


def _with_room(words: Sequence[Tiles], order: list[int], cells: int) -> list[int]:
    """Without those for whose letters there are too few cells."""
    kept, needed = [], Counter[str]()
    for word in order:
        if (more := needed | Counter(words[word])).total() <= cells:
            kept.append(word)
            needed = more
    return kept


class _PathSearch:
    def __init__(self, words: Sequence[Tiles], near: list[list[int]], rude: Tree, rng: Random) -> None:
        self.words, self.rude, self.tiles = words, rude, [""] * len(near)
        self.cells, self.near = shuffled(range(len(near)), rng), [shuffled(cells, rng) for cells in near]
        self.owed = fewest_tiles([(), *words])  # the letters that must still get a cell
        self.spare = len(near) - self.owed.total()
        self.steps_left = 0

    def run(self, steps: int) -> list[list[int]]:
        """The paths of as many of the first words as could be laid together."""
        self.steps_left = min(steps, _STUCK_STEPS)
        steps -= self.steps_left
        ways: list[Iterator[list[int]]] = []
        paths: list[list[int]] = []
        most: list[list[int]] = []
        while len(paths) < len(self.words):
            check_wanted()
            ways.append(self._ways(self.words[len(paths)]))
            while (path := next(ways[-1], None)) is None:
                ways.pop()
                if not ways or self.steps_left <= 0:
                    return most
                paths.pop()
            paths.append(path)
            if len(paths) > len(most):
                most, refill = paths.copy(), min(steps, _STUCK_STEPS - self.steps_left)
                self.steps_left, steps = self.steps_left + refill, steps - refill
        return paths

    def _ways(self, word: Tiles) -> Iterator[list[int]]:
        """Thrifty ones first. While a path is given out, its letters are on the board."""
        for spares in range(min(self.spare, len(word))):
            yield from self._extend(word, [], spares, max(0, self.steps_left - _THRIFT_STEPS))
        yield from self._extend(word, [], self.spare, 0)

    def _extend(self, word: Tiles, path: list[int], spares: int, until: int) -> Iterator[list[int]]:
        """It takes so many spare cells at most, and gives up when `until` steps are left."""
        self.steps_left -= 1
        if len(path) == len(word):
            yield path
            return
        tiles, letter = self.tiles, word[len(path)]
        cells = self.near[path[-1]] if path else self.cells
        for cell in cells:
            if tiles[cell] == letter and cell not in path and self.steps_left > until:
                yield from self._extend(word, [*path, cell], spares, until)
        takes_spare = self.owed[letter] <= 0
        if takes_spare and not spares:
            return
        self.owed[letter] -= 1
        self.spare -= takes_spare
        for cell in cells:
            if not tiles[cell] and self.steps_left > until:
                tiles[cell] = letter
                self.steps_left -= 1
                if not is_traced_through(cell, tiles, self.near, self.rude):
                    yield from self._extend(word, [*path, cell], spares - takes_spare, until)
                tiles[cell] = ""
        self.owed[letter] += 1
        self.spare += takes_spare
