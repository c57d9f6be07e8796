"""The command line as a real process."""

import os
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


def run(*arguments, before=None, env=None, **how):
    """`before` is Python code to run first, in the same process."""
    command = (
        [sys.executable, "-c", f"{before}\nfrom letterbag.cli import main\nmain()"] if before else COMMAND
    )
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"} | how
    if "input" not in how:
        how.setdefault("stdin", subprocess.DEVNULL)
    return subprocess.run([*command, *map(str, arguments)], env=os.environ | (env or {}), timeout=120, **how)


def run_capped(*arguments, **how):
    """With 500 MB, and a cap on time that only a runaway would meet."""
    return run(*arguments, before=_CAPPED, **how)


@contextmanager
def started(*arguments, **how):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with subprocess.Popen([*COMMAND, *map(str, arguments)], text=True, env=env, **pipes | how) as process:
        try:
            yield process
        finally:
            process.kill()


def on_terminal(command, env=None, errors_too=False, **how):
    """What a shell command shows on a terminal, then what else it wrote to standard error."""
    import pty

    ours, theirs = pty.openpty()
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    env = os.environ | {"PATH": path, "TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | (env or {})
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
