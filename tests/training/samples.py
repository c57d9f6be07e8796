"""Draws what the network learns from: letters as games and printers show them, and other blobs."""

import re
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from letterbag.puzzle.pictures.network import ANSWERS, TILES, TURN_SHARES, patch_of

NO_LETTER = int(np.prod(ANSWERS))
SIDE, EM = 96, 44  # of the canvas and of the type, in pixels
MIDDLE = SIDE // 2
SIGNS = "1234567892345689?#%&*+=<>@$€£§{}/«»→"
FOREIGN = "БДЖИЛФЦЧШЩЪЫЭЮЯΔΘΛΞΣΨΩßÆØÄÖÜÉÈÑÅÇÁÓäöüéñ"
UNWANTED = (
    r"(?i)ital|obli|(?-i:It[a.]|[IK]\.)|inclined|thin|hairline|extralight"
    r"|tamil|smallcaps|(?-i:SC)|symbols|D050|initials|\["
)


def font_families(folder):
    """For each package that is unpacked in this folder, its upright fonts of letters."""
    families = []
    for package in Path(__file__).with_name("fonts.txt").read_text().split():
        paths = sorted(Path(folder, package).rglob("*.[ot]tf"))
        families.append([str(x) for x in paths if not x.is_symlink() and not re.search(UNWANTED, x.name)])
        if not families[-1]:
            raise SystemExit(f"No fonts of {package} are in {folder}.")
    return families


@cache
def glyph(path, text, em=EM):
    """The ink of some text, cropped. A small `em` makes a font of pixels."""
    font = ImageFont.truetype(path, em)
    sheet = Image.new("L", (em * 4, em * 2))
    pen = ImageDraw.Draw(sheet)
    pen.fontmode = "L" if em == EM else "1"
    pen.text((em // 2, em // 4), text, fill=255, font=font)
    ink = np.array(sheet.crop(sheet.getbbox() or (0, 0, 1, 1)))
    return cv2.resize(ink, None, fx=EM / em, fy=EM / em, interpolation=cv2.INTER_NEAREST)


def stamp(canvas, ink, x, y):
    """Add ink with its middle at x, y."""
    move = np.float32([[1, 0, round(x - ink.shape[1] / 2)], [0, 1, round(y - ink.shape[0] / 2)]])
    return cv2.max(canvas, cv2.warpAffine(ink, move, (SIDE, SIDE), flags=cv2.INTER_NEAREST))


def blank():
    return np.zeros((SIDE, SIDE), np.uint8)


def any_letter(rng, font):
    return glyph(font, rng.choice([str.upper, str.upper, str.lower])(rng.choice(TILES[:26])))


def letter(rng, font):
    """A letter's ink, and its case and tile."""
    small, tile = int(rng.random() < 0.33), rng.randrange(len(TILES))
    text = TILES[tile] if small else rng.choice([str.upper, str.title])(TILES[tile])
    em = rng.choice([11, 12, 14, 17]) if rng.random() < 0.04 else EM
    return stamp(blank(), glyph(font, text, em), MIDDLE, MIDDLE), small, tile


def no_letter(rng, font):
    """Ink that is no letter, and whether it stays so when it is turned."""
    kind, ink = rng.random(), blank()
    if kind < 0.36:
        return stamp(ink, glyph(font, rng.choice(SIGNS if kind < 0.2 else FOREIGN)), MIDDLE, MIDDLE), False
    if kind < 0.42:  # a word that is too small to come apart
        word = glyph(font, "".join(rng.choices(TILES + tuple("0123456789"), k=rng.randint(3, 6))).title())
        scale = 44 / word.shape[1]
        return stamp(
            ink, cv2.resize(word, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), MIDDLE, MIDDLE
        ), False
    if kind < 0.55:  # letters that touch
        pair = [any_letter(rng, font) for _ in range(2)]
        ink = stamp(ink, pair[0], MIDDLE - pair[1].shape[1] / 2 + 1, MIDDLE)
        return stamp(ink, pair[1], MIDDLE + pair[0].shape[1] / 2 - 1, MIDDLE), False
    if kind < 0.78:  # a tile, a frame or the inside of an O
        across, down = rng.randint(9, 22), rng.randint(15, 22)
        if rng.random() < 0.5:
            cv2.ellipse(ink, (MIDDLE, MIDDLE), (across, down), 0, 0, 360, 255, -1)
        else:
            corners = (MIDDLE - across, MIDDLE - down), (MIDDLE + across, MIDDLE + down)
            cv2.rectangle(ink, *corners, 255, rng.choice([-1, -1, -1, 1, 2]))
        if across > 14 and rng.random() < 0.7:
            scale = rng.uniform(0.4, 0.8)
            face = cv2.resize(any_letter(rng, font), None, fx=scale, fy=scale)
            ink = cv2.absdiff(ink, stamp(blank(), face, MIDDLE, MIDDLE))
        return ink, True
    points = np.int32([[MIDDLE + rng.randint(-20, 20) for _ in "xy"] for _ in range(rng.randint(6, 10))])
    if kind < 0.86:
        return cv2.polylines(ink, [points], True, 255, rng.randint(1, 5)), True
    if kind < 0.93:
        return cv2.fillPoly(ink, [points], 255), True
    for x, y in points.tolist():
        cv2.circle(ink, (x, y), rng.randint(2, 10), 255, -1)
    return ink, True


def with_neighbours(rng, font, ink):
    """The ink among other letters, corner numbers, and the line under a die's M, W or Z."""
    left, top, width, height = cv2.boundingRect(ink)
    if rng.random() < 0.35:
        gap = rng.choice([rng.uniform(1.5, 6), rng.uniform(4, 20)])
        for side in rng.choice([(-1,), (1,), (-1, 1), (-1, 1)]):
            other = any_letter(rng, font)
            x = MIDDLE + side * ((width + other.shape[1]) / 2 + gap)
            ink = stamp(ink, other, x, top + height - other.shape[0] / 2)
    if rng.random() < 0.2:
        gap = rng.uniform(6, 20)
        for side in (-1, 1):
            other = any_letter(rng, font)
            ink = stamp(ink, other, MIDDLE, MIDDLE + side * ((height + other.shape[0]) / 2 + gap))
    if rng.random() < 0.25:
        number = cv2.resize(glyph(font, rng.choice("1234568")), None, fx=0.35, fy=0.35)
        x = MIDDLE + rng.choice([-1, 1]) * (max(width, 22) / 2 + rng.uniform(4, 12))
        ink = stamp(ink, number, x, MIDDLE + rng.choice([-1, 1]) * rng.uniform(12, 26))
    if rng.random() < 0.04:
        y = top + height + rng.randint(4, 6)
        ink = cv2.line(ink.copy(), (left, y), (left + width, y), 255, rng.randint(1, 3))
    return ink


def painted(rng, noise, ink, reach):
    """Ink as light on dark, on a tile, with a shadow, a stroke through it or uneven light."""
    ground = np.zeros((SIDE, SIDE), np.float32)
    if rng.random() < 0.55:
        ground += rng.choice([0, rng.uniform(-0.6, 1.3), rng.uniform(-2, 2)])
        near, far = ([round(MIDDLE + s * (r + rng.uniform(3, 18))) for r in reach] for s in (-1, 1))
        cv2.rectangle(ground, near, far, 0, -1)
        if rng.random() < 0.5:
            cv2.rectangle(ground, near, far, rng.uniform(-0.3, 1.1), rng.randint(1, 3))
        if rng.random() < 0.3:
            corner = rng.choice([near, far])[0], rng.choice([near, far])[1]
            cv2.circle(ground, corner, rng.randint(5, 11), rng.uniform(-0.3, 1.1), -1)
    if rng.random() < 0.4:
        grain = noise.standard_normal((rng.randint(2, 14), rng.randint(2, 14)), np.float32)
        ground += cv2.resize(grain, (SIDE, SIDE)) * rng.uniform(0, 0.14)
    cover = ink.astype(np.float32) / 255
    if rng.random() < 0.15:
        shadow = np.roll(cv2.dilate(cover, np.ones((4, 4))), (rng.randint(-2, 2), rng.randint(-2, 2)), (0, 1))
        ground += shadow * rng.uniform(-1, 0.35)
    picture = ground + (1 - ground) * cover
    if rng.random() < 0.07:
        ends = [[rng.randint(a, b) for _ in "xy"] for a, b in ((MIDDLE - 9, MIDDLE + 9), (-SIDE, 2 * SIDE))]
        stroked = cv2.line(picture.copy(), *ends, rng.choice([-0.4, 0.5]), rng.randint(1, 10))
        picture += (stroked - picture) * rng.uniform(0.2, 0.65)
    return picture


def sample(rng, noise, families):
    """A patch and its answer."""
    font = rng.choice(rng.choice(families + [x for x in families if len(x) > 5]))
    turn = rng.choices(range(4), TURN_SHARES)[0]
    kind = rng.random()
    if kind < 0.03:  # the stem of a letter, which comes loose at some thresholds
        ink = stamp(blank(), glyph(font, rng.choice("BDEFHKMNPRUWbhkmnpw")), MIDDLE, MIDDLE)
        answer, undotted = NO_LETTER, False
    elif kind < 0.78:
        ink, small, tile = letter(rng, font)
        answer = int(np.ravel_multi_index((small, turn, tile), ANSWERS))
        undotted = small and TILES[tile] in "ij"
    else:
        ink, turns = no_letter(rng, font)
        answer, turn, undotted = NO_LETTER, turn if turns else 0, rng.random() < 0.8
    if rng.random() < 0.2:
        ink = cv2.dilate(ink, np.ones((rng.randint(2, 3),) * 2))
    blob = ink
    if kind < 0.03:
        left, _, width, _ = cv2.boundingRect(ink)
        blob = ink * (np.arange(SIDE) <= left + width * rng.uniform(0.2, 0.4))
    if undotted and rng.random() < 0.85 and ink.any():  # a dot or an accent is a blob of its own
        _, labels, stats, _ = cv2.connectedComponentsWithStats(ink // 128)
        blob = cv2.compare(labels, int(stats[1:, 4].argmax()) + 1, cv2.CMP_EQ) if len(stats) > 1 else ink
    reach = [max(side / 2, 12) for side in cv2.boundingRect(ink)[2:]]
    picture = painted(rng, noise, with_neighbours(rng, font, ink), reach)

    tilt = rng.uniform(-45, 45) if rng.random() < 0.08 else rng.gauss(0, 3.5)
    move = cv2.getRotationMatrix2D((MIDDLE, MIDDLE), 90 * turn + tilt, 1)
    wide, slant = np.exp(rng.gauss(0, 0.1)), rng.uniform(-0.25, 0) if rng.random() < 0.08 else 0
    move = move @ [[wide, slant, MIDDLE * (1 - wide - slant)], [0, 1, 0], [0, 0, 1]]
    picture = cv2.warpAffine(picture, move, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
    left, top, width, height = cv2.boundingRect(cv2.warpAffine(blob, move, (SIDE, SIDE)) // 100)

    coarse = rng.choice([SIDE, rng.randint(24, 48), rng.randint(36, 72)])
    picture = cv2.resize(picture, (coarse, coarse), interpolation=cv2.INTER_AREA)
    if coarse > 36 and rng.random() < 0.3:
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.3, coarse / 55))
    picture += noise.standard_normal(picture.shape, np.float32) * rng.choice([0, 0.02, rng.uniform(0, 0.12)])
    grey = np.clip(cv2.resize(picture, (SIDE, SIDE)) * rng.uniform(25, 130) + 80, 0, 255).astype(np.uint8)
    x, y = left + (width - 1) / 2 + rng.gauss(0, 0.9), top + (height - 1) / 2 + rng.gauss(0, 0.9)
    return patch_of(grey, x, y, max(width, height, 8) * rng.uniform(0.93, 1.14), dark=False), answer
