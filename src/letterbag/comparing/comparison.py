"""One board's tiles, played both ways."""

from collections import Counter
from functools import cached_property
from typing import Any, Unpack

from letterbag.comparing.reasons import Reason, Reasons
from letterbag.errors import OptionError
from letterbag.letters import fold, length_of
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import Board
from letterbag.solving.kinds.board import BoardLike, BoardSolver, rack_of, with_bank
from letterbag.solving.options import BoardOptions
from letterbag.solving.result import Gather, Result
from letterbag.solving.solver import solver_for


def compare(
    board: BoardLike, lexicon: Lexicon | None = None, **options: Unpack[BoardOptions]
) -> "Comparison":
    """What the board's layout costs, against the same tiles in a bag."""
    board, keywords = with_bank(board, options)
    solver = solver_for(BoardSolver, BoardOptions, lexicon, keywords)
    return Comparison(solver, solver.read(board))


def share_of(grid_words: int, rack_words: int) -> float:
    return grid_words / rack_words if rack_words else 0.0


class Comparison:
    def __init__(self, solver: BoardSolver, board: Board) -> None:
        self.solver, self.board = solver, board
        self.rack, self.grid = Result(solver.as_rack, rack_of(board)), Result(solver, board)
        self.share = share_of(self.grid.count, self.rack.count)

    def __repr__(self) -> str:
        return f"<Comparison: {self.grid.count:,} of {self.rack.count:,} words>"

    @cached_property
    def rack_only(self) -> list[str]:
        """The words that only the rack allows, in the results' order and under their limit."""
        on_board = set(self.grid.found)
        words = self.solver.arrange([word for word in self.rack.found if word not in on_board])
        return self.solver.lexicon.as_spelt(words)

    @cached_property
    def _reasons(self) -> Reasons:
        return Reasons(self.board, self.solver.scoring.moves, self.solver.may_turn)

    def reason(self, word: str) -> str:
        """Why only the rack allows a word: apart, reuse or no_route."""
        return self.explain(word).name

    def explain(self, word: str) -> Reason:
        """The reason, with the letter and the cells where the word fails."""
        if word not in self.rack or word in self.grid:
            raise OptionError(f"Expected a word that only the rack allows; found {word!r:.40}.")
        return self._reasons.explain(fold(word, self.solver.folding))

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
        return self.solver.lexicon.as_spelt([max(words, key=length_of)])[0] if words else None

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

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        """What the command line prints as JSON."""
        return {
            "mode": "compare",
            "rack": self.rack.to_dict(gather),
            "grid": self.grid.to_dict(gather),
            "share": self.share,
            "rack_only": gather(
                {"word": word, "reason": self._reasons.name(fold(word, self.solver.folding))}
                for word in self.rack_only
            ),
            "by_length": [{"length": n, "rack": r, "grid": g} for n, (r, g) in self.by_length.items()],
            "longest": dict(zip(("rack", "grid"), self.longest, strict=True)),
            "prefixes": {"rack": self.rack.prefixes(), "grid": self.grid.prefixes()},
            "orderings": self.orderings,
            "heat": self.heat,
        }
