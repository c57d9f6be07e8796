"""A board's words, alone and beside its rack's; and the ways that a board comes in."""

from collections.abc import Sequence
from contextlib import suppress

from letterbag import limits
from letterbag.comparing.compare import Comparison
from letterbag.errors import LimitError, Message, PuzzleError
from letterbag.kinds.board import BoardKind
from letterbag.letters import Folding, folding_of
from letterbag.puzzle.pictures import read_picture
from letterbag.puzzle.size import read_size
from letterbag.puzzle.syntax import typed_text
from letterbag.puzzle.tiles import Board
from letterbag.solving.lists import everyday_words
from letterbag.solving.options import whole_number
from letterbag.solving.result import Result
from letterbag.solving.settings import is_word_search
from letterbag.solving.shown import shown
from letterbag.web.api import Answer
from letterbag.web.page.cells import Cell, read_cells, saved_cells
from letterbag.web.page.choices import with_choices
from letterbag.web.page.desk import Desk, entry_of, listing
from letterbag.web.page.pasted_board import readings_of
from letterbag.web.page.pasted_tiles import Cursor, tiles_at
from letterbag.web.page.words_to_find import is_bank, words_to_find
from letterbag.web.served import Request

_OF_A_REASON = 600  # words
_AGAINST_THE_CLOCK = 1_000


def _board(desk: Desk, request: Request) -> tuple[BoardKind, Board, Sequence[Message]]:
    """With how the words to find were read."""
    entries, _, hints = words_to_find(desk, request)
    bank = tuple(entry for entry, _ in entries)
    return *desk.posed(BoardKind, request | {"limit": limits.PAGE_WORDS, "find": bank or None}), hints


@with_choices
def grid(desk: Desk, request: Request) -> Answer:
    kind, board, hints = _board(desk, request)
    result = kind.solve(board)
    best = [find.word for find in result.best()]
    missing = [shown(result.settings.lexicon, word) for word in result.missing]
    return listing(result, map(entry_of, result.for_people()), hints, best=best, missing=missing)


def using(desk: Desk, request: Request) -> Answer:
    """The words that can use a cell, each with such a path."""
    kind, board, _ = _board(desk, request)
    cell = whole_number("cell", request.get("cell"), 0, len(board.tiles))
    paths = kind.boards.paths_using(board, cell, kind.solve(board).listed)
    words = kind.settings.lexicon.as_spelt(list(paths))
    return Answer({"paths": list(zip(words, map(board.places, paths.values()), strict=True))})


@with_choices
def clock(desk: Desk, request: Request) -> Answer:
    """A game's own list may be smaller than ours, but is sure to have the everyday words."""
    kind, board, hints = _board(desk, request)
    if kind.settings.prefer is None and kind.settings.lexicon.is_english:
        kind = kind.but(prefer=everyday_words())
    result = Result(kind, board)
    return listing(result, map(entry_of, result.for_people(most=_AGAINST_THE_CLOCK)), hints)


def compare(desk: Desk, request: Request) -> Answer:
    both = Comparison(*_board(desk, request)[:2])
    reasons = {
        name: {"count": lost.words, "words": list(map(entry_of, lost.best))}
        for name, lost in both.by_reason(_OF_A_REASON).items()
    }
    return listing(both.grid, [], **both.figures(), reasons=reasons)


def why(desk: Desk, request: Request) -> Answer:
    kind, board, _ = _board(desk, request)
    reason = Comparison(kind, board).explain(request.get("word", ""))
    return Answer(reason._asdict() | {"cells": board.places(reason.cells)})


def read(desk: Desk, request: Request) -> Answer:
    """A board from a bookmark or a roll, or as the player has put a reading right."""
    text = typed_text(request.get("text"), "a board")
    return Answer({"cells": _within_limit(saved_cells(text, _folding(desk, request)))})


def paste(desk: Desk, request: Request) -> Answer:
    rows, columns = read_size(request.get("size", 1))
    at = whole_number("cursor", request.get("cursor", 0), 0, rows * columns)
    cursor = Cursor(rows, columns, at, is_aimed=bool(request.get("aimed")))
    text, folding = typed_text(request.get("text"), "a board"), _folding(desk, request)
    with suppress(PuzzleError):  # a board with a slip in it vouches for nothing
        if (
            "puzzle" in request
            and is_word_search(desk.game(request), request)
            and is_bank(desk, request, text)
        ):
            return Answer({"is_bank": True})
    placed = tiles_at(text, cursor, folding, desk.game(request).lone_q_is_qu)
    return Answer(placed) if placed else whole(desk, request)


def whole(desk: Desk, request: Request) -> Answer:
    text, size = typed_text(request.get("text"), "a board"), read_size(request.get("size", 1))
    found = readings_of(text, _folding(desk, request), is_word_search(desk.game(request), request), size)
    _within_limit(found["readings"][0]["cells"])
    return Answer(found)


def from_picture(desk: Desk, request: Request) -> Answer:
    game = desk.game(request)
    reading, hints = read_picture(request["file"]).for_game(game.name, bool(game.values))
    cells = _within_limit(read_cells(reading.board, _folding(desk, request)))
    unsure = [row * len(cells[0]) + column for row, column in reading.unsure]
    hints += [("A row or column may be missing or extra.",)] * reading.shape_unsure
    return Answer({"cells": cells, "unsure": unsure, "spots": reading.spots}, hints)


def _folding(desk: Desk, request: Request) -> Folding:
    game = desk.game(request)
    return folding_of(desk.served.fixed.get("language", game.language), game.long_letters)


def _within_limit(cells: list[list[Cell]]) -> list[list[Cell]]:
    if max(len(cells), len(cells[0])) > limits.PAGE_SIDE:
        raise LimitError(
            f"The page shows {limits.PAGE_SIDE} rows and columns at most; the command line takes more."
        )
    return cells
