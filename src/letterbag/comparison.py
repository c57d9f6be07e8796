"""One board's tiles, played both ways."""

from collections import Counter
from functools import cached_property
from typing import Any, Unpack

from letterbag import limits
from letterbag.errors import LimitError, OptionError
from letterbag.letters import fold, letters_of
from letterbag.lexicon import Lexicon
from letterbag.options import Options
from letterbag.puzzle.tiles import Board, Rack
from letterbag.reasons import Reason, Reasons
from letterbag.result import Gather, Result
from letterbag.solver import BoardLike, Solver, solver_for


def compare(board: BoardLike, lexicon: Lexicon | None = None, **options: Unpack[Options]) -> "Comparison":
    """What the board's layout costs, against the same tiles in a bag."""
    solver = solver_for(lexicon, options)
    return Comparison(solver, solver.board(board))


def as_rack(board: Board) -> Rack:
    rack = board.rack()
    if len(rack.tiles) > limits.RACK_TILES:
        raise LimitError(
            f"The limit for a rack is {limits.RACK_TILES:,} tiles; "
            f"this board would make one of {len(rack.tiles):,}."
        )
    return rack


def share_of(grid_words: int, rack_words: int) -> float:
    return grid_words / rack_words if rack_words else 0.0


class Comparison:
    def __init__(self, solver: Solver, board: Board) -> None:
        self.solver, self.board, rack = solver, board, as_rack(board)
        self.rack = Result(solver, "rack", rack, solver.find(rack))
        self.grid = Result(solver, "grid", board, solver.find(board))
        self.share = share_of(self.grid.count, self.rack.count)

    def __repr__(self) -> str:
        return f"<Comparison: {self.grid.count:,} of {self.rack.count:,} words>"

    @cached_property
    def rack_only(self) -> list[str]:
        """The words that only the rack allows, in the results' order and under their limit."""
        on_board = set(self.grid.found)
        return self.solver.arrange([word for word in self.rack.found if word not in on_board])

    @cached_property
    def _reasons(self) -> Reasons:
        return Reasons(self.board, self.solver.scoring.moves)

    def reason(self, word: str) -> str:
        """Why only the rack allows a word: apart, reuse or no_route."""
        return self.explain(word).name

    def explain(self, word: str) -> Reason:
        """The reason, with the letter and the cells where the word fails."""
        if word not in self.rack or word in self.grid:
            raise OptionError(f"Expected a word that only the rack allows; found {word!r:.40}.")
        return self._reasons.explain(fold(word, self.solver.language))

    @cached_property
    def by_length(self) -> dict[int, tuple[int, int]]:
        """For each length from the shortest found to the longest, the rack's words and the board's."""
        rack, grid = (
            Counter(len(letters_of(word)) for word in mode.found) for mode in (self.rack, self.grid)
        )
        return {n: (rack[n], grid[n]) for n in range(min(rack, default=1), max(rack, default=0) + 1)}

    @property
    def longest(self) -> tuple[str | None, str | None]:
        """The rack's longest word and the board's."""
        return _longest(self.rack), _longest(self.grid)

    @cached_property
    def heat(self) -> list[list[int]]:
        """For each cell, how many words' best paths use it."""
        plays = self.solver.play(self.board, self.grid.found)
        uses = Counter(cell for play in plays if play for cell in play.cells)
        columns = self.board.columns
        return [[uses[row * columns + column] for column in range(columns)] for row in range(self.board.rows)]

    @property
    def orderings(self) -> int:
        """The sequences of one tile or more that a rack search would try, if it never checked a prefix."""
        total = 0
        for tiles in range(1, len(self.board.rack().tiles) + 1):
            total = tiles * (total + 1)
        return total

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        """What the command line prints as JSON."""
        return {
            "mode": "compare",
            "rack": self.rack.to_dict(gather),
            "grid": self.grid.to_dict(gather),
            "share": self.share,
            "rack_only": gather(
                {"word": word, "reason": self._reasons.name(word)} for word in self.rack_only
            ),
            "by_length": [{"length": n, "rack": r, "grid": g} for n, (r, g) in self.by_length.items()],
            "longest": dict(zip(("rack", "grid"), self.longest, strict=True)),
            "prefixes": {"rack": self.rack.prefixes(), "grid": self.grid.prefixes()},
            "orderings": self.orderings,
            "heat": self.heat,
        }


def _longest(result: Result) -> str | None:
    return max(result.found, key=lambda word: len(letters_of(word)), default=None)
