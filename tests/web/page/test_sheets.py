"""Sheets, as a browser prints them."""

import re
from random import Random

import pytest
from browsing import opened
from playwright.sync_api import expect

from letterbag import Lexicon, make, write_sheet

PIXELS_PER_MM = 96 / 25.4


def pages_on(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize(("count", "gloss", "square"), [(5, 40, 9), (20, 12, 7), (50, 4, 6)])
def test_a_crossword_takes_one_page_and_its_key_another(new_page, tmp_path, count, gloss, square):
    rng, everyday = Random(1), [word for word in Lexicon.load("common") if 4 <= len(word) <= 9]
    words = {word: " ".join(rng.sample(everyday, gloss)) for word in rng.sample(everyday, count)}
    write_sheet(make(words, game="crossword", seed=1), tmp_path / "sheet.html")
    page = new_page()
    page.set_content((tmp_path / "sheet.html").read_text("utf-8"))
    assert [pages_on(page, paper) for paper in ("A4", "Letter")] == [2, 2]
    page.emulate_media(media="print")
    assert page.locator(".square").first.bounding_box()["width"] >= 0.97 * square * PIXELS_PER_MM


def test_make_offers_a_crossword_and_its_options(page):
    opened(page, "?view=make#words=ήλιος: sun%0Aνερό: water")
    expect(page.locator("#notes")).to_contain_text("Language: Greek")
    page.get_by_label("Kind").select_option("Crossword")
    page.get_by_label("Language").select_option("Greek")
    page.get_by_label("Small letters").check()
    page.get_by_label("Pages").select_option("Keys only")
    opened(page, page.evaluate("location.href"))
    expect(page.locator("#sheet h1")).to_have_text(["Key: Crossword"])
    assert sorted(page.locator("#sheet text:not(.number)").all_text_contents()) == sorted("ηλιοσνερ")
    page.get_by_label("Pages").select_option("Puzzles only")
    expect(page.locator("#sheet h1")).to_have_text(["Crossword"])
    assert pages_on(page, "Letter") == 1


def test_the_dark_look_prints_on_white_paper(page):
    opened(page, "?view=make#words=otter")
    page.locator("#look").click()
    scheme = "getComputedStyle(document.documentElement).colorScheme"
    assert page.evaluate(scheme) == "dark"
    page.emulate_media(media="print")
    assert page.evaluate(scheme) == "light"
