"""JSON a piece at a time: neither Ctrl-C nor another thread can cut into one call of the encoder."""

import json
from collections.abc import Iterable, Iterator

from letterbag.solving.record import Records
from letterbag.solving.workers import in_chunks

_ITEMS_A_PIECE = 2048


class JsonText:
    def __init__(self, ascii_only: bool) -> None:
        self.whole = json.JSONEncoder(ensure_ascii=ascii_only, check_circular=False).encode

    def pieces(self, value: object) -> Iterator[str]:
        """An iterator stands for a list, and a function for a value known only once the rest is written."""
        if isinstance(value, dict):
            yield "{"
            for number, (key, item) in enumerate(value.items()):
                yield f"{', ' if number else ''}{self.whole(key)}: "
                yield from self.pieces(item)
            yield "}"
        elif isinstance(value, list | Iterator):
            yield "["
            for number, text in enumerate(self._runs_of_items(value)):
                yield f"{', ' if number else ''}{text}"
            yield "]"
        else:
            yield self.whole(value() if callable(value) else value)

    def _runs_of_items(self, items: Iterable[object]) -> Iterator[str]:
        if isinstance(items, Records):
            return map(", ".join, in_chunks(items.as_json(self.whole), _ITEMS_A_PIECE))
        return (self.whole(chunk)[1:-1] for chunk in in_chunks(items, _ITEMS_A_PIECE))
