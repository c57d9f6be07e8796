"""What only a real process shows: terminals, pipes and signals."""

import json
import signal

import pytest
from processes import needs_linux, on_terminal, run, started

from letterbag import roll

NO_NATIVE_CODE = """import sys
sys.modules.update(dict.fromkeys(["letterbag.lexicon.trie", "letterbag.engines.native.bridge"]))"""


def test_without_the_native_code_it_runs_and_says_so(monkeypatch):
    monkeypatch.delenv("LETTERBAG_ENGINE", raising=False)
    ran = run("rack", "tac", "-w", "common", "--stats", before=NO_NATIVE_CODE)
    assert (ran.returncode, ran.stdout) == (0, "act\ncat\nat\n")
    assert "Using the python engine" in ran.stderr
    assert run("rack", "tac", "-w", "common", "--engine", "python", before=NO_NATIVE_CODE).stderr == ""


@needs_linux
def test_colour_is_only_for_a_terminal_that_wants_it():
    assert "\x1b[1m3 letters" in on_terminal("letterbag rack cat")
    for shown in (
        on_terminal("letterbag rack cat", {"NO_COLOR": "1"}),
        run("rack", "cat", "--format", "pretty").stdout,
    ):
        assert "3 letters" in shown
        assert "\x1b" not in shown
    assert "\x1b" not in on_terminal("letterbag compare cat/ --format plain")


@pytest.mark.parametrize(
    "command", ["grid --format pretty", "grid --show été", "compare", "grid", "grid --json"]
)
def test_a_terminal_without_unicode(tmp_path, command):
    (tmp_path / "list").write_text("été\n", "utf-8")
    ran = run(*command.split(), "été/", "-w", tmp_path / "list", env={"PYTHONIOENCODING": "ascii"})
    assert (ran.returncode, ran.stdout.isascii()) == (0, True)
    assert (
        json.loads(ran.stdout)["words"][0]["word"] == "été"
        if "json" in command
        else "\\xe9t\\xe9" in ran.stdout
    )


@needs_linux
@pytest.mark.usefixtures("native")
@pytest.mark.parametrize(
    "command", ["lexicon --words", "anagram williamshakespeare", "roll --count 99999999"]
)
def test_a_closed_pipe_is_silent(command):
    with started(*command.split()) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (0, "")


@needs_linux
@pytest.mark.parametrize("command", ["rack cat -w common", "--help", "--version", "rack --help"])
def test_a_full_disk_is_an_error(command):
    with open("/dev/full", "w") as full:
        ran = run(*command.split(), stdout=full)
    assert ran.returncode == 2
    assert ran.stderr.endswith("Error: Cannot write the output: No space left on device.\n")


@needs_linux
@pytest.mark.usefixtures("native")
@pytest.mark.parametrize("study", ["--random 3000", "pers/latg/sine/ters"])
def test_a_closed_pipe_does_not_lose_the_chart(tmp_path, study):
    with started("compare", *study.split(), "--format", "csv", "--plot", tmp_path / "h.png") as process:
        process.stdout.close()
        assert process.wait(120) == 0
    assert (tmp_path / "h.png").read_bytes().startswith(b"\x89PNG")


@needs_linux
def test_a_chart_that_cannot_be_written_leaves_the_old_one(tmp_path):
    (chart := tmp_path / "chart.svg").write_text("old")
    full = "import matplotlib.figure, resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))"
    ran = run("compare", "ca/ts", "-w", "common", "--plot", chart, before=full)
    assert (ran.returncode, chart.read_text(), list(tmp_path.iterdir())) == (2, "old", [chart])
    assert "Cannot write the chart" in ran.stderr


def test_a_pipe_gets_utf8_whatever_the_systems_code_page(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    (tmp_path / "list").write_text("żółw\n", "utf-8")
    as_on_windows = "import sys\nsys.stdout.reconfigure(encoding='cp1252')"
    assert run("match", "*", "-w", tmp_path / "list", before=as_on_windows).stdout == "żółw\n"


def test_on_windows_a_closed_pipe_is_an_invalid_argument():
    as_on_windows = """import errno, io, sys
class Closed(io.TextIOWrapper):
    def write(self, text):
        sys.platform = "win32"
        raise OSError(errno.EINVAL, "Invalid argument")
sys.stdout = Closed(sys.stdout.buffer)"""
    ran = run("rack", "cat", "-w", "common", "--engine", "python", before=as_on_windows)
    assert (ran.returncode, ran.stderr) == (0, "")


@pytest.mark.parametrize("options", [["--totals"], ["--threads", "2"]])
def test_a_batch_answers_a_line_without_waiting_for_the_next(options):
    with started("grid", "--batch", "-w", "common", *options) as process:
        for board, count in [("ca/tx", 5), ("zz/zz", 0)]:
            print(board, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["count"] == count


# The first time that a search asks whether it is still wanted, it says so and then waits for ever.
ENDLESS = """import contextvars, threading
from letterbag.engines import contract
def wait():
    print("searching", flush=True)
    threading.Event().wait()
contract.has_gone = contextvars.ContextVar("has_gone", default=wait)"""


@needs_linux
@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_long_search(engine, threads):
    slow = roll(size="500x500", seed=1)[0].replace("o", "_")
    options = "--batch", "--totals", "--engine", engine, "--threads", threads
    with started("grid", *options, before=ENDLESS) as process:
        print(slow, file=process.stdin, flush=True)
        assert process.stdout.readline() == "searching\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(120) == 130
        assert "Traceback" not in process.stderr.read()


@needs_linux
@pytest.mark.usefixtures("native")
def test_a_search_shows_its_progress_and_on_ctrl_c_its_best_so_far():
    import os
    import pty

    ours, theirs = pty.openpty()
    with started("best", "--seconds", "600", "--json", stderr=theirs) as process:
        assert b"% " in os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
        assert json.loads(process.stdout.read())["score"] > 0
        assert process.wait(60) == 130
    os.close(ours)
    os.close(theirs)


@needs_linux
@pytest.mark.usefixtures("native")
@pytest.mark.parametrize("command", ["grid --batch --totals -f boards", "compare --random 200"])
def test_long_runs_show_progress_on_a_terminal_only(tmp_path, command):
    (tmp_path / "boards").write_text("bats/trpg/veip/nmsi\n" * 200)
    at_once = "from letterbag.cli import main, progress; progress._QUIET_SECONDS = 0; main()"
    line = f"python -c '{at_once}' {command} -w common > /dev/null"
    assert "% " in on_terminal(line, errors_too=True, cwd=tmp_path)
    assert "% " not in on_terminal(line, cwd=tmp_path)
