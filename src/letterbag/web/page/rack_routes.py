"""The words of a rack or a pattern, and two things that every view asks for: a meaning, and a roll."""

import math
from typing import Any

from letterbag import limits
from letterbag.kinds.pattern import PatternKind
from letterbag.kinds.rack import RackKind
from letterbag.letters import fold
from letterbag.making.roll import rolls, size_of
from letterbag.puzzle.tiles import Rack
from letterbag.solving.options import GameOptions, some_text
from letterbag.solving.result import Find
from letterbag.solving.settings import Settings
from letterbag.web.api import Answer
from letterbag.web.page.desk import Desk, entry_of, listing
from letterbag.web.served import Request, check_board_size


def rack(desk: Desk, request: Request) -> Answer:
    kind, tiles = desk.posed(RackKind, request | {"limit": limits.PAGE_WORDS})
    result = kind.solve(tiles)
    words = (_entry(find, kind, result.puzzle) for find in result.for_people())
    return listing(result, words, best=[find.word for find in result.best()])


def match(desk: Desk, request: Request) -> Answer:
    typed = some_text("puzzle", request.get("puzzle")).replace("…", "...")  # as an iPhone joins three dots
    kind, pattern = desk.posed(PatternKind, request | {"puzzle": typed, "limit": limits.PAGE_WORDS})
    result = kind.solve(pattern)
    return listing(result, map(entry_of, result.for_people()), score=None)


def _entry(find: Find, kind: RackKind, tiles: Rack) -> dict[str, Any]:
    entry, word = entry_of(find), fold(find.word, kind.settings.folding)
    if kind.through:
        placings = kind.through.placings(word)
        entry["table"] = next((each for each in placings if set(each).isdisjoint(find.blanks)), ())
    if kind.settings.scoring.pangram_points(tiles, word):
        entry["pangram"] = True
    return entry


def define(desk: Desk, request: Request) -> Answer:
    lexicon = Settings.of(*desk.keywords(request, GameOptions)).lexicon
    words = some_text("word", request.get("word")).split()  # of a phrase, perhaps
    meanings = [(word, meaning) for word in words if (meaning := lexicon.meaning(word))]
    return Answer({"definition": "\n".join(f"{x}: {y}" if len(words) > 1 else y for x, y in meanings)})


def roll(desk: Desk, request: Request) -> Answer:
    lexicon, options = desk.keywords(request, GameOptions)
    # The dealer knows our games by their own names.
    wanted = {"game": desk.served.game_in(request), "size": request.get("size"), "rack": request.get("rack")}
    settings = Settings.of(lexicon, options | wanted)
    check_board_size(math.prod(size_of(settings)))
    return Answer({"puzzle": next(rolls(settings))})
