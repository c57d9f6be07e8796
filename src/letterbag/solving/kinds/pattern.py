"""No tiles at all: the list's own words, each at its face value."""

from collections.abc import Callable, Sequence
from functools import partial

from letterbag.engines.contract import Play, check_wanted
from letterbag.engines.ranked import Ranked
from letterbag.letters import fold
from letterbag.puzzle.pattern import Pattern
from letterbag.solving.filters import patterns_of, refuse_banned
from letterbag.solving.solver import Solver


class PatternSolver(Solver[Pattern]):
    mode = "match"

    def read(self, typed: str) -> Pattern:
        pattern = Pattern(typed, self.folding)
        refuse_banned(pattern.written, self.options, self.folding)
        return pattern

    def make_engine(self) -> "_Matcher":
        return _Matcher(self)

    def respelt(self, pattern: Pattern, change: Callable[[str], str]) -> Pattern:
        return Pattern(change(fold(pattern.text)))

    def tiles(self, pattern: Pattern) -> Sequence[str]:
        return pattern.written


class _Matcher:
    """It heeds the solver's filters too, so as not to build, score and rank words that they would drop."""

    def __init__(self, solver: PatternSolver) -> None:
        self.lexicon, self.scoring, self.filters = solver.lexicon, solver.scoring, solver.filters
        self.patterns = list(patterns_of(solver.options, solver.folding))

    def find(self, pattern: Pattern) -> Ranked:
        scoring, scores = self.scoring, dict[str, int]()
        outline = max([pattern, *self.patterns], key=lambda each: len(each.written)).outline()
        for words in self.lexicon.outlined(outline, str, scoring.min_length, scoring.max_length):
            check_wanted()
            for keep in (pattern.fits, *self.filters, scoring.allows_length):
                words = list(filter(keep, words))
            scores.update(zip(words, map(scoring.face_value, words), strict=True))
        return Ranked(scores, partial(self.play, pattern))

    def play(self, pattern: Pattern, words: Sequence[str]) -> list[Play | None]:
        return [Play(self.scoring.face_value(word)) for word in words]

    def prefixes(self, pattern: Pattern) -> int:
        return 0
