"""Score many boards."""

from collections.abc import Iterable, Sequence
from typing import Unpack

from letterbag.errors import LetterbagError, PuzzleError
from letterbag.puzzle.tiles import Board
from letterbag.solving.kinds.board import BoardLike, BoardSolver
from letterbag.solving.options import LexiconLike, TotalsOptions
from letterbag.solving.solver import UNSCORED, Solver, solver_for
from letterbag.solving.workers import in_chunks, in_order, thread_count

_QUICK_CHUNK = 2048  # boards: a few milliseconds of work
_SLOW_CHUNK = 8


def score_grids(
    boards: Iterable[BoardLike],
    lexicon: LexiconLike = None,
    *,
    threads: int | None = 1,
    **options: Unpack[TotalsOptions],
) -> list[int]:
    """The total score of each board, in order. It makes no word strings."""
    if isinstance(boards, str | bytes | Board) or not isinstance(boards, Iterable):
        raise PuzzleError(
            f"Expected many boards, as in ['ab/cd', 'ef/gh']; found one {type(boards).__name__}."
        )
    solver = solver_for(BoardSolver, TotalsOptions, lexicon, options)
    threads, listed = thread_count(threads), list(boards)
    _, scores = quick_totals(solver, listed, threads)

    def score(numbers: list[int]) -> None:
        for number in numbers:
            try:
                scores[number] = solver.tally(solver.read(listed[number])).score
            except LetterbagError as error:
                raise type(error)(f"Board {number + 1}: ", *error.args) from None

    if UNSCORED in scores:
        rest = [number for number, total in enumerate(scores) if total == UNSCORED]
        for _ in in_order(score, in_chunks(rest, _SLOW_CHUNK), threads):
            pass
    return scores


def quick_totals(solver: Solver, boards: Sequence[object], threads: int) -> tuple[list[int], list[int]]:
    counts: list[int] = []
    scores: list[int] = []
    chunks = (boards[at : at + _QUICK_CHUNK] for at in range(0, len(boards), _QUICK_CHUNK))
    for more_counts, more_scores in in_order(solver.quick_totals, chunks, threads):
        counts += more_counts
        scores += more_scores
    return counts, scores
