"""The keywords that the public functions share. Each is the command line option of the same name."""

import os
from collections.abc import Collection, Iterable, Sequence
from typing import TypedDict

from letterbag.errors import OptionError
from letterbag.games import Game
from letterbag.lexicon import Lexicon

SORTS = ("score", "length", "alpha")
ENGINES = ("native", "python")

Name = str | os.PathLike[str]
Texts = str | Sequence[str]


class Options(TypedDict, total=False):
    """None means the default, for each of them."""

    wordlist: Name | Iterable[Name] | None
    exclude: Name | Iterable[Name] | None
    no_names: bool | None
    encoding: str | None
    layout: str | None
    language: str | None
    game: Name | Game | None
    engine: str | None
    min_length: int | None
    max_length: int | None
    moves: str | None
    through: str | None
    require: Texts | None
    pattern: Texts | None
    starts: Texts | None
    ends: Texts | None
    contains: Texts | None
    length: int | None
    prefer: Name | Lexicon | None
    sort: str | None
    limit: int | None


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value < least or (most and value > most):
        span = f"from {least} to {most:,}" if most else f"of {least} or more"
        raise OptionError(f"Expected {name} to be a whole number {span}; found {value!r:.40}.")
    return value


def one_of(name: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"Expected {name} to be one of {', '.join(choices)}; found {value!r:.40}.")
    return value


def texts_of(name: str, value: object) -> list[str]:
    """An option that may be given several times. An empty text asks for nothing."""
    several = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return [text for each in several if (text := some_text(name, each))]


def some_text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise OptionError(f"Expected {name} to be text; found {value!r:.40}.")
    return value
