"""Tells a picture by its first bytes."""

import re

# How each format starts. Each has a byte that text lacks, so no board is taken for a picture.
_PICTURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBPVP8",
    "GIF": rb"GIF8[79]a.{0,26}[\x00-\x08]",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"\0\0..ftypavi[fs]",
    "HEIC": rb"\0\0..ftyp(he[iv][cxms]|m[is]f1)",
    "JPEG XL": rb"\0\0\0\x0cJXL ",
}
_HEAD, _TEXT = 40, b"\t\n\r" + bytes(range(32, 127))


def is_picture(data: bytes) -> bool:
    """Whether a file starts as a picture does, even one in a format that cannot be read."""
    return picture_format(data) is not None


def picture_format(data: bytes) -> str | None:
    if not data[:_HEAD].translate(None, _TEXT):  # most puzzles, which are spared compiling the patterns
        return None
    return next((name for name, start in _PICTURES.items() if re.match(start, data, re.DOTALL)), None)
