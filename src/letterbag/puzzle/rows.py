"""Finding a board's rows in text: lines, gaps, spreadsheet cells, and evening the rows out."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt

from letterbag.errors import PuzzleError
from letterbag.letters import cells_of, printable
from letterbag.puzzle.size import Size
from letterbag.puzzle.syntax import between_gaps, counted, cut, quoted

Row = Sequence[str]  # tiles as they were typed

_CONJUNCT = 5  # the most letters in one


def is_empty(line: str) -> bool:
    """Whether a line holds only gaps and a spreadsheet's empty cells."""
    return not line.replace('""', "").replace(",", "").replace(";", "").strip()


def pieces_of(rows: list[str]) -> list[list[str]]:
    """What stands between each row's gaps, with "" for a spreadsheet's empty cell."""
    delimiter = _delimiter(rows)
    if delimiter is None:
        return [row.split() for row in rows]
    return _without_margins([_cells(row, delimiter, number) for number, row in enumerate(rows, 1)])


def _delimiter(rows: list[str]) -> str | None:
    text = "".join(rows)
    if "," in text or ";" in text:
        return "," if "," in text else ";"
    # Tabs that only indent or trail some of the rows make no cells.
    if "\t" in text and (any("\t" in r.strip() for r in rows) or len({r.count("\t") for r in rows}) == 1):
        return "\t"
    return "," if '"' in text else None


def _cells(row: str, delimiter: str, number: int) -> list[str]:
    import csv

    reader = csv.reader([row.strip(" \r\n")], delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [piece for cell in next(reader) for piece in between_gaps(cell) or [""]]
    except csv.Error as error:
        raise PuzzleError(
            f"Row {number}, {quoted(row)}, is not a row of cells: {printable(str(error))}."
        ) from None


def _without_margins(rows: list[list[str]]) -> list[list[str]]:
    """Drop the empty columns at either side of a sheet, and stray gaps at the ends of ragged rows."""
    left = min(_margin(row) for row in rows)
    ends = [len(row) - _margin(row[::-1]) for row in rows]
    if len(set(map(len, rows))) == 1:
        ends = [max(ends)] * len(rows)
    elif len(set(ends)) > 1:
        ends = list(map(len, rows))
    return [row[left:end] for row, end in zip(rows, ends, strict=True)]


def _margin(cells: list[str]) -> int:
    return next((at for at, cell in enumerate(cells) if cell), len(cells))


def tiles_in(pieces: list[str]) -> Row:
    """In a row with gaps each piece is a tile; otherwise each letter is."""
    return cut(pieces[0]) if len(pieces) == 1 else pieces


def _is_single(piece: str) -> bool:
    count = len(cut(piece))
    return count <= 1 or (count <= _CONJUNCT and len(cells_of(piece)) == 1)


def is_loose(pieces: list[str]) -> bool:
    """Whether a single line is a run of tiles with no rows marked, rather than a row a piece."""
    singles = sum(count for piece, count in Counter(pieces).items() if _is_single(piece))
    return len(pieces) == 1 or 2 * singles > len(pieces)


def with_qu(row: Row) -> Row:
    """The row with each typed q and u joined as one tile."""
    if "q" not in row and "Q" not in row:
        return row
    joined: list[str] = []
    for tile in row:
        if joined and joined[-1] in ("q", "Q") and tile in ("u", "U"):
            joined[-1] = "qu"
        else:
            joined.append(tile)
    return joined


def _readings(pieces: list[str]) -> list[Row]:
    """A row as it stands and, where no gaps tell its tiles apart, with each typed qu as one tile."""
    tiles = tiles_in(pieces)
    return [tiles, with_qu(tiles)] if len(pieces) == 1 else [tiles]


def laid_out(pieces: list[str], size: Size | None) -> list[Row]:
    """Break a run of tiles into rows, by the first of its readings that fills the size, or a square."""
    for tiles in _readings(pieces):
        side = isqrt(len(tiles))
        rows, columns = size or (side, side)
        if rows * columns == len(tiles):
            return [tiles[at : at + columns] for at in range(0, len(tiles), columns)]
    found = counted(len(tiles_in(pieces)), "tile")
    if size:
        raise PuzzleError(f"The first line says {size[0]}x{size[1]}; the board has {found}.")
    raise PuzzleError(
        f"Expected a square board, such as 16 or 25 tiles; found {found}. "
        "For another shape, end each row with /, as in abc/def."
    )


def evened(rows: list[list[str]], size: Size | None) -> list[Row]:
    """Choose one reading of each row, so that all have one length. The longest such length wins."""
    readings = list(map(_readings, rows))
    lengths = [list(dict.fromkeys(map(len, row))) for row in readings]
    votes = Counter(length for row in lengths for length in row)
    likely = size[1] if size else len(readings)
    even = [length for length in votes if votes[length] == len(readings)]
    if not even:
        raise _uneven(lengths, max(votes, key=lambda length: (votes[length], length == likely)))
    columns = likely if size and likely in even else max(even)
    if size and size != (len(readings), columns):
        raise PuzzleError(f"The first line says {size[0]}x{size[1]}; the board is {len(readings)}x{columns}.")
    return [next(tiles for tiles in row if len(tiles) == columns) for row in readings]


def _uneven(lengths: list[list[int]], columns: int) -> PuzzleError:
    odd = [number for number, row in enumerate(lengths, 1) if columns not in row]
    usual = next(number for number, row in enumerate(lengths, 1) if columns in row)
    others = "the others have" if len(odd) == 1 and len(lengths) > 2 else f"row {usual} has"
    return PuzzleError(f"Row {odd[0]} has {counted(lengths[odd[0] - 1][0], 'tile')}; {others} {columns:,}.")
