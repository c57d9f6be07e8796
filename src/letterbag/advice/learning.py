"""Learns what tiles are worth, by playing.

Several hands take a turn on each board. A rack proved to be worth its best move's score and leave, so its
weights are nudged towards that. Only the differences between hands count, as some boards are good for all.
"""

from collections.abc import Callable, Iterator
from itertools import combinations
from random import Random

from letterbag.engines.contract import check_wanted
from letterbag.engines.crossword import PlayEngine
from letterbag.engines.values import TENTHS, Leaves, LookAhead, Outlook, Tiles
from letterbag.games import Game
from letterbag.puzzle.crossword.position import Placing, Position

STEPS = 400_000_000  # at first use: some six seconds
_ROUNDS = 100  # after each, the hands play by the new weights
_HANDS = 12
_UNIT = 1_000_000  # in a point. Whole numbers add up alike on every system.
_RATE = 0.003  # the share of an error that goes into each weight, at first. It falls evenly to nothing.

Trial = list[tuple[Tiles, int]]  # the racks tried on one board, each with its best value


def learn(
    game: Game,
    engine: PlayEngine,
    slate: Leaves,
    progress: Callable[[float], object] | None = None,
    steps: int | None = None,
    seed: int = 0,
) -> Leaves:
    steps = steps or STEPS
    weights, table = _Weights(slate, game.rack_size), _Table(game, slate.bag, Random(seed))
    for done in range(_ROUNDS):
        if progress:
            progress(done / _ROUNDS)
        ahead = engine.valuer(weights.leaves()).ahead
        assert ahead is not None
        for trial in table.play(ahead, steps * (done + 1) // _ROUNDS):
            check_wanted()
            weights.nudge(trial, _RATE * (1 - done / _ROUNDS))
    if progress:
        progress(1)
    return weights.leaves()


class _Table:
    """Games without end. A hand keeps its leave, so that its racks are like those of real play."""

    def __init__(self, game: Game, bag: Tiles, rng: Random) -> None:
        assert game.board is not None
        self.empty, self.rack_size, self.bag, self.rng = (
            Position.empty(game.board.size),
            game.rack_size,
            bag,
            rng,
        )
        self.outlook = Outlook(bag, max(1, len(bag) - 2 * game.rack_size))
        # The work around a search counts too, or a list with few words would take far longer than others.
        self.steps, self.overhead = (
            0,
            max(2_000, 8 * len(self.empty.squares) + 2**game.rack_size + len(bag) // 2),
        )
        self.new_game()

    def new_game(self) -> None:
        self.position, self.in_bag = self.empty, self.outlook.in_bag
        self.kept: list[Tiles] = [()] * _HANDS

    def play(self, ahead: LookAhead, until: int) -> Iterator[Trial]:
        while self.steps < until:
            trial, placing = [], None
            for hand, kept in enumerate(self.kept):
                position = self.position._replace(rack=self.refilled(kept))
                best, self.kept[hand], steps = ahead.best(position, self.outlook, STEPS // _ROUNDS)
                self.steps += steps + self.overhead
                trial.append((position.rack, -best.minus_tenths))
                if isinstance(best.move, Placing):
                    placing = best.move
            yield trial
            laid = self.position.new_tiles(placing) if placing else []
            self.position, self.in_bag = self.position.with_tiles(laid), self.in_bag - len(laid)
            if not laid or self.in_bag <= 0:
                self.new_game()

    def refilled(self, kept: Tiles) -> Tiles:
        """Each hand draws from a bag of its own."""
        rest = list(self.bag)
        for tile in kept:
            rest.remove(tile)
        return (*kept, *self.rng.sample(rest, min(self.rack_size - len(kept), len(rest))))


class _Weights:
    """One for each tile and each pair. A tile's own is learnt from every rack that has it, so far sooner."""

    def __init__(self, slate: Leaves, rack_size: int) -> None:
        self.slate, self.rack_size, self.kinds = slate, rack_size, len(slate.pairs)
        self.weights = [0] * (self.kinds + 1) * self.kinds  # the tiles', and then a row of pairs for each

    def nudge(self, trial: Trial, rate: float) -> None:
        weights, width, found = self.weights, self.kinds, []
        for rack, tenths in trial:
            kinds = sorted([self.slate.kinds.get(tile, 0) for tile in rack])
            traits = kinds + [(one + 1) * width + other for one, other in combinations(kinds, 2)]
            error = tenths * _UNIT // TENTHS - sum([weights[trait] for trait in traits])
            found.append((traits, error, sum(map(kinds.count, kinds))))
        usual = sum([error for _, error, _ in found]) // len(found)
        for traits, error, repeats in found:
            # Many like tiles nudge one weight many times over, which would overshoot.
            step = round((error - usual) * rate * min(1, 200 / (repeats * repeats)))
            for trait in traits:
                weights[trait] += step

    def leaves(self) -> Leaves:
        """A tile's own weight is shared among the pairs that it makes in a full rack."""
        weights, kinds = self.weights, range(self.kinds)

        def pair(one: int, other: int) -> int:
            own = (weights[one] + weights[other]) // max(1, self.rack_size - 1)
            return (own + weights[(min(one, other) + 1) * self.kinds + max(one, other)]) * 100 // _UNIT

        return self.slate._replace(pairs=[[pair(one, other) for other in kinds] for one in kinds])
