"""What a gzip file, a zip or a workbook holds."""

import io
import re
import zlib
from typing import IO, cast

from letterbag.errors import LetterbagError
from letterbag.files import read_stream, too_large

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
            from letterbag.files.workbooks import sheets_of

            return sheets_of(files, name, limit)
        if "content.xml" in files:
            raise _other_workbook(name)
        if len(files) != 1:
            raise LetterbagError(
                f"Expected a zip of one file, or an .xlsx workbook; {name!r} holds {len(files):,} files."
            )
        [data] = files.values()
    if data.startswith(b"\xd0\xcf\x11\xe0"):  # as in .xls
        raise _other_workbook(name)
    if len(data) > limit:
        raise too_large(what, limit)
    return data


def _other_workbook(name: str) -> LetterbagError:
    """calamine reads .xls and .ods too, but a few kilobytes of either can make it take gigabytes."""
    return LetterbagError(f"{name!r} is in an office format that is not read. Save it as .xlsx, CSV or text.")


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
