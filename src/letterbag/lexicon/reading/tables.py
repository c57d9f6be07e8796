"""Rows of cells, from a spreadsheet or the like: which row is a header, and the columns below it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TypeVar

from letterbag.lexicon.reading.columns import HEADINGS, NUMBER, WORD_HEADINGS, Column, ending_of, read_columns
from letterbag.lexicon.reading.entries import HEADER, LONGEST, Entries, are_bare, most, sample_of

Line = TypeVar("Line")
Row = Sequence[str]

_COLUMNS = 50  # how far to the right the words are looked for
_TOP = 20  # rows in which a header may come
_LETTERS = re.compile(r"[^\W\d_]+")


def read_table(
    entries: Entries,
    lines: Sequence[Line],
    cut: Callable[[Line], Row],
    is_headed: bool = False,
    least: int = 3,
) -> None:
    """Take the word column, with the other cells as glosses. A line is `cut` only when needed, to save room.

    Rows of at `least` so many bare words could as well be all entries.
    """
    top = list(map(cut, lines[:_TOP]))
    height, is_sure = (
        (1, True) if is_headed else _header(entries, top, list(map(cut, sample_of(lines[_TOP:]))))
    )
    entries.skip(HEADER, (" ".join(row).strip() for row in top[:height]))
    headings = top[height - 1] if height else []
    sample = list(map(cut, sample_of(lines[height:])))

    def pairs(place: int) -> Iterator[tuple[str, str]]:
        for row in map(cut, islice(lines, height, None)):
            if row != headings:  # again, as where tables were run together
                before = [cell for cell in row[:place] if not NUMBER.fullmatch(cell)]
                yield "".join(row[place : place + 1]), ", ".join(filter(None, [*before, *row[place + 1 :]]))

    width = min(_COLUMNS, max(map(len, [headings, *sample])))
    columns = [
        Column(headings[at : at + 1], cells_at(sample, at), len(lines) - height, partial(pairs, at))
        for at in range(width)
    ]
    if not headings:
        ask_if_all_words(entries, sample, least)
    place = read_columns(entries, columns, is_table=True).number - 1
    if not is_sure and entries.word_in(first := "".join(top[max(0, height - 1)][place : place + 1])):
        if height:
            entries.guessed.append(first)
        elif _looks_like_header(top[0], sample[1:], any):
            entries.doubt(f"{first[:40]!r} was taken for a word.", "If it is a heading, give it to {column}.")


def ask_if_all_words(entries: Entries, rows: Sequence[Row], least: int = 3) -> None:
    """Columns that repeat themselves, or are in another script, show that the rows are not just words."""
    bare = [row for row in rows if sum(map(bool, row)) >= least and are_bare(row)]
    if entries.layout is None and not entries.column and 2 * len(bare) >= len(rows) > 0:
        columns = [cells for at in range(min(_COLUMNS, len(bare[0]))) if any(cells := cells_at(bare, at))]
        scripts = {script for cell in bare[0] if cell for script, _ in styles_of(cell)}
        if len(scripts) == 1 and all(2 * len(set(cells)) > len(cells) - cells.count("") for cells in columns):
            raise entries.ambiguous(", ".join(filter(None, bare[0])))


def _header(entries: Entries, top: Sequence[Row], rest: Sequence[Row]) -> tuple[int, bool]:
    """How many rows the header takes, and whether that is sure. One sign is a guess, as in "word,mot"."""
    for height, row in enumerate(top, 1):
        if is_named_in(entries, row):
            return height, True
    widths = [sum(map(bool, row)) for row in top]
    start = next((at for at, width in enumerate(widths) if width > 1), 0)  # below any title
    for height in range(min(start + 3, len(top)), start, -1):
        row, is_first = top[height - 1], height == start + 1
        is_numbered = is_above_numbers(row, [*top[height:], *rest]) and (is_first or says_word(row))
        if is_numbered or (is_header(row) and (is_first or not is_header(top[start]))):
            return height, is_numbered or is_first
    return int(says_word(top[0]) or _looks_like_header(top[0], [*top[1:], *rest], all)), False


def _looks_like_header(row: Row, below: Sequence[Row], enough: Callable[[Iterator[bool]], bool]) -> bool:
    """Whether enough cells are known headings, or in a case or script that none below them has."""

    def stands_out(cell: str, others: list[str]) -> bool:
        styles = [styles_of(other) for other in others if other]
        return ending_of(cell) in HEADINGS or (
            len(styles) > 1 and all(map(styles_of(cell).isdisjoint, styles))
        )

    return enough(stands_out(cell, cells_at(below, at)) for at, cell in enumerate(row[:_COLUMNS]) if cell)


def is_named_in(entries: Entries, row: Row) -> bool:
    """Whether the user named a column by one of these cells."""
    return not entries.column.isdecimal() and entries.column in map(str.casefold, filter(None, row))


def is_header(row: Row) -> bool:
    """Whether two of its cells are known headings, and are not just "word,mot"."""
    known = {cell.casefold() for cell in row[:_COLUMNS] if ending_of(cell) in HEADINGS}
    return len(known) > 1 and not known <= WORD_HEADINGS and not any(map(NUMBER.fullmatch, row))


def says_word(row: Row) -> bool:
    return any(cell.casefold() in WORD_HEADINGS for cell in row) and not any(map(NUMBER.fullmatch, row))


def is_above_numbers(row: Row, below: Sequence[Row]) -> bool:
    if any(map(NUMBER.fullmatch, row)) or sum(map(bool, row)) < 2:
        return False
    headed = (place for place, cell in enumerate(row[:_COLUMNS]) if cell)
    return any(most(map(NUMBER.fullmatch, filter(None, cells_at(below, place)))) for place in headed)


def styles_of(text: str) -> set[tuple[str, str]]:
    """The script of the first word, with each case that it could be in: "A" fits both ANGEL and Angel."""
    word = found[0] if (found := _LETTERS.search(text, 0, LONGEST)) else " "
    script = unicodedata.name(word[0], "").partition(" ")[0]
    cases = {"lower": word.lower(), "upper": word.upper(), "title": word.capitalize()}
    return {(script, case) for case, spelt in cases.items() if spelt == word} or {(script, "title")}


def cells_at(rows: Sequence[Row], place: int) -> list[str]:
    return [row[place] if place < len(row) else "" for row in rows]
