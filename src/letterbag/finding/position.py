"""The plays of one crossword position."""

from typing import Unpack

from letterbag.solving.crossword import Plays
from letterbag.solving.kinds.position import PositionLike, PositionSolver, with_lexicon
from letterbag.solving.kinds.rack import RackLike
from letterbag.solving.options import LexiconLike, PlayOptions
from letterbag.solving.solver import solver_for


def solve_position(
    position: PositionLike = None,
    lexicon: LexiconLike = None,
    *,
    rack: RackLike | None = None,
    **options: Unpack[PlayOptions],
) -> Plays:
    """Every legal play of a rack, best first. The position is plays, rows, a CGP or a GCG's text."""
    solver = solver_for(PositionSolver, PlayOptions, lexicon, with_lexicon(position, lexicon, options))
    return Plays(solver, solver.read(position, rack))
