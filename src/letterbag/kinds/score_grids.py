"""Score many boards."""

from collections.abc import Iterable
from typing import Unpack

from letterbag.engines.contract import UNSCORED
from letterbag.errors import LetterbagError, PuzzleError
from letterbag.kinds.board import BoardKind, BoardLike
from letterbag.puzzle.tiles import Board
from letterbag.solving.options import LexiconLike, TotalsOptions
from letterbag.solving.workers import in_chunks, in_order, thread_count

_SLOW_CHUNK = 8  # boards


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
    kind = BoardKind.of(lexicon, options, TotalsOptions)
    threads, listed = thread_count(threads), list(boards)
    _, scores = kind.quick_tallies(listed, threads)

    def score(numbers: list[int]) -> None:
        for number in numbers:
            try:
                scores[number] = kind.tally(kind.read(listed[number])).score
            except LetterbagError as error:
                raise type(error)(f"Board {number + 1}: ", *error.args) from None

    if UNSCORED in scores:
        rest = [number for number, total in enumerate(scores) if total == UNSCORED]
        for _ in in_order(score, in_chunks(rest, _SLOW_CHUNK), threads):
            pass
    return scores
