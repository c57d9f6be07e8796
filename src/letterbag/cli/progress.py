"""A progress bar on standard error, for a long run on a terminal."""

import sys
import time
from typing import Self

from letterbag.cli import terminal

_QUIET_SECONDS = 0.4  # a run that ends sooner needs no bar
_REDRAW_SECONDS = 0.1
_BAR = 24


class Progress:
    def __init__(self, *, beside_output: bool = False) -> None:
        """Output that streams to the terminal shows its own progress, and a bar would tear it."""
        self._wanted = sys.stderr is not None and sys.stderr.isatty()
        self._wanted &= not (beside_output and terminal.is_terminal())
        self._due = time.monotonic() + _QUIET_SECONDS
        self._drawn = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn:
            self._draw("")

    def show(self, done: float | None, text: str) -> None:
        """`done` runs from 0 to 1, or is None when the end is unknown."""
        if self._wanted and (now := time.monotonic()) >= self._due:
            self._due = now + _REDRAW_SECONDS
            if done is None:
                at = int(now / _REDRAW_SECONDS) % (_BAR - 2)
                self._draw(f"[{'-' * at + '###':-<{_BAR}}] {text}")
            else:
                self._draw(f"[{'#' * int(done * _BAR):-<{_BAR}}] {done:4.0%} {text}")

    def _draw(self, line: str) -> None:
        line = line[: terminal.width() - 1]
        sys.stderr.write(f"\r{line:<{self._drawn}}\r{line}")
        sys.stderr.flush()
        self._drawn = len(line)
