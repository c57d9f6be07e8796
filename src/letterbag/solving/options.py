"""The keywords that public functions share. Each function has a typed dict of those that it heeds.

The command line, the server and the refusals all go by those dicts. None always means the default.
"""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, TypedDict, TypeVar, cast

from letterbag.errors import Mention, OptionError
from letterbag.games import Game
from letterbag.letters import Language
from letterbag.lexicon import Layout, Lexicon
from letterbag.puzzle.tiles import Moves

Name = str | os.PathLike[str]
LexiconLike = Lexicon | Name | None  # a list that is read already, a list's name or file, or the default
Options = Mapping[str, object]
Texts = str | Sequence[str]
Choice = TypeVar("Choice", bound=str)
Sort = Literal["score", "length", "alpha"]
EngineName = Literal["native", "python"]


class ListOptions(TypedDict, total=False):
    """How to read word lists, in place of a lexicon."""

    wordlist: Name | Iterable[Name] | None
    exclude: Name | Iterable[Name] | Lexicon | None
    no_names: bool | None
    encoding: str | None
    layout: Layout | None
    column: str | int | None


class GameOptions(ListOptions, total=False):
    language: Language | None
    game: Name | Game | None
    engine: EngineName | None


class WordOptions(GameOptions, total=False):
    """Which words count."""

    min_length: int | None
    max_length: int | None
    length: int | None
    require: Texts | None
    without: Texts | None
    pattern: Texts | None
    starts: Texts | None
    ends: Texts | None
    contains: Texts | None


class ResultOptions(WordOptions, total=False):
    """How words are listed."""

    prefer: Name | Lexicon | None
    sort: Sort | None
    limit: int | None
    define: bool | None


class HintOptions(TypedDict, total=False):
    """For a player who is part of the way through a puzzle."""

    found: Texts | None
    hints: bool | None


class TotalsOptions(WordOptions, total=False):
    moves: Moves | None


def refuse_unheeded(heeded: type, options: Mapping[str, object]) -> None:
    for name, value in options.items():
        if value is not None and name not in heeded.__annotations__:
            raise OptionError(Mention(f"{{{name}}} is not an option of this job."))


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value < least or (most and value > most):
        span = f"from {least} to {most:,}" if most else f"of {least} or more"
        raise bad_value(name, f"a whole number {span}", value)
    return value


def true_or_false(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise bad_value(name, "True or False", value)
    return value


def one_of(name: str, value: object, choices: Collection[Choice]) -> Choice:
    if not isinstance(value, str) or value not in choices:
        raise bad_value(name, f"one of {', '.join(choices)}", value)
    return cast(Choice, value)


def some_text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise bad_value(name, "text", value)
    return value


def texts_of(name: str, value: object) -> list[str]:
    """An option that may be given several times. An empty text asks for nothing."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        value = [] if value is None else [value]
    return [text for each in value if (text := some_text(name, each))]


def bad_value(name: str, expected: str, value: object) -> OptionError:
    return OptionError(Mention(f"Expected {{{name}}} to be "), f"{expected}; found {value!r:.40}.")
