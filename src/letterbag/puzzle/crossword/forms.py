"""Tells which way a position is written, and reads it."""

import re
from collections.abc import Sequence

from letterbag.errors import Mention, PuzzleError
from letterbag.letters import Folding
from letterbag.puzzle.crossword.cgp import read_cgp
from letterbag.puzzle.crossword.drawing import read_drawing
from letterbag.puzzle.crossword.notation import PLACE, read_plays
from letterbag.puzzle.crossword.position import Position
from letterbag.puzzle.size import Size
from letterbag.puzzle.syntax import quoted, typed_text

_PLAYS = rf'[\s,;"]*+(?:[0-9]+[.)]\s*)?(?:{PLACE}:?[ \t]+[^\s0-9/]++(?!/)|[^\s0-9/]+[ \t]+{PLACE}\b|{PLACE}$)'


def read_position(
    typed: str | Sequence[str] | None, size: Size, folding: Folding, rack_size: int
) -> Position:
    if isinstance(typed, list | tuple):
        typed = "\n".join(typed_text(line, "each line of a position") for line in typed)
    text = typed_text("" if typed is None else typed, "a position").removeprefix("\ufeff")
    line = text.strip().removeprefix("cgp ").lstrip()
    if not line:
        return Position.empty(size)
    if ">" in text or "#" in text:  # else it is no record, and needs no reader of those
        from letterbag.puzzle.crossword.gcg import is_record, read_record

        if is_record(text):
            return read_record(text, size, folding, rack_size).position
    if re.fullmatch(r"(?i).*\w\.(gcg|cgp|txt|csv)", line[-200:]) and line.isprintable():
        raise PuzzleError(
            f"Expected a position; {quoted(line)} looks like a file name.",
            Mention(" Read a file with {file}."),
        )
    if re.match(_PLAYS, line):
        return read_plays(line, size, folding)
    if not _is_cgp(line, size):
        return read_drawing(text, size, folding)
    if len(line.splitlines()) > 1:
        raise PuzzleError("Expected one CGP; found more lines.", Mention(" For one a line, use {batch}."))
    return read_cgp(line, size, folding, rack_size)


def _is_cgp(line: str, size: Size) -> bool:
    """Rows may be split by / too, but they have a sign for each empty square, and never a number."""
    board = line.split(maxsplit=1)[0]
    has_rows = "/" in board or size[0] == 1
    return has_rows and "." not in board and bool(re.search("[0-9]", board) or not re.search("[-_#*]", board))
