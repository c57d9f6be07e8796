"""Pictures of boards and of other things, in matplotlib's fonts, which the network never saw."""

import io
from pathlib import Path
from random import Random
from string import ascii_lowercase

import matplotlib
from PIL import Image, ImageDraw, ImageFont

from letterbag.puzzle.board import read_board

FONTS = [
    *("DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono", "DejaVuSansMono-Bold", "DejaVuSerif"),
    *("DejaVuSerif-Bold", "STIXGeneral", "STIXGeneralBol", "cmss10", "cmtt10"),
]
# The ink, the tile and what is behind it.
COLOURS = [
    ("black", None, "white"),
    ("white", None, "#121212"),
    ("#201000", "#eec88a", "#3f6b3a"),
    ("white", "#f08a10", "#0b2f63"),
    ("#333333", "#dddddd", "white"),
    ("#f5e050", "#303a58", "#8090c0"),
]
WORDS = "lantern orchard velvet harbour quince meadow thistle copper walnut ember ribbon falcon".split()  # noqa: SIM905


def font(name, size):
    return ImageFont.truetype(Path(matplotlib.get_data_path(), "fonts", "ttf", f"{name}.ttf"), size)


def random_board(rng, rows, columns):
    return "/".join("".join(rng.choices(ascii_lowercase, k=columns)) for _ in range(rows))


def drawn(
    board, face="DejaVuSans-Bold", step=90, colours=COLOURS[2], case=str.upper, dice=False, clutter=True
):
    """A board under a clock and a title, and over a word bank and an advert."""
    table, (ink, tile, ground), rng = read_board(board).table(), colours, Random(1)
    width, height, left, top = len(table[0]) * step, len(table) * step, step, 5 * step // 2
    picture = Image.new("RGBA", (width + 2 * left, height + 5 * step + top), ground)
    pen, letters = ImageDraw.Draw(picture), font(face, round(step * 0.56))
    for row, tiles in enumerate(table):
        for column, text in enumerate(tiles):
            if text == ".":
                continue
            die = Image.new("RGBA", (step, step), ground)
            on_die = ImageDraw.Draw(die)
            if tile:
                on_die.rounded_rectangle([step * 0.05] * 2 + [step * 0.95] * 2, step // 8, tile)
            if tile and clutter and not dice:
                on_die.text((step * 0.79, step * 0.08), str(rng.randint(1, 9)), ink, font(face, step // 6))
            on_die.text((step / 2, step / 2), case(text.strip("?")), ink, letters, "mm")
            picture.paste(die.rotate(90 * rng.randrange(4) * dice), (left + column * step, top + row * step))
    if clutter:
        pen.text((left, step / 5), "1:20   SCORE 3600", ink, font(face, step // 3))
        pen.text((left + width / 2, step * 1.4), "WORD GAME", ink, letters, "mm")
        for at, word in enumerate(WORDS[:8]):
            place = left + at % 2 * width / 2, top + height + step * (0.7 + at // 2 * 0.6)
            pen.text(place, word.upper(), ink, font(face, round(step * 0.3)))
        pen.rectangle([0, picture.height - step, picture.width, picture.height], "#1060c0")
        pen.text((left / 2, picture.height - step * 0.8), "Play free now!", "white", letters)
    return picture


def badged(board, labels, step=120, face="DejaVuSans-Bold"):
    """A board with a round badge at the corner of some tiles. `labels` goes by row and column."""
    picture = drawn(board, face, step, ("#222222", "#f0f0f0", "#2a5fa0"))
    pen = ImageDraw.Draw(picture)
    for (row, column), label in labels.items():
        x, y = (column + 1.13) * step, (row + 2.63) * step
        colour = Random(label).choice(["#d02020", "#e8a010", "#18902c", "#7040c0"])
        pen.ellipse([x - 0.18 * step, y - 0.18 * step, x + 0.18 * step, y + 0.18 * step], colour, "white", 2)
        pen.text((x, y), label, "white", font(face, round(step * 0.15)), "mm")
    return picture


def prose(face, size=22, case=str.lower):
    picture, rng = Image.new("RGB", (size * 36, size * 24), "white"), Random(size)
    text = "\n".join(" ".join(rng.choices(WORDS, k=rng.randint(4, 6))) for _ in range(14))
    ImageDraw.Draw(picture).text((size, size), case(text), "black", font(face, size), spacing=size // 2)
    return picture


def tilted(picture, degrees):
    return picture.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor=picture.getpixel((0, 0)))


def saved(picture, format="PNG", **options):
    file = io.BytesIO()
    (picture.convert("RGB") if format == "JPEG" else picture).save(file, format, **options)
    return file.getvalue()


def random_picture(seed):
    """A board and a picture of it, in any font, size, colours, case and angle."""
    rng = Random(seed)
    large = rng.random() < 0.35
    board = random_board(rng, *(rng.randint(8, 16) if large else rng.randint(3, 6) for _ in "rc"))
    step, case = (
        rng.randint(24, 50) if large else rng.randint(45, 140),
        rng.choice([str.upper] * 3 + [str.lower]),
    )
    picture = drawn(board, rng.choice(FONTS), step, rng.choice(COLOURS[:2] if large else COLOURS), case)
    picture = tilted(picture, rng.choice([0, 0, rng.uniform(-20, 20)]))
    return board, saved(picture, "JPEG", quality=rng.randint(50, 95))
