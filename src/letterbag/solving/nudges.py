"""For a player who wants a nudge: counts of the words that are left, and never a word."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from letterbag.errors import Message
from letterbag.letters import letters_of, unbound
from letterbag.puzzle.tiles import BLANK, HOLE, letters_on
from letterbag.solving.kind import Gather, Json, Solution
from letterbag.solving.result import Puzzle, Result
from letterbag.solving.words import WordKind
from letterbag.solving.workers import while_wanted


class Nudges(Result[Puzzle]):
    """A result that lists no word."""

    def __init__(self, kind: WordKind[Puzzle, Solution], puzzle: Puzzle) -> None:
        self.listed = self.best_first = ()
        super().__init__(kind, puzzle)
        self.words = []

    @cached_property
    def counts(self) -> dict[str, Any]:
        every = set(letters_on(set(self.kind.tiles(self.puzzle)))) - {BLANK, HOLE}
        sizes, starts, pangrams = Counter[tuple[str, int]](), Counter[str](), 0
        for letters in map(letters_of, while_wanted(self.found)):
            sizes[unbound(letters[0]), len(letters)] += 1
            pangrams += every.issubset(letters)
            if len(letters) > 2:  # or its start would be the word itself
                starts[unbound(letters[0] + letters[1])] += 1
        lengths: dict[str, dict[str, int]] = {}
        for (initial, length), words in sorted(sizes.items()):
            lengths.setdefault(initial, {})[str(length)] = words
        return {"lengths": lengths, "starts": dict(sorted(starts.items())), "pangrams": pangrams}

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        return self.totals() | {"hints": self.counts}

    def table(self) -> tuple[list[str], Iterable[Json]]:
        return ["hint", "letters", "length", "count"], self._rows()

    def _rows(self) -> Iterator[Json]:
        for initial, lengths in self.counts["lengths"].items():
            for length, words in lengths.items():
                yield {"hint": "lengths", "letters": initial, "length": length, "count": words}
        for start, words in self.counts["starts"].items():
            yield {"hint": "starts", "letters": start, "count": words}
        yield {"hint": "pangrams", "count": self.counts["pangrams"]}

    def lines(self) -> Iterable[str]:
        return (" ".join(map(str, row.values())) for row in self._rows())

    def hints(self) -> Iterator[Message]:
        """A word that was missed for its length or its accents may be one of the game's."""
        yield from self.kind.hints(self.puzzle)
        yield from self.found_hints()

    def asides(self) -> list[Message]:
        return []
