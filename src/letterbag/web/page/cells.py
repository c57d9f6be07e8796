"""From a board's text to the page's cells, which may be unfinished or hold a slip of the finger."""

import re
from typing import Any

from letterbag.letters import Folding, unbound
from letterbag.puzzle.board import read_board
from letterbag.puzzle.syntax import BLANKS, HOLES, BadTile, between_gaps, cut, read_tile
from letterbag.puzzle.tiles import BLANK, HOLE

# Its `tile` is empty until one is typed. It has a `bonus`, and is `exact` if it is a Q even in Boggle.
Cell = dict[str, Any]

_UNTYPED = r"-|\[-:(dl|tl|dw|tw)\]"  # in a bookmark


def tiles_by_key() -> dict[str, str]:
    """The keys that fill a cell with something other than themselves."""
    return dict.fromkeys(BLANKS, BLANK) | dict.fromkeys(HOLES, HOLE)


def cell_of(typed: str, folding: Folding) -> Cell:
    tile, bonus = read_tile(typed, folding) if typed else ("", "")
    return _cell(tile, bonus, typed.startswith("["))


def read_cells(text: str, folding: Folding) -> list[list[Cell]]:
    board, in_boggle = (read_board(text, folding, lone_q_is_qu) for lone_q_is_qu in (False, True))
    bonuses = board.bonuses or [""] * len(board.tiles)
    cells = [
        _cell(x, bonus, x == y) for x, bonus, y in zip(board.tiles, bonuses, in_boggle.tiles, strict=True)
    ]
    return [cells[at : at + board.columns] for at in range(0, len(cells), board.columns)]


def saved_cells(text: str, folding: Folding) -> list[list[Cell]]:
    """Whatever the page writes in its address opens, playable or not. Other text is read as any board is."""
    rows = [cut(row) for row in text.split("/") if row]
    if "/" not in text or between_gaps(text) != [text] or len(set(map(len, rows))) != 1:
        return read_cells(text, folding)

    def cell(typed: str) -> Cell:
        if untyped := re.fullmatch(_UNTYPED, typed):
            return _cell("", untyped[1] or "")
        try:
            return cell_of(typed, folding)
        except BadTile:  # the search will say what is wrong with it
            marked = re.fullmatch(r"\[(.+?)(?::(dl|tl|dw|tw))?\]", typed)
            return _cell(marked[1], marked[2] or "") if marked else _cell(typed, "")

    return [list(map(cell, row)) for row in rows]


def _cell(tile: str, bonus: str, is_exact: bool = False) -> Cell:
    return {"tile": unbound(tile), "bonus": bonus} | ({"exact": True} if is_exact and tile == "q" else {})
