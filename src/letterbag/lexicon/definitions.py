"""The meanings of English words."""

import mmap
from functools import cache

from letterbag.lexicon.named import bundled_file
from letterbag.lexicon.notes import Notes


def define(word: str) -> str | None:
    """A short meaning of an English word in any case, or None. An inflected form names its stem."""
    return _meanings().get(word.lower()) if isinstance(word, str) else None


@cache
def _meanings() -> Notes:
    """The file is mapped, so that only the few pages of a bisection are read."""
    with open(bundled_file("definitions.txt"), "rb") as file:
        return Notes(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
