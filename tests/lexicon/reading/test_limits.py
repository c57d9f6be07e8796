"""Hostile word lists, each read in a process with a cap on its memory and time."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")

SCRIPT = r"""
import gzip, itertools, resource
from letterbag.errors import LetterbagError
from letterbag.files import read_file
from letterbag.lexicon import Lexicon
from letterbag.lexicon.reading.document import read_document
from letterbag.lexicon.reading.entries import Entries
from letterbag.lexicon.reading.sifting import sift

def read(data):
    entries = Entries("list")
    read_document(entries, data.encode() if isinstance(data, str) else data, None)
    return sift(entries, None, False).words

# Counted from here, because a sanitizer reserves terabytes at the start.
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 400_000_000,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
M = 1_000_000
try:
    print(%s)
except LetterbagError as error:
    print(type(error).__name__, error)
"""


def outcome_of(expression):
    run = subprocess.run([sys.executable, "-c", SCRIPT % expression], capture_output=True, timeout=60)
    assert run.returncode == 0, run.stderr
    return run.stdout.decode().strip()


@pytest.mark.parametrize(
    "expression",
    [
        "read_file('/dev/zero', 100 * M, 'word list')",
        "read(gzip.compress(b'a' * M) * 5000)",
        "read(b'a' * (100 * M + 1))",
        "Lexicon(itertools.repeat('a' * 1000))",
    ],
)
def test_too_large(expression):
    outcome = outcome_of(expression)
    assert outcome.startswith("LimitError")
    assert "100 MB" in outcome


@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_deeply_nested_json(opening):
    assert outcome_of(f"read({opening!r} * M)").startswith("LimitError")


def test_a_large_limit_reserves_no_memory():
    assert outcome_of("read_file('/dev/null', 10**12, 'word list')") == "b''"


@pytest.mark.parametrize(
    "piece",
    [
        "a",
        " ",
        ",",
        ', "',
        '"',
        "[a",
        "1 ",
        "\t",
        "\u0301\u0316",
        "A ",
        "(1",
        "=['",
        "= ",
        '"\\',
        "/*'",
        "=`a",
        "\u200c",
    ],
)
def test_one_huge_line_takes_linear_time(piece):
    outcome = outcome_of(rf"read('cat\ndog\neel\nx' + {piece!a} * M + 'y?\n')[:3]")
    assert outcome == "['cat', 'dog', 'eel']"


def test_one_huge_cell_is_refused():
    assert outcome_of(r"read('cat,chat\ndog,' + chr(34) + 'a' * M)").startswith("WordListError")
