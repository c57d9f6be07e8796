"""Lines at the top of a list that stand apart from the rest of it."""

import re
from collections.abc import Sequence

from letterbag.lexicon.reading.columns import HEADINGS, WORD_HEADINGS
from letterbag.lexicon.reading.entries import GAP, HEADER, LONGEST, SEPARATOR, TITLE, Entries, most, sample_of
from letterbag.lexicon.reading.headwords import split_gloss
from letterbag.lexicon.reading.tables import is_above_numbers, says_word, styles_of

_TOP = 20  # lines in which a title may end
_CAPTION = re.compile(r"(?:[^\W\d_]+ )+\d+\b.*")
_LABEL = re.compile(r"[^\t,;:]++: *+(?:#.*)?")


def below_title(entries: Entries, lines: list[str]) -> list[str]:
    """The lines that are not empty, without those above an empty line that all differ from the rest."""
    filled = list(filter(None, lines))
    if entries.joined and filled and filled[0].islower() and filled[0].replace(" ", "").isalpha():
        return filled  # a phrase like any other
    for end in reversed(range(1, min(_TOP, len(lines)))):
        if lines[end] or not lines[end - 1]:
            continue
        above = list(filter(None, lines[:end]))
        below = sample_of(filled[len(above) :])
        words = [word for line in above if (word := entries.word_in(SEPARATOR.split(line, 1)[0]))]
        enough_below = len(GAP.split(" ".join(below[:3]), 2)) > 2  # two words set no pattern
        if len(words) < 2 and enough_below and all(_differs(line, below) for line in above):
            entries.skip(TITLE, above)
            entries.guessed += (word for word in words if word[1:] and word.lower() != word.upper())
            return filled[len(above) :]
    if len(filled) > 2 and _LABEL.fullmatch(filled[0]) and not most(x[-1] == ":" for x in filled[1:_TOP]):
        entries.skip(TITLE, [filled[0].partition(":")[0]])
        return filled[1:]
    if entries.joined and len(filled) > 2 and _is_caption(filled[0], sample_of(filled[1:]), lines):
        entries.skip(TITLE, filled[:1])
        entries.guessed += filter(None, [entries.word_in(filled[0])])
        return filled[1:]
    return filled


def _is_caption(first: str, below: Sequence[str], lines: list[str]) -> bool:
    """Where phrases are entries too, a title is like "Week 3", or is the one phrase set apart."""
    if _CAPTION.fullmatch(first[:LONGEST]) and not any(_CAPTION.fullmatch(x[:LONGEST]) for x in below):
        return True
    gap, *rest = lines[lines.index(first) + 1 :][:_TOP]
    is_phrase = " " in first and not split_gloss(first[:LONGEST])[1]
    return is_phrase and not gap and "" not in "\n".join(rest).strip().split("\n")


def below_header(entries: Entries, lines: list[str]) -> list[str]:
    """Without a line that heads one column, or columns that only spaces divide."""
    line, below = lines[0][:LONGEST], sample_of(lines[1:])
    cells, word = line.split(), entries.word_in(line)
    if line.casefold() == entries.column:
        entries.column = "1"
    elif not is_above_numbers(cells, [other[:LONGEST].split() for other in below]):
        if not (word.lower() in HEADINGS or says_word(cells)) or len(below) < 2 or split_gloss(line)[1]:
            return lines
        differs, names_words = _differs(line, below), word.lower() in WORD_HEADINGS
        is_out_of_place = names_words and not word.islower() and [line, *below] != sorted([line, *below])
        if not (differs or is_out_of_place):
            return lines
        if word and not (differs and names_words):
            entries.guessed.append(word)
    entries.skip(HEADER, lines[:1])
    return lines[1:]


def _differs(line: str, below: Sequence[str]) -> bool:
    """Whether a line lacks columns that all below have, or has a style that none of them has."""
    if not set.intersection(*map(_columns_of, below)) <= _columns_of(line):
        return True
    is_lower_word = line.islower() and line.isalpha()  # which any one column may start with
    return not is_lower_word and all(map(styles_of(line).isdisjoint, map(styles_of, below)))


def _columns_of(line: str) -> set[str]:
    """The signs of how a line is divided."""
    entry, gloss = split_gloss(line[:LONGEST])
    signs = {"several parts": bool(gloss) or " " in line, "one word first": " " not in entry}
    return {sign for sign in "\t,;|[" if sign in line} | set(filter(signs.get, signs))
