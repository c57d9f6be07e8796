"""The real page, in headless Chromium."""

import re
from urllib.parse import parse_qs, quote, urlencode, urlsplit

import pytest
from playwright.sync_api import expect
from processes import run

import letterbag

BOARD = "bats/trpg/veip/nmsi"

# Spacing makes any font wider than real ones are. The page's policy allows a sheet that a script builds.
WIDE_FONT = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("* { font-family: monospace !important; letter-spacing: 0.3em !important }");
document.adoptedStyleSheets = [sheet];
"""

expect.set_options(timeout=30_000)


def word(page, text):
    return page.locator(f'.word[data-word="{text}"]').first


def cell(page, row, column):
    return page.get_by_label(f"Row {row}, column {column}", exact=True)


def cells_marked(page, mark):
    return page.locator(".cell").evaluate_all(
        "(cells, mark) => cells.flatMap((cell, at) => cell.classList.contains(mark) ? [at] : [])", mark
    )


def tiles(page):
    """Each row as it looks, with its bonuses, and with - for an empty cell."""
    return page.locator("#board").evaluate("""board => {
        const look = cell => (cell.firstChild.value || "-") + cell.dataset.bonus;
        const cells = [...board.querySelectorAll(".cell")].map(look);
        const rows = [];
        while (cells.length) rows.push(cells.splice(0, board.style.getPropertyValue("--columns")).join(" "));
        return rows;
    }""")


def settled(page):
    expect(page.locator("#content > *").first).to_be_visible()
    expect(page.locator("#answer")).not_to_have_attribute("aria-busy", "true")


def saved_board(page):
    return parse_qs(urlsplit(page.evaluate("location.href")).query)["board"][0]


def shows(page, result):
    expect(page.locator("#status b")).to_have_text(f"{result.count:,} words")


def too_wide(page):
    """The parts whose content sticks out sideways."""
    parts = page.locator("html, header, nav, #puzzle, #detail, #answer, .field, .state, .mode, .hint, button")
    return parts.evaluate_all(
        "all => all.filter(x => x.scrollWidth > x.clientWidth).map(x => x.cloneNode().outerHTML)"
    )


def test_a_rack_is_answered_as_it_is_typed(page):
    page.goto("")
    expect(page.get_by_text("Type your letters")).to_be_visible()
    page.keyboard.type("aeinrs_")
    shows(page, letterbag.solve_rack("aeinrs_"))
    page.get_by_role("combobox", name="Game").select_option("scrabble")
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
    for _ in range(30):
        if page.evaluate("document.activeElement.matches('.word')"):
            break
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    second = result.for_people()[1]
    expect(page.locator("#detail b")).to_have_text(second.word)
    assert cells_marked(page, "on-path") == sorted(4 * row + column for row, column in second.path)
    page.keyboard.press("ArrowDown")
    expect(page.locator(".words section:not(:first-child) .word:focus")).to_be_visible()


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


def test_pasting_resizing_special_cells_and_rolling(page):
    page.goto("?view=board&game=ruzzle")
    expect(cell(page, 1, 1)).to_be_focused()
    page.evaluate("navigator.clipboard.writeText('B A T\\nS I N\\n')")
    page.keyboard.press("ControlOrMeta+v")
    expect(page).to_have_url(re.compile("board=bat/sin&"))
    for button in ("Qu", "Hole", "Triple word"):
        page.get_by_role("button", name=button, exact=True).click()
    shows(page, letterbag.solve_grid("[qu].[t:tw]/sin", game="ruzzle"))
    expect(page.locator(".cell .bonus").nth(2)).to_have_text("tw")
    page.get_by_label("Rows", exact=True).fill("3")
    expect(page.get_by_text("3 cells still empty")).to_be_visible()
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator('.cell[data-kind="tile"]')).to_have_count(9)


def test_typing_slips_on_a_board_lose_nothing(page):
    page.goto("?view=board&game=boggle")
    expect(cell(page, 1, 1)).to_be_focused()
    page.keyboard.type("quatstrpgveipnmsix")
    expect(page.get_by_text("More was typed")).to_be_visible()
    shows(page, letterbag.solve_grid("quats/trpg/veip/nmsi", game="boggle"))
    page.get_by_label("Columns", exact=True).select_text()
    page.keyboard.type("12")
    expect(page).to_have_url(re.compile("/trpg--------/"))
    cell(page, 2, 5).focus()
    page.evaluate("navigator.clipboard.writeText('abcd')")
    page.keyboard.press("ControlOrMeta+v")
    expect(page).to_have_url(re.compile("/trpgabcd----/"))


def test_a_board_follows_its_game(page):
    page.goto("?view=board")
    game = page.get_by_role("combobox", name="Game")
    game.select_option("big-boggle")
    expect(page.locator(".cell")).to_have_count(25)
    page.goto("?board=qa/ts")
    game.select_option("boggle")
    expect(cell(page, 1, 1)).to_have_value("Qu")
    game.select_option("plain")
    expect(cell(page, 1, 1)).to_have_value("Q")


@pytest.mark.parametrize(
    ("game", "board", "rows", "rewritten"),
    [
        ("plain", "ca-/t.-/---", ["C A -", "T · -", "- - -"], None),
        ("plain", "---/---", ["- - -", "- - -"], None),
        ("plain", "../.-", ["· ·", "· -"], None),
        ("plain", "stop/", ["S T O P"], None),
        ("plain", "-/", ["-"], None),
        ("plain", "a/[qu]/-", ["A", "Qu", "-"], None),
        ("plain", "CaT/S_Q", ["C A T", "S _ Q"], "cat/s_q"),
        ("plain", "ab/.c/md", ["A B", "· C", "M D"], None),
        ("plain", "a1/[%:dl]-", ["A 1", "%dl -"], None),
        ("plain", "कि-/éß", ["कि -", "É Ss"], "कि-/é[ss]"),
        ("boggle", "[q]a/[qu]t", ["Q A", "Qu T"], None),
        ("boggle", "[Q]A/Qu", ["Q A", "Qu U"], "[q]a/[qu]u"),
        ("ruzzle", "[C:dl][_:tw]/[qu:dw][t:tl]", ["Cdl _tw", "Qudw Ttl"], "[c:dl][_:tw]/[qu:dw][t:tl]"),
        ("scrabble", "aж/t-", ["A Ж", "T -"], None),
        ("spelling-bee", "ca/t-", ["C A", "T -"], None),
        ("unknown", "ca/t-", ["C A", "T -"], None),
        ("plain", "C A T\nS - N", ["C A T", "S · N"], "cat/s.n"),
    ],
)
def test_a_bookmark_opens_whole_and_is_saved_again(page, game, board, rows, rewritten):
    page.goto(f"?view=board&board={quote(board)}&game={game}")
    settled(page)
    assert (tiles(page), saved_board(page)) == (rows, board)
    for count in (len(rows) + 1, len(rows)):
        page.get_by_label("Rows", exact=True).fill(str(count))
        settled(page)
    assert (tiles(page), saved_board(page)) == (rows, rewritten or board)


def test_a_bookmarked_q_is_played_as_it_is_shown(page):
    page.goto("?board=[q]at/sid&game=boggle")
    expect(word(page, "qat")).to_be_visible()


def test_a_board_too_large_to_show_is_refused_but_spares_the_rack(page):
    page.goto(f"?board={'a' * 31}/&rack=stop")
    expect(page.get_by_role("alert")).to_contain_text("30 rows and columns")
    page.get_by_role("link", name="Rack").click()
    shows(page, letterbag.solve_rack("stop"))


def test_typing_waits_for_no_server_and_loses_nothing(page):
    page.goto("?view=board&board=---/---")
    expect(cell(page, 1, 1)).to_be_focused()
    page.route("**/api/write", lambda route: route.abort())
    page.keyboard.type("cat?#")
    page.get_by_role("combobox", name="Game").select_option("ruzzle")
    settled(page)
    assert (tiles(page), saved_board(page)) == (["C A T", "_ · -"], "---/---")
    page.unroute("**/api/write")
    page.get_by_role("button", name="Try again").click()
    shows(page, letterbag.solve_grid("cat/_..", game="ruzzle"))
    assert saved_board(page) == "cat/_.-"
    expect(page.get_by_role("link", name="Compare")).to_have_attribute("href", re.compile("board=cat/_.-"))
    page.go_back()
    expect(page.get_by_text("Type or paste a board", exact=True)).to_be_visible()
    assert tiles(page) == ["- - -", "- - -"]


def test_compare_shows_why_not_on_the_board(page):
    page.goto("?view=compare&board=pers/latg/sine/ters")
    both = letterbag.compare("pers/latg/sine/ters")
    expect(page.locator(".mode b")).to_have_text([f"{both.rack.count:,}", f"{both.grid.count:,}"])
    expect(page.locator(".chart li")).to_have_count(len(both.by_length))
    expect(page.locator(".cell .figure")).to_have_text([str(uses) for row in both.heat for uses in row])
    word(page, "literateness").hover()
    expect(page.locator("#detail")).to_contain_text("s and s touch nowhere")
    assert cells_marked(page, "wrong") == [3, 8, 15]
    word(page, "reintegrates").hover()
    expect(page.locator("#detail")).to_contain_text("the same t twice")
    expect(page.locator(".ink path")).to_have_count(11)


def test_the_address_holds_the_puzzle_and_back_works(page):
    page.goto("?rack=stop")
    page.get_by_role("link", name="Board").click()
    page.get_by_role("button", name="Try an example").click()
    page.reload()
    shows(page, letterbag.solve_grid(BOARD))
    page.go_back()
    expect(page.get_by_text("Type or paste a board", exact=True)).to_be_visible()
    page.go_back()
    shows(page, letterbag.solve_rack("stop"))
    page.goto("?board=BATS+TRPG+VEIP+NMSI")
    shows(page, letterbag.solve_grid(BOARD))
    page.go_back()
    expect(page.locator("#rack")).to_have_value("stop")


def test_errors(page):
    page.goto("?rack=ab<i>")
    expect(page.get_by_role("alert")).to_contain_text("'<' at position 3")
    page.route("**/api/rack", lambda route: route.abort(), times=1)
    page.locator("#rack").fill("stop")
    page.get_by_role("button", name="Try again").click()
    shows(page, letterbag.solve_rack("stop"))


def test_a_message_names_an_option_by_its_label(page, mentioning_server):
    text = "Oh. Set Shortest, Through or Game: wwf. Tick Put common words first."
    page.goto(mentioning_server.address + "?rack=cat")
    expect(page.locator(".hint")).to_have_text([text])
    page.locator("#rack").fill("bad")
    expect(page.get_by_role("alert").locator("p")).to_have_text(text)


@pytest.mark.parametrize(
    ("command", "puzzle", "options", "count"),
    [
        ("rack", "aeinrs_", {}, 8),
        ("rack", "aeinrs_", {"game": "scrabble", "prefer": "common"}, 8),
        ("rack", "stab", {"game": "scrabble", "min_length": "3"}, 0),
        ("grid", "ca/t.", {"min_length": "3"}, 2),
        ("grid", BOARD, {"moves": "straight"}, 0),
    ],
)
def test_the_best_words_are_the_terminals(page, command, puzzle, options, count):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    printed = run(command, puzzle, *flags, "--format", "pretty", check=True).stdout
    lines = printed.partition("\nBest")[2].partition("\n\n")[0].splitlines()[1:]
    page.goto("?" + urlencode({"rack" if command == "rack" else "board": puzzle, **options}))
    settled(page)
    best = page.locator(".words section", has=page.get_by_role("heading", name="Best")).locator(
        ".word > span"
    )
    assert best.all_text_contents() == [line.split()[0].lower() for line in lines]
    assert len(lines) == count


def test_a_joiner_belongs_to_the_letter_before_it(page):
    page.goto("")
    split = "async text => (await import('./dom.js')).lettersOf(text)"
    letters = ["م", "ی\u200c", "ر", "क्\u200d", "ष"]
    assert page.evaluate(split, "".join(letters)) == letters


def test_a_late_answer_never_replaces_a_newer_one(page):
    held = []
    page.route("**/api/rack", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/rack"):
        page.goto("?rack=cat")
    expect(page.locator("#answer")).to_have_attribute("aria-busy", "true")
    page.locator("#rack").fill("stop")
    shows(page, letterbag.solve_rack("stop"))
    held[0].fulfill(json=letterbag.solve_rack("cat").to_dict())
    page.wait_for_timeout(300)
    shows(page, letterbag.solve_rack("stop"))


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


def test_it_works_where_the_browser_refuses_storage(browser, server):
    with browser.new_context(color_scheme="light") as context:
        page = context.new_page()
        page.add_init_script(
            """Object.defineProperty(window, "localStorage", {
                get() { throw new DOMException("Access is denied.", "SecurityError"); },
            })"""
        )
        page.goto(f"{server.address}?rack=cat")
        expect(page.locator("[data-word=act]").first).to_be_visible()
        page.click("#look")
        expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_it_suits_a_phone_and_has_two_looks(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.add_init_script(WIDE_FONT)
    for view in ("rack", "board", "compare"):
        page.goto(f"?view={view}&rack=acknowledge&board=pers/latg/sine/ters")
        page.locator(".word").last.click()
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
    page.locator(".word").first.click()
    page.locator("#options").evaluate("options => options.open = true")
    expect(page.locator("#detail b")).to_be_visible()
    expect(page.locator(".hint")).to_contain_text("w" * 60)
    assert too_wide(page) == []
    page.get_by_label("Pattern").fill("w" * 60 + "1")
    expect(page.get_by_role("alert")).to_be_visible()
    assert too_wide(page) == []
    page.get_by_role("button", name="Clear").click()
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
