"""The plays on a crossword board, and the ways that a position comes in."""

import re
from contextlib import suppress
from typing import Any

from letterbag.errors import PuzzleError
from letterbag.games import Game
from letterbag.kinds.crossword.advised import Advised
from letterbag.kinds.crossword.kind import PositionKind
from letterbag.kinds.crossword.plays import CrosswordPlay
from letterbag.kinds.crossword.screenshot import RACK_ROW, Screenshot
from letterbag.letters import Folding, unbound
from letterbag.puzzle.crossword.notation import Typed, laid_on, read_play
from letterbag.puzzle.crossword.position import Laid, Position
from letterbag.puzzle.tiles import HOLE, Rack
from letterbag.solving.options import GameOptions, some_text
from letterbag.solving.other_list import other_list_note
from letterbag.web.api import Answer
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request

_LISTED = 300 + 2**7  # plays, and the exchanges of a rack that may come among them


def plays(desk: Desk, request: Request) -> Answer:
    puzzle, rack = (
        _as_rows(some_text("position", request.get("position"))),
        some_text("rack", request.get("rack")),
    )
    asked = {"sort": "value"} | request | {"puzzle": puzzle, "rack": rack, "limit": _LISTED}
    kind, read = desk.posed(PositionKind, asked)
    found = kind.solve(read)
    said = found.in_words() if isinstance(found, Advised) else []
    listed = {"plays": [_entry(play, read) for play in found.for_people()], "said": said}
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
    lexicon, options = desk.keywords(request, GameOptions)
    kind = PositionKind.of(lexicon, options)
    text = (
        _as_rows(some_text("saved", request["saved"]))
        if "saved" in request
        else some_text("text", request.get("text"))
    )
    if request.get("onto") and (play := _one_play(text, kind.settings.folding)):
        onto = kind.read(_as_rows(some_text("onto", request["onto"])))
        read, _ = laid_on(onto, [play], kind.settings.folding)
        return Answer(_to_edit(read), read.guesses)
    kind, read = PositionKind.pose(text, lexicon, options)  # since rows may draw their own premium squares
    return Answer(_to_edit(read) | {"squares": _squares(desk, kind.settings.game, request)}, read.guesses)


def _to_edit(read: Position) -> dict[str, Any]:
    cells = [_cell(Laid(at, letter, at in read.blanks)) for at, letter in enumerate(read.squares)]
    rows = [cells[line.start : line.stop] for line in read.lines(down=False)]
    return {"cells": rows, "rack": str(Rack(read.rack))}


def _squares(desk: Desk, played: Game, request: Request) -> str:
    """Its premium squares, unless they are the game's own."""
    return played.board.marks if played.board and played.board != desk.served.game_in(request).board else ""


def _as_rows(saved: str) -> str:
    """The page and its bookmarks write a CGP's rows all in lower case, where a true CGP would have blanks."""
    if saved != saved.lower() or " " in saved:
        return saved
    return re.sub("[0-9]{1,2}", lambda run: HOLE * int(run[0]), saved)


def _one_play(text: str, folding: Folding) -> Typed | None:
    with suppress(PuzzleError):
        return read_play(text.strip(), folding)
    return None


def from_picture(desk: Desk, request: Request, shot: Screenshot) -> Answer:
    """The picture chooses the game. If its board is no game's, the one in play gives the tiles."""
    if shot.game is None and request.get("view") == "crossword":
        shot.ask_for(desk.served.game_in(request))
    if not (shot.game and shot.game.board):
        raise PuzzleError(
            "The picture's premium squares are those of no game here. "
            "Choose the game whose tiles it has, and then give it the picture."
        )
    shot.require_game()
    request = request | {"game": shot.game.name, "squares": shot.game.board.marks}
    played = shot.as_played(PositionKind.of(*desk.keywords(request, GameOptions)).settings)
    read, hints = played.position, played.hints
    answer = {
        "game": shot.game.name,
        "squares": _squares(desk, shot.game, request),
        "unsure": [x + (len(read.squares) if y == RACK_ROW else y * read.columns) for y, x in played.unsure],
        "spots": shot.screen.spots,
    }
    no_rack = [] if read.rack else [("The picture shows no rack. Type yours.",)]
    return Answer(_to_edit(read) | answer, [*hints, *no_rack])


def _cell(laid: Laid) -> dict[str, Any]:
    return {"tile": "" if laid.letter == HOLE else unbound(laid.letter), "blank": laid.is_blank}
