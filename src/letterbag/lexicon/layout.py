"""How the lines of a text list are divided. A list has one layout, decided by most of its lines."""

import csv
import re
from collections.abc import Sequence

from letterbag.errors import WordListError
from letterbag.lexicon.entries import (
    DICTIONARY_GLOSS,
    GAP,
    GLOSS,
    LONGEST,
    Entries,
    are_bare_words,
    spells_word,
    split_gloss,
    undecorated,
)
from letterbag.lexicon.table import ambiguous, most, read_table, sample_of, says_word, word_column
from letterbag.lexicon.titles import is_header, script_of

_SEPARATOR = re.compile(r"[\t;,|，；、]")
_QUOTED_CELL = re.compile(r'(?<=[\t;,])"[^"]*+(?:""[^"]*+)*+"(?![^\t;,\n])')
_EMPTY_CELLS = re.compile(r"(?<![\t;, ])[\t;, ]++$", re.MULTILINE)
_RANKS = re.compile(r"(?:\d[\d.,:)%]*\s+){1,5}")

# Where a gloss may start if only spaces set it off, surest first: the later ones would cut "ice cream".
_GLOSS_STARTS = (
    GLOSS,
    re.compile("="),
    re.compile(r"\s\d\S*$"),  # a count
    re.compile(r"\s\d"),  # several counts
    re.compile(r"\s[\u0370-\uffff]"),  # a script other than Latin
    re.compile(r"\s\s"),
    re.compile(r"\s(?!(?<=[A-Z]\s)(?:[A-Z]{2,}\s){1,4}[a-z])"),  # any space, but for "ICE CREAM a dessert"
)


def lines_of(text: str) -> list[str]:
    """The lines of a text with LF line ends, trimmed. A spreadsheet's row is one, and its empty row is ""."""
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    if "," in text or ";" in text:
        text = _EMPTY_CELLS.sub("", text)
    if "\t" in text:  # a tab at the start of a line is an empty cell
        return [line.rstrip().lstrip(" ") for line in text.split("\n")]
    return list(map(str.strip, text.split("\n")))


def read_lines(lines: list[str], name: str, layout: str | None) -> Entries:
    """The entries of a list's lines, given without its empty lines, comments and title."""
    if not lines:
        return Entries([])
    sample = sample_of(lines)
    if layout == "words" or (layout is None and len(lines) == 1 and not _is_definition(lines[0])):
        return _read_runs(lines, sample)
    # A gloss may hold separators too, so the one nearest the start of the lines is tried first.
    nearest = sorted(";,|", key=lambda sign: sum(len(line.partition(sign)[0]) for line in sample))
    for separator in ("\t", *nearest):
        if _divides(separator, lines[0], sample):
            rows = [_cells(line, separator, name) for line in lines]
            return read_table(rows, name, layout, pairs=separator != "|")
    if is_header(lines[0], sample_of(lines[1:])):
        return _read_spaced(lines[1:], name, layout)._replace(header=lines[:1])
    return _read_spaced(lines, name, layout)


def _is_definition(line: str) -> bool:
    entry, gloss = split_gloss(line, DICTIONARY_GLOSS)
    return bool(gloss) and not _SEPARATOR.search(entry)


def _read_runs(lines: list[str], sample: Sequence[str]) -> Entries:
    """Any number of words a line. Where commas or the like divide them, a space is part of an entry."""
    text = "\n".join(lines)
    if most(_SEPARATOR.search(line) for line in sample if GAP.search(line) or _SEPARATOR.search(line)):
        return Entries(list(filter(None, map(str.strip, _SEPARATOR.sub("\n", text).split("\n")))))
    return Entries(_SEPARATOR.sub(" ", text).split())


def _divides(separator: str, first: str, sample: Sequence[str]) -> bool:
    """Whether a separator makes columns, and is not just the punctuation of glosses."""
    divided = [line[:LONGEST] for line in sample if separator in line.lstrip()]
    if 2 * len(divided) < len(sample):
        return False
    if separator == "\t" or (separator in first and says_word(_cells(first[:LONGEST], separator, ""))):
        return True
    rows = [_cells(line, separator, "") for line in divided]
    if word_column(rows) is None or most(split_gloss(row[0])[1] or _changes_style(row[0]) for row in rows):
        return False
    # Not "angel a messenger, informal", whose second column is words too.
    return not most(
        " " in row[0] and f"{separator} " in line for row, line in zip(rows, divided, strict=True)
    )


def _cells(line: str, separator: str, name: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise WordListError(f"Cannot read the row {line[:40]!r} of {name!r}: {error}.") from error
    return [cell.strip() for cell in cells]


def _read_spaced(lines: list[str], name: str, layout: str | None) -> Entries:
    """A word a line, perhaps after a number, perhaps with a gloss."""
    if most(_RANKS.match(line) for line in sample_of(lines)):
        lines = [line[rank.end() :] if (rank := _RANKS.match(line)) else line for line in lines]
    start = _gloss_start([line[:LONGEST].lstrip() for line in sample_of(lines)], name, layout)
    entries, glosses = [], []
    for line in lines:
        if not line.isalpha():
            line, gloss = split_gloss(line.lstrip(), start or GLOSS)
            if gloss:
                glosses.append((line, gloss))
        entries.append(line)
    return Entries(entries, glosses, "glossary" if start else "words")


def _gloss_start(sample: Sequence[str], name: str, layout: str | None) -> re.Pattern[str] | None:
    """What starts the glosses of a glossary; None for a list of a word a line."""
    long = list(filter(_has_parts, sample))
    if layout is None and 2 * len(long) <= len(sample):
        return None
    for start in _GLOSS_STARTS:
        if layout is None and start is not GLOSS and most(map(_is_bare, long)):
            break
        if most(gloss and spells_word(entry) for entry, gloss in (split_gloss(line, start) for line in long)):
            return start
    if layout is None:
        raise ambiguous(name, long[0])
    return GLOSS


def _has_parts(line: str) -> bool:
    return len(undecorated(line).split()) > 1 or "=" in line or bool(split_gloss(line)[1])


def _is_bare(line: str) -> bool:
    """Whether a line is only words, with nothing to set the first one apart as a headword."""
    return are_bare_words(GAP.split(undecorated(line))) and not _changes_style(line)


def _changes_style(text: str) -> bool:
    """Whether a first word is followed by another script, or is alone in capitals."""
    first, _, rest = text.partition(" ")
    capitals = len(first) > 1 and first.isupper() and not rest.isupper()
    return bool(rest) and (capitals or script_of(first) != script_of(rest))
