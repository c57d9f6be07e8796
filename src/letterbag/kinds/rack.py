"""Tiles that may be played in any order."""

from collections.abc import Callable, Iterator, Sequence
from typing import Unpack, cast

from letterbag.errors import Mention, Message, OptionError, PuzzleError
from letterbag.letters import is_word, unbound
from letterbag.puzzle.rack import RackLike, read_rack
from letterbag.puzzle.tiles import BLANK, Rack
from letterbag.solving.filters import refuse_banned
from letterbag.solving.kind import Json
from letterbag.solving.nudges import Nudges
from letterbag.solving.options import HintOptions, LexiconLike, ResultOptions, some_text
from letterbag.solving.result import Result
from letterbag.solving.settings import Settings
from letterbag.solving.words import WordKind


class RackOptions(ResultOptions, HintOptions, total=False):
    through: str | None


def solve_rack(rack: RackLike, lexicon: LexiconLike = None, **options: Unpack[RackOptions]) -> Result[Rack]:
    """Every word that these tiles spell, in any order, each tile once."""
    kind = _kind_of(lexicon, options)
    # This is `kind.solve(kind.read(rack))`. Those two calls would add a tenth to the time of seven tiles.
    result, read = kind.result_type, kind.read_simply
    return result(kind, read(rack) or kind.read(rack))


class RackKind(WordKind[Rack, Result[Rack]]):
    name, noun, heeds = "rack", "rack", RackOptions
    best_from = 17

    def __init__(self, settings: Settings) -> None:
        game, through = settings.game, through_of(settings)
        self.adds_up = not (game.bag or game.board)  # tiles from a bag make one word, and are gone
        self.through = self._rules = None
        if through or game.centre or game.pangram_bonus:
            from letterbag.engines.rack_rules import RackRules
            from letterbag.puzzle.pattern import Pattern

            self.through = Pattern(through, settings.folding) if through else None
            if self.through and self.through.digits:
                raise OptionError(Mention("{through} takes no digits. Give those to {pattern}."))
            self._rules = RackRules(settings.engines.for_racks, settings.scoring, game.centre, self.through)
            settings.check_values(self._rules.on_table)
            refuse_banned(self._rules.on_table, settings.options, settings.folding)
        self._racks = self._rules or settings.engines.for_racks(settings.scoring)
        super().__init__(settings, self._racks)
        self.result_type: type[Result[Rack]] = Nudges if settings.hides_words else Result
        self.read_simply = self.read if game.centre else self._racks.read_rack

    def read(self, typed: object) -> Rack:
        settings = self.settings
        if not (rack := self._racks.read_rack(typed)):
            rack = read_rack(cast(RackLike, typed), settings.folding)
            settings.check_values(rack.tiles)
        if settings.game.centre:
            if rack.tiles[0] == BLANK:
                raise PuzzleError(
                    f"In {settings.game.name} the first tile is the centre, so it cannot be a blank."
                )
            refuse_banned(rack.tiles[:1], settings.options, settings.folding)
        return rack

    def solve(self, rack: Rack) -> Result[Rack]:
        return self.result_type(self, rack)

    def tiles(self, rack: Rack) -> Sequence[str]:
        return (*rack.tiles, *self.through.written) if self.through else rack.tiles

    def respelt(self, rack: Rack, change: Callable[[str], str]) -> Rack:
        return Rack(tuple(map(change, rack.tiles)))

    def describe(self, rack: Rack) -> Json:
        return {"letters": list(map(unbound, rack.tiles))}

    def why_not(self, rack: Rack, words: Sequence[str]) -> list[str]:
        return [(self._rules and self._rules.objection(rack, word)) or "tiles_missing" for word in words]

    def hints(self, rack: Rack) -> Iterator[Message]:
        game, tiles, different = self.settings.game, len(rack.tiles), len(set(rack.tiles))
        if game.full_rack_bonus and tiles > game.rack_size:
            yield (
                f"A {game.name} rack has {game.rack_size} tiles, so these {tiles} get no bonus.",
                Mention(" Put the letters that lie on the table in {through}."),
            )
        if game.reuse and game.rolls_racks and not tiles == different == game.rack_size:
            found = "repeats one" if different < tiles else f"has {different}"
            yield (f"A {game.name} puzzle has {game.rack_size} different letters; this {found}.",)
        yield from super().hints(rack)


_kind_of = RackKind.of


def through_of(settings: Settings) -> str:
    """The pattern of the letters on the table. Bare letters, as one, would leave the rack nothing to play."""
    through = some_text("through", settings.options.get("through", "")).strip()
    return f"*{through}*" if is_word(through) else through
