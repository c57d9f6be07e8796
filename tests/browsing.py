"""What a player does on the page, and sees there."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

import letterbag

BOARD = "bats/trpg/veip/nmsi"
POSITION = "8D WINDY, 7C GALE"
FIVE = "abcde/fghij/klmno/prstu/vwxyz"

# Spacing makes any font wider than real ones are. The page's policy allows a sheet that a script builds.
WIDE_FONT = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("* { font-family: monospace !important; letter-spacing: 0.3em !important }");
document.adoptedStyleSheets = [sheet];
"""

expect.set_options(timeout=30_000)


def opened(page, address):
    page.goto(address)
    settled(page)


def settled(page):
    expect(page.locator("#content > *").first).to_be_visible()
    expect(page.locator("#answer")).not_to_have_attribute("aria-busy", "true")


def word(page, text):
    return page.locator(f'.word[data-word="{text}"]').first


def cell(page, row, column):
    name = f"Row {row}, column {column}"
    return page.locator(f'input[aria-label="{name}"]:visible, input[aria-label^="{name},"]:visible')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab(page, name):
    return page.get_by_role("navigation").get_by_role("link", name=name)


def choose_game(page, title, with_puzzle=False):
    """By way of the start, as a player does."""
    for _ in range(2):  # from Make or My list, the first tab leads back to the last game
        if page.locator("body").get_attribute("data-view") != "start":
            page.locator("#game").click()
    page.locator(".games").get_by_role("link", name=title, exact=True).last.click()
    if with_puzzle:
        page.get_by_role("button", name="Copy the puzzle from").click()


def give(page, name, data):
    kind = "image/png" if name.endswith(".png") else ""
    page.locator("#file").set_input_files({"name": name, "mimeType": kind, "buffer": data})


def compose(page, *texts):
    """As a phone's keyboard does: each text takes the place of the last, and none is yet final."""
    keyboard = page.context.new_cdp_session(page)
    for text in texts:
        ends = dict.fromkeys(("selectionStart", "selectionEnd"), len(text))
        keyboard.send("Input.imeSetComposition", {"text": text, **ends})


def has_plays(page, position, rack, **options):
    plays = letterbag.solve_position(position, rack=rack, **{"sort": "value"} | options)
    expect(page.locator("#status b")).to_have_text(f"{plays.count:,} plays")
    settled(page)
    expect(page.locator(".word b").first).to_have_text(str(plays[0].score))


def set_size(page, rows, columns):
    page.get_by_label("Rows", exact=True).fill(str(rows))
    page.get_by_label("Columns", exact=True).fill(str(columns))


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")


def cells_marked(page, mark):
    return page.locator(".cell:visible").evaluate_all(
        "(cells, mark) => cells.flatMap((cell, at) => cell.classList.contains(mark) ? [at] : [])", mark
    )


_ROWS = """() => {
    const board = document.querySelector("#board");
    const look = cell => (cell.querySelector(".face").textContent || "-") + cell.dataset.bonus;
    const cells = [...board.querySelectorAll(".cell")].map(look);
    const rows = [];
    while (cells.length) rows.push(cells.splice(0, board.style.getPropertyValue("--columns")).join(" "));
    return rows.join("/");
}"""


def has_board(page, rows):
    """Each row as it looks, with its bonuses, and with - for an empty cell."""
    for _ in range(600):
        if page.evaluate(_ROWS) == rows:
            return
        page.wait_for_timeout(25)
    raise AssertionError(f"Expected {rows}; found {page.evaluate(_ROWS)}")


def saved(page, key):
    return parse_qs(urlsplit(page.evaluate("location.href")).query).get(key, [""])[0]


def shows(page, result):
    expect(page.locator("#status b")).to_have_text(f"{result.count:,} word" + "s" * (result.count != 1))
    settled(page)


def is_in_full_view(locator):
    """On the screen, whole, with nothing over it and nothing left to scroll."""
    return locator.evaluate("""part => {
        const { top, bottom, left, right } = part.getBoundingClientRect();
        const isOurs = y => part.contains(document.elementFromPoint((left + right) / 2, y));
        const isCut = getComputedStyle(part).overflowY !== "visible" && part.scrollHeight > part.clientHeight;
        return !isCut && isOurs(top + 3) && isOurs(bottom - 3);
    }""")
