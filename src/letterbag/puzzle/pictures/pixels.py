"""Step 2: decoding a picture into upright, opaque colour of a size to work at."""

import os
import re
import tempfile
import threading

import cv2
import numpy as np

from letterbag.puzzle.pictures.header import Header, damaged
from letterbag.puzzle.pictures.network import Array

_LEAST, _MOST = 640**2, 1300**2  # pixels
_LONGEST = 8000
# For each EXIF orientation: whether to mirror, and then how many quarter turns anticlockwise.
_ORIENTATIONS = {2: (1, 0), 3: (0, 2), 4: (1, 2), 5: (1, 1), 6: (0, 3), 7: (1, 3), 8: (0, 1)}
# libjpeg makes up what it cannot decode, and only prints a warning. Some cameras leave a few spare bytes.
_MADE_UP = rb"Premature end|Corrupt JPEG data: (?!\d\d? extraneous)"
_STANDARD_ERROR = threading.Lock()


def decode(data: bytes, header: Header) -> Array:
    flags = cv2.IMREAD_UNCHANGED  # the only way to get transparency
    if header.format == "JPEG":
        halved = header.width * header.height >= 4 * _MOST
        flags = (cv2.IMREAD_REDUCED_COLOR_2 if halved else cv2.IMREAD_COLOR) | cv2.IMREAD_IGNORE_ORIENTATION
    picture, warnings = _decode_quietly(data, flags)
    if picture is None or re.search(_MADE_UP, warnings):
        raise damaged(header.format)
    if picture.dtype != np.uint8:
        picture = cv2.convertScaleAbs(picture, alpha=1 / 257)
    picture = _opaque(_resized(picture))
    mirrored, turns = _ORIENTATIONS.get(header.orientation, (0, 0))
    return np.ascontiguousarray(np.rot90(picture[:, ::-1] if mirrored else picture, turns))


def _decode_quietly(data: bytes, flags: int) -> tuple[Array | None, bytes]:
    """The picture, and what the C libraries would have printed, which OpenCV has no switch for."""
    with _STANDARD_ERROR, tempfile.TemporaryFile() as printed:
        standard_error = os.dup(2)
        os.dup2(printed.fileno(), 2)
        try:
            picture = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
        except cv2.error:
            picture = None
        finally:
            os.dup2(standard_error, 2)
            os.close(standard_error)
        printed.seek(0)
        return picture, printed.read()


def _resized(picture: Array) -> Array:
    height, width = picture.shape[:2]
    area = height * width
    scale = min((min(max(area, _LEAST), _MOST) / area) ** 0.5, _LONGEST / max(height, width))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def _opaque(picture: Array) -> Array:
    """Three channels. What is see-through lies on white, or on black if all that shows is light."""
    if picture.ndim == 2:
        return cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
    colour = cv2.cvtColor(picture, cv2.COLOR_BGRA2BGR)
    if picture.shape[2] == 3 or picture[..., 3].min() == 255:
        return colour
    cover = picture[..., 3].astype(np.float32) / 255
    is_light = min(cv2.mean(colour, picture[..., 3] // 128)[:3]) > 160
    return cv2.blendLinear(colour, np.full_like(colour, 0 if is_light else 255), cover, 1 - cover)
