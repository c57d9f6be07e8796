"""Puzzles as one HTML file to print: a page for each, and then their keys."""

import os
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from letterbag.errors import OptionError
from letterbag.files import write_file
from letterbag.letters import capital, length_of
from letterbag.making.puzzles import Answer, Puzzle
from letterbag.puzzle.syntax import kind_of, quoted
from letterbag.solving.options import Name
from letterbag.solving.words import Cell

_CELL = 10  # in a drawing's own units
_WIDTH, _HEIGHT = 182, 215  # millimetres that a board may take
_CELL_SIZES = {"word search": (6, 13), "board": (12, 24)}  # the least and the most, in millimetres
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")
_WHOLE = 7  # the side of the largest board that is drawn whole for each word of its key


def write_sheet(puzzles: Puzzle | Iterable[Puzzle], path: Name) -> None:
    """Save puzzles from `make` as a page to print. An older file is replaced whole, or left as it was."""
    check_sheet_file(path)
    some = list(puzzles) if isinstance(puzzles, Iterable) else [puzzles]
    if not some or not all(isinstance(puzzle, Puzzle) for puzzle in some):
        raise OptionError(f"Expected one or more puzzles from make; found {kind_of(puzzles)}.")
    write_file(path, (f"{part}\n".encode() for part in sheet_lines(some)), "sheet")


def check_sheet_file(path: object) -> None:
    name = os.fsdecode(path) if isinstance(path, str | os.PathLike) else kind_of(path)
    if not name.lower().endswith((".html", ".htm")):
        raise OptionError(
            f"Expected a sheet's name to end in .html; found {quoted(os.path.basename(name))}. "
            "A browser prints it, or saves it as PDF."
        )


def sheet_style() -> str:
    return files("letterbag.making").joinpath("sheet.css").read_text("utf-8")


def sheet_lines(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    yield '<!doctype html><html><head><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f"<title>{escape(puzzles[0].title)}</title>"
    yield f"<style>{sheet_style()}</style></head><body>"
    for page in (_puzzle_page, _key_page):
        for number, puzzle in enumerate(puzzles, 1):
            yield "<section>"
            yield from page(puzzle, f"<small>No. {number}</small>" if len(puzzles) > 1 else "")
            yield "</section>"
    yield "</body></html>"


def _puzzle_page(puzzle: Puzzle, label: str) -> Iterator[str]:
    name = '<span class="name">Name <span class="line"></span></span>'
    yield f"<header><h1>{_text(puzzle.title)}</h1>{label}{name}</header><p>{puzzle.rules}</p>"
    if puzzle.board is None:
        yield _list("ol", "scrambles", puzzle, (_scramble(x, puzzle, "") for x in puzzle.words))
        return
    yield _framed(puzzle, _letters(puzzle))
    tag, style = ("ul", "bank") if puzzle.words[0].clue is None else ("ol", "clues")
    yield _list(tag, style, puzzle, map(_prompt, puzzle.words))


def _key_page(puzzle: Puzzle, label: str) -> Iterator[str]:
    yield f"<header><h1>Key: {_text(puzzle.title)}</h1>{label}<small>Seed {puzzle.seed}</small></header>"
    if puzzle.board is None:
        yield _list("ol", "scrambles", puzzle, (_scramble(x, puzzle, x.written) for x in puzzle.words))
    elif puzzle.kind == "word search":
        yield _framed(
            puzzle, "".join(_path(x.path, at) for at, x in enumerate(puzzle.words)) + _letters(puzzle)
        )
        yield _list("ol", "found", puzzle, (f"{_text(x.written)} {_start(x)}" for x in puzzle.words))
    else:
        yield '<div class="paths">'
        yield from (_figure(at, answer, puzzle) for at, answer in enumerate(puzzle.words, 1))
        yield "</div>"


def _text(text: str) -> str:
    """A user's text, which neither becomes markup nor turns its neighbours round."""
    return f"<bdi>{escape(text)}</bdi>"


def _prompt(answer: Answer) -> str:
    return (
        _text(answer.written) if answer.clue is None else f"{_text(answer.clue)} ({length_of(answer.word)})"
    )


def _list(tag: str, style: str, puzzle: Puzzle, items: Iterable[str]) -> str:
    way = "rtl" if unicodedata.bidirectional(puzzle.words[0].word[0]) in ("R", "AL") else "ltr"
    return f'<{tag} class="{style}" dir="{way}">{"".join(f"<li>{item}</li>" for item in items)}</{tag}>'


def _scramble(answer: Answer, puzzle: Puzzle, solution: str) -> str:
    tiles = "".join(f"<span>{escape(capital(tile, puzzle.language))}</span>" for tile in answer.letters)
    line = f'<span class="line">{_text(solution)}&nbsp;</span>'
    clue = f"<p>{_text(answer.clue)}</p>" if answer.clue and not solution else ""
    return f'<div class="row"><span class="tiles">{tiles}</span>{line}</div>{clue}'


def _start(answer: Answer) -> str:
    row, column = answer.path[0]
    return f'<small dir="ltr">row {row + 1}, col {column + 1}</small>'


def _spans(puzzle: Puzzle) -> tuple[range, range]:
    board = puzzle.board or ((),)
    return range(len(board)), range(len(board[0]))


def _framed(puzzle: Puzzle, drawing: str) -> str:
    rows, columns = _spans(puzzle)
    room = min(_WIDTH / len(columns), _HEIGHT / len(rows))
    least, most = (len(rows) * min(size, room) for size in _CELL_SIZES[puzzle.kind])
    frame = f'<rect width="{len(columns) * _CELL}" height="{len(rows) * _CELL}" rx="1"/>'
    svg = _svg(rows, columns, drawing + frame if puzzle.kind == "word search" else drawing)
    return f'<div class="board" style="min-height:{least:.0f}mm;max-height:{most:.0f}mm">{svg}</div>'


def _figure(number: int, answer: Answer, puzzle: Puzzle) -> str:
    """A board's paths would tangle in one drawing, so each has its own."""
    rows, columns = _spans(puzzle)
    start = ""
    if max(len(rows), len(columns)) > _WHOLE:
        rows, columns = (range(min(places), max(places) + 1) for places in zip(*answer.path, strict=True))
        start = f"<br>{_start(answer)}"
    svg = _svg(rows, columns, _path(answer.path, 0) + _letters(puzzle, (rows, columns)))
    return f"<figure>{svg}<figcaption>{number}. {_text(answer.written)}{start}</figcaption></figure>"


def _svg(rows: range, columns: range, drawing: str) -> str:
    box = columns.start * _CELL - 1, rows.start * _CELL - 1, len(columns) * _CELL + 2, len(rows) * _CELL + 2
    return f'<svg viewBox="{" ".join(map(str, box))}">{drawing}</svg>'


def _letters(puzzle: Puzzle, part: tuple[range, range] | None = None) -> str:
    (rows, columns), board, drawn = part or _spans(puzzle), puzzle.board or (), []
    for row in rows:
        for column in columns:
            face, (x, y) = capital(board[row][column].strip("[]"), puzzle.language), _centre((row, column))
            if puzzle.kind == "board":
                drawn.append(f'<rect x="{x - 4.5}" y="{y - 4.5}" width="9" height="9" rx="1.5"/>')
            long = ' class="long"' if len(face) > 1 else ""
            drawn.append(f'<text x="{x}" y="{y}"{long}>{escape(face)}</text>')
    return "".join(drawn)


def _path(path: Sequence[Cell], colour: int) -> str:
    """A ring marks its start."""
    points = " ".join(f"{x},{y}" for x, y in map(_centre, (path[0], *path)))
    x, y = _centre(path[0])
    stroke = _COLOURS[colour % len(_COLOURS)]
    return f'<polyline points="{points}" stroke="{stroke}"/><circle cx="{x}" cy="{y}" r="3.8"/>'


def _centre(cell: Cell) -> tuple[int, int]:
    return cell[1] * _CELL + _CELL // 2, cell[0] * _CELL + _CELL // 2
