"""Which column holds the words. Tables, JSON, YAML and programs all become columns, and are judged alike."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from letterbag.errors import Mention, WordListError
from letterbag.letters import printable
from letterbag.lexicon.reading.entries import LONGEST, WORDLESS, Entries, are_bare, most, undecorated
from letterbag.lexicon.reading.headwords import (
    CELL_GLOSS,
    GLOSS,
    add_headwords,
    defines,
    headword_of,
    is_entry,
    is_one_word,
    split_gloss,
)

_FOR_WORDS = """word words term terms headword headwords lemma wordlist mot mots wort wörter palabra palabras
palavra parola woord słowo kelime слово 单词 單字 词语 単語 단어"""
_FOR_OTHERS = """answer back category class clue count definition definitions description entry example
expression freq frequency front gloss hint id index ipa level meaning meanings name notes phonetic pinyin
pos pronunciation question rank reading sentence source speech synonyms tags target topic translation type
unit vocab vocabulary 释义 arabic chinese czech danish dutch english finnish french german greek hebrew
hindi hungarian italian japanese korean latin norwegian persian polish portuguese russian spanish swedish
turkish ukrainian deutsch englisch español inglés français anglais italiano nederlands polski português
türkçe русский 中文 allemand espagnol espanol francais ingles französisch spanisch 英文"""
WORD_HEADINGS = set(_FOR_WORDS.split())
HEADINGS = WORD_HEADINGS.union(_FOR_OTHERS.split())
NUMBER = re.compile(r"[-+(]?\d[\d.,:)% ]*(?:[eE][-+]?\d+)?")
_SHOWN = 3  # other columns that a hint offers


@dataclass(eq=False)
class Column:
    path: Sequence[str]  # its heading, after any keys that lead to it
    sample: Sequence[str]  # with its empty cells
    size: int
    pairs: Callable[[], Iterable[tuple[str, str]]]  # each cell, with the rest of its row
    groups: Sequence[str] = ()  # the names of the lists that were run together in it
    number: int = 0

    @property
    def heading(self) -> str:
        return self.path[-1] if self.path else ""

    @property
    def is_headed_word(self) -> bool:
        return self.heading.casefold() in WORD_HEADINGS

    @cached_property
    def words(self) -> list[str]:
        return list(filter(is_entry, self.sample))

    @property
    def is_fit(self) -> bool:
        """Whether its cells are mostly different words. Ticks and the names of sections are not."""
        return 2 * len(set(self.words)) > len(self.sample)

    @property
    def count(self) -> float:
        """About how many different words it has."""
        return len(set(self.words)) * (self.size / len(self.sample) if self.is_fit else 1)

    def __str__(self) -> str:
        cells = [*dict.fromkeys(headword_of(cell)[:20] for cell in self.words or self.sample if cell)][:2]
        label = ".".join(filter(None, self.path[-2:]))[-30:] + ": " if self.heading else ""
        return printable(f"{self.number} ({label}{', '.join(cells)})")


def read_columns(entries: Entries, columns: Sequence[Column], is_table: bool = False) -> Column:
    """Add the words of one column, and say so if another would have done as well."""
    for number, column in enumerate(columns, 1):
        column.number = number
    asked = _asked(entries, columns)
    chosen = _named(asked) or _likeliest(asked, entries.layout)
    if entries.layout is None:
        _tell(entries, chosen, _rivals(entries, chosen, asked), is_table)
    sample = [split_gloss(cell, CELL_GLOSS)[0] for cell in chosen.sample]
    add_headwords(entries, _headwords(entries, chosen), sample)
    return chosen


def _asked(entries: Entries, columns: Sequence[Column]) -> Sequence[Column]:
    """The columns that the user's choice leaves. A key of JSON may have several below it."""
    if not (asked := entries.column):
        return columns
    if found := (
        [column for column in columns if str(column.number) == asked]
        or [column for column in columns if column.heading.casefold() == asked]
        or [column for column in columns if asked in map(str.casefold, column.path)]
    ):
        return found
    if len(columns) == 1 and not columns[0].groups:
        entries.doubt_column()
        return columns
    has = ", ".join(map(str, columns[:12]))
    raise WordListError(f"{entries.name!r} has no column {asked[:40]!r}. Its columns are {has}.")


def _named(columns: Sequence[Column]) -> Column | None:
    """The one headed Word, or else the likes of "German word". Of several, the outermost and longest."""
    named = (column for column in columns if ending_of(column.heading) in WORD_HEADINGS and column.words)
    return min(named, key=lambda x: (len(x.path), not x.is_headed_word, -x.size), default=None)


def _likeliest(columns: Sequence[Column], layout: str | None) -> Column:
    """The first that is fit, unless it only names the groups that a larger one falls into."""
    fit = [column for column in columns if column.is_fit]
    largest = max(fit[::-1] or columns, key=lambda column: column.count)
    for column in fit if layout != "words" else ():
        # Groups are few, or long: 20 of 40 words, or 100 of 1,000. A thesaurus has many short ones.
        if layout == "glossary" or largest.count < max(2 * column.count, column.count**2 / 10):
            return column
    return largest


def _rivals(entries: Entries, chosen: Column, columns: Sequence[Column]) -> list[Column]:
    """The other columns that could have been meant. If one has far more words, the user must say."""
    others = [column for column in columns if column is not chosen and 10 * column.size > chosen.size]
    if larger := [x for x in others if x.is_fit and x.count > 20 * chosen.count + 100]:
        raise WordListError(
            f"Are the words of {entries.name!r} in column {chosen}, or in {larger[0]}, which has many more?",
            Mention(f" Say which with {_offered([chosen, larger[0]])}."),
        )
    if chosen.is_headed_word:
        return [x for x in others if x.heading == chosen.heading and len(x.path) == len(chosen.path)]
    earlier = [x for x in others if x.number < chosen.number and (x.is_fit or _is_wordy(x))]
    later = [
        x for x in others if x.number > chosen.number and x.is_fit and most(map(_is_just_a_word, x.sample))
    ]
    return earlier + ([x for x in later if _named([x])] if _named([chosen]) else later)


def _is_just_a_word(cell: str) -> bool:
    """As a translation is, and a definition is not."""
    return headword_of(cell) == undecorated(cell) and is_one_word(cell)


def _is_wordy(column: Column) -> bool:
    """As is one of phrases, or one that has a row for each sense of a word."""
    phrases = {cell for cell in column.sample if cell and are_bare(cell[:LONGEST].split())}
    return len(phrases) > max(2, len(column.sample) / 4)


def _tell(entries: Entries, chosen: Column, rivals: list[Column], is_table: bool) -> None:
    said, ways = f"column {chosen} was taken", []
    if len(chosen.groups) > 1 and not entries.column:
        said += f" from all {len(chosen.groups):,} lists, such as {chosen.groups[0][:30]!r}"
        ways.append("{column} with one list's name")
    if rivals := rivals[:_SHOWN]:
        said += f", and not {' or '.join(map(str, rivals))}"
        ways.insert(0, _offered(rivals))
        if is_table and all(most(map(_is_just_a_word, x.sample)) for x in [chosen, *rivals]):
            ways.append("{layout:words} for every word")
    if ways:
        entries.doubt(f"{said}.", f"To change that, use {', or '.join(ways)}.")


def _offered(columns: Sequence[Column]) -> str:
    return " or ".join(f"{{column:{column.number}}}" for column in columns)


def _headwords(entries: Entries, column: Column) -> Iterable[tuple[str, str]]:
    for cell, rest in column.pairs():
        if not cell:
            entries.skip(WORDLESS, [rest])
        elif cell.isalpha():
            yield cell, rest
        elif entries.layout == "words" and "," in cell:
            yield from ((word.strip(), "") for word in cell.split(","))
        else:
            headword, gloss = split_gloss(cell, CELL_GLOSS if defines(rest) else GLOSS)
            yield headword, ", ".join(filter(None, [gloss, rest]))


def ending_of(heading: str) -> str:
    """The word that says what a heading is: of headWord, "German word" and "Word (noun)", it is word."""
    parts = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*", " ", heading[:60]))
    is_phrase = not 0 < len(parts) <= 3 or (len(parts) > 1 and parts[0].lower() in ("a", "an", "the", "to"))
    return "" if is_phrase else parts[-1].casefold()
