"""The words that a puzzle is made from. Unlike a lexicon, this keeps their order and how each is written."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from letterbag import limits
from letterbag.errors import LimitError, Message, PuzzleError
from letterbag.files import read_file
from letterbag.letters import Folding, fold, is_word, length_of, printable
from letterbag.lexicon.reading.document import read_document
from letterbag.lexicon.reading.entries import LONGEST, TITLE, Entries, undecorated
from letterbag.lexicon.reading.sifting import TOO_LONG, doubt_skipped, drop_letter_headings, no_words
from letterbag.lexicon.source import ListFile, Reading, doubt_about
from letterbag.puzzle.bank import without_punctuation
from letterbag.puzzle.syntax import kind_of, quoted, typed_text

Words = Iterable[str] | Mapping[str, str | None] | os.PathLike[str]

_MOST_ENTRIES = 50_000  # past which there are surely too many words, and the rest need not be looked at
_DIVIDER = re.compile(r"[,;|/(\[，；、（]")  # to drop one would run two things together


class Term(NamedTuple):
    word: str  # as the tiles spell it
    written: str
    gloss: str | None


class Vocabulary(NamedTuple):
    entries: list[tuple[str, str | None]]  # each as it is written, with its gloss
    title: str | None = None
    hints: tuple[Message, ...] = ()

    @classmethod
    def of(cls, words: Words, options: Mapping[str, Any]) -> "Vocabulary":
        if isinstance(words, os.PathLike):
            data = read_file(words, limits.WORDLIST_BYTES, "word list")
            return cls.read(data, printable(os.path.basename(words)), options)
        if isinstance(words, Mapping):
            pairs = words.items()
            return cls(
                [(typed_text(x, "a word"), gloss and typed_text(gloss, "a gloss")) for x, gloss in pairs]
            )
        if isinstance(words, str | bytes) or not isinstance(words, Iterable):
            raise PuzzleError(
                f"Expected words, as in ['otter', 'seal'], or a Path; found one {kind_of(words)}."
            )
        texts = (typed_text(text, "a word") for text in ListFile.of("words", words).content)
        return cls([(part, None) for text in texts for part in text.split(",") if part.strip()])

    @classmethod
    def read(cls, data: bytes, name: str, options: Mapping[str, Any]) -> "Vocabulary":
        """A list is read as a lexicon's is, but keeps its phrases. An odd entry is left out, with a hint."""
        encoding, layout, column = Reading.of(options)
        entries = Entries(name, layout, True, column)
        read_document(entries, data, encoding)
        if entries.is_glossary():
            drop_letter_headings(entries)
        glosses: dict[str, list[str | None]] = {}
        for entry in filter(str.strip, entries.written):
            if fault := _fault_in(_written(entry)):
                entries.skip(fault, [entry])
            elif len(glosses) <= _MOST_ENTRIES:
                glosses[entry] = []
            else:
                raise _too_many()
        for entry, gloss in entries.glosses:
            glosses.get(entry, []).append(gloss)
        titles = entries.skipped.get(TITLE, [])
        entries.guessed = [
            next((x for x in titles if entries.word_in(x) == word), word) for word in entries.guessed
        ]
        if not glosses and entries.written:
            raise no_words(entries)
        doubt_skipped(entries, len(entries.written), every_one_counts=True)
        pairs = [
            (_written(entry), gloss) for entry, several in glosses.items() for gloss in several or [None]
        ]
        hints = tuple(doubt_about(name, *doubt) for doubt in entries.doubts)
        return cls(pairs, titles[0].rstrip(":") if titles else None, hints)

    def terms(self, folding: Folding) -> list[Term]:
        """Entries that the same tiles spell are one term."""
        spellings: dict[str, dict[str, str]] = {}
        glosses: dict[str, dict[str, None]] = {}
        for entry, gloss in self.entries:
            written = _written(typed_text(entry, "a word"))
            word = _spelt(written, folding)
            spellings.setdefault(word, {}).setdefault(written.casefold(), printable(written))
            glosses.setdefault(word, {})[printable(gloss or "").strip()] = None
            if len(spellings) > limits.MAKE_WORDS:
                raise _too_many()
        if not spellings:
            raise PuzzleError("Expected words to make a puzzle from; found none.")
        return [
            Term(word, " / ".join(ways.values()), "; ".join(filter(None, glosses[word])) or None)
            for word, ways in spellings.items()
        ]


def _written(entry: str) -> str:
    return " ".join(undecorated(entry.strip()).split()) or entry


def _fault_in(written: str) -> str | None:
    """Why an entry cannot be hidden in a puzzle, if it cannot."""
    if len(written) > LONGEST:
        return TOO_LONG
    word = fold(without_punctuation(written))
    if not is_word(word) or _DIVIDER.search(written):
        return "has a digit" if any(map(str.isdigit, word)) else "has a symbol"
    return TOO_LONG if length_of(word) > limits.WORD_LETTERS else None


def _spelt(written: str, folding: Folding) -> str:
    word = fold(without_punctuation(written), folding)
    if length_of(word) > limits.WORD_LETTERS:
        raise LimitError(f"The limit for a word is {limits.WORD_LETTERS} letters; found {quoted(written)}.")
    if _fault_in(written):
        raise PuzzleError(
            f"Expected one word or phrase, in letters; found {quoted(written)}. "
            "Spell it out, or leave it out."
        )
    return word


def _too_many() -> LimitError:
    return LimitError(f"The limit for a puzzle is {limits.MAKE_WORDS:,} words; found more.")
