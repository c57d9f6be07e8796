"""Racks and boards, drawn."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from letterbag.cli.views.style import GRID, Style, padded, table, width_of
from letterbag.kinds.rack import through_of
from letterbag.letters import capital, unbound
from letterbag.puzzle.tiles import BLANK, HOLE, Board, Rack
from letterbag.solving.settings import Settings
from letterbag.solving.words import Cell

_TALLEST = 60  # rows worth drawing
_ASCII_ARROWS = ("\\^/", "< >", "/v\\")
_DIM, _INK = "2", "38;5;16"  # the ink is black in every theme
_TILE, _CENTRE, _START = f"{_INK};48;5;223", f"{_INK};48;5;220", f"{_INK};46"
_HEAT = ("48;5;255", "48;5;230", "48;5;222", "48;5;215", "48;5;209")


def rack_lines(rack: Rack, settings: Settings, style: Style) -> list[str]:
    faces = [_face(tile, settings) for tile in rack.tiles]
    if style.colour:
        faces = [f"\xa0{face}\xa0" if style.unicode else face for face in faces]
    tiles = [style.paint(face, _TILE) for face in faces]
    if settings.game.centre:
        tiles[0] = style.paint(faces[0], _CENTRE) + style.dim(" (centre)")
    if through := through_of(settings):
        tiles += [style.dim("through"), through]
    return style.wrapped(" ".join(tiles), "  ")


def board_lines(
    board: Board, settings: Settings, style: Style, picked: Collection[int] | None = None
) -> list[str]:
    """With `picked`, those cells stand out in capitals and the rest are small and dim."""
    faces = _faces(board, settings, range(len(board.tiles)) if picked is None else picked)
    size = max(map(width_of, set(faces)))
    roomy = (size + 2) * board.columns + 2 <= style.width
    if picked is None and (board.rows > _TALLEST or (size + 1) * board.columns > style.width):
        return [f"  a board of {board.rows:,} rows and {board.columns:,} columns"]
    cells = []
    for cell, face in enumerate(faces):
        shown = f" {padded(face, size)} " if roomy else f"{padded(face, size)} "
        if board.tiles[cell] == HOLE or (picked is not None and cell not in picked):
            cells.append(style.dim(shown))
        else:
            cells.append(style.paint(shown, _TILE if picked is None else f"1;{GRID}"))
    indent = ("  " if style.colour else " ") if roomy else ""
    return [(indent + "".join(row)).rstrip() for row in _rows(cells, board.columns)]


def drawn_path(board: Board, path: Sequence[Cell], settings: Settings, style: Style) -> Iterator[str]:
    """The board with arrows between the cells of a path; of a large board, only the part round it."""
    cells = [row * board.columns + column for row, column in path]
    faces = _faces(board, settings, set(cells))
    size = max(map(width_of, set(faces))) + 2
    rows, columns = range(board.rows), range(board.columns)
    if board.rows > _TALLEST // 2 or (size + 2) * board.columns > style.width:
        rows, columns = (
            range(max(0, min(places) - 1), min(len(span), max(places) + 2))
            for places, span in zip(zip(*path, strict=True), (rows, columns), strict=True)
        )
        yield style.dim(
            f"  rows {rows[0] + 1} to {rows[-1] + 1}, columns {columns[0] + 1} to {columns[-1] + 1}"
        )
    marks = _arrows_between(path, style)
    for row in rows:
        for column in columns:
            cell = row * board.columns + column
            face = f"[{faces[cell].strip('[]')}]" if cell == cells[0] else f" {faces[cell]} "
            code = _START if cell == cells[0] else f"1;{GRID}" if cell in cells else _DIM
            marks[2 * row, 2 * column] = style.paint(face, code)
    for y in range(2 * rows[0], 2 * rows[-1] + 1):
        places = range(2 * columns[0], 2 * columns[-1] + 1)
        yield ("  " + "".join(padded(marks.get((y, x), ""), 1 if x % 2 else size) for x in places)).rstrip()


def _arrows_between(path: Sequence[Cell], style: Style) -> dict[Cell, str]:
    """By place on a grid twice as fine as the board, where cells have the even rows and columns."""
    marks: dict[Cell, str] = {}
    for (row, column), (to_row, to_column) in pairwise(path):
        down, across = to_row - row, to_column - column
        arrow = style.arrow(down, across) if style.unicode else _ASCII_ARROWS[down + 1][across + 1]
        place = row + to_row, column + to_column
        crossed = "╳" if style.unicode else "X"
        mark = style.paint(crossed if place in marks else arrow, GRID)
        marks[place] = mark if across else f" {mark}"
    return marks


def directions(path: Sequence[Cell], style: Style) -> str:
    """Where a word starts, counted from 1, and each move from there."""
    moves = (style.arrow(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(path))
    return f"row {path[0][0] + 1}, col {path[0][1] + 1}  {style.paint(' '.join(moves), GRID)}"


def heat_lines(board: Board, heat: list[list[int]], settings: Settings, style: Style) -> Iterator[str]:
    uses = [count for row in heat for count in row]
    faces = _faces(board, settings, range(len(uses)))
    size, digits, most = max(map(width_of, faces)), len(str(max(uses))), max(uses) or 1
    cells = []
    for tile, face, count in zip(board.tiles, faces, uses, strict=True):
        level = round(count / most * (len(_HEAT) - 1))
        text = f"{padded(face, size)} {'' if tile == HOLE else count:>{digits}}"
        if style.colour:
            cells.append(style.paint(f" {text} ", _DIM if tile == HOLE else f"{_INK};{_HEAT[level]}"))
        else:
            cells.append(f"{text} {(' ░▒▓█' if style.unicode else ' .:*#')[level]}")
    rows = _rows(cells, board.columns)
    return ("  " + "".join(row) for row in rows) if style.colour else table(rows, "<" * board.columns)


def _faces(board: Board, settings: Settings, in_capitals: Collection[int]) -> list[str]:
    capitals = {tile: _face(tile, settings) for tile in set(board.tiles)}
    faces = [
        capitals[t] if cell in in_capitals or t == BLANK else unbound(t) for cell, t in enumerate(board.tiles)
    ]
    if settings.game.lone_q_is_qu:
        faces = [f"[{face}]" if face in ("q", "Q") else face for face in faces]
    if board.bonuses:
        return [f"{face}:{mark}" if mark else face for face, mark in zip(faces, board.bonuses, strict=True)]
    return faces


def _face(tile: str, settings: Settings) -> str:
    return "_" if tile == BLANK else capital(tile, settings.language)


def _rows(cells: list[str], columns: int) -> list[list[str]]:
    return [cells[at : at + columns] for at in range(0, len(cells), columns)]
