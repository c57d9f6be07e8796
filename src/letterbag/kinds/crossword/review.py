"""A recorded crossword game, turn by turn against the best play."""

import os
from collections import Counter, defaultdict
from typing import Any, NamedTuple, Unpack

from letterbag import limits
from letterbag.advice.adviser import ONE_MORE_TURN, PART_OF_A_RACK
from letterbag.engines.values import Exchange, Move
from letterbag.errors import LetterbagError, Message, OptionError, PuzzleError
from letterbag.files import read_file
from letterbag.kinds.crossword.advised import ExchangePlay, valued
from letterbag.kinds.crossword.kind import LEARNING, PositionKind
from letterbag.kinds.crossword.plays import CrosswordPlay
from letterbag.kinds.crossword.tabletop import Tabletop
from letterbag.letters import length_of
from letterbag.puzzle.crossword.gcg import Exchanged, Recorded, is_record, position_text, read_record
from letterbag.puzzle.crossword.position import Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.puzzle.syntax import kind_of, quoted, typed_text
from letterbag.solving.kind import Progress
from letterbag.solving.options import GameOptions, LexiconLike, Name


class ReviewOptions(GameOptions, total=False):
    think: int | None
    define: bool | None


class Turn(NamedTuple):
    player: str
    rack: str
    partial_rack: bool  # the player held more tiles than the record gives, so a better play may be unseen
    play: CrosswordPlay
    recorded: int | None  # the record's score for it, if it gives one
    withdrawn: bool
    unknown: tuple[str, ...]  # the words that it makes and the list lacks
    ties: tuple[CrosswordPlay, ...]  # the plays with the best score
    long_rack: bool = False  # the record gives more tiles than a rack holds, so the turn is not judged
    number: int = 0  # among the plays and exchanges together, from 1
    advice: CrosswordPlay | None = None  # the move of most value, unless the record gives too little to tell
    lost: float = 0.0  # the value that the player gave up

    @property
    def score(self) -> int:
        return self.play.score

    @property
    def is_misscored(self) -> bool:
        return self.recorded not in (None, self.score)

    @property
    def best(self) -> CrosswordPlay | None:
        return self.ties[0] if self.ties else None

    @property
    def gained(self) -> int:
        return 0 if self.withdrawn else self.score

    @property
    def missed(self) -> int:
        return max(0, self.best.score - self.gained) if self.best else 0

    def to_dict(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "rack": self.rack,
            "play": self.play.play,
            "score": self.score,
            "recorded": self.recorded,
            "unknown": list(self.unknown),
            "best": self.best.to_dict() if self.best else None,
            "missed": self.missed,
            "withdrawn": self.withdrawn,
            "partial_rack": self.partial_rack,
            "long_rack": self.long_rack,
            "number": self.number,
            "advice": self.advice.to_dict() if self.advice else None,
            "lost": self.lost,
        }


class Player(NamedTuple):
    player: str
    turns: int
    score: int  # of the plays that stood
    missed: int
    recorded: int | None  # the record's last total, with its points for challenges, time and tiles left
    lost: float  # in plays and exchanges alike


class Review(NamedTuple):
    game: str
    turns: tuple[Turn, ...]
    players: tuple[Player, ...]
    wordlist: str
    exchanges: tuple[Turn, ...]  # and passes
    notes: tuple[Message, ...]  # where the advice falls short of its usual method

    @property
    def in_order(self) -> list[Turn]:
        """The plays and the exchanges together."""
        return sorted([*self.turns, *self.exchanges], key=lambda turn: turn.number)

    def to_dict(self) -> dict[str, Any]:
        """What the command line prints as JSON."""
        return {
            "mode": "review",
            "game": self.game,
            "wordlist": self.wordlist,
            "turns": list(map(Turn.to_dict, self.turns)),
            "exchanges": list(map(Turn.to_dict, self.exchanges)),
            "players": list(map(Player._asdict, self.players)),
        }


def review(file: Name, lexicon: LexiconLike = None, **options: Unpack[ReviewOptions]) -> Review:
    """Each turn of a GCG file, against the top scorer and the move of most value."""
    if not isinstance(file, str | os.PathLike):
        raise OptionError(f"Expected the name of a GCG file; found {kind_of(file)}.")
    text = position_text(
        read_file(file, limits.PUZZLE_BYTES, "record"), os.fspath(file), options.get("encoding")
    )
    if lexicon is not None:  # then the encoding is the record's alone
        options["encoding"] = None
    _, keywords = PositionKind.split(text, lexicon, options)
    return review_text(PositionKind.of(lexicon, keywords, ReviewOptions).table, text)


def review_text(at: Tabletop, text: str, progress: Progress = lambda done, text: None) -> Review:
    if not is_record(text):
        raise PuzzleError(
            "Expected a GCG record, with turns such as >ann: DINNVWY 8D WINDY +32 32; "
            f"found {quoted(text.strip())}."
        )
    record = read_record(
        typed_text(text, "a record"), at.board.size, at.settings.folding, at.settings.game.rack_size
    )
    at.adviser(lambda done: progress(done, LEARNING))
    events: list[Recorded | Exchanged] = [*record.turns, *record.exchanges]
    events.sort(key=lambda event: event.line)
    judge, turns = _Judge(at, len(events), len(record.totals)), []
    for number, event in enumerate(events, 1):
        progress(number / len(events), f"turn {number:,}")
        try:
            turns.append(judge.turn(event)._replace(number=number))
        except LetterbagError as error:
            raise type(error)(f"Line {event.line:,} of the record: ", *error.args) from None
    plays, exchanges = (tuple(x for x in turns if bool(x.play.word) == lays) for lays in (True, False))
    players = []
    for name, total in record.totals.items():
        own, lost = [x for x in plays if x.player == name], sum(x.lost for x in turns if x.player == name)
        scored, missed = sum(x.gained for x in own), sum(x.missed for x in own)
        players.append(Player(name, len(own), scored, missed, total, round(float(lost), 1)))
    game, wordlist = at.settings.game.name, at.settings.lexicon.name
    return Review(game, plays, tuple(players), wordlist, exchanges, tuple(dict.fromkeys(judge.notes)))


class _Judge:
    """Is shown each turn in order, and keeps count of the tiles. A game that lists no bag never runs out."""

    def __init__(self, at: Tabletop, turns: int, players: int) -> None:
        self.at, self.game, self.think = at, at.settings.game, at.think
        self.held = defaultdict[str, int](lambda: self.game.rack_size)
        self.in_bag = max(0, len(self.game.bag) - max(2, players) * self.game.rack_size)
        self.had_last_turn: set[str] = set()
        self.notes: list[Message] = []
        if self.think and (turns > limits.CROSSWORD_TURNS_AHEAD or players > 2):
            record = f"{players} players" if players > 2 else f"over {limits.CROSSWORD_TURNS_AHEAD} turns"
            self.notes.append((f"The values are of score and leave alone, since the record has {record}.",))
            self.think = 0

    def turn(self, event: Recorded | Exchanged) -> Turn:
        turn = self._judged(event)
        if not self.in_bag:
            self.had_last_turn.add(event.player)
        if self.game.bag and not turn.withdrawn:
            played = len(event.position.new_tiles(turn.play.placing))
            drawn = min(played, self.in_bag)
            self.held[event.player] += drawn - played
            self.in_bag -= drawn
        return turn

    def _judged(self, event: Recorded | Exchanged) -> Turn:
        at, position = self.at, event.position
        move: Move | None
        if isinstance(event, Recorded):
            move, used = event.placing, Counter(laid.tile for laid in position.new_tiles(event.placing))
        else:
            move = None if isinstance(event.put_back, int) else Exchange(event.put_back)
            used = Counter(move.tiles if move else ())
        is_long = len(position.rack) > self.game.rack_size
        rack = (*position.rack, *(used - Counter(position.rack)).elements())  # a record may leave tiles out
        if len(rack) > self.game.rack_size:  # its rack is wrong, and only the tiles used are sure
            rack = tuple(used.elements())
        at.check_tiles(position := position._replace(rack=rack))
        is_partial = len(rack) < self.held[event.player] and not is_long
        if isinstance(event, Recorded):
            play = CrosswordPlay.of(event.placing, at, position)
            words = [x for x in (event.placing.word, *position.crosses(event.placing)) if length_of(x) > 1]
        else:
            play, words = ExchangePlay(event.put_back, at.settings, position), []
        turn = Turn(
            event.player,
            written_rack(event.position.rack if is_long else rack, at.settings.folding),
            is_partial,
            play,
            event.score,
            event.withdrawn,
            tuple(at.unknown(words)),
            (),
            is_long,
        )
        if is_partial and not play.word:  # an exchange is all in its leave
            move = None
        return turn if is_long else self._advised(turn, position, Exchange() if event.withdrawn else move)

    def _advised(self, turn: Turn, position: Position, move: Move | None) -> Turn:
        """With no move to judge, it gains only the top plays."""
        is_done = bool(self.had_last_turn - {turn.player})
        advice = self.at.adviser().advise(
            position,
            1,
            self.think if move else 0,
            everyday=self.at.settings.everyday,
            partial_rack=turn.partial_rack,
            opponent_is_done=is_done,
        )
        ties = (CrosswordPlay(x, self.at.settings, position) for x in self.at.in_order(advice.top_plays))
        turn = turn._replace(ties=tuple(ties))
        if move is None:
            return turn
        self.notes += [note for note in advice.notes if note not in (PART_OF_A_RACK, ONE_MORE_TURN)]
        if advice.best is None:
            return turn
        lost = round(max(0.0, advice.best.value - advice.value_of(move).value), 1)
        return turn._replace(advice=valued(advice.best, self.at.settings, position), lost=lost)
