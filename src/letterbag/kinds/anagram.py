"""Phrase anagrams: every set of words that uses all the letters."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Unpack, cast

from letterbag.errors import LimitError, Message, PuzzleError
from letterbag.kinds.rack import RackKind
from letterbag.letters import letters_of, unbound
from letterbag.lexicon import Lexicon
from letterbag.puzzle.rack import read_phrase
from letterbag.puzzle.tiles import Rack
from letterbag.solving.kind import Gather, Json, Kind, Solution
from letterbag.solving.options import LexiconLike, Name, WordOptions, texts_of, whole_number
from letterbag.solving.phrases import Phrase, phrases_from
from letterbag.solving.settings import Settings
from letterbag.solving.stream import Stream


class AnagramOptions(WordOptions, total=False):
    max_words: int | None
    include: str | Iterable[str] | None
    prefer: Name | Lexicon | None
    limit: int | None


def anagrams(phrase: str, lexicon: LexiconLike = None, **options: Unpack[AnagramOptions]) -> Iterator[Phrase]:
    """Each set of words that uses every letter once, fewest words first. It searches as it is asked."""
    kind, letters = AnagramKind.pose(phrase, lexicon, options)
    return islice(kind.phrases(letters, kind.settings.prefer), kind.settings.limit)


class AnagramKind(Kind[Rack, "Phrases"]):
    name, noun, heeds = "anagram", "phrase", AnagramOptions

    def __init__(self, settings: Settings) -> None:
        # Words of one letter count in a phrase, and no rule for racks does, whatever the game.
        game = replace(settings.game, min_length=1, values={}, reuse=False, centre=False)
        super().__init__(settings.but(game=replace(game, pangram_bonus=0, full_rack_bonus=0)))
        self.racks, most = RackKind(self.settings), settings.options.get("max_words")
        self._most = None if most is None else whole_number("max_words", most, 1)
        typed = " ".join(texts_of("include", settings.options.get("include"))).split()
        self._included = ["".join(read_phrase(word, settings.folding)) for word in typed]

    def read(self, typed: object) -> Rack:
        return Rack(tuple(read_phrase(cast(str, typed), self.settings.folding)))

    def solve(self, letters: Rack) -> "Phrases":
        return Phrases(self, letters)

    def tiles(self, letters: Rack) -> Sequence[str]:
        return letters.tiles

    def hints(self, letters: Rack) -> Iterator[Message]:
        return self.racks.hints(letters)

    def phrases(self, phrase: Rack, prefer: Lexicon | None) -> Iterator[Phrase]:
        letters, lexicon = Counter(phrase.tiles), self.settings.lexicon
        most = self._most or letters.total()
        for word in self._included:
            if not Counter(letters_of(word)) <= letters:
                raise PuzzleError(f"The phrase lacks the letters to include {unbound(word)!r}.")
            letters -= Counter(letters_of(word))
        given = tuple(lexicon.as_spelt(self._included))
        if not letters:
            return iter([given] if len(given) <= most else [])
        words = self.racks.find(Rack(tuple(letters.elements()))).words()
        search = partial(phrases_from, self.settings, letters, min(most - len(given), letters.total()), given)
        return (
            search(words) if prefer is None else _preferred_first(search, words, lexicon, prefer, len(given))
        )


class Phrases(Stream, Solution):
    """They are searched for as they are read, and can be read once."""

    def __init__(self, kind: AnagramKind, letters: Rack) -> None:
        super().__init__()
        self.kind, self.settings, self.letters, self._has_any = kind, kind.settings, letters, False
        self.start(self.settings.prefer)

    def start(self, prefer: Lexicon | None) -> None:
        self._rest = self.kind.phrases(self.letters, prefer)

    def __iter__(self) -> Iterator[Phrase]:
        listed = islice(self._rest, self.settings.limit)
        first = list(islice(listed, 1))
        self._has_any = bool(first)
        return chain(first, listed)

    def is_spent(self) -> bool:
        try:
            return next(self._rest, None) is None
        except LimitError:
            return False

    @property
    def is_empty(self) -> bool:
        return not self._has_any and self.settings.limit != 0

    def totals(self) -> Json:
        return {"mode": "anagram", "count": sum(1 for _ in self), "complete": self.is_spent()}

    def to_dict(self, gather: Gather = list) -> Json:
        return {"mode": "anagram", "phrases": gather(self.until_refused(self)), **self.ending(self.is_spent)}

    def table(self) -> tuple[list[str], Iterable[Json]]:
        return ["phrase"], ({"phrase": " ".join(phrase)} for phrase in self)

    def lines(self) -> Iterable[str]:
        return map(" ".join, self)

    def hints(self) -> Iterator[Message]:
        return self.kind.racks.solve(self.letters).hints()


def _preferred_first(
    search: Callable[[list[str]], Iterator[Phrase]],
    words: list[str],
    lexicon: Lexicon,
    prefer: Lexicon,
    given: int,
) -> Iterator[Phrase]:
    """The phrases that are all of preferred words, and then the rest."""
    first = list(filter(prefer.holds, words))
    yield from search(first)
    known = set(lexicon.as_spelt(first))
    yield from (phrase for phrase in search(words) if not known.issuperset(phrase[given:]))
