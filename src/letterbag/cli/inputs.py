"""Where a puzzle comes from: the arguments, a file or standard input."""

import os
import sys
from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO

import click

from letterbag import limits
from letterbag.cli import terminal
from letterbag.errors import OptionError, PuzzleError
from letterbag.files import is_picture, read_file, read_stream, too_large
from letterbag.letters import printable


def puzzle_from(
    arguments: Sequence[str], file: str | None, what: str, encoding: str | None
) -> tuple[str, dict[str, Any]]:
    """The puzzle's text, and the keys that its source adds to JSON."""
    if arguments and file is not None:
        raise OptionError(f"Expected a {what} or -f; found both.")
    if arguments:
        return typed(" ".join(arguments), what), {}
    data, name = _bytes_from(file, what)
    if _holds_picture(data, what):
        return _from_picture(data)
    from letterbag.files.text import puzzle_text

    return puzzle_text(data, name, encoding), {}


def is_prompted(arguments: Sequence[str], file: str | None = None) -> bool:
    """Whether to ask for puzzles: none was given, and somebody is there to type them and read the answers."""
    is_typing = sys.stdin is not None and sys.stdin.isatty()
    return not arguments and file is None and is_typing and terminal.is_terminal()


def board_from(
    board: str | None, file: str | None, encoding: str | None
) -> tuple[str | None, dict[str, Any]]:
    """For a command that may go without one."""
    if board is None and file is None:
        return None, {}
    return puzzle_from([] if board is None else [board], file, "board", encoding)


def _bytes_from(file: str | None, what: str) -> tuple[bytes, str]:
    """What a file or standard input holds, and its name."""
    limit = limits.PICTURE_BYTES if what == "board" else limits.PUZZLE_BYTES
    if file is None or file == "-":
        return read_stream(standard_input(what), limit, what), "standard input"
    return read_file(file, limit, f"{what} file"), file


def _holds_picture(data: bytes, what: str) -> bool:
    """Only a board may be one, and only a picture may be so large."""
    if not is_picture(data):
        if len(data) > limits.PUZZLE_BYTES:
            raise too_large(f"{what}'s text", limits.PUZZLE_BYTES)
        return False
    if what != "board":
        raise PuzzleError(f"Expected a {what} as text; found a picture. Pictures are for `letterbag grid`.")
    return True


def _from_picture(data: bytes) -> tuple[str, dict[str, Any]]:
    from letterbag.cli.views.reading import reading_lines
    from letterbag.puzzle.pictures import read_picture

    reading = read_picture(data)
    terminal.screen.messages.add(message := "\n".join(reading_lines(reading)))

    # Last, so that the words do not scroll it away; and whatever becomes of them.
    @click.get_current_context().call_on_close
    def show() -> None:
        try:
            terminal.flush()
        finally:
            terminal.say(message)

    return reading.board, {"unsure": reading.unsure}


def position_from(file: str, what: str, encoding: str | None) -> str:
    from letterbag.puzzle.crossword.gcg import position_text

    data, name = _bytes_from(file, what)
    _holds_picture(data, what)
    return position_text(data, name, encoding)


def answers_from(file: str, what: str, options: Mapping[str, Any]) -> list[str]:
    from letterbag.lexicon.reading.answers import answers_in

    if file == "-":
        data, name = read_stream(standard_input("words"), limits.WORDLIST_BYTES, what), "standard input"
    else:
        data, name = read_file(file, limits.WORDLIST_BYTES, what), printable(file)
    answers, hints = answers_in(data, name, options)
    terminal.hint(hints)
    return answers


def typed(text: str, what: str) -> str:
    if os.path.isfile(text):
        if not text.isalpha():
            raise PuzzleError(f"Expected a {what}; found the name of a file, {text!r}. To read it, use -f.")
        terminal.say(f"Hint: {text!r} is taken as letters. To read the file of that name, use -f.")
    return text


def standard_input(what: str) -> BinaryIO:
    if sys.stdin is None:
        raise PuzzleError(f"Expected a {what}; found none, and standard input is closed.")
    if sys.stdin.isatty():
        ending = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        terminal.say(f"Type the {what}, then {ending} on a new line.")
    return sys.stdin.buffer
