"""A board's words, alone and beside its rack's; and the ways that a board comes in."""

from collections.abc import Sequence

from letterbag import limits
from letterbag.comparing.compare import Comparison
from letterbag.errors import LimitError, Message
from letterbag.files.signatures import is_picture
from letterbag.files.text import puzzle_text
from letterbag.kinds.board import BoardKind
from letterbag.letters import Folding, folding_of
from letterbag.making.vocabulary import Vocabulary
from letterbag.puzzle.pictures import read_picture
from letterbag.puzzle.size import read_size
from letterbag.puzzle.syntax import typed_text
from letterbag.puzzle.tiles import Board
from letterbag.solving.lists import everyday_words
from letterbag.solving.options import some_text, whole_number
from letterbag.solving.result import Result
from letterbag.solving.settings import is_word_search
from letterbag.solving.shown import shown
from letterbag.web.api import Answer
from letterbag.web.page.cells import read_cells, saved_cells
from letterbag.web.page.choices import typed_words, with_choices
from letterbag.web.page.desk import Desk, entry_of, listing
from letterbag.web.page.pasted_board import board_among
from letterbag.web.page.pasted_tiles import Cursor, tiles_at
from letterbag.web.served import Request

_OF_A_REASON = 600  # words
_AGAINST_THE_CLOCK = 1_000


def _to_find(request: Request) -> Vocabulary:
    return typed_words(request, "find", "the words to find")


def _board(desk: Desk, request: Request) -> tuple[BoardKind, Board]:
    bank = tuple(entry for entry, _ in _to_find(request).entries)
    request = request | {"limit": limits.PAGE_WORDS, "find": bank or None}
    return desk.posed(BoardKind, request)


def _told(request: Request, answer: Answer) -> Answer:
    """With how the words to find were read."""
    return answer._replace(hints=[*answer.hints, *_to_find(request).hints])


@with_choices
def grid(desk: Desk, request: Request) -> Answer:
    result = Result(*_board(desk, request))
    best = [find.word for find in result.best()]
    missing = [shown(result.settings.lexicon, word) for word in result.missing]
    return _told(request, listing(result, map(entry_of, result.for_people()), best=best, missing=missing))


def using(desk: Desk, request: Request) -> Answer:
    """The words that can use a cell, each with such a path."""
    kind, board = _board(desk, request)
    cell = whole_number("cell", request.get("cell"), 0, len(board.tiles))
    paths = kind.boards.paths_using(board, cell, kind.solve(board).listed)
    words = kind.settings.lexicon.as_spelt(list(paths))
    return Answer({"paths": list(zip(words, map(board.places, paths.values()), strict=True))})


@with_choices
def clock(desk: Desk, request: Request) -> Answer:
    """A game's own list may be smaller than ours, but is sure to have the everyday words."""
    kind, board = _board(desk, request)
    if kind.settings.prefer is None and kind.settings.lexicon.is_english:
        kind = kind.but(prefer=everyday_words())
    result = Result(kind, board)
    return _told(request, listing(result, map(entry_of, result.for_people(most=_AGAINST_THE_CLOCK))))


def compare(desk: Desk, request: Request) -> Answer:
    both = Comparison(*_board(desk, request))
    reasons = {
        name: {"count": lost.words, "words": list(map(entry_of, lost.best))}
        for name, lost in both.by_reason(_OF_A_REASON).items()
    }
    return listing(both.grid, [], **both.figures(), reasons=reasons)


def why(desk: Desk, request: Request) -> Answer:
    kind, board = _board(desk, request)
    reason = Comparison(kind, board).explain(request.get("word", ""))
    return Answer(reason._asdict() | {"cells": board.places(reason.cells)})


def read(desk: Desk, request: Request) -> Answer:
    """A board from a bookmark or a roll."""
    text = typed_text(request.get("text"), "a board")
    return _whole({"cells": saved_cells(text, _folding(desk, request))})


def paste(desk: Desk, request: Request) -> Answer:
    text, folding = typed_text(request.get("text"), "a board"), _folding(desk, request)
    rows, columns = read_size(request.get("size", 1))
    at = whole_number("cursor", request.get("cursor", 0), 0, rows * columns)
    cursor = Cursor(rows, columns, at, is_aimed=bool(request.get("aimed")))
    if placed := tiles_at(text, cursor, folding, desk.game(request).lone_q_is_qu):
        return Answer(placed)
    return _whole(board_among(text, folding, is_word_search(desk.game(request), request)))


def board_file(desk: Desk, request: Request) -> Answer:
    data, folding = request["file"], _folding(desk, request)
    if not is_picture(data):
        text = puzzle_text(data, some_text("name", request.get("name", "the file")), None)
        if len(text) > limits.REQUEST_BYTES:
            raise LimitError(f"The limit for a board's text is {limits.REQUEST_BYTES:,} bytes; found more.")
        return _whole(board_among(text, folding, is_word_search(desk.game(request), request)))
    game = desk.game(request)
    reading, hints = read_picture(data).for_game(game.name, bool(game.values))
    cells = read_cells(reading.board, folding)
    for row, column in reading.unsure:
        cells[row][column]["unsure"] = True
    return _whole({"cells": cells, "shape_unsure": reading.shape_unsure, "is_picture": True}, hints)


def _folding(desk: Desk, request: Request) -> Folding:
    game = desk.game(request)
    return folding_of(desk.served.fixed.get("language", game.language), game.long_letters)


def _whole(board: Request, hints: Sequence[Message] = ()) -> Answer:
    if max(len(board["cells"]), len(board["cells"][0])) > limits.PAGE_SIDE:
        raise LimitError(
            f"The page shows {limits.PAGE_SIDE} rows and columns at most; the command line takes more."
        )
    return Answer(board, hints)
