"""Racks, one word at a time: its best choice of tiles."""

from collections import Counter
from collections.abc import Iterator

from letterbag.engines.contract import ON_TABLE, Play
from letterbag.engines.points import Scoring, merit
from letterbag.engines.python.budget import Budget
from letterbag.letters import letters_of
from letterbag.limits import WORD_LETTERS
from letterbag.puzzle.tiles import BLANK, Rack


class Bag:
    """A rack's tiles, ready to have words played from them."""

    def __init__(self, rack: Rack, scoring: Scoring, endless: bool = False) -> None:
        self.rack, self.scoring, self.budget = rack, scoring, Budget(endless)
        self.tiles = Counter(rack.tiles)
        if scoring.reuse:
            self.tiles.update(dict.fromkeys(self.tiles.keys() - {BLANK}, WORD_LETTERS))
        self.long_tiles = {tile: [*letters] for tile in self.tiles if len(letters := letters_of(tile)) > 1}

    def play(self, word: str) -> Play | None:
        self.budget.earn()
        letters, left = [*letters_of(word)], dict(self.tiles)

        def ways(at: int, blanks: tuple[int, ...], played: int) -> Iterator[Play]:
            self.budget.spend(1 + len(self.long_tiles))
            if at == len(letters):
                yield self.scoring.from_rack(self.rack, word, blanks, played)
            elif letters[at] == ON_TABLE:
                yield from ways(at + 1, blanks, played)
            else:
                fitting = [(t, len(s)) for t, s in self.long_tiles.items() if letters[at : at + len(s)] == s]
                for tile, size in (*fitting, (letters[at] if left.get(letters[at]) else BLANK, 1)):
                    if left.get(tile):
                        left[tile] -= 1
                        yield from ways(at + size, (*blanks, at) if tile == BLANK else blanks, played + 1)
                        left[tile] += 1

        may_earn_bonus = self.scoring.full_rack_bonus and len(self.rack.tiles) == self.scoring.rack_size
        best = None
        for play in ways(0, (), 0):
            if not play.blanks and not may_earn_bonus:
                return play  # nothing could beat it
            best = max(best or play, play, key=merit)
        return best
