"""Reading boards: typed, saved in a file, or given as a list of rows."""

from collections.abc import Sequence
from itertools import chain, pairwise
from math import isqrt
from typing import Any, TypeGuard

from letterbag.errors import LimitError, PuzzleError
from letterbag.letters import fold
from letterbag.limits import BOARD_CELLS, PUZZLE_BYTES
from letterbag.puzzle.rows import (
    Row,
    evened,
    is_empty,
    is_loose,
    laid_out,
    pieces_of,
    tiles_in,
    with_qu_joined,
)
from letterbag.puzzle.size import Size, check_cells, read_size, refuse_huge, size_in
from letterbag.puzzle.syntax import (
    BadTile,
    between_gaps,
    bracketed,
    cut,
    kind_of,
    read_tile,
    refuse_file_name,
    typed_text,
)
from letterbag.puzzle.tiles import HOLE, Board, Rack

__all__ = ["read_board", "read_size", "read_tiles"]

Meanings = dict[str, tuple[str, str]]  # a tile as it was typed -> the tile and its bonus


def read_board(
    board: str | Sequence[str] | Sequence[Sequence[str]] | Board,
    language: str | None = None,
    lone_q_is_qu: bool = False,
) -> Board:
    """Read a board from text, or from rows that are each a string or a list of cells."""
    if isinstance(board, str):
        text = typed_text(board, "a board")
        return _read_plain(text, language, lone_q_is_qu) or _board(*_read_text(text, language), lone_q_is_qu)
    if isinstance(board, Board):  # its q is already what it means
        return _board(*_read_list(_table_of(board), language), lone_q_is_qu=False)
    return _board(*_read_list(board, language), lone_q_is_qu)


def read_tiles(text: str, language: str | None = None, lone_q_is_qu: bool = False) -> Board:
    """Read loose tiles, to be arranged later, as a board of one row."""
    text = typed_text(text, "the tiles")
    refuse_file_name(text, "tiles")
    refuse_huge(text)
    pieces = between_gaps(text.replace("/", " "))
    # Among single tiles, as in `E Qu T T`, a typed qu is one of them.
    spaced = len(pieces) > 1 and is_loose(pieces)
    row = [tile for piece in pieces for tile in (with_qu_joined(cut(piece)) if spaced else cut(piece))]
    return _board([row], _meanings([row], language, loose=True), lone_q_is_qu)


def _read_plain(text: str, language: str | None, lone_q_is_qu: bool) -> Board | None:
    """A short cut for the commonest form: letters a to z that come out even as they stand."""
    letters = text.replace("/", "")
    if not (text.isascii() and letters.isalpha() and len(letters) <= BOARD_CELLS):
        return None
    if "/" in text:
        columns, *other_lengths = set(map(len, text.split("/")))
        if other_lengths:
            return None
    elif (columns := isqrt(len(text))) ** 2 != len(text):
        return None
    tiles = tuple(fold(letters, language))
    if lone_q_is_qu and "q" in tiles:
        tiles = tuple(["qu" if tile == "q" else tile for tile in tiles])
    return Board(columns, tiles)


def _read_text(text: str, language: str | None) -> tuple[list[Row], Meanings]:
    refuse_huge(text)
    if "/" not in text:  # with a /, rows that come out even are a board whatever they spell
        refuse_file_name(text, "a board")
    lines = text.splitlines()
    try:
        return _read_lines(lines, language)
    except PuzzleError:
        refuse_file_name(text, "a board")
        below = _below_title(lines)
        if below is None:
            raise
    return _read_lines(below, language)


def _read_lines(lines: list[str], language: str | None) -> tuple[list[Row], Meanings]:
    lines = [line for line in lines if not is_empty(line)]
    size = size_in(lines[0]) if len(lines) > 1 else None
    if size:
        size, lines = read_size(size), lines[1:]
    slashed = sum("/" in line for line in lines)
    if slashed > 1:
        raise PuzzleError(
            f"Expected one board; found {slashed:,} lines that each hold a /. "
            "For one board a line, use --batch."
        )
    rows = [row for line in lines for row in line.split("/") if not is_empty(row)]
    check_cells(len(rows))
    pieces = pieces_of(rows)
    if len(pieces) != 1 or slashed:
        return _read_rows(pieces, size, language)
    if not is_loose(pieces[0]) and not (size and size[0] == 1):
        return _read_rows([[piece] for piece in pieces[0] if piece], size, language)
    tiles = tiles_in(pieces[0])
    meanings = _meanings([tiles], language, loose=True)
    return laid_out(_readings(pieces[0], tiles), size), meanings


def _read_rows(
    pieces: list[list[str]], size: Size | None, language: str | None
) -> tuple[list[Row], Meanings]:
    rows = list(map(tiles_in, pieces))
    meanings = _meanings(rows, language)
    if len(set(map(len, rows))) == 1 and size in (None, (len(rows), len(rows[0]))):
        return rows, meanings
    return evened(list(map(_readings, pieces, rows)), size), meanings


def _readings(pieces: list[str], tiles: Row) -> Sequence[Row]:
    """A row as it stands and, where no gaps tell its tiles apart, with each typed qu as one tile."""
    return (tiles, with_qu_joined(tiles)) if len(pieces) == 1 else (tiles,)


def _below_title(lines: list[str]) -> list[str] | None:
    """The lines under a title, when text that is no board as a whole starts with one."""
    filled = [number for number, line in enumerate(lines) if not is_empty(line)]
    height = next((count for count, number in enumerate(filled) if number != filled[0] + count), 0)
    title, below = [lines[n] for n in filled[:height]], [lines[n] for n in filled[height:]]
    if not title or any(map(size_in, title)):
        return None
    if (height > 1 or "/" in title[0]) and any(map(_is_all_tiles, title)):
        return None  # another board, or the top of this one
    # Where every line is set off, one that is much like the next is a row with a slip in it.
    all_set_off = all(after - before > 1 for before, after in pairwise(filled))
    # So is one that is much like the next, and that a square board lacks.
    lacked = len(title) == 1 and len(below) + 1 == len(cut("".join(between_gaps(below[0]))))
    return None if (all_set_off or lacked) and _are_alike(title[0], below[0]) else below


def _is_all_tiles(line: str) -> bool:
    try:
        _meanings(list(map(tiles_in, pieces_of(line.split("/")))), None)
    except PuzzleError:
        return False
    return True


def _are_alike(line: str, other: str) -> bool:
    ours, theirs = between_gaps(line), between_gaps(other)
    if len(ours) > 1 and len(theirs) > 1 and is_loose(ours):
        return True
    return abs(len(cut("".join(ours))) - len(cut("".join(theirs)))) <= 2


def _read_list(board: object, language: str | None) -> tuple[list[Row], Meanings]:
    if not _is_list(board) or isinstance(board, Rack):
        raise PuzzleError(f"Expected a board as a string or a list of rows; found {kind_of(board)}.")
    check_cells(len(board))
    for number, row in enumerate(board, 1):
        if not (isinstance(row, str) or _is_list(row)):
            raise PuzzleError(f"Expected row {number} as a string or a list of cells; found {kind_of(row)}.")
    check_cells(sum(len(row) for row in board if not isinstance(row, str)))
    texts = [row for row in board if isinstance(row, str)]
    if sum(map(len, texts)) > PUZZLE_BYTES:
        raise LimitError(f"The limit for a board is {PUZZLE_BYTES:,} bytes of text; found more.")
    refuse_huge("/".join(texts))
    typed = iter(pieces_of([typed_text(row, "a row") for row in texts if not is_empty(row)]))
    pieces = [
        next(typed) if isinstance(row, str) else _listed_cells(row, number)
        for number, row in enumerate(board, 1)
        if row and not (isinstance(row, str) and is_empty(row))
    ]
    return _read_rows(pieces, None, language)


def _is_list(thing: object) -> TypeGuard[Sequence[Any]]:
    return isinstance(thing, Sequence) and not isinstance(thing, str | bytes | bytearray)


def _listed_cells(row: Sequence[object], number: int) -> list[str]:
    return [
        cell
        if isinstance(cell, str) and len(cell) == 1
        else bracketed(typed_text(cell, f"the cell at row {number}, column {column}").strip()) or HOLE
        for column, cell in enumerate(row, 1)
    ]


def _table_of(board: Board) -> list[list[str]]:
    columns, tiles, bonuses = board
    whole = _is_list(tiles) and isinstance(columns, int) and columns > 0 and len(tiles) % columns == 0
    if not (whole and _is_list(bonuses) and len(bonuses) in (0, len(tiles))):
        raise PuzzleError(
            "Expected a Board whose tiles fill its rows, with a bonus for each cell or for none."
        )
    return board.table()


def _meanings(rows: list[Row], language: str | None, loose: bool = False) -> Meanings:
    """Read each distinct tile once. The first that is no tile is an error that gives its place."""
    if (cells := sum(map(len, rows))) > BOARD_CELLS:  # each q may yet share its cell with a u
        check_cells(cells - sum(row.count("q") + row.count("Q") for row in rows))
    if not any(rows):
        raise PuzzleError("Expected a board of one tile or more; found none.")
    meanings = {"": (HOLE, ""), "qu": ("qu", "")}
    for typed in dict.fromkeys(chain.from_iterable(rows)):
        try:
            meanings[typed] = read_tile(typed or HOLE, language)
        except BadTile as bad:
            number, row = next((number, row) for number, row in enumerate(rows, 1) if typed in list(row))
            column = row.index(typed) + 1
            raise bad.at(f"position {column}" if loose else f"row {number}, column {column}") from None
    return meanings


def _board(rows: list[Row], meanings: Meanings, lone_q_is_qu: bool) -> Board:
    check_cells(len(rows) * len(rows[0]))
    if lone_q_is_qu:
        meanings |= {
            typed: ("qu", "") for typed, (tile, _) in meanings.items() if tile == "q" and typed[0] != "["
        }
    cells = [meanings[typed] for row in rows for typed in row]
    tiles = tuple([tile for tile, _ in cells])
    if tiles.count(HOLE) == len(tiles):
        raise PuzzleError("Expected a board of one tile or more; found only holes.")
    has_bonus = any(bonus for _, bonus in meanings.values())
    return Board(len(rows[0]), tiles, tuple([bonus for _, bonus in cells]) if has_bonus else ())
