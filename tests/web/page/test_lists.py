"""Make, My list and Words to find read a text as the command line does."""

import json
from pathlib import Path

import pytest
from browsing import button, choose_game, give, opened, saved, tab
from playwright.sync_api import expect

from letterbag import Lexicon
from letterbag.making.vocabulary import Vocabulary

FOLDER = Path(__file__).parents[2] / "cases" / "columns"
CASES = json.loads((FOLDER / "wordlists.json").read_text("utf-8"))
PAIRS = "cat,chat\ndog,chien\nhen,poule"
ROWS = "cat dog hen\nowl eel fox"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_every_box_reads_a_file_as_the_command_line_does(server, case):
    data, token = (path := FOLDER / case["file"]).read_bytes(), "0" * 32
    assert server.upload("list_file", data, token=token, name="mine")[1]["words"] == len(Lexicon.load(path))
    text = server.upload("words_file", data)[1]["text"]
    entries = Vocabulary.of(path, {}).entries
    for source in ({"words": text}, {"list": token}):
        assert server.ask("page/make", kind="anagrams", **source)[1]["words"] == len(entries)
    missing = server.ask("page/grid", puzzle="zz/zz", game="wordsearch", find=text)[1]["missing"]
    assert sorted(missing) == sorted(entry.lower().replace(" ", "") for entry, _ in entries)


def test_make_offers_the_other_column_and_a_bookmark_keeps_it(page):
    opened(page, "?view=make")
    page.get_by_role("textbox", name="Words").fill(PAIRS)
    expect(page.locator("#notes")).to_contain_text("column 1 (cat, dog) was taken, and not 2 (chat, chien)")
    button(page, "Take column 2").click()
    expect(page.locator("#sheet .bank li")).to_contain_text(["chat", "chien", "poule"])
    assert saved(page, "column") == "2"
    opened(other := page.context.new_page(), page.evaluate("location.href"))
    expect(other.get_by_role("textbox", name="Column")).to_have_value("2")
    button(other, "Clear").click()
    other.keyboard.type("garden 花园\ntree 树")
    expect(other.locator("#sheet .bank li")).to_contain_text(["garden", "tree"])


def test_words_to_find_offers_the_answers_to_a_question(page):
    opened(page, "?board=cat/dog/owl&game=wordsearch")
    page.get_by_role("textbox", name="Words to find").fill(ROWS)
    expect(page.locator(".error")).to_contain_text("several words, or a word and its gloss?")
    button(page, "Take every word").click()
    expect(page.locator(".missing")).to_have_text("hen, eel, fox")


def test_my_list_offers_them_too_and_the_next_list_starts_afresh(page):
    opened(page, "?view=list")
    page.get_by_label("Your words").fill(ROWS)
    button(page, "Use these words").click()
    button(page, "Take every word").click()
    expect(page.locator("#status b")).to_have_text("6 words")
    give(page, "a.csv", PAIRS.encode())
    expect(page.locator("#status b")).to_have_text("3 words")
    button(page, "Take column 2").click()
    expect(page.locator("#notes")).to_be_empty()
    opened(page, "?rack=chatdog&list=mine")
    expect(page.locator(".word")).to_have_text(["chatcat"])


def test_a_list_that_an_earlier_release_stored_opens(page):
    opened(page, "")
    page.evaluate(
        """async text => (await import("./my-list.js")).storeList({
            token: "1".repeat(32), name: "old.csv", file: new TextEncoder().encode(text).buffer,
            layout: "", encoding: "", report: { words: 2, skipped: [], hints: [] } })""",
        PAIRS,
    )
    opened(page, "?rack=chatdog&list=mine")
    expect(page.locator(".word")).to_have_text(["catchat", "dogchien"])
    opened(page, "?view=list")
    expect(page.locator("#status b")).to_have_text("3 words")
    expect(page.get_by_text("It is not in use.")).to_be_visible()


def with_list(page, data, name="week.csv"):
    opened(page, "?view=list")
    give(page, name, data)
    expect(page.locator("#status")).to_contain_text(f"in {name}")
    page.reload()
    return page.get_by_label("Your words")


def test_my_list_can_be_seen_added_to_saved_and_put_back(page):
    box = with_list(page, "été,summer\r\nhiver,winter\r\n".encode("utf-16"))
    expect(box).to_have_value("été,summer\nhiver,winter\n")
    box.press("ControlOrMeta+End")
    box.press_sequentially("neige,snow")
    page.reload()
    expect(page.get_by_text("not yet in use")).to_be_visible()
    button(page, "Use these words").click()
    expect(page.locator("#status b")).to_have_text("3 words")
    expect(page.get_by_text("not yet in use")).to_be_hidden()
    with page.expect_download() as download:
        button(page, "Save").click()
    text = Path(download.value.path()).read_text("utf-8")
    assert (download.value.suggested_filename, text) == ("week.csv", "été,summer\nhiver,winter\nneige,snow")
    button(page, "Forget it").click()
    for count in (3, 2):
        button(page, "Undo").click()
        expect(page.locator("#status b")).to_have_text(f"{count} words")
    expect(box).to_have_value("été,summer\nhiver,winter\n")


def test_edits_outlast_another_change_to_the_list_until_they_are_discarded(page):
    (box := with_list(page, b"cat\ndog")).fill("cat\ndog\nowl")
    give(page, "other.txt", b"hen\neel")
    expect(page.locator("#status")).to_contain_text("in other.txt")
    expect(box).to_be_editable()
    expect(box).to_have_value("cat\ndog\nowl")
    button(page, "Discard them").click()
    expect(box).to_have_value("hen\neel")


def test_words_that_are_added_after_json_are_not_lost_in_silence(page):
    with_list(page, b'["otter", "seal"]', "a.json").fill('["otter", "seal"]\nwhale\nshark')
    button(page, "Use these words").click()
    expect(page.locator(".error")).to_contain_text("found a mistake at line 2")


def test_the_box_takes_no_word_until_it_holds_the_list(page):
    held = []
    page.route("**/list_text", lambda asked: held.append(asked))
    expect(with_list(page, b"cat\ndog")).not_to_be_editable()
    expect(button(page, "Use these words")).to_be_hidden()


def test_a_long_list_is_shown_on_request(page):
    words = list(Lexicon.load("common"))[:30_000]
    box = with_list(page, "\n".join(words).encode(), "long.txt")
    expect(button(page, "Use these words")).to_be_hidden()
    button(page, "Show and edit its words").click()
    expect(box).to_be_editable()
    assert box.input_value().split() == words


def test_all_that_was_skipped_can_be_seen(page):
    skipped = [f"r{number}d2" for number in range(40)]
    with_list(page, "\n".join([*list(Lexicon.load("common"))[500:600], *skipped]).encode(), "odd.txt")
    button(page, "Show all").click()
    expect(page.locator(".skipped div")).to_have_text(" ".join(skipped))


def test_a_list_that_was_put_aside_stays_so(page):
    with_list(page, b"cat\ndog")
    button(page, "Use the usual list").click()
    opened(page, "")
    choose_game(page, "Boggle")
    expect(page.locator("#in-force")).to_be_empty()


def test_make_takes_its_clues_from_my_list(page):
    with_list(page, b"otter: our class pet\nsea lion: it barks\nseal: on a letter\nwalrus: not asked for")
    tab(page, "Make").click()
    page.get_by_role("textbox", name="Words").fill("Otter\nsea lion\nseal: my own clue")
    page.get_by_label("Kind").select_option("Crossword")
    for clue in ("our class pet", "it barks", "my own clue"):
        expect(page.locator("#sheet section").first).to_contain_text(clue)
