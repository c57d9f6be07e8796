"""Screenshots of made-up crossword apps, in fonts that the network never saw."""

import re
from random import Random
from typing import NamedTuple

from drawing import font
from PIL import Image, ImageDraw

from letterbag import load_game

LABELS = {
    "english": {"d": "DL", "t": "TL", "D": "DW", "T": "TW"},
    "digits": {"d": "2L", "t": "3L", "D": "2W", "T": "3W"},
    "french": {"d": "LD", "t": "LT", "D": "MD", "T": "MT"},
    "none": dict.fromkeys("dtDT", ""),
}


class Look(NamedTuple):
    ground: str
    squares: tuple[str, ...]  # the colours of . d t D T
    label: str
    tile: str
    ink: str
    last: tuple[str, str]  # the tile and ink of the last play
    labels: str
    face: str = "DejaVuSans-Bold"
    blank: str = ""  # what a blank has for its points
    points_at: tuple[float, float] = (0.82, 0.2)


# fmt: off
LOOKS = {
    "light": Look(
        "white", ("#dfe3e6", "#3d8fd6", "#5aa84c", "#d04a45", "#e8862c"), "white",
        "#f2bd4b", "#47200a", ("#f2bd4b", "white"), "english",
    ),
    "dark": Look(
        "#14171c", ("#2d323a", "#6f9a5c", "#3a639c", "#c27a22", "#8e3440"), "white",
        "#f0ede6", "black", ("#f3e98a", "black"), "digits", "DejaVuSansMono",
    ),
    "pale": Look(
        "white", ("#eeedea", "#f4e7c6", "#dce8cf", "#d9e2f6", "#efd9f0"), "#55504a",
        "#3f6fc0", "white", ("#3f6fc0", "white"), "french", blank="0",
    ),
    "bare": Look(
        "#b8b8b8", ("white", "#b5e2f2", "#3a86c8", "#f4bcbc", "#a82c2c"), "black",
        "#66268a", "white", ("#f2b000", "#333333"), "none", "DejaVuSansMono-Bold", points_at=(0.83, 0.8),
    ),
}
# fmt: on


def rows_of(plays, side=15):
    """From words at (row, column, whether down). A small letter is a blank."""
    squares = [["."] * side for _ in range(side)]
    for word, row, column, down in plays:
        for at, letter in enumerate(word):
            squares[row + at * down][column + at * (not down)] = letter
    return ["".join(row) for row in squares]


def rows_in(cgp):
    return re.sub("[0-9]+", lambda run: "." * int(run[0]), cgp.split()[0]).split("/")


def rack_in(cgp):
    return cgp.split()[1].removesuffix("/")


def shuffled(marks, seed):
    """A random board, with a plain middle."""
    others = Random(seed).sample(marks[:112] + marks[113:], 224)
    return "".join([*others[:112], ".", *others[112:]])


def screenshot(rows, rack, game="wwf", look="light", step=48, marks=None, beside=False, last=(), points=None):
    """A board under a logo of tiles, with a rack and a toolbar. `points` are misprints, by square."""
    rules, look, side = load_game(game), LOOKS[look], len(rows)
    marks, big, left, top = marks or rules.board.marks, side * step / 7.3, step // 4, 5 * step
    size = (side * step + 2 * left + beside * 5 * step, top + (side + (1 if beside else 7)) * step)
    picture = Image.new("RGB", size, look.ground)
    pen = ImageDraw.Draw(picture)

    def square(x, y, width, colour):
        pen.rounded_rectangle([x + 1, y + 1, x + width - 2, y + width - 2], width // 9, colour)

    def tile(x, y, width, letter, colours=(look.tile, look.ink), value=None):
        square(x, y, width, colours[0])
        value = value or (rules.values.get(letter.lower(), 8) if letter.isupper() else look.blank)
        middle = x + 0.43 * width, y + (0.6 if look.points_at[1] < 0.5 else 0.47) * width
        pen.text(middle, letter.upper().strip("?"), colours[1], font(look.face, round(0.6 * width)), "mm")
        corner = x + (look.points_at[0] + 0.08) * width, y + look.points_at[1] * width
        pen.text(corner, str(value), colours[1], font(look.face, round(0.25 * width)), "rm")

    for at, (letter, mark) in enumerate(zip("".join(rows), marks, strict=True)):
        row, column = divmod(at, side)
        x, y = left + column * step, top + row * step
        if letter != ".":
            colours = look.last if (row, column) in last else (look.tile, look.ink)
            tile(x, y, step, letter, colours, (points or {}).get((row, column)))
            continue
        square(x, y, step, look.squares[".dtDT".index(mark)])
        label = "★" if at == len(marks) // 2 else LABELS[look.labels].get(mark, "")
        pen.text(
            (x + step / 2, y + step / 2), label, look.label, font("DejaVuSans-Bold", step * 3 // 8), "mm"
        )
    for at, letter in enumerate("WORDS"):
        tile(3 * step + at * step, step, step, letter)
    pen.text((step, 3 * step), "You 212     Them 198", "grey", font(look.face, step // 2))
    for at, letter in enumerate(rack):
        place = (
            ((side + 1.5) * step, top + at * big) if beside else (left + at * big, top + (side + 1) * step)
        )
        tile(*place, int(0.95 * big), letter)
    if not beside:
        pen.text(
            (step, size[1] - 2 * step), "Pass    Swap    Shuffle", "grey", font(look.face, step * 2 // 3)
        )
    return picture


GAME = rows_of(
    [
        ("QUARTZ", 7, 5, 0),
        ("JUMPINg", 6, 6, 1),
        ("WALTZED", 3, 10, 1),
        ("FIbRE", 10, 5, 0),
        ("HAVOC", 4, 9, 0),
    ]
)
