"""The python engine: the algorithm as a person would explain it, asking the lexicon's automata."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from letterbag.engines.engine import Play, Scoring, Tally
from letterbag.engines.rack import Bag, permute
from letterbag.engines.scores import best_first, tally_of
from letterbag.engines.trace import Tracer
from letterbag.engines.walk import TooManyPathsError, board_merit, play_along, walk
from letterbag.letters import letters_of
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import Board, Puzzle, Rack

# Up to this many words times cells, tracing each word is quicker than walking the whole board.
_FEW = 20_000


class PythonEngine:
    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        self.lexicon, self.scoring = lexicon, scoring

    def find(self, puzzle: Puzzle) -> list[str]:
        return best_first(self._scores(puzzle))

    def tally(self, puzzle: Puzzle) -> Tally:
        return tally_of(self._scores(puzzle))

    def prefixes(self, puzzle: Puzzle) -> int:
        return len(self._spelt(puzzle, lambda prefix: True))

    def play(self, puzzle: Puzzle, words: Sequence[str]) -> list[Play | None]:
        if isinstance(puzzle, Rack):
            return list(map(Bag(puzzle, self.scoring).play, words))
        if len(words) * len(puzzle.tiles) > _FEW:
            try:
                return list(map(self._play_by_walking(puzzle, set(words)).get, words))
            except TooManyPathsError:
                pass
        return list(map(Tracer(puzzle, self.scoring).play, words))

    def _counts(self, text: str) -> bool:
        return self.scoring.allows_length(text) and self.lexicon.is_word(text)

    def _scores(self, puzzle: Puzzle) -> Mapping[str, int]:
        words = self._spelt(puzzle, self._counts)
        if self.scoring.values or self.scoring.full_rack_bonus:
            return {
                word: play.score for word, play in zip(words, self.play(puzzle, words), strict=True) if play
            }
        return {word: self.scoring.points[len(letters_of(word))] for word in words}

    def _spelt(self, puzzle: Puzzle, wanted: Callable[[str], bool]) -> list[str]:
        """The wanted prefixes that the puzzle spells."""
        if isinstance(puzzle, Rack):
            bag = Bag(puzzle, self.scoring)
            spelt: Iterable[str] = filter(wanted, permute(puzzle, self.lexicon, self.scoring))
            return list(filter(bag.play, spelt) if bag.long_tiles else spelt)
        try:
            return list(
                filter(wanted, {prefix for prefix, _ in walk(puzzle, self.lexicon, self.scoring.moves)})
            )
        except TooManyPathsError:
            # A board's words are among its rack's.
            tracer = Tracer(puzzle, self.scoring)
            spelt = filter(wanted, permute(puzzle.rack(), self.lexicon, self.scoring))
            return [prefix for prefix in spelt if any(tracer.paths(prefix))]

    def _play_by_walking(self, board: Board, words: set[str]) -> dict[str, Play]:
        best: dict[str, Play] = {}
        for word, path in walk(board, self.lexicon, self.scoring.moves):
            if word in words:
                play = play_along(board, path, self.scoring)
                best[word] = max(best.get(word, play), play, key=board_merit)
        return best
