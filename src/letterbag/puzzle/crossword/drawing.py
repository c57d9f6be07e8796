"""A position as rows, with the numbers, letters and ruled lines that people draw round them."""

import re
from itertools import chain, groupby, islice

from letterbag.errors import PuzzleError
from letterbag.letters import Folding
from letterbag.puzzle.crossword.position import COLUMNS, Position
from letterbag.puzzle.crossword.symbols import GAP, position_of, row_of, settled, written_tile
from letterbag.puzzle.rows import is_empty
from letterbag.puzzle.size import Size
from letterbag.puzzle.syntax import counted, quoted
from letterbag.puzzle.tiles import HOLE

# An empty square of each premium, as Quackle draws it.
SIGNS = {".": ".", "d": "'", "t": '"', "q": "^", "D": "-", "T": "=", "Q": "~"}
START = "*"

_GAPS = "".join(SIGNS.values()) + START + "#_+·•★"
_RULED = r"[\s|+=_\u2500-\u257f-]*"
_LONGEST_LINE = 1_000  # characters


def read_drawing(text: str, size: Size, folding: Folding) -> Position:
    lines = _rows_in(text, size)
    if len(lines) != size[0]:
        raise PuzzleError(
            f"Expected a board of {size[0]} rows, or plays such as 8D WINDY; "
            f"found {counted(len(lines), 'line')}, starting with {quoted(text.strip())}."
        )
    rows = [row_of(_squares_in(x, size[1]), size[1], folding, n, _GAPS) for n, x in enumerate(lines, 1)]
    # Each run of tiles across is taken for a word.
    runs, guesses = settled([list(run) for row in rows for _, run in groupby(row, GAP.__eq__)])
    symbols = chain.from_iterable(runs)
    return position_of([list(islice(symbols, size[1])) for _ in rows])._replace(guesses=guesses)


def premiums_drawn(text: str, size: Size, folding: Folding) -> dict[int, str]:
    """The mark of each empty square, if these are rows that draw premium squares as `SIGNS` has them.

    People also use one of those signs for every empty square, so it takes dots and two others.
    """
    marks = {sign: mark for mark, sign in SIGNS.items()}
    if "." not in text or len(marks.keys() & set(text)) < 3:
        return {}
    try:
        position = read_drawing(text, size, folding)
    except PuzzleError:
        return {}
    signs = [sign for row in _rows_in(text, size) for sign in _squares_in(row, size[1]) if sign in _GAPS]
    empty = [square for square, letter in enumerate(position.squares) if letter == HOLE]
    drawn = {square: marks[sign] for square, sign in zip(empty, signs, strict=True) if sign in marks}
    return drawn if "." in drawn.values() and len(set(drawn.values())) > 2 else {}


def written_rows(position: Position, marks: str, folding: Folding) -> list[str]:
    """With a heading and numbers. They read back as this position, on these premium squares."""
    faces = [SIGNS[mark] for mark in marks]
    for square, letter, is_blank in position.tiles():
        faces[square] = written_tile(letter, is_blank, folding, marks=True)
    rows = [COLUMNS[: position.columns], *(faces[x.start : x.stop] for x in position.lines(down=False))]
    return [f"{at or '':>2} {''.join(f'{x:2}' for x in row)}".rstrip() for at, row in enumerate(rows)]


def _rows_in(text: str, size: Size) -> list[str]:
    """A line of dashes may be a rule or an empty row, so lines are dropped only while there are too many."""
    rows, columns = size
    lines = [line[:_LONGEST_LINE] for line in re.split(r"[/\r\n]", text) if line.strip(" ")]
    if len(lines) == 1 and len(lines[0].split()) == rows:
        return lines[0].split()
    numbers = [str(number) for number in range(1, columns + 1)]
    headings = "".join(COLUMNS[:columns]), "".join(numbers), "".join(number[-1] for number in numbers)
    has_top = bool(lines) and not is_empty(lines[0])  # else a sheet's spare rows may be above the board
    if len(lines) > rows:
        lines = [line for line in lines if re.sub(r"\W", "", line).upper() not in headings]
    if len(lines) > rows:
        lines = [line for line in lines if not _is_ruled(line) or len("".join(line.split())) == columns]
    if len(lines) > rows:
        lines = [line for line in lines if not _is_ruled(line)]
    while has_top and len(lines) > rows and is_empty(lines[-1]):
        lines.pop()
    lettered = [
        re.match(rf"(?i) *{name}(?:[:),;\t]|(?=[ |│┃║]))(.*)", line)
        for name, line in zip(COLUMNS, lines, strict=False)
    ]
    return [x[1] for x in lettered if x] if len(lines) == rows > 2 and all(lettered) else lines


def _is_ruled(line: str) -> bool:
    return bool(re.fullmatch(_RULED, line) and line.strip("|│║ \t"))


def _squares_in(line: str, columns: int) -> str:
    line = re.sub("[│┃║]", "|", line).strip(" ")
    line = re.sub(r'^\|? *(?:[0-9]+|"[0-9]+") *[|:),;\t]?|[0-9]+$', "", line).rstrip(" ")
    for delimiter in "|,;\t":
        cells = (line.removeprefix("|").removesuffix("|")).split(delimiter)
        if len(cells) >= max(2, columns):  # each square has its cell, which may be empty
            cells = [cell.strip(' "') for cell in cells]
            return " ".join([cell or "." for cell in cells[:columns]] + cells[columns:])
    return line.replace("|", " ").replace(",", " ")
