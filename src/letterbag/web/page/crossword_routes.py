"""The plays on a crossword board, and the ways that a position comes in."""

from contextlib import suppress
from typing import Any

from letterbag.errors import PuzzleError
from letterbag.finding.hints import position_hints
from letterbag.letters import Folding, unbound
from letterbag.puzzle.crossword.gcg import position_text
from letterbag.puzzle.crossword.notation import read_placing, read_play
from letterbag.puzzle.crossword.position import Laid, Position
from letterbag.puzzle.tiles import HOLE, Rack
from letterbag.solving.crossword import CrosswordPlay, Plays
from letterbag.solving.kinds.position import PositionSolver
from letterbag.solving.options import GameOptions, PlayOptions, some_text
from letterbag.web.api import Answer
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request

_LISTED = 300  # plays


def plays(desk: Desk, request: Request) -> Answer:
    solver = desk.solver(PositionSolver, PlayOptions, request | {"limit": _LISTED})
    read = solver.read(some_text("position", request.get("position")), some_text("rack", request.get("rack")))
    found = Plays(solver, read)
    listed = [_entry(play, read) for play in found.for_people()]
    answer = solver.describe(read) | {"count": found.count, "plays": listed}
    return Answer(answer, list(position_hints(solver, read)))


def _entry(play: CrosswordPlay, read: Position) -> dict[str, Any]:
    return play.to_dict() | {
        "rare": play.is_rare,
        "laid": [(laid.square, _cell(laid)) for laid in read.new_tiles(play.placing)],
        "leave": str(Rack(tuple(read.leave(play.placing)))),
    }


def position(desk: Desk, request: Request) -> Answer:
    """A lone play goes `onto` the position that is there. Anything else takes its place."""
    solver, text = desk.solver(PositionSolver, GameOptions, request), some_text("text", request.get("text"))
    if request.get("onto") and _is_one_play(text, solver.folding):
        read = solver.read(some_text("onto", request["onto"]), needs_rack=False)
        read = read.with_tiles(read.new_tiles(read_placing(text, read, solver.folding)))
    else:
        read = solver.read(text, needs_rack=False)
    cells = [_cell(Laid(at, letter, at in read.blanks)) for at, letter in enumerate(read.squares)]
    rows = [cells[line.start : line.stop] for line in read.lines(down=False)]
    return Answer({"cells": rows, "rack": str(Rack(read.rack))})


def _is_one_play(text: str, folding: Folding) -> bool:
    with suppress(PuzzleError):
        return bool(read_play(text.strip(), folding))
    return False


def position_file(desk: Desk, request: Request) -> Answer:
    text = position_text(request["file"], some_text("name", request.get("name", "the file")), None)
    return position(desk, request | {"text": text})


def _cell(laid: Laid) -> dict[str, Any]:
    return {"tile": "" if laid.letter == HOLE else unbound(laid.letter), "blank": laid.is_blank}
