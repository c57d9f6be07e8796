"""A slip of the hand loses no work, and the focus is never lost."""

import pytest
from browsing import POSITION, button, cell, cells_marked, has_plays, opened, paste, saved, settled
from playwright.sync_api import expect


def test_a_double_click_keeps_one_play(page):
    opened(page, f"?position={POSITION}&rack=aeinrst&sort=score&max_length=3")
    page.locator(".word").first.hover()
    page.mouse.down(), page.mouse.up()
    expect(page.locator("#rack")).not_to_have_value("aeinrst")
    settled(page)
    kept = saved(page, "position")
    page.mouse.move(*(page.locator(".word").first.bounding_box()[axis] + 9 for axis in "xy"))
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)
    assert saved(page, "position") == kept
    page.locator(".word").first.click()
    assert saved(page, "position") != kept


def test_typing_stops_at_a_tile_that_disagrees_and_goes_through_one_that_agrees(page):
    opened(page, "?position=8D WINDy&rack=aejnosv")
    for _ in range(2):
        cell(page, 6, 8).click()
    page.keyboard.type("boat")
    page.keyboard.type("y")  # too late, since the word has lost a letter
    expect(page.locator("#notice")).to_contain_text("H8 holds Y, so typing stopped there.")
    has_plays(page, "8D WINDy, H6 BOy", "aejnosv")
    page.keyboard.press("Backspace")
    page.keyboard.type("oys")
    has_plays(page, "8D WINDy, H6 BOyS", "aejnosv")
    for _ in range(4):
        page.keyboard.press("Backspace")
    has_plays(page, "8D WINDy", "aejnosv")
    assert cells_marked(page, "blank") == [7 * 15 + 7]


def test_a_tile_that_is_typed_over_on_purpose_can_be_put_back(page):
    opened(page, "?position=8D WINDY&rack=aejnosv")
    cell(page, 8, 8).click()
    page.keyboard.type("ow")
    expect(page.locator("#notice")).to_contain_text("That replaced Y at H8.")
    has_plays(page, "8D WINDOW", "aejnosv")
    button(page, "Put it back").click()
    has_plays(page, "8D WINDY", "aejnosv")


def test_typing_on_from_a_doubtful_tile_replaces_no_other(page):
    opened(page, "?position=8D WINDY&rack=aejnosv&unsure=108.109.110")
    cell(page, 8, 4).click()
    page.keyboard.type("kixx")
    has_plays(page, "8D KINDY", "aejnosv")
    assert cells_marked(page, "unsure") == [110]


@pytest.mark.parametrize(
    ("plays", "is_told"), [("8H HELLO, H8 HAT", True), (f"{POSITION}, E3 JAVELIN", False)]
)
def test_a_position_that_does_not_follow_from_the_last_says_so(page, plays, is_told):
    opened(page, f"?position={POSITION}&rack=aejnosv")
    paste(page, plays)
    has_plays(page, plays, "aejnosv")
    expect(button(page, "Put it back")).to_have_count(int(is_told))


def test_typing_crosses_a_long_letter(page):
    opened(page, "?position=8H OCHO&rack=aes&game=scrabble-es")
    for _ in range(2):
        cell(page, 7, 9).click()
    page.keyboard.type("eche")
    has_plays(page, "8H OCHO, I7 ECHE", "aes", game="scrabble-es")


def focused(page):
    return page.evaluate("document.activeElement.id || document.activeElement.textContent.slice(0, 20)")


def test_undo_and_redo_keep_the_focus_when_they_run_out(page):
    opened(page, "?rack=cat")
    button(page, "Clear").click()
    for name in ("Undo", "Redo"):
        button(page, name).press("Enter")
        settled(page)
        assert focused(page) == name.lower()


def test_shuffle_keeps_the_focus(page):
    opened(page, "?view=make&seed=1#words=otter,seal")
    with page.expect_response("**/make"):
        button(page, "Shuffle").press("Enter")
    settled(page)
    expect(button(page, "Shuffle")).to_be_focused()


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("?view=rack", "Try an example"),
        ("?rack=cat&min_length=3", "Reset: clear the filters"),
        ("?board=cat/dog&unsure=1", "All correct"),
        ("?board=cat/dog", "Against the clock"),
        ("?rack=fault", "Try again"),
    ],
)
def test_a_button_that_goes_hands_the_focus_to_the_answer(page, address, name):
    if name == "Try again":
        page.route("**/api/page/rack", lambda asked: asked.abort(), times=1)
    page.goto(address)
    button(page, name).press("Enter")
    expect(page.locator("#answer")).to_be_focused()
