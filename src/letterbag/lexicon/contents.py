"""A lexicon's words, notes and report: from the cache if they are there, else read and packed."""

import marshal  # Python has it loaded already, which saves every start the time to import json
import os
import sys
import unicodedata
from functools import cached_property

from letterbag.lexicon import cache
from letterbag.lexicon.notes import Notes
from letterbag.lexicon.source import Report, Source

FORMAT = 7  # of a cache file's parts, and of the rules that read a list

try:
    from letterbag.lexicon import trie as packer
except ImportError:  # installed without a compiler
    CAN_PACK = False
else:
    CAN_PACK = True


class Loose:
    """The words as strings, where there is no native code to pack them."""

    trie = None

    def __init__(self, source: Source) -> None:
        from letterbag.lexicon.alphabet import alphabet_of
        from letterbag.lexicon.merging import merged

        words, self.report, self.doubts, notes = merged(source)
        self.glosses, self.shapes, self.spellings, self.left_out = notes
        self.size = len(words)
        self.alphabet = alphabet_of(words)
        self._by_initial: dict[str, list[str]] = {}
        for word in words:
            self._by_initial.setdefault(word[0], []).append(word)

    def words(self, initial: str) -> list[str]:
        return self._by_initial.get(initial, [])


class Packed:
    """The words in a packed trie. The rest stays as it was stored until it is asked for."""

    def __init__(self, parts: list[bytes]) -> None:
        stored, letters, self._report, self._doubts, *notes = parts
        self.glosses, self.shapes, self.spellings, self.left_out = map(Notes, notes)
        self.alphabet = tuple(letters.decode().split())
        self.trie = packer.Trie(stored, self.alphabet)
        self.size = len(self.trie)

    def words(self, initial: str) -> list[str]:
        return [word for number in self._numbers.get(initial, ()) for word in self.trie.words(number)]

    @cached_property
    def _numbers(self) -> dict[str, list[int]]:
        numbers: dict[str, list[int]] = {}
        for number, letter in enumerate(self.alphabet):
            numbers.setdefault(letter[0], []).append(number)
        return numbers

    @cached_property
    def report(self) -> Report:
        return Report(*marshal.loads(self._report))

    @cached_property
    def doubts(self) -> list[tuple[int, str, str]]:
        return list(marshal.loads(self._doubts))


def contents_of(source: Source) -> Loose | Packed:
    if not CAN_PACK:
        return Loose(source)
    # The build's time is in the key, so that no release ever uses what another one read.
    build = (FORMAT, os.stat(packer.__file__).st_mtime_ns, unicodedata.unidata_version, sys.byteorder)
    key = source.fingerprint(build)
    if key and (parts := cache.load(key)):
        try:
            return Packed(parts)
        except ValueError:
            pass  # damaged, though its checksum holds
    parts = _pack(source)
    if key:
        cache.store(key, parts)
    return Packed(parts)


def _pack(source: Source) -> list[bytes]:
    from letterbag.lexicon.alphabet import alphabet_of, numbered
    from letterbag.lexicon.merging import merged  # a cached list needs no reader

    words, report, doubts, notes = merged(source)
    alphabet = alphabet_of(words)
    return [
        packer.pack(numbered(words, alphabet)),
        " ".join(alphabet).encode(),
        marshal.dumps(tuple(report)),
        marshal.dumps(list(map(tuple, doubts))),
        *(bytes(each.stored) for each in notes),
    ]
