"""A rack's words, and two things that every view asks for: a meaning, and a roll."""

import math
from typing import Any

from letterbag import limits
from letterbag.letters import fold
from letterbag.making.dealing import RollOptions, rolls, size_of
from letterbag.puzzle.tiles import Rack
from letterbag.solving.kinds.pattern import PatternSolver
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.options import GameOptions, RackOptions, some_text
from letterbag.solving.result import Find, Result
from letterbag.solving.solver import solver_for
from letterbag.web.api import Answer, puzzle_in
from letterbag.web.page.desk import Desk, entry_of, listing
from letterbag.web.served import Request, check_board_size


def rack(desk: Desk, request: Request) -> Answer:
    solver = desk.solver(RackSolver, RackOptions, request | {"limit": limits.PAGE_WORDS})
    result = Result(solver, solver.read(puzzle_in(request)))
    words = (_entry(find, solver, result.puzzle) for find in result.for_people())
    return listing(result, words, best=[find.word for find in result.best()])


def _entry(find: Find, solver: RackSolver, tiles: Rack) -> dict[str, Any]:
    entry, word = entry_of(find), fold(find.word, solver.folding)
    if solver.through:
        placings = solver.through.placings(word)
        entry["table"] = next((each for each in placings if set(each).isdisjoint(find.blanks)), ())
    if solver.scoring.pangram_points(tiles, word):
        entry["pangram"] = True
    return entry


def define(desk: Desk, request: Request) -> Answer:
    lexicon = desk.solver(PatternSolver, GameOptions, request).lexicon
    return Answer({"definition": lexicon.meaning(some_text("word", request.get("word")))})


def roll(desk: Desk, request: Request) -> Answer:
    lexicon, options = desk.keywords(request, GameOptions)
    # The dealer knows our games by their own names.
    options["game"] = desk.served.game_in(request)
    solver = solver_for(PatternSolver, RollOptions, lexicon, options)
    size, tiles = request.get("size"), request.get("rack")
    check_board_size(math.prod(size_of(solver, size)))
    return Answer({"puzzle": next(rolls(solver, size=size, rack=tiles))})
