"""What a gzip file, a zip or a workbook holds."""

import io
import re
import zlib
from itertools import islice
from typing import IO, Any, cast

from letterbag import limits
from letterbag.errors import LetterbagError, LimitError
from letterbag.files import read_stream, too_large

_SHEET_ROWS = 1 << 20  # as in Excel
_NO_FILE = r"/$|^__MACOSX/|\.DS_Store$"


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
