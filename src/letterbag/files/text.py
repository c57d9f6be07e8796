"""Text from bytes."""

import codecs
import re

from letterbag import limits
from letterbag.errors import LetterbagError, Mention
from letterbag.files import check_encoding
from letterbag.files.archives import unpack
from letterbag.letters import printable

_MARKS = {codecs.BOM_UTF8: "utf-8-sig", codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16"}
# The code pages of the languages that have games here. Each further one
# makes short files in the others likelier to be misread.
_CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1254", "gb18030", "iso8859-2", "koi8-r")
_LONGEST_WAIT = 1 << 22  # bytes, for the end of a line


def decode(data: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text of `data` and its encoding: the one that it shows, else `encoding`, else a guess."""
    check_encoding(encoding)
    encoding = _shown_by(data) or encoding or encoding_of(data, name)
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


def puzzle_text(data: bytes, name: str, encoding: str | None) -> str:
    """The text of a puzzle's file, which is too short to guess an encoding from."""
    return decode(unpack(data, name, limits.PUZZLE_BYTES), name, "utf-8" if encoding is None else encoding)[0]


def puzzle_decoder(first_block: bytes, encoding: str | None) -> codecs.IncrementalDecoder:
    """Decodes a stream of a puzzle a line, from its first block on. A bad byte becomes U+FFFD."""
    check_encoding(encoding)
    chosen = _shown_by(first_block) or encoding or "utf-8"
    if encoding is not None and "\n".encode(chosen) == b"\n":
        return _LineDecoder(encoding)
    return codecs.getincrementaldecoder(chosen)("replace")


class _LineDecoder(codecs.BufferedIncrementalDecoder):
    """Chooses for each line, since the first block may be all ASCII."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self.encoding = encoding

    def _buffer_decode(self, input: bytes, errors: str, final: bool) -> tuple[str, int]:  # type: ignore[override]
        end = len(input) if final or len(input) > _LONGEST_WAIT else max(map(input.rfind, b"\r\n")) + 1
        lines = input[:end].split(b"\n")
        return "\n".join(line.decode(_shown_by(line) or self.encoding, "replace") for line in lines), end


def _shown_by(data: bytes) -> str | None:
    """A byte order mark, or sound UTF-8. These beat an encoding that was named for another file."""
    marked = _MARKS.get(data[:3]) or _MARKS.get(data[:2])
    return marked or ("utf-8" if _is_utf8(data) else None)


def _is_utf8(data: bytes) -> bool:
    """UTF-16 has zeros and ISO 2022 has escapes, and either might otherwise pass."""
    return b"\0" not in data and b"\x1b" not in data and data.decode(errors="ignore").encode() == data
