"""A played word as JSON has it: as a dict, or as the text of that dict."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from letterbag.engines.contract import Path, Play

Places = tuple[tuple[int, int], ...]


def record_of(word: str, play: Play, path: Places | None) -> dict[str, Any]:
    record = {"word": word, "score": play.score, "blanks": list(play.blanks)}
    return record | {"path": list(map(list, path))} if path else record


class Records(Iterator[dict[str, Any]]):
    """The records of words that have no notes."""

    def __init__(self, played: Iterator[tuple[str, Play]], places: Callable[[Path], Places]) -> None:
        self.played, self.places = played, places

    def __next__(self) -> dict[str, Any]:
        word, play = next(self.played)
        return record_of(word, play, self.places(play.cells))

    def as_json(self, encode: Callable[[object], str]) -> Iterator[str]:
        """What `encode` would make of each, several times as fast: cells and blanks recur."""
        blanks_text, cell_text = cache(encode), cache(lambda cell: encode(*self.places((cell,))))
        for word, (score, blanks, cells) in self.played:
            path = f', "path": [{", ".join(map(cell_text, cells))}]' if cells else ""
            yield f'{{"word": {encode(word)}, "score": {score}, "blanks": {blanks_text(blanks)}{path}}}'
