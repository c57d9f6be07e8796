"""What each request means. Nothing here knows HTTP, and nothing in a request can name a file."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from letterbag import limits
from letterbag.comparing.comparison import Comparison
from letterbag.errors import LimitError, Mention, Message, OptionError
from letterbag.finding.hints import result_hints
from letterbag.games import Game, game_names, load_game
from letterbag.letters import unbound
from letterbag.lexicon import Lexicon
from letterbag.lexicon.named import BUNDLED, DEFAULT_LISTS
from letterbag.making.dealing import RollOptions, rolls, size_of
from letterbag.puzzle.tiles import Board
from letterbag.solving.jsontext import JsonText
from letterbag.solving.kinds.board import BoardSolver, with_bank
from letterbag.solving.kinds.pattern import PatternSolver
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.options import (
    BoardOptions,
    GameOptions,
    ListOptions,
    RackOptions,
    one_of,
    whole_number,
)
from letterbag.solving.result import Find, Result
from letterbag.solving.solver import Solver, solver_for
from letterbag.web.cells import pasted_cells, saved_cells, text_of, tiles_by_key

JSON = JsonText(ascii_only=True)

_FOR_PAGE = "for_page"  # a key of the page's own, which asks for words as people should see them
_BY_NAME = {"game", "wordlist", "prefer"}  # among those that the server has
_OF_FILES = ListOptions.__annotations__.keys() - {"wordlist"}  # which only the server's owner may give
OPTIONS = (RackOptions.__annotations__ | BoardOptions.__annotations__).keys() - _OF_FILES

Request = dict[str, Any]


class Answer(NamedTuple):
    content: object  # for JSON.pieces
    hints: Sequence[Message] = ()
    best: Sequence[str] = ()


class Api:
    def __init__(self, started: Solver, defaults: Mapping[str, Any]) -> None:
        """`defaults` are the options that the server was started with."""
        self.game, self.lexicon, self.prefer = started.game, started.lexicon, started.prefer
        self.defaults = {name: defaults[name] for name in OPTIONS - _BY_NAME if name in defaults}
        self.games = {name: load_game(name) for name in game_names()} | {self.game.name: self.game}
        # With no list of its own, each game gets the bundled list of its language.
        self.has_own_list = not defaults.keys().isdisjoint(("wordlist", "exclude"))
        if not defaults.get("language"):  # each game folds the list in its own way
            self.lexicon = self.lexicon.in_language(self.lexicon.source.own_language)
        self.lists = {each.name: each for each in (self.prefer, self.lexicon) if each is not None}
        self.names = [*self.lists, *(() if self.has_own_list else BUNDLED.keys() - self.lists.keys())]
        solving = self.rack, self.grid, self.compare, self.using, self.why
        routes = *solving, self.define, self.roll, self.read, self.write
        self.routes: dict[str, Callable[[Request], Answer]] = {route.__name__: route for route in routes}

    def setup(self) -> dict[str, Any]:
        """What the page needs to know before its first question."""
        lists = {game: self._list_name(game) for game in self.games.values()}
        return {
            "game": self.game.name,
            "games": [_described(game) | {"wordlist": name} for game, name in lists.items() if name],
            "defaults": self.defaults,
            "wordlist": self.lexicon.name,
            "words": len(self.lexicon),
            "skipped": sum(self.lexicon.report.skipped.values()),
            "prefer": None if self.prefer is None else self.prefer.name,
            "other_lists": [] if self.has_own_list else ["common"],
        }

    def rack(self, request: Request) -> Answer:
        solver = solver_for(
            RackSolver, RackOptions, *self._keywords(request, RackOptions, "puzzle", _FOR_PAGE)
        )
        return _listing(Result(solver, solver.read(_puzzle(request))), request)

    def grid(self, request: Request) -> Answer:
        return _listing(Result(*self._board(request)), request)

    def compare(self, request: Request) -> Answer:
        both = Comparison(*self._board(request))
        _check_size(both.rack)
        answer = both.to_dict(iter)
        if request.get(_FOR_PAGE):
            finds = both.rack.for_people(set(both.grid.found))
            answer["rack_only"] = ({**_for_page(x), "reason": both.reason(x.word)} for x in finds)
        return Answer(answer, list(result_hints(both.grid)))

    def using(self, request: Request) -> Answer:
        solver, board = self._board(request, "cell")
        cell = whole_number("cell", request.get("cell"), 0, len(board.tiles))
        _check_size(result := Result(solver, board))
        paths = solver.paths_using(board, cell, result.listed)
        return Answer({"paths": list(zip(solver.lexicon.as_spelt(list(paths)), paths.values(), strict=True))})

    def why(self, request: Request) -> Answer:
        solver, board = self._board(request, "word")
        reason = Comparison(solver, board).explain(request.get("word", ""))
        return Answer({"reason": reason.name, "at": reason.at, "cells": board.places(reason.cells)})

    def define(self, request: Request) -> Answer:
        lexicon, options = self._keywords(request, GameOptions, "word")
        words = solver_for(PatternSolver, GameOptions, lexicon, options).lexicon
        return Answer({"definition": words.meaning(request.get("word", ""))})

    def roll(self, request: Request) -> Answer:
        lexicon, options = self._keywords(request, RollOptions, "size", "rack", "seed")
        solver = solver_for(PatternSolver, RollOptions, lexicon, options)
        size, rack, seed = map(request.get, ("size", "rack", "seed"))
        _check_cells(math.prod(size_of(solver, size)))
        return Answer({"puzzle": next(rolls(solver, size=size, rack=rack, seed=seed))})

    def read(self, request: Request) -> Answer:
        lexicon, options = self._keywords(request, GameOptions, "text", "pasted")
        solver = solver_for(PatternSolver, GameOptions, lexicon, options)
        cells_of = pasted_cells if request.get("pasted") else saved_cells
        return Answer({"cells": cells_of(request.get("text", ""), solver.folding, solver.game.lone_q_is_qu)})

    def write(self, request: Request) -> Answer:
        _, options = self._keywords(request, GameOptions, "cells")
        return Answer({"text": text_of(request.get("cells"), options["game"].lone_q_is_qu)})

    def _board(self, request: Request, *own: str) -> tuple[BoardSolver, Board]:
        lexicon, options = self._keywords(request, BoardOptions, "puzzle", _FOR_PAGE, *own)
        typed, options = with_bank(_puzzle(request), options)
        solver = solver_for(BoardSolver, BoardOptions, lexicon, options)
        board = solver.read(typed)
        _check_cells(len(board.tiles))
        return solver, board

    def _keywords(
        self, request: Request, heeded: type, *own: str
    ) -> tuple[Lexicon | None, Mapping[str, Any]]:
        known = [*own, *(name for name in heeded.__annotations__ if name not in _OF_FILES)]
        given = {key: value for key, value in request.items() if value is not None}
        if strays := [key for key in given if key not in known]:
            raise OptionError(f"Expected each key to be one of {', '.join(known)}; found {strays[0]!r:.40}.")
        given = self.defaults | given
        named = self._list("wordlist", given.pop("wordlist", None))
        given["game"] = self.games[one_of("game", given.get("game", self.game.name), self.games)]
        given["prefer"] = self._list("prefer", given.get("prefer")) or self.prefer
        options = {name: value for name, value in given.items() if name in heeded.__annotations__}
        return self.lexicon if named is None and self.has_own_list else named, options

    def _list(self, option: str, name: Any) -> Lexicon | None:
        if name is not None and one_of(option, name, self.names) not in self.lists:
            self.lists[name] = Lexicon.load(name)
        return self.lists.get(name)

    def _list_name(self, game: Game) -> str | None:
        """None for a game that this server has no list for."""
        language = self.defaults.get("language") or game.language
        if not self.has_own_list:
            return DEFAULT_LISTS.get(language)
        source = self.lexicon.source
        return (
            self.lexicon.name
            if source.own_language or not language or source.bundled_language in (None, language)
            else None
        )


def _puzzle(request: Request) -> Any:
    if not isinstance(puzzle := request.get("puzzle"), str | list):
        raise OptionError(f'Expected a puzzle, as in {{"puzzle": "acknowledge"}}; found {puzzle!r:.40}.')
    return puzzle


def _check_cells(cells: int) -> None:
    if cells > limits.REQUEST_CELLS:
        raise LimitError(
            f"The server's limit for a board is {limits.REQUEST_CELLS:,} cells; found {cells:,}."
        )


def _check_size(result: Result) -> None:
    if len(result) > limits.REQUEST_WORDS:
        raise LimitError(
            f"The server's limit for an answer is {limits.REQUEST_WORDS:,} words; found {len(result):,}. ",
            Mention("Give a {limit} or a filter."),
        )


def _listing(result: Result, request: Request) -> Answer:
    _check_size(result)
    answer = result.to_dict(iter)
    if request.get(_FOR_PAGE):
        answer["words"] = map(_for_page, result.for_people())
    return Answer(answer, list(result_hints(result)), [find.word for find in result.best()])


def _for_page(find: Find) -> dict[str, Any]:
    letters = (
        {}
        if "".join(shown := find.letters) == find.word and len(shown) == len(find.word)
        else {"letters": shown}
    )
    return {**find.to_dict(), **letters, "rare": find.is_rare}


def _described(game: Game) -> dict[str, Any]:
    names = ("name", "about", "size", "rack_size", "centre", "min_length")
    tables = {
        "values": {unbound(letter): value for letter, value in game.values.items()},
        "keys": tiles_by_key(game.lone_q_is_qu),
    }
    return {name: getattr(game, name) for name in names} | tables
