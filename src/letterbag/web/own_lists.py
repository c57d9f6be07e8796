"""Visitors' own word lists. Each is held in memory alone, under a token that only its browser knows."""

import gc
import re
import threading
from collections import OrderedDict
from collections.abc import Iterator
from typing import Any, ClassVar, NamedTuple
from weakref import WeakSet

from letterbag import limits
from letterbag.errors import LetterbagError, OptionError
from letterbag.files.archives import unpack
from letterbag.letters import Language
from letterbag.lexicon import Lexicon
from letterbag.lexicon.source import ListFile, Source


class ListNotHeld(LetterbagError):
    """The page then sends the list again."""


class _Private(Source):
    def fingerprint(self, salt: object) -> None:
        """With no name for it, the cache writes none of it to disk."""


class _Held(NamedTuple):
    source: Source
    lexicon: Lexicon | None  # in one reading only, since each takes as much room again
    size: int


class OwnLists:
    everyones: ClassVar[WeakSet["OwnLists"]] = WeakSet()

    def __init__(self) -> None:
        self.everyones.add(self)
        self._held: OrderedDict[str, _Held] = OrderedDict()  # the one least lately used first
        self._lock = threading.Lock()

    def add(self, token: object, name: str, data: bytes, **reading: Any) -> Lexicon:
        """`reading` holds fields of a `Source`, such as its encoding."""
        token, content = _checked(token), unpack(data, name, limits.OWN_LIST_BYTES)
        if content[:2] in (b"\x1f\x8b", b"PK") and unpack(content, name, limits.OWN_LIST_BYTES) != content:
            raise OptionError(f"Expected a list in {name!r}; found another archive. Unpack it first.")
        lexicon = Lexicon.of(_Private((ListFile(name, content),), **reading))
        with self._lock:
            self._held[token] = _Held(lexicon.source, lexicon, len(content))
            self._held.move_to_end(token)
            while len(self._held) > limits.OWN_LISTS or self._size() > limits.OWN_LISTS_BYTES:
                self._held.popitem(last=False)
        return lexicon

    def _size(self) -> int:
        return sum(held.size for held in self._held.values())

    def forget(self, token: object) -> None:
        with self._lock:
            self._held.pop(_checked(token), None)
        gc.collect()  # a lexicon and its kinds refer to each other

    def source(self, token: object) -> Source:
        return self._find(_checked(token)).source

    def read_as(
        self, token: object, language: Language | None, long_letters: tuple[str, ...], joined: bool
    ) -> Lexicon:
        held = self._find(token := _checked(token))
        source = held.source.folded(language, long_letters, joined)
        if held.lexicon is not None and source == held.lexicon.source:
            return held.lexicon
        lexicon = Lexicon.of(source)
        with self._lock:
            if token in self._held and self._held[token].source is held.source:
                self._held[token] = held._replace(lexicon=lexicon)
        return lexicon

    def let_go(self) -> Iterator[None]:
        """Of the lexicons, half at each step, and the largest first. Each list's text stays."""
        while read := [
            (held.size, token) for token, held in self._held.copy().items() if held.lexicon is not None
        ]:
            with self._lock:
                for _, token in sorted(read)[len(read) // 2 :]:
                    if token in self._held:
                        self._held[token] = self._held[token]._replace(lexicon=None)
            yield

    def _find(self, token: str) -> _Held:
        with self._lock:
            if token not in self._held:
                raise ListNotHeld("The server does not hold this list.")
            self._held.move_to_end(token)
            return self._held[token]


def _checked(token: object) -> str:
    if not (isinstance(token, str) and re.fullmatch("[0-9a-f]{32}", token)):
        raise OptionError("Expected a list's token, of 32 hexadecimal digits.")
    return token
