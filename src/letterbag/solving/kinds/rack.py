"""Tiles that may be played in any order."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from letterbag.engines.contract import Engine
from letterbag.engines.points import Scoring
from letterbag.errors import Mention, Message, PuzzleError
from letterbag.letters import is_word, unbound
from letterbag.puzzle.rack import read_rack
from letterbag.puzzle.tiles import BLANK, Rack
from letterbag.solving.filters import refuse_banned
from letterbag.solving.options import some_text
from letterbag.solving.solver import Solver

RackLike = str | Iterable[str] | Rack


class RackSolver(Solver[Rack]):
    mode = "rack"
    best_from = 17

    def make_engine(self) -> Engine[Rack]:
        self.adds_up = not (self.game.bag or self.game.board)  # tiles from a bag make one word, and are gone
        self.through = self._rules = None
        through = some_text("through", self.options.get("through", ""))
        if not (through or self.game.centre or self.game.pangram_bonus):
            return self.native or self._engine_for(self.scoring)
        from letterbag.engines.rack_rules import RackRules
        from letterbag.puzzle.pattern import Pattern

        if is_word(through.strip()):  # as a pattern, bare letters would leave the rack nothing to play
            through = f"*{through.strip()}*"
        self.through = Pattern(through, self.folding) if through else None
        self._rules = RackRules(self._engine_for, self.scoring, self.game.centre, self.through)
        self.check_values(self._rules.on_table)
        refuse_banned(self._rules.on_table, self.options, self.folding)
        return self._rules

    def _engine_for(self, scoring: Scoring) -> Engine[Rack]:
        if native := self.native_engine(scoring):
            return native
        from letterbag.engines.python.search import RackSearch

        return RackSearch(self.lexicon, scoring)

    def read(self, typed: RackLike) -> Rack:
        if not (rack := self.native and self.native.read_rack(typed)):
            rack = read_rack(typed, self.folding)
            self.check_values(rack.tiles)
        if self.game.centre and rack.tiles[0] == BLANK:
            raise PuzzleError(f"In {self.game.name} the first tile is the centre, so it cannot be a blank.")
        if self.game.centre:
            refuse_banned(rack.tiles[:1], self.options, self.folding)
        return rack

    def tiles(self, rack: Rack) -> Sequence[str]:
        return (*rack.tiles, *self.through.written) if self.through else rack.tiles

    def describe(self, rack: Rack) -> dict[str, Any]:
        return {"letters": list(map(unbound, rack.tiles))}

    def why_not(self, rack: Rack, words: Sequence[str]) -> list[str]:
        return [(self._rules and self._rules.objection(rack, word)) or "tiles_missing" for word in words]

    def rule_hints(self, rack: Rack) -> Iterator[Message]:
        game, tiles, different = self.game, len(rack.tiles), len(set(rack.tiles))
        if game.full_rack_bonus and tiles > game.rack_size:
            yield (
                f"A {game.name} rack has {game.rack_size} tiles, so these {tiles} get no bonus.",
                Mention(" Put the letters that lie on the table in {through}."),
            )
        if game.reuse and game.rolls_racks and not tiles == different == game.rack_size:
            found = "repeats one" if different < tiles else f"has {different}"
            yield (f"A {game.name} puzzle has {game.rack_size} different letters; this {found}.",)
