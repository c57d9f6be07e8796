"""The words, their paths and their meanings can be read."""

import os
import re
from pathlib import Path

import pytest
from browsing import BOARD, WIDE_FONT, button, cell, cells_marked, is_in_full_view, opened, shows, word
from playwright.sync_api import expect

import letterbag

PHONES = [{"width": 320, "height": 568}, {"width": 667, "height": 320}, {"width": 844, "height": 390}]


def too_wide(page):
    """The parts whose content sticks out sideways."""
    parts = page.locator(
        "html, header, nav, #puzzle, #detail, #answer, .field, .state, .mode, .hint, button:not(.chip)"
    )
    return parts.evaluate_all(
        "all => all.filter(x => x.scrollWidth > x.clientWidth).map(x => x.cloneNode().outerHTML)"
    )


def test_pointing_at_a_word_draws_its_path(page):
    page.goto(f"?board={BOARD}")
    word(page, "pirate").hover()
    expect(page.locator(".ink path")).to_have_count(5)
    assert (cells_marked(page, "start"), cells_marked(page, "on-path")) == ([6], [1, 4, 5, 6, 9, 10])
    arrows = page.locator(".ink path").evaluate_all("all => all.map(path => path.getAttribute('transform'))")
    assert arrows[:2] == ["translate(2.5 2) rotate(90)", "translate(2 2) rotate(-135)"]


def test_picking_a_cell_keeps_the_words_that_use_it(page):
    page.goto(f"?board={BOARD}")
    result = letterbag.solve_grid(BOARD)
    shows(page, result)
    cell(page, 3, 1).click()
    expect(page.locator(".words section", has_text="letters").locator(".word")).to_have_text(
        [x.word for x in result.for_people() if any((2, 0) in path for path in x.paths())]
    )
    cell(page, 2, 1).click()
    word(page, "trapes").hover()  # its best path uses the other t
    assert cells_marked(page, "start") == [4]
    page.keyboard.press("Escape")
    expect(word(page, "pirate")).to_be_visible()


def test_a_click_holds_a_word_and_its_whole_meaning_shows(page):
    opened(page, "?rack=geesey")
    word(page, "geese").click()
    word(page, "eyes").hover()
    expect(page.locator("#detail .meaning")).to_have_text(letterbag.define("geese"))
    assert is_in_full_view(page.locator("#detail"))
    page.keyboard.press("Escape")
    word(page, "eye").hover()
    expect(page.locator("#detail b")).to_have_text("eye")


@pytest.mark.parametrize("size", [*PHONES, {"width": 1024, "height": 600}], ids=str)
def test_the_chosen_word_is_in_view_and_a_new_answer_starts_at_its_top(new_page, size):
    page = new_page(viewport=size, has_touch=True)
    opened(page, f"?board={BOARD}")
    for chosen in ("pirates", "rat"):
        word(page, chosen).focus()
        word(page, chosen).tap()
        expect(page.locator("#detail .meaning")).to_have_text(letterbag.define(chosen))
        parts = [page.locator("#board"), page.locator("#detail"), word(page, chosen)]
        assert [is_in_full_view(part) for part in parts] == [True] * 3
    cell(page, 1, 1).focus()
    page.keyboard.type("c")
    shows(page, letterbag.solve_grid("c" + BOARD[1:]))
    assert is_in_full_view(page.locator("#status"))


def test_spelling_bee_says_how_to_set_the_centre_and_marks_pangrams(page):
    opened(page, "?rack=ndegilt&game=spelling-bee")
    expect(page.get_by_label("centre one first")).to_be_visible()
    button(page, "g as the centre").click()
    shows(page, result := letterbag.solve_rack("gndeilt", game="spelling-bee"))
    marked = page.locator(".word:has(.pangram)").evaluate_all("all => all.map(x => x.dataset.word)")
    assert set(marked) == {each for each in result.words if len(set(each)) == 7} > {"diligent"}


def test_through_takes_a_bare_letter_and_marks_it(page):
    opened(page, "?rack=aeinrs_&game=scrabble")
    page.get_by_label("Through").fill("g")
    shows(page, letterbag.solve_rack("aeinrs_", game="scrabble", through="*g*"))
    expect(word(page, "angriest").locator("mark")).to_have_class(["table", "blank"])
    expect(word(page, "angriest").locator("mark")).to_have_text(["g", "t"])


def test_a_huge_answer_is_shown_a_part_at_a_time(page):
    page.goto("?rack=abcdefghijklmnopqrstuvwxyz")
    result = letterbag.solve_rack("abcdefghijklmnopqrstuvwxyz")
    shows(page, result)
    before = page.locator(".word").count()
    assert (result.count > 30_000, before < 2000) == (True, True)
    page.locator(".more").nth(4).click()
    assert page.locator(".word").count() == before + 600


def test_a_gloss_with_markup_stays_text(page, own_list_server, markup):
    page.goto(own_list_server.address + "?rack=cat")
    word(page, "cat").hover()
    expect(page.locator("#detail .gloss")).to_have_text(markup)
    expect(word(page, "cat").locator("i")).to_have_text(markup)
    assert page.locator("main img").count() == 0


def test_it_suits_a_phone_and_has_two_looks(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.add_init_script(WIDE_FONT)
    puzzles = (
        "rack=acknowledge&board=pers/latg/sine/ters&guesses=crane&sides=atkhrifeslun&clue=c_t&phrase=moon"
    )
    for view in ("rack", "board", "compare", "wordle", "boxed", "pattern", "anagram"):
        page.goto(f"?view={view}&{puzzles}")
        page.locator(".word").last.focus()
        expect(page.locator("#detail b")).to_be_in_viewport()
        expect(page.locator("body")).to_have_css("letter-spacing", "4.8px")
        assert too_wide(page) == []
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).not_to_have_css("background-color", light)
    page.get_by_label("Switch between light and dark").click()
    expect(page.locator("body")).to_have_css("background-color", light)


@pytest.mark.parametrize("width", [320, 768])
@pytest.mark.parametrize("view", ["rack", "board", "compare"])
def test_long_words_glosses_hints_and_errors_fit_in_a_wide_font(page, long_words_server, view, width):
    page.set_viewport_size({"width": width, "height": 640})
    page.add_init_script(WIDE_FONT)
    board = "/".join(["mowmowz", "womwomz"] * 3)
    page.goto(f"{long_words_server.address}?view={view}&rack={'mow' * 12}z&board={board}")
    page.locator(".word").first.press("Enter")
    page.locator("#show-options").evaluate("button => button.click()")
    expect(page.locator("#detail b")).to_be_visible()
    expect(page.locator("#notes .hint")).to_contain_text("w" * 60)
    assert too_wide(page) == []
    page.get_by_role("textbox", name="Pattern").fill("w" * 60 + "%")
    expect(page.locator(".error")).to_be_visible()
    assert too_wide(page) == []
    button(page, "Clear").click()
    expect(page.get_by_role("button", name="Roll one")).to_be_visible()
    assert too_wide(page) == []


def test_everyday_words_come_first_and_a_chosen_word_shows_its_meaning(page):
    page.goto("?rack=aeinrs_&game=scrabble")
    expect(page.locator(".word").first).to_have_attribute("data-word", "arsenic")
    expect(word(page, "aliners")).to_have_class(re.compile("rare"))
    word(page, "arsenic").click()
    expect(page.locator("#detail .meaning")).to_have_text(letterbag.define("arsenic"))


def test_words_are_shown_as_their_list_spells_them(page):
    page.goto("?rack=elev_&game=scrabble-fr")
    expect(word(page, "eleve")).to_contain_text("élève")
    expect(page.locator("#about")).to_contain_text("List: french")
    page.goto("?rack=[ch]oo_&game=scrabble-es")
    expect(word(page, "chocho").locator("mark")).to_have_text("ch")
    expect(page.locator("#tiles small")).to_have_text(list("5110"))


@pytest.mark.parametrize("look", ["light", "dark"])
@pytest.mark.parametrize("size", [PHONES[0], {"width": 1280, "height": 900}], ids=str)
def test_axe_finds_nothing_serious(new_page, look, size):
    if not (axe := os.environ.get("LETTERBAG_AXE")):
        pytest.skip("LETTERBAG_AXE does not name axe.min.js")
    page, faults = new_page(color_scheme=look, viewport=size), {}
    for address in [
        "",
        "?rack=gardén1",
        "?rack=ndegilt&game=spelling-bee&min_length=8",
        "?board=[c:dl][a:tl].s/[t:dw][e:tw]_-&game=ruzzle&min_length=5",
        "?view=compare&board=per/sla/tin&min_length=7",
        f"?view=clock&board={BOARD}",
        "?position=8D WINDY, 7C GAlE&rack=quiz_&min_length=5",
        "?board=cat/xox/dog&game=wordsearch#find=cat,cow",
        "?view=make#words=otter,seal",
        "?view=list",
        "?guesses=crane slo&colours=crane:.y..g",
        "?sides=atkhrifeslun&include=frank",
        "?clue=c_o__w__d",
        "?phrase=moon",
        "?rack=ndegilt&game=spelling-bee&hints=on",
        "?board=cat/dog&unsure=1",
    ]:
        opened(page, address)
        for each in page.locator(".word").all()[:1]:
            each.press("Home")
            expect(page.locator("#detail b")).to_be_visible()
        page.evaluate(Path(axe).read_text("utf-8") + "; null")
        for fault in page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]:
            if fault["impact"] in ("serious", "critical"):
                faults[address, fault["id"]] = [
                    node["html"] + node["failureSummary"] for node in fault["nodes"][:2]
                ]
    assert faults == {}
