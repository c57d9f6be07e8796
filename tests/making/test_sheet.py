from html.parser import HTMLParser

import pytest

from letterbag import LetterbagError, make, write_sheet

MARKUP = '</title><img src=x onerror="alert(1)">'


class Sheet(HTMLParser):
    """Its tags, and the text of each page."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.pages = [], []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        if tag == "section":
            self.pages.append("")

    def handle_data(self, data):
        if self.pages:
            self.pages[-1] += data


@pytest.mark.parametrize("game", ["wordsearch", "boggle", "anagrams"])
def test_keys_follow_the_puzzles_and_text_stays_text(game, tmp_path):
    puzzles = make(
        {"ICE CREAM": MARKUP, "élève": "学生"}, game=game, clues=True, title=MARKUP, count=2, seed=1
    )
    write_sheet(puzzles, tmp_path / "sheet.html")
    sheet = Sheet(tmp_path / "sheet.html")
    assert not {"img", "script", "link"} & set(sheet.tags)
    assert ["ICE CREAM" in page and "élève" in page for page in sheet.pages] == [False, False, True, True]
    assert (sheet.pages[0].count(MARKUP), sheet.pages[0].count("学生"), "Name" in sheet.pages[0]) == (
        2,
        1,
        True,
    )
    assert sheet.tags.count("polyline") == (0 if game == "anagrams" else 4)


def test_a_failure_leaves_the_older_file(letterbag, tmp_path, monkeypatch):
    assert (
        letterbag("make otter -o sheet.html --seed 1").out
        == "Wrote sheet.html: 1 puzzle of 1 word, from seed 1.\n"
    )
    older = (tmp_path / "sheet.html").read_bytes()
    assert letterbag("make walrus --size 2 -o sheet.html").status == 2
    assert "end in .html" in letterbag("make walrus -o week.txt").err

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("letterbag.making.sheet._key_page", full_disk)
    with pytest.raises(LetterbagError, match="No space"):
        write_sheet(make(["walrus"]), "sheet.html")
    assert [file.read_bytes() for file in tmp_path.glob("*.html")] == [older]


@pytest.mark.parametrize("game", ["wordsearch", "boggle", "anagrams", "crossword"])
def test_the_keys_may_have_their_own_file(letterbag, tmp_path, game):
    call = f"make otter walrus -g {game} --clues --count 2 --seed 1"
    letterbag(f"{call} -o both.html")
    assert letterbag(f"{call} -o sheet.html --key key.html").out.startswith("Wrote sheet.html and key.html")
    both, sheet, key = (Sheet(tmp_path / f"{name}.html").pages for name in ("both", "sheet", "key"))
    assert [page.strip() for page in sheet + key] == [page.strip() for page in both]
    assert "walrus" not in (tmp_path / "sheet.html").read_text("utf-8")
    assert letterbag(f"{call} --key alone.html").out == letterbag(call).out
    assert Sheet(tmp_path / "alone.html").pages == key


def test_a_key_never_takes_the_place_of_another_file_or_parts_from_its_sheet(letterbag, tmp_path):
    for name in ("words.html", "sheet.html", "key.html"):
        (tmp_path / name).write_text("otter\n")
    assert "one file" in letterbag("make seal -o sheet.html --key ./sheet.html").err
    assert "list of words" in letterbag("make -f words.html --key words.html").err
    assert "end in .html" in letterbag("make seal -o sheet.html --key key.txt").err
    assert "write the key" in letterbag("make seal -o sheet.html --key nowhere/key.html").err
    assert letterbag("make seal -o nowhere/sheet.html --key key.html").status == 2
    assert [file.read_text() for file in tmp_path.glob("*.html")] == ["otter\n"] * 3


def test_a_crossword_has_numbers_for_the_pupil_and_letters_for_the_key(tmp_path):
    puzzle = make(
        {"food chain": "who eats whom", "prey": "hunted", "otter": MARKUP}, game="crossword", seed=1
    )
    write_sheet(puzzle, tmp_path / "sheet.html")
    sheet = Sheet(tmp_path / "sheet.html")
    assert all(f"{x.number} {x.prompt}" in sheet.pages[0] for x in puzzle.words)
    assert all(f"{x.number} {x.written}" in sheet.pages[1] for x in puzzle.words)
    squares = len({cell for answer in puzzle.words for cell in answer.path})
    assert sheet.tags.count("text") == squares + 2 * len({answer.number for answer in puzzle.words})
    assert "img" not in sheet.tags


def test_a_scramble_has_its_start_and_may_be_in_small_letters(tmp_path):
    puzzle = make(["stop"], game="anagrams", lower_case=True, seed=1)
    write_sheet(puzzle, tmp_path / "sheet.html")
    assert "".join(puzzle.words[0].letters) + "st\xa0" in Sheet(tmp_path / "sheet.html").pages[0]
