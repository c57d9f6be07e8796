"""A board that is typed or pasted at the prompt, a row at a time."""

import sys

from letterbag.cli import messages, output
from letterbag.errors import PuzzleError
from letterbag.puzzle.board import read_board
from letterbag.puzzle.rows import is_loose
from letterbag.puzzle.size import size_in
from letterbag.puzzle.syntax import between_gaps

_SQUARE_IN_A_LINE = (16, 25, 36, 49, 64)  # tiles; a shorter run is taken for a first row


def whole_board(first: str, is_word_search: bool) -> str:
    """Ask for more lines until the board is whole, or a line is empty."""
    if "/" in first or (_is_board_in_a_line(first) and not is_word_search and not _more_is_waiting()):
        return first
    lines = [first]
    try:
        while not _is_finished(lines, is_word_search):
            row = len(lines) + (0 if size_in(first) else 1)
            lines.append(input("...... " if is_word_search else f"row {row}> "))
    except EOFError:
        output.write("\n")
    return "\n".join(lines)


def _is_finished(lines: list[str], is_word_search: bool) -> bool:
    """It adds the lines that were pasted, and takes back a row with a slip in it."""
    is_pasted = _more_is_waiting()
    while _more_is_waiting():  # to its end, as a file is read: it may have a title, or empty lines
        lines.append(input())
    if not is_pasted and not lines[-1].strip():
        return True
    try:
        return not is_word_search and _has_every_row(lines)
    except PuzzleError as error:
        if is_pasted or len(lines) == 1:
            return True  # the is_word_search will read it, or say what is wrong
        messages.complain(error)
        messages.say("Type that row again, or an empty line to end the board without it.")
        lines.pop()
        return False


def _is_board_in_a_line(line: str) -> bool:
    """As in bats trpg veip nmsi, or batstrpgveipnmsi."""
    try:
        return len(read_board(line).tiles) in _SQUARE_IN_A_LINE or not is_loose(between_gaps(line))
    except PuzzleError:
        return False


def _has_every_row(lines: list[str]) -> bool:
    """A board is square, unless its first line gives a size."""
    size = size_in(lines[0])
    if not (rows := lines[1:] if size else lines):
        return False
    board = read_board(rows)
    if size:
        return board.rows >= size[0] or len(board.tiles) >= size[0] * size[1]
    return board.rows >= max(2, board.columns)


def _more_is_waiting() -> bool:
    if sys.platform == "win32":
        import msvcrt

        return msvcrt.kbhit()
    import select

    return bool(select.select([sys.stdin], [], [], 0)[0])
