"""Small screens, their keyboards, and old browsers."""

import drawing
import pytest
from browsing import (
    BOARD,
    POSITION,
    button,
    cell,
    cells_marked,
    compose,
    give,
    has_board,
    has_plays,
    is_in_full_view,
    opened,
    settled,
    shows,
)
from playwright.sync_api import expect
from screens import GAME, screenshot

import letterbag

SEARCH = "/".join(map("".join, letterbag.make(["otter", "walrus"], size="15x15", seed=1).board))
# What came after Safari 15.4, and the page once used.
NEWER = "Map.groupBy", "Array.prototype.toSorted", "Array.prototype.toSpliced", "HTMLElement.prototype.inert"


def best_is_in_view(phone, puzzle):
    settled(phone)
    return [is_in_full_view(phone.locator(part).first) for part in (puzzle, ".word")] == [True, True]


@pytest.mark.parametrize(
    ("address", "puzzle"),
    [
        (f"?position={POSITION}&rack=aejnosv&game=wwf", "#position"),
        (f"?position={POSITION}&rack=iiuuvvw&min_length=3&unsure=3.226", "#position"),
        (f"?board={BOARD}&game=boggle", "#board"),
        ("?board=[b:tw]ats/trpg/veip/nms-&game=ruzzle&pattern=*s", "#board"),
        (f"?board={SEARCH}&game=wordsearch#find=otter,walrus,whale", "#board"),
        ("?rack=ndegilt&game=spelling-bee", "#tiles"),
        ("?guesses=crane sloth fumid vozhd jumby&colours=crane:.y..g fumid:...yy vozhd:....y", "#guesses"),
        ("?sides=atkhrifeslun", "#box"),
        ("?clue=c_t", "#rack"),
        ("?phrase=astronomer", "#rack"),
    ],
)
def test_the_best_answer_is_in_view_with_its_puzzle(phone, address, puzzle):
    opened(phone, address)
    assert best_is_in_view(phone, puzzle)


def test_compare_opens_at_its_own_answer(phone):
    opened(phone, f"?view=compare&board={BOARD}")
    assert (phone.evaluate("scrollY"), is_in_full_view(phone.locator("#status"))) == (0, True)


def test_the_best_play_is_in_view_on_every_turn(phone):
    opened(phone, "")
    give(phone, "a.png", drawing.saved(screenshot(GAME, "AEJORST")))
    expect(phone.locator("#checking")).not_to_be_empty()
    for rack in ("deinrs_", "aeilnot"):
        assert best_is_in_view(phone, "#position")
        phone.locator(".word").first.tap()
        button(phone, "Keep it").tap()
        phone.get_by_label("Your rack").fill(rack)
        expect(phone.locator(".word").first).to_be_visible()
    assert best_is_in_view(phone, "#position")


@pytest.mark.parametrize("how", ["text", "composed", "keys"])
def test_a_blank_is_marked_however_the_keyboard_sends_it(phone, how):
    opened(phone, "?view=crossword&rack=aejnosv")
    cell(phone, 8, 4).tap()
    if how == "composed":
        compose(phone, "win", "windy", "windy_")
        phone.keyboard.insert_text("windy_")
    for key in "windy_" if how != "composed" else "":
        phone.keyboard.insert_text(key) if how == "text" else phone.keyboard.press(key)
    has_plays(phone, "8D WINDy", "aejnosv")
    assert cells_marked(phone, "blank") == [7 * 15 + 7]


@pytest.mark.parametrize("address", ["?view=rack", "?board=--/--", "?view=crossword", "?view=anagram"])
def test_the_first_tap_on_a_word_after_composed_text_chooses_it(phone, address):
    opened(phone, address)
    (cell(phone, 1, 1) if "board" in address else phone.locator("#rack")).tap()
    compose(phone, "s", "st", "sto", "stop")
    expect(phone.locator("#answer")).to_contain_text("pots", ignore_case=True)
    settled(phone)
    box = phone.locator(".word").first.bounding_box()
    phone.touchscreen.tap(box["x"] + 20, box["y"] + 10)
    phone.wait_for_timeout(300)  # for any answer that would take its place
    expect(phone.locator(".word[aria-current]")).to_have_count(1)
    expect(phone.locator("#detail b")).to_be_visible()


def test_enter_after_a_row_goes_on_to_the_next(phone):
    opened(phone, "?view=board&board=xxxx/xxxx/xxxx/xxxx")
    cell(phone, 1, 1).focus()
    for row in ("bats", "trp", "veip", "nmsi"):
        compose(phone, row)
        phone.keyboard.insert_text(row)
        phone.keyboard.press("Enter")
    has_board(phone, "B A T S/T R P X/V E I P/N M S I")
    shows(phone, letterbag.solve_grid("bats/trpx/veip/nmsi"))
    expect(phone.locator(".picked")).to_have_count(0)


def test_the_page_needs_nothing_newer_than_safari_15_4(page):
    page.add_init_script(";".join(f"delete {name}" for name in NEWER))
    opened(page, "?rack=ndegilt&game=spelling-bee")
    shows(page, letterbag.solve_rack("ndegilt", game="spelling-bee"))
    opened(page, "?board=--/--")
    page.keyboard.type("quits")
    has_board(page, "Qu I/T S")


def test_an_older_browser_is_told_so(phone):
    phone.add_init_script("delete Array.prototype.at")
    phone.goto("?rack=cat")
    assert is_in_full_view(phone.get_by_text("This browser is too old"))
    expect(phone.locator("main")).to_be_hidden()
