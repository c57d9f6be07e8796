"""Errors, hints and figures, on standard error."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import click

from letterbag.cli.output import flush, flush_if_possible
from letterbag.cli.terminal import screen
from letterbag.errors import LetterbagError, Message, worded
from letterbag.letters import printable

_FLAGS = {
    "wordlist": "-w",
    "game": "-g",
    "file": "-f",
    "boards": "--random",
    "with_": "--with",
    "play": "`letterbag play`",
}


def say(message: str) -> None:
    screen.messages.add(message)
    with suppress(OSError):
        if sys.stderr is not None:
            sys.stderr.write("".join(printable(line) + "\n" for line in message.split("\n")))
            sys.stderr.flush()


def with_flags(message: Message) -> str:
    def as_flag(option: str, value: str) -> str:
        return f"{_FLAGS.get(option) or '--' + option.replace('_', '-')} {value}".strip()

    return worded(message, as_flag)


def complain(error: LetterbagError) -> None:
    flush_if_possible()  # what was written before it comes first
    say(f"Error: {with_flags(error.args)}")


def hint(hints: Iterable[Message]) -> None:
    flush()  # so that on a terminal they come after the results
    for message in dict.fromkeys(hints):
        say(as_hint(message))


@contextmanager
def hinting(hints: Iterable[Message]) -> Iterator[None]:
    """Give hints after an answer, which leaves room for them."""
    if screen.way_to_rest:
        hints = list(hints)
        screen.messages.update(map(as_hint, hints))
    yield
    hint(hints)


def say_last(lines: Iterable[str]) -> None:
    """Once the command ends, so that its answer does not scroll this away; and whatever becomes of that."""
    screen.messages.add(message := "\n".join(lines))

    @click.get_current_context().call_on_close
    def show() -> None:
        try:
            flush()
        finally:
            say(message)


def as_hint(message: Message) -> str:
    return f"Hint: {with_flags(message)}"
