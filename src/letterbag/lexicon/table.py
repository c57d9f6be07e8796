"""Rows of cells, from a spreadsheet or from JSON: which row is a header, and which column holds the words."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from letterbag.errors import WordListError
from letterbag.lexicon.entries import Entries, spells_word, split_gloss

Row = Sequence[str]
T = TypeVar("T")

WORD_HEADINGS = {"word", "words", "term", "terms", "headword"}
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


def read_table(rows: Sequence[Row], name: str, layout: str | None, headings: Row = ()) -> Entries:
    """The word column of `rows`, with the other cells as glosses."""
    header = ""
    if not headings and (says_word(rows[0]) or is_above_numbers(rows[0], sample_of(rows[1:]))):
        headings, rows = rows[0], rows[1:]
        header = " ".join(headings)
    sample = sample_of(rows)
    if layout is None and not headings and 2 * len(wide := list(filter(_is_wide, sample))) >= len(sample):
        raise ambiguous(name, ", ".join(wide[0]))
    named = [place for place, cell in enumerate(headings) if cell.lower() in WORD_HEADINGS]
    column = named[0] if named else word_column(sample) or 0
    entries, glosses = [], []
    for row in rows:
        # A row that stops short of the word column is still an entry, so that it is kept or counted.
        place = column if column < len(row) and row[column] else 0
        entry, gloss = split_gloss(row[place] if place or len(row) == 1 else "" if column else row[0])
        entries.append(entry or " ".join(row))
        before = [cell for cell in row[:place] if not _NUMBER.fullmatch(cell)]
        if gloss := ", ".join(filter(None, [*before, gloss, *row[place + 1 :]])):
            glosses.append((entry, gloss))
    return Entries(entries, glosses, "glossary" if glosses else "words", header)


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


def _column(rows: Sequence[Row], place: int) -> list[str]:
    return [row[place] for row in rows if place < len(row) and row[place]]


def _is_wide(row: Row) -> bool:
    """Whether a row is more bare words than a word and its translation."""
    cells = list(filter(None, row))
    return len(cells) > 2 and all(map(spells_word, cells))
