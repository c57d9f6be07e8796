"""The size of a made board: the one asked for, or one that suits the words."""

import math
from collections.abc import Callable, Sequence
from random import Random

from letterbag import limits
from letterbag.errors import LimitError, Mention, PuzzleError
from letterbag.making.draft import Draft
from letterbag.making.rude import Tiles
from letterbag.puzzle.size import Size

Lay = Callable[[Sequence[Tiles], Size, float, Random], Draft | list[int]]

MANY_LEFT = 30  # words left over, which only a much larger board will take
_NAMED = 30  # words, in a message


class Fitter:
    """Gives boards of one size. A seed and a size always give the same ones, however the size was chosen."""

    def __init__(
        self, lay: Lay, words: Sequence[Tiles], names: Sequence[str], seed: int, glance: float
    ) -> None:
        """`glance` is the share of the full effort that is spent on a size which nobody asked for."""
        self.lay, self.words, self.names, self.seed, self.glance = lay, words, names, seed, glance

    def size_from(self, side: int) -> Size:
        """The first square from this one up that takes the words with little effort."""
        largest = math.isqrt(limits.MAKE_CELLS)
        side = min(side, largest)
        while not isinstance(
            left := self.lay(self.words, (side, side), self.glance, Random(self.seed)), Draft
        ):
            if side == largest:
                raise LimitError(f"These words fit no board within the limit of {limits.MAKE_CELLS:,} cells.")
            share_left = len(left) / len(self.words) if len(left) > MANY_LEFT else 0
            side = min(side + 1 + int(side * max(1 / 12, share_left / 2)), largest)
        return side, side

    def draft(self, size: Size, rng: Random, least_side: int, careless: Lay | None) -> Draft:
        """`careless` lays them with no heed of rude words, to tell whether those are why they do not fit."""
        laid = self.lay(self.words, size, 1, rng)
        if isinstance(laid, Draft):
            return laid
        named = some_of([self.names[word] for word in sorted(laid)])
        is_rude = careless and isinstance(careless(self.words, size, self.glance, rng), Draft)
        cause = " without spelling a rude word" if is_rude else ""
        side, _ = self.size_from(max(least_side, math.isqrt(size[0] * size[1]) + 1))
        raise PuzzleError(
            f"Found no room on a {size[0]}x{size[1]} board for {named}{cause}.",
            Mention(f" With {{size:{side}x{side}}}, every word fits."),
        )


def some_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more
