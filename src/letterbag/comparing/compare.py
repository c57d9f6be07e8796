"""One board's tiles, played both ways."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple, Unpack

from letterbag.comparing.reasons import REASONS, Reason, Reasons
from letterbag.engines.contract import Path
from letterbag.errors import LimitError, OptionError
from letterbag.kinds.board import BoardKind, BoardLike, BoardOptions, rack_of
from letterbag.letters import fold, length_of
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import Board
from letterbag.solving.kind import Gather
from letterbag.solving.options import LexiconLike
from letterbag.solving.result import Find, Result
from letterbag.solving.workers import while_wanted


def compare(board: BoardLike, lexicon: LexiconLike = None, **options: Unpack[BoardOptions]) -> "Comparison":
    """What the board's layout costs, against the same tiles in a bag."""
    return Comparison(*BoardKind.pose(board, lexicon, options, BoardOptions))


def share_of(grid_words: int, rack_words: int) -> float:
    return grid_words / rack_words if rack_words else 0.0


class Lost(NamedTuple):
    """The words that only the rack allows, for one reason."""

    words: int  # how many, whatever the limit
    best: list[Find]


class Comparison:
    def __init__(self, kind: BoardKind, board: Board) -> None:
        self.kind, self.settings, self.board = kind, kind.settings, board
        self.rack, self.grid = Result(kind.as_rack, rack_of(board)), Result(kind, board)
        self.share = share_of(self.grid.count, self.rack.count)

    def __repr__(self) -> str:
        return f"<Comparison: {self.grid.count:,} of {self.rack.count:,} words>"

    @cached_property
    def rack_only(self) -> list[str]:
        """The words that only the rack allows, in the results' order and under their limit."""
        return self.settings.lexicon.as_spelt(list(self._listed))

    @cached_property
    def _listed(self) -> list[str]:
        return self.settings.arrange(self._off_board(self.rack.found))

    def _off_board(self, words: Iterable[str]) -> list[str]:
        on_board = set(self.grid.found)
        return [word for word in words if word not in on_board]

    @cached_property
    def _reasons(self) -> Reasons:
        return Reasons(self.board, self.settings.scoring.moves, self.kind.may_turn)

    def _reasons_for(self, words: Iterable[str]) -> Iterator[str]:
        return map(self._reasons.name, while_wanted(words))

    def by_reason(self, most: int) -> dict[str, Lost]:
        """For each of the three reasons, how many words it costs and the best of them, whatever the limit."""
        lost: dict[str, list[str]] = {reason: [] for reason in REASONS}
        words = self._off_board(self.rack.best_first)
        for word, reason in zip(words, self._reasons_for(words), strict=True):
            lost[reason].append(word)
        return {reason: Lost(len(some), self.rack.finds(some[:most])) for reason, some in lost.items()}

    def reason(self, word: str) -> str:
        """Why only the rack allows a word: apart, reuse or no_route."""
        return self._reasons.name(self._rack_only_word(word))

    def explain(self, word: str) -> Reason:
        """The reason, with the letters and the cells where the word fails."""
        return self._reasons.explain(self._rack_only_word(word), self._paths_of)

    def _rack_only_word(self, word: str) -> str:
        if word not in self.rack or word in self.grid:
            raise OptionError(f"Expected a word that only the rack allows; found {word!r:.40}.")
        return fold(word, self.settings.folding)

    def _paths_of(self, texts: list[str]) -> list[Path | None]:
        """A legal path for each text that has one. Where that is too much work to tell, none has."""
        kind = self.kind.but(Lexicon(texts), language=self.settings.language)
        try:
            plays = kind.engine.play(self.board._replace(bonuses=()), texts)
        except LimitError:
            return [None for _ in texts]
        return [play.cells if play else None for play in plays]

    @cached_property
    def by_length(self) -> dict[int, tuple[int, int]]:
        """For each length from the shortest found to the longest, the rack's words and the board's."""
        rack, grid = Counter(map(length_of, self.rack.found)), Counter(map(length_of, self.grid.found))
        return {n: (rack[n], grid[n]) for n in range(min(rack, default=1), max(rack, default=0) + 1)}

    @property
    def longest(self) -> tuple[str | None, str | None]:
        """The rack's longest word and the board's."""
        return self._longest(self.rack.found), self._longest(self.grid.found)

    def _longest(self, words: tuple[str, ...]) -> str | None:
        return self.settings.lexicon.as_spelt([max(words, key=length_of)])[0] if words else None

    @cached_property
    def heat(self) -> list[list[int]]:
        """For each cell, how many words' best paths use it."""
        uses = self.grid.cells_used()
        return [[uses[row, column] for column in range(self.board.columns)] for row in range(self.board.rows)]

    @property
    def orderings(self) -> int:
        """The sequences of one tile or more that a rack search would try, if it never checked a prefix."""
        total = 0
        for tiles in range(1, len(self.board.rack().tiles) + 1):
            total = tiles * (total + 1)
        return total

    def records(self) -> Iterator[dict[str, Any]]:
        """For each word that the rack lists, its record with both scores and any reason."""
        on_board, listed = self.grid.scores, self.rack.listed
        reasons = self._reasons_for(word for word in listed if word not in on_board)
        for word, record in zip(listed, self.rack.records(), strict=True):
            record["rack_score"], record["grid_score"] = record["score"], on_board.get(word)
            record["reason"] = None if word in on_board else next(reasons)
            yield record

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        """What the command line prints as JSON."""
        lost = zip(self.rack_only, self._reasons_for(self._listed), strict=True)
        return self.figures() | {
            "rack": self.rack.to_dict(gather),
            "grid": self.grid.to_dict(gather),
            "rack_only": gather({"word": word, "reason": reason} for word, reason in lost),
        }

    def figures(self) -> dict[str, Any]:
        """The same, without its lists of words."""
        return {
            "mode": "compare",
            "rack": self.rack.totals(),
            "grid": self.grid.totals(),
            "share": self.share,
            "by_length": [{"length": n, "rack": r, "grid": g} for n, (r, g) in self.by_length.items()],
            "longest": dict(zip(("rack", "grid"), self.longest, strict=True)),
            "prefixes": {"rack": _prefixes(self.rack), "grid": _prefixes(self.grid)},
            "orderings": self.orderings,
            "heat": self.heat,
        }


def _prefixes(result: Result) -> int | None:
    """None where they are too much work to count. The words still stand."""
    try:
        return result.prefixes()
    except LimitError:
        return None
