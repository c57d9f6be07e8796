"""From a list's entries to its words, with an account of what was skipped."""

import re
from itertools import filterfalse
from typing import NamedTuple

from letterbag import limits
from letterbag.letters import Folding, all_folded, fold, letters_of, lowered, printable, shapes_of, unbound
from letterbag.lexicon.reading.entries import HEADER, LONGEST, Entries, undecorated

NAME, APOSTROPHE, HYPHEN = "name", "has an apostrophe", "has a hyphen"
_TOO_LONG = f"over {limits.WORD_LETTERS} letters"
_FAULTS = {"has a space": r"\s", APOSTROPHE: "['’]", HYPHEN: "[-‐‑–]", "has a digit": r"\d"}
_BATCH = 4096  # words folded in one call
_SURELY_SHORT = limits.WORD_LETTERS // 3  # folding makes at most three letters of one


class WordList(NamedTuple):
    words: list[str]  # folded, each once, in the list's order
    glosses: list[tuple[str, str]]  # a folded word, and a gloss that is safe to print
    shapes: dict[str, str]  # of the words that lose a final sigma or a joiner to folding
    spellings: list[tuple[str, str]]  # a folded word that lost something, and a way that it is written
    total: int  # of entries, with repeats and those that are no words
    layout: str
    entries: Entries


def sift(entries: Entries, folding: Folding, no_names: bool, is_german: bool = False) -> WordList:
    """The words among the entries. Uses those up, to halve the memory needed."""
    layout = "glossary" if entries.is_glossary() else "words"
    if layout == "glossary":
        drop_letter_headings(entries)
    spelt = [
        entry if entry.isalpha() and len(entry) <= _SURELY_SHORT else _word_or_skip(entries, entry, folding)
        for entry in entries.written
    ]
    total, entries.written = len(spelt), []
    if no_names and any(map(str.islower, spelt)):
        spelt = _without_names(entries, spelt, folding, is_german)
    shapes, spellings = shapes_of(spelt, folding), _spellings(spelt, folding)
    words = dict.fromkeys(word for word in all_folded(spelt, folding) if word)  # Ctrl-C stops a generator
    glossed = all_folded([entries.word_in(entry) for entry, _ in entries.glosses], folding)
    pairs = zip(glossed, entries.glosses, strict=True)
    glosses = [(word, printable(gloss)) for word, (_, gloss) in pairs if word in words]
    return WordList(list(words), glosses, shapes, spellings, total, layout, entries)


def drop_letter_headings(entries: Entries) -> None:
    """In a glossary, a lone capital with no gloss heads a section."""
    lone = {entry for entry in entries.written if len(entry) == 1 and entry.isupper()}
    lone -= {entry for entry, _ in entries.glosses}
    entries.skip(HEADER, sorted(lone))
    entries.written = [entry for entry in entries.written if entry not in lone]


def _word_or_skip(entries: Entries, entry: str, folding: Folding) -> str:
    word = entries.word_in(entry)
    if word and len(letters_of(fold(word, folding))) <= limits.WORD_LETTERS:
        return word
    bare = undecorated(entry) or entry
    faults = (reason for reason, pattern in _FAULTS.items() if not word and re.search(pattern, bare))
    entries.skip(next(faults, _TOO_LONG if word or len(entry) > LONGEST else "has a symbol"), [entry.strip()])
    return ""


def _without_names(entries: Entries, spelt: list[str], folding: Folding, is_german: bool) -> list[str]:
    """Leave out the words that are never written without a capital. In German, a first capital is none."""
    folded, start = all_folded(spelt.copy(), folding), int(is_german)
    ordinary = {word for word, x in zip(folded, spelt, strict=True) if x[start:] == x[start:].lower()}
    names = [entry for word, entry in zip(folded, spelt, strict=True) if word not in ordinary]
    entries.skip(NAME, names)
    if is_german:
        such_as = f", such as {names[0]!r}" if names else ""
        entries.doubt(
            f"German nouns have capitals too, so names stay. Only abbreviations were left out{such_as}."
        )
    return [entry for word, entry in zip(folded, spelt, strict=True) if word in ordinary]


def _spellings(spelt: list[str], folding: Folding) -> list[tuple[str, str]]:
    """For each word that folding changes in more than case, every way that the list writes it."""
    changed: set[str] = set()
    for start in range(0, len(spelt), _BATCH):
        text = "\n".join(filterfalse(str.isascii, spelt[start : start + _BATCH]))
        lower, folded = lowered(text, folding), fold(text, folding)
        if lower != unbound(folded):
            both = zip(folded.split("\n"), lower.split("\n"), strict=True)
            changed.update(word for word, written in both if unbound(word) != written)
    entries = zip(all_folded(spelt.copy(), folding), spelt, strict=True) if changed else ()
    return [(word, lowered(entry, folding)) for word, entry in entries if word in changed]
