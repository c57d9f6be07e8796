"""Looks past a move: at the reply that it allows or, as the bag runs out, to the end of the game.

Each look has a budget of steps and draws the same racks every time, so it always gives the same answer.
"""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from letterbag.engines.contract import check_wanted
from letterbag.engines.values import (
    TENTHS,
    Choice,
    Exchange,
    Finish,
    LookAhead,
    Move,
    Outlook,
    Ranked,
    Rest,
    Tiles,
    kept_by,
)
from letterbag.puzzle.crossword.position import Placing, Position

LEADERS = 12  # moves that are looked into, beside the top scorer
ENDGAME_MOVES = 1_000  # the same, with an empty bag

_MARGIN = 12  # points. A move that is further behind than this seldom turns out best.
_REPLY_SHARE = 0.8  # the rest is not lost, since an open board serves us too
_STEPS_PER_RACK = 300_000  # that `think` allows for. A usual rack takes far fewer.
_LEAST_STEPS = 12_000_000  # however few racks are asked for
_STEPS_PER_CALL = 1_500  # for the work around a search
_MOVES_PER_WIDTH = 100  # that an endgame starts from
_ENDLESS = 1 << 50


class Look(NamedTuple):
    ranked: Ranked  # by the new values
    value_of: Callable[[Choice], int]  # looks into any move in the same way
    is_to_the_end: bool = False  # of the game, and not only to the reply
    line: Sequence[tuple[Move, int]] = ()
    is_exact: bool = False


class Turn:
    """Each way to look gives None if its steps are too few to tell anything."""

    def __init__(
        self,
        ahead: LookAhead,
        position: Position,
        outlook: Outlook,
        rack_size: int,
        ranked: Ranked,
        think: int,
        everyday: Container[str] | None,
    ) -> None:
        self.ahead, self.position, self.outlook, self.rack_size = ahead, position, outlook, rack_size
        self.ranked, self.think, self.steps = ranked, think, max(think * _STEPS_PER_RACK, _LEAST_STEPS)
        self.everyday = everyday
        self._made: dict[Move, tuple[Position, Tiles]] = {}

    def replies(self) -> Look | None:
        """Charge each move for how much better the opponent then does than on the board as it stands."""
        size = self.rack_size  # whole shuffles are dealt out, so that no tile comes too often by chance
        dealt = (x[at : at + size] for x in self._shuffles() for at in range(0, len(x) - size + 1, size))
        racks = list(islice(dealt, self.think))

        def values(choices: Sequence[Choice], steps: int = _ENDLESS) -> dict[Move, int]:
            check_wanted()
            boards = [self.position, *(self._after(choice.move)[0] for choice in choices)]
            (before, *totals), tried = self.ahead.replies(boards, racks, self.outlook, steps)
            del racks[tried:]
            return {
                choice.move: -choice.minus_tenths - round(_REPLY_SHARE * (total - before) / max(tried, 1))
                for choice, total in zip(choices, totals, strict=True)
            }

        found = values(self._plain_leaders(_MARGIN), self.steps)
        if not racks:
            return None
        return Look(
            _revised(self.ranked, found), lambda x: (found if x.move in found else values([x]))[x.move]
        )

    def playouts(self) -> Look | None:
        """Deal the last tiles in several ways, and play each deal out."""
        leaders, steps = self._plain_leaders(2 * _MARGIN), self.steps
        deals: list[Tiles] = []
        gains: dict[Move, list[int]] = {choice.move: [] for choice in leaders}
        for deal in islice(self._shuffles(), self.think):
            for choice in leaders:
                finish = self._finish(choice, deal, steps=steps)
                gains[choice.move].append(finish.gain)
                steps -= finish.steps
            if steps < 0:
                break
            deals.append(deal)

        def value_of(choice: Choice) -> int:
            found = gains.get(choice.move) or [self._finish(choice, deal).gain for deal in deals]
            return TENTHS * sum(found[: len(deals)]) // len(deals)

        if not deals:
            return None
        return Look(
            _revised(self.ranked, {choice.move: value_of(choice) for choice in leaders}), value_of, True
        )

    def endgame(self, last_turns: int) -> Look | None:
        """Search ever more widely, until nothing is left untried or the steps run out.

        A move is dropped once it is sure to be well behind the best, so its value may be too high. If steps
        remain when the best is proven, a last round settles those too.
        """
        rack, steps, width, margin = self.outlook.unseen, self.steps, 1, _MARGIN
        ranked = self.ranked._replace(choices=self.ranked.choices[:ENDGAME_MOVES])
        settled: dict[Move, Finish] = {}
        reached, is_exact = 0, False
        while steps > 0:
            tried, found, sure, floor = _leaders(ranked, _MOVES_PER_WIDTH * width), {}, {}, -_ENDLESS
            for choice in tried:
                finish = self._finish(choice, rack, last_turns, width, floor, steps)
                if (steps := steps - finish.steps) < 0:
                    break
                found[choice.move] = finish
                if finish.gain > floor:
                    sure[choice.move], floor = finish, max(floor, finish.gain - margin)
            if steps < 0 and (is_exact or len(found) < LEADERS):
                break
            ranked = _revised(ranked, {move: TENTHS * finish.gain for move, finish in found.items()})
            settled, reached = sure, width
            is_exact = len(found) == len(ranked.choices) and all(x.is_exact for x in found.values())
            if is_exact and len(sure) == len(found):
                break
            width, margin = (width, _ENDLESS) if is_exact else (3 * width, margin)

        def value_of(choice: Choice) -> int:
            best = settled.get(choice.move) or self._finish(choice, rack, last_turns)
            steps, width = self.steps, reached if choice.move in settled else 1
            while not best.is_exact and (width < reached or is_exact):
                finish = self._finish(choice, rack, last_turns, width := 3 * width, steps=steps)
                if (steps := steps - finish.steps) < 0:
                    break
                best = finish
            return TENTHS * best.gain

        if not settled:
            return None
        everything = _revised(self.ranked, {choice.move: -choice.minus_tenths for choice in ranked.choices})
        is_proven = is_exact and len(self.ranked.choices) <= ENDGAME_MOVES
        return Look(everything, value_of, True, settled[ranked.choices[0].move].line, is_proven)

    def _plain_leaders(self, margin: int) -> list[Choice]:
        """Less any rare word that an everyday one equals, which the luck of the deal might put first."""
        ranked, top, everyday = self.ranked, self.ranked.top_scorer, self.everyday
        if everyday is not None:
            near = _leaders(ranked, len(ranked.choices), margin)
            plain = {x for x in near if not isinstance(x.move, Placing) or x.move.word in everyday}
            equalled = {x[:2] for x in plain}
            near = [x for x in near if x in plain or x[:2] not in equalled]
            top = next((x for x in near if top and x[:2] == top[:2]), None)
            ranked = ranked._replace(choices=sorted(near), top_scorer=top)
        return _leaders(ranked, LEADERS, margin)

    def _shuffles(self) -> Iterator[Tiles]:
        rng, unseen = Random(0), self.outlook.unseen
        while True:
            yield tuple(rng.sample(unseen, len(unseen)))

    def _after(self, move: Move) -> tuple[Position, Tiles]:
        """The board, and the leave."""
        if move not in self._made:
            laid = self.position.new_tiles(move) if isinstance(move, Placing) else []
            self._made[move] = self.position.with_tiles(laid), kept_by(move, self.position)
        return self._made[move]

    def _finish(
        self,
        choice: Choice,
        deal: Tiles,
        last_turns: int = 2,
        width: int = 1,
        floor: int = -_ENDLESS,
        steps: int = _ENDLESS,
    ) -> Finish:
        """The game from this move on. The deal starts with the opponent's rack, and the rest is the bag."""
        check_wanted()
        move, size = choice.move, self.rack_size
        board, kept = self._after(move)
        drawn = size + len(self.position.rack) - len(kept)
        bag = deal[drawn:]
        if isinstance(move, Exchange) and move.tiles:
            bag = tuple(Random("".join(deal)).sample(bag + move.tiles, len(bag + move.tiles)))
        rest = Rest(kept + deal[size:drawn], bag, int(move == Exchange()), last_turns)
        theirs = board._replace(rack=deal[:size])
        gain, line, is_exact, steps = self.ahead.finish(
            theirs, self.outlook, rest, width, choice.score - floor, steps
        )
        return Finish(choice.score - gain, [(move, choice.score), *line], is_exact, steps + _STEPS_PER_CALL)


def _leaders(ranked: Ranked, most: int, margin: int = _ENDLESS) -> list[Choice]:
    """The top scorer, and then the best of the others."""
    last, top = ranked.choices[0].minus_tenths + TENTHS * margin, ranked.top_scorer
    return ([top] if top else []) + [x for x in ranked.choices[:most] if x.minus_tenths <= last and x != top]


def _revised(ranked: Ranked, values: Mapping[Move, int]) -> Ranked:
    """In order of the new values. A move that has none fares as badly as the worst of those that have."""
    top = ranked.top_scorer
    choices = ranked.choices if top is None or top in ranked.choices else [*ranked.choices, top]
    worst = min(values[x.move] + x.minus_tenths for x in choices if x.move in values)

    def revalued(choice: Choice) -> Choice:
        return Choice(-values.get(choice.move, worst - choice.minus_tenths), *choice[1:])

    return ranked._replace(choices=sorted(map(revalued, choices)), top_scorer=top and revalued(top))
