"""Answers that rank words or plays, and what the lists say of each."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any

from letterbag.lexicon import Lexicon
from letterbag.solving.kind import Solution
from letterbag.solving.settings import Settings


class Listed(ABC):
    __slots__ = ("_settings",)
    _settings: Settings

    @property
    @abstractmethod
    def word(self) -> str: ...

    @property
    @abstractmethod
    def score(self) -> int: ...

    @property
    def label(self) -> str:
        """What a message calls it."""
        return self.word

    @property
    def words(self) -> tuple[str, ...]:
        """All that it makes."""
        return (self.word,)

    @property
    def gloss(self) -> str | None:
        """What the word list, or failing that the preferred list, says beside the word."""
        word, prefer = self.word, self._settings.prefer
        return self._settings.lexicon.gloss(word) or (prefer.gloss(word) if prefer else None)

    @property
    def spelling(self) -> list[str]:
        """How the list writes the word, where that is otherwise than the tiles do."""
        return self._settings.lexicon.spellings(self.word)

    @property
    def definition(self) -> str | None:
        return self._settings.lexicon.meaning(self.word)

    @property
    def is_rare(self) -> bool:
        """Whether to dim it: the `prefer` list lacks it, or else it is English that few people know."""
        known = self._settings.everyday or self._settings.prefer
        return known is not None and self.word not in known

    @property
    def preferred(self) -> bool:
        """False only for a word that the `prefer` list lacks."""
        return self._settings.prefer is None or self.word in self._settings.prefer

    @abstractmethod
    def to_dict(self) -> dict[str, Any]: ...

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(self.label)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.label}: {self.score}>"

    def _with_notes(self, entry: dict[str, Any]) -> dict[str, Any]:
        if spelling := self.spelling:
            entry["spelling"] = spelling
        if self._settings.define and (definition := self.definition):
            entry["definition"] = definition
        if gloss := self.gloss:
            entry["gloss"] = gloss
        if self._settings.prefer is not None:
            entry["preferred"] = self.preferred
        return entry


class Ranking(Solution):
    @property
    @abstractmethod
    def count(self) -> int:
        """How many there are, whatever the limit."""

    @abstractmethod
    def __iter__(self) -> Iterator[Listed]: ...

    @abstractmethod
    def leaders(self) -> Iterator[Listed]:
        """The best first, as people should see them."""

    @abstractmethod
    def with_list(self, lexicon: Lexicon) -> "Ranking": ...

    @property
    def engine(self) -> str:
        return self.settings.engines.name

    @property
    def is_empty(self) -> bool:
        return not self.count

    def lines(self) -> Iterable[str]:
        return (f"{x.label}\t{x.definition or ''}" if self.settings.define else x.label for x in self)


def asked_columns(settings: Settings) -> list[str]:
    """Those that `prefer` and `define` add to a CSV."""
    return ["preferred"] * (settings.prefer is not None) + ["definition"] * settings.define
