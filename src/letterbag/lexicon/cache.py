"""A disposable store of packed word lists and built-in games. It never fails: a fault only costs time.

A file is a line of its parts' sizes and a checksum, then the parts.
"""

import os
import sys
import zlib
from contextlib import suppress

from letterbag.errors import LetterbagError
from letterbag.files import write_file

MOST_BYTES = 500_000_000
MOST_FILES = 64
_ENDING = ".letterbag-cache"  # only these are ever deleted, as the folder may be one that the user shares


def folder() -> str:
    if chosen := os.environ.get("LETTERBAG_CACHE_DIR"):
        return chosen
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    home = os.environ.get("XDG_CACHE_HOME", "")  # whose specification says to ignore a relative path
    return os.path.join(home if os.path.isabs(home) else os.path.expanduser(usual), "letterbag")


def load(key: str) -> list[bytes] | None:
    path = os.path.join(folder(), key + _ENDING)
    try:
        with open(path, "rb") as file:
            *sizes, checksum = map(int, file.readline(200).split())
            if min(sizes) < 0 or file.tell() + sum(sizes) != os.fstat(file.fileno()).st_size:
                return None
            parts = [file.read(size) for size in sizes]
    except (OSError, ValueError):
        return None
    if checksum != _checksum(key, parts):
        return None
    with suppress(OSError):
        os.utime(path)  # so that pruning takes the files least lately used
    return parts


def store(key: str, parts: list[bytes]) -> None:
    heading = " ".join(map(str, [*map(len, parts), _checksum(key, parts)])).encode()
    with suppress(OSError, LetterbagError):
        os.makedirs(folder(), mode=0o700, exist_ok=True)
        # A user's list may be private, and the cache holds all of it.
        write_file(os.path.join(folder(), key + _ENDING), [heading, b"\n", *parts], "cache", 0o600)
        _prune()


def _checksum(key: str, parts: list[bytes]) -> int:
    checksum = zlib.crc32(f"{key} {[*map(len, parts)]}".encode())
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return checksum


def _prune() -> None:
    with os.scandir(folder()) as entries:
        files = [(entry.stat(), entry.path) for entry in entries if entry.name.endswith(_ENDING)]
    files.sort(key=lambda file: file[0].st_mtime, reverse=True)
    total = 0
    for kept, (status, path) in enumerate(files):
        total += status.st_size
        if kept and (kept >= MOST_FILES or total > MOST_BYTES):
            os.remove(path)
