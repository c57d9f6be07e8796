import gc
import io
import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest
import pyvips
from drawing import COLOURS, drawn, saved
from PIL import Image, ImageOps

from letterbag import limits
from letterbag.errors import LetterbagError, LimitError, PuzzleError
from letterbag.files.signatures import is_picture
from letterbag.puzzle.pictures import read_picture
from letterbag.puzzle.pictures.pixels import decode

BOARD = "str/eae/dlp"
PICTURE = drawn(BOARD, colours=COLOURS[0], clutter=False).crop((0, 150, 450, 550)).convert("RGB")
FORMATS = ["PNG", "JPEG", "WebP"]


def chunk(kind, content):
    return struct.pack(">I4s", len(content), kind) + content + struct.pack(">I", zlib.crc32(kind + content))


def see_through(ink):
    picture = Image.new("RGBA", PICTURE.size, ink)
    picture.putalpha(ImageOps.invert(PICTURE.convert("L")))
    return picture


def saved_as_cmyk():
    PICTURE.convert("CMYK").save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


FILES = {
    "progressive": lambda: saved(PICTURE, "JPEG", progressive=True),
    "with a film after it": lambda: saved(PICTURE, "JPEG") + b"\0\0\0\x18ftypmp42",
    "CMYK": saved_as_cmyk,
    "grey": lambda: saved(PICTURE.convert("L")),
    "lossy": lambda: saved(PICTURE, "WebP"),
    "palette": lambda: saved(PICTURE.quantize(16)),
    "16 bits of grey": lambda: saved(Image.fromarray(np.array(PICTURE.convert("L"), np.uint16) * 256)),
    "black on nothing": lambda: saved(see_through("black").convert("LA")),
    "white on nothing": lambda: saved(see_through("white"), "WebP", lossless=True),
    "a profile that libpng dislikes": lambda: (x := saved(PICTURE))[:33] + chunk(b"iCCP", b"a\0\0b") + x[33:],
}


@pytest.mark.parametrize("name", FILES)
def test_files_as_they_are_saved(name, capfd):
    assert is_picture(FILES[name]())
    assert read_picture(FILES[name]()).board == BOARD
    assert capfd.readouterr() == ("", "")


def test_a_path(tmp_path):
    PICTURE.save(tmp_path / "été.png")
    assert read_picture(tmp_path / "été.png").board == BOARD
    with pytest.raises(LetterbagError, match="Cannot read the picture"):
        read_picture(str(tmp_path / "none.png"))
    with pytest.raises(PuzzleError, match="found int"):
        read_picture(0)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("orientation", range(1, 9))
def test_an_exif_turn_is_as_pillow_has_it(format, orientation, tmp_path):
    exif = Image.Exif()
    exif[274] = orientation
    corners = Image.frombytes("L", (3, 2), bytes([0, 50, 100, 150, 200, 250])).resize((48, 32), 0)
    (path := tmp_path / "turned").write_bytes(data := saved(corners, format, exif=exif.tobytes()))
    with Image.open(path) as file:
        upright = np.array(ImageOps.exif_transpose(file).convert("RGB"))
    ours = cv2.resize(decode(data, format), upright.shape[1::-1])
    assert cv2.absdiff(ours, upright).mean() < 5


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("share", [0.01, 0.5, 0.99])
def test_a_file_cut_short_is_refused(format, share):
    data = saved(PICTURE, format)
    with pytest.raises(PuzzleError, match=f"{format} picture is damaged"):
        read_picture(data[: int(len(data) * share)])


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_that_lost_its_middle(format, capfd):
    data = saved(PICTURE, format)
    with pytest.raises(PuzzleError, match="damaged"):
        read_picture(data[: len(data) // 2] + data[-20:])
    assert capfd.readouterr() == ("", "")


def before(marker, spare):
    return lambda data: data.replace(marker, spare + marker, 1)


def with_zeros_in_its_scan_header(data):
    end = data.index(b"\xff\xda") + 14
    return data if b"\xff\xc2" in data else data[: end - 3] + bytes(3) + data[end:]


HARMLESS = {
    "nothing": lambda data: data,
    "spare bytes in its header": before(b"\xff\xdb", b"\0\0"),
    "spare bytes before its scan": before(b"\xff\xda", b"spare"),
    "zeros before its end": before(b"\xff\xd9", bytes(150)),
    "a few bytes before its end": before(b"\xff\xd9", b"left by a camera"),
    "fill before its end": before(b"\xff\xd9", b"\xff" * 4000),
    "an unknown version": lambda data: data.replace(b"JFIF\0\1", b"JFIF\0\3"),
    "zeros in its scan header": with_zeros_in_its_scan_header,
}


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("oddity", HARMLESS)
def test_a_harmless_oddity_neither_spoils_a_jpeg_nor_hides_its_damage(oddity, progressive, capfd):
    data = saved(PICTURE, "JPEG", progressive=progressive)
    assert np.array_equal(decode(HARMLESS[oddity](data), "JPEG"), decode(data, "JPEG"))
    with pytest.raises(PuzzleError, match="damaged"):
        read_picture(HARMLESS[oddity](data[: len(data) * 2 // 5] + data[len(data) * 3 // 5 :]))
    assert capfd.readouterr() == ("", "")


def test_no_image_is_left_for_the_garbage_collector_whose_timing_could_abort_the_process():
    odd, png = HARMLESS["spare bytes before its scan"](saved(PICTURE, "JPEG")), saved(PICTURE)
    wide = saved(Image.new("1", (limits.PICTURE_SIDE + 1, 1)))
    bad = [(odd[: len(odd) // 2] + odd[-20:], "JPEG"), (png[: len(png) // 2], "PNG"), (wide, "PNG")]

    def images():
        return sum(type(each) is pyvips.Image for each in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        at_first, errors = images(), []
        decode(odd, "JPEG")
        for picture in bad:
            with pytest.raises(LetterbagError) as error:
                decode(*picture)
            errors.append(error)  # as a caller may keep them
        assert images() == at_first
    finally:
        gc.enable()


def test_a_jpeg_with_part_of_the_picture_left_over_is_damaged():
    data = saved(PICTURE, "JPEG")
    with pytest.raises(PuzzleError, match="damaged"):
        read_picture(data[: len(data) * 3 // 5] + data[len(data) * 2 // 5 :])


def test_a_png_with_one_wrong_byte():
    data = bytearray(saved(PICTURE, compress_level=0))
    data[len(data) // 2] ^= 1
    with pytest.raises(PuzzleError, match="damaged"):
        read_picture(data)


def test_a_png_with_right_checksums_and_too_few_pixels(capfd):
    with pytest.raises(PuzzleError, match="damaged"):
        read_picture(saved(PICTURE)[:33] + chunk(b"IDAT", zlib.compress(bytes(9))) + chunk(b"IEND", b""))
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("format", "options"),
    [("PNG", {}), ("JPEG", {}), ("WebP", {}), ("WebP", {"lossless": True}), ("WebP", {"xmp": b"x"})],
)
def test_the_limit_of_pixels(format, options, monkeypatch):
    data = saved(Image.new("RGB", (300, 200)), format, **options)
    monkeypatch.setattr("letterbag.limits.PICTURE_PIXELS", 60_000)
    assert not decode(data, format).any()
    monkeypatch.setattr("letterbag.limits.PICTURE_PIXELS", 59_999)
    with pytest.raises(LimitError, match="found 300 by 200"):
        read_picture(data)


def test_a_photograph_of_fifty_megapixels():
    assert read_picture(saved(PICTURE.resize((8192, 6144), 0), "JPEG")).board == BOARD


def test_a_picture_that_is_unpacked_whole_has_a_lower_limit(monkeypatch):
    monkeypatch.setattr("letterbag.limits.PICTURE_UNPACKED", 1_000_000)
    tall = Image.new("RGB", (200, 3000))
    assert not decode(saved(tall, "JPEG"), "JPEG").any()
    with pytest.raises(LimitError, match="not progressive"):
        read_picture(saved(tall, "JPEG", progressive=True))


def test_the_limits_as_stated(tmp_path):
    for size in [(10_000, 5_201), (30_001, 1)]:
        with pytest.raises(LimitError, match="52 million pixels, and 30,000 a side"):
            read_picture(saved(Image.new("1", size)))
    (path := tmp_path / "long.png").write_bytes(data := saved(PICTURE).ljust(20_000_001))
    for source in (path, data):
        with pytest.raises(LimitError, match="20 MB"):
            read_picture(source)


@pytest.mark.parametrize("format", ["GIF", "BMP", "TIFF", "HEIC"])
def test_other_formats_are_named(format):
    data = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" if format == "HEIC" else saved(PICTURE, format)
    assert is_picture(data)
    with pytest.raises(PuzzleError, match=f"{format} format. Save it as PNG or JPEG"):
        read_picture(data)


@pytest.mark.parametrize(
    "text", ["", "BMAT\nERSD\nLINE\nTOPS\nABCD", "GIFT/ABCD", "GIF89a, a list", "II*A/MMAB"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_is_no_picture(text, encoding):
    assert not is_picture(text.encode(encoding))
    with pytest.raises(PuzzleError, match="Expected a PNG, JPEG or WebP"):
        read_picture(text.encode(encoding))


def test_without_opencv():
    program = """import sys
sys.modules["cv2"] = sys.modules["numpy"] = None
from letterbag.files.signatures import is_picture
from letterbag.puzzle.pictures import read_picture
print(is_picture(data := sys.stdin.buffer.read()))
read_picture(data)"""
    ran = subprocess.run([sys.executable, "-c", program], input=saved(PICTURE), capture_output=True)
    assert ran.stdout.strip() == b"True"
    assert b'pip install ".[picture]"' in ran.stderr
