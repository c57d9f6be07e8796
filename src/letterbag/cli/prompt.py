"""The prompt: one puzzle after another, typed on a terminal."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from letterbag.cli import messages, output, terminal
from letterbag.cli.inputs import Intake
from letterbag.errors import LetterbagError
from letterbag.solving.settings import Settings


def converse(intake: Intake, settings: Settings, answer: Callable[[object], object]) -> int:
    """Answer each puzzle that is typed, until Ctrl-D or Ctrl-C."""
    with suppress(ImportError):  # Windows has none, and its console edits lines itself
        import readline  # noqa: F401  # once it is imported, input() has line editing and history
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    messages.say(f"{intake.welcome(settings)} {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'} quits.")
    way_to_rest = terminal.screen.way_to_rest and "press Enter"
    puzzle: object = ""
    with suppress(EOFError):
        while True:
            if is_new := bool((line := input(f"{intake.noun}> ")).strip()):
                puzzle = intake.from_prompt(line, settings)
            if is_new or terminal.screen.is_cut:
                terminal.screen.messages.clear()
                terminal.screen.start(way_to_rest if is_new else None)
                _try(answer, puzzle)
    output.write("\n")
    return 0


def _try(answer: Callable[[object], object], puzzle: object) -> None:
    try:
        answer(puzzle)
        output.flush()
    except LetterbagError as error:
        messages.complain(error)
    except KeyboardInterrupt:  # it stops this answer alone
        output.write("\n")
