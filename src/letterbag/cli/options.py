"""The options that commands share, each declared once."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

import click

from letterbag.cli import terminal
from letterbag.errors import OptionError
from letterbag.letters import LANGUAGES
from letterbag.options import ENGINES, SORTS, Options
from letterbag.puzzle.tiles import MOVES
from letterbag.solver import Solver

Function = TypeVar("Function", bound=Callable[..., Any])

FORMATS = ("pretty", "plain", "json", "csv")

LISTS = "wordlist exclude no_names language encoding layout"
RULES = f"{LISTS} game engine min_length max_length"
FILTERS = "pattern starts ends contains length"
ORDER = "prefer sort limit"
OUTPUT = "format json"
BATCH = "file batch totals threads stats"


class _ListNames(click.types.StringParamType):
    envvar_list_splitter = click.Path.envvar_list_splitter  # as in PATH, so that a name may hold spaces


class Command(click.Command):
    """Refuses an option that is given twice where only the last would count."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for option, times in Counter(self.make_parser(ctx).parse_args(args.copy())[2]).items():
            if times > 1 and isinstance(option, click.Option) and not (option.multiple or option.is_flag):
                raise OptionError(f"Expected {option.opts[-1]} once; found it {times} times.")
        with terminal.writing():  # click itself writes --help
            return super().parse_args(ctx, args)


def _choice(choices: Iterable[str]) -> click.Choice[str]:
    return click.Choice(list(choices), case_sensitive=False)


def _text(metavar: str, help: str, **more: Any) -> dict[str, Any]:
    return {"metavar": metavar, "help": help, **more}


def _number(help: str) -> dict[str, Any]:
    return {"metavar": "N", "type": int, "help": help}


def _flag(help: str) -> dict[str, Any]:
    return {"is_flag": True, "help": help}


_SHORT = {"wordlist": "-w", "game": "-g", "file": "-f"}
_OPTIONS = {
    "wordlist": _text(
        "FILE|NAME",
        "The word list: english (default), common or a file. Repeat it to merge lists.",
        multiple=True,
        type=_ListNames(),
        envvar="LETTERBAG_WORDLIST",
    ),
    "exclude": _text("FILE", "Leave out the words of this list.", multiple=True),
    "no_names": _flag("Leave out words that the list has only with a capital."),
    "language": _text("CODE", f"Treat accents as that language's games do: {', '.join(LANGUAGES)}."),
    "encoding": _text("NAME", "The word list's encoding, if it is misread."),
    "layout": {"type": _choice(["words", "glossary"]), "help": "What a line of several words means."},
    "game": _text(
        "NAME|FILE", "Rules and scoring: plain (default), or see `games`.", envvar="LETTERBAG_GAME"
    ),
    "engine": {"type": _choice(ENGINES), "help": "Both give the same output; native is far faster."},
    "min_length": _number("The fewest letters in a word."),
    "max_length": _number("The most letters in a word."),
    "moves": {"type": _choice(MOVES), "help": "Eight directions, four, or one straight line."},
    "through": _text("PATTERN", "Play across the letters written in this pattern, which lie on the table."),
    "require": _text("LETTERS", "Keep words that hold all these letters.", multiple=True),
    "pattern": _text(
        "PATTERN", "Keep words that fit: _ is a letter, * any run, [aeiou] a class.", multiple=True
    ),
    "starts": _text("LETTERS", "Keep words that start so.", multiple=True),
    "ends": _text("LETTERS", "Keep words that end so.", multiple=True),
    "contains": _text("LETTERS", "Keep words that hold these letters in a row.", multiple=True),
    "length": _number("Keep words of exactly this many letters."),
    "prefer": _text("FILE|NAME", "Put this list's words first, and dim the others."),
    "sort": {"type": _choice(SORTS), "help": "The order of the words. Default: score."},
    "limit": _number("List only the first N."),
    "format": {"type": _choice(FORMATS), "help": "Default: pretty on a terminal, plain in a pipe."},
    "json": _flag("Short for --format json."),
    "file": _text("FILE", "Read the puzzle from a file."),
    "batch": _flag("Read one puzzle a line, and write one JSON object a line."),
    "totals": _flag("Write JSON with the count and score, and no words."),
    "threads": _number("Spread the work over this many threads."),
    "seed": _number("Make the run repeatable."),
    "size": _text("RxC", "The board's rows and columns. Default: the game's."),
    "stats": _flag("Report the engine, times and prefixes on standard error."),
}


def shared(*groups: str) -> Callable[[Function], Function]:
    """Give a command these options, named in strings of several."""

    def decorate(function: Function) -> Function:
        for name in reversed(" ".join(groups).split()):
            flags = [_SHORT.get(name), "--" + name.replace("_", "-")]
            function = click.option(*filter(None, flags), **_OPTIONS[name])(function)
        return function

    return decorate


def take_format(options: dict[str, Any], only: str | None = None) -> str:
    """Take the output options out of a command's. `only` names an option that needs JSON."""
    chosen, json = options.pop("format"), options.pop("json")
    if (json or only) and chosen not in (None, "json"):
        raise OptionError(f"{only or '--json'} writes JSON; found --format {chosen} too.")
    return "json" if json or only else chosen or ("pretty" if terminal.is_terminal() else "plain")


def solver_of(options: dict[str, Any]) -> Solver:
    """The solver for the options that are left, which are the library's keywords."""
    solver = Solver(None, cast(Options, {name: value for name, value in options.items() if value != ()}))
    if solver.fell_back:
        terminal.say(
            "Using the python engine, which is slower: the native one was not built. "
            "Install again with a C compiler."
        )
    terminal.hint(map(terminal.with_flags, solver.lexicon.doubts()))
    return solver
