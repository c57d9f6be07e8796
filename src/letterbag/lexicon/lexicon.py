"""The lexicon: an index by initial letter over prefix automata. It knows nothing about games."""

from collections.abc import Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

import ahocorasick

from letterbag.errors import Message, OptionError
from letterbag.letters import Language, check_language, fold, is_mark
from letterbag.lexicon.contents import Loose, Packed, contents_of
from letterbag.lexicon.source import BUNDLED, Layout, ListFile, ListName, Report, Source, doubt_about

if TYPE_CHECKING:
    from letterbag.lexicon.trie import Trie

_DEFAULT = BUNDLED[:1]


class Lexicon:
    """An immutable set of words, safe to share between threads and to pickle."""

    __slots__ = ("__weakref__", "_contents", "_index", "_marked", "_readings", "_source", "derived")

    _source: Source
    _contents: Loose | Packed
    _index: dict[str, Any]  # by the first code point of an initial
    _marked: bool
    _readings: dict[tuple[str | None, bool], "Lexicon"]  # of the same lists, by language and joining
    derived: dict[Hashable, Any]  # what others build on this lexicon and keep for as long as it lives

    def __init__(
        self,
        words: Iterable[str],
        *,
        language: Language | None = None,
        no_names: bool = False,
        name: str = "words",
    ) -> None:
        """A lexicon of these words, in any case. Entries that are not words are skipped and counted."""
        self.__setstate__(Source((ListFile.of(name, words),), (), no_names, language))

    @classmethod
    def load(
        cls,
        wordlist: ListName | Iterable[ListName] = _DEFAULT,
        *more: ListName,
        exclude: "ListName | Iterable[ListName] | Lexicon | None" = None,
        no_names: bool = False,
        language: Language | None = None,
        encoding: str | None = None,
        layout: Layout | None = None,
        joined: bool = False,
    ) -> "Lexicon":
        """Read and merge word lists, each a file or the name of a bundled one."""
        if not (lists := _open(wordlist) + _open(more)):
            raise OptionError("Expected a word list; found none.")
        if wordlist is _DEFAULT:  # nobody named it, so nobody meant a file
            lists = (lists[0]._replace(hides_file=False),)
        unwanted = () if exclude is None else _open(exclude)
        return cls._of(Source(lists, unwanted, no_names, language, encoding, layout, joined))

    @classmethod
    def _of(cls, source: Source) -> "Lexicon":
        lexicon = cls.__new__(cls)
        lexicon.__setstate__(source)
        return lexicon

    def __getstate__(self) -> Source:
        return self._source  # the lists' whole content, so the other side needs no file

    def __setstate__(self, source: Source) -> None:
        source.check()
        contents = contents_of(source)
        marked = any(len(letter) > 1 for letter in contents.alphabet)
        fields: dict[str, object] = {"_index": {}, "_readings": {}, "derived": {}}
        for name, value in (fields | {"_source": source, "_contents": contents, "_marked": marked}).items():
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A lexicon is immutable.")

    def in_language(self, code: Language | None) -> "Lexicon":
        """The same lists, with accents treated as that language's games treat them; with None, all kept."""
        check_language(code)
        return self._read_again(code, self._source.joined)

    def joined(self) -> "Lexicon":
        """The same lists, with entries that lose their spaces and hyphens, as in a word search."""
        if all(file.bundled for file in self._source.lists + self._source.exclude):
            return self  # they have no such entries
        return self._read_again(self.language, True)

    def _read_again(self, language: str | None, joined: bool) -> "Lexicon":
        if (language, joined) == (self.language, self._source.joined):
            return self
        if (language, joined) not in self._readings:
            source = self._source._replace(language=language, joined=joined)
            self._readings[language, joined] = self._of(source)
        return self._readings[language, joined]

    def doubts(self) -> list[Message]:
        """What was guessed or skipped in the lists, and may surprise."""
        files = self._source.lists + self._source.exclude
        messages = [doubt_about(files[at].name, text, advice) for at, text, advice in self._contents.doubts]
        for name in (file.name for file in files if file.hides_file):
            messages.append((f"{name} is the bundled list. To read the file of that name, write ./{name}.",))
        return messages

    def why_left_out(self, text: str) -> str | None:
        """Why this folded entry of the lists is no word: "excluded", or the reason that it was skipped."""
        return self._contents.left_out.get(text.replace("’", "'"))

    @property
    def name(self) -> str:
        return " + ".join(file.name for file in self._source.lists)

    @property
    def bundled(self) -> bool:
        """Whether its lists are all ours, and so English."""
        return all(file.bundled for file in self._source.lists)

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
        """The words as they are spelt, in the order of their folded code points."""
        for initial in self.initials():
            yield from self.as_spelt(sorted(self._contents.words(initial)))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.is_word(fold(word, self.language))

    def has_prefix(self, prefix: str) -> bool:
        """Whether some word starts with these letters, in any case."""
        return isinstance(prefix, str) and self.starts_a_word(fold(prefix, self.language))

    def gloss(self, word: str) -> str | None:
        """What the list says beside this word."""
        glosses = self._contents.glosses
        return glosses.get(word) or glosses.get(fold(word, self.language)) if glosses else None

    @property
    def respells(self) -> bool:
        """Whether some word has a final sigma or a joiner, which folding loses."""
        return bool(self._contents.spellings)

    def as_spelt(self, words: list[str]) -> list[str]:
        """Folded words, with their final sigmas and joiners."""
        spellings = self._contents.spellings
        return [spellings.get(word) or word for word in words] if spellings else words

    # The rest is for the engines, and takes folded text.

    def initials(self) -> list[str]:
        return sorted({letter[0] for letter in self.alphabet})

    def with_initial(self, initial: str) -> list[str]:
        return self._contents.words(initial)

    def automaton(self, initial: str) -> Any:
        """The automaton of the words with this initial, each its own value. None if there are none."""
        if initial not in self._index:
            if (automaton := self._new_automaton(initial)) is None:
                return None
            self._index.setdefault(initial, automaton)
        return self._index[initial]

    def scanner(self, initial: str) -> Any:
        """The same, but ready for `iter`. It is built anew, as a change would break other threads' walks."""
        automaton = self._index.get(initial)
        if automaton is None or automaton.kind != ahocorasick.AHOCORASICK:
            if (automaton := self._new_automaton(initial)) is None:
                return None
            automaton.make_automaton()
            self._index[initial] = automaton
        return automaton

    def _new_automaton(self, initial: str) -> Any:
        if not (words := self._contents.words(initial)):
            return None  # an empty automaton can end the process
        automaton = ahocorasick.Automaton()
        for word in words:
            automaton.add_word(word, word)
        return automaton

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
