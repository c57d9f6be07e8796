"""The address holds the puzzle and its options, and old addresses keep opening."""

from urllib.parse import quote, urlencode

import pytest
from browsing import BOARD, POSITION, button, choose_game, has_board, has_plays, opened, saved, shows, word
from playwright.sync_api import expect

import letterbag


def also(page, name):
    page.get_by_role("link", name="letterbag").click()
    page.locator("section", has_text="Also in your bookmark").last.get_by_role("link", name=name).click()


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
    opened(page, f"?view=board&board={quote(board)}&game={game}")
    has_board(page, "/".join(rows))
    assert saved(page, "board") == (rewritten or board)
    opened(page, page.evaluate("location.href") + "&anew")
    has_board(page, "/".join(rows))


def test_a_bookmarked_q_is_played_as_it_is_shown(page):
    page.goto("?board=[q]at/sid&game=boggle")
    expect(word(page, "qat")).to_be_visible()


def test_a_board_too_large_to_show_is_refused_but_spares_the_rack(page):
    page.goto(f"?board={'a' * 31}/&rack=stop")
    expect(page.get_by_role("alert")).to_contain_text("30 rows and columns")
    also(page, "Any letters")
    shows(page, letterbag.solve_rack("stop"))


def test_the_address_holds_the_puzzle_and_back_works(page):
    page.goto("?rack=stop")
    choose_game(page, "Any board")
    page.get_by_role("button", name="Try an example").click()
    shows(page, letterbag.solve_grid(BOARD))
    page.reload()
    shows(page, letterbag.solve_grid(BOARD))
    page.go_back()
    expect(page.get_by_text("Type or paste a board", exact=True)).to_be_visible()
    page.go_back()
    page.go_back()
    shows(page, letterbag.solve_rack("stop"))
    page.goto("?board=BATS+TRPG+VEIP+NMSI")
    shows(page, letterbag.solve_grid(BOARD))
    page.go_back()
    expect(page.locator("#rack")).to_have_value("stop")


def test_an_old_bookmark_keeps_every_option(page):
    options = {"game": "scrabble", "min_length": 3, "max_length": 7, "pattern": "*s", "prefer": "common"}
    opened(
        page,
        "?"
        + urlencode(
            {
                "view": "rack",
                "rack": "aeinrs_",
                "board": BOARD,
                "position": POSITION,
                "through": "*g*",
                "moves": "orthogonal",
                **options,
            }
        )
        + "#words=otter",
    )
    shows(page, letterbag.solve_rack("aeinrs_", through="*g*", **options))
    page.reload()
    also(page, "Scrabble, as a board")
    shows(page, letterbag.solve_grid(BOARD, moves="orthogonal", **options))
    also(page, "Scrabble aeinrs_")
    has_plays(page, POSITION, "aeinrs_", **options)
    also(page, "Make a puzzle")
    expect(page.locator("#sheet .bank li")).to_have_text(["otter"])


@pytest.mark.parametrize("view", ["list", "make"])
def test_an_old_bookmark_of_a_view_with_no_game_keeps_its_puzzle_too(page, view):
    opened(page, f"?view={view}&position={POSITION}&rack=aejnosv&game=wwf&v=2")
    also(page, "Words With Friends")
    has_plays(page, POSITION, "aejnosv", game="wwf")


def test_an_unknown_game_is_asked_about_and_never_taken_for_scrabble(page):
    opened(page, f"?view=crossword&position={POSITION}&rack=aejnosv&game=mine&v=2")
    expect(page.locator(".error")).to_contain_text("the game “mine”, which this server does not have")
    assert (saved(page, "game"), page.locator(".word").count()) == ("mine", 0)
    button(page, "Wordfeud").click()
    has_plays(page, POSITION, "aejnosv", game="wordfeud")


def test_a_bookmark_holds_the_servers_defaults_and_their_absence(page, server, new_server):
    strict = new_server("--game", "boggle", "--min-length", 5, "--prefer", "common")
    opened(page, f"{strict.address}?board={BOARD}")
    expected = letterbag.solve_grid(BOARD, game="boggle", min_length=5)
    shows(page, expected)
    chips = ["Shortest: 5", "Everyday words first", "✕ Reset"]
    expect(page.locator("#in-force button")).to_have_text(chips)
    with_defaults = page.evaluate("location.search")
    page.get_by_role("button", name="Reset").click()
    shows(page, letterbag.solve_grid(BOARD, game="boggle"))
    cleared = page.evaluate("location.search")
    opened(page, server.address + with_defaults)
    shows(page, expected)
    expect(page.locator("#in-force button")).to_have_text(chips)
    opened(page, strict.address + cleared)
    shows(page, letterbag.solve_grid(BOARD, game="boggle"))
    expect(page.locator("#in-force")).to_be_empty()


def test_a_server_that_was_started_with_a_game_opens_at_it(page, new_server):
    opened(page, new_server("--game", "wwf").address)
    expect(page.locator("#game")).to_contain_text("Words With Friends")
    expect(page.locator("#position")).to_be_visible()


def test_it_works_where_the_browser_refuses_storage(browser, server):
    with browser.new_context(color_scheme="light") as context:
        page = context.new_page()
        page.add_init_script(
            """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
                Object.defineProperty(window, name, { get() { throw new DOMException("Denied."); } })"""
        )
        page.goto(f"{server.address}?rack=cat")
        expect(page.locator("[data-word=act]").first).to_be_visible()
        page.click("#look")
        expect(page.locator("html")).to_have_css("color-scheme", "dark")
        choose_game(page, "Boggle")
        page.keyboard.type(BOARD)
        choose_game(page, "Wordle")
        choose_game(page, "Boggle")
        shows(page, letterbag.solve_grid(BOARD, game="boggle"))
