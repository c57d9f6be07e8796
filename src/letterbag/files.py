"""Bytes from files, streams and archives, within a limit, and text from bytes."""

import codecs
import io
import os
import re
import zlib
from itertools import islice
from typing import IO, Any, cast

from letterbag import limits
from letterbag.errors import LetterbagError, LimitError, Mention, OptionError
from letterbag.letters import printable

_MARKS = {codecs.BOM_UTF8: "utf-8-sig", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
# The code pages of the languages that have games here. Each further one
# makes short files in the others likelier to be misread.
_CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1254", "gb18030", "iso8859-2", "koi8-r")
_BLOCK = 1 << 22
_SHEET_ROWS = 1 << 20  # as in Excel
_NO_FILE = r"/$|^__MACOSX/|\.DS_Store$"


def read_file(path: str | os.PathLike[str], limit: int, what: str) -> bytes:
    """The content of a file of at most `limit` bytes. `what` names it in errors, as in "word list"."""
    try:
        with open(path, "rb") as stream:
            return read_stream(stream, limit, f"{what} {os.fspath(path)!r}")
    except (OSError, ValueError) as error:  # ValueError: a name that no file can have
        raise unreadable(f"{what} {os.fspath(path)!r}", error) from error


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
    except OSError as error:
        raise unreadable(what, error) from error
    return b"".join(blocks)


def unreadable(what: str, error: Exception) -> LetterbagError:
    cause = getattr(error, "strerror", None) or str(error)
    return LetterbagError(f"Cannot read the {what}: {printable(cause)}.")


def too_large(what: str, limit: int) -> LimitError:
    size = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit:,} bytes"
    return LimitError(f"The {what} is larger than the limit of {size}.")


def unpack(data: bytes, name: str, limit: int) -> bytes:
    """What a gzip file or a zip of one file holds, a workbook as CSV, and any other file as it is."""
    what = f"content of {name!r}"
    if data.startswith(b"\x1f\x8b"):
        import gzip

        try:
            return read_stream(cast(IO[bytes], gzip.open(io.BytesIO(data))), limit, what)
        except (EOFError, zlib.error) as error:
            raise LetterbagError(f"Expected a whole gzip file; {name!r} is damaged or cut short.") from error
    if data.startswith((b"PK\3\4", b"PK\5\6")):
        files = _unzipped(data, name, limit)
        if "xl/workbook.xml" in files:
            return _sheet_of(files, name, limit)
        if len(files) != 1:
            raise LetterbagError(
                f"Expected a zip of one file, or an .xlsx workbook; {name!r} holds {len(files):,} files."
            )
        [data] = files.values()
    if len(data) > limit:
        raise too_large(what, limit)
    return data


def _unzipped(data: bytes, name: str, limit: int) -> dict[str, bytes]:
    """The files of a zip, without the hidden ones that macOS adds."""
    import zipfile

    what = f"content of {name!r}"
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [one for one in archive.infolist() if not re.search(_NO_FILE, one.filename)]
            if sum(one.file_size for one in members) > limit:
                raise too_large(what, limit)
            # zipfile stops at a member's stated size only with these methods, and only if read in blocks.
            if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for one in members):
                raise NotImplementedError
            return {one.filename: read_stream(archive.open(one), limit, what) for one in members}
    except RuntimeError as error:
        raise LetterbagError(f"{name!r} has a password or a rare compression. Unpack it first.") from error
    except (zipfile.BadZipFile, EOFError, ValueError, zlib.error) as error:
        raise LetterbagError(f"Expected a whole zip file; {name!r} is damaged or cut short.") from error


def _sheet_of(files: dict[str, bytes], name: str, limit: int) -> bytes:
    """A workbook's one sheet as CSV, with a byte order mark."""
    import warnings
    import zipfile

    import openpyxl  # type: ignore[import-untyped]

    checked = io.BytesIO()  # openpyxl would trust the sizes that the first zip states
    with zipfile.ZipFile(checked, "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content.replace(b"<!ENTITY", b"<"))  # XML's own bomb, made a mistake
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            book = openpyxl.load_workbook(checked, read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(shown) > limits.WORKBOOK_SHEETS:
                raise LimitError(
                    f"The limit is {limits.WORKBOOK_SHEETS} sheets; {name!r} has {len(shown):,}."
                )
            filled = ((sheet.title, text) for sheet in shown if (text := _csv_of(sheet, name, limit)))
            sheets = dict(islice(filled, 2))
    except LimitError:
        raise
    except Exception as error:  # openpyxl has no error of its own for damage
        raise LetterbagError(f"Expected an .xlsx workbook; {name!r} is damaged.") from error
    if len(sheets) > 1:
        raise LetterbagError(
            f"Expected one sheet in {name!r}; found {' and '.join(map(repr, sheets))}. Save each by itself."
        )
    return "".join(sheets.values()).encode("utf-8-sig", "replace")


def _csv_of(sheet: Any, name: str, limit: int) -> str:
    """A sheet's rows, all of one length. Empty if its cells are."""
    sheet.reset_dimensions()  # some programs state them wrongly
    rows: list[tuple[str, int]] = []
    size = width = 0
    for row in islice(sheet.values, _SHEET_ROWS):
        cells = ["" if value is None else " ".join(str(value).split()) for value in row]
        size, width = size + sum(map(len, cells)), max(width, len(cells))
        if size + width * (len(rows) + 1) > limit:
            raise too_large(f"content of {name!r}", limit)
        rows.append((",".join(cell and _quoted(cell) for cell in cells), len(cells) or 1))
    return "".join(line + "," * (width - count) + "\n" for line, count in rows) if size else ""


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if re.search('[",;]', cell) else cell


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text of `data` and its encoding: that of its byte order mark, else `encoding`, else a guess."""
    check_encoding(encoding)
    encoding = _marked(data) or encoding or encoding_of(data, name)
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError as error:
        line = len(re.findall("\r\n?|\n", error.object[: error.start].decode(encoding, "replace"))) + 1
        raise LetterbagError(
            f"Expected {printable(encoding)} text in {name!r}; found the byte "
            f"0x{error.object[error.start]:02x} on line {line}. Mend it, or save the file as UTF-8.",
            Mention(" If it is in another encoding, name that with {encoding}."),
        ) from error


def encoding_of(data: bytes, name: str) -> str:
    """A guess at the encoding of a file. A few stray bytes leave it UTF-8."""
    if _marked(data) or _is_utf8(data):
        return _marked(data) or "utf-8"
    if b"\0" not in data:  # else it is UTF-16 or no text, and cannot be cut into words
        words = re.findall(b"[@-\xff]+", data)
        accented = [word for word in words if not word.isascii()]
        accented = accented[:: len(accented) // 100 + 1]
        if 2 * sum(map(_is_utf8, accented)) >= len(accented):
            return "utf-8"
        # chardet weighs only the first 16 KB, which in a sorted list may have no accent, or only one kind.
        data = b" ".join([*accented, *words[:: len(words) // 1000 + 1], b""])
    import chardet

    known = ("utf-8", "utf-16-le", "utf-16-be", *_CODE_PAGES)
    found = chardet.detect(data, include_encodings=known, no_match_encoding="utf-8", compat_names=False)
    if found["encoding"] is None:
        raise LetterbagError(
            f"{name!r} is not a text file. Save it as text, CSV or an .xlsx workbook.",
            Mention(" If it is text, name its encoding with {encoding}."),
        )
    return found["encoding"]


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


def puzzle_text(data: bytes, name: str, encoding: str | None) -> str:
    """The text of a puzzle's file, which is too short to guess an encoding from."""
    check_encoding(encoding)
    data = unpack(data, name, limits.PUZZLE_BYTES)
    return decode(data, name, _puzzle_encoding(data, encoding))[0]


def puzzle_decoder(first_block: bytes, encoding: str | None) -> codecs.IncrementalDecoder:
    """Decodes a stream of a puzzle a line, from its first block on. A bad byte becomes U+FFFD."""
    check_encoding(encoding)
    chosen = _puzzle_encoding(first_block, encoding)
    if encoding is not None and "\n".encode(chosen) == b"\n":
        return _LineDecoder(encoding)
    return codecs.getincrementaldecoder(chosen)("replace")


class _LineDecoder(codecs.BufferedIncrementalDecoder):
    """Chooses for each line, since the first block may be all ASCII."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self.encoding = encoding

    def _buffer_decode(self, input: bytes, errors: str, final: bool) -> tuple[str, int]:  # type: ignore[override]
        end = len(input) if final or len(input) > _BLOCK else max(map(input.rfind, b"\r\n")) + 1
        lines = input[:end].split(b"\n")
        return "\n".join(line.decode(_puzzle_encoding(line, self.encoding), "replace") for line in lines), end


def _puzzle_encoding(data: bytes, encoding: str | None) -> str:
    """UTF-8 comes before `encoding`, which may have been named for the word list."""
    return _marked(data) or (encoding if encoding and not _is_utf8(data) else "utf-8")


def _marked(data: bytes) -> str | None:
    return _MARKS.get(data[:3]) or _MARKS.get(data[:2])


def _is_utf8(data: bytes) -> bool:
    return b"\0" not in data and data.decode(errors="ignore").encode() == data
