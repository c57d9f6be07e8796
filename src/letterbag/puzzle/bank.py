"""Word banks: telling a word search's words from its grid, its title and its instructions.

A bank has no fixed form, so the grid is the witness: text is a bank when the grid holds its words.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile, groupby, pairwise
from statistics import median_low
from typing import NamedTuple

import ahocorasick

from letterbag.errors import PuzzleError
from letterbag.letters import cells_of, fold, is_word, without_accents
from letterbag.limits import WORD_LETTERS
from letterbag.puzzle.rows import is_empty, is_loose, pieces_of, tiles_in
from letterbag.puzzle.size import refuse_huge, size_in
from letterbag.puzzle.syntax import between_gaps, cut, quoted, typed_text

_BETWEEN_ENTRIES = re.compile(r"""[,;\t|"•] | \s\s | \s[-*/]\s | \b\d+[.)] | \([^()]*\)""", re.VERBOSE)
_BULLET = re.compile(r"^(?:[\W_]|\d+\b)+")
_COMMENT = re.compile(r"\s*(?:#+|//)\s*[^\W\d]")
LABEL = re.compile(r"(?i)\W*(?:(?:the|these|hidden|words?|bank|list|to|find|following)\b\W*){1,6}")
_SENTENCE = re.compile(r"\w \w+ \w+[.!?]\W*$")
_REMARK = re.compile(r"__|[!=]|\w\.\w{3}| \d|\d |(?: \S+){4}")  # a form to fill in, an address, a date, prose


class _Line(NamedTuple):
    number: int  # from 0
    text: str
    set_off: bool  # from the line above
    spaced: bool  # single tiles with gaps between them
    width: int  # in tiles, or 0 if it cannot be a row


def bank_words(entries: Iterable[str]) -> list[str]:
    """The words of these entries as a grid holds them, without spaces or punctuation."""
    words = []
    for entry in entries:
        for part in typed_text(entry, "a word to find").strip(", ").split(","):
            if not is_word(word := without_punctuation(part)):
                raise PuzzleError(f"Expected a word to find, in letters; found {quoted(part.strip())}.")
            words.append(word)
    return words


def split_bank(text: str, is_expected: bool = True) -> tuple[str, list[str]]:
    """A word search's grid, and its bank's entries as written. Text with no bank comes back whole.

    Unless a bank `is_expected`, the grid must hold some of it.
    """
    whole = typed_text(text, "a board")
    refuse_huge(whole)
    typed = whole.splitlines()
    lines = list(_lines(typed))
    runs = _runs(lines)
    if not runs or len(runs[0]) == len(lines):
        return text, []
    # A bank of words of one length looks like a grid too, but holds fewer of the other's words.
    grid = max((_Grid(lines, run) for run in runs[:2]), key=lambda grid: grid.evidence)
    grid.settle_edges()
    entries = _bank(grid, is_expected) if grid.stop - grid.start > 2 else []  # two lines are alike by chance
    if not entries:
        return text, []
    first, last = lines[grid.start].number, lines[grid.stop - 1].number
    size = [line for line in typed[:first] if not is_empty(line)][-1:]
    return "\n".join([*filter(size_in, size), *typed[first : last + 1]]), entries


def without_punctuation(text: str) -> str:
    return "".join(char for char in text if unicodedata.category(char)[0] in "LMN")


def _key(entry: str) -> str:
    """What an entry has in common with its place in a grid, whichever way it runs there."""
    word = without_accents(fold(without_punctuation(entry)))
    return min(word, _backwards(word))


def _backwards(word: str) -> str:
    return "".join(cells_of(word)[::-1])


def _entries(text: str) -> list[str]:
    cells = (_BULLET.sub("", cell).strip() for cell in _BETWEEN_ENTRIES.split(text))
    return list(filter(None, cells))


def _lines(typed: list[str]) -> Iterator[_Line]:
    """The lines that have letters or holes. Any other, such as a rule or a size, sets the next one off."""
    set_off = False
    for number, line in enumerate(typed):
        if size_in(line) or not re.search(r"[^\W\d_]|[.#?]", line):
            set_off = True
            continue
        is_whole_board = re.fullmatch(r"\w+(?:/\w+){2,}", line.strip())
        for row in line.split("/") if is_whole_board else [line]:
            pieces = between_gaps(row.replace('"', " "))
            width = len(tiles_in(pieces)) if is_loose(pieces) and not _is_heading(row) else 0
            yield _Line(number, row, set_off, spaced=width > 0 and len(pieces) > 1, width=width)
            set_off = False


def _is_heading(line: str) -> bool:
    return ":" in cut(line)  # the colon of a bonus is inside its brackets


def _form(line: _Line) -> tuple[int, bool]:
    """What the rows of a grid share. Gaps alone mark a row, whatever its width."""
    return (-1, False) if line.spaced else (line.width, line.text.isupper())


def _runs(lines: list[_Line]) -> list[range]:
    """The runs of evenly spread lines of one form, the likeliest grid first."""
    side = sum(line.spaced for line in lines)  # rows that make a square are one grid, however spread
    links = [
        (a.width > 0 and _form(a) == _form(b), b.set_off and not (b.spaced and b.width == side))
        for a, b in pairwise(lines)
    ]
    runs, start = [], 0
    for (alike, _), group in groupby(links):
        end = start + len(list(group))
        if alike:
            runs.append(range(start, end + 1))
        start = end
    return sorted(runs, key=lambda run: (lines[run[0]].spaced, len(run) * lines[run[0]].width), reverse=True)


def _straight_lines(rows: list[_Line]) -> str:
    """The letters along every row, column and diagonal. A slip in one row spoils only that row."""
    table = list(map(tiles_in, pieces_of([row.text for row in rows])))
    width = median_low(map(len, table))
    margin = [""] * (width + 1)  # fills a short row, and keeps a line from running on into the next row
    cells = [tile or " " for row in table for tile in [*row[:width], *margin][: width + 1]]
    steps = (1, width, width + 1, width + 2)
    return without_accents(fold(" ".join("".join(cells[at::step]) for step in steps for at in range(step))))


class _Grid:
    """A run of lines taken for the grid, and which of the text's words it holds."""

    def __init__(self, lines: list[_Line], run: range) -> None:
        self.lines, self.start, self.stop = lines, run.start, run.stop
        self.row = lines[run[1]]
        outside = lines[: run.start] + lines[run.stop :]
        entries = [entry for line in outside for entry in _entries(line.text.rpartition(":")[2])]
        keys = {_key(word) for entry in entries for word in (entry, *entry.split())}
        rows = {_key(lines[at].text) for at in run if lines[at].width <= WORD_LETTERS}
        automaton = ahocorasick.Automaton()
        for key in keys | rows:
            if len(key) <= WORD_LETTERS and len(cells_of(key)) > 1:
                automaton.add_word(key, key)
                automaton.add_word(_backwards(key), key)
        automaton.make_automaton()
        matches = automaton.iter(_straight_lines(lines[run.start : run.stop])) if len(automaton) else ()
        self.places = Counter(key for _, key in matches)
        self.evidence = len(keys & self.places.keys())

    def holds(self, entry: str) -> bool:
        return self.places[_key(entry)] > 0

    def count(self, entries: Iterable[str]) -> int:
        return sum(map(self.holds, entries))

    def touches(self, at: int) -> bool:
        """Whether a line is as close to the one above it as the grid's rows are to each other."""
        return 0 < at < len(self.lines) and (self.row.set_off or not self.lines[at].set_off)

    def settle_edges(self) -> None:
        """Give up words that are as wide as a row, and take in rows with a slip, for the reader to name."""
        while self.touches(self.start) and self._gives_up(self.start):
            self.start += 1
        while self.touches(self.stop) and self._gives_up(self.stop - 1):
            self.stop -= 1
        while self.touches(self.start) and self._is_like_a_row(self.lines[self.start - 1]):
            self.start -= 1
        while self.touches(self.stop) and self._is_like_a_row(self.lines[self.stop]):
            self.stop += 1

    def _gives_up(self, at: int) -> bool:
        key = _key(self.lines[at].text)
        if self.row.spaced or self.places[key] < 2 or self.stop - self.start <= 2:
            return False
        self.places[key] -= 1
        return True

    def _is_like_a_row(self, line: _Line) -> bool:
        alike = line.width > 0 and line.spaced == self.row.spaced and abs(line.width - self.row.width) <= 2
        return alike and not self.holds(line.text)


class _Block(NamedTuple):
    """Lines that no empty line or label parts."""

    labelled: bool
    lines: list[_Line]
    entries: list[str]


def _bank(grid: _Grid, is_expected: bool) -> list[str]:
    above, below = (_blocks(grid, lines) for lines in (grid.lines[: grid.start], grid.lines[grid.stop :]))
    blocks = _without_titles(grid, above, below) + below
    entries = [entry for block in blocks for entry in block.entries]
    words = parted_at_spaces(grid.holds, entries)
    found = grid.count(words)
    if not any(block.labelled for block in blocks):
        # Beside rows with gaps, a line without them is no row with a slip.
        beside = [grid.lines[at] for at in (grid.start - 1, grid.stop) if grid.touches(max(at, grid.start))]
        unlike = [line for line in beside if grid.row.spaced and not line.spaced]
        if not found:
            return _bank_of_none(grid, above + below, unlike) if is_expected else []
        if len(words) == 1 and not unlike and (not below or grid.touches(grid.stop)):
            return []  # a title, or a row with a slip
        if not below and not grid.touches(grid.start) and found < min(3, len(words)):
            raise _title_or_bank(entries, "only some")
    shape = _form(grid.row), grid.row.width
    for block in above + below:
        rows = [line for line in block.lines if (_form(line), line.width) == shape]
        if rows and not block.labelled and not grid.count(block.entries):
            raise PuzzleError(
                f"Line {rows[0].number + 1}, {quoted(rows[0].text)}, looks like a row, but stands apart "
                "from the grid. Join it to the grid, or remove it."
            )
    return words


def _bank_of_none(grid: _Grid, blocks: list[_Block], unlike: list[_Line]) -> list[str]:
    """With no word in the grid to vouch for it, a bank must look like one: several single words."""
    for block in reversed(blocks):
        is_listed = grid.row.spaced or len(block.entries) > len(block.lines)
        is_rows = any(line.spaced for line in block.lines)
        if is_listed and not is_rows and sum(" " not in entry for entry in block.entries) > 1:
            return block.entries
    if words := [line.text for line in unlike if line.width == grid.row.width]:
        raise _title_or_bank(words, "none")
    return []


def _title_or_bank(entries: list[str], share: str) -> PuzzleError:
    return PuzzleError(
        f"Is {quoted(', '.join(entries))} a title or the word bank? The grid holds {share} of it. "
        "Remove a title, or put 'Words:' before a bank."
    )


def _blocks(grid: _Grid, lines: list[_Line]) -> list[_Block]:
    blocks: list[_Block] = []
    labelled, parted = False, True
    for line in lines:
        if _COMMENT.match(line.text) and line.width != grid.row.width:  # else # may be a row's hole
            continue
        head, colon, text = line.text.rpartition(":")
        if not colon and LABEL.fullmatch(text) and not grid.holds(text):
            head, text = text, ""
        if head:
            labelled = bool(LABEL.fullmatch(head))
        parted = parted or line.set_off or bool(head)
        entries = _entries(text)
        words = parted_at_spaces(grid.holds, entries)
        found = grid.count(words)
        is_field = head and not labelled and (len(words) == 1 or not found)  # as in "Theme: winter"
        is_remark = not found and any(map(_REMARK.search, entries))
        is_sentence = _SENTENCE.search(text) and found < len(words)
        if entries and not (is_field or is_remark or is_sentence):
            if parted:
                blocks.append(_Block(labelled, [], []))
            blocks[-1].lines.append(line)
            blocks[-1].entries.extend(entries)
            labelled = parted = False
    return blocks


def _without_titles(grid: _Grid, above: list[_Block], below: list[_Block]) -> list[_Block]:
    """Drop the blocks at the top that hold no word of the grid, and a lone entry ahead of a list."""

    def is_title(block: _Block) -> bool:
        return not block.labelled and not grid.count(parted_at_spaces(grid.holds, block.entries))

    above = list(dropwhile(is_title, above))
    if above and not above[0].labelled and len(above[0].entries) == 1:
        is_list_next = len(above) > 1 and (above[1].labelled or len(above[1].entries) > 1)
        if is_list_next or (len(above) == 1 and not all(map(is_title, below))):
            return above[1:]
    return above


def parted_at_spaces(holds: Callable[[str], bool], entries: list[str]) -> list[str]:
    """`ICE CREAM` is one word and `OWL HEN CAT` is three. Where the grid cannot say, most entries decide."""

    def is_several(entry: str) -> bool:
        parts = entry.split()
        telling = [part for part in parts if len(part) > 2]  # any grid holds an "in" or an "of"
        return not holds(entry) and 2 * sum(map(holds, telling)) > len(parts)

    usually_several = 2 * sum(map(is_several, entries)) >= len(entries)
    words = []
    for entry in entries:
        several = is_several(entry) or (usually_several and not holds(entry))
        words += _entries(entry.replace(" ", ",")) if several else [entry]
    return words
