"""Rack rules that either engine can serve by being handed another rack, or another word."""

from collections.abc import Callable, Sequence
from itertools import islice

from letterbag import limits
from letterbag.engines.contract import ON_TABLE, Play, RackEngine
from letterbag.engines.points import Scoring, merit
from letterbag.engines.ranked import Ranked
from letterbag.errors import LimitError
from letterbag.letters import letters_of
from letterbag.puzzle.pattern import Pattern
from letterbag.puzzle.tiles import Rack


class RackRules(RackEngine):
    """An engine with more rules: letters on the table, a centre tile, pangrams."""

    def __init__(
        self,
        engine_for: Callable[[Scoring], RackEngine],
        scoring: Scoring,
        centre: bool,
        through: Pattern | None,
    ) -> None:
        self.scoring, self.centre, self.through = scoring, centre, through
        self.on_table = through.written if through else []
        self.player = engine_for(scoring)
        self.finder = engine_for(scoring._replace(values={}, full_rack_bonus=0))  # so it need play no word

    def read_rack(self, text: object) -> Rack | None:
        return self.player.read_rack(text)

    def find(self, rack: Rack) -> Ranked:
        words = self.finder.find(self._with_table(rack)).words()
        return Ranked.by_play(dict(zip(words, self.play(rack, words), strict=True)))

    def prefixes(self, rack: Rack) -> int:
        return self.finder.prefixes(self._with_table(rack))

    def play(self, rack: Rack, words: Sequence[str]) -> list[Play | None]:
        long_tiles = {tile for tile in rack.tiles if len(letters_of(tile)) > 1}
        forms = [[] if self.objection(rack, word) else self._forms(word, long_tiles) for word in words]
        plays = iter(self.player.play(rack, [form for each in forms for form in each]))
        table = self.scoring.value_of(self.on_table)
        bests = []
        for word, each in zip(words, forms, strict=True):
            best = max(filter(None, islice(plays, len(each))), key=merit, default=None)
            extra = table + self.scoring.pangram_points(rack, word)
            bests.append(best and Play(best.score + extra, best.blanks))
        return bests

    def objection(self, rack: Rack, word: str) -> str | None:
        """Why these rules forbid a word, whatever tiles are left to play it with."""
        if self.centre and not _holds(word, rack.tiles[0]):
            return "no_centre"
        if self.through and not (self.through.fits(word) and len(letters_of(word)) > len(self.on_table)):
            return "no_fit"
        return None

    def _with_table(self, rack: Rack) -> Rack:
        return Rack((*rack.tiles, *self.on_table))

    def _forms(self, word: str, long_tiles: set[str]) -> list[str]:
        """The word with the table's letters struck out, in each way that could matter."""
        if not self.through:
            return [word]
        # The leftmost placing leaves blanks the last positions, but it may split a tile of several letters.
        most = limits.PLACINGS + 1 if any(tile in word for tile in long_tiles) else 1
        placings = list(islice(self.through.placings(word), most))
        if len(placings) > limits.PLACINGS:
            raise LimitError(
                f"A word may lie across the table's letters in {limits.PLACINGS:,} ways; one has more."
            )
        letters = list(enumerate(letters_of(word)))
        return ["".join([ON_TABLE if at in table else x for at, x in letters]) for table in placings]


def _holds(word: str, tile: str) -> bool:
    """Letter by letter, since प is in the text पा but is not that letter."""
    return tile in word and f" {' '.join(letters_of(tile))} " in f" {' '.join(letters_of(word))} "
