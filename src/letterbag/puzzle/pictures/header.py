"""Step 1: what a file says of itself, so that a damaged or huge picture is refused before it is decoded."""

import re
import struct
import zlib
from typing import NamedTuple

from letterbag.errors import LimitError, PuzzleError
from letterbag.files import picture_format
from letterbag.limits import PICTURE_PIXELS

_JPEG_MARKER = rb"\xff([^\x00\xff])"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_JPEG_SCAN, _JPEG_EXIF = 0xDA, 0xE1
_ORIENTATION_TAG = 274


class Header(NamedTuple):
    format: str
    width: int
    height: int
    orientation: int  # as EXIF numbers them, where 1 is upright


def damaged(name: str) -> PuzzleError:
    return PuzzleError(f"The {name} picture is damaged or cut short. Save or copy it again.")


def read_header(data: bytes) -> Header:
    name = picture_format(data)
    if name is None:
        raise PuzzleError("Expected a PNG, JPEG or WebP picture; found something else.")
    reader = {"PNG": _png, "JPEG": _jpeg, "WebP": _webp}.get(name)
    if reader is None:
        raise PuzzleError(f"Cannot read a picture in the {name} format. Save it as PNG or JPEG.")
    try:
        width, height, exif = reader(data)
    except (ValueError, struct.error):
        raise damaged(name) from None
    if width * height > PICTURE_PIXELS:
        limit = f"{PICTURE_PIXELS / 1e6:g} million pixels"
        raise LimitError(f"The limit for a picture is {limit}; found {width:,} by {height:,}.")
    return Header(name, width, height, _orientation(exif.removeprefix(b"Exif\0\0")))


def _png(data: bytes) -> tuple[int, int, bytes]:
    at, kind, exif = 8, b"", b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[at + 4 : end]):
            raise ValueError("a wrong checksum")
        if kind == b"eXIf":
            exif = data[at + 8 : end]
        at = end + 4
    width, height = struct.unpack_from(">II", data, 16)
    return width, height, exif


def _jpeg(data: bytes) -> tuple[int, int, bytes]:
    at, size, exif, markers = 2, None, b"", re.compile(_JPEG_MARKER)
    while (marker := markers.search(data, at)) and marker[1][0] != _JPEG_SCAN:
        start = marker.end()
        at = start + struct.unpack_from(">H", data, start)[0]
        if marker[1][0] in _JPEG_FRAMES:
            size = size or struct.unpack_from(">HH", data, start + 3)
        elif marker[1][0] == _JPEG_EXIF and data.startswith(b"Exif", start + 2):
            exif = data[start + 2 : at]
    if not (marker and size) or data.find(b"\xff\xd9", at) < 0:
        raise ValueError("no frame, scan or end")
    return size[1], size[0], exif


def _webp(data: bytes) -> tuple[int, int, bytes]:
    at, end, chunks = 12, 8 + struct.unpack_from("<I", data, 4)[0], {}
    if end > len(data):
        raise ValueError("cut short")
    while at < end:
        kind, length = struct.unpack_from("<4sI", data, at)
        chunks[kind] = data[at + 8 : at + 8 + length]
        at += 8 + length + length % 2
    if data[12:16] == b"VP8X":
        width, height = (int.from_bytes(data[at : at + 3], "little") + 1 for at in (24, 27))
    elif data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        width, height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    else:
        width, height = (side & 0x3FFF for side in struct.unpack_from("<HH", data, 26))
    return width, height, chunks.get(b"EXIF", b"")


def _orientation(exif: bytes) -> int:
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(order + "I", exif, 4)
        for entry in range(struct.unpack_from(order + "H", exif, start)[0]):
            tag, _, _, value = struct.unpack_from(order + "HHIH", exif, start + 2 + 12 * entry)
            if tag == _ORIENTATION_TAG:
                return int(value)
    except struct.error:  # no EXIF, or a broken one, which viewers pass over too
        pass
    return 1
