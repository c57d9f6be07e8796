"""A crossword position from a picture."""

import json
import pickle
from string import ascii_lowercase

import pytest
from drawing import drawn, prose, saved, tilted
from PIL import Image, ImageDraw, ImageOps
from screens import GAME, LOOKS, rack_in, rows_in, rows_of, screenshot, shuffled

from letterbag import PuzzleError, load_game, read_position, solve_position
from letterbag.kinds.crossword.screenshot import Screenshot
from letterbag.solving.settings import Settings

RACK = "AEIORST"
STEP, LEFT, TOP = 48, 12, 240  # of the board that `screenshot` draws
SMALL = rows_of([("WINDY", 5, 2, 0), ("YACHTS", 5, 6, 1)], 11)


def read(picture, format="PNG"):
    return read_position(saved(picture, format))


def told(reading):
    return rows_in(reading.position), rack_in(reading.position), reading.game, reading.unsure


def box(left, top, right, bottom):
    """From squares to pixels."""
    return LEFT + left * STEP, TOP + top * STEP, LEFT + right * STEP, TOP + bottom * STEP


def free_marks(marks, rows):
    return [mark for mark, letter in zip(marks, "".join(rows), strict=True) if letter == "."]


@pytest.mark.parametrize(
    ("look", "game"), list(zip(LOOKS, ["wwf", "wordfeud", "crossplay", "scrabble"], strict=True))
)
def test_the_board_its_blanks_the_rack_and_the_game(look, game):
    picture = screenshot(GAME, RACK, game, look, last=[(4, column) for column in (9, 11, 12, 13)])
    assert told(read(picture)) == (GAME, RACK, load_game(game), ())


@pytest.mark.parametrize(
    "change",
    [
        lambda picture: picture.resize((500, 871), Image.Resampling.LANCZOS),
        lambda picture: ImageOps.expand(picture, (700, 0, 500, 0), "#404858"),
        lambda picture: picture.crop((LEFT, TOP, LEFT + 15 * STEP, picture.height)),
        ImageOps.invert,
    ],
    ids=["small", "in a wide window", "cropped", "inverted"],
)
def test_as_a_jpeg(change):
    assert told(read(change(screenshot(GAME, RACK, look="dark")), "JPEG"))[:3] == (
        GAME,
        RACK,
        load_game("wwf"),
    )


@pytest.mark.parametrize("rack", ["?OLIIW?", "E?", "I", ""])
def test_an_empty_or_small_board_and_any_rack(rack):
    rows, game = (rows_of([]), "wwf") if len(rack) == 7 else (SMALL, "wwf-fast")
    assert told(read(screenshot(rows, rack, game))) == (rows, rack, load_game(game), ())


def test_a_rack_beside_the_board():
    assert rack_in(read(screenshot(GAME, RACK, beside=True)).position) == RACK


@pytest.mark.parametrize("look", ["light", "dark", "pale"])
def test_a_random_board_has_its_own_premiums(look):
    marks = shuffled(load_game("wordfeud").board.marks, 1)
    reading = read(screenshot(GAME, RACK, "wordfeud", look, marks=marks))
    assert (rows_in(reading.position), reading.game.name, reading.unsure) == (GAME, "wordfeud", ())
    assert free_marks(reading.game.board.marks, GAME) == free_marks(marks, GAME)
    assert pickle.loads(pickle.dumps(reading)) == reading
    assert solve_position(reading.position, game=reading.game).count


def test_a_known_board_with_a_few_squares_changed():
    marks = list(load_game("wwf-fast").board.marks)
    for square in (24, 30, 90, 96):
        marks[square] = "t"
    game = read(screenshot(SMALL, RACK, "wwf-fast", marks=marks)).game
    assert (game.name, game.board.marks) == ("wwf-fast", "".join(marks))


def test_an_even_board_of_no_game():
    half = shuffled(load_game("wwf").board.marks, 2)[:112]
    assert told(read(screenshot(GAME, RACK, marks=f"{half}.{half[::-1]}"))) == (GAME, RACK, None, ())


@pytest.mark.parametrize("look", LOOKS)
def test_an_accented_tile_is_guessed_and_unsure(look):
    rows = rows_of([("MAÑANA", 7, 5, 0), ("BÄRÖ", 6, 8, 1)])
    reading = read(screenshot(rows, "ÑAEIST", look=look))
    assert told(reading)[:2] == (rows, "ÑAEIST")
    assert reading.unsure == ((7, 7), (7, 8), (9, 8), (-1, 0))


@pytest.mark.parametrize(
    "cover", [box(9.3, 10.3, 10.2, 11.2), box(8.9, 9.9, 10.1, 11.1)], ids=["partly", "wholly"]
)
def test_a_tile_under_a_badge_is_never_an_empty_square(cover):
    picture = screenshot(GAME, RACK)
    ImageDraw.Draw(picture).ellipse(cover, "#d01010")
    reading = read(picture)
    assert (rows_in(reading.position)[10][9] != ".", (10, 9) in reading.unsure) == (True, True)


def test_a_word_that_we_lack_stays_as_it_is():
    rows = rows_of([("QUARTZ", 7, 5, 0), ("JUMPIHG", 6, 6, 1), ("WALTZED", 3, 10, 1)])
    assert told(read(screenshot(rows, RACK)))[::3] == (rows, ())


def test_the_list_doubts_a_tile_that_resembles_the_one_it_wants():
    rows = rows_of([("QUARTZ", 7, 5, 0), ("JUMPIHG", 6, 6, 1), ("WALTZED", 3, 10, 1)])
    shot = Screenshot(saved(screenshot(rows, RACK)))
    shot.screen.letters[11 * 15 + 6].chances[ascii_lowercase.index("n")] = 0.01
    played = shot.as_played(Settings.of(None, {"game": shot.game}))
    assert (rows_in(played.cgp()), played.unsure) == (rows, ((11, 6),))


def test_points_that_are_not_the_letters_raise_a_doubt():
    assert told(read(screenshot(GAME, RACK, points={(7, 7): 4})))[::3] == (GAME, ((7, 7),))


def test_more_than_the_bag_holds_raises_a_doubt():
    assert read(screenshot(GAME, "AEJORST")).unsure == ((6, 6), (-1, 2))


def test_a_slanted_picture_is_straightened():
    reading = read(tilted(screenshot(GAME, RACK, "scrabble", "bare"), 8), "JPEG")
    assert (rows_in(reading.position.upper()), reading.game.name) == (list(map(str.upper, GAME)), "scrabble")


def test_a_photograph_on_its_side_is_not_an_empty_board():
    picture = screenshot(rows_of([("GEAR", 7, 5, 0)]), "", "scrabble", "bare")
    assert read(tilted(picture, 98), "JPEG").unsure


def under_a_menu():
    picture = screenshot(GAME, RACK)
    ImageDraw.Draw(picture).rectangle(box(2.5, 3, 12.5, 9), "#e4e6e8")
    return picture


@pytest.mark.parametrize(
    "picture",
    [
        lambda: screenshot(GAME, RACK).crop(box(0, 1, 15, 20)),
        lambda: screenshot(GAME, RACK).crop(box(2, 2, 13, 13)),
        lambda: screenshot(GAME, RACK, marks=shuffled(load_game("wwf").board.marks, 1)).crop(
            box(0, 0, 11, 11)
        ),
        lambda: screenshot(GAME, RACK).crop(box(0, 15.5, 15, 20)),
        lambda: screenshot(rows_of([]), RACK, marks="." * 225),
        under_a_menu,
        lambda: drawn("pers/latg/sine/ters"),
        lambda: prose("DejaVuSans"),
        lambda: Image.new("RGB", (1, 1)),
        lambda: Image.new("RGB", (3, 9000)),
    ],
    ids="no-top middle part-of-random rack squared-paper menu boggle prose dot thread".split(),  # noqa: SIM905
)
def test_no_whole_board_is_an_error(picture):
    with pytest.raises(PuzzleError, match="Send a screenshot with every square"):
        read(picture())


@pytest.mark.parametrize(
    "name",
    ["crossplay-iphone-d2", "woogles-desktop-light", "wordfeud-android-dutch-2", "wwf-iphone-modern-1"],
)
def test_real_screenshots(reference, name):
    labels = json.loads((reference / "screens" / "labels.json").read_text("utf-8"))
    [label] = [label for label in labels if label["file"] == f"{name}.png"]
    rows, rack, game, unsure = told(read_position(reference / "screens" / label["file"]))
    assert ("/".join(rows), rack, game.name, unsure) == (label["rows"], label["rack"], label["game"], ())
