"""The HTTP API for programs, which answers as the command line does. Nothing here knows HTTP."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from letterbag import limits
from letterbag.comparing.compare import Comparison
from letterbag.errors import LimitError, Mention, Message, OptionError
from letterbag.kinds import KINDS, kind_called
from letterbag.kinds.board import BoardKind, BoardOptions
from letterbag.lexicon import Lexicon
from letterbag.solving.kind import Kind, Solution
from letterbag.solving.options import Options, whole_number
from letterbag.web.served import Request, Served, check_board_size, keys_of

SomeKind = TypeVar("SomeKind", bound=Kind[Any, Solution])


class Answer(NamedTuple):
    content: Mapping[str, object]  # for JsonText.pieces
    hints: Sequence[Message] = ()


class Api:
    def __init__(self, served: Served) -> None:
        self.served, kinds = served, list(map(kind_called, KINDS))
        self.routes: dict[str, Callable[[Request], Answer]] = {x.name: partial(self.solve, x) for x in kinds}
        self.routes["compare"] = self.compare
        self._keys = {key for kind in kinds for key in keys_of(kind.heeds)}

    def naming(self, request: Request, option: str, value: str) -> str | None:
        """A program knows an option by its key."""
        if option not in self._keys:
            return None
        return f'"{option}": "{value}"' if value else f'"{option}"'

    def solve(self, kind_of: type[Kind[object, Solution]], request: Request) -> Answer:
        kind, puzzle = posed(kind_of, request, *self._keywords(kind_of, request, kind_of.heeds))
        solution = kind.solve(puzzle)
        return Answer(solution.to_dict(_within_limit), list(solution.hints()))

    def compare(self, request: Request) -> Answer:
        both = Comparison(*posed(BoardKind, request, *self._keywords(BoardKind, request, BoardOptions)))
        return Answer(both.to_dict(_within_limit), list(both.grid.hints()))

    def _keywords(
        self, kind: type[Kind[Any, Solution]], request: Request, heeds: type
    ) -> tuple[Lexicon | None, Options]:
        known = ["puzzle", *keys_of(heeds)]
        given = {key: value for key, value in request.items() if value is not None}
        if strays := [key for key in given if key not in known]:
            raise OptionError(f"Expected each key to be one of {', '.join(known)}; found {strays[0]!r:.40}.")
        most = limits.REQUEST_WORDS + 1  # no search need list more, to show that it is past the limit
        given["limit"] = min(whole_number("limit", given.get("limit", most), 0), most)
        usual = {} if self.served.names_a_game else {"game": kind.usual_game}
        return self.served.keywords(self.served.defaults | usual | given, heeds)


def posed(
    kind_of: type[SomeKind], request: Request, lexicon: Lexicon | None, options: Options
) -> tuple[SomeKind, Any]:
    typed = kind_of.usual_puzzle if request.get("puzzle") is None else request["puzzle"]
    if not isinstance(typed, str | list):
        raise OptionError(f'Expected a puzzle, as in {{"puzzle": "acknowledge"}}; found {typed!r:.40}.')
    kind, puzzle = kind_of.pose(typed, lexicon, options)
    check_board_size(len(kind.tiles(puzzle)), kind.noun)
    return kind, puzzle


def _within_limit(items: Iterator[object]) -> Iterator[object]:
    for count, item in enumerate(items):
        if count == limits.REQUEST_WORDS:
            raise LimitError(
                f"The server's limit for an answer is {limits.REQUEST_WORDS:,} words; found more. ",
                Mention("Give a {limit} or a filter."),
            )
        yield item
