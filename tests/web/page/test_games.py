"""Each game keeps its own puzzle, and nothing leaks from one puzzle to the next."""

import pytest
from browsing import (
    BOARD,
    POSITION,
    button,
    cell,
    choose_game,
    has_board,
    has_plays,
    opened,
    paste,
    saved,
    settled,
    shows,
    tab,
)
from playwright.sync_api import expect

import letterbag

OTHER = "pers/latg/sine/ters"
BONUSED = "[b:tw]ats/t[r:dl]pg/veip/nms[i:dw]"


def in_words_with_friends(page):
    opened(page, "")
    choose_game(page, "Words With Friends")
    paste(page, POSITION)
    page.keyboard.type("aejnosv")
    page.get_by_label("Shortest").fill("4")
    has_the_position(page)


def has_the_position(page):
    has_plays(page, POSITION, "aejnosv", game="wwf", min_length=4)


def test_each_game_has_its_own_puzzle_rack_and_filters_today_and_tomorrow(page):
    in_words_with_friends(page)
    choose_game(page, "Boggle")
    page.keyboard.type(BOARD)
    shows(page, letterbag.solve_grid(BOARD, game="boggle"))
    for game in ("Any letters", "Ruzzle"):
        choose_game(page, game)
        button(page, "Roll").click()
        expect(page.locator(".word").first).to_be_visible()
    choose_game(page, "Scrabble")
    expect(page.locator("#rack")).to_have_value("")
    for visit in (page, page.context.new_page()):
        opened(visit, "") if visit is not page else None
        choose_game(visit, "Words With Friends")
        has_the_position(visit)
        choose_game(visit, "Boggle")
        shows(visit, letterbag.solve_grid(BOARD, game="boggle"))


def test_reset_and_undo_never_change_the_game(page):
    in_words_with_friends(page)
    choose_game(page, "Boggle")
    expect(button(page, "Undo")).to_be_disabled()
    choose_game(page, "Words With Friends")
    page.get_by_role("button", name="Reset").click()
    has_plays(page, POSITION, "aejnosv", game="wwf")
    button(page, "Undo").click()
    has_the_position(page)


@pytest.mark.parametrize("away", ["Make", "My list", "Compare"])
def test_the_first_tab_leads_back_to_the_game(page, away):
    opened(page, f"?board={BOARD}&game=boggle")
    tab(page, away).click()
    tab(page, "Boggle").click()
    shows(page, letterbag.solve_grid(BOARD, game="boggle"))


def test_an_address_with_no_puzzle_opens_the_saved_one(page):
    in_words_with_friends(page)
    opened(page, "?view=crossword&game=wwf")
    has_the_position(page)
    expect(page.locator("#guest")).to_be_empty()


@pytest.mark.parametrize("choice", [None, "Open mine", "Save this instead"])
def test_a_link_replaces_a_saved_game_only_when_the_player_says_so(page, choice):
    in_words_with_friends(page)
    opened(page, "?position=8H CAT&rack=dog&game=wwf")
    page.get_by_label("Your rack").fill("dogs")
    expect(page.locator("#guest")).to_contain_text("Not your saved puzzle")
    if choice:
        button(page, choice).click()
        expect(page.locator("#guest")).to_be_empty()
    opened(page, "?view=crossword&game=wwf")
    has_plays(page, "8H CAT", "dogs", game="wwf") if choice == "Save this instead" else has_the_position(page)


def test_neither_back_nor_a_tab_that_was_left_open_loses_later_turns(page):
    in_words_with_friends(page)
    opened(later := page.context.new_page(), "?view=crossword&game=wwf")
    later.get_by_label("Your rack").fill("quiz")
    expect(later.locator("#guest")).to_be_empty()
    page.get_by_label("Your rack").fill("old")
    expect(page.locator("#guest")).to_contain_text("Not your saved puzzle")
    settled(later)
    later.go_back()
    has_the_position(later)
    opened(later, "?view=crossword&game=wwf")
    expect(later.get_by_label("Your rack")).to_have_value("quiz")


def test_going_back_to_the_start_rewinds_nothing(page):
    in_words_with_friends(page)
    while saved(page, "view") != "start":
        page.go_back()
        if page.locator("#rack").is_visible() and not saved(page, "rack"):
            expect(page.locator("#guest")).to_contain_text("Not your saved puzzle")
    page.locator(".begun").click()
    has_the_position(page)


@pytest.mark.parametrize("then", ["Undo", "Back", "Save this instead"])
def test_no_way_back_to_a_link_stores_it(page, then):
    in_words_with_friends(page)
    opened(page, "?position=8H CAT&rack=dog&game=wwf")
    button(page, then if then.startswith("Save") else "Open mine").click()
    settled(page)
    page.go_back() if then == "Back" else button(page, "Undo").click()
    if not then.startswith("Save"):
        page.get_by_label("Your rack").fill("dogs")
    choose_game(page, "Words With Friends")
    has_the_position(page)


def test_the_words_that_were_found_go_with_their_letters(page):
    opened(page, "?rack=ndegilt&game=spelling-bee#found=tend")
    page.locator("#rack").fill("ndegily")
    expect(page.get_by_label("Words that I have")).to_have_value("tend")
    page.locator("#rack").select_text()
    page.keyboard.type("tadenly")
    shows(page, letterbag.solve_rack("tadenly", game="spelling-bee"))


def test_a_bank_that_is_pasted_after_its_grid_is_no_new_board(page):
    words = ["otter", "whale", "shark", "squid", "coral"]
    opened(
        page,
        f"?game=wordsearch&board={'/'.join(map(''.join, letterbag.make(words, size='9x9', seed=1).board))}",
    )
    cell(page, 1, 1).focus()
    paste(page, "\n".join(words))
    expect(page.locator(".word")).to_have_text(sorted(words))


def test_a_puzzle_that_this_release_stored_opens(page):
    opened(page, "")
    address = "?view=crossword&game=wwf&position=15/15/15/15/15/15/2gale9/3windy7/15/15/15/15/15/15/15"
    page.evaluate(
        'to => Object.assign(localStorage, { tables: "crossword wwf", "puzzle crossword wwf": to })',
        address + "&rack=aejnosv&min_length=4&v=2",
    )
    opened(page, "")
    page.locator(".begun").click()
    has_the_position(page)


@pytest.mark.parametrize("how", ["Clear", "Roll", "paste", "game"])
def test_a_word_bank_goes_with_its_board(page, how):
    opened(page, f"?board={BOARD}&game=boggle#find=bats,pirate&found=bats")
    if how == "paste":
        paste(page, OTHER)
    else:
        choose_game(page, "Word Hunt") if how == "game" else button(page, how).click()
    expect(page.get_by_label("Words to find")).to_be_hidden()
    expect(page.get_by_label("Words that I have")).to_be_hidden()
    assert "#" not in page.evaluate("location.href")


def test_words_to_find_that_come_before_their_board_stay(page):
    opened(page, "?view=board&game=wordsearch")
    page.get_by_label("Words to find").fill("bats")
    cell(page, 1, 1).focus()
    paste(page, BOARD)
    expect(page.locator(".word")).to_have_text(["bats"])
    paste(page, "stab/trpg/veip/nmsi")
    button(page, "Keep them").click()
    expect(page.locator(".word")).to_have_text(["bats"])


@pytest.mark.parametrize("how", ["paste", "rows", "type", "type by rows", "rub out"])
@pytest.mark.parametrize("board", [OTHER, BOARD])
def test_a_new_board_has_none_of_the_old_bonuses(page, how, board):
    opened(page, f"?board={BONUSED}&game=ruzzle")
    if how == "rub out":
        cell(page, 4, 4).click()
        for _ in range(16):
            page.keyboard.press("Backspace")
    for row, letters in enumerate(board.split("/") if "rows" in how else [board.replace("/", "")], 1):
        cell(page, row, 1).click()
        paste(page, letters) if how in ("paste", "rows") else page.keyboard.type(letters)
        expect(cell(page, row, 1).locator("..")).to_have_attribute("data-bonus", "")
    has_board(page, "/".join(map(" ".join, board.upper().split("/"))))


def test_a_new_board_may_be_tapped_in_a_cell_at_a_time_with_an_old_bonus_given_again(page):
    opened(page, f"?board={BONUSED}&game=ruzzle")
    for at, letter in enumerate(OTHER.replace("/", "")):
        cell(page, at // 4 + 1, at % 4 + 1).click()
        page.keyboard.type(letter)
        if not at:
            button(page, "TW: triple word").click()
    has_board(page, "Ptw E R S/L A T G/S I N E/T E R S")


def test_one_corrected_letter_keeps_its_bonus_and_so_does_one_that_is_given_a_new_one(page):
    opened(page, f"?board={BONUSED}&game=ruzzle")
    cell(page, 2, 2).click()
    page.keyboard.type("o")
    cell(page, 1, 1).click()
    page.keyboard.type("c")
    button(page, "DW: double word").click()
    page.keyboard.type("ut")
    has_board(page, "Cdw U T S/T Odl P G/V E I P/N M S Idw")


def test_a_paste_that_could_be_two_things_changes_nothing_until_it_is_accepted(page):
    opened(page, f"?board={OTHER}&game=boggle")
    paste(page, BOARD.replace("/", "\n") + "\nI found: bats, stab, tab")
    expect(page.get_by_role("dialog")).to_contain_text("Is it a 4×4 board?")
    button(page, "Cancel").click()
    assert (saved(page, "board"), saved(page, "game")) == (OTHER, "boggle")
    paste(page, BOARD.replace("/", "\n") + "\nhaha")
    button(page, "a 5×4 board").click()
    page.get_by_label("The board", exact=True).fill("bats\ntr9g")
    button(page, "Use it").click()
    expect(page.get_by_role("dialog")).to_contain_text("'9' at row 2, column 3")
    page.get_by_label("The board", exact=True).fill("bats\ntrpg")
    button(page, "Use it").click()
    shows(page, letterbag.solve_grid("bats/trpg", game="boggle"))


def test_a_word_search_that_is_pasted_in_boggle_goes_to_its_own_game_with_its_q(page):
    words = ["otter", "squid", "walrus", "qatar"]
    rows = map(" ".join, letterbag.make(words, size="12x12", seed=1).board)
    opened(page, f"?board={BOARD}&game=boggle")
    paste(page, "\n".join(f"{row}    {word}" for row, word in zip(rows, [*words, *[""] * 8], strict=True)))
    button(page, "Use it").click()
    expect(page.locator(".word")).to_have_text(["walrus", "otter", "qatar", "squid"])
    choose_game(page, "Boggle")
    shows(page, letterbag.solve_grid(BOARD, game="boggle"))
