"""A progress bar on standard error, for a long run on a terminal."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from letterbag.cli import terminal

_QUIET_SECONDS = 0.4  # a run that ends sooner needs no bar


@contextmanager
def progress_bar(beside_output: bool = False, has_end: bool = True) -> Iterator[Callable[[float, str], None]]:
    """Gives a function to call with the share done, and a few words."""
    # Output that streams to the terminal shows its own progress, and a bar would tear it.
    if not (sys.stderr and sys.stderr.isatty()) or (beside_output and terminal.is_terminal()):
        yield lambda done, text: None
        return
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # its own is one between processes, which Ctrl-C would leak
    layout = "{percentage:3.0f}% |{bar:24}| {desc}" if has_end else "{elapsed} {desc}"
    with tqdm(
        total=1,
        bar_format=layout,
        delay=_QUIET_SECONDS,
        miniters=0,
        leave=False,
        ncols=terminal.width() - 1,
        nrows=3,  # some terminals give their size as 0, which would hide the bar
    ) as bar:

        def show(done: float, text: str) -> None:
            bar.set_description_str(text, refresh=False)
            bar.update(min(done, 1) - bar.n)

        yield show
