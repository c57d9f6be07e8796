"""Bytes from and to files, within a limit."""

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import IO

from letterbag.errors import LetterbagError, LimitError
from letterbag.letters import printable

SHEET = "\f\f"  # starts the line with a sheet's title, in the text of a workbook that has several
_BLOCK = 1 << 22


def read_file(path: str | os.PathLike[str], limit: int, what: str) -> bytes:
    """The content of a file of at most `limit` bytes. `what` names it in errors, as in "word list"."""
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, limit, f"{what} {os.fspath(path)!r}")
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        raise file_error(f"{what} {os.fspath(path)!r}", error) from error


def read_stream(stream: IO[bytes], limit: int, what: str) -> bytes:
    """The rest of a stream, if that is at most `limit` bytes."""
    blocks = []
    room = limit
    try:
        # In blocks, because one read of `limit` bytes would reserve them all.
        while block := stream.read(min(_BLOCK, room + 1)):
            room -= len(block)
            if room < 0:
                raise too_large(what, limit)
            blocks.append(block)
            if len(block) < _BLOCK and stream.isatty():  # another read would wait for a second Ctrl-D
                break
    except OSError as error:
        raise file_error(what, error) from error
    return b"".join(blocks)


def file_error(what: str, error: Exception, verb: str = "read") -> LetterbagError:
    cause = getattr(error, "strerror", None) or str(error)
    return LetterbagError(f"Cannot {verb} the {what}: {printable(cause)}.")


def too_large(what: str, limit: int) -> LimitError:
    size = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit:,} bytes"
    return LimitError(f"The {what} is larger than the limit of {size}.")


def write_file(path: str | os.PathLike[str], parts: Iterable[bytes], what: str, mode: int = 0o666) -> None:
    """Replace a file whole, or leave it as it was. A link stays a link, and a private file private."""
    try:
        folder, name = os.path.split(target := os.path.realpath(path))
        draft = os.path.join(folder, f"draft-{os.urandom(8).hex()}{os.path.splitext(name)[1]}")
        mode &= os.stat(target).st_mode if os.path.exists(target) else mode
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                file.writelines(parts)
            os.replace(draft, target)
        finally:
            with suppress(FileNotFoundError):
                os.remove(draft)
    except (OSError, ValueError) as error:
        raise file_error(f"{what} {os.fspath(path)!r}", error, "write") from None
