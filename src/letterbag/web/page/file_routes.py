"""A file that holds a puzzle. A picture may be of any game, wherever the player drops it."""

from letterbag import limits
from letterbag.errors import PuzzleError
from letterbag.files import too_large
from letterbag.files.signatures import is_picture
from letterbag.files.text import puzzle_text
from letterbag.kinds.crossword.screenshot import Screenshot
from letterbag.puzzle.crossword.gcg import position_text
from letterbag.solving.options import some_text
from letterbag.web.api import Answer
from letterbag.web.page import board_routes, crossword_routes
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request


def puzzle_file(desk: Desk, request: Request) -> Answer:
    data, is_crossword = request["file"], request.get("view") == "crossword"
    if is_picture(data):
        try:
            shot = Screenshot(data, usual=desk.served.game_in(request))
        except PuzzleError:
            if is_crossword:  # where a part of a crossword board would pass for a board of letters
                raise
            return board_routes.from_picture(desk, request)
        return crossword_routes.from_picture(desk, request, shot)
    name = some_text("name", request.get("name", "the file"))
    if request.get("view") not in ("board", "crossword"):
        raise PuzzleError("That file is no picture. Choose its game first, and then open it there.")
    if len(data) > limits.REQUEST_BYTES:
        raise too_large("puzzle's text", limits.REQUEST_BYTES)
    text = (position_text if is_crossword else puzzle_text)(data, name, None)
    if len(text) > limits.REQUEST_BYTES:  # a workbook grows as it is unpacked
        raise too_large("puzzle's text", limits.REQUEST_BYTES)
    return (crossword_routes.position if is_crossword else board_routes.whole)(desk, request | {"text": text})
