"""The kinds of puzzle. The command line, its batches and prompt, and the API all go by this table."""

from importlib import import_module
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from letterbag.solving.kind import Kind, Solution

# By the name of its command and route. Only the one that is asked for is imported.
KINDS = {
    "rack": "rack.RackKind",
    "grid": "board.BoardKind",
    "play": "crossword.kind.PositionKind",
    "match": "pattern.PatternKind",
    "anagram": "anagram.AnagramKind",
    "wordle": "wordle.WordleKind",
    "boxed": "boxed.BoxedKind",
}


def kind_called(name: str) -> "type[Kind[object, Solution]]":
    module, _, kind = f"{__name__}.{KINDS[name]}".rpartition(".")
    return cast("type[Kind[object, Solution]]", getattr(import_module(module), kind))
