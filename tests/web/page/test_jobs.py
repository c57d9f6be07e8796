"""Crossword, pictures, word searches, the clock, My list and Make."""

import io
import re
from pathlib import Path

import pytest
from browsing import (
    BOARD,
    POSITION,
    button,
    cell,
    cells_marked,
    choose_game,
    give,
    has_board,
    has_plays,
    is_in_full_view,
    opened,
    paste,
    saved,
    shows,
    tab,
)
from playwright.sync_api import expect

import letterbag

SEARCH = "otterx\nsealio\nzzzzzn\nwalrus\nqwqwqw"


def test_a_crossword_is_typed_across_and_down_with_its_blanks(page):
    opened(page, "?view=crossword")
    expect(page.locator('#position [data-bonus="tw"]')).to_have_count(8)
    page.keyboard.type("aejnosv")
    cell(page, 8, 4).click()
    page.keyboard.type("win1dy_")
    cell(page, 8, 4).click()
    cell(page, 8, 4).click()
    page.keyboard.type("waxx")
    page.keyboard.press("Backspace")
    has_plays(page, "8D WINDy, D8 WAX", "aejnosv")
    choose_game(page, "Words With Friends", with_puzzle=True)
    has_plays(page, "8D WINDy, D8 WAX", "aejnosv", game="wwf")
    opened(page, page.evaluate("location.href") + "&anew")
    has_plays(page, "8D WINDy, D8 WAX", "aejnosv", game="wwf")


def test_a_long_letter_takes_one_square(page):
    opened(page, "?view=crossword&game=scrabble-es&rack=aes")
    cell(page, 8, 8).click()
    page.keyboard.type("ocho")
    has_plays(page, "8H OCHO", "aes", game="scrabble-es")


def test_pointing_lays_a_play_and_a_click_keeps_it(page):
    opened(page, "?view=crossword")
    paste(page, POSITION)
    page.keyboard.type("aejnosv")
    has_plays(page, POSITION, "aejnosv")
    play = page.get_by_role("button", name="E3 JAVE(LI)NS")
    play.hover()
    assert cells_marked(page, "laid") == [15 * row + 4 for row in (2, 3, 4, 5, 8, 9)]
    play.click()
    expect(page.locator("#rack")).to_have_value("o")
    has_plays(page, POSITION + ", E3 JAVELINS", "o")
    button(page, "Undo").click()
    has_plays(page, POSITION, "aejnosv")


def test_the_best_move_may_be_an_exchange_and_the_top_scorer_stays_in_view(page):
    opened(page, f"?position={POSITION}&rack=iiuuvvw&game=wwf")
    plays = letterbag.solve_position(POSITION, rack="iiuuvvw", game="wwf", sort="value")
    expect(page.locator(".word").first).to_contain_text(f"exchange {plays[0].play[1:]}")
    expect(page.locator("#content")).to_contain_text(f"Top scorer: {plays.top_scorer.play}")
    page.get_by_label("Order").select_option("score")
    has_plays(page, POSITION, "iiuuvvw", game="wwf", sort="score")
    assert saved(page, "sort") == "score"
    page.get_by_label("Order").select_option("")
    page.get_by_role("button", name="exchange IIUUVV keeps").click()
    expect(page.locator("#rack")).to_have_value("w")


def test_a_saved_position_is_of_real_tiles_but_a_pasted_cgp_in_lower_case_is_of_blanks(page):
    cgp = "15/15/15/15/15/15/15/3windy7/15/15/15/15/15/15/15"
    opened(page, f"?position={cgp}&rack=aejnosv")
    has_plays(page, "8D WINDY", "aejnosv")
    assert cells_marked(page, "blank") == []
    paste(page, cgp)
    expect(page.locator("#position .blank")).to_have_count(5)


def test_the_page_says_what_another_list_would_give_and_offers_that_list(page):
    opened(page, "?view=crossword&rack=zo_&max_length=2&sort=score")
    expect(page.locator("#notes")).to_contain_text("Za, for 20. Use Word list: american there.")
    page.get_by_label("Word list").select_option("american")
    has_plays(page, "", "zo_", max_length=2, sort="score", wordlist="american")


def test_everyday_words_are_not_offered_first_in_another_language(page):
    opened(page, "?view=crossword&game=scrabble")
    expect(page.get_by_label("Everyday words first")).to_be_visible()
    choose_game(page, "Scrabble in French")
    expect(page.get_by_label("Everyday words first")).to_be_hidden()


def test_on_a_phone_a_tap_lays_a_play_and_one_more_keeps_it(phone):
    opened(phone, f"?position={POSITION}&rack=aejnos_&sort=score")
    phone.locator(".word").first.tap()
    assert (len(cells_marked(phone, "laid")), is_in_full_view(phone.locator("#position"))) == (7, True)
    button(phone, "Keep it").tap()
    assert (len(cells_marked(phone, "filled")), len(cells_marked(phone, "blank"))) == (16, 1)


def test_a_recorded_game_or_a_cgp_brings_its_position(page):
    opened(page, "?view=crossword")
    paste(page, cgp := "15/15/15/15/15/15/15/3KRoNE7/15/15/15/15/15/15/15 CEIRSTU/ 0/28 0")
    has_plays(page, cgp, None)
    record = b"#player1 a A\n#player2 b B\n>a: DINNVWY 8D WINDY +32 32\n"
    give(page, "game.gcg", record)
    has_plays(page, "8D WINDY", "ceirstu")


def picture_of(board):
    from drawing import drawn

    drawn(board).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize("way", ["paste", "drop", "camera"])
def test_a_board_comes_from_a_picture(page, way):
    opened(page, {"paste": "?rack=cat", "drop": "", "camera": "?view=board"}[way])
    if way == "camera":
        page.locator("#camera").set_input_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": picture_of(BOARD)}
        )
    else:
        script = """([way, bytes]) => {
            const data = new DataTransfer();
            data.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
            const Kind = way === "paste" ? ClipboardEvent : DragEvent;
            const event = new Kind(way, { clipboardData: data, dataTransfer: data, bubbles: true });
            document.body.dispatchEvent(event);
        }"""
        page.evaluate(script, [way, list(picture_of(BOARD))])
        button(page, "Any board").click()
    shows(page, letterbag.solve_grid(BOARD))


def test_a_word_search_has_a_box_for_its_words(page):
    opened(page, "?view=board")
    box = page.get_by_role("textbox", name="Words to find")
    expect(box).to_be_hidden()
    paste(page, SEARCH)
    button(page, "Use it").click()
    has_board(page, "/".join(map(" ".join, SEARCH.upper().split())))
    choose_game(page, "Word search", with_puzzle=True)
    box.fill("1. Otter\n2. sea-l, walrus;  sea lion")
    expect(page.locator(".word")).to_have_text(["walrus", "otter", "seal"])
    expect(page.locator(".missing")).to_have_text("sealion")
    expect(page.locator(".ink polyline")).to_have_count(3)


def test_a_pasted_word_search_brings_its_words(page):
    opened(page, "?view=board")
    paste(page, SEARCH + "\n\nWords: otter, seal, walrus")
    button(page, "a 5×6 word search").click()
    button(page, "Use it").click()
    expect(page.locator(".word")).to_have_text(["walrus", "otter", "seal"])
    expect(page.locator("#game")).to_contain_text("Word search")


def test_against_the_clock_gives_one_path_at_a_time_everyday_words_first(phone):
    opened(phone, f"?board={BOARD}&game=boggle")
    button(phone, "Against the clock").tap()
    finds = letterbag.solve_grid(BOARD, game="boggle", prefer="common").for_people()[:5]
    assert finds[-1].score < finds[0].score == letterbag.solve_grid(BOARD, game="boggle")["pismire"].score
    for turn, find in enumerate(finds):
        expect(phone.locator("#up-now b")).to_have_text(find.word)
        assert cells_marked(phone, "on-path") == sorted(4 * row + column for row, column in find.path)
        phone.keyboard.press("Space") if turn % 2 else phone.touchscreen.tap(180, 300)
    button(phone, "Back").tap()
    phone.keyboard.press("Space")
    expect(phone.locator("#up-now span").last).to_contain_text("6 of")
    assert phone.locator("#board").bounding_box()["width"] > 330


def use_words(page, words):
    tab(page, "My list").click()
    page.get_by_label("Your words").fill(words)
    button(page, "Use these words").click()
    expect(page.get_by_text("Every game now uses this list")).to_be_visible()


def test_my_list_serves_every_view(page):
    opened(page, "?rack=stab")
    for game, keys in [("Scrabble", "stab"), ("Any board", BOARD)]:
        choose_game(page, game)
        page.keyboard.type(keys)
    use_words(page, "bats\nstab\ntsab\nr2d2\nice-cream")
    expect(page.locator("#status")).to_have_text("3 wordsin your list")
    expect(page.locator(".skipped")).to_contain_text("r2d2")
    for game, status in [
        ("Any letters", "3 words"),
        ("Scrabble", " plays"),
        ("Any board", "2 words"),
        ("", "66.7%"),
    ]:
        choose_game(page, game) if game else tab(page, "Compare").click()
        expect(page.locator("#status b")).to_contain_text(status)
        expect(page.locator("#in-force")).to_contain_text("Words: your list")
    use_words(page, "otter\nseal")
    tab(page, "Make").click()
    expect(page.locator("#sheet .bank li")).to_have_text(["otter", "seal"])


def test_my_list_outlasts_the_server_and_belongs_to_one_browser(page, new_page, server):
    opened(page, "?view=list")
    file = {
        "name": "week.csv",
        "mimeType": "text/csv",
        "buffer": "tsab,a <b>slip</b>\nbats,they fly\n".encode("utf-16"),
    }
    with page.expect_request("**/list_file") as upload:
        page.locator("#file").set_input_files(file)
    expect(page.locator("#status")).to_contain_text("in week.csv")
    token = re.search("[0-9a-f]{32}", upload.value.headers["letterbag-request"])[0]
    assert server.ask("page/forget", token=token)[0] == 200
    opened(page, "")
    choose_game(page, "Any letters")
    page.keyboard.type("stab")
    expect(page.locator(".word")).to_have_text(["batsthey fly", "tsaba <b>slip</b>"])
    other = new_page()
    opened(other, page.evaluate("location.href"))
    expect(other.locator(".error")).to_contain_text("My list is missing")
    button(other, "Use the usual list").click()
    shows(other, letterbag.solve_rack("stab"))
    tab(page, "My list").click()
    button(page, "Forget it").click()
    expect(page.get_by_text("Use your own word list")).to_be_visible()
    assert server.ask("page/rack", puzzle="stab", list=token)[0] == 410
    opened(page, "")
    choose_game(page, "Any letters")
    expect(page.locator("#in-force")).to_be_empty()


def test_a_list_that_is_refused_leaves_the_old_one(page):
    opened(page, "")
    use_words(page, "cat\ndog")
    give(page, "big.txt", b"word\n" * 2_100_000)
    expect(page.locator(".error")).to_contain_text("10 MB")
    button(page, "Keep your list").click()
    expect(page.locator("#status b")).to_have_text("2 words")


def test_make_gives_a_sheet_to_print_or_save(page, new_page, markup):
    opened(page, "")
    tab(page, "Make").click()
    page.keyboard.type("otter\nsea lion\nwalrus")
    page.get_by_label("Title").fill(markup)
    expect(page.locator("#sheet h1").first).to_have_text(markup)
    expect(page.locator("#sheet .bank li")).to_have_text(["otter", "sea lion", "walrus"])
    made = letterbag.make(["otter", "sea lion", "walrus"], seed=int(saved(page, "seed")))
    letters = [tile.upper() for row in made.board for tile in row]
    other = new_page()
    opened(other, page.evaluate("location.href"))
    expect(other.locator("#sheet svg").first.locator("text")).to_have_text(letters)
    with page.expect_download() as download:
        button(page, "Save").click()
    assert Path(download.value.path()).read_text("utf-8").count("<section>") == 2
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 2
    page.get_by_label("Size").fill("3x3")
    expect(page.locator(".error")).to_contain_text("With Size: ")
    page.get_by_label("Kind").select_option("Scrambled words")
    expect(page.locator("#sheet .scrambles").first.locator("li")).to_have_count(3)


def test_a_play_that_was_only_pointed_at_is_no_part_of_the_next_edit(page):
    opened(page, f"?position={POSITION}&rack=aejnosv")
    page.locator(".word").first.hover()
    cell(page, 8, 9).focus()
    page.keyboard.type("s")
    has_plays(page, POSITION + ", 8D WINDYS", "aejnosv")
    paste(page, "E3 JAVELIN")
    has_plays(page, POSITION + ", 8D WINDYS, E3 JAVELIN", "aejnosv")


def test_my_list_is_the_same_after_back_and_in_another_tab(page):
    opened(page, "?rack=stab")
    use_words(page, "tsab\n123")
    page.go_back()
    expect(page.locator(".word")).to_have_text(["tsab"])
    opened(other := page.context.new_page(), "")
    use_words(other, "btas\n123")
    expect(page.locator(".word")).to_have_text(["btas"])
    tab(page, "Make").click()
    expect(page.locator("#sheet .bank li")).to_have_text(["btas"])


def test_a_list_that_is_given_up_leaves_the_page_in_working_order(page):
    opened(page, "")
    use_words(page, "cat")
    page.route("**/list_file", lambda asked: asked.abort())
    button(page, "Use these words").click()
    button(page, "Never mind").click()
    button(page, "Forget it").click()
    expect(page.get_by_text("Use your own word list")).to_be_visible()


def test_make_takes_words_by_commas_and_lines_and_from_a_file(page):
    opened(page, "?view=make")
    page.keyboard.type("otter, seal\nwalrus, sea lion")
    give(page, "a.txt", "crab\r\n".encode("utf-16"))
    expect(page.locator("#sheet .bank li")).to_have_text(["otter", "seal", "walrus", "sea lion", "crab"])
