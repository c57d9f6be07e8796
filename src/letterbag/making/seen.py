"""Which puzzles have been given out, in bounded memory."""

import zlib
from collections.abc import Sequence

from letterbag.errors import OptionError
from letterbag.puzzle.syntax import counted

_EXACT_BYTES = 16_000_000
_ENTRY_BYTES = 100  # what a set spends on each text
_MARK_BITS = 28


class NoMoreError(OptionError):
    """Every further try repeats a puzzle."""


class Seen:
    """The first puzzles are kept whole. A later one only sets a bit, chosen by its checksum.

    So a repeat is always caught, and in a long run a new puzzle is now and then passed over.
    """

    def __init__(self) -> None:
        self.count, self._room = 0, _EXACT_BYTES
        self._texts: set[bytes] = set()
        self._marks = bytearray()

    def add(self, tiles: Sequence[str]) -> bool:
        """Whether the puzzle was new."""
        text = " ".join(tiles).encode()
        if text in self._texts:
            return False
        if self._room > 0:
            self._texts.add(text)
            self._room -= len(text) + _ENTRY_BYTES
        else:
            self._marks = self._marks or bytearray(2**_MARK_BITS // 8)
            byte, bit = divmod(zlib.crc32(text) % 2**_MARK_BITS, 8)
            if self._marks[byte] >> bit & 1:
                return False
            self._marks[byte] |= 1 << bit
        self.count += 1
        return True

    def no_more(self) -> NoMoreError:
        return NoMoreError(
            f"Found only {counted(self.count, 'different puzzle')} of this kind. Ask for fewer."
        )
