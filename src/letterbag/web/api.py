"""The HTTP API for programs, which answers as the command line does. Nothing here knows HTTP."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from letterbag.comparing.comparison import Comparison
from letterbag.errors import Message, OptionError
from letterbag.finding.hints import result_hints
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import Board
from letterbag.solving.kinds.board import BoardSolver, with_bank
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.options import BoardOptions, RackOptions
from letterbag.solving.result import Result
from letterbag.solving.solver import solver_for
from letterbag.web.served import Request, Served, check_answer_size, check_board_size, keys_of

_OPTIONS = {*keys_of(RackOptions), *keys_of(BoardOptions)}


class Answer(NamedTuple):
    content: dict[str, Any]  # for JsonText.pieces
    hints: Sequence[Message] = ()


class Api:
    def __init__(self, served: Served) -> None:
        self.served = served
        self.routes: dict[str, Callable[[Request], Answer]] = {
            route.__name__: route for route in (self.rack, self.grid, self.compare)
        }

    @staticmethod
    def naming(request: Request, option: str, value: str) -> str | None:
        """A program knows an option by its key."""
        if option not in _OPTIONS:
            return None
        return f'"{option}": "{value}"' if value else f'"{option}"'

    def rack(self, request: Request) -> Answer:
        solver = solver_for(RackSolver, RackOptions, *self._keywords(request, RackOptions))
        return _listing(Result(solver, solver.read(puzzle_in(request))))

    def grid(self, request: Request) -> Answer:
        return _listing(Result(*self._board(request)))

    def compare(self, request: Request) -> Answer:
        both = Comparison(*self._board(request))
        check_answer_size(both.rack)
        return Answer(both.to_dict(iter), list(result_hints(both.grid)))

    def _board(self, request: Request) -> tuple[BoardSolver, Board]:
        return board_in(request, *self._keywords(request, BoardOptions))

    def _keywords(self, request: Request, heeded: type) -> tuple[Lexicon | None, dict[str, Any]]:
        known = ["puzzle", *keys_of(heeded)]
        given = {key: value for key, value in request.items() if value is not None}
        if strays := [key for key in given if key not in known]:
            raise OptionError(f"Expected each key to be one of {', '.join(known)}; found {strays[0]!r:.40}.")
        return self.served.keywords(self.served.defaults | given, heeded)


def puzzle_in(request: Request) -> Any:
    if not isinstance(puzzle := request.get("puzzle"), str | list):
        raise OptionError(f'Expected a puzzle, as in {{"puzzle": "acknowledge"}}; found {puzzle!r:.40}.')
    return puzzle


def board_in(
    request: Request, lexicon: Lexicon | None, options: Mapping[str, Any]
) -> tuple[BoardSolver, Board]:
    typed, options = with_bank(puzzle_in(request), options)
    solver = solver_for(BoardSolver, BoardOptions, lexicon, options)
    board = solver.read(typed)
    check_board_size(len(board.tiles))
    return solver, board


def _listing(result: Result) -> Answer:
    return Answer(check_answer_size(result).to_dict(iter), list(result_hints(result)))
