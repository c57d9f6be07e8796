"""A played word as JSON has it: as a dict, or as the text of that dict."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from letterbag.engines.contract import Play


def record_of(word: str, play: Play, puzzle: Any) -> dict[str, Any]:
    record = {"word": word, "score": play.score, "blanks": list(play.blanks)}
    if play.cells:
        columns = puzzle.columns
        record["path"] = [[cell // columns, cell % columns] for cell in play.cells]
    return record


class Records(Iterator[dict[str, Any]]):
    """The records of words that have no notes."""

    def __init__(self, played: Iterator[tuple[str, Play]], puzzle: Any) -> None:
        self.played, self.puzzle = played, puzzle

    def __next__(self) -> dict[str, Any]:
        word, play = next(self.played)
        return record_of(word, play, self.puzzle)

    def as_json(self, encode: Callable[[object], str]) -> Iterator[str]:
        """What `encode` would make of each, several times as fast: cells and blanks recur."""
        blanks_text = cache(encode)
        cell_text = cache(lambda cell: encode(divmod(cell, self.puzzle.columns)))
        for word, (score, blanks, cells) in self.played:
            path = f', "path": [{", ".join(map(cell_text, cells))}]' if cells else ""
            yield f'{{"word": {encode(word)}, "score": {score}, "blanks": {blanks_text(blanks)}{path}}}'
