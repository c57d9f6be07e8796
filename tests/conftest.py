import os
import shlex
import signal
import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from letterbag import Lexicon, cli, solve_rack

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("seeded"), derandomize=False, max_examples=3000)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test that would be skipped.")
    parser.addoption("--needs-native", action="store_true", help="Stop unless every native module was built.")


def pytest_configure(config):
    # A run in a shell's background ignores Ctrl-C, and would pass that on to the commands that it tests.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The modules are optional, so an install succeeds even if one of them does not compile.
    if config.getoption("--needs-native"):
        project = tomllib.loads(config.inipath.read_text("utf-8"))
        for module in project["tool"]["setuptools"]["ext-modules"]:
            try:
                import_module(module["name"])
            except ImportError as error:
                raise pytest.UsageError(f"The native engine is not whole: {error}") from error


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Skipped under --no-skips: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _own_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("LETTERBAG_WORDLIST", "LETTERBAG_GAME", "LETTERBAG_ENGINE", "NO_COLOR"):
            patch.delenv(name, raising=False)
        patch.setenv("LETTERBAG_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("COLUMNS", "80")
        yield


@pytest.fixture(scope="session")
def has_native():
    return solve_rack("a", Lexicon(["a"])).engine == "native"


@pytest.fixture(autouse=True)
def _no_reminder(has_native, monkeypatch):
    if not has_native:  # or every command would start by saying so
        monkeypatch.setenv("LETTERBAG_ENGINE", "python")


@pytest.fixture(scope="session")
def native(has_native):
    if not has_native:
        pytest.skip("the native engine was not built")
    return "native"


@pytest.fixture(scope="session", params=["native", "python"])
def engine(request):
    return request.getfixturevalue("native") if request.param == "native" else "python"


@pytest.fixture(scope="session")
def reference():
    """The folder of the public lists that the known answers belong to."""
    if not (folder := os.environ.get("LETTERBAG_REFERENCE")):
        pytest.skip("LETTERBAG_REFERENCE names no folder")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def load(reference):
    return cache(lambda name: Lexicon.load(reference / f"{name}.txt"))


@pytest.fixture(scope="session")
def enable(load):
    return load("enable2k")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def letterbag(capsys, monkeypatch, tmp_path):
    """Run a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(line, stdin=""):
        source = tmp_path / ".stdin"
        source.write_bytes(stdin if isinstance(stdin, bytes) else stdin.encode())
        with source.open() as stream:
            monkeypatch.setattr("sys.stdin", stream)
            status = cli.run(shlex.split(line) if isinstance(line, str) else list(map(str, line)))
        return Ran(status, *capsys.readouterr())

    return run
