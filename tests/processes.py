"""The command line as a real process."""

import os
import select
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

COMMAND = [sys.executable, "-m", "letterbag"]

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's devices, signals or limits")

# Memory is counted from what Python has at its start, because a sanitizer reserves terabytes.
_CAPPED = """
import resource, sys
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 500_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
"""


def _command(before):
    """`before` is Python code to run first, in the same process."""
    return [sys.executable, "-c", f"{before}\nfrom letterbag.cli import main\nmain()"] if before else COMMAND


def run(*arguments, before=None, env=None, **how):
    command = _command(before)
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"} | how
    if "input" not in how:
        how.setdefault("stdin", subprocess.DEVNULL)
    return subprocess.run([*command, *map(str, arguments)], env=os.environ | (env or {}), timeout=120, **how)


def run_capped(*arguments, **how):
    """With 500 MB, and a cap on time that only a runaway would meet."""
    return run(*arguments, before=_CAPPED, **how)


@contextmanager
def started(*arguments, before=None, **how):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with subprocess.Popen(
        [*_command(before), *map(str, arguments)], text=True, env=env, **pipes | how
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def _terminal(lines, env):
    """Both ends of a terminal 80 columns wide, and the environment for a program on it."""
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (lines, 80))
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    usual = {"PATH": path, "TERM": "xterm", "PYTHONIOENCODING": "utf-8", "LINES": ""}
    return ours, theirs, os.environ | usual | (env or {})


def on_terminal(command, env=None, errors_too=False, lines=60, **how):
    """What a shell command shows on a terminal, then what else it wrote to standard error."""
    ours, theirs, env = _terminal(lines, env)
    streams = {
        "stdin": subprocess.DEVNULL,
        "stdout": theirs,
        "stderr": theirs if errors_too else subprocess.PIPE,
    }
    with subprocess.Popen(command, shell=True, env=env, **streams, **how) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError), open(ours, "rb", buffering=0) as screen:
            while block := screen.read(65536):
                shown += block
        return (shown + (b"" if errors_too else process.stderr.read())).decode().replace("\r\n", "\n")


# It makes the terminal the process's own, so that Ctrl-C reaches it.
_AT_KEYBOARD = """import fcntl, signal, termios
fcntl.ioctl(0, termios.TIOCSCTTY)
signal.signal(signal.SIGINT, signal.default_int_handler)"""


class Keyboard:
    """Types to a process, and reads its screen."""

    def __init__(self, process, terminal):
        self.process, self._terminal = process, terminal

    def type(self, keys, until="> "):
        """What is shown until the process waits after that text, or ends; with None, until it answers."""
        os.write(self._terminal, keys.encode() if isinstance(keys, str) else keys)
        shown = b""
        with suppress(OSError):  # which is how Linux says that the process has ended
            while until or shown.count(b"\n") < 2:
                patience = 0.1 if until and shown.endswith(until.encode()) else 30
                if not select.select([self._terminal], [], [], patience)[0]:
                    break
                shown += os.read(self._terminal, 65536)
        return shown.decode(errors="replace").replace("\r\n", "\n")


@contextmanager
def at_keyboard(*arguments, before="", **how):
    ours, theirs, env = _terminal(24, {"NO_COLOR": "1", "TERM": "vt100", "INPUTRC": os.devnull})
    code = f"{_AT_KEYBOARD}\n{before}\nfrom letterbag.cli import main\nmain()"
    how = dict.fromkeys(("stdin", "stdout", "stderr"), theirs) | how
    with subprocess.Popen(
        [sys.executable, "-c", code, *arguments], env=env, start_new_session=True, **how
    ) as process:
        os.close(theirs)
        try:
            yield Keyboard(process, ours)
        finally:
            process.kill()
            os.close(ours)
