"""Visitors' own word lists. Each is held in memory alone, under a token that only its browser knows."""

import gc
import re
import threading
from collections import OrderedDict
from typing import Any, NamedTuple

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
    lexicon: Lexicon  # in one reading only, since each takes as much room again
    size: int


class OwnLists:
    """A lexicon and its solvers refer to each other, so only the collector frees one that is let go."""

    def __init__(self) -> None:
        self._held: OrderedDict[str, _Held] = OrderedDict()  # the one least lately used first
        self._lock = threading.Lock()

    def add(self, token: object, name: str, data: bytes, **reading: Any) -> Lexicon:
        """`reading` holds fields of a `Source`, such as its encoding."""
        token, content = _checked(token), unpack(data, name, limits.OWN_LIST_BYTES)
        if content[:2] in (b"\x1f\x8b", b"PK") and unpack(content, name, limits.OWN_LIST_BYTES) != content:
            raise OptionError(f"Expected a list in {name!r}; found another archive. Unpack it first.")
        lexicon = Lexicon.of(_Private((ListFile(name, content),), **reading))
        with self._lock:
            self._held[token] = _Held(lexicon, len(content))
            self._held.move_to_end(token)
            while len(self._held) > limits.OWN_LISTS or self._size() > limits.OWN_LISTS_BYTES:
                self._held.popitem(last=False)
        gc.collect()
        return lexicon

    def _size(self) -> int:
        return sum(held.size for held in self._held.values())

    def forget(self, token: object) -> None:
        with self._lock:
            self._held.pop(_checked(token), None)
        gc.collect()

    def source(self, token: object) -> Source:
        return self._find(_checked(token)).lexicon.source

    def read_as(
        self, token: object, language: Language | None, long_letters: tuple[str, ...], joined: bool
    ) -> Lexicon:
        held = self._find(token := _checked(token))
        source = held.lexicon.source.folded(language, long_letters, joined)
        if source != held.lexicon.source:
            held = held._replace(lexicon=Lexicon.of(source))
            with self._lock:
                if token in self._held:
                    self._held[token] = held
            gc.collect()
        return held.lexicon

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
