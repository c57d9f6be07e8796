"""Standard output and standard error: what they can show, and writing to them."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from letterbag.errors import LetterbagError, Message, worded
from letterbag.letters import printable

NOTHING_FOUND, BAD_INPUT, INTERRUPTED = 1, 2, 130  # exit statuses
_FLAGS = {"wordlist": "-w", "file": "-f", "boards": "--random", "with_": "--with", "play": "`letterbag play`"}
_LINES_A_WRITE = 2048


class ClosedPipeError(Exception):
    """The reader has all that it wants."""


class Screen:
    """What the terminal has room for, as one answer is written."""

    def __init__(self) -> None:
        self.messages: set[str] = set()  # hints and the like, which should stay in view with the answer
        self.start(None)

    def start(self, way_to_rest: str | None) -> None:
        """An answer may be cut only where there is a way to get the rest, such as "press Enter"."""
        self.way_to_rest, self.is_cut = way_to_rest, False

    @property
    def room(self) -> int:
        """Lines that are left beside the messages, the command and the next prompt."""
        columns, lines = _size()
        said = (line for message in self.messages for line in message.split("\n"))
        return lines - 2 - sum(len(line) // columns + 1 for line in said)


screen = Screen()


def prepare() -> None:
    """Write UTF-8 to pipes and files, where Windows would use a code page that loses letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_settled else "utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()  # colour needs the console's VT mode


def is_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def has_colour() -> bool:
    return is_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def has_unicode() -> bool:
    return sys.stdout is not None and (sys.stdout.encoding or "").lower().startswith("utf")


def width() -> int:
    return max(20, _size()[0])


def _size() -> tuple[int, int]:
    """As shutil.get_terminal_size gives it. To import that would load every kind of compression."""
    try:
        columns, lines = os.get_terminal_size(1)
    except OSError:
        columns = lines = 0
    return _number_in("COLUMNS") or columns or 80, _number_in("LINES") or lines or 24


def _number_in(variable: str) -> int:
    text = os.environ.get(variable, "").strip()
    return int(text) if text.isdecimal() else 0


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
    from time import monotonic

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
        size = min(2 * size, _LINES_A_WRITE) if monotonic() - started < 0.01 else max(1, size // 8)


def say(message: str) -> None:
    """An error, a hint or a figure, on standard error."""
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
        say(_as_hint(message))


@contextmanager
def hinting(hints: Iterable[Message]) -> Iterator[None]:
    """Give hints after an answer, which leaves room for them."""
    if screen.way_to_rest:
        hints = list(hints)
        screen.messages.update(map(_as_hint, hints))
    yield
    hint(hints)


def _as_hint(message: Message) -> str:
    return f"Hint: {with_flags(message)}"
