"""What a lexicon is made from: whole word lists, and how to read them."""

import os
import zlib
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, get_args

from letterbag import limits
from letterbag.errors import Mention, Message, OptionError, WordListError
from letterbag.files import file_error, read_file, too_large
from letterbag.letters import Folding, Language, check_language, folding_of, printable
from letterbag.lexicon.named import (
    BUNDLED,
    DEFAULT_LISTS,
    SYSTEM_LANGUAGES,
    bundled_file,
    list_called,
    system_file,
)

Layout = Literal["words", "glossary"]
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
    letters: dict[str, int]  # how often the commonest come, in a sample of the words


def doubt_about(name: str, text: str, advice: str) -> Message:
    """A doubt is kept without its list's name, because the cache knows a list by its content."""
    said = f"In {name}, {text}"
    return (said, Mention(f" {advice}")) if advice else (said,)


class ListFile(NamedTuple):
    name: str
    held: bytes | tuple[str, ...] | None  # None for a bundled list, which is read only if the cache lacks it
    bundled: bool = False
    hides_file: bool = False  # it is bundled, and the current folder has a file of its name
    language: Language | None = None  # that its name sets

    @property
    def content(self) -> bytes | tuple[str, ...]:
        """A file's bytes, or entries that a program gave."""
        return read_file(self._path, limits.WORDLIST_BYTES, "word list") if self.held is None else self.held

    @property
    def mark(self) -> bytes | tuple[str, ...]:
        """What changes whenever the content does."""
        if self.held is not None:
            return self.held
        try:
            status = os.stat(self._path)
        except OSError as error:
            raise file_error(f"word list {self._path!r}", error) from None
        return f"{self.name} {status.st_size} {status.st_mtime_ns}".encode()

    @property
    def _path(self) -> str:
        return bundled_file(BUNDLED[self.name].file)

    def __reduce__(self) -> tuple[Any, ...]:
        return ListFile, (self.name, self.content, *self[2:])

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
        if isinstance(name, str) and name not in BUNDLED and not os.path.lexists(name):
            name = list_called(name)
        shown = printable(os.path.basename(os.fsdecode(name)))
        if isinstance(name, str) and name in BUNDLED:
            language = BUNDLED[name].language
            # English needs no language, since it has no accents.
            return cls(shown, None, True, os.path.isfile(name), None if language == "en" else language)
        if os.path.lexists(name):
            return cls(shown, read_file(name, limits.WORDLIST_BYTES, "word list"))
        content = read_file(system_file(os.fsdecode(name)), limits.WORDLIST_BYTES, "word list")
        return cls(shown, content, language=SYSTEM_LANGUAGES.get(shown))


class Reading(NamedTuple):
    """What the user says about how their files are written."""

    encoding: str | None = None
    layout: str | None = None
    column: str | int | None = None

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> "Reading":
        """Picked out of any options, and checked."""
        encoding, layout, column = reading = cls(*map(options.get, cls._fields))
        if encoding is not None:
            from letterbag.files.text import check_encoding

            check_encoding(encoding)
        if layout not in (None, *get_args(Layout)):
            raise OptionError(
                "Expected words or glossary", Mention(" for {layout}"), f"; found {layout!r:.40}."
            )
        if isinstance(column, bool) or not isinstance(column, str | int | None):
            raise OptionError(
                "Expected a heading or a number", Mention(" for {column}"), f"; found {column!r:.40}."
            )
        return reading


class Source(NamedTuple):
    lists: tuple[ListFile, ...]
    exclude: tuple[ListFile, ...] = ()
    no_names: bool = False
    language: Language | None = None
    encoding: str | None = None
    layout: str | None = None
    joined: bool = False  # entries lose their spaces and hyphens, as in a word search
    long_letters: tuple[str, ...] = ()
    column: str | int | None = None

    @classmethod
    def of(cls, wordlist: Any = None, more: Any = (), exclude: Any = None, **reading: Any) -> "Source":
        """Open the lists. With none named, it takes the default for the language."""
        check_language(language := reading.get("language"))
        lists: tuple[ListFile, ...]
        if wordlist is None and not more:  # nobody named it, so nobody meant a file
            lists = (ListFile.open(DEFAULT_LISTS.get(language, "english"))._replace(hides_file=False),)
        elif not (lists := _opened(wordlist) + _opened(more)):
            raise OptionError("Expected a word list; found none.")
        source = cls(lists, () if exclude is None else _opened(exclude), **reading)
        return source._replace(language=language or source.own_language)

    @property
    def own_language(self) -> Language | None:
        """The one that its lists set, if they agree."""
        languages = {file.language for file in self.lists} - {None}
        return languages.pop() if len(languages) == 1 else None

    @property
    def bundled_language(self) -> Language | None:
        """None unless its lists are all ours, and in one language."""
        languages = {BUNDLED[file.name].language if file.bundled else None for file in self.lists}
        return languages.pop() if len(languages) == 1 else None

    @property
    def folding(self) -> Folding:
        return folding_of(self.language, self.long_letters)

    def is_german(self, file: ListFile) -> bool:
        return (self.language or SYSTEM_LANGUAGES.get(file.name)) == "de"

    def folded(self, language: Language | None, long_letters: tuple[str, ...], joined: bool) -> "Source":
        is_ours = all(file.bundled for file in self.lists + self.exclude)  # and so has nothing to join
        return self._replace(language=language, long_letters=long_letters, joined=joined and not is_ours)

    def check(self) -> None:
        check_language(self.language)
        Reading.of(self._asdict())
        if not isinstance(self.no_names, bool):
            raise OptionError(f"Expected True or False as no_names; found {self.no_names!r:.40}.")

    def fingerprint(self, salt: object) -> str | None:
        """A name for the content and options, never for a user's path or time. None if not all are files."""
        files = self.lists + self.exclude
        marks = [file.mark for file in files]
        shape = [
            (len(mark), file.bundled, self.is_german(file)) for file, mark in zip(files, marks, strict=True)
        ]
        # Two unrelated 32-bit sums: importing hashlib alone would take longer than both.
        options = ascii((salt, len(self.lists), shape, self[2:])).encode()
        crc, adler = zlib.crc32(options), zlib.adler32(options)
        for mark in marks:
            if not isinstance(mark, bytes):
                return None
            crc, adler = zlib.crc32(mark, crc), zlib.adler32(mark, adler)
        return f"{crc:08x}{adler:08x}"


def _opened(names: Any) -> tuple[ListFile, ...]:
    if hasattr(names, "source"):  # a lexicon
        return (ListFile(names.name, tuple(names)),)
    if isinstance(names, str | bytes) or not isinstance(names, Iterable):
        names = [names]
    return tuple(map(ListFile.open, names))
