"""Racks: a recursive, prefix-checked permutation of the bag. Its native twin is rack.pxi."""

from collections import Counter
from collections.abc import Iterator

from letterbag.engines.engine import ON_TABLE, Budget, Play, Scoring
from letterbag.letters import letters_of
from letterbag.lexicon import Lexicon
from letterbag.limits import WORD_LETTERS
from letterbag.puzzle.tiles import BLANK, Rack, letters_on


def permute(rack: Rack, lexicon: Lexicon, scoring: Scoring) -> Iterator[str]:
    """Each prefix of a word that the rack's letters spell, once.

    Tiles of several letters are broken up here, or a word could be reached by countless mixes of
    tiles. `Bag.play` then tells which of these the whole tiles spell.
    """
    bag = Counter(letters_on(_supply(rack, scoring).elements()))

    def extend(prefix: str) -> Iterator[str]:
        for letter in lexicon.alphabet if bag[BLANK] else list(bag):
            tile = letter if bag[letter] else BLANK
            if bag[tile] and lexicon.starts_a_word(prefix + letter):
                yield prefix + letter
                bag[tile] -= 1
                yield from extend(prefix + letter)
                bag[tile] += 1

    return extend("")


def _supply(rack: Rack, scoring: Scoring) -> Counter[str]:
    spare = [tile for tile in rack.tiles if tile != BLANK] * WORD_LETTERS if scoring.reuse else []
    return Counter([*rack.tiles, *spare])


class Bag:
    """A rack's tiles, ready to have words played from them."""

    def __init__(self, rack: Rack, scoring: Scoring) -> None:
        self.scoring = scoring
        self.tiles = _supply(rack, scoring)
        self.long_tiles = {tile: [*letters] for tile in self.tiles if len(letters := letters_of(tile)) > 1}
        self.bonus = scoring.full_rack_bonus if len(rack.tiles) == scoring.rack_size else 0
        self.budget = Budget()

    def play(self, word: str) -> Play | None:
        """The best score, then the fewest blanks, then the blanks as late as they can be."""
        self.budget.earn()
        letters, left, values = [*letters_of(word)], dict(self.tiles), self.scoring.values

        def ways(at: int, blanks: tuple[int, ...]) -> Iterator[Play]:
            self.budget.spend(1 + len(self.long_tiles))
            if at == len(letters):
                played = self.tiles.total() - sum(left.values())
                score = self.scoring.points[at] + (self.bonus if played == self.scoring.rack_size else 0)
                score += sum(values.get(letter, 0) for i, letter in enumerate(letters) if i not in blanks)
                yield Play(score, blanks, ())
            elif letters[at] == ON_TABLE:
                yield from ways(at + 1, blanks)
            else:
                fitting = [(t, len(s)) for t, s in self.long_tiles.items() if letters[at : at + len(s)] == s]
                for tile, size in (*fitting, (letters[at] if left.get(letters[at]) else BLANK, 1)):
                    if left.get(tile):
                        left[tile] -= 1
                        yield from ways(at + size, (*blanks, at) if tile == BLANK else blanks)
                        left[tile] += 1

        best = None
        for play in ways(0, ()):
            if not play.blanks and not self.bonus:
                return play  # nothing could beat it
            best = max(best or play, play, key=rack_merit)
        return best


def rack_merit(play: Play) -> tuple[int, int, tuple[int, ...]]:
    return play.score, -len(play.blanks), play.blanks
