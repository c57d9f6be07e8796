import ast
import re
import shlex
import subprocess
import sys
import tomllib
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest
from processes import needs_linux, on_terminal, run

import letterbag

SOURCE = Path(__file__).parent.parent / "src" / "letterbag"

# A part may import only from those after it.
LAYERS = [
    *("__main__", "cli", "web", "comparing", "making", "judging", "kinds", "solving", "advice", "engines"),
    *("games", "puzzle", "lexicon", "files", "slips", "letters", "errors", "limits"),
]


def imports_under(source):
    """For each module, those of ours that it imports: in a function or for its types too."""
    files = [path for path in source.rglob("*") if path.suffix in (".py", ".pyx", ".pyi", ".pxi")]
    names = {
        x: ".".join(x.relative_to(source).with_suffix("").parts).removesuffix(".__init__") for x in files
    }
    graph = {name: set() for name in names.values()}
    for path, name in names.items():
        statements = r"(?:from|import) letterbag((?:\.\w+)*)(?: c?import (\([^)]*\)|.*))?"
        for module, listed in re.findall(statements, path.read_text("utf-8")):
            inner = [f"{module}.{each}"[1:] for each in re.findall(r"(?:^|[(,])\s*(\w+)", listed)]
            graph[name] |= {each if each in graph else module[1:] for each in inner or [module[1:]]}
    return {name: imported & graph.keys() - {name} for name, imported in graph.items() if name != "__init__"}


def test_imports_point_down():
    graph = imports_under(SOURCE)
    assert {name.partition(".")[0] for name in graph} == set(LAYERS)
    for name, imported in graph.items():
        below = LAYERS[LAYERS.index(name.partition(".")[0]) :]
        assert {other.partition(".")[0] for other in imported} <= set(below), name


def test_no_modules_import_each_other_even_inside_a_folder(tmp_path):
    assert "cli.terminal" in TopologicalSorter(imports_under(SOURCE)).static_order()
    (tmp_path / "cli").mkdir()
    (tmp_path / "cli" / "one.py").write_text("def f():\n    from letterbag.cli.other import g\n")
    (tmp_path / "cli" / "other.py").write_text("from letterbag.cli import one\n")
    with pytest.raises(CycleError):
        TopologicalSorter(imports_under(tmp_path)).prepare()


def test_no_two_files_differ_only_by_an_ending():
    stems = {path.stem for path in SOURCE.rglob("*.p[yx]*") if path.suffix != ".pyc"}
    by_root = {}
    for stem in sorted(stems):
        by_root.setdefault(re.sub(r"(ies|ing|ers?|es|[esy])$", "", stem), []).append(stem)
    assert [alike for alike in by_root.values() if len(alike) > 1] == []


def test_a_wheel_has_every_folder_of_python(pytestconfig):
    listed = tomllib.loads(pytestconfig.inipath.read_text("utf-8"))["tool"]["setuptools"]["packages"]
    folders = {".".join(path.parent.relative_to(SOURCE.parent).parts) for path in SOURCE.rglob("*.py")}
    assert folders - set(listed) == set()


def test_every_public_name_is_where_its_stub_says():
    stub = ast.parse((SOURCE / "__init__.pyi").read_text("utf-8"))
    typed = {node.names[0].name: node.module for node in stub.body if isinstance(node, ast.ImportFrom)}
    assert sorted(typed) == letterbag.__all__
    assert all(getattr(letterbag, name).__module__.startswith(module) for name, module in typed.items())
    assert not typed.keys() & {path.stem for path in SOURCE.iterdir()}  # or the module would hide the name


def test_only_the_engines_ask_which_engine_runs():
    for path in SOURCE.rglob("*.py"):
        if path.relative_to(SOURCE).parts[0] != "engines":
            assert not re.search(r"engines\.native|== \"native\"", path.read_text("utf-8")), path


def test_only_the_command_line_spells_a_flag():
    for path in SOURCE.rglob("*"):
        if (
            path.suffix in (".py", ".pyx", ".pxi", ".js", ".html")
            and "cli" not in path.relative_to(SOURCE).parts
        ):
            assert not re.findall(r"(?<=[ `])(?:--[a-z]{2,}|-[wfg]\b)", path.read_text("utf-8")), path


def test_mypy_sees_this_install_and_its_keywords(tmp_path):
    calls = ['solve_rack("a", sort="alpha").words', 'solve_rack("a", sort="alfa")', 'roll(sort="alpha")']
    (tmp_path / "user.py").write_text("import letterbag\n" + "".join(f"letterbag.{x}\n" for x in calls))
    ran = subprocess.run(
        [sys.executable, "-m", "mypy", "user.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert re.findall(r"^(.*): error: .*\[(.*)\]$", ran.stdout, re.MULTILINE) == [
        ("user.py:3", "arg-type"),
        ("user.py:4", "call-arg"),
    ], ran.stdout + ran.stderr


SPY = """import atexit, sys, click
known = set(sys.modules)
atexit.register(lambda: print("Loaded:", *set(sys.modules) - known, file=sys.stderr))"""
LIBRARIES = "letterbag cython_runtime atexit gc unicodedata zlib dataclasses copy contextvars"
LIBRARIES += " importlib math warnings weakref"  # which some releases of click import themselves
# Parts of ours that only some calls need.
SPARED = """advice.learning cli.batch cli.completion cli.guesses cli.prompt cli.views.help comparing
    engines.python judging kinds.crossword.review lexicon.merging lexicon.reading making puzzle.bank
    puzzle.board puzzle.crossword puzzle.crossword.gcg puzzle.pictures slips solving.jsontext web"""


def check_imports(said, needs=""):
    loaded = {name for name in said.partition("Loaded:")[2].split() if not name.startswith("_")}
    assert "letterbag.lexicon.trie" in loaded
    assert {name.partition(".")[0] for name in loaded} <= {*LIBRARIES.split(), *needs.split()}
    spared = {f"letterbag.{name}" for name in set(SPARED.split()) - set(needs.split())}
    assert not loaded & {*spared, "importlib.metadata"}


@pytest.mark.usefixtures("native")
def test_start_up_imports_little():
    run("rack", "cat")
    check_imports(run("rack", "cat", before=SPY).stderr)


@needs_linux
@pytest.mark.usefixtures("native")
@pytest.mark.parametrize(
    ("call", "needs"),
    [
        ("rack acknowledge", ""),
        ("rack aeinrs_ -g scrabble", ""),
        ("grid -f board.txt", "puzzle.board"),
        ("check geese qi pirate", "judging mmap"),
        ("match c_t", ""),
        ("play aeinrst --sort score", "puzzle.crossword"),
        ("play aeinrst", "puzzle.crossword random bisect heapq"),
        ("boxed atk/hri/fes/lun", "mmap"),
    ],
)
def test_an_everyday_call_on_a_terminal_imports_little(tmp_path, call, needs):
    (tmp_path / "board.txt").write_text("bats\ntrpg\nveip\nnmsi\n")
    on_terminal(f"letterbag {call}", cwd=tmp_path)  # fills the cache
    code = shlex.quote(f"{SPY}\nfrom letterbag.cli import main\nmain()")
    check_imports(on_terminal(f"python -c {code} {call}", lines=24, cwd=tmp_path), needs)
