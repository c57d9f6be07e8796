"""A game on other premium squares than its own, as Wordfeud's random boards are."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from letterbag.games import Game
from letterbag.letters import folding_of
from letterbag.puzzle.crossword.drawing import premiums_drawn

OWN_SQUARES = ("The rows draw other premium squares than the game's, and theirs are used.",)
UNUSED_SQUARES = ("The rows draw other premium squares than the game's. Here only the game's are used.",)


def with_marks(game: Game, marks: Mapping[int, str]) -> Game:
    """The squares that are not named keep their marks."""
    assert game.board
    board = "".join(marks.get(square, mark) for square, mark in enumerate(game.board.marks))
    return game if board == game.board.marks else replace(game, board=game.board._replace(marks=board))


def as_drawn(position: object, game_of: Callable[[], Game]) -> Game | None:
    """The game on the premium squares that a position's rows draw, if those are not its own."""
    if isinstance(position, list | tuple):
        position = "\n".join(map(str, position))
    if not (isinstance(position, str) and "." in position and (game := game_of()).board):
        return None
    folding = folding_of(game.language, game.long_letters)
    drawn = with_marks(game, premiums_drawn(position.removeprefix("\ufeff"), game.board.size, folding))
    return None if drawn is game else drawn
