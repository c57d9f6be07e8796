"""The prompt: one puzzle after another, typed on a terminal."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from letterbag.cli import terminal
from letterbag.errors import LetterbagError, PuzzleError
from letterbag.puzzle.board import read_board
from letterbag.puzzle.rows import is_loose
from letterbag.puzzle.size import size_in
from letterbag.puzzle.syntax import between_gaps
from letterbag.solving.solver import Solver

_SQUARE_IN_A_LINE = (16, 25, 36, 49, 64)  # tiles; a shorter run is taken for a first row


def converse(what: str, solver: Solver, answer: Callable[[str], object]) -> int:
    """Answer each `what` that is typed, until Ctrl-D or Ctrl-C."""
    with suppress(ImportError):  # Windows has none, and its console edits lines itself
        import readline  # noqa: F401  # once it is imported, input() has line editing and history
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    terminal.say(_welcome(what, solver))
    way_to_rest = terminal.screen.way_to_rest and "press Enter"
    puzzle = ""
    with suppress(EOFError):
        while True:
            if is_new := bool((line := input(f"{what}> ")).strip()):
                puzzle = _whole_board(line, solver) if what == "board" else line.strip()
            if is_new or terminal.screen.is_cut:
                terminal.screen.messages.clear()
                terminal.screen.start(way_to_rest if is_new else None)
                _try(answer, puzzle)
    terminal.write("\n")
    return 0


def _welcome(what: str, solver: Solver) -> str:
    ending = f"{'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'} quits."
    if what != "board":
        return f"Type a {what} and press Enter. {ending}"
    if solver.has_filler:
        return f"Type the rows, then any words to find, then an empty line. {ending}"
    return f"Type a board row by row, or in one line as bats/trpg/veip/nmsi. {ending}"


def _try(answer: Callable[[str], object], text: str) -> None:
    try:
        answer(text)
        terminal.flush()
    except LetterbagError as error:
        terminal.complain(error)
    except KeyboardInterrupt:  # it stops this answer alone
        terminal.write("\n")


def _whole_board(first: str, solver: Solver) -> str:
    """Ask for more lines until the board is whole, or a line is empty."""
    if "/" in first or (_is_board_in_a_line(first) and not solver.has_filler and not _more_is_waiting()):
        return first
    lines = [first]
    try:
        while not _is_finished(lines, solver):
            row = len(lines) + (0 if size_in(first) else 1)
            lines.append(input("...... " if solver.has_filler else f"row {row}> "))
    except EOFError:
        terminal.write("\n")
    return "\n".join(lines)


def _is_finished(lines: list[str], solver: Solver) -> bool:
    """It adds the lines that were pasted, and takes back a row with a slip in it."""
    is_pasted = _more_is_waiting()
    while _more_is_waiting():  # to its end, as a file is read: it may have a title, or empty lines
        lines.append(input())
    if not is_pasted and not lines[-1].strip():
        return True
    try:
        return not solver.has_filler and _has_every_row(lines)
    except PuzzleError as error:
        if is_pasted or len(lines) == 1:
            return True  # the solver will read it, or say what is wrong
        terminal.complain(error)
        terminal.say("Type that row again, or an empty line to end the board without it.")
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
