"""The options that commands share, each declared once."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, get_args

import click

from letterbag.cli import terminal
from letterbag.cli.parsing import Command
from letterbag.finding.hints import list_hints
from letterbag.games import game_names
from letterbag.letters import LANGUAGES
from letterbag.lexicon import Layout
from letterbag.lexicon.named import list_names
from letterbag.puzzle.tiles import Moves
from letterbag.solving.options import EngineName, Sort
from letterbag.solving.solver import Kind, Solver, solver_for

Function = TypeVar("Function", bound=Callable[..., Any])

OUTPUT = "format json"
BATCH = "file batch totals threads stats"


class _ListNames(click.types.StringParamType):
    envvar_list_splitter = click.Path.envvar_list_splitter  # as in PATH, so that a name may hold spaces


def completing(names: Callable[[], Iterable[str]] = tuple, files_too: bool = True) -> Callable[..., Any]:
    """For click's `shell_complete`."""

    def complete(ctx: click.Context, param: click.Parameter, start: str) -> Any:
        from letterbag.cli.completion import offers

        return offers(start, names(), files_too)

    return complete


FILES, GAMES, _LISTS = completing(), completing(game_names), completing(list_names)


def _option(takes: str | tuple[str, ...] | None, help: str, **more: Any) -> dict[str, Any]:
    """It takes a value of this name, where N is a number; or one of these choices; or nothing."""
    if isinstance(takes, tuple):
        return {"type": click.Choice(takes, case_sensitive=False), "help": help}
    if takes is None:
        return {"is_flag": True, "help": help}
    return {"metavar": takes, "type": int if takes == "N" else str, "help": help, **more}


_SHORT = {"wordlist": "-w", "game": "-g", "file": "-f"}
_OPTIONS = {
    "wordlist": _option(
        "FILE|NAME",
        "A file, or english, american, familiar, common, french or spanish. Default: the game's.",
        multiple=True,
        type=_ListNames(),
        envvar="LETTERBAG_WORDLIST",
        shell_complete=_LISTS,
    ),
    "exclude": _option(
        "FILE|NAME", "Leave out the words of this list, such as rude.", multiple=True, shell_complete=_LISTS
    ),
    "no_names": _option(None, "Leave out words that the list has only with a capital."),
    "language": _option(
        "CODE",
        f"Treat accents as that language's games do: {', '.join(LANGUAGES)}.",
        shell_complete=completing(LANGUAGES.keys, files_too=False),
    ),
    "encoding": _option("NAME", "The encoding of your files, where that is not UTF-8."),
    "layout": _option(get_args(Layout), "What a line of several words means."),
    "column": _option("NAME|N", "The column of a table that holds the words: its heading, or its number."),
    "game": _option(
        "NAME|FILE",
        "Rules and scoring; see `games`. Default: plain, or scrabble for a crossword game.",
        envvar="LETTERBAG_GAME",
        shell_complete=GAMES,
    ),
    "engine": _option(get_args(EngineName), "Both give the same output; native is far faster."),
    "min_length": _option("N", "The fewest letters in a word."),
    "max_length": _option("N", "The most letters in a word."),
    "moves": _option(get_args(Moves), "Eight directions, four, or one straight line."),
    "find": _option("WORD", "Look for these words alone. Repeat it, or use commas.", multiple=True),
    "through": _option("PATTERN", "Play across letters on the table: g, or a pattern such as _g*."),
    "require": _option("LETTERS", "Keep words that hold all these letters.", multiple=True),
    "without": _option("LETTERS", "Keep words that hold none of these letters.", multiple=True),
    "define": _option(None, "Give each word's meaning."),
    "pattern": _option("PATTERN", "Keep words that fit, as in c_t, *ing or [aeiou]*.", multiple=True),
    "starts": _option("LETTERS", "Keep words that start so.", multiple=True),
    "ends": _option("LETTERS", "Keep words that end so.", multiple=True),
    "contains": _option("LETTERS", "Keep words that hold these letters in a row.", multiple=True),
    "length": _option("N", "Keep words of exactly this many letters."),
    "prefer": _option("FILE|NAME", "Put this list's words first, and dim the others.", shell_complete=_LISTS),
    "sort": _option(get_args(Sort), "The order of the words. Default: score."),
    "limit": _option("N", "List only the first N."),
    "format": _option(("pretty", "plain", "json", "csv"), "Default: pretty on a terminal, plain in a pipe."),
    "json": _option(None, "Short for --format json."),
    "file": _option("FILE", "Read the puzzle from a file.", shell_complete=FILES),
    "batch": _option(None, "Read one puzzle a line, and write one JSON object a line."),
    "totals": _option(None, "Write JSON with the count and score, and no words."),
    "threads": _option("N", "Spread the work over this many threads."),
    "seed": _option("N", "Make the run repeatable."),
    "size": _option("RxC", "The board's rows and columns. Default: the game's."),
    "stats": _option(None, "Report the engine, times and prefixes on standard error."),
}


def command(*examples: str, everyday: str = "") -> Callable[[Callable[..., Any]], click.Command]:
    """The short help has the command's own options, the game, the list, and the shared ones in `everyday`."""
    rare = _OPTIONS.keys() - {"game", "wordlist", *everyday.split()}
    return click.command(cls=Command, examples=examples, rare=rare)


def shared(*groups: str | type) -> Callable[[Function], Function]:
    """Give a command options: those of a function's typed dict, and those named in strings of several."""
    names = [name for x in groups for name in (x.split() if isinstance(x, str) else x.__annotations__)]

    def decorate(function: Function) -> Function:
        for name in reversed(names):
            flags = [_SHORT.get(name), "--" + name.replace("_", "-")]
            function = click.option(*filter(None, flags), **_OPTIONS[name])(function)
        return function

    return decorate


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    """As the library's keywords."""
    return {name: value for name, value in options.items() if value not in (None, ()) and value is not False}


def solver_from(kind: type[Kind], heeded: type, options: Mapping[str, Any]) -> Kind:
    solver = solver_for(kind, heeded, None, given(options))
    tell_of(solver, options)
    return solver


def tell_of(solver: Solver, options: Mapping[str, Any]) -> None:
    """What every command says before it starts."""
    if solver.fell_back:
        terminal.say(
            "Using the python engine, which is slower: the native one was not built. "
            "Install again with a C compiler."
        )
    if solver.bank and (options["wordlist"] or options["exclude"]):
        terminal.hint([("The word bank is the word list, so no other list is read.",)])
    terminal.hint(list_hints(solver))
