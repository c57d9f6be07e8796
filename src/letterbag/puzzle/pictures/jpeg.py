"""Whether a JPEG lost any of its data.

A JPEG has no checksum, and decoders make up what is missing. A strict one stops at the first oddity instead,
even a harmless one, so it is given the file without the harmless ones.
"""

import re

import simplejpeg

_MARKER = re.compile(rb"\xff[^\x00\xff]")
_SCAN, _END = b"\xff\xda", b"\xff\xd9"
_SEQUENTIAL = (b"\xff\xc0", b"\xff\xc1")
_NOTES = range(0xE0, 0x100)  # the markers of EXIF, comments and the like
_EVERY_COEFFICIENT = b"\x00\x3f\x00"  # how a sequential scan's header should end. Some phones write zeros.
_MOST_SCANS = 100  # encoders write about ten, and each costs a pass over the whole picture
_FEW = 100  # bytes


def is_whole(data: bytes) -> bool:
    try:
        bare = _bare(data)
        simplejpeg.decode_jpeg(bare, "gray", min_height=1, min_width=1, strict=True)
    except ValueError as error:
        # Bytes left after the last pixel are padding, unless they look like a part of the picture.
        left = re.search(r"(\d+) extraneous bytes before marker 0xd9", str(error))
        return left is not None and (int(left[1]) < _FEW or len(set(bare[:-2][-int(left[1]) :])) <= 2)
    return True


def _bare(data: bytes) -> bytes:
    """The tables, the frame and the scans, without notes or spare bytes between them."""
    at, segments = 2, [data[:2]]
    while not segments[-1].startswith(_SCAN):
        if not (marker := _MARKER.search(data, at)) or len(segments) > _FEW:
            raise ValueError("no scan follows the tables")
        at = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        if marker[0][1] not in _NOTES:
            segments.append(data[marker.start() : at])
    if any(segment.startswith(_SEQUENTIAL) for segment in segments):
        segments[-1] = segments[-1][:-3] + _EVERY_COEFFICIENT
    end = data.index(_END, at)
    if data.count(_SCAN, at, end) > _MOST_SCANS:
        raise ValueError("too many scans")
    return b"".join([*segments, memoryview(data)[at:end], _END])
