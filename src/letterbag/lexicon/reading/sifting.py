"""From a list's entries to its words, with an account of what was skipped."""

import re
from collections import Counter
from itertools import filterfalse
from typing import NamedTuple

from letterbag import limits
from letterbag.errors import Mention, WordListError
from letterbag.letters import Folding, all_folded, fold, letters_of, lowered, printable, shapes_of, unbound
from letterbag.lexicon.reading.entries import (
    COMMENT,
    HEADER,
    LONGEST,
    OUTSIDE,
    TITLE,
    WORDLESS,
    Entries,
    undecorated,
)

NAME, APOSTROPHE, HYPHEN = "name", "has an apostrophe", "has a hyphen"
TOO_LONG = f"over {limits.WORD_LETTERS} letters"
_FAULTS = {"has a space": r"\s", APOSTROPHE: "['’]", HYPHEN: "[-‐‑–]", "has a digit": r"\d"}
_OTHER_READINGS = "If it is misread, try {layout:words}, {layout:glossary} or another {column}."
_SHORT_LIST = 200  # entries, of which every one counts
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
    glosses: list[tuple[str, str]] = []
    entries.glosses.reverse()
    while batch := [entries.glosses.pop() for _ in entries.glosses[:_BATCH]]:
        pairs = zip(all_folded([entries.word_in(entry) for entry, _ in batch], folding), batch, strict=True)
        glosses += ((word, printable(gloss)) for word, (_, gloss) in pairs if word in words)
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
    entries.skip(TOO_LONG if word else fault_in(entry), [entry.strip()])
    return ""


def fault_in(entry: str) -> str:
    """Why an entry is no word."""
    bare = undecorated(entry) or entry
    faults = (reason for reason, pattern in _FAULTS.items() if re.search(pattern, bare))
    return next(faults, TOO_LONG if len(entry) > LONGEST else "has a symbol")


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


def doubt_skipped(entries: Entries, total: int, every_one_counts: bool = False) -> None:
    """Tell of what was left out of `total` entries, where that may surprise."""
    skipped = entries.skipped
    for word in entries.guessed:
        advice = "If it is a word, move it down the list; if not, start its line with #."
        naming = (
            "Or give it to {column}." if any(word in line for line in skipped.get(HEADER, ())[:20]) else ""
        )
        entries.doubt(f"{word[:40]!r} was taken for a title or a header. {advice}", naming)
    total += len(skipped.get(WORDLESS, ())) + len(skipped.get(OUTSIDE, ()))
    every_one_counts = every_one_counts or total < _SHORT_LIST
    usual = {COMMENT, TITLE, HEADER, NAME} | (set() if every_one_counts else {APOSTROPHE, HYPHEN})
    lost = Counter({reason: len(some) for reason, some in skipped.items() if some and reason not in usual})
    if lost and (every_one_counts or 20 * lost.total() > total):
        [(reason, _)] = lost.most_common(1)
        share = f"{lost.total():,} of {total:,} entries {'was' if lost.total() == 1 else 'were'} skipped"
        advice = _OTHER_READINGS if 2 * lost.total() > total and not entries.layout else ""
        entries.doubt(f"{share}, such as {skipped[reason][0][:40]!r} ({reason}).", advice)
    headings = [line for line in skipped.get(COMMENT, ()) if re.fullmatch(r"##+ \w+", line)]
    if len(headings) > 1 and 3 * len(headings) > total:
        entries.doubt(f"many headings such as {headings[0][:40]!r} were taken for comments.")


def no_words(entries: Entries) -> WordListError:
    said = f"The word list {entries.name!r} holds no words"
    reason, skipped = max(entries.skipped.items(), key=lambda item: len(item[1]), default=("", []))
    if not skipped:
        return WordListError(f"{said}.")
    example = f"{len(skipped):,} skipped ({reason}), such as {skipped[0][:40]!r}"
    return WordListError(f"{said}: {example}.", Mention(f" {_OTHER_READINGS}"))
