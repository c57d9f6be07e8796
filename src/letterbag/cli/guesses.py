"""What was meant by a line that has no command, or a slip in a command or an option."""

import os
import re
from itertools import takewhile
from typing import cast

import click

from letterbag.cli import messages
from letterbag.errors import OptionError
from letterbag.games import game_names
from letterbag.letters import is_mark, is_word
from letterbag.puzzle.syntax import is_file_name, quoted
from letterbag.slips import did_you_mean, nearest, same_name

Line = list[str]  # the arguments that follow `letterbag`

_UNQUOTED = "-_./:" + ("\\" if os.name == "nt" else "")  # no shell rewrites these
_QUOTED = " ,;=+?*[]^#()'&@~"  # nor these, between double quotes
_SQUARES = (16, 25, 36)  # letters that may be a board as well as a rack


def meant(args: Line, ctx: click.Context, may_solve: bool) -> Line:
    """The line to run, if that is beyond doubt. Otherwise an error offers the likely ones."""
    commands, (first, *rest) = cast(click.Group, ctx.command).list_commands(ctx), args
    if first in ("help", "version"):
        return [*(name for name in rest[:1] if name in commands), f"--{first}"]
    if first.startswith("-"):
        if lines := _with_command_first(args, ctx):
            raise _offering(f"Expected a command before {quoted(first)}.", lines)
        return args  # click reads it, or refuses it
    lines = _for_puzzle(args)
    if command := nearest(first, commands):
        lines = [[command, *rest], *([] if _words(rest) else lines)]
    elif game := same_name(first, game_names()):
        lines = [[*line, "--game", game] for line in _for_puzzle(rest) or [["rack", *rest], ["grid", *rest]]]
    elif is_word(first) and len(first) > 1 and len(_words(rest)) == 1:
        lines = [*_for_puzzle(rest), *lines]  # it may be a guess at a command, as in `solve garden`
    elif may_solve and len(lines) == len(_words(args)) == 1 and lines[0][1:] == args:
        messages.say(f"Taken as: {pasted(lines[0])}")
        return lines[0]
    raise _offering(f"No such command {quoted(first)}.", lines)


def _words(args: Line) -> Line:
    """Those before the first option."""
    return list(takewhile(lambda arg: not arg.startswith("-"), args))


def _for_puzzle(args: Line) -> list[Line]:
    """The commands that take what these arguments start with."""
    if not (words := _words(args)) or not (first := words[0]):
        return []
    if first.lower().endswith(".gcg"):
        return [["play", "-f", *args], ["review", *args]]
    if os.path.isfile(first) or is_file_name(first):
        return [["grid", "-f", *args], *([["rack", *args]] if is_word(first) else [])]
    if re.fullmatch(r"\w\w+:[^\s/\\]+", first):
        commands = ["wordle"]
    elif _is_box(" ".join(words)):
        commands = ["boxed", "grid"]
    elif "/" in first or (
        len(words) > 2 and len(first) > 1 and all(len(word) == len(first) for word in words)
    ):
        commands = ["grid"]
    elif len(words) > 1 and len(first) > 1:
        commands = ["check", "anagram"] if is_word("".join(words)) else []
    elif "--position" in args:
        commands = ["play"]
    elif is_word(letters := "".join(words)):
        commands = ["rack", "grid"] if len(letters) in _SQUARES else ["rack"]
    else:
        commands = ["rack", "match"] if is_word("a" + re.sub(r"[_?*.^\[\]]", "", letters)) else []
    return [[command, *args] for command in commands]


def _is_box(text: str) -> bool:
    """Letter Boxed has four sides of three letters, and no letter twice."""
    sides = re.split("[/ ]", text.lower())
    letters = "".join(sides)
    return list(map(len, sides)) == [3] * 4 and letters.isalpha() and len(set(letters)) == len(letters)


def _with_command_first(args: Line, ctx: click.Context) -> list[Line]:
    """For a line that starts with an option of some command."""
    group, flag = cast(click.Group, ctx.command), args[0].partition("=")[0]
    if flag == "--" or flag in _flags(group, ctx):
        return []
    for at, arg in enumerate(args):
        if group.get_command(ctx, arg):
            return [[*args[at:], *args[:at]]]
    commands = {name: cast(click.Command, group.get_command(ctx, name)) for name in ("rack", "grid")}
    return [[name, *args] for name, command in commands.items() if flag in _flags(command, ctx)]


def _offering(problem: str, lines: list[Line]) -> OptionError:
    if not lines:
        return OptionError(f"{problem}\nSee `letterbag -h`.")
    question = "Did you mean this?" if len(lines) == 1 else "Did you mean one of these?"
    return OptionError("\n  ".join([f"{problem} {question}", *map(pasted, lines)]))


def pasted(line: Line) -> str:
    return " ".join(["letterbag", *map(as_argument, line)])


def as_argument(text: str) -> str:
    """As bash, zsh, fish, PowerShell and cmd all read it. Text that one would rewrite is left out."""
    symbols = {char for char in text if not (char.isalnum() or is_mark(char))}
    if text and symbols <= set(_UNQUOTED):
        return text
    return f'"{text}"' if symbols <= set(_UNQUOTED + _QUOTED) and not text.endswith("\\") else "..."


def usage_message(error: click.UsageError) -> str:
    command = error.ctx.command_path if error.ctx else "letterbag"
    message, advice = error.format_message(), f"See `{command} --help`."
    if isinstance(error, click.NoSuchOption) and error.ctx:
        flag = nearest(error.option_name, _flags(error.ctx.command, error.ctx))
        message = f"No such option {quoted(error.option_name)}.{did_you_mean(flag)}"
        if not flag and command.endswith(("grid", "compare")):
            advice += " If the board starts with a hole, write that as a dot."
    return f"{message}\n{advice}"


def _flags(command: click.Command, ctx: click.Context) -> list[str]:
    params = command.get_params(ctx)
    return [flag for param in params if isinstance(param, click.Option) for flag in param.opts]
