"""What a lexicon is made from: whole word lists, and how to read them."""

import importlib
import os
import zlib
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from letterbag import limits
from letterbag.errors import OptionError, WordListError
from letterbag.files import read_file
from letterbag.letters import letters_of, printable

if TYPE_CHECKING:
    from letterbag.lexicon.wordlist import WordList

BUNDLED = ("english", "common")
BUNDLED_LANGUAGE = "en"
_EXAMPLES = 3

ListName = str | os.PathLike[str]


class Report(NamedTuple):
    """What was read from the word lists."""

    lines: int
    words: int
    skipped: dict[str, int]  # by reason
    initials: dict[str, int]
    examples: dict[str, list[str]]  # the first few entries skipped for each reason
    encoding: str
    layout: str
    doubts: list[str]  # readings that may surprise


class ListFile(NamedTuple):
    name: str
    content: bytes | tuple[str, ...]  # a file's bytes, or entries that a program gave
    bundled: bool = False

    @classmethod
    def open(cls, name: ListName) -> "ListFile":
        if not isinstance(name, str | os.PathLike):
            raise OptionError(f"Expected a word list's file or name; found {type(name).__name__}.")
        path, bundled = name, name in BUNDLED
        if bundled:
            path = os.path.join(importlib.import_module("letterbag.wordlists").__path__[0], f"{name}.txt")
        elif not os.path.lexists(name):
            raise WordListError(
                f"Expected a word list's file, or one of {', '.join(BUNDLED)}; "
                f"there is no file {os.fspath(name)!r}."
            )
        content = read_file(path, limits.WORDLIST_BYTES, "word list")
        return cls(printable(os.path.basename(name)), content, bundled)


class Source(NamedTuple):
    lists: tuple[ListFile, ...]
    exclude: tuple[ListFile, ...] = ()
    no_names: bool = False
    language: str | None = None
    encoding: str | None = None
    layout: str | None = None

    def fingerprint(self, salt: object) -> str | None:
        """A name for the content and options, never for a file's path or time. None if not all are files."""
        files = [file.content for file in self.lists + self.exclude if isinstance(file.content, bytes)]
        if len(files) != len(self.lists + self.exclude):
            return None
        shape = [
            [(len(file.content), file.bundled) for file in group] for group in (self.lists, self.exclude)
        ]
        # Two unrelated 32-bit sums: importing hashlib alone would take longer than both.
        crc, adler = 0, 1
        for part in (ascii((salt, shape, self[2:])).encode(), *files):
            crc, adler = zlib.crc32(part, crc), zlib.adler32(part, adler)
        return f"{crc:08x}{adler:08x}"

    def read(self) -> tuple[list[str], dict[str, str], Report]:
        """The words of all the lists, their glosses, and what was skipped."""
        lists = [self._read(file, self.no_names) for file in self.lists]
        for file, read in zip(self.lists, lists, strict=True):
            if not read.words and isinstance(file.content, bytes):
                raise WordListError(f"The word list {file.name!r} holds no words{_why_none(read)}.")
        words, glosses = lists[0].words, lists[0].glosses
        if len(lists) > 1:
            words, glosses = (
                list(dict.fromkeys(word for read in lists for word in read.words)),
                _merged(lists),
            )
        skipped: dict[str, list[str]] = {}
        for read in lists:
            for reason, entries in read.skipped.items():
                skipped.setdefault(reason, []).extend(entries)
        if unwanted := {word for file in self.exclude for word in self._read(file, False).words}:
            skipped["excluded"] = [word for word in words if word in unwanted]
            words = [word for word in words if word not in unwanted]
            glosses = {word: gloss for word, gloss in glosses.items() if word not in unwanted}
        report = Report(
            lines=sum(read.lines for read in lists),
            words=len(words),
            skipped={reason: len(entries) for reason, entries in skipped.items() if entries},
            initials=dict(
                sorted(Counter([w[0] if w.isalpha() else letters_of(w)[0] for w in words]).items())
            ),
            examples={
                r: [printable(e[:40]) for e in found[:_EXAMPLES]] for r, found in skipped.items() if found
            },
            encoding=", ".join(dict.fromkeys(read.encoding for read in lists)),
            layout=", ".join(dict.fromkeys(read.layout for read in lists)),
            doubts=[doubt for read in lists for doubt in read.doubts],
        )
        return words, glosses, report

    def _read(self, file: ListFile, no_names: bool) -> "WordList":
        from letterbag.lexicon.wordlist import read_wordlist, read_words  # a cached list needs no reader

        if not isinstance(file.content, bytes):
            return read_words(file.content, language=self.language, no_names=no_names)
        encoding, layout = ("utf-8", None) if file.bundled else (self.encoding, self.layout)
        return read_wordlist(
            file.content,
            file.name,
            language=self.language,
            encoding=encoding,
            layout=layout,
            no_names=no_names,
        )


def _merged(lists: "list[WordList]") -> dict[str, str]:
    glosses: dict[str, dict[str, None]] = {}
    for read in lists:
        for word, gloss in read.glosses.items():
            glosses.setdefault(word, {})[gloss] = None
    return {word: "; ".join(several) for word, several in glosses.items()}


def _why_none(read: "WordList") -> str:
    if not read.skipped:
        return ""
    reason, entries = max(read.skipped.items(), key=lambda item: len(item[1]))
    return f": {len(entries):,} skipped ({reason}), such as {entries[0][:40]!r}"
