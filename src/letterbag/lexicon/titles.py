"""Lines at the top of a list that stand apart from the rest of it."""

import re
import unicodedata
from collections.abc import Sequence

from letterbag.lexicon.entries import LONGEST, spells_word, split_gloss
from letterbag.lexicon.table import WORD_HEADINGS, is_above_numbers, sample_of, says_word

_TOP = 20  # lines in which a title may end
_LETTERS = re.compile(r"[^\W\d_]+")
_GAPS = re.compile(r"[\s,;|]+")


def title_of(lines: list[str]) -> list[str]:
    """The lines above an empty line that all differ from the rest."""
    for end in reversed(range(1, min(_TOP, len(lines)))):
        if lines[end] or not lines[end - 1]:
            continue
        above = list(filter(None, lines[:end]))
        below = list(filter(None, sample_of(lines[end:]))) or list(filter(None, lines[end:]))
        # Two words are a group of the list, and one word below is too little to differ from.
        if sum(spells_word(re.split("[\t,;|]", line, maxsplit=1)[0]) for line in above) > 1:
            continue
        if (len(below) > 1 or len(_GAPS.split("".join(below), 2)) > 2) and _all_differ(above, below):
            return above
    return []


def is_header(line: str, below: Sequence[str]) -> bool:
    """Whether a line heads columns that only spaces divide, or one column. Else "word" is just a word."""
    cells = line[:LONGEST].split()
    if is_above_numbers(cells, [other[:LONGEST].split() for other in below]):
        return True
    named = says_word(cells) or line.strip('"').lower() in WORD_HEADINGS
    return named and len(below) > 1 and not split_gloss(line)[1] and _all_differ([line], below)


def style_of(text: str) -> tuple[bool, bool, str]:
    """The case and script of the first word: whether it is in capitals, starts with one, and LATIN or so."""
    found = _LETTERS.search(text, 0, LONGEST)
    if not found:
        return False, False, ""
    word = found[0]
    return word.isupper(), word[0].isupper(), unicodedata.name(word[0], "").partition(" ")[0]


def _all_differ(above: list[str], below: Sequence[str]) -> bool:
    styles = set(map(style_of, below))
    styles |= {(True, True, script) for _, capital, script in styles if capital and len(above[0]) == 1}
    columns = set.intersection(*map(_columns_of, below))
    return all(style_of(line) not in styles or not columns <= _columns_of(line) for line in above)


def _columns_of(line: str) -> set[str]:
    """The signs of how a line is divided."""
    entry, gloss = split_gloss(line[:LONGEST])
    signs = {sign for sign in "\t,;|[" if sign in line}
    if gloss or " " in line:
        signs.add("several parts")
    if " " not in entry:
        signs.add("one word first")
    return signs
