"""How much memory the server really has, and how it gives some back."""

import ctypes
import gc
import platform
from collections.abc import Callable, Iterable

import psutil

# glibc keeps freed memory for the thread that had it, unless it is asked to hand it back.
_LIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_MMAP_THRESHOLD = -3  # blocks over this size go back as they are freed. Left alone, it creeps up to 32 MB.


class Memory:
    def __init__(self, caches: Callable[[], Iterable[object]]) -> None:
        """Each step through `caches()` lets go of something that can be made again."""
        self._caches, self._process = caches, psutil.Process()
        if _LIBC:
            _LIBC.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        self._at_start = self._process.memory_info().rss

    def used(self) -> int:
        """Bytes, beyond those that the server started with."""
        return int(self._process.memory_info().rss - self._at_start)

    def reclaim(self, down_to: int) -> None:
        """It lets go of no more than it must."""
        self._hand_back()
        steps = iter(self._caches())
        while self.used() > down_to and next(steps, steps) is not steps:
            self._hand_back()

    @staticmethod
    def _hand_back() -> None:
        gc.collect()  # a lexicon and its kinds refer to each other
        if _LIBC:
            _LIBC.malloc_trim(0)
