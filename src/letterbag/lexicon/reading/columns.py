"""Rows of cells, from a spreadsheet or from JSON: which row is a header, and which column holds the words."""

import re
from collections.abc import Sequence

from letterbag.lexicon.reading.entries import HEADER, WORDLESS, Entries, are_bare, most, sample_of
from letterbag.lexicon.reading.headwords import CELL_GLOSS, GLOSS, add_headword, split_gloss

Row = Sequence[str]

WORD_HEADINGS = {"word", "words", "term", "terms", "headword", "lemma", "单词"}
_OTHER_HEADINGS = """answer back category clue count definition example frequency front gloss hint level
meaning notes pos question rank source target translation type vocabulary 释义 arabic chinese czech danish
dutch english finnish french german greek hebrew hindi hungarian italian japanese korean latin norwegian
persian polish portuguese russian spanish swedish turkish ukrainian deutsch englisch español inglés français
anglais italiano nederlands polski português türkçe русский 中文 英文"""
HEADINGS = WORD_HEADINGS.union(_OTHER_HEADINGS.split())
_NUMBER = re.compile(r"[-+(]?\d[\d.,:)% ]*(?:[eE][-+]?\d+)?")
_COLUMNS = 50  # how far to the right the words are looked for


def read_table(entries: Entries, rows: Sequence[Row], headings: Row = (), pairs: bool = True) -> None:
    """Take the word column, with the other cells as glosses.

    Rows of bare words could as well be all entries, unless they are `pairs` of a word and its translation.
    """
    height, is_sure = (0, True) if headings else _header(rows)
    if height:
        entries.skip(HEADER, (" ".join(row).strip() for row in rows[:height]))
        headings, rows = rows[height - 1], rows[height:]
    sample = sample_of(rows)
    bare = [row for row in sample if sum(map(bool, row)) > (2 if pairs else 1) and are_bare(row)]
    if entries.layout is None and not headings and 2 * len(bare) >= len(sample):
        raise entries.ambiguous(", ".join(filter(None, bare[0])))
    named = [place for place, cell in enumerate(headings) if cell.lower() in WORD_HEADINGS]
    if entries.column is not None:
        asked = str(entries.column).lower()
        named = [at for at, x in enumerate(headings or rows[0]) if asked in (x.lower(), str(at + 1))]
    column = named[0] if named else word_column(entries, sample) or 0
    if not is_sure:
        entries.guessed += filter(entries.word_in, headings[column : column + 1])
    if not named:
        _doubt_phrases(entries, sample, column)
    for row in rows:
        _read_row(entries, row, column if len(row) > 1 else 0)  # a word with no other cells is kept


def _read_row(entries: Entries, row: Row, place: int) -> None:
    if place >= len(row) or not row[place]:
        entries.skip(WORDLESS, [" ".join(row).strip()])
        return
    before, after = [cell for cell in row[:place] if not _NUMBER.fullmatch(cell)], row[place + 1 :]
    is_defined = any(cell and not _NUMBER.fullmatch(cell) for cell in (*before, *after))
    headword, gloss = split_gloss(row[place], CELL_GLOSS if is_defined else GLOSS)
    add_headword(entries, headword, ", ".join(filter(None, [*before, gloss, *after])))


def _doubt_phrases(entries: Entries, rows: Sequence[Row], column: int) -> None:
    """A column of phrases before the words may have been the one meant, as in "der Hund,dog"."""
    for cells in (_column(rows, place) for place in range(column)):
        if most(are_bare(cell.split()) for cell in cells):
            passed = f"the words come from column {column + 1}, and not from that of {cells[0][:40]!r}."
            entries.doubt(f"{passed} To choose a column, give it the heading Word.")
            return


def word_column(entries: Entries, rows: Sequence[Row]) -> int | None:
    """The first column that is mostly words."""
    for place in range(_COLUMNS):
        cells = _column(rows, place)
        if 2 * len(cells) >= len(rows) and most(entries.word_in(split_gloss(cell)[0]) for cell in cells):
            return place
    return None


def says_word(row: Row) -> bool:
    return any(cell.lower() in WORD_HEADINGS for cell in row) and not any(map(_NUMBER.fullmatch, row))


def is_above_numbers(row: Row, below: Sequence[Row]) -> bool:
    if any(map(_NUMBER.fullmatch, row)) or sum(map(bool, row)) < 2:
        return False
    headed = (place for place, cell in enumerate(row[:_COLUMNS]) if cell)
    return any(most(map(_NUMBER.fullmatch, _column(below, place))) for place in headed)


def _header(rows: Sequence[Row]) -> tuple[int, bool]:
    """How many rows the header takes, and whether that is sure. One sign is a guess, as in "word,mot"."""
    for height, row in reversed(list(enumerate(rows[:3], 1))):
        is_numbered = is_above_numbers(row, sample_of(rows[height:])) and (height == 1 or says_word(row))
        if is_numbered or len({cell.lower() for cell in row} & HEADINGS) > 1:
            return height, is_numbered or height == 1
    first, below = rows[0], sample_of(rows[1:])
    stands_out = all(cell[:1].isupper() for cell in first) and most(map(str.islower, _column(below, 0)))
    return int(says_word(first) or (stands_out and any(cell.lower() in HEADINGS for cell in first))), False


def _column(rows: Sequence[Row], place: int) -> list[str]:
    return [row[place] for row in rows if place < len(row) and row[place]]
