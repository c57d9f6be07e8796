"""Rows of cells, from a spreadsheet or from JSON: which row is a header, and which column holds the words."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from letterbag.errors import WordListError
from letterbag.lexicon.entries import Entries, are_bare_words, spells_word, split_gloss

Row = Sequence[str]
T = TypeVar("T")

WORD_HEADINGS = {"word", "words", "term", "terms", "headword", "lemma"}
_NUMBER = re.compile(r"[-+(]?\d[\d.,:)% ]*(?:[eE][-+]?\d+)?")
_COLUMNS = 50  # how far to the right the words are looked for


def sample_of(items: Sequence[T]) -> Sequence[T]:
    """Enough of a list, from all over it, to tell what most of it is like."""
    return items[:: len(items) // 500 | 1]  # an odd step sees both kinds of alternating lines


def most(votes: Iterable[object]) -> bool:
    cast = [bool(vote) for vote in votes]
    return 2 * sum(cast) > len(cast)


def ambiguous(name: str, line: str) -> WordListError:
    return WordListError(
        f"Is {line[:60]!r} in {name!r} several words, or a word and its gloss? "
        "Say which with --layout words or --layout glossary."
    )


def read_table(
    rows: Sequence[Row], name: str, layout: str | None, headings: Row = (), pairs: bool = True
) -> Entries:
    """The word column of `rows`, with the other cells as glosses.

    Rows of bare words could as well be all entries, unless they are `pairs` of a word and its translation.
    """
    header = []
    if not headings and (height := _header_height(rows)):
        header = [" ".join(row).strip() for row in rows[:height]]
        headings, rows = rows[height - 1], rows[height:]
    sample = sample_of(rows)
    bare = [row for row in sample if sum(map(bool, row)) > (2 if pairs else 1) and are_bare_words(row)]
    if layout is None and not headings and 2 * len(bare) >= len(sample):
        raise ambiguous(name, ", ".join(filter(None, bare[0])))
    named = [place for place, cell in enumerate(headings) if cell.lower() in WORD_HEADINGS]
    column = named[0] if named else word_column(sample) or 0
    entries, glosses, wordless = [], [], []
    for row in rows:
        place = column if len(row) > 1 else 0  # a word with no other cells is kept
        if place >= len(row) or not row[place]:
            wordless.append(" ".join(row).strip())
            continue
        entry, gloss = split_gloss(row[place])
        entries.append(entry)
        before = [cell for cell in row[:place] if not _NUMBER.fullmatch(cell)]
        if gloss := ", ".join(filter(None, [*before, gloss, *row[place + 1 :]])):
            glosses.append((entry, gloss))
    doubts = [] if named else _passed_over(sample, column)
    return Entries(entries, glosses, "glossary" if glosses else "words", header, wordless, doubts)


def _passed_over(rows: Sequence[Row], column: int) -> list[str]:
    """A column of phrases before the words may have been the one meant, as in "der Hund,dog"."""
    for place in range(column):
        if most(are_bare_words(cell.split()) for cell in _column(rows, place)):
            return [
                f"words come from column {column + 1}, since most of column {place + 1} is not single words. "
                "To choose a column, give it the heading Word."
            ]
    return []


def word_column(rows: Sequence[Row]) -> int | None:
    """The first column that is mostly words."""
    for place in range(_COLUMNS):
        cells = _column(rows, place)
        if 2 * len(cells) >= len(rows) and most(spells_word(split_gloss(cell)[0]) for cell in cells):
            return place
    return None


def says_word(row: Row) -> bool:
    return any(cell.lower() in WORD_HEADINGS for cell in row) and not any(map(_NUMBER.fullmatch, row))


def is_above_numbers(row: Row, below: Sequence[Row]) -> bool:
    if any(map(_NUMBER.fullmatch, row)) or sum(map(bool, row)) < 2:
        return False
    headed = (place for place, cell in enumerate(row[:_COLUMNS]) if cell)
    return any(most(map(_NUMBER.fullmatch, _column(below, place))) for place in headed)


def _header_height(rows: Sequence[Row]) -> int:
    """How many rows the header takes. Below the first row it must show both signs, or "word" is an entry."""
    for height, row in enumerate(rows[:3], 1):
        if says_word(row) and is_above_numbers(row, sample_of(rows[height:])):
            return height
    return int(says_word(rows[0]) or is_above_numbers(rows[0], sample_of(rows[1:])))


def _column(rows: Sequence[Row], place: int) -> list[str]:
    return [row[place] for row in rows if place < len(row) and row[place]]
