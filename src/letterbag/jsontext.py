"""JSON a piece at a time: neither Ctrl-C nor another thread can cut into one call of the encoder."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from letterbag.engines.engine import Play
from letterbag.puzzle.tiles import Board
from letterbag.result import Result, totals_dict
from letterbag.workers import in_chunks

_ITEMS_A_PIECE = 2048


class Encoded(NamedTuple):
    """A list whose items are JSON already."""

    items: Iterator[str]


class JsonText:
    def __init__(self, ascii_only: bool) -> None:
        self.ascii_only = ascii_only
        self.whole = json.JSONEncoder(ensure_ascii=ascii_only, check_circular=False).encode

    def holds(self, letters: Iterable[str]) -> bool:
        """Whether these letters need no escaping."""
        return not self.ascii_only or "".join(letters).isascii()

    def pieces(self, value: object) -> Iterator[str]:
        """An iterator stands for a list, and a function for a value known only once the rest is written."""
        if isinstance(value, dict) and value:
            for number, (key, item) in enumerate(value.items()):
                yield f"{', ' if number else '{'}{self.whole(key)}: "
                yield from self.pieces(item)
            yield "}"
        elif isinstance(value, Encoded):
            yield from _listed(map(", ".join, in_chunks(value.items, _ITEMS_A_PIECE)))
        elif isinstance(value, list | Iterator):
            yield from _listed(self.whole(chunk)[1:-1] for chunk in in_chunks(value, _ITEMS_A_PIECE))
        else:
            yield self.whole(value() if callable(value) else value)

    def result(self, result: Result) -> dict[str, object]:
        """`result.to_dict()`, for `pieces`. Most words can do without the encoder, which is slow."""
        solver, board = result.solver, result.puzzle
        if solver.prefer is not None or solver.lexicon.has_glosses or not self.holds(solver.lexicon.alphabet):
            return result.to_dict(iter)
        place = cache(lambda cell: str([*divmod(cell, board.columns)])) if isinstance(board, Board) else None

        def encode(word: str, play: Play) -> str:
            path = f', "path": [{", ".join(map(place, play.cells))}]' if place else ""
            return f'{{"word": "{word}", "score": {play.score}, "blanks": {[*play.blanks]}{path}}}'

        plays = zip(result.words, solver.play(board, result.words), strict=True)
        words = Encoded(encode(word, play) for word, play in plays if play)
        return totals_dict(solver, board, result.count, result.score) | {"words": words}


def _listed(runs: Iterator[str]) -> Iterator[str]:
    yield "["
    for number, run in enumerate(runs):
        yield f", {run}" if number else run
    yield "]"
