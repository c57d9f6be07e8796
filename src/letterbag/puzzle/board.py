"""Reading boards: typed, saved in a file, or given as a list of rows."""

from collections.abc import Sequence
from itertools import chain, groupby
from typing import Any, TypeGuard

from letterbag.errors import LimitError, Mention, PuzzleError
from letterbag.letters import Folding
from letterbag.limits import BOARD_CELLS, PUZZLE_BYTES
from letterbag.puzzle.rows import Row, evened, is_empty, is_loose, laid_out, pieces_of, tiles_in, with_qu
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


def read_board(
    board: str | Sequence[str] | Sequence[Sequence[str]] | Board,
    folding: Folding = None,
    lone_q_is_qu: bool = False,
) -> Board:
    """Read a board from text, or from rows that are each a string or a list of cells."""
    if isinstance(board, str):
        return _board(_read_text(typed_text(board, "a board")), folding, lone_q_is_qu)
    if isinstance(board, Board):  # its q is already what it means
        return _board(_read_list(_table_of(board)), folding, lone_q_is_qu=False)
    return _board(_read_list(board), folding, lone_q_is_qu)


def read_tiles(text: str, folding: Folding = None, lone_q_is_qu: bool = False) -> Board:
    """Read loose tiles, to be arranged later, as a board of one row."""
    text = typed_text(text, "the tiles")
    refuse_file_name(text, "tiles")
    refuse_huge(text)
    pieces = between_gaps(text.replace("/", " "))
    # Among single tiles, as in `E Qu T T`, a typed qu is one of them.
    spaced = len(pieces) > 1 and is_loose(pieces)
    row = [tile for piece in pieces for tile in (with_qu(cut(piece)) if spaced else cut(piece))]
    _check_tiles([row], loose=True)
    return _board([row], folding, lone_q_is_qu)


def _read_text(text: str) -> list[Row]:
    refuse_huge(text)
    if "/" not in text:  # with a /, rows that come out even are a board whatever they spell
        refuse_file_name(text, "a board")
    lines = text.splitlines()
    try:
        return _read_lines(lines)
    except PuzzleError:
        refuse_file_name(text, "a board")
        below = _below_title(lines)
        if below is None:
            raise
    return _read_lines(below)


def _read_lines(lines: list[str]) -> list[Row]:
    lines = [line for line in lines if not is_empty(line)]
    size = size_in(lines[0]) if len(lines) > 1 else None
    if size:
        size, lines = read_size(size), lines[1:]
    slashed = sum("/" in line for line in lines)
    if slashed > 1:
        raise PuzzleError(
            f"Expected one board; found {slashed:,} lines that each hold a /.",
            Mention(" For one board a line, use {batch}."),
        )
    rows = [row for line in lines for row in line.split("/") if not is_empty(row)]
    check_cells(len(rows))
    pieces = pieces_of(rows)
    if len(pieces) != 1 or slashed:
        return _read_rows(pieces, size)
    if not is_loose(pieces[0]) and not (size and size[0] == 1):
        return _read_rows([[piece] for piece in pieces[0] if piece], size)
    _check_tiles([tiles_in(pieces[0])], loose=True)
    return laid_out(pieces[0], size)


def _read_rows(pieces: list[list[str]], size: Size | None) -> list[Row]:
    _check_tiles(list(map(tiles_in, pieces)))
    return evened(pieces, size)


def _below_title(lines: list[str]) -> list[str] | None:
    """The lines under a title, when text that is no board as a whole starts with one."""
    paragraphs = [list(group) for empty, group in groupby(lines, is_empty) if not empty]
    if len(paragraphs) < 2 or any(map(size_in, paragraphs[0])):
        return None
    title, below = paragraphs[0], list(chain.from_iterable(paragraphs[1:]))
    if (len(title) > 1 or "/" in title[0]) and any(map(_is_all_tiles, title)):
        return None  # another board, or the top of this one
    rows_are_set_off = all(len(paragraph) == 1 for paragraph in paragraphs)
    square_lacks_a_row = len(title) == 1 and len(below) == _width(below[0]) - 1
    if (rows_are_set_off or square_lacks_a_row) and _are_alike(title[0], below[0]):
        return None  # a row with a slip in it
    return below


def _is_all_tiles(line: str) -> bool:
    try:
        _check_tiles(list(map(tiles_in, pieces_of(line.split("/")))))
    except PuzzleError:
        return False
    return True


def _are_alike(line: str, other: str) -> bool:
    ours, theirs = between_gaps(line), between_gaps(other)
    both_spaced = len(ours) > 1 and len(theirs) > 1 and is_loose(ours)
    return both_spaced or abs(_width(line) - _width(other)) <= 2


def _width(line: str) -> int:
    return len(cut("".join(between_gaps(line))))


def _read_list(board: object) -> list[Row]:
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
    return _read_rows(pieces, None)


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


def _check_tiles(rows: list[Row], loose: bool = False) -> None:
    """The first symbol that is no tile is an error that gives its place."""
    if (cells := sum(map(len, rows))) > BOARD_CELLS:  # each q may yet share its cell with a u
        check_cells(cells - sum(row.count("q") + row.count("Q") for row in rows))
    if not any(rows):
        raise PuzzleError("Expected a board of one tile or more; found none.")
    for typed in dict.fromkeys(chain.from_iterable(rows)):
        try:
            read_tile(typed or HOLE, None)
        except BadTile as bad:
            number, row = next((number, row) for number, row in enumerate(rows, 1) if typed in list(row))
            column = row.index(typed) + 1
            raise bad.at(f"position {column}" if loose else f"row {number}, column {column}") from None


def _board(rows: list[Row], folding: Folding, lone_q_is_qu: bool) -> Board:
    check_cells(len(rows) * len(rows[0]))
    cells = list(chain.from_iterable(rows))
    meanings = {typed: read_tile(typed or HOLE, folding) for typed in set(cells)}
    if lone_q_is_qu:
        meanings |= {
            typed: read_tile("qu", folding)
            for typed in meanings
            if meanings[typed][0] == "q" and typed[0] != "["
        }
    tiles = tuple([meanings[typed][0] for typed in cells])
    bonuses = tuple([meanings[typed][1] for typed in cells])
    if tiles.count(HOLE) == len(tiles):
        raise PuzzleError("Expected a board of one tile or more; found only holes.")
    return Board(len(rows[0]), tiles, bonuses if any(bonuses) else ())
