"""Every error that input can cause, and messages that name options as their reader knows them."""

import re
from collections.abc import Callable
from typing import NamedTuple


class Mention(NamedTuple):
    """A part of a message that names options, as in "Set {min_length}" or "Use {layout:words}".

    It holds only our own words. A reader who has no such option is spared that advice.
    """

    text: str


Message = tuple[str | Mention, ...]
Naming = Callable[[str, str], str | None]  # from an option and a value, which may be empty


def as_keyword(option: str, value: str) -> str | None:
    if option in ("file", "batch"):  # only the command line has these
        return None
    if option == "play":  # a job, not an option
        return "solve_position"
    return f'{option}="{value}"' if value else f"{option}="


def worded(message: Message, naming: Naming = as_keyword) -> str:
    said = [part if isinstance(part, str) else _named(part.text, naming) for part in message]
    if not said[0]:  # the first part is the fact itself, which no reader is spared
        return worded(message, lambda option, value: naming(option, value) or option)
    return "".join(said)


def _named(text: str, naming: Naming) -> str:
    for field, option, value in re.findall(r"(\{(\w+):?([^}]*)\})", text):
        if (name := naming(option, value)) is None:
            return ""
        text = text.replace(field, name)
    return text


class LetterbagError(Exception):
    """Bad input. Its arguments are a Message that says what was expected, what was found and where."""

    def __str__(self) -> str:
        return worded(self.args)


class PuzzleError(LetterbagError):
    """A rack, board, phrase or pattern that cannot be read or played."""


class WordListError(LetterbagError):
    """A word list that cannot be read."""


class GameError(LetterbagError):
    """An unknown game, or a mistake in a game file."""


class OptionError(LetterbagError):
    """An option with a bad value, or options that contradict each other."""


class LimitError(LetterbagError):
    """Input, or the work that it needs, is past a stated limit."""


def missing_extra(job: str, packages: str, extra: str) -> LetterbagError:
    return LetterbagError(
        f'{job} needs {packages}. In the letterbag folder, run: pip install ".[{extra}]"\n'
        f"Or, from anywhere: pip install {packages}"
    )
