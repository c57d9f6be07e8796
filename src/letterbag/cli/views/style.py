"""Colour, symbols and measuring: what this terminal can show, and how wide text is on it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from letterbag.cli import terminal

_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*m")
_ARROWS = dict(zip([(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1)], "↖↑↗← →↙↓↘", strict=True))
_COMPASS = dict(zip(_ARROWS, ("NW", "N", "NE", "W", "", "E", "SW", "S", "SE"), strict=True))

# Latin letters and our own symbols take a column each. Only other text is worth the import of wcwidth.
_NARROW = frozenset(
    [*map(chr, [*range(0x20, 0x7F), *range(0xC0, 0x180)]), *_ARROWS.values(), *"\xa0·…╳░▒▓█▏▎▍▌▋▊▉"]
)

_LEAST_ROOM = 36  # columns, for a note beside a word
RACK, GRID = "33", "36"  # the two modes' colours: amber and cyan


class Style(NamedTuple):
    width: int
    colour: bool
    unicode: bool

    @classmethod
    def of_terminal(cls, format: str = "pretty") -> "Style":
        return cls(terminal.width(), terminal.has_colour() and format == "pretty", terminal.has_unicode())

    def paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour and text else text

    def bold(self, text: str) -> str:
        return self.paint(text, "1")

    def dim(self, text: str) -> str:
        return self.paint(text, "2")

    def section(self, title: str, lines: Iterable[str]) -> list[str]:
        """Nothing, if it has no lines."""
        lines = list(lines)
        return ["", self.bold(title), *lines] if lines else []

    def joined(self, *parts: str) -> str:
        return (" · " if self.unicode else ", ").join(filter(None, parts))

    def arrow(self, down: int, across: int) -> str:
        return (_ARROWS if self.unicode else _COMPASS)[down, across]

    def bar(self, share: float, width: int, code: str) -> str:
        """Anything above nothing shows."""
        if not self.unicode:
            return self.paint("#" * max(share > 0, round(share * width)), code)
        whole, eighths = divmod(max(share > 0, round(share * width * 8)), 8)
        return self.paint("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip(), code)

    def cut(self, text: str, width: int) -> str:
        """Uncoloured text, shortened to fit."""
        if width_of(text) <= width:
            return text
        dots = "…" if self.unicode else "..."
        text = text[: max(0, width)]
        while text and width_of(text + dots) > width:
            text = text[:-1]
        return text + dots

    def wrapped(self, text: str, indent: str = "") -> list[str]:
        """Lines that break between words. A colour may run across a break."""
        lines = [indent]
        for word in text.split(" "):
            if lines[-1] != indent and width_of(f"{lines[-1]} {word}") > self.width:
                lines.append(indent)
            lines[-1] += word if lines[-1] == indent else f" {word}"
        return lines

    def beside(self, start: str, notes: Iterable[str | None]) -> list[str]:
        """A line's start, with each note dimmed and wrapped to its right, or else below it."""
        margin = width_of(start) + 2 if self.width - width_of(start) > _LEAST_ROOM else 4
        narrow = self._replace(width=self.width - margin)
        lines = [" " * margin + self.dim(line) for note in notes if note for line in narrow.wrapped(note)]
        if lines and margin > width_of(start):
            return [f"{start}  {lines[0][margin:]}", *lines[1:]]
        return [start.rstrip(), *lines]

    def columns(self, items: Sequence[str], indent: int = 2) -> Iterator[str]:
        """The items across and then down, in as many columns as fit."""
        widths = list(map(width_of, items))
        cell = max(widths, default=0) + 2
        across = max(1, (self.width - indent + 2) // cell)
        for start in range(0, len(items), across):
            row = zip(items[start : start + across], widths[start : start + across], strict=True)
            yield " " * indent + "".join([item + " " * (cell - width) for item, width in row]).rstrip()


@lru_cache(2048)  # columns, tables and the fitting of a screen all measure the same words
def width_of(text: str) -> int:
    if "\x1b" in text:
        text = _COLOUR_CODES.sub("", text)
    if text.isascii() or _NARROW.issuperset(text):
        return len(text)
    from wcwidth import wcswidth

    return max(0, int(wcswidth(text)))


def padded(text: str, width: int, align: str = "<") -> str:
    room = " " * (width - width_of(text))
    return text + room if align == "<" else room + text


def table(rows: Iterable[Sequence[str]], aligns: str, indent: str = "  ") -> Iterator[str]:
    """`aligns` has a < or > for each column."""
    rows = list(rows)
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (padded(*cell) for cell in zip(row, widths, aligns, strict=True) if cell[1])
        yield (indent + "  ".join(cells)).rstrip()
