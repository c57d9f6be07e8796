"""One entry of a word list: where its gloss starts, what is dropped around it, and why it is no word."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from letterbag import limits
from letterbag.letters import is_word

COMMENT, TITLE, HEADER = "comment", "title", "header"
COMMENT_SIGNS = ("#", "//", "```", "sep=")  # with a Markdown fence, and the line that Excel puts first
TOO_LONG = f"over {limits.WORD_LETTERS} letters"
NAME, WORDLESS = "name", "holds no word"

# No word is written with more characters, marks and all. Looking no further bounds the work on a line.
LONGEST = 8 * limits.WORD_LETTERS

# What starts a gloss in any list. The brackets of colo[u]r and colo(u)r do not.
_PARTS_OF_SPEECH = "n|v|vt|vi|a|ad|adj|adv|art|aux|abbr|conj|det|int|interj|num|prep|pron"
DICTIONARY_GLOSS = re.compile(rf"\[(?!\w+\]\w+$)|\s(?i:{_PARTS_OF_SPEECH})\.")
GLOSS = re.compile(rf"{DICTIONARY_GLOSS.pattern}|[\t：]|:\s|\s[(/{{<（【#]|\s[-–—=:]+\s")

GAP = re.compile(r"[\s;,|]+")
_PUNCTUATION = re.compile(r"(?<=\w)[-'’.?:]")
_BULLET = re.compile(r"[-–—+*]\s|[•·◦▪●]|\(?\d+(?:[.)、]|:\s)")
_QUOTES = {'""', "''", "“”", "‘’", "„“", "«»", "``"}
_MARKS = "$+^&!* \t\xa0\u3000\u200b\ufeff\x1a"  # with the invisible ones that editors leave
_FAULTS = {
    "has a space": re.compile(r"\s"),
    "has an apostrophe": re.compile("['’]"),
    "has a hyphen": re.compile("[-‐‑–]"),
    "has a digit": re.compile(r"\d"),
}


class Entries(NamedTuple):
    """What a file lists, as it is written there."""

    entries: list[str]
    glosses: Sequence[tuple[str, str]] = ()  # an entry, and a gloss of it
    layout: str = "words"
    header: Sequence[str] = ()
    wordless: Sequence[str] = ()  # rows with nothing in the word column, and JSON items that are not text
    doubts: Sequence[str] = ()  # readings that follow the rules, and yet may surprise


def split_gloss(line: str, start: re.Pattern[str] = GLOSS) -> tuple[str, str]:
    """Cut a line into its entry and its gloss, which is empty if `start` is not found."""
    bullet = _BULLET.match(line)
    found = start.search(line, bullet.end() + 1 if bullet else 1, LONGEST)
    if not found:
        return line, ""
    return line[: found.start()].rstrip(), line[found.start() :].lstrip(" \t:：=–—-")


def undecorated(entry: str) -> str:
    """An entry without the bullet, quotes and marks around it. The lone quote of 'tis is part of it."""
    if bullet := _BULLET.match(entry):
        entry = entry[bullet.end() :]
    entry = entry.strip().rstrip(",;").strip(_MARKS)
    if entry[:1] + entry[-1:] in _QUOTES:
        entry = entry[1:-1].strip(_MARKS)
    return entry


def spells_word(entry: str) -> bool:
    return len(entry) <= LONGEST and is_word(undecorated(entry))


def are_bare_words(pieces: Iterable[str]) -> bool:
    """Whether the pieces of a line are all words, counting the likes of it's and x-ray."""
    return all(is_word(_PUNCTUATION.sub("", undecorated(piece))) for piece in pieces if piece)


def fault_of(entry: str) -> str:
    """Why an undecorated entry is not a word."""
    for reason, pattern in _FAULTS.items():
        if pattern.search(entry):
            return reason
    return TOO_LONG if len(entry) > LONGEST else "has a symbol"
