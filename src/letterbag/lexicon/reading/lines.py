"""How the lines of a text list are divided. A list has one layout, decided by most of its lines."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from letterbag.errors import WordListError
from letterbag.lexicon.reading.columns import HEADINGS, ending_of
from letterbag.lexicon.reading.entries import (
    GAP,
    LONGEST,
    SEPARATOR,
    Entries,
    most,
    sample_of,
    undecorated,
)
from letterbag.lexicon.reading.headwords import (
    DICTIONARY_GLOSS,
    headword_of,
    is_entry,
    is_glossed,
    is_one_word,
    read_spaced,
    split_gloss,
)
from letterbag.lexicon.reading.markup import read_markdown_table
from letterbag.lexicon.reading.tables import (
    cells_at,
    is_header,
    is_named_in,
    read_table,
    says_word,
    styles_of,
)
from letterbag.lexicon.reading.titles import below_header
from letterbag.lexicon.reading.trees import read_tree

_APART = re.compile(r"  +|•|\s\d+[.)]\s")  # between the phrases of a word bank
_FIELD = re.compile(r"\W{0,4}([\w ]{1,30}?)\W{0,2}[:=：](.*)")


def read_lines(entries: Entries, lines: list[str]) -> None:
    """Read a list's lines, given without its empty lines, comments and title."""
    is_open = not (entries.layout or entries.column)
    if not lines or entries.layout == "words" or (is_open and _is_one_run(entries, lines)):
        entries.written = runs_of([_APART.sub("\t", line) for line in lines] if entries.joined else lines)
        return
    if read_markdown_table(entries, lines):
        return
    sample = sample_of(lines)
    # A gloss may hold separators too, so the one in every line, or nearest their start, is tried first.
    nearest = sorted(";,|", key=lambda sign: sum(len(line.partition(sign)[0]) for line in sample))
    nearest.sort(key=lambda sign: not all(sign in line for line in sample))
    for separator in ("\t", *nearest):
        if _divides(entries, separator, lines[:3], sample):
            cut = partial(_cells, entries, separator)
            read_table(entries, lines, cut, least=2 if separator == "|" else 3)
            return
    if not _read_fields(entries, lines):
        read_spaced(entries, below_header(entries, lines))


def _read_fields(entries: Entries, lines: list[str]) -> bool:
    """Read records that have lines like "Meaning: ange". A line with no such name is a field too."""
    top = lines[:200]
    counts = Counter(field[1] for line in top if (field := _FIELD.match(line)))
    names = {name: name for name, count in counts.items() if count > max(2, len(top) / 20)}
    if entries.layout or 3 * sum(map(counts.__getitem__, names)) < len(top):
        return False
    take_turns = len(names) == len(counts) > 1 and most(a[:1] != b[:1] for a, b in pairwise(top))
    if not take_turns and HEADINGS.isdisjoint(map(ending_of, names)):
        return False
    records: list[dict[str, str]] = [{}]
    for line in lines:
        field = _FIELD.match(line)
        name, value = (names[field[1]], field[2]) if field and field[1] in names else ("", line)
        if name in records[-1]:
            records.append({})
        records[-1][name] = undecorated(value)
    read_tree(entries, records)
    return True


def runs_of(lines: list[str]) -> list[str]:
    """Any number of words a line. Where commas or the like divide them, a space is part of an entry."""
    text = "\n".join(lines)
    spaced = [line for line in sample_of(lines) if GAP.search(line)]
    if 2 * sum(bool(SEPARATOR.search(line)) for line in spaced) >= len(spaced):
        return list(filter(None, map(str.strip, SEPARATOR.sub("\n", text).split("\n"))))
    return SEPARATOR.sub(" ", text).split()


def _is_one_run(entries: Entries, lines: list[str]) -> bool:
    """Whether the list is one line of several entries, or runs on over lines."""
    if _is_typed_freely(lines):
        entries.doubt("both commas and lines part the words.", "For a word a line, use {layout:glossary}.")
        return True
    headword, gloss = split_gloss(lines[0], DICTIONARY_GLOSS)
    is_definition = gloss and not SEPARATOR.search(headword)
    if len(lines) == 1 and entries.is_phrase(lines[0]):
        entries.doubt(f"{lines[0][:40]!r} was taken for one phrase.", "For two words, use {layout:words}.")
        return False
    return len(lines) == 1 and not is_definition


def _is_typed_freely(lines: list[str]) -> bool:
    """Whether it is bare words of one script, with commas between some and new lines between others."""
    pieces = [re.split(r"[,;] +", line[:LONGEST]) for line in lines[:100]]
    if not 1 / 4 <= sum(len(some) > 1 for some in pieces) / len(lines) <= 3 / 4 or is_header(pieces[0]):
        return False
    words = [undecorated(word) for some in pieces for word in some]
    scripts = {script for word in words for script, _ in styles_of(word)}
    return len(scripts) == 1 and all(is_entry(word) and headword_of(word) == word for word in words)


def _divides(entries: Entries, separator: str, firsts: Sequence[str], sample: Sequence[str]) -> bool:
    """Whether a separator makes columns, and is not just the punctuation of glosses."""
    divided = [line[:LONGEST] for line in sample if separator in line.lstrip()]
    top, *below = (_cells(entries, separator, line[:LONGEST]) for line in firsts)
    if len(top) > 1 and (says_word(top) or any(map(is_header, [top, *below])) or is_named_in(entries, top)):
        return True
    if 2 * len(divided) < len(sample) or separator == "\t":
        return 2 * len(divided) >= len(sample)
    rows = [_cells(entries, separator, line) for line in divided]
    is_punctuation = most(f"{separator} " in line for line in divided) and separator != "|"
    if most(is_glossed(row[0].partition(",")[0]) for row in rows):  # "Unit 1: Food" may yet be a cell
        return not is_punctuation and len(rows) > 9 and {len(row) for row in rows} == {max(3, len(top))}
    if is_punctuation:  # not "angel a messenger, informal", whose second column is words too
        return most(is_one_word(row[0]) for row in rows)
    columns = (cells_at(rows, at) for at in range(min(50, len(rows[-1]))))
    return bool(entries.column) or any(most(map(is_entry, cells)) for cells in columns)


def _cells(entries: Entries, separator: str, line: str) -> list[str]:
    if '"' not in line:
        return list(map(str.strip, line.split(separator)))
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise WordListError(f"Cannot read the row {line[:40]!r} of {entries.name!r}: {error}.") from error
    return [cell.strip() for cell in cells]
