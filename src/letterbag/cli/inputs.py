"""Where a puzzle comes from: the arguments, a file or standard input."""

import os
import sys
from collections.abc import Sequence
from typing import BinaryIO

from letterbag import limits
from letterbag.cli import terminal
from letterbag.errors import OptionError, PuzzleError
from letterbag.files import decode, read_file, read_stream


def puzzle_text(arguments: Sequence[str], file: str | None, what: str) -> str:
    if arguments and file is not None:
        raise OptionError(f"Expected a {what} or -f; found both.")
    if arguments:
        return typed(" ".join(arguments), what)
    if file is None or file == "-":
        return decode(read_stream(standard_input(what), limits.PUZZLE_BYTES, what), "standard input")[0]
    return decode(read_file(file, limits.PUZZLE_BYTES, f"{what} file"), file)[0]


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
        terminal.say(
            f"Type the {what}, then {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'} on a new line."
        )
    return sys.stdin.buffer
