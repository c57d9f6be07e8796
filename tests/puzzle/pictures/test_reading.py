from pathlib import Path
from random import Random

import pytest
from drawing import COLOURS, FONTS, drawn, font, prose, random_board, random_picture, saved, tilted
from PIL import Image, ImageDraw

from letterbag import Lexicon, solve_grid
from letterbag.errors import PuzzleError
from letterbag.puzzle.board import read_board
from letterbag.puzzle.pictures import Reading, read_picture

CASES = Path(__file__).parents[2] / "cases" / "pictures"
BOARD = "pers/latg/sine/ters"
ALPHABET = "abcdef/ghijkl/mnopqr/stuvwx/yzilij"


def read(picture):
    return read_picture(saved(picture, compress_level=1))


def sure(board):
    return Reading(board, (), False)


@pytest.mark.parametrize(("face", "colours"), list(zip(FONTS, COLOURS, strict=False)))
def test_every_letter_among_clutter(face, colours):
    assert read(drawn(ALPHABET, face, 60, colours)) == sure(ALPHABET)


def test_small_letters():
    assert read(drawn(ALPHABET, "DejaVuSerif", 60, COLOURS[0], str.lower)).board == ALPHABET


def test_a_word_search_without_its_title_and_bank():
    board = random_board(Random(1), 15, 13)
    assert read(drawn(board, "DejaVuSans", 32, COLOURS[0])) == sure(board)


@pytest.mark.parametrize("degrees", [-25, 7, 90, 180])
def test_a_picture_at_an_angle(degrees):
    assert read(tilted(drawn(BOARD), degrees)) == sure(BOARD)


def test_a_picture_in_perspective():
    picture = drawn(BOARD)
    slanted = picture.transform(picture.size, Image.Transform.PERSPECTIVE, (1, 0.1, -20, 0, 1.1, 0, 0, 4e-4))
    assert read(slanted).board == BOARD


def test_dice_that_lie_any_way_up():
    board = "gekt/ryea/f[qu]bh/plsd"
    assert read(drawn(board, dice=True, case=str.title)).board == board


def test_holes():
    board = ".rai./eynul/rd.nf/amuby/.pita"
    assert read(drawn(board, colours=COLOURS[4])) == sure(board)


def test_tiles_of_two_letters_and_a_lone_q():
    reading = read(drawn("[qu]its/a[th]en/rqdo/bm[er]a", "DejaVuSans", case=str.title))
    assert reading == sure("[qu]its/a[th]en/rqdo/bm[er]a")
    found = solve_grid(reading.board, Lexicon(["quit", "aqd", "aqud"]))
    assert sorted(found.words) == ["aqd", "quit"]


@pytest.mark.parametrize(("size", "baseline"), [(36, 378), (28, 382), (28, 386)])
def test_the_small_u_of_qu_is_not_lost(size, baseline):
    picture = drawn("pers/lqtg/sine/ters", "DejaVuSans", colours=COLOURS[0])
    ImageDraw.Draw(picture).text((244, baseline), "u", "black", font("DejaVuSans", size), "ls")
    assert read(picture).board == "pers/l[qu]tg/sine/ters"


def test_a_u_as_small_and_low_as_a_number():
    assert read_picture(CASES / "small-u.png").board == "plan/e[qu]rs/diom/chew"


def test_a_tiny_exclamation_mark():
    assert read_picture(CASES / "exclamation.png").unsure == ((3, 3),)


@pytest.mark.parametrize("face", FONTS)
def test_an_exclamation_mark_is_no_sure_i(face):
    picture = drawn("pers/lxtg/sine", face, 50, case=lambda tile: "!" if tile == "x" else tile.upper())
    assert (1, 1) in read(picture).unsure


@pytest.mark.parametrize("stranger", ["7", "Ж", "Ñ", "&", ""])
def test_a_tile_with_no_letter_of_ours_is_doubted(stranger):
    picture = drawn("pers/lxtg/sine/ters", case=lambda tile: stranger if tile == "x" else tile.upper())
    assert read(picture).unsure == ((1, 1),)


def test_a_row_that_cannot_be_read_puts_its_edge_in_doubt():
    reading = read(drawn("pers/latg/sine/xxxx", case=lambda tile: "Ж" if tile == "x" else tile.upper()))
    assert reading == Reading("pers/latg/sine", ((2, 0), (2, 1), (2, 2), (2, 3)), True)


def test_a_row_whose_ink_is_as_bright_as_its_tiles_is_not_dropped_in_silence():
    picture, last_row = drawn(BOARD), (0, 495, 540, 585)
    picture.paste(drawn(BOARD, colours=("#ff3030", "#00ba00", "#00ba00")).crop(last_row), last_row)
    reading = read(picture)
    assert reading.board == BOARD or reading.shape_unsure


@pytest.mark.parametrize("height", [530, 540, 550])
def test_a_row_that_is_cut_off_is_not_dropped_in_silence(height):
    reading = read(drawn(BOARD).crop((0, 0, 540, height)))
    assert reading.board == BOARD or reading.unsure


def test_two_boards_are_doubt():
    both = Image.new("RGB", (1200, 1035), COLOURS[2][2])
    both.paste(drawn(BOARD), (0, 0))
    both.paste(drawn("bats/trpg/veip/nmsi"), (660, 0))
    reading = read(both)
    assert reading.shape_unsure
    assert len(reading.unsure) == 12


def keypad():
    picture = Image.new("RGB", (400, 400), "white")
    for at in range(16):
        place = 40 + at % 4 * 90, 30 + at // 4 * 90
        ImageDraw.Draw(picture).text(place, str(at % 9 + 1), "black", font("DejaVuSans", 50))
    return picture


@pytest.mark.parametrize(
    "draw",
    [
        lambda: prose("DejaVuSans"),
        lambda: prose("DejaVuSansMono", case=str.upper),
        keypad,
        lambda: Image.frombytes("L", (300, 300), Random(1).randbytes(90_000)),
        lambda: Image.new("RGB", (1, 1)),
        lambda: Image.new("RGBA", (30_000, 2)),
    ],
    ids=["prose", "typescript", "digits", "noise", "one pixel", "a strip"],
)
def test_a_picture_with_no_board(draw):
    with pytest.raises(PuzzleError, match="Found no board"):
        read(draw())


@pytest.mark.parametrize("seed", range(6))
def test_every_wrong_cell_of_a_random_picture_is_doubted(seed):
    board, data = random_picture(seed)
    reading, right = read_picture(data), read_board(board)
    found = read_board(reading.board)
    assert found.columns == right.columns
    wrong = [at for at, pair in enumerate(zip(found.tiles, right.tiles, strict=True)) if len(set(pair)) > 1]
    assert set(found.places(wrong)) <= set(reading.unsure)
    assert len(reading.unsure) <= len(right.tiles) / 4
