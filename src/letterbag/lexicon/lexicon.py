"""The lexicon: an index by initial letter over prefix automata. It knows nothing about games."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

import ahocorasick

from letterbag.errors import OptionError
from letterbag.letters import check_language, fold, is_mark
from letterbag.lexicon.contents import Loose, Packed, contents_of
from letterbag.lexicon.source import BUNDLED, ListFile, ListName, Report, Source

if TYPE_CHECKING:
    from letterbag.lexicon.trie import Trie


class Lexicon:
    """An immutable set of words, safe to share between threads and to pickle."""

    __slots__ = ("__weakref__", "_contents", "_index", "_languages", "_marked", "_source", "derived")

    _source: Source
    _contents: Loose | Packed
    _index: dict[str, Any]  # by the first code point of an initial
    _marked: bool
    _languages: dict[str | None, "Lexicon"]
    derived: dict[Hashable, Any]  # what others build on this lexicon and keep for as long as it lives

    def __init__(self, words: Iterable[str], *, language: str | None = None, no_names: bool = False) -> None:
        """A lexicon of these words, in any case. Entries that are not words are skipped and counted."""
        from letterbag.lexicon.wordlist import taken

        self.__setstate__(Source((ListFile("words", tuple(taken(words))),), (), no_names, language))

    @classmethod
    def load(
        cls,
        wordlist: ListName | Iterable[ListName] = BUNDLED[0],
        *more: ListName,
        exclude: ListName | Iterable[ListName] | None = None,
        no_names: bool = False,
        language: str | None = None,
        encoding: str | None = None,
        layout: str | None = None,
    ) -> "Lexicon":
        """Read and merge word lists, each a file or the name of a bundled one."""
        if not (lists := _open(wordlist) + _open(more)):
            raise OptionError("Expected a word list; found none.")
        return cls._of(Source(lists, _open(exclude or ()), no_names, language, encoding, layout))

    @classmethod
    def _of(cls, source: Source) -> "Lexicon":
        lexicon = cls.__new__(cls)
        lexicon.__setstate__(source)
        return lexicon

    def __getstate__(self) -> Source:
        return self._source  # the lists' whole content, so the other side needs no file

    def __setstate__(self, source: Source) -> None:
        if source.language is not None:
            check_language(source.language)
        contents = contents_of(source)
        marked = any(len(letter) > 1 for letter in contents.alphabet)
        fields: dict[str, object] = {"_index": {}, "_languages": {}, "derived": {}}
        for name, value in (fields | {"_source": source, "_contents": contents, "_marked": marked}).items():
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A lexicon is immutable.")

    def in_language(self, code: str | None) -> "Lexicon":
        """The same lists, with accents treated as that language's games treat them; with None, all kept."""
        if code is not None:
            check_language(code)
        if code == self.language:
            return self
        if code not in self._languages:
            self._languages[code] = self._of(self._source._replace(language=code))
        return self._languages[code]

    @property
    def name(self) -> str:
        return " + ".join(file.name for file in self._source.lists)

    @property
    def bundled(self) -> bool:
        """Whether one of its lists is ours, and so English."""
        return any(file.bundled for file in self._source.lists)

    @property
    def language(self) -> str | None:
        return self._source.language

    @property
    def alphabet(self) -> tuple[str, ...]:
        return self._contents.alphabet

    @property
    def report(self) -> Report:
        return self._contents.report

    @property
    def trie(self) -> "Trie | None":
        """The same words, packed for the native engine. None where that was not built."""
        return self._contents.trie

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self):,} words>"

    def __len__(self) -> int:
        return self._contents.size

    def __iter__(self) -> Iterator[str]:
        """The words, by code point."""
        for initial in self.initials():
            yield from sorted(self._contents.words(initial))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.is_word(fold(word, self.language))

    def has_prefix(self, prefix: str) -> bool:
        """Whether some word starts with these letters, in any case."""
        return isinstance(prefix, str) and self.starts_a_word(fold(prefix, self.language))

    @property
    def has_glosses(self) -> bool:
        return self._contents.has_glosses

    def gloss(self, word: str) -> str | None:
        """What the list says beside this word."""
        glosses = self._contents.glosses
        return glosses.get(word) or glosses.get(fold(word, self.language)) if glosses else None

    # The rest is for the engines, and takes folded text.

    def initials(self) -> list[str]:
        return sorted({letter[0] for letter in self.alphabet})

    def automaton(self, initial: str) -> Any:
        """The automaton of the words with this initial, each its own value. None if there are none."""
        if initial not in self._index:
            if not (words := self._contents.words(initial)):
                return None  # an empty automaton can end the process
            automaton = ahocorasick.Automaton()
            for word in words:
                automaton.add_word(word, word)
            self._index[initial] = automaton
        return self._index[initial]

    def is_word(self, text: str) -> bool:
        automaton = self.automaton(text[:1])
        return automaton is not None and automaton.exists(text)

    def starts_a_word(self, prefix: str) -> bool:
        automaton = self.automaton(prefix[:1])
        if automaton is None:
            return not prefix and len(self) > 0
        if not automaton.match(prefix):
            return False
        # An automaton reads code points, but प is no prefix of पानी, whose first letter is पा.
        return (
            not self._marked
            or automaton.exists(prefix)
            or any(automaton.match(prefix + letter) for letter in self.alphabet)
        )

    def starting_with(self, prefix: str) -> list[str]:
        """The words that start with these letters, in no order."""
        if not prefix:
            return [word for initial in self.initials() for word in self._contents.words(initial)]
        automaton = self.automaton(prefix[0])
        words: list[str] = [] if automaton is None else list(automaton.values(prefix))
        if self._marked:
            return [word for word in words if word == prefix or not is_mark(word[len(prefix)])]
        return words


def _open(names: ListName | Iterable[ListName]) -> tuple[ListFile, ...]:
    if isinstance(names, Lexicon):
        return (ListFile(names.name, tuple(names)),)
    if isinstance(names, str | bytes) or not isinstance(names, Iterable):
        names = [names]
    return tuple(map(ListFile.open, names))
