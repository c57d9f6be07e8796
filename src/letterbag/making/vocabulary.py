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
from letterbag.lexicon.reading.entries import TITLE, WORDLESS, Entries, undecorated
from letterbag.lexicon.reading.sifting import drop_letter_headings
from letterbag.lexicon.source import ListFile, Reading, doubt_about
from letterbag.puzzle.bank import without_punctuation
from letterbag.puzzle.syntax import kind_of, quoted, typed_text

Words = Iterable[str] | Mapping[str, str | None] | os.PathLike[str]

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
        encoding, layout, column = Reading.of(options)
        entries = Entries(name, layout, True, column)
        read_document(entries, data, encoding)
        if entries.is_glossary():
            drop_letter_headings(entries)
        lines = {entries.word_in(line): line for line in entries.skipped[TITLE]}
        for line in (lines.get(word, word) for word in entries.guessed):
            entries.doubt(f"{line[:40]!r} was taken for a title or a header. If it is a word, move it down.")
        if wordless := entries.skipped[WORDLESS]:
            entries.doubt(f"no word was found in lines such as {wordless[0][:40]!r}.")
        glossed = {entry for entry, _ in entries.glosses}
        pairs = [*entries.glosses, *((entry, None) for entry in entries.written if entry not in glossed)]
        place = {entry: at for at, entry in enumerate(dict.fromkeys(entries.written))}
        pairs.sort(key=lambda pair: place.get(pair[0], 0))
        hints = tuple(doubt_about(name, *doubt) for doubt in entries.doubts)
        return cls(pairs, next((line.rstrip(":") for line in entries.skipped[TITLE]), None), hints)

    def terms(self, folding: Folding) -> list[Term]:
        """Entries that the same tiles spell are one term."""
        spellings: dict[str, dict[str, str]] = {}
        glosses: dict[str, dict[str, None]] = {}
        for entry, gloss in self.entries:
            written = " ".join(undecorated(typed_text(entry, "a word").strip()).split()) or entry
            word = _spelt(written, folding)
            spellings.setdefault(word, {}).setdefault(written.casefold(), printable(written))
            glosses.setdefault(word, {})[printable(gloss or "").strip()] = None
            if len(spellings) > limits.MAKE_WORDS:
                raise LimitError(f"The limit for a puzzle is {limits.MAKE_WORDS:,} words; found more.")
        if not spellings:
            raise PuzzleError("Expected words to make a puzzle from; found none.")
        return [
            Term(word, " / ".join(ways.values()), "; ".join(filter(None, glosses[word])) or None)
            for word, ways in spellings.items()
        ]


def _spelt(written: str, folding: Folding) -> str:
    word = fold(without_punctuation(written), folding)
    if not is_word(word) or _DIVIDER.search(written):
        raise PuzzleError(f"Expected one word or phrase, in letters; found {quoted(written)}.")
    if length_of(word) > limits.WORD_LETTERS:
        raise LimitError(f"The limit for a word is {limits.WORD_LETTERS} letters; found {quoted(written)}.")
    return word
