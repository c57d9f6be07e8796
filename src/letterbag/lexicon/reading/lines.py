"""How the lines of a text list are divided. A list has one layout, decided by most of its lines."""

import csv
from collections.abc import Sequence

from letterbag.errors import WordListError
from letterbag.lexicon.reading.columns import read_table, says_word, word_column
from letterbag.lexicon.reading.entries import GAP, LONGEST, SEPARATOR, Entries, most, sample_of, undecorated
from letterbag.lexicon.reading.headwords import DICTIONARY_GLOSS, is_glossed, read_spaced, split_gloss
from letterbag.lexicon.reading.titles import below_header


def read_lines(entries: Entries, lines: list[str]) -> None:
    """Read a list's lines, given without its empty lines, comments and title."""
    if not lines or entries.layout == "words" or (entries.layout is None and _is_one_run(entries, lines)):
        entries.written = runs_of(lines)
        return
    sample = sample_of(lines)
    # A gloss may hold separators too, so the one nearest the start of the lines is tried first.
    nearest = sorted(";,|", key=lambda sign: sum(len(line.partition(sign)[0]) for line in sample))
    for separator in ("\t", *nearest):
        if _divides(entries, separator, lines[0], sample):
            read_table(entries, [_cells(entries, line, separator) for line in lines], pairs=separator != "|")
            return
    read_spaced(entries, below_header(entries, lines))


def runs_of(lines: list[str]) -> list[str]:
    """Any number of words a line. Where commas or the like divide them, a space is part of an entry."""
    text = "\n".join(lines)
    if most(SEPARATOR.search(line) for line in sample_of(lines) if GAP.search(line)):
        return list(filter(None, map(str.strip, SEPARATOR.sub("\n", text).split("\n"))))
    return SEPARATOR.sub(" ", text).split()


def _is_one_run(entries: Entries, lines: list[str]) -> bool:
    """Whether the list is one line, and that is more than one entry."""
    headword, gloss = split_gloss(lines[0], DICTIONARY_GLOSS)
    is_definition = gloss and not SEPARATOR.search(headword)
    return len(lines) == 1 and not (is_definition or entries.is_phrase(lines[0]))


def _divides(entries: Entries, separator: str, first: str, sample: Sequence[str]) -> bool:
    """Whether a separator makes columns, and is not just the punctuation of glosses."""
    divided = [line[:LONGEST] for line in sample if separator in line.lstrip()]
    if 2 * len(divided) < len(sample):
        return False
    if separator == "\t" or (separator in first and says_word(_cells(entries, first[:LONGEST], separator))):
        return True
    rows = [_cells(entries, line, separator) for line in divided]
    if word_column(entries, rows) is None or most(is_glossed(row[0]) for row in rows):
        return False
    # Not "angel a messenger, informal", whose second column is words too.
    is_punctuation = most(f"{separator} " in line for line in divided)
    return not (is_punctuation and most(" " in undecorated(row[0]) for row in rows))


def _cells(entries: Entries, line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise WordListError(f"Cannot read the row {line[:40]!r} of {entries.name!r}: {error}.") from error
    return [cell.strip() for cell in cells]
