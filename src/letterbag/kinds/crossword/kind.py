"""A rack, and a crossword board in play."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Unpack, cast

from letterbag.errors import Mention, Message, PuzzleError
from letterbag.games import Game
from letterbag.kinds.crossword.advised import Advised
from letterbag.kinds.crossword.own_board import OWN_SQUARES, UNUSED_SQUARES, as_drawn
from letterbag.kinds.crossword.plays import Plays
from letterbag.kinds.crossword.tabletop import PlaySort, Tabletop
from letterbag.lexicon import Lexicon
from letterbag.puzzle.crossword.forms import read_position
from letterbag.puzzle.crossword.position import Position
from letterbag.puzzle.rack import RackLike, read_rack
from letterbag.solving.kind import Kind, Progress
from letterbag.solving.options import LexiconLike, Name, Options, WordOptions
from letterbag.solving.settings import Settings, game_in

LEARNING = "learning what this game's tiles are worth"

PositionLike = str | Sequence[str] | None


class PlayOptions(WordOptions, total=False):
    prefer: Name | Lexicon | None
    sort: PlaySort | None
    think: int | None
    limit: int | None
    define: bool | None


class PositionOptions(PlayOptions, total=False):
    rack: RackLike | None


def solve_position(
    position: PositionLike = None, lexicon: LexiconLike = None, **options: Unpack[PositionOptions]
) -> Plays:
    """Every legal play of a rack, best first. The position is plays, rows, a CGP or a GCG's text."""
    kind, read = PositionKind.pose(position, lexicon, options)
    return kind.solve(read)


class Given(NamedTuple):
    """A position that is not yet read."""

    position: object
    rack: object = None  # it takes the place of the position's own
    lexicon: tuple[str, str | None] | None = None  # a record's, and our list like it; if the user named none
    game: Game | None = None  # a picture's, or one with the premium squares that the rows draw
    notes: tuple[Message, ...] = ()  # on how it was taken


class PositionKind(Kind[Position, Plays]):
    name, noun, heeds = "play", "position", PositionOptions
    usual_game, usual_puzzle = "scrabble", ""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.table = Tabletop(settings)

    @classmethod
    def split(cls, typed: object, lexicon: LexiconLike, options: Options) -> tuple[Given, Options]:
        """The rack is part of the puzzle, a record's #lexicon may choose the list, and rows the premiums."""
        options = dict(options)
        given = typed if isinstance(typed, Given) else Given(typed, options.pop("rack", None))
        text = given.position
        if drawn := as_drawn(text, lambda: game_in(options, cls.usual_game)):
            given = given._replace(game=drawn, notes=(OWN_SQUARES,))
        if given.game:
            options["game"] = given.game
        if lexicon is None and not options.get("wordlist") and isinstance(text, str) and "#lexicon" in text:
            from letterbag.puzzle.crossword.gcg import lexicon_in

            given = given._replace(lexicon=lexicon_in(text))
            if given.lexicon and (options.get("language") or game_in(options, cls.usual_game).language) in (
                None,
                "en",
            ):
                options["wordlist"] = given.lexicon[1]
        return given, options

    def read(self, typed: object) -> Position:
        given, settings = typed if isinstance(typed, Given) else Given(typed), self.settings
        if (
            given.rack is None
            and not given.notes
            and (position := self.table.engine.read_cgp(given.position))
        ):
            return position
        text = cast(PositionLike, given.position)
        position = read_position(text, self.table.board.size, settings.folding, settings.game.rack_size)
        if given.rack is not None:
            position = position._replace(rack=read_rack(cast(RackLike, given.rack), settings.folding).tiles)
        self.table.check_tiles(position)
        notes = (UNUSED_SQUARES,) if as_drawn(text, lambda: settings.game) else given.notes
        return position._replace(guesses=(*notes, *self.list_taken(given), *position.guesses))

    def list_taken(self, given: Given) -> Iterator[Message]:
        if given.lexicon:
            (named, ours), taken = given.lexicon, self.settings.lexicon.name
            so = "so" if ours == taken else "which is not bundled, so"
            yield (
                f"The record's lexicon is {named}, {so} the list is {taken}.",
                Mention(" Name another with {wordlist}."),
            )

    def solve(self, position: Position) -> Plays:
        if not position.rack:
            raise PuzzleError(
                "Expected a rack; none was given, and the position has none for the next player."
            )
        return (Advised if self.table.by_value else Plays)(self.table, position)

    def prepare(self, progress: Progress) -> None:
        if self.table.by_value:
            self.table.adviser(lambda done: progress(done, LEARNING))

    def tiles(self, position: Position) -> Sequence[str]:
        return position.rack

    def hints(self, position: Position) -> Iterator[Message]:
        return self.table.hints(position)
