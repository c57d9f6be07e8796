"""The meanings of English words, found by bisection in a sorted file so that little of it is read."""

import functools
import importlib
import mmap
import os


@functools.cache
def _lines() -> mmap.mmap:
    """The file's lines, each a word, a tab and a meaning. Only slices of it are read, so threads share it."""
    folder = importlib.import_module("letterbag.wordlists").__path__[0]
    with open(os.path.join(folder, "definitions.txt"), "rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def define(word: str) -> str | None:
    """A short meaning of an English word in any case, or None. An inflected form names its stem."""
    if not (isinstance(word, str) and word.isascii() and word.isalpha()):
        return None
    wanted, lines = word.lower().encode(), _lines()
    low, high = 0, len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        end = lines.find(b"\n", start) + 1
        entry, _, meaning = lines[start:end].partition(b"\t")
        if entry == wanted:
            return meaning.decode().rstrip()
        if entry < wanted:
            low = end
        else:
            high = start
    return None
