"""letterbag: every word in a rack of letters, on a Boggle-style board or in a crossword game."""

from importlib import import_module

__version__ = "0.3.0"

# Each public name is imported when it is first used, so that a command starts with only what it needs.
with open(__file__ + "i", encoding="utf-8") as _stub:
    _MODULES = {line.split()[-1]: line.split()[1] for line in _stub if line.startswith("from ")}
__all__ = sorted(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'letterbag' has no attribute {name!r}")
    return globals().setdefault(name, getattr(import_module(_MODULES[name]), name))


def __dir__() -> list[str]:
    return __all__
