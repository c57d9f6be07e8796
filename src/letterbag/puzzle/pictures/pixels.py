"""Step 1: decoding a picture into upright, opaque colour of a size to work at."""

import traceback

import cv2
import numpy as np
import pyvips

from letterbag import limits
from letterbag.errors import LimitError, PuzzleError
from letterbag.puzzle.pictures import jpeg
from letterbag.puzzle.pictures.network import Array

_LEAST, _MOST = 640**2, 1300**2  # pixels
_LONGEST = 8000
_ROWS_HELD = 1500  # by libvips, as it shrinks a picture. Progressive files and lossless WebP are held whole.

pyvips.cache_set_max(0)  # or libvips would keep the last pictures in memory


def decode(data: bytes, format: str) -> Array:
    try:
        picture = _shrunk(data, format)
    except BaseException as error:
        # An image may log a warning as it is freed. Should the garbage collector free one while libvips is
        # logging another, GLib aborts the process. So no error may keep an image alive.
        traceback.clear_frames(error.__traceback__)
        if not isinstance(error, pyvips.Error):
            raise
        picture = None
    if picture is None:
        raise PuzzleError(f"The {format} picture is damaged or cut short. Save or copy it again.")
    return _opaque(_resized(picture))


def _shrunk(data: bytes, format: str) -> Array | None:
    """libvips shrinks a picture as it reads it, so a large one is seldom in memory whole."""
    header = pyvips.Image.new_from_buffer(data, "")
    _check_size(header, format, data)
    if format == "JPEG" and not jpeg.is_whole(data):
        return None
    side = round(max(header.width, header.height) * (2 * _MOST / (header.width * header.height)) ** 0.5)
    small = pyvips.Image.thumbnail_buffer(data, side, size="down", option_string="fail_on=error")
    small = small.colourspace("srgb").copy()
    small.set_type(pyvips.GValue.gint_type, "concurrency", 1)  # each thread would hold rows of its own
    picture: Array = small.numpy()
    return picture


def _check_size(header: pyvips.Image, format: str, data: bytes) -> None:
    pixels, found = header.width * header.height, f"found {header.width:,} by {header.height:,}"
    if pixels > limits.PICTURE_PIXELS or max(header.width, header.height) > limits.PICTURE_SIDE:
        limit = f"{limits.PICTURE_PIXELS / 1e6:g} million pixels, and {limits.PICTURE_SIDE:,} a side"
        raise LimitError(f"The limit for a picture is {limit}; {found}.")
    is_held_whole = header.get_typeof("interlaced") or (format == "WebP" and b"VP8L" in data[:10_000])
    rows = header.height if is_held_whole else min(header.height, _ROWS_HELD)
    if rows * header.width * _bytes_a_pixel(header, format) > limits.PICTURE_UNPACKED:
        raise LimitError(
            f"Unpacking this picture would pass the limit of {limits.PICTURE_UNPACKED / 1e6:g} MB; {found}. "
            "Save it smaller, or as a JPEG that is not progressive."
        )


def _bytes_a_pixel(header: pyvips.Image, format: str) -> int:
    if format == "JPEG" and header.get_typeof("interlaced"):  # two bytes for each sample that it stores
        return 3 if header.get("jpeg-chroma-subsample") == "4:2:0" else 2 * int(header.bands)
    return 4 if format == "WebP" else int(header.bands) * (2 if header.format == "ushort" else 1)


def _resized(picture: Array) -> Array:
    height, width = picture.shape[:2]
    area = height * width
    scale = min((min(max(area, _LEAST), _MOST) / area) ** 0.5, _LONGEST / max(height, width))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def _opaque(picture: Array) -> Array:
    """Blue, green and red. What is see-through lies on white, or on black if all that shows is light."""
    colour = cv2.cvtColor(picture, cv2.COLOR_RGBA2BGR)
    if picture.shape[2] == 3 or picture[..., 3].min() == 255:
        return colour
    cover = picture[..., 3].astype(np.float32) / 255
    is_light = min(cv2.mean(colour, picture[..., 3] // 128)[:3]) > 160
    return cv2.blendLinear(colour, np.full_like(colour, 0 if is_light else 255), cover, 1 - cover)
