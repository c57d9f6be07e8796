"""Puzzles as one HTML file to print: a page for each, and then their keys."""

import math
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files
from typing import Literal

from wcwidth import wcswidth

from letterbag.errors import OptionError
from letterbag.files import write_file
from letterbag.making.figures import WIDTH, drawn_board, drawn_path, spans_of
from letterbag.making.interlock import reads_leftwards
from letterbag.making.puzzles import Answer, Puzzle
from letterbag.puzzle.syntax import kind_of, quoted
from letterbag.solving.options import Name

Pages = Literal["all", "puzzles", "keys"]

_WHOLE = 7  # the side of the largest board that is drawn whole for each word of its key
# Ways to set a crossword's clues, roomiest first: points, columns, and the squares to leave room for, in mm.
_SETTINGS = ((11, 2, 9), (10, 2, 8), (9, 2, 7.5), (8, 3, 7), (8, 3, 6), (7, 3, 5))
_BELOW_RULES = 225  # mm of a Letter page
_TITLE_EMS, _TITLE_LINE = 11, 8  # the room beside the pupil's name, and the mm of each further line
_POINT = 25.4 / 72  # mm


def write_sheet(puzzles: Puzzle | Iterable[Puzzle], path: Name | None, *, key: Name | None = None) -> None:
    """Save puzzles from `make` as a page to print. The keys follow them, or go in the file `key`.

    Older files are replaced whole, or left as they were.
    """
    check_sheet_files(path, key)
    some = list(puzzles) if isinstance(puzzles, Iterable) else [puzzles]
    if not some or not all(isinstance(puzzle, Puzzle) for puzzle in some):
        raise OptionError(f"Expected one or more puzzles from make; found {kind_of(puzzles)}.")

    def parts(pages: Pages) -> Iterator[bytes]:
        yield from (f"{line}\n".encode() for line in sheet_lines(some, pages))
        if pages == "puzzles" and key is not None:  # before the sheet is replaced, so that the two match
            write_file(key, parts("keys"), "key")

    if path is not None:
        write_file(path, parts("all" if key is None else "puzzles"), "sheet")
    elif key is not None:
        write_file(key, parts("keys"), "key")


def check_sheet_files(path: Name | None, key: Name | None) -> None:
    paths = [each for each in (path, key) if each is not None]
    if not paths:
        raise OptionError("Expected a file for the sheet, or for its key; found neither.")
    for each in paths:
        _check_name(each)
    # Some systems take names that differ in case for one file.
    if len({os.path.realpath(each).casefold() for each in paths}) < len(paths):
        raise OptionError("The sheet and its key are one file. Give the key another name.")


def _check_name(path: object) -> None:
    name = os.fsdecode(path) if isinstance(path, str | os.PathLike) else kind_of(path)
    if not name.lower().endswith((".html", ".htm")) or "\0" in name:
        raise OptionError(
            f"Expected a sheet's name to end in .html; found {quoted(os.path.basename(name))}. "
            "A browser prints it, or saves it as PDF."
        )


def sheet_style() -> str:
    return files("letterbag.making").joinpath("sheet.css").read_text("utf-8")


def sheet_lines(puzzles: Sequence[Puzzle], pages: Pages = "all") -> Iterator[str]:
    yield '<!doctype html><html><head><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f"<title>{'Key: ' if pages == 'keys' else ''}{escape(puzzles[0].title)}</title>"
    yield f"<style>{sheet_style()}</style></head><body>"
    for page in {"all": (_puzzle_page, _key_page), "puzzles": (_puzzle_page,), "keys": (_key_page,)}[pages]:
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
    elif puzzle.kind == "crossword":
        setting = _setting_for(puzzle)
        yield drawn_board(puzzle, fills_page=setting is None)
        yield _across_and_down(puzzle, setting or "overleaf", _prompt)
    else:
        yield drawn_board(puzzle)
        tag, style = ("ul", "bank") if puzzle.words[0].clue is None else ("ol", "clues")
        yield _list(tag, style, puzzle, map(_prompt, puzzle.words))


def _key_page(puzzle: Puzzle, label: str) -> Iterator[str]:
    yield f"<header><h1>Key: {_text(puzzle.title)}</h1>{label}<small>Seed {puzzle.seed}</small></header>"
    if puzzle.board is None:
        yield _list("ol", "scrambles", puzzle, (_scramble(x, puzzle, x.written) for x in puzzle.words))
    elif puzzle.kind == "crossword":
        yield drawn_board(puzzle, solved=True)
        yield _across_and_down(puzzle, "answers", lambda answer: _text(answer.written))
    elif puzzle.kind == "word search":
        yield drawn_board(puzzle, solved=True)
        yield _list("ol", "found", puzzle, (f"{_text(x.written)} {_start(x)}" for x in puzzle.words))
    else:
        yield '<div class="paths">'
        yield from (_figure(at, answer, puzzle) for at, answer in enumerate(puzzle.words, 1))
        yield "</div>"


def _text(text: str) -> str:
    """A user's text, which neither becomes markup nor turns its neighbours round."""
    return f"<bdi>{escape(text)}</bdi>"


def _prompt(answer: Answer) -> str:
    return _text(answer.written) if answer.clue is None else f"{_text(answer.clue)} {_lengths(answer)}"


def _lengths(answer: Answer) -> str:
    return f'<bdi class="lengths">({answer.lengths})</bdi>'


def _way(puzzle: Puzzle) -> str:
    return "rtl" if reads_leftwards(answer.word for answer in puzzle.words) else "ltr"


def _list(tag: str, style: str, puzzle: Puzzle, items: Iterable[str]) -> str:
    return f'<{tag} class="{style}" dir="{_way(puzzle)}">{"".join(f"<li>{x}</li>" for x in items)}</{tag}>'


def _across_and_down(puzzle: Puzzle, style: str, shown: Callable[[Answer], str]) -> str:
    parts = []
    for heading, answers in puzzle.across_and_down().items():
        items = "".join(f"<li><b>{answer.number}</b> <span>{shown(answer)}</span></li>" for answer in answers)
        parts.append(f"<h2>{heading}</h2><ul>{items}</ul>")
    return f'<div class="lights {style}" dir="{_way(puzzle)}">{"".join(parts)}</div>'


def _setting_for(puzzle: Puzzle) -> str | None:
    """The class of the largest type in which a crossword's clues fit below it. None if they fit in none."""
    rows, columns = map(len, spans_of(puzzle))
    room = _BELOW_RULES - _TITLE_LINE * (math.ceil(_ems(puzzle.title) / _TITLE_EMS) - 1)
    for points, count, square in _SETTINGS:
        em = points * _POINT
        line = (WIDTH - 4 * (count - 1)) / count / em - 1.9
        lines = sum(_lines_in(answer.prompt, line) for answer in puzzle.words)
        height = ((lines * 1.15 + len(puzzle.words) * 0.15 + 4) / count + 1.5) * em
        if rows * min(square, WIDTH / columns) + height <= room:
            return f"pt{points}"
    return None


def _lines_in(text: str, line: float) -> int:
    """When it is wrapped to a line of so many ems."""
    lines, used = 1, 0.0
    for word in map(_ems, text.split()):
        if used and used + word > line:
            lines, used = lines + 1, 0
        lines, used = lines + int((used + word) // line), (used + word) % line + 0.32
    return lines


def _ems(text: str) -> float:
    """The reader's font is unknown, so this allows for a wide one."""
    return 0.56 * max(0, int(wcswidth(text))) + 0.1 * sum(x.isupper() or not x.isascii() for x in text)


def _scramble(answer: Answer, puzzle: Puzzle, solution: str) -> str:
    tiles = "".join(f"<span>{escape(puzzle.face(tile))}</span>" for tile in answer.letters)
    line = f'<span class="line">{_text(solution or puzzle.start_of(answer))}&nbsp;</span>'
    lengths = "" if solution or answer.lengths.isdigit() else _lengths(answer)
    clue = f"<p>{_text(answer.clue)}</p>" if answer.clue and not solution else ""
    return f'<div class="row"><span class="tiles">{tiles}</span>{line}{lengths}</div>{clue}'


def _start(answer: Answer) -> str:
    row, column = answer.path[0]
    return f'<small dir="ltr">row {row + 1}, col {column + 1}</small>'


def _figure(number: int, answer: Answer, puzzle: Puzzle) -> str:
    """A board's paths would tangle in one drawing, so each has its own."""
    is_part = max(map(len, spans_of(puzzle))) > _WHOLE
    start = f"<br>{_start(answer)}" if is_part else ""
    caption = f"<figcaption>{number}. {_text(answer.written)}{start}</figcaption>"
    return f"<figure>{drawn_path(answer, puzzle, is_part)}{caption}</figure>"
