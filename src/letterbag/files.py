"""Bytes from files and streams, within a limit, and text from bytes."""

import os
from typing import BinaryIO

from letterbag.errors import LetterbagError, LimitError, OptionError
from letterbag.letters import printable

# The encodings of the languages that have games here. Each further one
# makes short files in the others likelier to be misread.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_WINDOWS = ("cp1250", "cp1251", "cp1252", "cp1254", "gb18030")
_BLOCK = 1 << 22


def read_file(path: str | os.PathLike[str], limit: int, what: str) -> bytes:
    """The content of a file of at most `limit` bytes. `what` names it in errors, as in "word list"."""
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, limit, f"{what} {os.fspath(path)!r}")
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        raise unreadable(f"{what} {os.fspath(path)!r}", error) from error


def read_stream(stream: BinaryIO, limit: int, what: str) -> bytes:
    """The rest of a stream, if that is at most `limit` bytes."""
    blocks = []
    room = limit
    try:
        # In blocks, because one read of `limit` bytes would reserve them all.
        while block := stream.read(min(_BLOCK, room + 1)):
            room -= len(block)
            if room < 0:
                size = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit:,} bytes"
                raise LimitError(f"The {what} is larger than the limit of {size}.")
            blocks.append(block)
    except OSError as error:
        raise unreadable(what, error) from error
    return b"".join(blocks)


def unreadable(what: str, error: Exception) -> LetterbagError:
    cause = getattr(error, "strerror", None) or str(error)
    return LetterbagError(f"Cannot read the {what}: {printable(cause)}.")


def encoding_of(data: bytes, name: str) -> str:
    """The name of the codec that `data` is written in. Plain ASCII counts as UTF-8."""
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE + _WINDOWS,
        no_match_encoding="utf-8",
        compat_names=False,
    )["encoding"]
    if found is None:
        raise LetterbagError(
            f"{name!r} is not a text file. Save it as plain text or CSV, or name its --encoding."
        )
    return "utf-8" if found == "ascii" else found


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text of `data`, without a byte order mark, and the encoding that it was read in."""
    encoding = encoding or encoding_of(data, name)
    try:
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except UnicodeError as error:
        where = f" at byte {error.start + 1:,}" if isinstance(error, UnicodeDecodeError) else ""
        raise LetterbagError(
            f"Expected {printable(encoding)} text in {name!r}; found something else{where}. "
            "Name its encoding with --encoding."
        ) from error
    except (LookupError, ValueError) as error:
        raise OptionError(
            f"Expected an --encoding such as utf-8, cp1252 or gb18030; found {encoding!r}."
        ) from error
