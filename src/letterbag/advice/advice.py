"""The advice on one position, and the reason for it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from letterbag.advice.ahead import Look
from letterbag.engines.crossword import CrosswordRules
from letterbag.engines.values import TENTHS, Choice, Exchange, Leaves, Move, Outlook, Ranked, Tiles, kept_by
from letterbag.errors import Message
from letterbag.games import Game
from letterbag.letters import Folding
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.puzzle.tiles import BLANK

_NOTABLE = 5 * TENTHS  # a tile that matters so much is named


class Terms(NamedTuple):
    """What is the same for every position."""

    game: Game
    rules: CrosswordRules
    leaves: Leaves
    folding: Folding


class Advice:
    def __init__(
        self,
        terms: Terms,
        position: Position,
        outlook: Outlook,
        ranked: Ranked,
        notes: Sequence[Message],
        look: Look | None = None,
    ) -> None:
        self._terms, self._position, self._outlook, self._look = terms, position, outlook, look
        self.choices = ranked.choices  # best first. They may run on past the limit, and hold all that tie.
        self.best = ranked.choices[0] if ranked.choices else None  # None only if a filter leaves nothing
        self.top_scorer = top = ranked.top_scorer
        if look and top:  # of several, another may now be the best
            self.top_scorer = next(x for x in ranked.choices if x.score == top.score and not x.is_exchange)
        self.top_plays = ranked.top_plays
        self.plays, self.score = ranked.plays, ranked.score  # of the plays on the board, whatever the limit
        self.unseen = outlook.unseen if terms.game.bag else ()  # in the bag or on the other rack, sorted
        self.line = look.line if look else ()  # of an endgame: each move and its score, from the best on
        self.is_exact = look.is_exact if look else False  # that line is proven best for both players
        self.notes = notes

    def value_of(self, move: Move) -> Choice:
        """Any move, even of a word that the list lacks. It is looked into as the leading moves were.

        So it may be worth more than `choices` says of a move far down, or even than the best.
        """
        position, score, made = self._position, 0, move
        if isinstance(move, Placing):
            score = self._terms.rules.score(position, move)
        else:  # the tiles put back are those that the rack really has; with too few to draw, it is a pass
            put_back = kept_by(Exchange(kept_by(move, position)), position)
            made = Exchange(put_back if len(put_back) <= self._outlook.in_bag else ())
        tenths = TENTHS * score + self._worth()(kept_by(made, position))
        if self._look:
            tenths = self._look.value_of(Choice.of(made, score, tenths))
        return Choice.of(move, score, tenths)

    def why(self) -> str:
        """A few words on how the best move beats the top scorer. There are none if it scores as much."""
        best, top = self.best, self.top_scorer
        if not (best and top and best.score < top.score):
            return ""
        kept, top_kept = kept_by(best.move, self._position), kept_by(top.move, self._position)
        if not (self._outlook.in_bag or self._terms.leaves.has_last_turn):
            if not kept:
                return "goes out"
            if len(self.line) == 3 and isinstance(self.line[2][0], Placing):  # the game ends with it
                return "goes out next turn"
            return "ends the game better" if self.line else "leaves fewer points on the rack"
        worth = self._worth()
        by_leave = worth(kept) - worth(top_kept)
        by_looking = top.minus_tenths - best.minus_tenths + TENTHS * (top.score - best.score) - by_leave
        if by_looking > by_leave:
            is_near_the_end = self._look and self._look.is_to_the_end and self._outlook.in_bag
            return "sets up a better endgame" if is_near_the_end else "opens less"
        if isinstance(best.move, Exchange):
            return "changes poor tiles" if best.move.tiles else "keeps the rack"
        reasons = [(_NOTABLE, "keeps better tiles")]
        for tile in set(kept + top_kept):
            name = "blank" if tile == BLANK else written_rack([tile], self._terms.folding)
            if kept.count(tile) > top_kept.count(tile):  # it must be good in itself, and not just with these
                reasons.append((min(_gain(worth, kept, tile), worth((tile,))), f"keeps the {name}"))
            elif tile not in kept:
                reasons.append((-_gain(worth, top_kept, tile), f"plays off the {name}"))
        return max(reasons)[1]

    def _worth(self) -> Callable[[Tiles], int]:
        game, _, leaves, _ = self._terms
        return leaves.worth(self._outlook, game.values, game.rack_size)


def _gain(worth: Callable[[Tiles], int], leave: Tiles, tile: str) -> int:
    """What one of its tiles adds to a leave."""
    at = leave.index(tile)
    return worth(leave) - worth(leave[:at] + leave[at + 1 :])
