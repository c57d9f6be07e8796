"""No tiles at all: the list's own words, each at its face value."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Unpack, cast

from letterbag.engines.contract import Engine, Play, check_wanted
from letterbag.engines.ranked import Ranked
from letterbag.letters import fold
from letterbag.lexicon.outline import Outline
from letterbag.puzzle.pattern import Pattern
from letterbag.solving.accents import alike, bare
from letterbag.solving.filters import outlines_of, refuse_banned
from letterbag.solving.options import LexiconLike, ResultOptions
from letterbag.solving.result import Result
from letterbag.solving.settings import Settings
from letterbag.solving.words import WordKind


def match(pattern: str, /, lexicon: LexiconLike = None, **options: Unpack[ResultOptions]) -> Result[Pattern]:
    """The words of the list that fit a pattern, each at its face value."""
    return Result(*PatternKind.pose(pattern, lexicon, options))


class PatternKind(WordKind[Pattern, Result[Pattern]]):
    name, noun, heeds = "match", "pattern", ResultOptions

    def __init__(self, settings: Settings) -> None:
        self._outlines = list(outlines_of(settings.options, settings.folding))
        super().__init__(settings, _Matcher(settings, self._outlines))

    def read(self, typed: object) -> Pattern:
        pattern = Pattern(cast(str, typed), self.settings.folding)
        refuse_banned(pattern.written, self.settings.options, self.settings.folding)
        return pattern

    def solve(self, pattern: Pattern) -> Result[Pattern]:
        return Result(self, pattern)

    def tiles(self, pattern: Pattern) -> Sequence[str]:
        return pattern.written

    def respelt(self, pattern: Pattern, change: Callable[[str], str]) -> Pattern:
        return Pattern(change(fold(pattern.text)))

    def near_words(self, pattern: Pattern) -> Iterator[str]:
        loose = self.respelt(pattern, bare)
        if not loose.written:
            return iter(())
        return alike(self.settings.lexicon, loose.outline(), loose.fits, self._outlines)


class _Matcher(Engine[Pattern]):
    """It heeds the filters too, so as not to build, score and rank words that they would drop."""

    def __init__(self, settings: Settings, outlines: list[Outline]) -> None:
        self.lexicon, self.scoring, self.filters = settings.lexicon, settings.scoring, settings.filters
        self.outlines = outlines

    def find(self, pattern: Pattern) -> Ranked:
        scoring, scores = self.scoring, dict[str, int]()
        lengths = scoring.min_length, scoring.max_length
        for words in self.lexicon.outlined(pattern.outline(), str, *lengths, also=self.outlines):
            check_wanted()
            for keep in (pattern.fits, *self.filters, scoring.allows_length):
                words = list(filter(keep, words))
            scores.update(zip(words, map(scoring.face_value, words), strict=True))
        return Ranked(scores, partial(self.play, pattern))

    def play(self, pattern: Pattern, words: Sequence[str]) -> list[Play | None]:
        return [Play(self.scoring.face_value(word)) for word in words]

    def prefixes(self, pattern: Pattern) -> int:
        return 0
