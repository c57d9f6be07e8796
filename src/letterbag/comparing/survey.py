"""Many rolled boards, each played both ways."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import zip_longest
from random import Random
from typing import Any, NamedTuple, Unpack

from letterbag.comparing.compare import share_of
from letterbag.comparing.spread import Spread
from letterbag.engines.contract import Tally
from letterbag.kinds.board import BoardKind, rack_of
from letterbag.making.roll import Size, rolled_boards, seed_of, size_of, with_suitable_dice
from letterbag.puzzle.tiles import Board
from letterbag.solving.options import LexiconLike, TotalsOptions, whole_number
from letterbag.solving.settings import Settings
from letterbag.solving.workers import in_chunks, in_order, thread_count

_CHUNK_CELLS = 1024  # a few milliseconds of work
_SAMPLE = 3000  # boards kept for a scatter plot


class Surveyed(NamedTuple):
    board: Board
    rack: Tally
    grid: Tally

    @property
    def share(self) -> float:
        return share_of(self.grid.words, self.rack.words)


class SurveyOptions(TotalsOptions, total=False):
    size: Size | None
    seed: int | None
    threads: int | None


def survey(boards: int, lexicon: LexiconLike = None, **options: Unpack[SurveyOptions]) -> "Survey":
    """Roll this many boards from the game's dice, and compare the two modes over them all."""
    return Survey(Settings.of(lexicon, options, SurveyOptions)).take(boards)


class Survey:
    """It keeps totals and not boards, so its memory is bounded."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.size = with_suitable_dice(settings), size_of(settings)
        self.kind, self.seed = BoardKind(self.settings), seed_of(settings.options.get("seed"))
        self.boards = 0
        self.rack, self.grid, self.share = Spread(), Spread(), Spread()  # of word counts, and their ratio
        self.rack_score, self.grid_score = Spread(), Spread()
        self.sample: list[tuple[int, int]] = []  # the first boards' rack and grid counts
        self._extremes: list[Surveyed] = []
        self._rack_lengths, self._grid_lengths = Counter[int](), Counter[int]()
        self._products = [0, 0, 0]  # sums of rack * rack, grid * grid and rack * grid

    def take(self, boards: int, watch: Callable[[list[Surveyed]], object] | None = None) -> "Survey":
        threads = thread_count(self.settings.options.get("threads"))
        for chunk in self._roll(whole_number("boards", boards, 1), threads):
            self._add(chunk)
            if watch:
                watch(chunk)
        return self

    def _roll(self, boards: int, threads: int) -> Iterator[list[Surveyed]]:
        kind, racks, rng = self.kind, self.kind.as_rack, Random(self.seed)

        def play(chunk: list[Board]) -> list[Surveyed]:
            return [Surveyed(board, racks.tally(rack_of(board)), kind.tally(board)) for board in chunk]

        rolled = rolled_boards(kind, self.size, boards, rng)
        return in_order(play, in_chunks(rolled, max(1, _CHUNK_CELLS // math.prod(self.size))), threads)

    def _add(self, chunk: list[Surveyed]) -> None:
        self.boards += len(chunk)
        racks, grids = [each.rack.words for each in chunk], [each.grid.words for each in chunk]
        self.rack.add(racks)
        self.grid.add(grids)
        self.share.add([each.share for each in chunk])
        self.rack_score.add([each.rack.score for each in chunk])
        self.grid_score.add([each.grid.score for each in chunk])
        self.sample += list(zip(racks, grids, strict=True))[: _SAMPLE - len(self.sample)]
        for at, (ones, others) in enumerate([(racks, racks), (grids, grids), (racks, grids)]):
            self._products[at] += sum(one * other for one, other in zip(ones, others, strict=True))
        for lengths, side in ((self._rack_lengths, "rack"), (self._grid_lengths, "grid")):
            columns = zip_longest(*(getattr(each, side).by_length for each in chunk), fillvalue=0)
            lengths.update(dict(enumerate(map(sum, columns))))
        self._extremes = [pick(self._extremes + chunk, key=lambda x: x.grid.score) for pick in (max, min)]

    @property
    def best(self) -> Surveyed:
        return self._extremes[0]

    @property
    def worst(self) -> Surveyed:
        return self._extremes[1]

    @property
    def by_length(self) -> dict[int, tuple[int, int]]:
        """For each length found, the words of all the racks and of all the boards."""
        return {n: (words, self._grid_lengths[n]) for n, words in sorted(self._rack_lengths.items()) if words}

    @property
    def correlation(self) -> float | None:
        """Pearson's r between a rack's word count and its board's. None if either never varies."""
        racks, grids = int(self.rack.total), int(self.grid.total)
        rack_squares, grid_squares, crossed = self._products
        scale = (self.boards * rack_squares - racks**2) * (self.boards * grid_squares - grids**2)
        return (self.boards * crossed - racks * grids) / math.sqrt(scale) if scale else None

    def row(self, each: Surveyed) -> dict[str, Any]:
        return {
            "board": each.board.text(self.settings.game.lone_q_is_qu),
            "rack_count": each.rack.words,
            "grid_count": each.grid.words,
            "share": each.share,
            "rack_score": each.rack.score,
            "grid_score": each.grid.score,
        }

    def to_dict(self) -> dict[str, Any]:
        """What the command line prints as JSON."""
        spreads = ("rack", "grid", "share", "rack_score", "grid_score")
        return {
            "mode": "survey",
            "boards": self.boards,
            "size": list(self.size),
            "seed": self.seed,
            "game": self.settings.game.name,
            "wordlist": self.settings.lexicon.name,
            **{name: getattr(self, name).to_dict() for name in spreads},
            "by_length": [
                {"length": length, "rack": rack, "grid": grid, "share": share_of(grid, rack)}
                for length, (rack, grid) in self.by_length.items()
            ],
            "correlation": self.correlation,
            "best": self.row(self.best),
            "worst": self.row(self.worst),
        }
