"""What a command gives back: its standard output, and its exit status."""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from time import monotonic

from letterbag.errors import LetterbagError

NOTHING_FOUND, BAD_INPUT, INTERRUPTED = 1, 2, 130  # exit statuses
_LINES_A_WRITE = 2048
_LONG_TEXT = 10_000  # characters


class ClosedPipeError(Exception):
    """The reader has all that it wants."""


@contextmanager
def _writing() -> Iterator[None]:
    if sys.stdout is None:
        raise ClosedPipeError
    try:
        yield
    except OSError as error:
        # What is still buffered must go somewhere, or Python complains of it as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and sys.platform == "win32"):
            raise ClosedPipeError from None
        raise LetterbagError(f"Cannot write the output: {error.strerror}.") from None


def write(text: str) -> None:
    with _writing():
        sys.stdout.write(text)


def flush() -> None:
    with _writing():
        sys.stdout.flush()


def flush_if_possible() -> None:
    with suppress(LetterbagError, ClosedPipeError, KeyboardInterrupt):
        flush()


def write_lines(lines: Iterable[str]) -> None:
    rest = iter(lines)
    while some := list(islice(rest, _LINES_A_WRITE)):
        write("\n".join(some) + "\n")


def stream_lines(lines: Iterable[str]) -> int:
    """Write lines that take a search to come by, soon after each is found. Returns how many there were."""
    rest, written, size = iter(lines), 0, 1
    while True:
        started = monotonic()
        some: list[str] = []
        try:
            some.extend(islice(rest, size))
        finally:  # what was found before an error or Ctrl-C still stands
            write_lines(some)
            flush()
        written += len(some)
        if len(some) < size:
            return written
        # A long text is many lines already. To gather several would only fill the memory.
        may_grow = monotonic() - started < 0.01 and len(some[-1]) < _LONG_TEXT
        size = min(2 * size, _LINES_A_WRITE) if may_grow else max(1, size // 8)
