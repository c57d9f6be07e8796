"""Pasted text that is a whole board, perhaps with its word bank, or amid lines of chat."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from math import isqrt
from typing import Any, NamedTuple

from letterbag.errors import PuzzleError
from letterbag.letters import Folding
from letterbag.puzzle.bank import LABEL, split_bank
from letterbag.puzzle.rows import is_loose
from letterbag.puzzle.size import Size, size_in
from letterbag.puzzle.syntax import BadTile, between_gaps, cut, read_tile
from letterbag.web.page.cells import Cell, read_cells

_LEAST_BANK = 3  # words, for text to pass for a word search in another game
_LEAST_BESIDE = 4  # rows, for words to be taken as beside a grid
_LARGE = 8  # rows, from which a board is more likely to be a word search
_SPEAKER = r"(?m)^(?:.*: |> ?)"  # as in "[12:01] Ann: "
_TILE = r"(?i:qu|[^\W\d_])"
_ROW = rf"(?:{_TILE}(?:[ \t,]+{_TILE}){{3,99}}|[^\W\d_]{{4,100}})"
_BESIDE = (rf"(?P<row>{_ROW})(?P<rest>(?:[\s,|].*)?)", rf"(?P<rest>(?:.{{0,200}}?[\s,|])??)(?P<row>{_ROW})")


class Taken(NamedTuple):
    """One way to read the text."""

    cells: list[list[Cell]]
    left_out: Sequence[str] = ()
    bank: Sequence[str] = ()

    @property
    def size(self) -> Size:
        return len(self.cells), len(self.cells[0])

    @property
    def is_square(self) -> bool:
        return len(self.cells) == len(self.cells[0]) > 2


def readings_of(text: str, folding: Folding, is_word_search: bool, size: Size) -> dict[str, Any]:
    """The likeliest first, and whether that is plainly the only one. The page's board now has this `size`."""
    readings: list[Taken] = []
    faults: list[PuzzleError] = []
    for reader in (_searches, _beside, _boards):
        try:
            readings += reader(text, folding, is_word_search)
        except PuzzleError as fault:
            faults.append(fault)
    if not readings:
        raise faults[0 if is_word_search else -1]
    if is_word_search and readings[0].bank:  # the grid holds its words, which proves the reading
        readings = [each for each in readings if each.bank]

    def merit(each: Taken) -> tuple[object, ...]:
        wants_bank = is_word_search or each.size[0] >= _LARGE
        # Rows that a reading has lost can pass for its bank, so only a bare board earns credit for this.
        uses_all = not (each.left_out or each.bank)
        return bool(each.bank) == wants_bank, each.size == size, uses_all, each.is_square, each.size

    readings.sort(key=merit, reverse=True)
    first = readings[0]
    is_whole = first.size == size or first.is_square or ("/" in text and "\n" not in text.strip())
    is_plain = is_whole and not (first.left_out or (first.bank and not is_word_search))
    likely = (each for each in readings if each.is_square or each.size >= first.size)
    different = {repr((each.cells, each.bank)): each._asdict() for each in likely}
    return {"readings": list(different.values()), "is_plain": is_plain}


def _searches(text: str, folding: Folding, is_word_search: bool) -> list[Taken]:
    grid, bank = split_bank(text, is_word_search)
    if len(bank) < (1 if is_word_search else _LEAST_BANK):
        return []
    cells, others = read_cells(grid, folding), _others(_lines(text), grid.splitlines())
    taken = set(re.findall(r"\w+", " ".join(bank)))
    unused = [x for x in others if taken.isdisjoint(re.findall(r"\w+", x)) and not LABEL.fullmatch(x)]
    return [Taken(cells, unused, bank), Taken(cells, others)]


def _beside(text: str, folding: Folding, is_word_search: bool) -> list[Taken]:
    """A grid with words to its right or its left, on the same lines."""
    lines = _lines(text)
    rows = max((_rows_among(lines, pattern) for pattern in _BESIDE), key=len)
    rest = [rows[at]["rest"].strip(" \t,|") if at in rows else line for at, line in enumerate(lines)]
    # If only the last has words, it is a line of those below the grid.
    if len(rows) < _LEAST_BESIDE or not any(char.isalpha() for at in [*rows][:-1] for char in rest[at]):
        return []
    grid, top = "\n".join(found["row"] for found in rows.values()), min(rows)
    searches = _searches(
        "\n".join([*rest[:top], "", grid, "", *filter(None, rest[top:])]), folding, is_word_search
    )
    return searches or [Taken(read_cells(grid, folding), list(filter(None, rest)))]


def _rows_among(lines: list[str], pattern: str) -> dict[int, re.Match[str]]:
    """By number, the longest run of lines that have a row of the commonest width."""
    found = {at: x for at, line in enumerate(lines) if (x := re.fullmatch(pattern, line.strip(" \t,|")))}
    widths = {at: len(re.sub(r"[ \t,]|(?<=[qQ])[uU](?![^ \t,])", "", x["row"])) for at, x in found.items()}
    usual = [width for width, _ in Counter(widths.values()).most_common(1)]
    runs = (list(run) for fits, run in groupby(range(len(lines)), lambda at: widths.get(at) in usual) if fits)
    return {at: found[at] for at in max(runs, key=len, default=[])}


def _boards(text: str, folding: Folding, _: bool) -> list[Taken]:
    lines = _lines(text := re.sub(_SPEAKER, "", text))
    if len(lines) == 1 and "/" not in text and not is_loose(between_gaps(text)):  # a row a word
        lines = between_gaps(text)
    if isqrt(len(lines)) ** 2 == len(lines) == len(cut("".join(lines))):  # a square's tiles, one a line
        return [Taken(read_cells("".join(lines), folding))]
    readings = []
    for rows in _parts(lines):
        with suppress(PuzzleError):
            readings.append(Taken(read_cells("\n".join(rows), folding), _others(lines, rows)))
    squares = [each for each in readings if each.is_square]  # other parts may have lost a row
    try:
        return [*squares, Taken(read_cells(text, folding))]
    except PuzzleError:
        if squares:
            return squares
        others = _others(lines, rows := _longest_run(lines))
        # A line of about a row's length may be a row with a slip in it.
        if len(rows) < 2 or any(abs(len(line.strip()) - len(rows[0].strip())) < 2 for line in others):
            raise
    return [Taken(read_cells("\n".join(rows), folding), others)]


def _parts(lines: list[str]) -> Iterator[list[str]]:
    """A board written with slashes; or the rows, with or without a word of chat at either end."""
    slashed = [x.strip("!,:\"'()") for line in lines for x in line.split() if re.fullmatch(r"\D+/\D+/\D+", x)]
    if len(slashed) == 1:
        yield slashed
    rows = _longest_run(lines)
    yield from (part for part in (rows, rows[:-1], rows[1:], rows[1:-1]) if len(part) > 2)


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def _longest_run(lines: list[str]) -> list[str]:
    return max((list(run) for style, run in groupby(lines, _style_of) if style), key=len, default=[])


def _style_of(line: str) -> tuple[bool, bool] | None:
    """Whether a row has gaps, and whether it is in capitals. None for a line that is no row."""
    pieces = between_gaps(line)
    try:
        for tile in pieces if len(pieces) > 1 else cut("".join(pieces)):
            read_tile(tile, None)
    except BadTile:
        return None
    return (len(pieces) > 1, line.replace("Qu", "Q").isupper()) if is_loose(pieces) else None


def _others(lines: list[str], rows: list[str]) -> list[str]:
    """The lines that say something, and are none of these rows."""
    spare, slashed = Counter(rows), [row for row in rows if "/" in row]
    others = []
    for line in lines:
        spare[line] -= 1
        if (
            spare[line] < 0
            and re.search(r"\w", line)
            and not (size_in(line) or any(x in line for x in slashed))
        ):
            others.append(line)
    return others
