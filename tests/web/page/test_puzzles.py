"""Wordle, Letter Boxed, hints, patterns and anagrams."""

import re

from browsing import BOARD, button, choose_game, compose, opened, paste, saved, settled, shows
from playwright.sync_api import expect

import letterbag

BOX = "atk/hri/fes/lun"


def advises(page, *guesses, **options):
    game = letterbag.wordle(guesses, **options)
    expect(page.locator("#status b")).to_have_text(re.compile(f"^{game.count:,} possible answer"))
    settled(page)
    expect(page.locator(".word").first).to_have_attribute("data-word", game.guess)
    return game


def tile(page, guess, place):
    return page.get_by_role("button", name=re.compile(f"^Guess {guess}, . in place {place}"))


def test_a_wordle_is_typed_and_its_colours_are_tapped_in(phone):
    opened(phone, "")
    choose_game(phone, "Wordle")
    advises(phone)
    phone.locator("#rack").tap()
    compose(phone, "cr", "crane")
    for place in (2, 5, 5):
        tile(phone, 1, place).tap()
    expect(tile(phone, 1, 5)).to_have_accessible_name("Guess 1, e in place 5: green")
    game = advises(phone, "crane:.y..g")
    phone.locator(".word").first.tap()
    button(phone, "Guess it").tap()
    expect(phone.locator("#rack")).to_have_value(f"crane {game.guess}")
    phone.locator("#rack").fill("crane verge")
    tile(phone, 2, 3).tap()
    tile(phone, 2, 3).tap()
    advises(phone, "crane:.y..g", "verge:..g.g")  # what was green is green again
    button(phone, "Options").tap()
    phone.get_by_label("Hard mode").check()
    advises(phone, "crane:.y..g", "verge:..g.g", hard=True)


def test_colours_go_with_their_guess_and_a_short_guess_is_not_left_out_in_silence(page):
    opened(page, "?view=wordle")
    paste(page, "CRANE ⬛🟨⬛⬛🟩\nsloth:.....")
    advises(page, "crane:.y..g", "sloth:.....")
    page.locator("#rack").fill("crane slot")
    advises(page, "crane:.y..g")
    expect(page.locator("#notes")).to_contain_text("“slot” has fewer than 5 letters")
    page.locator("#rack").fill("cran")
    page.keyboard.type("e")
    advises(page, "crane:.y..g")
    paste(page, " sloth bbbbb")
    advises(page, "crane:.y..g", "sloth:.....")
    expect(page.locator("#rack")).to_have_value("crane sloth")
    page.locator("#rack").fill("")
    page.keyboard.type("crane")
    advises(page, "crane:.....")


def test_a_wordle_that_is_won_or_cannot_be_says_so(page):
    opened(page, "?guesses=crane crate&colours=crane:g.... crate:.....")
    expect(page.locator(".error")).to_contain_text("cannot be right")
    opened(page, "?guesses=crane&colours=crane:ggggg")
    expect(page.get_by_text("Solved in 1")).to_be_visible()
    button(page, "New game").click()
    assert saved(page, "guesses") == saved(page, "colours") == ""


def drawn_letters(page):
    """The letter at the head of each arrow."""
    return page.locator("#box").evaluate("""box => [...box.querySelectorAll(".path path")].map(arrow => {
        const reach = arrow.getBBox().width / 2 + 0.3;
        const head = new DOMPoint(reach, 0).matrixTransform(arrow.getScreenCTM());
        return document.elementFromPoint(head.x, head.y).closest("g").textContent.toLowerCase();
    }).join("")""")


def test_a_box_is_drawn_as_it_is_typed_and_so_is_each_solution(page):
    opened(page, "")
    choose_game(page, "Letter Boxed")
    page.keyboard.type("atkhr")
    expect(page.get_by_text("7 more letters to type")).to_be_visible()
    page.keyboard.type("ifeslun")
    solutions = list(letterbag.boxed(BOX))
    expect(page.locator("#status b")).to_have_text(f"{len(solutions)} solutions")
    expect(page.locator("#box text")).to_have_text(list(BOX.upper().replace("/", "")))
    for at in (0, 5):
        expect(page.locator(".word").nth(at)).to_have_text(" → ".join(solutions[at]))
        page.locator(".word").nth(at).hover() if at else None
        assert drawn_letters(page) == "".join(word[1:] for word in solutions[at])


def test_hints_give_counts_and_no_word_until_they_are_turned_off(page):
    opened(page, "")
    choose_game(page, "Spelling Bee")
    button(page, "Only hints, please").click()
    page.locator("#rack").fill("ndegilt")
    page.get_by_label("Words that I have").fill("diligent, tend")
    left = letterbag.solve_rack("ndegilt", game="spelling-bee", found="diligent,tend")
    expect(page.locator("#status b")).to_have_text(f"{left.count} words left")
    row = page.locator(".counts tr", has=page.get_by_role("rowheader", name="G", exact=True))
    expect(row.locator("td").last).to_have_text(str(sum(word[0] == "g" for word in left.words)))
    expect(page.locator(".starts").first).to_contain_text(f"de {sum(x[:2] == 'de' for x in left.words)}")
    assert not set(re.findall("[a-z]+", page.locator("#answer").inner_text())) & set(left.words)
    page.get_by_label("Only hints").uncheck()
    shows(page, left)


def test_a_board_gives_hints_too(page):
    opened(page, f"?board={BOARD}&game=squaredle&hints=on")
    shows(page, letterbag.solve_grid(BOARD, game="squaredle"))
    expect(page.locator(".word, .ink path")).to_have_count(0)


def test_a_pattern_is_filled(page):
    opened(page, "")
    choose_game(page, "Fill a pattern")
    page.keyboard.type("c")
    button(page, "Add a blank").click()
    page.keyboard.type("t")
    shows(page, letterbag.match("c_t"))
    page.locator("#rack").fill("12321")
    shows(page, letterbag.match("12321"))


def test_anagrams_come_everyday_words_first_and_can_be_given_a_shape(page):
    opened(page, "")
    choose_game(page, "Phrase anagram")
    page.keyboard.type("dormitory")
    page.get_by_label("Lengths").fill("5,4")
    expected = letterbag.anagrams("dormitory", lengths="5,4", prefer="common")
    expect(page.locator(".word")).to_have_text([" ".join(phrase) for phrase in expected])
    page.get_by_role("button", name="dirty room").click()
    expect(page.locator("#detail .meaning")).to_contain_text(f"room: {letterbag.define('room')}")
