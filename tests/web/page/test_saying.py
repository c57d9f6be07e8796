"""The page says what is so."""

import re
import signal
from urllib.parse import urlencode

import pytest
from browsing import (
    BOARD,
    button,
    cell,
    cells_marked,
    choose_game,
    has_board,
    is_in_full_view,
    opened,
    paste,
    saved,
    settled,
    shows,
    word,
)
from playwright.sync_api import expect
from processes import needs_linux, run

import letterbag


@needs_linux
def test_a_hung_server_is_reported_and_what_is_stale_is_dimmed(page, new_server):
    server = new_server()
    opened(page, server.address + "?rack=stop")
    word(page, "post").click()
    expect(page.locator("#detail .meaning")).to_be_visible()
    server.process.send_signal(signal.SIGSTOP)
    page.locator("#rack").press_sequentially("er")
    expect(page.locator("#trouble")).to_contain_text("has not answered yet")
    for stale in ("#tiles", "#status", "#content"):
        expect(page.locator(stale)).to_have_css("opacity", "0.35")
    expect(page.locator("#detail")).to_be_empty()
    assert len(saved(page, "rack")) == 6
    button(page, "Try again").click()
    server.process.send_signal(signal.SIGCONT)
    shows(page, letterbag.solve_rack("stoper"))
    expect(page.locator("#trouble")).to_be_empty()
    expect(page.locator("#tiles")).to_have_css("opacity", "1")


def test_a_stopped_server_is_called_that_and_typing_goes_on(page, new_server):
    server = new_server()
    opened(page, f"{server.address}?board={BOARD}")
    server.process.kill()
    server.process.wait()
    cell(page, 1, 1).click()
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    expect(page.locator("main")).not_to_contain_text("too much work")
    page.keyboard.type("c?#")
    has_board(page, "C _ · S/T R P G/V E I P/N M S I")
    expect(page).to_have_url(re.compile("board=c_.s/trpg"))


@pytest.mark.parametrize("route", ["paste", "roll"])
def test_try_again_repeats_what_failed(page, route):
    opened(page, "?view=board")
    page.route(f"**/api/page/{route}", lambda asked: asked.abort(), times=2)
    paste(page, BOARD) if route == "paste" else button(page, "Roll").click()
    for _ in range(2):
        expect(page.locator("#trouble")).to_contain_text(f"Still waiting: your {route}.")
        button(page, "Try again").click()
    expect(page.locator(".cell.filled")).to_have_count(16)


def test_a_failed_paste_can_be_dropped(page):
    opened(page, "?view=board")
    page.route("**/api/page/paste", lambda asked: asked.fulfill(status=500), times=1)
    paste(page, BOARD)
    expect(page.locator("#trouble")).to_contain_text("a fault of its own")
    button(page, "Never mind").click()
    expect(page.locator("#trouble")).to_be_empty()


def test_errors(page):
    page.goto("?rack=ab<i>")
    expect(page.locator(".error")).to_contain_text("'<' at position 3")
    page.route("**/api/page/rack", lambda route: route.abort(), times=1)
    page.locator("#rack").fill("stop")
    page.get_by_role("button", name="Try again").click()
    shows(page, letterbag.solve_rack("stop"))


def test_a_late_answer_never_replaces_a_newer_one(page):
    held = []
    page.route("**/api/page/rack", lambda route: held.append(route), times=1)
    with page.expect_request("**/api/page/rack"):
        page.goto("?rack=cat")
    expect(page.locator("#answer")).to_have_attribute("aria-busy", "true")
    with page.expect_event("requestfailed", lambda request: request == held[0].request):  # it is given up
        page.locator("#rack").fill("stop")
    held[0].fulfill(json=letterbag.solve_rack("cat").to_dict())
    shows(page, letterbag.solve_rack("stop"))


def test_a_message_names_an_option_by_its_label(page, mentioning_server):
    text = "Oh. Set Shortest, Through or Words With Friends. Tick Everyday words first, whatever they score. "
    text += "See Word list: english, My list or a crossword game."
    page.goto(mentioning_server.address + "?rack=cat")
    expect(page.locator("#notes .hint")).to_have_text([text])
    page.locator("#rack").fill("bad")
    expect(page.locator(".error").locator("p")).to_have_text(text)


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


def test_no_game_is_called_by_its_file_name_or_described_with_a_flag(page):
    opened(page, "?rack=abcdefgh&game=wwf")
    expect(page.locator("#notes")).to_contain_text("A Words With Friends rack has 7 tiles")
    page.locator("#game").click()
    for title in page.locator(".games a:not(.begun)").all_text_contents():
        choose_game(page, title)
        assert re.fullmatch(r"[A-Z][A-Za-z ]{3,20}(, 11x11)?", title)
        settled(page)
        assert "--" not in page.locator("main").text_content()
        expect(page.locator(".error")).to_have_count(0)


@pytest.mark.parametrize("game", ["scrabble-de", "scrabble-it", "scrabble-nl", "scrabble-pl"])
def test_a_game_with_no_list_asks_for_one_in_the_pages_own_words(page, server, game):
    opened(page, f"?view=crossword&game={game}&rack=abc")
    expect(page.locator(".error p")).to_have_text(re.compile(r"needs a list of words in [A-Z][a-z]+\.$"))
    assert not re.search("apt|wordlist", server.ask("page/rack", puzzle="abc", game=game)[1]["error"])


@pytest.mark.parametrize(
    ("view", "text", "mended"), [("rack", "gardÉn", "garden"), ("board", "gar/dén", "gar/den")]
)
def test_an_accent_that_no_word_has_gets_a_question(page, view, text, mended):
    opened(page, f"?{view}={text}")
    button(page, "Did you mean e?").click()
    shows(page, (letterbag.solve_rack if view == "rack" else letterbag.solve_grid)(mended))


def test_the_filters_stay_in_sight(phone):
    opened(phone, f"?board={BOARD}&game=boggle&pattern=*s")
    phone.locator(".word").last.tap()
    assert is_in_full_view(phone.locator("#in-force"))
    phone.get_by_role("button", name="Pattern: *s").tap()
    expect(phone.get_by_role("textbox", name="Pattern")).to_be_focused()


def test_compare_shows_why_not_on_the_board(page):
    page.goto("?view=compare&board=pers/latg/sine/ters")
    both = letterbag.compare("pers/latg/sine/ters")
    expect(page.locator(".mode b")).to_have_text([f"{both.rack.count:,}", f"{both.grid.count:,}"])
    expect(page.locator(".chart tbody tr")).to_have_count(len(both.by_length))
    expect(page.locator(".cell .figure")).to_have_text([str(uses) for row in both.heat for uses in row])
    word(page, "literateness").hover()
    expect(page.locator("#detail")).to_contain_text("s and s touch nowhere")
    assert cells_marked(page, "wrong") == [3, 8, 15]
    word(page, "reintegrates").hover()
    expect(page.locator("#detail")).to_contain_text("the same t twice")
    expect(page.locator(".ink path")).to_have_count(11)


def test_compare_lists_each_reason_with_its_true_count(page):
    board = "perstu/latgio/sineab/tersmo/abcdef/inglet"
    opened(page, f"?view=compare&board={board}")
    reasons = [entry["reason"] for entry in letterbag.compare(board).to_dict()["rack_only"]]
    counts = [re.compile(f"^{reasons.count(name):,} words") for name in ("apart", "reuse", "no_route")]
    expect(page.locator(".words h3 .note")).to_have_text(counts)


def test_a_reused_blank_is_called_a_blank(page):
    opened(page, "?view=compare&board=_a.t/")
    word(page, "tap").hover()
    expect(page.locator("#detail")).to_contain_text("one blank would be both t and p")


def test_no_route_draws_a_legal_path(page):
    opened(page, "?view=compare&board=pers/latg/sine/ters")
    group = page.locator(".words section", has=page.get_by_role("heading", name="No route"))
    for each in group.locator(".word").all()[:25]:
        each.hover()
        expect(page.locator("#detail")).to_contain_text("no path gets")
        assert len(cells_marked(page, "on-path")) == page.locator(".ink path").count() + 1


def test_on_a_phone_an_error_shows_beside_the_board(phone):
    opened(phone, "?board=ba1s/trpg/veip/nmsi")
    expect(phone.locator("#echo")).to_contain_text("row 1, column 3")
    assert is_in_full_view(phone.locator("#echo"))


def test_a_crossword_in_board_is_sent_to_its_own_view(page):
    opened(page, "?game=scrabble&board=" + "/".join(["cat" + "-" * 8] * 11))
    expect(page.locator(".error")).to_contain_text("For those, use a crossword game.")


def test_an_answer_that_comes_just_after_a_key_does_not_pass_for_fresh(page):
    held = []
    page.clock.install()
    page.route("**/api/page/rack", lambda asked: held.append(asked))
    with page.expect_request("**/api/page/rack"):
        page.goto("?rack=cat")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    with page.expect_event("requestfailed"):
        page.locator("#rack").fill("stop")
    expect(page.locator("#answer")).to_have_attribute("aria-busy", "true")
