"""A position's moves in order of value, with the reason for the first."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle
from math import prod
from typing import Any

from letterbag.engines.values import Choice, Exchange, Move, Tiles, kept_by
from letterbag.errors import Message
from letterbag.kinds.crossword.plays import CrosswordPlay, Plays
from letterbag.puzzle.crossword.position import Placing, Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.solving.kind import Gather, Json
from letterbag.solving.settings import Settings

_SPELT_OUT = 25  # unseen tiles. More are given as counts.


class Advised(Plays):
    """Exchanges and the pass are listed among the plays, but not counted with them."""

    def _search(self) -> list[Choice]:
        groups = self.at.advice(self.puzzle)
        self._advice = next((x for x in groups if x.best), groups[0])
        self._top = max(filter(None, (x.top_scorer for x in groups)), key=lambda x: x.score, default=None)
        self._totals = sum(x.plays for x in groups), sum(x.score for x in groups)
        return [choice for group in groups for choice in group.choices]

    def _play(self, entry: Choice) -> CrosswordPlay:
        return valued(entry, self.settings, self.puzzle)

    def for_people(self) -> list[CrosswordPlay]:
        return list(self) if self._advice.line else super().for_people()  # a line starts with its own move

    def judged(self, play: CrosswordPlay) -> CrosswordPlay:
        """Any play, with its value."""
        return self._play(self._advice.value_of(play.placing))

    @property
    def is_empty(self) -> bool:
        return not (self.count or (self._advice.best and self._advice.best.move != Exchange()))

    @property
    def most_listed(self) -> int:
        """A limit that leaves out no play and no exchange."""
        return self.count + prod(copies + 1 for copies in Counter(self.puzzle.rack).values())

    @property
    def unseen(self) -> Tiles:
        """The tiles that are in the bag or on the other rack."""
        return self._advice.unseen

    @property
    def top_scorer(self) -> CrosswordPlay | None:
        return self._top and self._play(self._top)

    @property
    def why(self) -> str:
        """How the first move beats the top scorer, unless it scores as much."""
        return self._advice.why() if self._top == self._advice.top_scorer else "is preferred"

    @property
    def line(self) -> list[CrosswordPlay]:
        """Of an endgame: each player's move in turn, from the best on."""
        line, position, racks = [], self.puzzle, (self.puzzle.rack, self.unseen)
        for move, score in self._advice.line:
            position = position._replace(rack=racks[0])
            line.append(play := play_of(move, score, self.settings, position))
            racks = racks[1], kept_by(move, position)
            position = position.with_tiles(position.new_tiles(play.placing))
        return line

    @property
    def is_proven(self) -> bool:
        """Whether neither player could do better than in that line."""
        return self._advice.is_exact

    def in_words(self) -> list[str]:
        """Sentences on the choice of move."""
        said, best, top = [], next(self.leaders(), None), self.top_scorer
        if best and top and self.why:
            said.append(f"Best: {best.spoken}, which {self.why}.")
            said.append(f"Top scorer: {top.play}, for {top.score:,}, with a value of {top.value:,.1f}.")
        elif best and top:
            said.append(f"Best: {best.spoken}, which also scores most.")
        if line := self.line:
            moves = (f"{x.spoken} for {x.score:,}" if x.word else x.spoken for x in line)
            turns = ", ".join(f"{who} {move}" for who, move in zip(cycle(["you", "they"]), moves))
            said.append(f"{'With best play' if self.is_proven else 'The best line found'}: {turns}.")
        tiles = Counter(written_rack([tile], self.settings.folding) for tile in self.unseen)
        if tiles.total() > _SPELT_OUT:
            said.append(f"{tiles.total():,} unseen: {' '.join(f'{x}{n}' for x, n in tiles.items())}")
        elif tiles:
            said.append(f"{tiles.total():,} unseen: {''.join(tiles.elements())}")
        return said

    def totals(self) -> dict[str, Any]:
        return super().totals() | {"unseen": written_rack(self.unseen, self.settings.folding)}

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        top, line = self.top_scorer, [{"play": x.play, "score": x.score} for x in self.line]
        more = {"why": self.why, "top_scorer": top and top.to_dict(), "line": line, "proven": self.is_proven}
        return super().to_dict(gather) | more

    def table(self) -> tuple[list[str], Iterable[Json]]:
        columns, rows = super().table()
        return [*columns, "value"], rows

    def hints(self) -> Iterator[Message]:
        yield from self.at.hints(self.puzzle)
        yield from self._advice.notes


class ExchangePlay(CrosswordPlay):
    """An exchange or a pass, as a play that lays no tile. A record may give only how many went back."""

    __slots__ = ("put_back",)
    words, is_rare, preferred, definition = (), False, True, None

    def __init__(
        self, put_back: Tiles | int, settings: Settings, position: Position, value: float | None = None
    ) -> None:
        super().__init__((0, Placing("", 0, False, ())), settings, position, value)
        self.put_back = put_back

    @property
    def play(self) -> str:
        tiles = self.put_back
        return f"-{tiles if isinstance(tiles, int) else written_rack(tiles, self._settings.folding)}"

    @property
    def spoken(self) -> str:
        return f"exchange {self.play[1:]}" if self.put_back else "pass"

    @property
    def kept(self) -> Tiles:
        return () if isinstance(self.put_back, int) else kept_by(Exchange(self.put_back), self._position)

    def to_dict(self) -> dict[str, Any]:
        return {"word": "", "play": self.play, "score": 0, "value": self.value, "leave": self.leave}


def play_of(
    move: Move, score: int, settings: Settings, position: Position, value: float | None = None
) -> CrosswordPlay:
    if isinstance(move, Exchange):
        return ExchangePlay(move.tiles, settings, position, value)
    return CrosswordPlay((-score, move), settings, position, value)


def valued(choice: Choice, settings: Settings, position: Position) -> CrosswordPlay:
    return play_of(choice.move, choice.score, settings, position, choice.value)
