"""JSON a piece at a time: neither Ctrl-C nor another thread can cut into one call of the encoder."""

import json
from collections.abc import Iterator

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
            for number, chunk in enumerate(in_chunks(value, _ITEMS_A_PIECE)):
                yield f"{', ' if number else ''}{self.whole(chunk)[1:-1]}"
            yield "]"
        else:
            yield self.whole(value() if callable(value) else value)
