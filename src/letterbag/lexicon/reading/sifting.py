"""From a list's entries to its words, with an account of what was skipped."""

import re
from typing import NamedTuple

from letterbag import limits
from letterbag.letters import all_folded, fold, letters_of, printable, spellings_of
from letterbag.lexicon.reading.entries import HEADER, LONGEST, Entries, undecorated

NAME, APOSTROPHE, HYPHEN = "name", "has an apostrophe", "has a hyphen"
_TOO_LONG = f"over {limits.WORD_LETTERS} letters"
_FAULTS = {"has a space": r"\s", APOSTROPHE: "['’]", HYPHEN: "[-‐‑–]", "has a digit": r"\d"}
_SURELY_SHORT = limits.WORD_LETTERS // 3  # folding makes at most three letters of one


class WordList(NamedTuple):
    words: list[str]  # folded, each once, in the list's order
    glosses: list[tuple[str, str]]  # a folded word, and a gloss that is safe to print
    spellings: dict[str, str]  # of the words that lose a final sigma or a joiner to folding
    total: int  # of entries, with repeats and those that are no words
    layout: str
    entries: Entries


def sift(entries: Entries, language: str | None, no_names: bool) -> WordList:
    """The words among the entries. Uses those up, to halve the memory needed."""
    layout = "glossary" if entries.is_glossary() else "words"
    if layout == "glossary":
        drop_letter_headings(entries)
    spelt = [
        entry if entry.isalpha() and len(entry) <= _SURELY_SHORT else _word_or_skip(entries, entry, language)
        for entry in entries.written
    ]
    total, entries.written = len(spelt), []
    if no_names and any(map(str.islower, spelt)):
        spelt = _without_names(entries, spelt, language)
    spellings = spellings_of(spelt, language)
    words = dict.fromkeys(word for word in all_folded(spelt, language) if word)  # Ctrl-C stops a generator
    glossed = all_folded([entries.word_in(entry) for entry, _ in entries.glosses], language)
    pairs = zip(glossed, entries.glosses, strict=True)
    glosses = [(word, printable(gloss)) for word, (_, gloss) in pairs if word in words]
    return WordList(list(words), glosses, spellings, total, layout, entries)


def drop_letter_headings(entries: Entries) -> None:
    """In a glossary, a lone capital with no gloss heads a section."""
    lone = {entry for entry in entries.written if len(entry) == 1 and entry.isupper()}
    lone -= {entry for entry, _ in entries.glosses}
    entries.skip(HEADER, sorted(lone))
    entries.written = [entry for entry in entries.written if entry not in lone]


def _word_or_skip(entries: Entries, entry: str, language: str | None) -> str:
    word = entries.word_in(entry)
    if word and len(letters_of(fold(word, language))) <= limits.WORD_LETTERS:
        return word
    bare = undecorated(entry) or entry
    faults = (reason for reason, pattern in _FAULTS.items() if not word and re.search(pattern, bare))
    entries.skip(next(faults, _TOO_LONG if word or len(entry) > LONGEST else "has a symbol"), [entry.strip()])
    return ""


def _without_names(entries: Entries, spelt: list[str], language: str | None) -> list[str]:
    """Leave out the words that are never written without a capital."""
    folded = all_folded(spelt.copy(), language)
    ordinary = {word for word, entry in zip(folded, spelt, strict=True) if entry == entry.lower()}
    entries.skip(NAME, (entry for word, entry in zip(folded, spelt, strict=True) if word not in ordinary))
    return [entry for word, entry in zip(folded, spelt, strict=True) if word in ordinary]
