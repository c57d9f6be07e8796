"""What each request means. Nothing here knows HTTP, and nothing in a request can name a file."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, cast

from letterbag import limits
from letterbag.comparison import Comparison
from letterbag.engines.passing import paths_through
from letterbag.errors import LimitError, OptionError
from letterbag.games import Game, game_names, load_game
from letterbag.hints import hints_for
from letterbag.jsontext import JsonText
from letterbag.lexicon import Lexicon
from letterbag.lexicon.source import BUNDLED, BUNDLED_LANGUAGE
from letterbag.options import Options, one_of, whole_number
from letterbag.puzzle.tiles import Board
from letterbag.result import Result
from letterbag.rolling import rolls, size_of
from letterbag.solve import rack_result
from letterbag.solver import Solver, solver_for

JSON = JsonText(ascii_only=True)

# The keywords that a request may give as they are. `game`, `wordlist` and `prefer` are looked up by name.
_KEYWORDS = (
    *("language", "engine", "min_length", "max_length", "moves", "through", "require"),
    *("pattern", "starts", "ends", "contains", "length", "sort", "limit"),
)

Request = dict[str, Any]


class Answer(NamedTuple):
    content: object  # for JSON.pieces
    hints: tuple[str, ...] = ()


class Api:
    def __init__(self, started: Solver, defaults: Mapping[str, Any]) -> None:
        """`defaults` are the options that the server was started with."""
        self.game, self.lexicon, self.prefer = started.game, started.lexicon, started.prefer
        if not defaults.get("language") and started.game.language:
            self.lexicon = self.lexicon.in_language(None)  # each game folds the list in its own way
        self.defaults = {name: defaults[name] for name in _KEYWORDS if defaults.get(name) is not None}
        self.games = {name: load_game(name) for name in game_names()} | {self.game.name: self.game}
        self.lists = {self.lexicon.name: self.lexicon}
        if not defaults.get("wordlist") and not defaults.get("exclude"):
            self.lists = {name: Lexicon.load(name) for name in BUNDLED[1:]} | self.lists
        if self.prefer is not None:
            self.lists.setdefault(self.prefer.name, self.prefer)
        self.routes: dict[str, Callable[[Request], Answer]] = {
            route.__name__: route
            for route in (self.rack, self.grid, self.compare, self.using, self.why, self.roll)
        }

    def setup(self) -> dict[str, Any]:
        """What the page needs to know before its first question."""
        playable = (
            game
            for game in self.games.values()
            if not self.lexicon.bundled or game.language in (None, BUNDLED_LANGUAGE)
        )
        return {
            "game": self.game.name,
            "games": list(map(_described, playable)),
            "defaults": self.defaults,
            "wordlist": self.lexicon.name,
            "words": len(self.lexicon),
            "skipped": sum(self.lexicon.report.skipped.values()),
            "prefer": None if self.prefer is None else self.prefer.name,
            "other_lists": [name for name in self.lists if name != self.lexicon.name],
        }

    def rack(self, request: Request) -> Answer:
        return _listing(rack_result(self._solver(request, "puzzle"), _puzzle(request)))

    def grid(self, request: Request) -> Answer:
        solver = self._solver(request, "puzzle")
        board = _board(solver, request)
        return _listing(Result(solver, "grid", board, solver.find(board)))

    def compare(self, request: Request) -> Answer:
        solver = self._solver(request, "puzzle")
        both = Comparison(solver, _board(solver, request))
        _check_size(both.rack)
        return Answer(both.to_dict(iter), tuple(hints_for(both.grid)))

    def using(self, request: Request) -> Answer:
        solver = self._solver(request, "puzzle", "cell")
        board = _board(solver, request)
        cell = whole_number("cell", request.get("cell"), 0, len(board.tiles))
        result = Result(solver, "grid", board, solver.find(board))
        _check_size(result)
        paths = paths_through(board, cell, set(result.words), solver.scoring.moves)
        return Answer({"paths": [[word, board.places(path)] for word, path in paths.items()]})

    def why(self, request: Request) -> Answer:
        solver = self._solver(request, "puzzle", "word")
        board = _board(solver, request)
        reason = Comparison(solver, board).explain(request.get("word", ""))
        return Answer({"reason": reason.name, "at": reason.at, "cells": board.places(reason.cells)})

    def roll(self, request: Request) -> Answer:
        solver = self._solver(request, "size", "rack", "seed")
        size, rack, seed = map(request.get, ("size", "rack", "seed"))
        rows, columns = size_of(solver, size)
        _check_cells(rows * columns)
        return Answer({"puzzle": next(rolls(solver, 1, size, rack, None, None, seed))})

    def _solver(self, request: Request, *own: str) -> Solver:
        known = [*own, "game", "wordlist", "prefer", *_KEYWORDS]
        given = {one_of("each key", key, known): value for key, value in request.items() if value is not None}
        options = self.defaults | {name: given[name] for name in _KEYWORDS if name in given}
        options["game"] = self.games[one_of("game", given.get("game", self.game.name), self.games)]
        prefer = given.get("prefer")
        options["prefer"] = (
            self.prefer if prefer is None else self.lists[one_of("prefer", prefer, self.lists)]
        )
        lexicon = self.lists[one_of("wordlist", given.get("wordlist", self.lexicon.name), self.lists)]
        return solver_for(lexicon, cast(Options, options))


def _puzzle(request: Request) -> Any:
    if not isinstance(puzzle := request.get("puzzle"), str | list):
        raise OptionError(f'Expected a puzzle, as in {{"puzzle": "acknowledge"}}; found {puzzle!r:.40}.')
    return puzzle


def _board(solver: Solver, request: Request) -> Board:
    board = solver.board(_puzzle(request))
    _check_cells(len(board.tiles))
    return board


def _check_cells(cells: int) -> None:
    if cells > limits.REQUEST_CELLS:
        raise LimitError(
            f"The server's limit for a board is {limits.REQUEST_CELLS:,} cells; found {cells:,}."
        )


def _check_size(result: Result) -> None:
    if len(result) > limits.REQUEST_WORDS:
        raise LimitError(
            f"The server's limit for an answer is {limits.REQUEST_WORDS:,} words; found {len(result):,}. "
            "Give a limit or a filter."
        )


def _listing(result: Result) -> Answer:
    _check_size(result)
    return Answer(JSON.result(result), tuple(hints_for(result)))


def _described(game: Game) -> dict[str, Any]:
    plain = ("name", "about", "size", "rack_size", "lone_q_is_qu", "centre", "min_length", "racks_only")
    return {name: getattr(game, name) for name in plain} | {"values": dict(game.values)}
