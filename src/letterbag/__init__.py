"""letterbag: every word in a rack of letters or on a Boggle-style board."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from letterbag.comparing.charts import plot
    from letterbag.comparing.comparison import Comparison, compare
    from letterbag.comparing.surveys import Survey, survey
    from letterbag.errors import (
        GameError,
        LetterbagError,
        LimitError,
        OptionError,
        PuzzleError,
        WordListError,
    )
    from letterbag.finding.hints import hints_for
    from letterbag.finding.phrases import anagrams
    from letterbag.finding.position import solve_position
    from letterbag.finding.totals import score_grids
    from letterbag.finding.words import match, solve_grid, solve_rack
    from letterbag.games import Game, game_names, game_text, load_game
    from letterbag.judging.marking import Player, Round, score
    from letterbag.judging.turns import Review, review
    from letterbag.judging.verdicts import Verdict, check, check_all
    from letterbag.lexicon import Lexicon
    from letterbag.lexicon.definitions import define
    from letterbag.making.best_board import best
    from letterbag.making.dealing import roll
    from letterbag.making.puzzles import Answer, Puzzle
    from letterbag.making.setter import make
    from letterbag.making.sheet import write_sheet
    from letterbag.puzzle.pictures import Reading, read_picture
    from letterbag.solving.crossword import CrosswordPlay, Plays
    from letterbag.solving.result import Find, Result

__version__ = "0.3.0"

# Each is imported when it is first used, so that a command starts with only what it needs.
_EXPORTS = {
    "comparing.charts": "plot",
    "comparing.comparison": "Comparison compare",
    "comparing.surveys": "Survey survey",
    "errors": "GameError LetterbagError LimitError OptionError PuzzleError WordListError",
    "finding.hints": "hints_for",
    "finding.phrases": "anagrams",
    "finding.position": "solve_position",
    "finding.totals": "score_grids",
    "finding.words": "match solve_grid solve_rack",
    "games": "Game game_names game_text load_game",
    "judging.marking": "Player Round score",
    "judging.turns": "Review review",
    "judging.verdicts": "Verdict check check_all",
    "lexicon": "Lexicon",
    "lexicon.definitions": "define",
    "making.best_board": "best",
    "making.dealing": "roll",
    "puzzle.pictures": "Reading read_picture",
    "making.setter": "make",
    "making.puzzles": "Answer Puzzle",
    "making.sheet": "write_sheet",
    "solving.crossword": "CrosswordPlay Plays",
    "solving.result": "Find Result",
}

__all__ = [
    "Answer", "Comparison", "CrosswordPlay", "Find", "Game", "GameError", "LetterbagError", "Lexicon",
    "LimitError", "OptionError", "Player", "Plays", "Puzzle", "PuzzleError", "Reading", "Result", "Review",
    "Round", "Survey", "Verdict", "WordListError", "anagrams", "best", "check", "check_all", "compare",
    "define", "game_names", "game_text", "hints_for", "load_game", "make", "match", "plot", "read_picture",
    "review", "roll", "score", "score_grids", "solve_grid", "solve_position", "solve_rack", "survey",
    "write_sheet",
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
