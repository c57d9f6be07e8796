"""A position and its game, from a picture."""

import os
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, cast

from letterbag.errors import GameError, Mention, Message
from letterbag.games import Game, game_names, load_game
from letterbag.kinds.crossword.doubts import doubts_of, language_hints
from letterbag.kinds.crossword.own_board import with_marks
from letterbag.letters import Folding, fold, without_accents
from letterbag.lexicon import Lexicon
from letterbag.puzzle.crossword.cgp import written_board
from letterbag.puzzle.crossword.drawing import written_rows
from letterbag.puzzle.crossword.position import Laid, Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.puzzle.pictures import decoded
from letterbag.puzzle.rack import RackLike, read_rack
from letterbag.solving.settings import Settings

if TYPE_CHECKING:
    from letterbag.puzzle.pictures.crossword.screen import Screen

Places = tuple[tuple[int, int], ...]
RACK_ROW = -1
_DEALS_RANDOM_BOARDS = "wordfeud"


@dataclass(frozen=True)
class PositionReading:
    """A crossword position as it was read from a picture."""

    position: str  # a CGP, with the rack if the picture shows one
    game: Game | None  # whose board it shows
    unsure: Places  # the row and column, from 0, of each square to check. The rack's row is -1.


def read_position(source: str | os.PathLike[str] | bytes) -> PositionReading:
    """Read the crossword board, rack and game in a PNG, JPEG or WebP picture, given its path or bytes."""
    shot = Screenshot(source)
    position = _position_on(shot.screen, None, None)
    unsure = doubts_of(shot.screen, position, shot.game, Lexicon.load("english"))
    return PositionReading(_cgp(position, None), shot.game, _places(unsure, position))


class Played(NamedTuple):
    """A picture's position, in the game and with the list that it is to be solved by."""

    position: Position
    settings: Settings
    unsure: Places
    has_own_squares: bool  # so that the game's name does not tell them
    hints: list[Message]

    def cgp(self) -> str:
        return _cgp(self.position, self.settings.folding)

    def rows(self) -> list[str]:
        assert self.settings.game.board
        return written_rows(self.position, self.settings.game.board.marks, self.settings.folding)


class Screenshot:
    """The picture gives the premium squares. A game that is asked for gives the tiles and the rules."""

    def __init__(
        self,
        source: str | os.PathLike[str] | bytes,
        asked: str | Game | None = None,
        language: str | None = None,
        usual: Game | None = None,
    ) -> None:
        """Of games that share the picture's board, it takes the `usual` one, or else that of the language."""
        picture = decoded(source)
        from letterbag.puzzle.pictures.crossword.screen import read_screen

        asked = None if asked is None else load_game(asked)
        ours = sorted(map(load_game, game_names()), key=lambda game: game.language != (language or "en"))
        boards: dict[str, Game] = {}  # the first that has each
        for game in filter(None, [asked, usual, *ours]):
            if game.board and game.board.size[0] == game.board.columns:
                boards.setdefault(game.board.marks, game)
        self.screen = screen = read_screen(picture, list(boards))
        layout = screen.layout
        self.shown = load_game(_DEALS_RANDOM_BOARDS) if layout.is_random else boards.get(layout.known or "")
        self.ask_for(asked)

    def ask_for(self, game: Game | None) -> None:
        self.asked = game
        self.game = self.named = game or self.shown
        if self.game and self._is_the_size(self.game) and (marks := self.screen.layout.marks):
            self.game = with_marks(self.game, dict(enumerate(marks)))

    def _is_the_size(self, game: Game) -> bool:
        return game.board is not None and game.board.size == (self.screen.side,) * 2

    def require_game(self) -> None:
        if self.game is None:
            raise GameError(
                "The picture's premium squares fit no game that is built in.",
                Mention(" Name the one whose tiles it has, as in {game:scrabble}, or give a game file."),
            )
        if self.game.board and not self._is_the_size(self.game):
            side = self.screen.side
            raise GameError(
                f"The picture's board is {side}x{side}, which is not the size of {self.game.name}'s.",
                Mention(f" Use {{game:{self.shown.name}}}.") if self.shown else "",
            )

    def as_played(self, settings: Settings, rack: object = None) -> Played:
        """A rack that is given takes the place of the picture's."""
        screen = self.screen if rack is None else self.screen._replace(rack=[])
        position = _position_on(screen, settings.game, settings.folding)
        if rack is not None:
            position = position._replace(rack=read_rack(cast(RackLike, rack), settings.folding).tiles)
        unsure = doubts_of(screen, position, self.shown, settings.lexicon)
        hints = [*self._disagreement(), *language_hints(position, settings)]
        if screen.is_photograph:
            hints.append(("A photograph is read less surely than a screenshot, so check every square.",))
        return Played(position, settings, _places(unsure, position), self.game is not self.named, hints)

    def _disagreement(self) -> list[Message]:
        if self.asked is None or (self.shown and self.shown.name == self.asked.name):
            return []
        name = self.asked.name
        found = (
            f"The picture's board is {f'that of {self.shown.name}, and ' if self.shown else ''}not {name}'s."
        )
        if self.screen.layout.marks is None:
            return [(f"{found} Its premium squares could not be read, so scores may be wrong.",)]
        advice = Mention(f" For its own tiles, use {{game:{self.shown.name}}}.") if self.shown else ""
        return [(f"{found} The picture's premium squares are used, with {name}'s tiles and rules.", advice)]


def _position_on(screen: "Screen", game: Game | None, folding: Folding) -> Position:
    def tile(guess: str) -> str:
        folded = fold(guess, folding)
        return without_accents(folded) if game and folded not in game.values else folded

    laid = [
        Laid(at, tile(letter.guess), screen.points[at].blank > 0.5) for at, letter in screen.letters.items()
    ]
    board = Position.empty((screen.side, screen.side)).with_tiles(laid)
    return board._replace(rack=tuple(tile(held.tile) for held in screen.rack))


def _cgp(position: Position, folding: Folding) -> str:
    return f"{written_board(position, folding)} {written_rack(position.rack, folding)}/ 0/0 0"


def _places(unsure: set[int], position: Position) -> Places:
    """The rack's tiles are numbered on from the board's squares."""
    squares = len(position.squares)
    return tuple(
        divmod(x, position.columns) if x < squares else (RACK_ROW, x - squares) for x in sorted(unsure)
    )
