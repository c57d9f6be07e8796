"""Lists in Markdown, and the little HTML that flashcards have."""

import re
from collections import Counter

from letterbag.lexicon.reading.entries import OUTSIDE, Entries, most, sample_of
from letterbag.lexicon.reading.headwords import is_entry, split_gloss
from letterbag.lexicon.reading.tables import read_table

_MARKUP = (
    ("---", r"\A(?:#.*+\n|\n)*+---\n\w++:.*+\n(?:.*+\n){0,50}?(?:---|\.\.\.)\n", ""),  # front matter
    ("</", r"(?m)^(?:<\w[^<>\n]*+>)++([^<>\t\n]++)(?:</\w++>|<br>)++(?=\t)", r"\1"),  # a flashcard's front
    ("#", r"\A#(?=[,;\t]\w)", "No."),  # a heading, and no comment
    ("&nbsp;", "&nbsp;", " "),
    ("](", r"\[([^\[\]\n]*+)\]\([^()\s]*+\)", r"\1"),  # a link
    ("[ ]", r"(?m)^([-*] )\[[ xX]\] ", r"\1"),  # a box to tick
    ("**", r"(?m)^((?:[-*+] |\d++\. )?)\*\*([^*:\n]++):?\*\*:? *+(?=[^\s|])", r"\1\2: "),
    ("\n:", r"\n\n?:[ \t]++", ": "),  # a definition list
)
_RULE = re.compile(r"\|?(?: *+:?-++:? *+(?:\||$))++")  # below the header of a Markdown table


def without_markup(text: str) -> str:
    """What Markdown or a flashcard's HTML would show, with a colon where it marks the start of a gloss."""
    for sign, pattern, shown in _MARKUP:
        text = re.sub(pattern, shown, text) if sign in text else text
    return text


def under_headings(text: str) -> list[tuple[str, str, str]]:
    """Markdown's sections, from the level with most different headings down, unless they hold lists."""
    _, *parts = re.split(r"(?m)^(#{1,6}) ++(.*+)", text)
    sections = list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))
    uses = Counter((level, head) for level, head, _ in sections)
    [(top, count)] = Counter(level for level, _ in uses).most_common(1) or [("", 0)]
    sections = [x for x in sections if x[0] == top or (x[0] > top and uses[x[:2]] == 1)]
    sample = sample_of(sections)
    bodies = ([line for line in body.split("\n", 20)[:20] if line.strip()] for *_, body in sample)
    if count < 3 or 3 * sum(is_entry(head) for _, head, _ in sample) <= len(sample):
        return []
    if not most(body and not most(map(is_entry, body)) and "|" not in body[-1] for body in bodies):
        return []
    return [(split_gloss(head)[0], "", body) for _, head, body in sections]


def read_markdown_table(entries: Entries, lines: list[str]) -> bool:
    """Read the rows of the tables, if those are much of the list, and leave out the prose around them."""
    rules = {at for at, line in enumerate(lines) if "|" in line and _RULE.fullmatch(line)}
    if not rules or 4 * sum("|" in line for line in lines) < len(lines):
        return False
    head = max(0, min(rules) - 1)
    rows = [line for at, line in enumerate(lines) if "|" in line and at > head and not {at, at + 1} & rules]
    entries.skip(OUTSIDE, (line for line in lines if "|" not in line))
    is_headed = any(map(str.isalpha, lines[head]))

    def cut(line: str) -> list[str]:
        return [cell.strip() for cell in line.strip().removeprefix("|").split("|")]

    read_table(entries, [lines[head], *rows] if is_headed or not rows else rows, cut, is_headed)
    return True
