"""The lexicon: an index by initial letter over prefix automata. It knows nothing about games."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from letterbag.errors import Message
from letterbag.letters import Folding, Language, check_language, fold, is_mark, letters_of, unbound
from letterbag.lexicon.contents import Loose, Packed, contents_of
from letterbag.lexicon.named import DEFAULT_LISTS
from letterbag.lexicon.source import Layout, ListFile, ListName, Report, Source, doubt_about
from letterbag.limits import WORD_LETTERS

if TYPE_CHECKING:
    from letterbag.lexicon.outline import Outline
    from letterbag.lexicon.trie import Trie

_SAMPLE = 200  # words: enough to tell whether a list is English


class Lexicon:
    """An immutable set of words, safe to share between threads and to pickle."""

    __slots__ = ("__weakref__", "_contents", "_index", "_marked", "_readings", "derived", "folding", "source")

    source: Source
    folding: Folding
    _contents: Loose | Packed
    _index: dict[str, Any]  # by the first code point of an initial
    _marked: bool
    _readings: dict[Hashable, "Lexicon"]  # of the same lists, in other ways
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
        wordlist: ListName | Iterable[ListName] | None = None,
        *more: ListName,
        exclude: "ListName | Iterable[ListName] | Lexicon | None" = None,
        no_names: bool = False,
        language: Language | None = None,
        encoding: str | None = None,
        layout: Layout | None = None,
        column: str | int | None = None,
    ) -> "Lexicon":
        """Read and merge word lists, each a file or a name. The default is the language's bundled list."""
        reading = {"encoding": encoding, "layout": layout, "column": column}
        return cls.of(Source.of(wordlist, more, exclude, no_names=no_names, language=language, **reading))

    @classmethod
    def of(cls, source: Source) -> "Lexicon":
        lexicon = cls.__new__(cls)
        lexicon.__setstate__(source)
        return lexicon

    def __getstate__(self) -> Source:
        return self.source  # the lists' whole content, so the other side needs no file

    def __setstate__(self, source: Source) -> None:
        source.check()
        contents = contents_of(source)
        marked = any(len(letter) > 1 for letter in contents.alphabet)
        fields: dict[str, object] = {"_index": {}, "_readings": {}, "derived": {}}
        for name, value in (
            fields | {"source": source, "folding": source.folding, "_contents": contents, "_marked": marked}
        ).items():
            object.__setattr__(self, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A lexicon is immutable.")

    def in_language(self, code: Language | None) -> "Lexicon":
        """The same lists, with accents treated as that language's games treat them; with None, all kept."""
        check_language(code)
        return self.read_as(self.source._replace(language=code))

    def read_as(self, source: Source) -> "Lexicon":
        """The same lists, read in another way."""
        how = source.language, source.joined, source.long_letters
        if how == (self.language, self.source.joined, self.source.long_letters):
            return self
        if how not in self._readings:
            self._readings[how] = self.of(source)
        return self._readings[how]

    def doubts(self) -> list[Message]:
        """What was guessed or skipped in the lists, and may surprise."""
        files = self.source.lists + self.source.exclude
        messages = [doubt_about(files[at].name, text, advice) for at, text, advice in self._contents.doubts]
        for name in (file.name for file in files if file.hides_file):
            messages.append((f"{name} is the bundled list. To read the file of that name, write ./{name}.",))
        return messages

    def why_left_out(self, text: str) -> str | None:
        """Why this folded entry of the lists is no word: "excluded", or the reason that it was skipped."""
        return self._contents.left_out.get(text.replace("’", "'"))

    @property
    def name(self) -> str:
        return " + ".join(file.name for file in self.source.lists)

    @property
    def language(self) -> Language | None:
        return self.source.language

    @property
    def is_english(self) -> bool:
        """Whether the bundled meanings are of its words. With no language, a sample must plainly be."""
        if "is_english" not in self.derived:
            language = self.source.bundled_language or self.language
            self.derived["is_english"] = language == "en" if language else self._sounds_english()
        return bool(self.derived["is_english"])

    def _sounds_english(self) -> bool:
        from letterbag.lexicon.definitions import define

        words = self.with_initial("m") if len(self) > 100 * _SAMPLE else self.starting_with("")
        sample = words[:: len(words) // _SAMPLE + 1]
        known = sum(map(bool, map(define, sample)))
        # A long list is full of rare words that we do not define. A short one may be half false friends,
        # so it may have only a name or two that we lack.
        strangers = 0.75 * len(sample) if len(self) > _SAMPLE else max(len(self) > 2, len(self) / 4)
        if not known or len(sample) - known > strangers:
            return False
        if not 2 < len(self) <= 100 * _SAMPLE or known > max(5, 0.9 * len(sample)):
            return True
        # French has most of these: pain, chat, table, lit.
        rivals = (Lexicon.load(name) for code, name in DEFAULT_LISTS.items() if code not in (None, "en"))
        return all(sum(map(rival.__contains__, sample)) < known for rival in rivals)

    def meaning(self, word: str) -> str | None:
        from letterbag.lexicon.definitions import define

        return define(word) if self.is_english else None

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
        return isinstance(word, str) and self.holds(fold(word, self.folding))

    def has_prefix(self, prefix: str) -> bool:
        """Whether some word starts with these letters, in any case."""
        return isinstance(prefix, str) and self.starts_a_word(fold(prefix, self.folding))

    def gloss(self, word: str) -> str | None:
        """What the list says beside this word."""
        glosses = self._contents.glosses
        return glosses.get(word) or glosses.get(fold(word, self.folding)) if glosses else None

    def spellings(self, word: str) -> list[str]:
        """How the lists write a word, in lower case, where that is not just as its tiles do."""
        spellings = self._contents.spellings
        return (spellings.get(fold(word, self.folding)) or "").split() if spellings else []

    @property
    def has_notes(self) -> bool:
        """Whether any word has a gloss or a spelling."""
        return bool(self._contents.glosses or self._contents.spellings)

    @property
    def respells(self) -> bool:
        """Whether `as_spelt` changes any word."""
        return bool(self._contents.shapes or self.source.long_letters)

    def as_spelt(self, words: list[str]) -> list[str]:
        """Folded words as they are given out: with their final sigmas and joiners, and with no bonds."""
        shapes = self._contents.shapes
        return [unbound(shapes.get(word) or word) for word in words] if self.respells else words

    # The rest is for the engines, and takes folded text.

    def initials(self) -> list[str]:
        return sorted({letter[0] for letter in self.alphabet})

    def with_initial(self, initial: str) -> list[str]:
        return self._contents.words(initial)

    def outlined(
        self,
        outline: "Outline",
        read: Callable[[str], str] = str,
        shortest: int = 1,
        longest: int = WORD_LETTERS,
        also: Iterable["Outline"] = (),
    ) -> Iterator[list[str]]:
        """In batches, all the words of these lengths that fit the outlines, and perhaps some others.

        `read` may make each letter another, or two others.
        """
        if self.trie is None:
            initials = {letter[0] for letter in self.alphabet if outline.may_start_with(read(letter))}
            return map(self.with_initial, sorted(initials))
        letters = list(map(read, self.alphabet))
        outlines = [(list(map(x.slots_for, letters)), x.loops, x.ends) for x in (outline, *also)]
        return self.trie.outlined(outlines, min(shortest, longest + 1), longest)

    def automaton(self, initial: str) -> Any:
        """The automaton of the words with this initial, each its own value. None if there are none."""
        if initial not in self._index:
            if (automaton := self._new_automaton(initial)) is None:
                return None
            self._index.setdefault(initial, automaton)
        return self._index[initial]

    def scanner(self, initial: str) -> Any:
        """The same, but ready for `iter`. It is built anew, as a change would break other threads' walks."""
        import ahocorasick

        automaton = self._index.get(initial)
        if automaton is None or automaton.kind != ahocorasick.AHOCORASICK:
            if (automaton := self._new_automaton(initial)) is None:
                return None
            automaton.make_automaton()
            self._index[initial] = automaton
        return automaton

    def _new_automaton(self, initial: str) -> Any:
        import ahocorasick  # the native engine needs none

        if not (words := self._contents.words(initial)):
            return None  # an empty automaton can end the process
        automaton = ahocorasick.Automaton()
        for word in words:
            automaton.add_word(word, word)
        return automaton

    def holds(self, text: str) -> bool:
        """As `is_word`, but with no automaton to build first, where there is a trie."""
        return self.is_word(text) if self.trie is None else self.trie.holds(letters_of(text))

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
