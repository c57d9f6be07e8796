"""No tiles at all: the list's own words, each at its face value."""

from collections.abc import Callable, Sequence
from functools import partial

from letterbag.engines.contract import Play
from letterbag.engines.points import Scoring
from letterbag.engines.ranked import Ranked
from letterbag.letters import fold
from letterbag.lexicon import Lexicon
from letterbag.puzzle.pattern import Pattern
from letterbag.solving.solver import Solver


class PatternSolver(Solver[Pattern]):
    mode = "match"

    def read(self, typed: str) -> Pattern:
        return Pattern(typed, self.folding)

    def make_engine(self) -> "_Matcher":
        return _Matcher(self.lexicon, self.scoring)

    def respelt(self, pattern: Pattern, change: Callable[[str], str]) -> Pattern:
        return Pattern(change(fold(pattern.text)))

    def tiles(self, pattern: Pattern) -> Sequence[str]:
        return pattern.written


class _Matcher:
    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        self.lexicon, self.scoring = lexicon, scoring

    def find(self, pattern: Pattern) -> Ranked:
        fitting = filter(pattern.fits, self.lexicon.starting_with(pattern.prefix))
        words = filter(self.scoring.allows_length, fitting)
        return Ranked({word: self.scoring.face_value(word) for word in words}, partial(self.play, pattern))

    def play(self, pattern: Pattern, words: Sequence[str]) -> list[Play | None]:
        return [Play(self.scoring.face_value(word)) for word in words]

    def prefixes(self, pattern: Pattern) -> int:
        return 0
