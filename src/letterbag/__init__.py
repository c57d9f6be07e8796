"""letterbag: every word in a rack of letters or on a Boggle-style board."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from letterbag.annealing import best
    from letterbag.batches import score_grids
    from letterbag.charts import plot
    from letterbag.comparison import Comparison, compare
    from letterbag.errors import (
        GameError,
        LetterbagError,
        LimitError,
        OptionError,
        PuzzleError,
        WordListError,
    )
    from letterbag.games import Game, game_names, game_text, load_game
    from letterbag.hints import hints_for
    from letterbag.lexicon import Lexicon
    from letterbag.lookups import Verdict, check, check_all, match
    from letterbag.phrases import anagrams
    from letterbag.result import Find, Result
    from letterbag.rolling import roll
    from letterbag.solve import solve_grid, solve_rack
    from letterbag.surveys import Survey, survey

__version__ = "0.1.0"

# Each is imported when it is first used, so that a command starts with only what it needs.
_EXPORTS = {
    "annealing": "best",
    "batches": "score_grids",
    "charts": "plot",
    "comparison": "Comparison compare",
    "errors": "GameError LetterbagError LimitError OptionError PuzzleError WordListError",
    "games": "Game game_names game_text load_game",
    "hints": "hints_for",
    "lexicon": "Lexicon",
    "lookups": "Verdict check check_all match",
    "phrases": "anagrams",
    "result": "Find Result",
    "rolling": "roll",
    "solve": "solve_grid solve_rack",
    "surveys": "Survey survey",
}

__all__ = [
    "Comparison", "Find", "Game", "GameError", "LetterbagError", "Lexicon", "LimitError", "OptionError",
    "PuzzleError", "Result", "Survey", "Verdict", "WordListError", "anagrams", "best", "check", "check_all",
    "compare", "game_names", "game_text", "hints_for", "load_game", "match", "plot", "roll", "score_grids",
    "solve_grid", "solve_rack", "survey",
]  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _EXPORTS.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"letterbag.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'letterbag' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
