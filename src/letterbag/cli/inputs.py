"""Where a puzzle comes from: the arguments, a file or standard input."""

import os
import sys
from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO

from letterbag import limits
from letterbag.cli import messages, terminal
from letterbag.errors import OptionError, PuzzleError
from letterbag.files import read_file, read_stream, too_large
from letterbag.files.signatures import is_picture
from letterbag.letters import printable
from letterbag.solving.kind import Json
from letterbag.solving.settings import Settings


class Intake:
    """How a kind's puzzles come in. Most are a line of text."""

    most_bytes = limits.PUZZLE_BYTES

    def __init__(self, noun: str) -> None:
        self.noun = noun

    def is_prompted(self, arguments: Sequence[str], file: str | None = None) -> bool:
        """Whether to ask: no puzzle was given, and somebody is there to type them and read the answers."""
        is_typing = sys.stdin is not None and sys.stdin.isatty()
        return not arguments and file is None and is_typing and terminal.is_terminal()

    def given(self, arguments: Sequence[str], file: str | None, encoding: str | None) -> tuple[object, Json]:
        """The puzzle, and the keys that its source adds to JSON."""
        if arguments and file is not None:
            raise OptionError(f"Expected a {self.noun} or -f; found both.")
        if arguments:
            return typed(" ".join(arguments), self.noun), {}
        data, name = bytes_from(file, self.noun, self.most_bytes)
        if is_picture(data):
            return self.from_picture(data)
        if len(data) > limits.PUZZLE_BYTES:
            raise too_large(f"{self.noun}'s text", limits.PUZZLE_BYTES)
        return self.from_text(data, name, encoding), {}

    def from_text(self, data: bytes, name: str, encoding: str | None) -> str:
        from letterbag.files.text import puzzle_text

        return puzzle_text(data, name, encoding)

    def from_picture(self, data: bytes) -> tuple[object, Json]:
        raise PuzzleError(
            f"Expected a {self.noun} as text; found a picture. "
            "Pictures are for `letterbag grid` and `letterbag play`."
        )

    def checked(self, typed: Any, more: Json, settings: Settings) -> tuple[object, Json]:
        """The same again, once the game and the list are known. They have a say in how a picture is taken."""
        return typed, more

    def welcome(self, settings: Settings) -> str:
        return f"Type a {self.noun} and press Enter."

    def from_prompt(self, line: str, settings: Settings) -> object:
        """The puzzle that starts with this line. It may ask for more."""
        return line.strip()


def bytes_from(file: str | None, what: str, limit: int) -> tuple[bytes, str]:
    """What a file or standard input holds, and its name."""
    if file is None or file == "-":
        return read_stream(standard_input(what), limit, what), "standard input"
    return read_file(file, limit, f"{what} file"), file


def answers_from(file: str, what: str, options: Mapping[str, Any]) -> list[str]:
    from letterbag.lexicon.reading.answers import answers_in

    if file == "-":
        data, name = read_stream(standard_input("words"), limits.WORDLIST_BYTES, what), "standard input"
    else:
        data, name = read_file(file, limits.WORDLIST_BYTES, what), printable(file)
    answers, hints = answers_in(data, name, options)
    messages.hint(hints)
    return answers


def typed(text: str, what: str) -> str:
    if os.path.isfile(text):
        if not text.isalpha():
            raise PuzzleError(f"Expected a {what}; found the name of a file, {text!r}. To read it, use -f.")
        messages.say(f"Hint: {text!r} is taken as letters. To read the file of that name, use -f.")
    return text


def standard_input(what: str) -> BinaryIO:
    if sys.stdin is None:
        raise PuzzleError(f"Expected a {what}; found none, and standard input is closed.")
    if sys.stdin.isatty():
        ending = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        messages.say(f"Type the {what}, then {ending} on a new line.")
    return sys.stdin.buffer
