"""What a crossword engine is asked and answers, and what a play scores."""

from typing import NamedTuple, Protocol

from letterbag import limits
from letterbag.engines.points import Scoring, too_high_a_score
from letterbag.engines.values import Entry as Entry
from letterbag.engines.values import Keeps as Keeps
from letterbag.engines.values import Leaves, Valuer
from letterbag.errors import LimitError, Mention
from letterbag.games.rules import PREMIUMS, Premiums
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.tiles import HOLE


class Shortlist(NamedTuple):
    plays: int
    score: int  # of them all together
    entries: list[Entry]  # in no order: as many of the best as were asked for, and any that tie with those


class PlayEngine(Protocol):
    def find(self, position: Position, limit: int | None, keeps: Keeps, /) -> Shortlist: ...

    def top(self, position: Position, keeps: Keeps, /) -> list[Entry] | None:
        """A short cut to the entries for a limit of 1, which counts nothing. An engine need not have it."""
        return None

    def read_cgp(self, text: object, /) -> Position | None:
        """A short cut for the simplest text, which an engine need not have."""
        return None

    def valuer(self, leaves: Leaves, /) -> Valuer: ...


class CrosswordRules(NamedTuple):
    """All that an engine knows of a crossword game."""

    scoring: Scoring  # its lengths are those asked for, and so bind only the main word
    board: Premiums
    lengths: range  # of any word that the game allows

    def score(self, position: Position, placing: Placing) -> int:
        """A premium counts only under a new tile, in each word that the tile makes."""
        values, tiles = self.scoring.values, position.new_tiles(placing)
        new = {tile.square: values.get(tile.tile, 0) for tile in tiles}
        crosses = [run for square in new if len(run := position.run(square, not placing.down)) > 1]
        score = self.scoring.full_rack_bonus if len(new) == self.scoring.rack_size else 0
        for word in (position.span(placing), *crosses):
            value, times = 0, 1
            for square in word:
                if position.squares[square] == HOLE:
                    tile_times, word_times = PREMIUMS[self.board.marks[square]]
                    value, times = value + new[square] * tile_times, times * word_times
                elif square not in position.blanks:
                    value += values.get(position.squares[square], 0)
            score += self.scoring.points[len(word)] + value * times
        if score > limits.WORD_SCORE:
            raise too_high_a_score()
        return score


def too_many_plays() -> LimitError:
    return LimitError(
        f"The limit for a list of plays is {limits.CROSSWORD_PLAYS:,}; this position has more.",
        Mention(" Ask for the best with {limit}."),
    )
