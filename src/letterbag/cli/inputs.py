"""Where a puzzle comes from: the arguments, a file or standard input."""

import os
import sys
from collections.abc import Sequence
from typing import BinaryIO

from letterbag import limits
from letterbag.cli import terminal
from letterbag.errors import OptionError, PuzzleError
from letterbag.files import read_file, read_stream


def puzzle_from(arguments: Sequence[str], file: str | None, what: str, encoding: str | None) -> str:
    if arguments and file is not None:
        raise OptionError(f"Expected a {what} or -f; found both.")
    if arguments:
        return typed(" ".join(arguments), what)
    from letterbag.files.text import puzzle_text

    if file is None or file == "-":
        data = read_stream(standard_input(what), limits.PUZZLE_BYTES, what)
        return puzzle_text(data, "standard input", encoding)
    return puzzle_text(read_file(file, limits.PUZZLE_BYTES, f"{what} file"), file, encoding)


def position_from(file: str, what: str, encoding: str | None) -> str:
    from letterbag.puzzle.crossword.gcg import position_text

    if file == "-":
        data = read_stream(standard_input(what), limits.PUZZLE_BYTES, what)
        return position_text(data, "standard input", encoding)
    return position_text(read_file(file, limits.PUZZLE_BYTES, f"{what} file"), file, encoding)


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
