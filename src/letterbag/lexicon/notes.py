"""A line of text for each of many words, looked up in bytes as they are stored."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mmap import mmap

_NEAR = 1024  # bytes, which are quicker to scan than to halve


class Notes:
    """Sorted lines of a key, a tab and a value. No key holds a control character, nor a value a line end."""

    __slots__ = ("stored",)

    def __init__(self, stored: "bytes | mmap") -> None:
        self.stored = stored

    @classmethod
    def of(cls, notes: Mapping[str, str]) -> "Notes":
        return cls("".join(f"{key}\t{notes[key]}\n" for key in sorted(notes)).encode())

    def __bool__(self) -> bool:
        return bool(self.stored)

    def get(self, key: str) -> str | None:
        stored, wanted = self.stored, f"{key}\t".encode(errors="surrogatepass")
        low, high = 0, len(stored)  # the key's line would start in here; `low` is the start of a line
        while high - low > _NEAR:
            middle = (low + high) // 2
            start = stored.find(b"\n", middle) + 1
            if start < high and stored[start : start + len(wanted)] <= wanted:
                low = start
            else:
                high = middle + 1
        if stored[low : low + len(wanted)] != wanted:
            low = stored.find(b"\n" + wanted, low, high + len(wanted)) + 1
        if stored[low : low + len(wanted)] != wanted or not key.isprintable():
            return None
        return stored[low + len(wanted) : stored.find(b"\n", low)].decode()
