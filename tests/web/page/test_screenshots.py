"""Pictures: where they lead, and checking what was read."""

import re

import drawing
import pytest
from browsing import (
    BOARD,
    POSITION,
    button,
    cell,
    cells_marked,
    choose_game,
    give,
    has_plays,
    is_in_full_view,
    opened,
    paste,
    saved,
    shows,
)
from playwright.sync_api import expect
from screens import GAME, screenshot, shuffled

import letterbag
from letterbag import load_game, read_position

# The place in the picture that lies at the middle of the loupe.
_PLACE = """loupe => {
    const [frame, image] = [loupe, loupe.firstChild].map(part => part.getBoundingClientRect());
    const share = (start, size) => (frame[start] + frame[size] / 2 - image[start]) / image[size];
    return [share("left", "width"), share("top", "height")];
}"""


def show(page, picture):
    give(page, "a.png", drawing.saved(picture))


@pytest.mark.parametrize("address", ["", "?view=crossword", "?view=board&game=boggle", "?view=wordle"])
def test_a_screenshot_sets_the_position_the_rack_and_the_game(page, address):
    opened(page, address)
    show(page, screenshot(GAME, "AEJORST"))
    has_plays(page, GAME, "aejorst", game="wwf")
    expect(page.locator("#game")).to_contain_text("Words With Friends")
    expect(page.locator("#checking")).to_contain_text("Check 1 square marked ? and rack tile 3")


def test_a_screenshot_that_replaces_another_games_position_says_so(page):
    opened(page, "?view=crossword&game=wwf")
    paste(page, POSITION)
    page.keyboard.type("aejnosv")
    has_plays(page, POSITION, "aejnosv", game="wwf")
    opened(page, "")
    show(page, screenshot(GAME, "AEJORST"))
    button(page, "Put it back").click()
    has_plays(page, POSITION, "aejnosv", game="wwf")


def test_doubts_outlast_the_visit_until_they_are_checked(page):
    opened(page, "")
    show(page, screenshot(GAME, "AEJORST"))
    expect(page.locator("#position .unsure")).to_have_count(1)
    opened(page, "")
    choose_game(page, "Words With Friends")
    expect(page.locator("#checking")).to_contain_text("Check 1 square marked ? and rack tile 3")
    page.get_by_label("Your rack").fill("aeiorst")
    expect(page.locator("#checking span")).to_have_text("Check 1 square marked ?")
    button(page, "All correct").click()
    expect(page.locator("#checking")).to_be_empty()
    assert (cells_marked(page, "unsure"), saved(page, "unsure")) == ([], "")


def test_a_random_board_keeps_its_premium_squares_and_they_can_be_put_right(page):
    picture = screenshot(GAME, "AEIORST", marks=(marks := shuffled(load_game("wwf").board.marks, 1)))
    opened(page, "")
    show(page, picture)
    game = read_position(drawing.saved(picture)).game
    has_plays(page, GAME, "aeiorst", game=game)
    assert (saved(page, "game"), saved(page, "squares")) == ("wordfeud", game.board.marks)
    opened(page, "?view=crossword&game=wordfeud")
    has_plays(page, GAME, "aeiorst", game=game)
    cell(page, 1, marks.index(".") + 1).click()
    button(page, "TW: triple word").click()
    assert saved(page, "squares") == game.board.marks.replace(".", "T", 1)
    button(page, "Clear").click()
    assert saved(page, "squares") == ""


def test_a_board_of_no_game_takes_the_tiles_of_the_game_in_play(page):
    half = shuffled(load_game("wwf").board.marks, 2)[:112]
    picture = screenshot(GAME, "AEIORST", marks=(marks := f"{half}.{half[::-1]}"))
    opened(page, "")
    show(page, picture)
    expect(page.locator("#notice")).to_contain_text("Choose the game whose tiles it has")
    choose_game(page, "Scrabble")
    show(page, picture)
    expect(page.locator("#notice")).to_contain_text("premium squares are used, with scrabble's tiles")
    expect(page.locator(".word").first).to_be_visible()
    assert (saved(page, "game"), saved(page, "rack")) == ("scrabble", "aeiorst")
    assert saved(page, "squares").split(".")[:9] == marks.split(".")[:9]


def test_premium_squares_can_be_set_with_no_picture(page):
    opened(page, "?view=crossword&game=wordfeud&rack=quiz&sort=score")
    button(page, "Set the premium squares myself").click()
    cell(page, 8, 9).click()
    button(page, "TW: triple word").click()
    values = load_game("wordfeud").values
    expect(page.locator(".word b").first).to_have_text(str(3 * sum(map(values.get, "quiz"))))


def test_on_a_phone_the_picture_stays_beside_the_cell_to_check(phone, server_with, monkeypatch):
    picture = drawing.drawn(BOARD)
    spots = letterbag.read_picture(drawing.saved(picture)).spots
    reading = letterbag.Reading("bats/trfg/veip/nmsi", ((1, 2), (3, 0)), False, spots=spots)
    monkeypatch.setattr("letterbag.web.page.board_routes.read_picture", lambda data: reading)
    opened(phone, server_with("", None).address + "?view=board")
    show(phone, picture)
    expect(phone.locator("#checking")).to_contain_text("Check 2 cells")
    for at in (6, 12, 6):
        loupe, box = (
            phone.locator(".loupe").bounding_box(),
            phone.locator("#board .cell").nth(at).bounding_box(),
        )
        gap = max(loupe["x"] - box["x"] - box["width"], box["x"] - loupe["x"] - loupe["width"])
        assert (0 <= gap < 10, loupe["y"] < box["y"] + box["height"] / 2 < loupe["y"] + loupe["height"]) == (
            True,
            True,
        )
        expect(phone.locator(".loupe")).to_be_in_viewport(ratio=1)
        assert phone.locator(".loupe").evaluate(_PLACE) == pytest.approx(spots[at][:2], abs=0.01)
        button(phone, "Next").tap()
    cell(phone, 2, 3).tap()
    phone.keyboard.insert_text("p")
    shows(phone, letterbag.solve_grid(BOARD))
    assert phone.locator(".loupe").evaluate(_PLACE) == pytest.approx(spots[6][:2], abs=0.01)
    assert (cells_marked(phone, "unsure"), is_in_full_view(phone.locator("#checking"))) == ([12], True)
    button(phone, "All correct").tap()
    expect(phone.locator(".loupe, .unsure")).to_have_count(0)


def test_badges_need_a_game_with_values(page):
    picture = drawing.badged(BOARD, {(0, 0): "TW"})
    opened(page, "?view=board&game=wordhunt")
    show(page, picture)
    expect(page.locator("#notice")).to_contain_text("To count them, use Ruzzle.")
    opened(page, "")
    show(page, picture)
    button(page, "Ruzzle").click()
    expect(page).to_have_url(re.compile("b(:|%3A)tw"))
