"""Times contenders against each other, and refuses a ratio when their totals differ."""

import compileall
import ctypes
import math
import os
import subprocess
import sys
import sysconfig
import termios
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import letterbag
from letterbag import Lexicon

HERE = Path(__file__).parent
LETTERBAG = str(Path(sysconfig.get_path("scripts"), "letterbag"))

# A child's peak memory starts at its parent's, so a small process stands between.
_LAUNCHER = """
import os, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - started, usage.ru_maxrss, os.waitstatus_to_exitcode(status), file=sys.stderr)
"""


class Timing(NamedTuple):
    seconds: float
    total: object
    megabytes: float = 0


def _line_count(lines):
    return sum(1 for _ in lines)


class Bench:
    def __init__(self, folder, tiny):
        self.folder, self.tiny = Path(folder), tiny
        compileall.compile_dir(letterbag.__path__[0], quiet=2)  # as pip does, but not for an editable install
        self.rounds = 1 if tiny else 5
        reference = os.environ.get("LETTERBAG_REFERENCE")
        self.lexicon = Lexicon.load(Path(reference, "enable2k.txt") if reference else "english")
        self.wordlist = self.save("words.txt", self.lexicon)

    def count(self, full):
        return max(2, full // 500) if self.tiny else full

    def save(self, name, lines):
        path = self.folder / name
        path.write_text("".join(f"{line}\n" for line in lines))
        return str(path)

    def compiled(self, name):
        """A yardstick in C, with the words loaded."""
        library = self.folder / f"{name}.so"
        flags = ["-O3", "-march=native", "-shared", "-fPIC", "-fno-semantic-interposition"]
        subprocess.run(["cc", *flags, HERE / f"{name}.c", "-o", library], check=True)
        yardstick = ctypes.CDLL(str(library))
        yardstick.load(self.wordlist.encode())
        return yardstick

    @cached_property
    def _classic(self):
        classic = self.compiled("classic")
        classic.total.restype = ctypes.c_long
        return classic

    def classic(self, boards):
        """A contender that scores these boards. Its reading of them is not timed."""
        cells = "".join(boards).replace("[qu]", "q").replace("/", "").encode()
        side, total = math.isqrt(len(cells) // len(boards)), self._classic.total
        return lambda: total(side, cells, len(boards))

    def race(self, *contenders, rounds=None):
        """Each one's best time. They take turns, so that a busy moment hurts them alike."""
        laps = [
            [_timed(each) for each in contenders] for _ in range(1 if self.tiny else rounds or self.rounds)
        ]
        return [min(timings, key=lambda timing: timing.seconds) for timings in zip(*laps, strict=True)]

    def process(self, *command, total=_line_count, cold=False, on_terminal=False, status=0):
        """A contender that is a whole process. `total` is given the lines that it wrote."""

        def run():
            cache = self.folder / (f"cache-{time.time_ns()}" if cold else "cache")
            launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
            env = os.environ | {"LETTERBAG_CACHE_DIR": str(cache)}
            with (self.folder / "output").open("w+", encoding="utf-8") as output:
                said = (_to_terminal if on_terminal else _to_file)(launch, env, output)
                seconds, peak, ended = said.split()[-3:]
                if ended != str(status):
                    sys.exit(f"{command} failed: {said}")
                output.seek(0)
                return Timing(
                    float(seconds), total(output), int(peak) / (1e6 if sys.platform == "darwin" else 976.6)
                )

        return run

    def heading(self, text):
        print(f"\n{text}", flush=True)

    def row(self, work, figure, target="", detail=""):
        print(f"  {work:<44}{figure:>16}   {target:<14}{detail}".rstrip(), flush=True)

    def versus(self, work, ours, theirs, each=1, at_least=None, at_most=None, same_work=True):
        """Our speed as a multiple of theirs, or with `at_most` our time as a multiple of theirs."""
        if same_work and ours.total != theirs.total:
            sys.exit(f"{work}: the totals differ: {ours.total} and {theirs.total}")
        ratio = ours.seconds / theirs.seconds if at_most else theirs.seconds / ours.seconds
        met = ratio <= at_most if at_most else ratio >= (at_least or 0)
        target = f"<= {at_most}" if at_most else f">= {at_least}" if at_least else ""
        detail = f"{duration(ours.seconds / each)} against {duration(theirs.seconds / each)}"
        totals = f"; totals {ours.total} = {theirs.total}" if same_work else ""
        figure = f"{ratio:.2f}x " + ("the time" if at_most else "as fast")
        self.row(work, figure, target + self.missed(met), detail + totals)

    def within(self, work, seconds, at_most):
        self.row(work, duration(seconds), f"<= {at_most} s" + self.missed(seconds <= at_most))

    def memory(self, work, megabytes, at_most):
        self.row(work, f"{megabytes:.0f} MB", f"<= {at_most:.0f}" + self.missed(megabytes <= at_most))

    def missed(self, met):
        return "" if met or self.tiny else " MISSED"


def _to_file(command, env, output):
    """Gives what the command wrote to standard error."""
    return subprocess.run(
        command, stdout=output, stderr=subprocess.PIPE, text=True, check=True, env=env
    ).stderr


def _to_terminal(command, env, output):
    """The same on a colour terminal of 80x24, whose screen is copied to `output`."""
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    env = env | {"TERM": "xterm", "NO_COLOR": "", "COLUMNS": "", "LINES": "", "PYTHONIOENCODING": "utf-8"}
    with subprocess.Popen(command, stdout=theirs, stderr=subprocess.PIPE, text=True, env=env) as process:
        os.close(theirs)
        with suppress(OSError), open(ours, "rb", buffering=0) as screen:  # Linux ends it with an error
            while block := screen.read(65536):
                output.buffer.write(block)
        return process.stderr.read()


def _timed(contender):
    started = time.perf_counter()
    total = contender()
    return total if isinstance(total, Timing) else Timing(time.perf_counter() - started, total)


def duration(seconds):
    unit, scale = next(
        (u, s) for u, s in (("s", 1), ("ms", 1e3), ("us", 1e6)) if seconds * s >= 1 or u == "us"
    )
    return f"{seconds * scale:.3g} {unit}"
