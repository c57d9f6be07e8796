"""Between a board's text and the page's cells, which may be unfinished or hold a slip of the finger."""

from letterbag.errors import OptionError
from letterbag.letters import Folding, unbound
from letterbag.puzzle.board import read_board
from letterbag.puzzle.syntax import BLANKS, HOLES, BadTile, between_gaps, cut, read_tile, typed_text
from letterbag.puzzle.tiles import BLANK, HOLE, Board

Cell = dict[str, str]  # its tile, which is empty until one is typed, and its bonus

_UNTYPED = "-"  # a search takes it for a hole


def tiles_by_key(lone_q_is_qu: bool) -> dict[str, str]:
    """The keys that fill a cell with something other than themselves."""
    tiles = dict.fromkeys(BLANKS, BLANK) | dict.fromkeys(HOLES, HOLE)
    return tiles | dict.fromkeys("qQ", "qu") if lone_q_is_qu else tiles


def pasted_cells(text: str, folding: Folding, lone_q_is_qu: bool) -> list[list[Cell]]:
    board = read_board(typed_text(text, "a board"), folding, lone_q_is_qu)
    return [list(map(_cell, row)) for row in board.table()]


def saved_cells(text: str, folding: Folding, lone_q_is_qu: bool) -> list[list[Cell]]:
    """Whatever `text_of` writes opens, playable or not. Any other text is read as if pasted."""
    text = typed_text(text, "a board")
    rows = [cut(row) for row in text.split("/") if row]
    if "/" not in text or between_gaps(text) != [text] or len(set(map(len, rows))) != 1:
        return pasted_cells(text, folding, lone_q_is_qu)
    keys = tiles_by_key(lone_q_is_qu)

    def cell(typed: str) -> Cell:
        if typed == _UNTYPED:
            return _cell("")
        try:
            tile, bonus = read_tile(keys.get(typed, typed), folding)
        except BadTile:  # the search will say what is wrong with it
            return _cell(typed.strip("[]") or typed)
        return {"tile": unbound(tile), "bonus": bonus}

    return [list(map(cell, row)) for row in rows]


def text_of(cells: object, lone_q_is_qu: bool) -> str:
    rows = cells if isinstance(cells, list) else []
    if not rows or not all(isinstance(row, list) and 0 < len(row) == len(rows[0]) for row in rows):
        raise OptionError(f"Expected rows of cells, all of one length; found {cells!r:.40}.")
    tiles, bonuses = zip(*[_tile_and_bonus(cell) for row in rows for cell in row], strict=True)
    return Board(len(rows[0]), tiles, bonuses).text(lone_q_is_qu)


def _cell(label: str) -> Cell:
    tile, _, bonus = label.partition(":")
    return {"tile": tile, "bonus": bonus}


def _tile_and_bonus(cell: object) -> tuple[str, str]:
    match cell:
        case {"tile": str(tile), "bonus": str(bonus)}:
            return tile or _UNTYPED, "" if tile in ("", HOLE) else bonus
    raise OptionError(f"Expected a cell with a tile and a bonus; found {cell!r:.40}.")
