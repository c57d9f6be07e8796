"""Phrase anagrams: every set of words that uses all the letters."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Unpack, cast

from letterbag.errors import Mention, Message, PuzzleError
from letterbag.kinds.rack import RackKind
from letterbag.letters import letters_of, unbound
from letterbag.lexicon import Lexicon
from letterbag.puzzle.rack import read_phrase
from letterbag.puzzle.tiles import Rack
from letterbag.solving.kind import Json, Kind
from letterbag.solving.options import LexiconLike, Options, texts_of
from letterbag.solving.phrases import Phrase, PhraseOptions, Phrases, included_words, most_words
from letterbag.solving.rearranging import Rearrangements, phrases_from, phrases_in_shape
from letterbag.solving.settings import Settings

_ON_EACH_WORD = ("starts", "ends", "contains", "pattern", "require", "length")  # which may be meant for all


class AnagramOptions(PhraseOptions, total=False):
    lengths: str | int | Sequence[int] | None


def anagrams(phrase: str, lexicon: LexiconLike = None, **options: Unpack[AnagramOptions]) -> Iterator[Phrase]:
    """Each set of words that uses every letter once, fewest words first. It searches as it is asked."""
    kind, letters = AnagramKind.pose(phrase, lexicon, options)
    return islice(kind.phrases(letters, kind.settings.prefer), kind.settings.limit)


class AnagramKind(Kind[Rack, "Anagrams"]):
    name, noun, heeds = "anagram", "phrase", AnagramOptions

    def __init__(self, settings: Settings) -> None:
        # Words of one letter count in a phrase, and no rule for racks does, whatever the game.
        game = replace(settings.game, min_length=1, values={}, reuse=False, centre=False)
        super().__init__(settings.but(game=replace(game, pangram_bonus=0, full_rack_bonus=0)))
        self.racks = RackKind(self.settings)
        self._most, self._included = most_words(settings), included_words(settings)
        self._enumeration = None
        if (shape := settings.options.get("lengths")) is not None:
            from letterbag.puzzle.enumeration import Enumeration, Shape

            self._enumeration = Enumeration(cast(Shape, shape), settings.folding)

    @classmethod
    def sorted_out(cls, options: Options) -> Options:
        """A pattern with spaces is no filter on words. It goes with the lengths."""
        patterns = texts_of("pattern", options.get("pattern"))
        spaced = tuple(text for text in patterns if len(text.split()) > 1)
        if not spaced and options.get("lengths") is None:
            return options
        from letterbag.puzzle.enumeration import Shape

        filters = [text for text in patterns if text not in spaced]
        return {**options, "pattern": filters or None, "lengths": Shape(options.get("lengths"), spaced)}

    def read(self, typed: object) -> Rack:
        letters = read_phrase(cast(str, typed), self.settings.folding)
        if self._enumeration:
            self._enumeration.check_size(len(letters))
        return Rack(tuple(letters))

    def solve(self, letters: Rack) -> "Anagrams":
        return Anagrams(self, letters)

    def tiles(self, letters: Rack) -> Sequence[str]:
        return letters.tiles

    def hints(self, letters: Rack) -> Iterator[Message]:
        return self.racks.hints(letters)

    def phrases(self, phrase: Rack, prefer: Lexicon | None) -> Iterable[Phrase]:
        settings, letters = self.settings, Counter(phrase.tiles)
        most = min(self._most or letters.total(), letters.total())
        for word in self._included:
            if not Counter(letters_of(word)) <= letters:
                raise PuzzleError(f"The phrase lacks the letters to include {unbound(word)!r}.")
            letters -= Counter(letters_of(word))
        given = tuple(settings.lexicon.as_spelt(self._included))
        search: Callable[[list[str]], Iterable[Phrase]]
        if self._enumeration:
            if len(self._enumeration.places) > most:
                return ()
            search = partial(phrases_in_shape, settings, phrase.tiles, self._enumeration, self._included)
        elif letters:
            sizes = range(1, most - len(given) + 1)
            search = partial(phrases_from, settings, letters, sizes, given, settings.lexicon.as_spelt)
        else:
            return [given] if len(given) <= most else []
        words = self.racks.find(Rack(tuple(letters.elements()))).words() if letters else []
        if prefer is None:
            return search(words)
        return _preferred_first(search, words, settings.lexicon, prefer, given)


class Anagrams(Phrases):
    key = "phrases"

    def __init__(self, kind: AnagramKind, letters: Rack) -> None:
        self._all = kind.phrases(letters, kind.settings.prefer)
        super().__init__(kind.settings, iter(self._all))
        self.kind, self.letters = kind, letters

    def start(self, prefer: Lexicon | None) -> None:
        self._rest = iter(self.kind.phrases(self.letters, prefer))

    def head(self) -> Json:
        return {"mode": "anagram"}

    def lines(self) -> Iterable[str]:
        if self.settings.limit is not None or not isinstance(self._all, Rearrangements):
            return super().lines()
        texts = self._all.texts()
        first = list(islice(texts, 1))
        self._has_none = not first
        return chain(first, texts)

    def hints(self) -> Iterator[Message]:
        yield from self.kind.racks.solve(self.letters).hints()
        if (names := [x for x in _ON_EACH_WORD if self.settings.options.get(x)]) and self.is_empty:
            yield (
                Mention(f"{{{names[0]}}} must hold for each word of a phrase."),
                Mention(" For the whole phrase, give {lengths}, or a {pattern} with spaces,"),
                ' such as "p* *" for two words of which the first starts with p.',
            )


def _preferred_first(
    search: Callable[[list[str]], Iterable[Phrase]],
    words: list[str],
    lexicon: Lexicon,
    prefer: Lexicon,
    given: Phrase,
) -> Iterator[Phrase]:
    """The phrases that are all of preferred words, but for those given, and then the rest."""
    first = list(filter(prefer.holds, words))
    yield from search(first)
    is_known = set(lexicon.as_spelt(first)).__contains__
    strangers = len(given) - sum(map(is_known, given))
    yield from (phrase for phrase in search(words) if len(phrase) - sum(map(is_known, phrase)) > strangers)
