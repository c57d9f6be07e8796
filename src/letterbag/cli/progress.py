"""A progress bar on standard error, for a long run on a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from letterbag.cli import terminal

_QUIET_SECONDS = 0.4  # a run that ends sooner needs no bar, nor the time that it takes to import one


@contextmanager
def progress_bar(beside_output: bool = False, has_end: bool = True) -> Iterator[Callable[[float, str], None]]:
    """Gives a function to call with the share done, and a few words."""
    # Output that streams to the terminal shows its own progress, and a bar would tear it.
    is_seen = sys.stderr and sys.stderr.isatty() and not (beside_output and terminal.is_terminal())
    bar, due = None, time.monotonic() + _QUIET_SECONDS
    with ExitStack() as closing:

        def show(done: float, text: str) -> None:
            nonlocal bar
            if is_seen and time.monotonic() >= due:
                bar = closing.enter_context(_bar(has_end, done, text)) if bar is None else bar
                bar.set_description_str(text, refresh=False)
                bar.update(min(done, 1) - bar.n)

        yield show


def _bar(has_end: bool, done: float, text: str) -> Any:
    import threading

    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # its own is one between processes, which Ctrl-C would leak
    return tqdm(
        desc=text,
        initial=min(done, 1),
        total=1,
        bar_format="{percentage:3.0f}% |{bar:24}| {desc}" if has_end else "{elapsed} {desc}",
        miniters=0,
        leave=False,
        ncols=terminal.width() - 1,
        nrows=3,  # some terminals give their size as 0, which would hide the bar
    )
