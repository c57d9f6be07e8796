"""What a lexicon is made from: whole word lists, and how to read them."""

import os
import zlib
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from letterbag import limits
from letterbag.errors import Mention, Message, OptionError, WordListError
from letterbag.files import check_encoding, read_file, too_large
from letterbag.letters import check_language, printable

BUNDLED = ("english", "common")
BUNDLED_LANGUAGE = "en"

Layout = Literal["words", "glossary"]
ListName = str | os.PathLike[str]


def bundled_file(name: str) -> str:
    """A wheel has the lists inside the package. An editable install leaves them at the top of the clone."""
    package = os.path.dirname(os.path.dirname(__file__))
    inside = os.path.join(package, "wordlists", name)
    return inside if os.path.exists(inside) else os.path.join(package, "..", "..", "wordlists", name)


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


def doubt_about(name: str, text: str, advice: str) -> Message:
    """A doubt is kept without its list's name, because the cache knows a list by its content."""
    said = f"In {name}, {text}"
    return (said, Mention(f" {advice}")) if advice else (said,)


class ListFile(NamedTuple):
    name: str
    content: bytes | tuple[str, ...]  # a file's bytes, or entries that a program gave
    bundled: bool = False
    hides_file: bool = False  # it is bundled, and the current folder has a file of its name

    @classmethod
    def of(cls, name: str, entries: Iterable[str]) -> "ListFile":
        """The entries that a program gave, if they are strings and within the limit."""
        if isinstance(entries, str | bytes) or not isinstance(entries, Iterable):
            raise WordListError(
                f"Expected a list of words; found one {type(entries).__name__}. Lexicon.load reads a file."
            )
        items: list[str] = []
        room = limits.WORDLIST_BYTES
        for entry in entries:
            if not isinstance(entry, str):
                raise WordListError(f"Expected a str as word {len(items) + 1}; found {type(entry).__name__}.")
            if (room := room - len(entry) - 1) < 0:
                raise too_large("word list", limits.WORDLIST_BYTES)
            items.append(entry)
        return cls(name, tuple(items))

    @classmethod
    def open(cls, name: ListName) -> "ListFile":
        if not isinstance(name, str | os.PathLike):
            raise OptionError(f"Expected a word list's file or name; found {type(name).__name__}.")
        path, bundled = name, name in BUNDLED
        if bundled:
            path = bundled_file(f"{name}.txt")
        elif not os.path.lexists(name):
            raise WordListError(
                f"Expected a word list's file, or one of {', '.join(BUNDLED)}; "
                f"there is no file {os.fspath(name)!r}."
            )
        content = read_file(path, limits.WORDLIST_BYTES, "word list")
        shown = printable(os.path.basename(os.fsdecode(name)))
        return cls(shown, content, bundled, bundled and os.path.isfile(name))


class Source(NamedTuple):
    lists: tuple[ListFile, ...]
    exclude: tuple[ListFile, ...] = ()
    no_names: bool = False
    language: str | None = None
    encoding: str | None = None
    layout: str | None = None
    joined: bool = False

    def check(self) -> None:
        check_language(self.language)
        check_encoding(self.encoding)
        if self.layout not in (None, *get_args(Layout)):
            raise OptionError(
                "Expected words or glossary", Mention(" for {layout}"), f"; found {self.layout!r:.40}."
            )
        for option, value in {"no_names": self.no_names, "joined": self.joined}.items():
            if not isinstance(value, bool):
                raise OptionError(f"Expected True or False as {option}; found {value!r:.40}.")

    def fingerprint(self, salt: object) -> str | None:
        """A name for the content and options, never for a file's path or time. None if not all are files."""
        files = self.lists + self.exclude
        shape = [(len(file.content), file.bundled) for file in files]
        # Two unrelated 32-bit sums: importing hashlib alone would take longer than both.
        options = ascii((salt, len(self.lists), shape, self[2:])).encode()
        crc, adler = zlib.crc32(options), zlib.adler32(options)
        for file in files:
            if not isinstance(file.content, bytes):
                return None
            crc = zlib.crc32(file.content, crc)
            if not file.bundled:  # one sum is enough to tell our few lists apart, and every start reads one
                adler = zlib.adler32(file.content, adler)
        return f"{crc:08x}{adler:08x}"
