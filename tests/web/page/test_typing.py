"""Input is never lost or misplaced."""

import re

import pytest
from browsing import (
    BOARD,
    FIVE,
    button,
    cell,
    cells_marked,
    choose_game,
    compose,
    has_board,
    opened,
    paste,
    set_size,
    settled,
    shows,
    word,
)
from playwright.sync_api import expect

import letterbag

SHOWN = "B A T S/T R P G/V E I P/N M S I"


def test_a_rack_is_answered_as_it_is_typed(page):
    page.goto("?view=rack")
    expect(page.get_by_text("Type your letters")).to_be_visible()
    page.keyboard.type("aeinrs_")
    shows(page, letterbag.solve_rack("aeinrs_"))
    choose_game(page, "Scrabble")
    page.keyboard.type("aeinrs_")
    button(page, "The rack's words, with no board").click()
    page.get_by_label("Pattern").fill("ret*")
    page.get_by_label("Shortest").fill("6")
    shows(page, letterbag.solve_rack("aeinrs_", game="scrabble", pattern="ret*", min_length=6))
    expect(page.locator("#tiles small")).to_have_text(list("1111110"))
    expect(word(page, "retains")).to_have_text("retains56")
    expect(word(page, "retains").locator("mark")).to_have_text("t")


def test_a_board_is_typed_and_read_by_keyboard_alone(page):
    page.goto("?view=board")
    expect(cell(page, 1, 1)).to_be_focused()
    page.keyboard.type("bats/trx")
    page.keyboard.press("Backspace")
    page.keyboard.type("pg veip\nnmsi")
    result = letterbag.solve_grid(BOARD)
    shows(page, result)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    second = result.for_people()[1]
    expect(page.locator("#detail b")).to_have_text(second.word)
    assert cells_marked(page, "on-path") == sorted(4 * row + column for row, column in second.path)
    page.keyboard.press("ArrowDown")
    expect(page.locator(".words section:not(:first-child) .word:focus")).to_be_visible()


def test_cells_outside_the_size_come_back(page):
    opened(page, "?view=board")
    paste(page, FIVE)
    has_board(page, "A B C D E/F G H I J/K L M N O/P R S T U/V W X Y Z")
    set_size(page, 4, 4)
    cell(page, 2, 2).click()
    page.keyboard.type("e")
    shows(page, letterbag.solve_grid("abcd/fehi/klmn/prst"))
    page.reload()
    set_size(page, 5, 5)
    has_board(page, "A B C D E/F E H I J/K L M N O/P R S T U/V W X Y Z")


def test_each_game_has_its_own_size_and_clear_keeps_it(page):
    opened(page, "?view=board&game=wordhunt")
    set_size(page, 5, 6)
    cell(page, 1, 1).fill("a")
    button(page, "Clear").click()
    for game, cells in [("Big Boggle", 25), ("Boggle", 16), ("Word Hunt", 30)]:
        choose_game(page, game)
        expect(page.locator("#board .cell.empty")).to_have_count(cells)


@pytest.mark.parametrize("game", ["plain", "boggle"])
@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        ("quatstrpgveipnmsi", "Qu A T S/T R P G/V E I P/N M S I"),
        ("qatstrpgveipnmsi", "Qu A T S/T R P G/V E I P/N M S I"),
        ("batstrpgveipnmsqu", "B A T S/T R P G/V E I P/N M S Qu"),
        ("QUATS TRPG VEIP NQUSI", "Qu A T S/T R P G/V E I P/N Qu S I"),
    ],
)
def test_a_qu_board_is_the_boggle_board_whenever_the_game_is_chosen(page, game, keys, rows):
    opened(page, f"?view=board&game={game}")
    page.keyboard.type(keys)
    choose_game(page, "Boggle", with_puzzle=game == "plain")
    has_board(page, rows)
    shows(page, letterbag.solve_grid([row.split() for row in rows.split("/")], game="boggle"))


def test_passing_through_boggle_leaves_a_q_as_it_was(page):
    opened(page, "?board=qa/ts")
    choose_game(page, "Boggle", with_puzzle=True)
    has_board(page, "Qu A/T S")
    choose_game(page, "Any board")
    has_board(page, "Q A/T S")


def test_backspace_and_the_bonuses_mean_the_cell_just_typed(page):
    opened(page, f"?board={BOARD}&game=ruzzle")
    cell(page, 2, 2).click()
    page.keyboard.type("x")
    button(page, "TW: triple word").click()
    has_board(page, "B A T S/T Xtw P G/V E I P/N M S I")
    page.keyboard.press("Backspace")
    has_board(page, "B A T S/T -tw P G/V E I P/N M S I")
    page.keyboard.type("r")
    shows(page, letterbag.solve_grid("bats/t[r:tw]pg/veip/nmsi", game="ruzzle"))
    for _ in range(3):
        page.keyboard.press("Backspace")
    has_board(page, "B A T -/- -tw P G/V E I P/N M S I")


def test_a_bonus_waits_in_an_empty_cell_even_in_a_bookmark(page, new_page):
    opened(page, "?board=ca/--&game=ruzzle")
    cell(page, 2, 1).click()
    button(page, "TW: triple word").click()
    has_board(page, "C A/-tw -")
    settled(page)
    other = new_page()
    opened(other, page.evaluate("location.href"))
    cell(other, 2, 1).click()
    other.keyboard.type("t")
    shows(other, letterbag.solve_grid("ca/[t:tw].", game="ruzzle"))


def test_the_buttons_type_special_cells(page):
    opened(page, "?board=bat/sin&game=ruzzle")
    cell(page, 1, 1).focus()
    for name in ("Qu", "Hole", "Blank", "DL: double letter"):
        button(page, name).click()
    shows(page, letterbag.solve_grid("[qu].[_:dl]/sin", game="ruzzle"))
    set_size(page, 3, 3)
    expect(page.get_by_text("3 cells still empty")).to_be_visible()
    button(page, "Roll").click()
    expect(page.locator(".cell.filled")).to_have_count(9)


def test_a_key_too_many_changes_nothing_and_says_so(page):
    opened(page, "?view=board")
    page.keyboard.type("batstrpgveipnmsix")
    expect(page.get_by_text("More was typed")).to_be_visible()
    has_board(page, SHOWN)


@pytest.mark.parametrize(
    ("at", "text", "rows"),
    [
        ((2, 1), "wxyz", "B A T S/W X Y Z/V E I P/N M S I"),
        ((2, 1), "Qu\tX\t\tZ\n", "B A T S/Qu X - Z/V E I P/N M S I"),
        ((1, 3), "W\nQu\n\nZ\n", "B A W S/T R Qu G/V E - P/N M Z I"),
        ((2, 2), "abcdefghi", "B A T S/T A B C/D E F G/H I S I"),
        ((2, 2), "abc\ndef\nghi", "B A T S/T A B C/V D E F/N G H I"),
        ((3, 3), "abc/def/ghi", "A B C/D E F/G H I"),
    ],
)
def test_a_paste_goes_in_at_the_cursor(page, at, text, rows):
    opened(page, f"?board={BOARD}")
    cell(page, *at).click()
    paste(page, text)
    has_board(page, rows)
    page.keyboard.press("ControlOrMeta+z")
    has_board(page, SHOWN)


def test_a_board_is_pasted_with_no_cell_in_focus_and_with_chat_around_it(page):
    opened(page, "?board=ab/cd")
    page.locator("#status b").click()
    paste(page, "Can you beat 40?\nBATS\nTRPG\nVEIP\nNMSI\ngood luck!")
    expect(page.locator(".left-out")).to_have_text("Left out: Can you beat 40? ⏎ good luck!")
    page.keyboard.press("Enter")
    has_board(page, SHOWN)


def test_typing_goes_on_after_add_a_blank(page):
    opened(page, "?view=rack")
    page.keyboard.type("aei")
    button(page, "Add a blank").click()
    page.keyboard.type("nrs")
    expect(page.locator("#rack")).to_have_value("aei_nrs")
    shows(page, letterbag.solve_rack("aei_nrs"))


def test_two_lines_are_no_rack(page):
    opened(page, "?view=rack")
    paste(page, "stop\n")
    paste(page, "garden\nplanet")
    expect(page.locator("#notice")).to_contain_text("A rack is one line")
    expect(page.locator("#rack")).to_have_value("stop")


def test_an_input_method_fills_a_cell_for_each_letter(page):
    opened(page, "?view=board&board=---/---")
    compose(page, "c", "ca", "cax", "ca", "cats")
    has_board(page, "C A T/S - -")
    page.keyboard.insert_text("cats")
    page.keyboard.type("कि")
    has_board(page, "C A T/S कि -")
    expect(cell(page, 2, 3)).to_be_focused()


def test_undo_and_redo_cover_every_change(page):
    opened(page, f"?board={BOARD}")
    expect(button(page, "Undo")).to_be_disabled()
    page.get_by_label("Moves").select_option("orthogonal")
    button(page, "Roll").click()
    expect(page).not_to_have_url(re.compile(BOARD))
    button(page, "Clear").click()
    page.keyboard.type("abc")
    for _ in range(4):
        button(page, "Undo").click()
    shows(page, letterbag.solve_grid(BOARD))
    button(page, "Redo").click()
    shows(page, letterbag.solve_grid(BOARD, moves="orthogonal"))
    page.keyboard.press("ControlOrMeta+Shift+z")
    expect(page).not_to_have_url(re.compile(BOARD))


def test_a_joiner_belongs_to_the_letter_before_it(page):
    page.goto("")
    split = "async text => (await import('./dom.js')).lettersOf(text)"
    letters = ["م", "ی\u200c", "ر", "क्\u200d", "ष"]
    assert page.evaluate(split, "".join(letters)) == letters


def test_typing_goes_on_from_where_undo_left_off(page):
    opened(page, "?board=cats/----")
    cell(page, 2, 1).click()
    page.keyboard.type("dig")
    page.keyboard.press("ControlOrMeta+z")
    page.keyboard.type("dogs")
    has_board(page, "C A T S/D O G S")


def test_a_q_and_a_u_that_are_typed_apart_stay_apart(page):
    opened(page, "?board=--/--&game=boggle")
    page.keyboard.type("aq/ut")
    has_board(page, "A Qu/U T")


def test_a_paste_that_changes_the_shape_says_so(page):
    opened(page, f"?board={BOARD}")
    paste(page, "\u200egood luck")
    expect(page.get_by_role("dialog")).to_contain_text("Is it a 2×4 board?")
    button(page, "Use it").click()
    expect(page.locator("#notice")).to_contain_text("This replaced a 4×4")
    button(page, "Put it back").click()
    has_board(page, SHOWN)


def test_a_slow_paste_overwrites_nothing_that_came_after_it(page):
    held = []
    opened(page, "?board=----/----")
    page.route("**/api/page/paste", lambda asked: held.append(asked), times=1)
    with page.expect_request("**/api/page/paste"):
        paste(page, "dogs")
    page.keyboard.type("cats")
    held[0].continue_()
    button(page, "Use it now").click()
    has_board(page, "C A T S/D O G S")


def test_a_bookmarks_board_cannot_be_typed_over_before_it_is_read(page):
    held = []
    page.route("**/api/page/read", lambda asked: held.append(asked), times=1)
    with page.expect_request("**/api/page/read"):
        page.goto(f"?board={BOARD}")
    page.locator("#board").click(force=True)
    page.keyboard.type("x")
    held[0].continue_()
    has_board(page, SHOWN)
