"""The python engine for racks and for boards: it spells their words, and ranks them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from letterbag.engines.contract import BoardEngine, Path, Play, RackEngine, too_many_steps
from letterbag.engines.points import Scoring, merit
from letterbag.engines.python import Played, board_steps, rack_steps, spell
from letterbag.engines.python.annealing import Annealed, Stage, anneal
from letterbag.engines.python.bag import Bag
from letterbag.engines.python.trace import Tracer
from letterbag.engines.ranked import Ranked
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import Board, Rack, letters_on

# The paths that a walk may take before it gives up: at first, and more for each cell that it starts from.
FIRST_PATHS = 200_000
PATHS_PER_CELL = 20_000
# Up to this many words times cells, tracing each word is quicker than walking the whole board.
FEW = 20_000
# Best paths that nobody has asked for yet are worth this many steps.
SPARE_STEPS = 500_000


class RackSearch(RackEngine):
    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        self.lexicon, self.scoring = lexicon, scoring

    def find(self, rack: Rack) -> Ranked:
        bag, scoring = Bag(rack, self.scoring), self.scoring
        words = list(filter(scoring.allows_length, filter(self.lexicon.is_word, permute(bag, self.lexicon))))
        if bag.long_tiles or scoring.values or scoring.full_rack_bonus:
            return Ranked.by_play({word: bag.play(word) for word in words})
        return Ranked(
            {word: scoring.face_value(word) for word in words}, partial(self.play, rack, were_found=True)
        )

    def play(self, rack: Rack, words: Sequence[str], were_found: bool = False) -> list[Play | None]:
        return list(map(Bag(rack, self.scoring, endless=were_found).play, words))

    def prefixes(self, rack: Rack) -> int:
        bag = Bag(rack, self.scoring)
        return sum(not bag.long_tiles or bool(bag.play(prefix)) for prefix in permute(bag, self.lexicon))


class BoardSearch(BoardEngine):
    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        self.lexicon, self.scoring = lexicon, scoring

    def find(self, board: Board) -> Ranked:
        scoring = self.scoring
        try:
            words = self._words_among(self._spelt(board))
        except _TooManyPathsError:  # a board's words are among its rack's
            return self._traced(board, self._words_among(self._spelt_as_rack(board)))
        play = partial(self.play, board, were_found=True)
        if scoring.values:
            return Ranked.by_play(dict(zip(words, play(words), strict=True)))
        return Ranked({word: scoring.face_value(word) for word in words}, play)

    def play(self, board: Board, words: Sequence[str], were_found: bool = False) -> list[Play | None]:
        if len(words) * len(board.tiles) > FEW:
            best: dict[str, Play | None] = dict.fromkeys(words)
            with suppress(_TooManyPathsError):
                for word, path in self._walk(board, self.lexicon):
                    if word in best:
                        play = self.scoring.along(board, path)
                        best[word] = max(best[word] or play, play, key=merit)
                return [best[word] for word in words]
        return list(map(Tracer(board, self.scoring, endless=were_found).play, words))

    def prefixes(self, board: Board) -> int:
        try:
            return len(self._spelt(board))
        except _TooManyPathsError:
            tracer = Tracer(board, self.scoring)
            return sum(any(tracer.paths(prefix)) for prefix in self._spelt_as_rack(board))

    def paths(self, board: Board, word: str) -> Iterator[Path]:
        """Every path of a word, in reading order."""
        return Tracer(board, self.scoring).paths(word)

    def paths_using(self, board: Board, cell: int, words: Sequence[str]) -> dict[str, Path]:
        lexicon, found = Lexicon(words), dict[str, Path]()
        try:
            for word, path in self._walk(board, lexicon):
                if cell in path and lexicon.is_word(word):
                    found.setdefault(word, path)
        except _TooManyPathsError:
            raise too_many_steps("python") from None
        return found

    def anneal(self, stage: Stage) -> Annealed:
        return anneal(lambda board: self.tally(board).score, self.scoring.moves, stage)

    def _traced(self, board: Board, words: list[str]) -> Ranked:
        """Each word gets its best path while that is cheap, or if its score needs it. For the rest, any."""
        tracer, plays, scores = Tracer(board, self.scoring), dict[str, Play | None](), dict[str, int]()
        for word in words:
            if self.scoring.values or tracer.budget.spent < SPARE_STEPS:
                if play := tracer.play(word):
                    plays[word], scores[word] = play, play.score
            elif any(tracer.paths(word)):
                scores[word] = self.scoring.face_value(word)

        def plays_of(some: Sequence[str]) -> list[Play | None]:
            later = Tracer(board, self.scoring, endless=True)
            return [plays.get(word) or later.play(word) for word in some]

        return Ranked(scores, plays_of)

    def _words_among(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if self.scoring.allows_length(text) and self.lexicon.is_word(text)]

    def _spelt(self, board: Board) -> set[str]:
        return {prefix for prefix, _ in self._walk(board, self.lexicon)}

    def _spelt_as_rack(self, board: Board) -> Iterator[str]:
        return permute(Bag(board.rack(), self.scoring), self.lexicon)

    def _walk(self, board: Board, lexicon: Lexicon) -> Iterator[tuple[str, Path]]:
        """Each path that spells a prefix. One prefix's paths come in reading order."""
        steps = board_steps(board, self.scoring.moves, lexicon.alphabet)
        for taken, (prefix, path) in enumerate(spell(lexicon, steps, Path())):
            if taken >= FIRST_PATHS + PATHS_PER_CELL * (path[0] + 1):
                raise _TooManyPathsError
            yield prefix, path


class _TooManyPathsError(Exception):
    pass


def permute(bag: Bag, lexicon: Lexicon) -> Iterator[str]:
    """Each prefix of a word that the bag's letters spell, once.

    Tiles of several letters are broken up here, or a word could be reached by countless mixes of
    tiles. `Bag.play` then tells which of these the whole tiles spell.
    """
    steps = rack_steps(Counter(letters_on(bag.tiles.elements())), lexicon.alphabet)
    return (prefix for prefix, _ in spell(lexicon, steps, Played()))
