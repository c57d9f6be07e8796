"""The command line. Each command is a file of commands/, loaded only when it runs."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

from letterbag import __version__
from letterbag.cli import terminal
from letterbag.cli.terminal import BAD_INPUT, INTERRUPTED
from letterbag.errors import LetterbagError


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        files = os.listdir(os.path.join(os.path.dirname(__file__), "commands"))
        return sorted(file.removesuffix(".py") for file in files if file.endswith(".py") and file[0] != "_")

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"letterbag.cli.commands.{cmd_name}"), cmd_name)
        return command


@click.group(
    cls=_Commands,
    params=[
        terminal.telling(
            ["--version"], "Show the version and exit.", lambda _: f"letterbag, version {__version__}"
        ),
        terminal.HELP,
    ],
    context_settings={"help_option_names": [], "max_content_width": 100},
    epilog=terminal.examples(
        "letterbag rack acknowledge",
        "letterbag grid bats/trpg/veip/nmsi --game boggle",
        "letterbag compare pers/latg/sine/ters",
    ),
)
def letterbag() -> None:
    """Every word in a rack of letters or on a Boggle-style board."""


def run(arguments: list[str] | None = None, interrupted: Callable[[], int] = lambda: INTERRUPTED) -> int:
    """Run one command, and return its exit status."""
    try:
        # On Windows, click would otherwise take the blanks ? and * for file names.
        status = letterbag.main(arguments, "letterbag", standalone_mode=False, windows_expand_args=False)
        terminal.flush()
    except terminal.ClosedPipeError:
        return 0
    except (KeyboardInterrupt, click.Abort):
        return interrupted()
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.UsageError as error:
        terminal.say(f"Error: {error.format_message()}\n{_advice(error)}")
    except LetterbagError as error:
        with suppress(LetterbagError, terminal.ClosedPipeError):
            terminal.flush()  # what was written before it comes first
        terminal.say(f"Error: {terminal.with_flags(error.args)}")
    except MemoryError:
        terminal.say("Error: This needs more memory than there is. Try a smaller puzzle or word list.")
    else:
        return int(status or 0)
    return BAD_INPUT


def _advice(error: click.UsageError) -> str:
    command = error.ctx.command_path if error.ctx else "letterbag"
    if isinstance(error, click.NoSuchOption) and command.endswith(("grid", "compare")):
        return f"See `{command} --help`. If the board starts with a hole, write that as a dot."
    return f"See `{command} --help`."


def main() -> NoReturn:
    gc.set_threshold(100_000)  # a result is many small objects, and none of them is garbage
    terminal.prepare()
    status = run(interrupted=_stop_now)
    if status == INTERRUPTED:
        _stop_now()
    gc.freeze()  # spares the interpreter a last collection
    sys.exit(status)


def _stop_now() -> NoReturn:
    """Without freeing a large list's words, or waiting for the other threads' searches."""
    with suppress(LetterbagError, terminal.ClosedPipeError, KeyboardInterrupt):
        terminal.flush()
    os._exit(INTERRUPTED)
