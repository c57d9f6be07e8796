"""Letter Boxed: chains of words, each starting where the last one ended, that hold every letter.

A set of letters is the bits of a number. So is a set of words, which lets the last word of a chain be looked
up and not searched for: it is among those with the right initial that have each letter still missing.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import itemgetter, or_

from letterbag import limits
from letterbag.engines.contract import check_wanted
from letterbag.errors import LimitError, Mention

Link = tuple[
    int, str, str, int, str
]  # a word's count of letters, first letter, last letter, letters, and text


class Chains:
    def __init__(self, links: Iterable[Link], whole: int) -> None:
        """`whole` has every letter. The search is quickest if the rarest has the highest bit."""
        self.whole, self.links = whole, sorted(links, key=itemgetter(0), reverse=True)
        self.starting: dict[str | None, list[Link]] = defaultdict(list)
        for link in self.links:
            self.starting[link[1]].append(link)
        self._having = {x: _by_letter(self.starting[x], whole) for x in {link[2] for link in self.links}}
        self.starting[None] = self.links  # a chain may start anywhere
        self._dead_ends: set[tuple[str | None, int, int]] = set()
        self._steps = 0

    def of(self, count: int) -> Iterator[tuple[str, ...]]:
        """Each chain of so many words."""
        if count == 1:
            return ((word,) for _, _, _, letters, word in self.links if letters == self.whole)
        return self._complete(None, self.whole, count)

    def _complete(self, first: str | None, missing: int, count: int) -> Iterator[tuple[str, ...]]:
        if (first, missing, count) in self._dead_ends or not self.links:
            return
        check_wanted()
        most = (count - 1) * self.links[0][0]  # letters that the words after this one could hold
        least, is_dead = missing.bit_count() - most, True
        for size, _, last, letters, word in self.starting[first]:
            if size < least:
                break
            self._steps += 1
            left = missing & ~letters
            if left.bit_count() <= most:
                for rest in self._complete(last, left, count - 1) if count > 2 else self._endings(last, left):
                    is_dead, self._steps = False, 0
                    yield word, *rest
        if self._steps > limits.BOX_STEPS:
            raise LimitError(
                f"The next solution was not found within the limit of {limits.BOX_STEPS:,} steps.",
                Mention(" Give a smaller {wordlist}, or a word to {include}."),
            )
        if is_dead:
            self._dead_ends.add((first, missing, count))

    def _endings(self, first: str, missing: int) -> list[tuple[str]]:
        having = self._having[first]
        among, endings = having[0], []
        while among and missing:
            letter = missing.bit_length()
            among &= having[letter]
            missing ^= 1 << letter - 1
        while among:
            endings.append((self.starting[first][at := among.bit_length() - 1][4],))
            among ^= 1 << at
        return endings

    def left_out(self) -> int:
        """The letters that the fullest chain of any length lacks."""
        steps: dict[tuple[str, str], int] = {}
        for _, first, last, letters, _ in self.links:
            steps[first, last] = steps.get((first, last), 0) | letters
        reach = {letter: {letter} for step in steps for letter in step}
        for first, last in steps:
            reach[first].add(last)
        for middle in reach:
            for reached in reach.values():
                reached |= reach[middle] if middle in reached else set()

        @cache
        def fullest(start: str) -> set[int]:
            """A chain can play every word that leads back to its start. Then it takes one way out."""
            circle = {letter for letter in reach[start] if start in reach[letter]}
            inside = reduce(or_, (held for step, held in steps.items() if circle.issuperset(step)), 0)
            ways_out = {link[2:4] for x in circle for link in self.starting[x] if link[2] not in circle}
            held = {
                inside,
                *(inside | letters | more for last, letters in ways_out for more in fullest(last)),
            }
            if len(held) * len(self.links) > 100 * limits.BOX_STEPS:
                raise LimitError(f"This box has too many dead ends for {limits.BOX_STEPS:,} steps.")
            return held

        chains = sorted(held for start in reach for held in fullest(start))
        return self.whole & ~max(chains, key=int.bit_count, default=0)


def _by_letter(links: list[Link], whole: int) -> list[int]:
    """The set of all these words, and then for each letter the set of those that have it."""
    # Written one under another in binary, the words' letters give those sets as columns.
    width = whole.bit_length() + 1
    rows = "".join([bin(link[3] | whole + 1)[2:] for link in reversed(links)])
    return [int("0" + rows[column::width], 2) for column in (0, *range(width - 1, 0, -1))]
