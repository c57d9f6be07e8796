"""Solve one rack or board."""

from typing import Unpack

from letterbag.lexicon import Lexicon
from letterbag.options import Options
from letterbag.result import Result
from letterbag.solver import BoardLike, RackLike, Solver, solver_for


def solve_rack(rack: RackLike, lexicon: Lexicon | None = None, **options: Unpack[Options]) -> Result:
    """Every word that these tiles spell, in any order, each tile once."""
    return rack_result(solver_for(lexicon, options), rack)


def solve_grid(board: BoardLike, lexicon: Lexicon | None = None, **options: Unpack[Options]) -> Result:
    """Every word traced through touching cells, each cell once."""
    return grid_result(solver_for(lexicon, options), board)


def rack_result(solver: Solver, rack: RackLike) -> Result:
    native = solver.direct_racks
    if native and type(rack) is str and (words := native.find_plain_rack(rack)) is not None:
        return Result(solver, "rack", rack, words)
    rack = solver.rack(rack)
    return Result(solver, "rack", rack, solver.find(rack))


def grid_result(solver: Solver, board: BoardLike) -> Result:
    native = solver.direct_boards
    if native and type(board) is str and (words := native.find_plain_board(board)) is not None:
        return Result(solver, "grid", board, words)
    board = solver.board(board)
    return Result(solver, "grid", board, solver.find(board))
