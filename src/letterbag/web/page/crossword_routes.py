"""The plays on a crossword board, and the ways that a position comes in."""

import re
from contextlib import suppress
from typing import Any

from letterbag import limits
from letterbag.errors import PuzzleError
from letterbag.files import too_large
from letterbag.files.signatures import is_picture
from letterbag.kinds.crossword.kind import PositionKind
from letterbag.kinds.crossword.plays import CrosswordPlay
from letterbag.kinds.crossword.screenshot import RACK_ROW, Screenshot
from letterbag.letters import Folding, unbound
from letterbag.puzzle.crossword.gcg import position_text
from letterbag.puzzle.crossword.notation import Typed, laid_on, read_play
from letterbag.puzzle.crossword.position import Laid, Position
from letterbag.puzzle.tiles import HOLE, Rack
from letterbag.solving.options import GameOptions, some_text
from letterbag.solving.other_list import other_list_note
from letterbag.web.api import Answer
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request

_LISTED = 300  # plays


def plays(desk: Desk, request: Request) -> Answer:
    puzzle, rack = (
        _as_rows(some_text("position", request.get("position"))),
        some_text("rack", request.get("rack")),
    )
    asked = {"sort": "value"} | request | {"puzzle": puzzle, "rack": rack, "limit": _LISTED}
    kind, read = desk.posed(PositionKind, asked)
    found = kind.solve(read)
    listed = {"plays": [_entry(play, read) for play in found.for_people()], "said": found.in_words()}
    return Answer(found.totals() | listed, [*filter(None, [other_list_note(found)]), *found.hints()])


def _entry(play: CrosswordPlay, read: Position) -> dict[str, Any]:
    return play.to_dict() | {
        "rare": play.is_rare,
        "laid": [(laid.square, _cell(laid)) for laid in read.new_tiles(play.placing)],
        "leave": str(Rack(play.kept)),
        "spoken": play.spoken,
    }


def position(desk: Desk, request: Request) -> Answer:
    """A lone play goes `onto` the position that is there. Anything else takes its place."""
    kind = PositionKind.of(*desk.keywords(request, GameOptions))
    text = (
        _as_rows(some_text("saved", request["saved"]))
        if "saved" in request
        else some_text("text", request.get("text"))
    )
    if request.get("onto") and (play := _one_play(text, kind.settings.folding)):
        onto = kind.read(_as_rows(some_text("onto", request["onto"])))
        read, _ = laid_on(onto, [play], kind.settings.folding)
    else:
        read = kind.read(text)
    return Answer(_to_edit(read), read.guesses)


def _to_edit(read: Position) -> dict[str, Any]:
    cells = [_cell(Laid(at, letter, at in read.blanks)) for at, letter in enumerate(read.squares)]
    rows = [cells[line.start : line.stop] for line in read.lines(down=False)]
    return {"cells": rows, "rack": str(Rack(read.rack))}


def _as_rows(saved: str) -> str:
    """The page and its bookmarks write a CGP's rows all in lower case, where a true CGP would have blanks."""
    if saved != saved.lower() or " " in saved:
        return saved
    return re.sub("[0-9]{1,2}", lambda run: HOLE * int(run[0]), saved)


def _one_play(text: str, folding: Folding) -> Typed | None:
    with suppress(PuzzleError):
        return read_play(text.strip(), folding)
    return None


def position_file(desk: Desk, request: Request) -> Answer:
    if is_picture(request["file"]):
        return _from_picture(desk, request)
    if len(request["file"]) > limits.REQUEST_BYTES:
        raise too_large("position's text", limits.REQUEST_BYTES)
    text = position_text(request["file"], some_text("name", request.get("name", "the file")), None)
    return position(desk, request | {"text": text})


def _from_picture(desk: Desk, request: Request) -> Answer:
    """The picture chooses the game."""
    shot = Screenshot(request["file"], usual=desk.served.game_in(request))
    if shot.game is None or shot.game is not shot.shown:
        raise PuzzleError(
            "The picture's premium squares are those of no game here. "
            "The command line can use a picture's own: give it to letterbag play."
        )
    kind = PositionKind.of(*desk.keywords(request | {"game": shot.game.name}, GameOptions))
    played = shot.as_played(kind.settings)
    answer, hints = _to_edit(played.position), played.hints
    for row, column in played.unsure:
        if row == RACK_ROW:
            hints.append((f"Check tile {column + 1} of the rack.",))
        else:
            answer["cells"][row][column]["unsure"] = True
    if any(row != RACK_ROW for row, _ in played.unsure):
        hints.insert(
            0, ("Check the squares marked ? against your picture, and type over any that is wrong.",)
        )
    if not played.position.rack:
        hints.append(("The picture shows no rack. Type yours.",))
    return Answer(answer | {"game": shot.game.name}, hints)


def _cell(laid: Laid) -> dict[str, Any]:
    return {"tile": "" if laid.letter == HOLE else unbound(laid.letter), "blank": laid.is_blank}
