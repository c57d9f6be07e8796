"""Rack rules that either engine can serve by being handed another rack, or another word."""

from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

from letterbag import limits
from letterbag.engines.engine import ON_TABLE, Engine, Play, Tally
from letterbag.engines.rack import rack_merit
from letterbag.engines.scores import best_first, tally_of
from letterbag.errors import LimitError
from letterbag.games import Game
from letterbag.letters import letters_of
from letterbag.puzzle.tiles import BLANK, Puzzle, Rack, letters_on

if TYPE_CHECKING:
    from letterbag.puzzle.pattern import Pattern


class RackRules:
    """An engine with more rules: letters on the table, a centre tile, pangrams."""

    def __init__(self, engine: Engine, game: Game, through: "Pattern | None") -> None:
        self.engine, self.game, self.through = engine, game, through

    def find(self, puzzle: Puzzle) -> list[str]:
        return best_first(self._scores(puzzle))

    def tally(self, puzzle: Puzzle) -> Tally:
        return tally_of(self._scores(puzzle))

    def prefixes(self, puzzle: Puzzle) -> int:
        return self.engine.prefixes(self._pool(puzzle))

    def play(self, puzzle: Puzzle, words: Sequence[str]) -> list[Play | None]:
        long_tiles = {tile for tile in puzzle.tiles if len(letters_of(tile)) > 1}
        forms = [self._forms(word, long_tiles) if not self.objection(puzzle, word) else [] for word in words]
        plays = iter(self.engine.play(puzzle, [form for each in forms for form in each]))
        pangrams = set(self.pangrams(puzzle, words))
        table = sum(self.game.values.get(letter, 0) for letter in self._on_table())
        bests: list[Play | None] = []
        for word, each in zip(words, forms, strict=True):
            best = max(filter(None, list(islice(plays, len(each)))), key=rack_merit, default=None)
            extra = table + (self.game.pangram_bonus if word in pangrams else 0)
            bests.append(best and Play(best.score + extra, best.blanks, ()))
        return bests

    def pangrams(self, rack: Puzzle, words: Sequence[str]) -> list[str]:
        """Those that use every letter of the rack, where the game rewards that."""
        letters = set(letters_on(rack.tiles)) - {BLANK}
        return (
            [word for word in words if letters.issubset(letters_of(word))] if self.game.pangram_bonus else []
        )

    def objection(self, rack: Puzzle, word: str) -> str | None:
        """Why these rules forbid a word, whatever tiles are left to play it with."""
        if self.game.centre and not _holds(word, rack.tiles[0]):
            return "no_centre"
        if self.through and not (self.through.fits(word) and len(letters_of(word)) > len(self._on_table())):
            return "no_fit"
        return None

    def _scores(self, rack: Puzzle) -> dict[str, int]:
        words = [word for word in self.engine.find(self._pool(rack)) if not self.objection(rack, word)]
        return {word: play.score for word, play in zip(words, self.play(rack, words), strict=True) if play}

    def _on_table(self) -> list[str]:
        return self.through.written if self.through else []

    def _pool(self, rack: Puzzle) -> Rack:
        return Rack((*rack.tiles, *self._on_table()))

    def _forms(self, word: str, long_tiles: set[str]) -> list[str]:
        """The word with the table's letters struck out, in each way that could matter."""
        if not self.through:
            return [word]
        # The leftmost placing leaves blanks the last positions, but it may split a tile of several letters.
        most = limits.PLACINGS + 1 if any(tile in word for tile in long_tiles) else 1
        placings = list(islice(self.through.placings(word), most))
        if len(placings) > limits.PLACINGS:
            raise LimitError(f"A word may fit --through in {limits.PLACINGS:,} ways; {word!r} fits in more.")
        letters = list(enumerate(letters_of(word)))
        return ["".join([ON_TABLE if at in table else x for at, x in letters]) for table in placings]


def _holds(word: str, tile: str) -> bool:
    return tile in word and f" {' '.join(letters_of(tile))} " in f" {' '.join(letters_of(word))} "
