"""The words of one rack, board or pattern."""

from typing import Unpack

from letterbag.puzzle.pattern import Pattern
from letterbag.puzzle.tiles import Board, Rack
from letterbag.solving.kinds.board import BoardLike, BoardSolver, with_bank
from letterbag.solving.kinds.pattern import PatternSolver
from letterbag.solving.kinds.rack import RackLike, RackSolver
from letterbag.solving.options import BoardOptions, LexiconLike, MatchOptions, RackOptions
from letterbag.solving.result import Result
from letterbag.solving.solver import solver_for


def solve_rack(rack: RackLike, lexicon: LexiconLike = None, **options: Unpack[RackOptions]) -> Result[Rack]:
    """Every word that these tiles spell, in any order, each tile once."""
    solver = solver_for(RackSolver, RackOptions, lexicon, options)
    return Result(solver, solver.read(rack))


def solve_grid(
    board: BoardLike, lexicon: LexiconLike = None, **options: Unpack[BoardOptions]
) -> Result[Board]:
    """Every word traced through touching cells, each cell once."""
    board, keywords = with_bank(board, options)
    solver = solver_for(BoardSolver, BoardOptions, lexicon, keywords)
    return Result(solver, solver.read(board))


def match(pattern: str, /, lexicon: LexiconLike = None, **options: Unpack[MatchOptions]) -> Result[Pattern]:
    """The words of the list that fit a pattern, each at its face value."""
    solver = solver_for(PatternSolver, MatchOptions, lexicon, options)
    return Result(solver, solver.read(pattern))
