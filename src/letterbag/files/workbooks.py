"""A workbook's sheets, as CSV."""

import io
import re
import zipfile
from collections import Counter
from contextlib import suppress
from functools import reduce
from xml.parsers import expat

from python_calamine import CalamineError, CalamineSheet, SheetVisibleEnum, load_workbook

from letterbag import limits
from letterbag.errors import LetterbagError, LimitError
from letterbag.files import SHEET, too_large

_CELL_BYTES = 20  # about what a cell takes in a sheet's XML
_COLUMNS = 16_384  # as in Excel
_PLACE = re.compile(r"([A-Z]{1,3})(\d+)")


def sheets_of(files: dict[str, bytes], name: str, limit: int) -> bytes:
    """From the files of an .xlsx. The CSV has a byte order mark, and each of several sheets a title."""
    try:
        book = load_workbook(_measured(files, name, limit))
        shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        if len(shown) > limits.WORKBOOK_SHEETS:
            raise LimitError(f"The limit is {limits.WORKBOOK_SHEETS} sheets; {name!r} has {len(shown):,}.")
        sheets: dict[str, str] = {}
        for title in shown:
            sheets[title] = _csv_of(book.get_sheet_by_name(title, load_merged_cells=False))
            if sum(map(len, sheets.values())) > limit:  # several sheets may be the same file
                raise too_large(f"content of {name!r}", limit)
    except (CalamineError, ValueError, OverflowError) as error:
        raise LetterbagError(f"Expected an .xlsx workbook; {name!r} is damaged.") from error
    filled = {" ".join(title.split()): text for title, text in sheets.items() if text}
    titled = (f"{SHEET}{title}\n{text}" if len(filled) > 1 else text for title, text in filled.items())
    return "".join(titled).encode("utf-8-sig")


def _csv_of(sheet: CalamineSheet) -> str:
    """Its rows from A1, all of one length. Empty if its cells are."""
    text = "".join(",".join(map(_cell, row)) + "\n" for row in sheet.to_python(skip_empty_area=False))
    return text if text.strip(",\n") else ""


def _cell(value: object) -> str:
    text = str(value).removesuffix(".0") if isinstance(value, float) else " ".join(str(value).split())
    return '"' + text.replace('"', '""') + '"' if re.search('[",;]', text) else text


def _measured(files: dict[str, bytes], name: str, limit: int) -> io.BytesIO:
    """A zip of just the files that could be measured, if they are within the limit.

    calamine takes room for every cell from a sheet's first to its last, and copies a shared string into each
    cell that uses it. So a few kilobytes could cost gigabytes.
    """
    census = _Census(name)
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for path, content in files.items():
            with suppress(expat.ExpatError):  # such as a picture
                census.count(content)
                archive.writestr(path, content)
    if census.size() > limit:
        raise too_large(f"content of {name!r}, at {_CELL_BYTES} bytes a cell,", limit)
    return io.BytesIO(stream.getvalue())


class _Census:
    """Counts the cells and the text of a workbook's XML, without keeping them."""

    def __init__(self, name: str) -> None:
        self.name, self.cells = name, 0
        self.lengths: Counter[int] = Counter()  # of the shared strings, by number
        self.uses: Counter[int] = Counter()

    def size(self) -> int:
        return _CELL_BYTES * self.cells + sum(self.lengths[at] * uses for at, uses in self.uses.items())

    def count(self, xml: bytes) -> None:
        self.row = self.column = self.height = self.width = self.strings = self.depth = 0
        self.is_shared, self.value = False, ""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._refuse
        parser.Parse(xml, True)
        self.cells += self.height * self.width

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, self.value, self.depth = tag.rpartition(":")[2], "", self.depth + 1
        if tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "c":
            self.column, self.is_shared = self.column + 1, attributes.get("t") == "s"
            if "r" in attributes:
                [(letters, digits)] = _PLACE.findall(attributes["r"].upper())
                self.column = reduce(lambda number, letter: 26 * number + ord(letter) - 64, letters, 0)
                self.row = max(self.row, int(digits))
        elif tag in ("v", "is"):  # a cell that has only a style takes no room
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        elif tag == "si":
            self.strings += 1
        if self.column > _COLUMNS:
            raise LimitError(f"The limit is {_COLUMNS:,} cells in a row; {self.name!r} has more.")
        if self.depth > 100 or (tag == "si" and self.depth != 2):
            self._refuse()

    def _text(self, text: str) -> None:
        if self.strings:
            self.lengths[self.strings - 1] += len(text)
        self.value = (self.value + text)[:5000]  # more digits than int takes

    def _end(self, tag: str) -> None:
        self.depth -= 1
        if self.is_shared and tag.rpartition(":")[2] == "v":
            self.uses[int(self.value or 0)] += 1

    def _refuse(self, *_: object) -> None:
        raise ValueError("No program writes this.")
