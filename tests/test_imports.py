import ast
import re
from pathlib import Path

import pytest
from processes import run

import letterbag

SOURCE = Path(__file__).parent.parent / "src" / "letterbag"

# A part may import only from the layers below its own.
LAYERS = [
    "__main__",
    "cli",
    "web",
    "annealing charts",
    "surveys",
    "rolling",
    "hints",
    "batches comparison jsontext lookups phrases solve",
    "accents result",
    "solver workers",
    "filters",
    "options reasons spread",
    "engines",
    "games",
    "lexicon puzzle",
    "files saving",
    "letters",
    "errors limits",
]
LAYER_OF = {part: depth for depth, layer in enumerate(LAYERS) for part in layer.split()}


def test_imports_point_down():
    files = [path for path in SOURCE.rglob("*") if path.suffix in (".py", ".pyx", ".pyi")]
    for path in files:
        part = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        imported = set(
            re.findall(r"(?:from|import) letterbag(?:\.| import )([a-z]\w*)", path.read_text("utf-8"))
        )
        upward = {
            other for other in imported - {part} if part != "__init__" and LAYER_OF[other] <= LAYER_OF[part]
        }
        assert not upward, path
    assert len(files) > len(LAYER_OF)


def test_every_public_name_is_typed_and_no_module_hides_one():
    tree = ast.parse((SOURCE / "__init__.py").read_text("utf-8"))
    typed = {
        alias.name: node.module
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("letterbag")
        for alias in node.names
    }
    assert sorted(typed) == sorted(letterbag.__all__)
    assert all(getattr(letterbag, name).__module__.startswith(module) for name, module in typed.items())
    assert not typed.keys() & LAYER_OF.keys()


@pytest.mark.usefixtures("native")
def test_start_up_imports_little():
    spy = """import atexit, sys, click
known = set(sys.modules)
atexit.register(lambda: print(*set(sys.modules) - known, file=sys.stderr))"""
    run("rack", "cat")
    loaded = {name for name in run("rack", "cat", before=spy).stderr.split() if not name.startswith("_")}
    allowed = {
        "letterbag",
        "ahocorasick",
        "cython_runtime",
        "gc",
        "locale",
        "string",
        "tomllib",
        "unicodedata",
        "zlib",
    }
    assert "letterbag.engines.native" in loaded
    assert {name.partition(".")[0] for name in loaded} <= allowed | {
        "importlib",
        "datetime",
        "math",
        "warnings",
    }
    assert not loaded & {"letterbag.lexicon.wordlist", "letterbag.engines.python", "importlib.metadata"}
