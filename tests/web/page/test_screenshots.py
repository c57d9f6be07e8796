"""Pictures that tell more than letters."""

import re

import drawing
from browsing import opened
from playwright.sync_api import expect
from screens import GAME, screenshot, shuffled

from letterbag import load_game, solve_position


def give(page, picture):
    file = {"name": "a.png", "mimeType": "image/png", "buffer": drawing.saved(picture)}
    page.locator("#file").set_input_files(file)


def test_a_screenshot_sets_the_position_the_rack_and_the_game(page):
    opened(page, "?view=crossword")
    give(page, screenshot(GAME, "AEJORST"))
    expect(page.get_by_label("Your rack")).to_have_value("aejorst")
    expect(page.locator("#notice")).to_contain_text("Check tile 3 of the rack.")
    expect(page.locator("#position .unsure")).to_have_count(1)
    count = solve_position(GAME, rack="aejorst", game="wwf").count
    expect(page.locator("body")).to_contain_text(f"{count:,} plays")


def test_a_random_board_is_left_to_the_command_line(page):
    opened(page, "?view=crossword")
    give(page, screenshot(GAME, "AEIORST", marks=shuffled(load_game("wwf").board.marks, 1)))
    expect(page.locator("#notice")).to_contain_text("give it to letterbag play")


def test_badges_need_a_game_with_values(page):
    picture = drawing.badged("bats/trpg/veip/nmsi", {(0, 0): "TW"})
    opened(page, "?view=board&game=wordhunt")
    give(page, picture)
    expect(page.locator("#notice")).to_contain_text("The picture has bonuses")
    opened(page, "?view=board&game=ruzzle")
    give(page, picture)
    expect(page).to_have_url(re.compile("b(:|%3A)tw"))
