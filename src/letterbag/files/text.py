"""Text from bytes."""

import codecs
import re
from typing import cast

from letterbag import limits
from letterbag.errors import LetterbagError, Mention, OptionError
from letterbag.files import SHEET
from letterbag.files.archives import unpack
from letterbag.letters import printable

_MARKS = {codecs.BOM_UTF8: "utf-8-sig", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
# The code pages of the languages that have games here. Each further one
# makes short files in the others likelier to be misread.
_CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1254", "gb18030", "iso8859-2", "koi8-r")
_KNOWN = ("utf-8", "utf-16-le", "utf-16-be", *_CODE_PAGES)


def check_encoding(encoding: object) -> None:
    try:
        if encoding is not None:
            b" ".decode(cast(str, encoding), "replace")
    except (LookupError, TypeError, ValueError) as error:
        raise OptionError(
            "Expected an encoding such as utf-8, cp1252 or gb18030",
            Mention(" for {encoding}"),
            f"; found {encoding!r:.40}.",
        ) from error


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text of `data` and its encoding: the one that it shows, else `encoding`, else a guess."""
    check_encoding(encoding)
    encoding = _shown_by(data, encoding) or encoding or _guess(data, name)
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError as error:
        line = len(re.findall("\r\n?|\n", error.object[: error.start].decode(encoding, "replace"))) + 1
        raise LetterbagError(
            f"Expected {printable(encoding)} text in {name!r}; found the byte "
            f"0x{error.object[error.start]:02x} on line {line}. Mend it, or save the file as UTF-8.",
            Mention(" If it is in another encoding, name that with {encoding}."),
        ) from error


def _guess(data: bytes, name: str) -> str:
    import chardet

    found = chardet.detect(data, include_encodings=_KNOWN, no_match_encoding="cp1252", compat_names=False)
    if found["encoding"] is None:
        raise LetterbagError(
            f"{name!r} is not a text file. Save it as text, CSV or an .xlsx workbook.",
            Mention(" If it is text, name its encoding with {encoding}."),
        )
    return found["encoding"]


def puzzle_text(data: bytes, name: str, encoding: str | None) -> str:
    """The text of a puzzle's file, which is too short to guess an encoding from."""
    text, _ = decode(unpack(data, name, limits.PUZZLE_BYTES), name, "utf-8" if encoding is None else encoding)
    if len(titles := list(sheets_in(text))) > 1:
        found = f"{titles[0][:40]!r} and {titles[1][:40]!r}"
        raise LetterbagError(f"Expected one sheet in {name!r}; found {found}. Save each by itself.")
    return text


def sheets_in(text: str) -> dict[str, str]:
    """By title. Nothing, unless the text is of a workbook with several."""
    parts = text.split(SHEET)[1:] if text.startswith(SHEET) else []
    return {title: rows for title, _, rows in (part.partition("\n") for part in parts)}


def puzzle_decoder(first_block: bytes, encoding: str | None) -> codecs.IncrementalDecoder:
    """Decodes a stream of a puzzle a line, from its first block on. A bad byte becomes U+FFFD."""
    check_encoding(encoding)
    # The block may end inside a letter, and ASCII says nothing of the lines to come.
    whole = first_block[: first_block.rfind(b"\n") + 1] or first_block
    is_open = encoding and whole.isascii() and "\n".encode(encoding) == b"\n"
    chosen = encoding if is_open else _shown_by(whole, encoding) or encoding
    return codecs.getincrementaldecoder(chosen or "utf-8")("replace")


def _shown_by(data: bytes, named: str | None) -> str | None:
    """A byte order mark, or sound UTF-8. These beat an encoding that was named for another file."""
    if marked := _MARKS.get(data[:3]) or _MARKS.get(data[:2]):
        return marked
    try:
        data.decode()
    except UnicodeDecodeError:
        return None
    return None if b"\0" in data or (named and b"\x1b" in data) else "utf-8"  # as in UTF-16 and ISO 2022
