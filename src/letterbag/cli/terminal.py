"""What the terminal can show, and has room for."""

import io
import os
import sys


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
