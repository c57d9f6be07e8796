"""What anagrams and Letter Boxed share: each answer is several words, found as it is asked for."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from typing import ClassVar

from letterbag.errors import LimitError
from letterbag.lexicon import Lexicon
from letterbag.puzzle.rack import read_phrase
from letterbag.solving.kind import Gather, Json, Solution
from letterbag.solving.options import Name, WordOptions, texts_of, whole_number
from letterbag.solving.settings import Settings
from letterbag.solving.stream import Stream

Phrase = tuple[str, ...]


class PhraseOptions(WordOptions, total=False):
    max_words: int | None
    include: str | Iterable[str] | None
    prefer: Name | Lexicon | None
    limit: int | None


def most_words(settings: Settings) -> int | None:
    most = settings.options.get("max_words")
    return None if most is None else whole_number("max_words", most, 1)


def included_words(settings: Settings) -> list[str]:
    typed = " ".join(texts_of("include", settings.options.get("include"))).split()
    return ["".join(read_phrase(word, settings.folding)) for word in typed]


class Phrases(Stream, Solution):
    """They are searched for as they are read, and can be read once."""

    key: ClassVar[str]  # of their list in JSON

    def __init__(self, settings: Settings, phrases: Iterator[Phrase]) -> None:
        super().__init__()
        self.settings, self._rest = settings, phrases

    @abstractmethod
    def head(self) -> Json:
        """How its JSON starts."""

    def __iter__(self) -> Iterator[Phrase]:
        return iter(()) if self.is_empty else islice(self._rest, self.settings.limit)

    def is_spent(self) -> bool:
        try:
            return next(self._rest, None) is None
        except LimitError:
            return False

    @cached_property
    def _has_none(self) -> bool:
        first = list(islice(self._rest, 1))
        self._rest = chain(first, self._rest)
        return not first

    @property
    def is_empty(self) -> bool:
        return self.settings.limit != 0 and self._has_none

    def totals(self) -> Json:
        return {**self.head(), "count": sum(1 for _ in self), "complete": self.is_spent()}

    def to_dict(self, gather: Gather = list) -> Json:
        return {**self.head(), self.key: gather(self.until_refused(self)), **self.ending(self.is_spent)}

    def table(self) -> tuple[list[str], Iterable[Json]]:
        column = self.key.removesuffix("s")
        return [column], ({column: " ".join(phrase)} for phrase in self)

    def lines(self) -> Iterable[str]:
        return map(" ".join, self)
