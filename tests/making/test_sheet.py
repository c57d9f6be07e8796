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
