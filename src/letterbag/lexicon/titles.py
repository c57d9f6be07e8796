"""Lines at the top of a list that stand apart from the rest of it."""

import re
import unicodedata
from collections.abc import Sequence

from letterbag.lexicon.entries import GAP, LONGEST, spells_word, split_gloss
from letterbag.lexicon.table import WORD_HEADINGS, is_above_numbers, sample_of, says_word

_TOP = 20  # lines in which a title may end
_LETTERS = re.compile(r"[^\W\d_]+")
_CELL_END = re.compile("[\t,;|]")


def title_of(lines: list[str]) -> list[str]:
    """The lines above an empty line that all differ from the rest."""
    for end in reversed(range(1, min(_TOP, len(lines)))):
        if lines[end] or not lines[end - 1]:
            continue
        above = list(filter(None, lines[:end]))
        below = sample_of(list(filter(None, lines[end:])))
        is_group = sum(spells_word(_CELL_END.split(line, 1)[0]) for line in above) > 1
        enough_below = len(GAP.split(" ".join(below[:3]), 2)) > 2  # two words set no pattern
        if not is_group and enough_below and _all_differ(above, below):
            return above
    return []


def is_header(line: str, below: Sequence[str]) -> bool:
    """Whether a line heads columns that only spaces divide, or one column.

    "word" is just a word where it has a gloss like the rest, or its place in a sorted list.
    """
    cells = line[:LONGEST].split()
    if is_above_numbers(cells, [other[:LONGEST].split() for other in below]):
        return True
    alone = line.strip('"').lower() in WORD_HEADINGS
    if not (alone or says_word(cells)) or len(below) < 2 or split_gloss(line)[1]:
        return False
    in_order = [line, *below] == sorted([line, *below])
    return _all_differ([line], below) or (alone and not in_order)


def script_of(text: str) -> str:
    """The script of the first word, such as LATIN."""
    return unicodedata.name(_first_word(text)[:1] or " ", "").partition(" ")[0]


def _first_word(text: str) -> str:
    found = _LETTERS.search(text, 0, LONGEST)
    return found[0] if found else ""


def _styles_of(line: str) -> set[tuple[str, str]]:
    """The script of the first word, with each case that it could be in: "A" fits both ANGEL and Angel."""
    word = _first_word(line)
    cases = {"lower": word.lower(), "upper": word.upper(), "title": word.capitalize()}
    fitting = [case for case, spelt in cases.items() if spelt == word] or ["title"]
    return {(script_of(word), case) for case in fitting}


def _all_differ(above: list[str], below: Sequence[str]) -> bool:
    """Whether each line above has a style that none below has, or lacks columns that they all have."""
    styles = set().union(*map(_styles_of, below))
    columns = set.intersection(*map(_columns_of, below))
    return all(styles.isdisjoint(_styles_of(line)) or not columns <= _columns_of(line) for line in above)


def _columns_of(line: str) -> set[str]:
    """The signs of how a line is divided."""
    entry, gloss = split_gloss(line[:LONGEST])
    signs = {sign for sign in "\t,;|[" if sign in line}
    if gloss or " " in line:
        signs.add("several parts")
    if " " not in entry:
        signs.add("one word first")
    return signs
