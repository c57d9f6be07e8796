"""Chooses between the twin engines, so that no caller has to."""

from collections.abc import Iterator
from functools import cache, partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from letterbag.engines.contract import BoardEngine, RackEngine
from letterbag.engines.points import Scoring
from letterbag.lexicon import Lexicon

if TYPE_CHECKING:
    from letterbag.engines.crossword import CrosswordRules, PlayEngine
    from letterbag.engines.python.phrases import Bags
    from letterbag.engines.python.search import BoardSearch
    from letterbag.engines.wordle import Marker


class Engines(NamedTuple):
    """Each is imported when it is asked for, since a command needs only one."""

    lexicon: Lexicon
    asked: str

    @property
    def name(self) -> str:
        """Of the engine that runs. It is python, whatever was asked, after an install without a compiler."""
        return self.asked if self.lexicon.trie is not None and _are_built() else "python"

    def for_racks(self, scoring: Scoring) -> RackEngine:
        if self.name == "native":
            from letterbag.engines.native.bridge import NativeEngine

            return NativeEngine(self.lexicon, scoring, False)
        from letterbag.engines.python.search import RackSearch

        return RackSearch(self.lexicon, scoring)

    def for_boards(self, scoring: Scoring, lone_q_is_qu: bool) -> BoardEngine:
        if self.name == "native":
            from letterbag.engines.native.bridge import NativeEngine

            return NativeEngine(self.lexicon, scoring, lone_q_is_qu)
        return self.for_paths(scoring)

    def for_paths(self, scoring: Scoring) -> "BoardSearch":
        """Only the python engine lists every path of a word."""
        from letterbag.engines.python.search import BoardSearch
        from letterbag.engines.python.straight import LineSearch

        return (LineSearch if scoring.moves == "straight" else BoardSearch)(self.lexicon, scoring)

    def for_plays(self, rules: "CrosswordRules") -> "PlayEngine":
        if self.name == "native":
            from letterbag.engines.native.crossword import NativePlaySearch

            return NativePlaySearch(self.lexicon, rules)
        from letterbag.engines.python.crossword import PlaySearch

        return PlaySearch(self.lexicon, rules)

    def for_wordle(self, words: list[str], length: int) -> "Marker":
        if self.name == "native":
            from letterbag.engines.native import wordle as native

            return native.Marker(words, length)
        from letterbag.engines.python import wordle

        return wordle.Marker(words, length)

    def bag_sets(self, bags: "Bags", counts: list[int]) -> Iterator[tuple[int, ...]]:
        """The search for anagrams, as python/phrases.py describes it."""
        from letterbag.engines.python import phrases

        name, search = "python", phrases.bag_sets
        if self.packs(bags):
            from letterbag.engines.native.phrases import bag_sets

            name, search = "native", bag_sets
        return phrases.in_turns(partial(search, *bags), counts, name)

    def packs(self, bags: "Bags") -> bool:
        """Whether the native engine searches these. A bag, with its edges, must fit in 64 bits."""
        return self.name == "native" and bags[1].bit_length() <= 64

    def phrase_texts(
        self, bags: "Bags", counts: list[int], groups: list[list[str]], given: tuple[str, ...]
    ) -> Iterator[str]:
        """For bags that it packs: the same search, spelt out as lines, many to a text."""
        from letterbag.engines.native.phrases import Speller, bag_sets
        from letterbag.engines.python.phrases import in_turns

        texts = Speller(groups, given).texts
        return in_turns(lambda count, turn: texts(bag_sets(*bags, count, turn)), counts, "native")


@cache
def _are_built() -> bool:
    names = "bridge", "crossword", "phrases", "wordle"
    return all(find_spec(f"letterbag.engines.native.{name}") for name in names)
