"""The options that commands share, each declared once."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, get_args

import click

from letterbag.cli import messages
from letterbag.cli.parsing import Command
from letterbag.games import game_names
from letterbag.letters import LANGUAGES
from letterbag.lexicon import Layout
from letterbag.lexicon.named import list_names
from letterbag.puzzle.tiles import Moves
from letterbag.solving.hints import list_hints
from letterbag.solving.options import EngineName, Sort
from letterbag.solving.settings import Settings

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


FILES, GAMES, LISTS = completing(), completing(game_names), completing(list_names)


def option(takes: str | tuple[str, ...] | None, help: str, **more: Any) -> dict[str, Any]:
    """It takes a value of this name, where N is a number; or one of these choices; or nothing."""
    if isinstance(takes, tuple):
        return {"type": click.Choice(takes, case_sensitive=False), "help": help}
    if takes is None:
        return {"is_flag": True, "help": help}
    return {"metavar": takes, "type": int if takes == "N" else str, "help": help, **more}


_SHORT = {"wordlist": "-w", "game": "-g", "file": "-f", "output": "-o"}
_OPTIONS = {
    "wordlist": option(
        "FILE|NAME",
        "A file, or english, american, familiar, common, french or spanish. Default: the game's.",
        multiple=True,
        type=_ListNames(),
        envvar="LETTERBAG_WORDLIST",
        shell_complete=LISTS,
    ),
    "exclude": option(
        "FILE|NAME", "Leave out the words of this list, such as rude.", multiple=True, shell_complete=LISTS
    ),
    "no_names": option(None, "Leave out words that the list has only with a capital."),
    "language": option(
        "CODE",
        f"Treat accents as that language's games do: {', '.join(LANGUAGES)}.",
        shell_complete=completing(LANGUAGES.keys, files_too=False),
    ),
    "encoding": option("NAME", "The encoding of your files, where that is not UTF-8."),
    "layout": option(get_args(Layout), "What a line of several words means."),
    "column": option("NAME|N", "The column of a table that holds the words: its heading, or its number."),
    "game": option(
        "NAME|FILE",
        "Rules and scoring; see `games`. Default: plain, or scrabble for a crossword game.",
        envvar="LETTERBAG_GAME",
        shell_complete=GAMES,
    ),
    "engine": option(get_args(EngineName), "Both find the same words; native is far faster."),
    "min_length": option("N", "The fewest letters in a word."),
    "max_length": option("N", "The most letters in a word."),
    "moves": option(get_args(Moves), "Eight directions, four, or one straight line."),
    "find": option("WORD", "Look for these words alone. Repeat it, or use commas.", multiple=True),
    "through": option("PATTERN", "Play across letters on the table: g, or a pattern such as _g*."),
    "require": option("LETTERS", "Keep words that hold all these letters.", multiple=True),
    "without": option("LETTERS", "Keep words that hold none of these letters.", multiple=True),
    "define": option(None, "Give each word's meaning."),
    "pattern": option("PATTERN", "Keep words that fit, as in c_t, *ing or [aeiou]*.", multiple=True),
    "starts": option("LETTERS", "Keep words that start so.", multiple=True),
    "ends": option("LETTERS", "Keep words that end so.", multiple=True),
    "contains": option("LETTERS", "Keep words that hold these letters in a row.", multiple=True),
    "length": option("N", "Keep words of exactly this many letters."),
    "prefer": option("FILE|NAME", "Put this list's words first, and dim the others.", shell_complete=LISTS),
    "sort": option(get_args(Sort), "The order of the words. Default: score."),
    "think": option("N", "How many of the opponent's racks to try against each play. Default: 48."),
    "found": option("WORD", "Leave out words that you have. Repeat it, or use commas.", multiple=True),
    "hints": option(None, "Give counts by first letters and length, and show no word."),
    "limit": option("N", "List only the first N."),
    "format": option(("pretty", "plain", "json", "csv"), "Default: pretty on a terminal, plain in a pipe."),
    "json": option(None, "Short for --format json."),
    "file": option("FILE", "Read the puzzle from a file.", shell_complete=FILES),
    "batch": option(None, "Read one puzzle a line, and write one JSON object a line."),
    "totals": option(None, "Write JSON with the count and score, and no words."),
    "threads": option("N", "Spread the work over this many threads."),
    "seed": option("N", "Make the run repeatable."),
    "size": option("RxC", "The board's rows and columns. Default: the game's."),
    "stats": option(None, "Report the engine, times and prefixes on standard error."),
}


def command(*examples: str, everyday: str = "") -> Callable[[Callable[..., Any]], click.Command]:
    """The short help has the command's own options, the game, the list, and the shared ones in `everyday`."""
    rare = _OPTIONS.keys() - {"game", "wordlist", *everyday.split()}
    return click.command(cls=Command, examples=examples, rare=rare)


def shared(*groups: str | type, **own: dict[str, Any]) -> Callable[[Function], Function]:
    """Give a command options: those of a function's typed dict, and those named in strings of several.

    `own` has an `option` for each that is particular to this command.
    """
    names = [name for x in groups for name in (x.split() if isinstance(x, str) else x.__annotations__)]
    declared = own | {name: _OPTIONS[name] for name in names if name not in own}

    def decorate(function: Function) -> Function:
        for name in reversed(declared):
            flags = [_SHORT.get(name), "--" + name.strip("_").replace("_", "-"), name]
            function = click.option(*filter(None, flags), **declared[name])(function)
        return function

    return decorate


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    """As the library's keywords."""
    return {name: value for name, value in options.items() if value not in (None, ()) and value is not False}


def settings_from(options: Mapping[str, Any], heeds: type) -> Settings:
    settings = Settings.of(None, given(options), heeds)
    tell_of(settings, options)
    return settings


def tell_of(settings: Settings, options: Mapping[str, Any]) -> None:
    """What every command says before it starts."""
    if settings.engines.name != settings.engines.asked:
        messages.say(
            "Using the python engine, which is slower: the native one was not built. "
            "Install again with a C compiler."
        )
    if settings.bank and (options["wordlist"] or options["exclude"]):
        messages.hint([("The word bank is the word list, so no other list is read.",)])
    messages.hint(list_hints(settings))
