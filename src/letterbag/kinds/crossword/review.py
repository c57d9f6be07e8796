"""A recorded crossword game, turn by turn against the best play."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple, Unpack

from letterbag import limits
from letterbag.errors import LetterbagError, OptionError, PuzzleError
from letterbag.files import read_file
from letterbag.games import Game
from letterbag.kinds.crossword.kind import PositionKind
from letterbag.kinds.crossword.plays import CrosswordPlay
from letterbag.kinds.crossword.tabletop import Tabletop
from letterbag.letters import length_of
from letterbag.puzzle.crossword.gcg import Record, Recorded, is_record, position_text, read_record
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.puzzle.syntax import kind_of, quoted, typed_text
from letterbag.solving.options import GameOptions, LexiconLike, Name


class ReviewOptions(GameOptions, total=False):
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
        }


class Player(NamedTuple):
    player: str
    turns: int
    score: int  # of the plays that stood
    missed: int
    recorded: int | None  # the record's last total, with its points for challenges, time and tiles left


class Review(NamedTuple):
    game: str
    turns: tuple[Turn, ...]
    players: tuple[Player, ...]
    wordlist: str

    def to_dict(self) -> dict[str, Any]:
        """What the command line prints as JSON."""
        turns, players = list(map(Turn.to_dict, self.turns)), list(map(Player._asdict, self.players))
        return {
            "mode": "review",
            "game": self.game,
            "wordlist": self.wordlist,
            "turns": turns,
            "players": players,
        }


def review(file: Name, lexicon: LexiconLike = None, **options: Unpack[ReviewOptions]) -> Review:
    """Each play of a GCG file, with our score for it and the best play of that turn's rack."""
    if not isinstance(file, str | os.PathLike):
        raise OptionError(f"Expected the name of a GCG file; found {kind_of(file)}.")
    text = position_text(
        read_file(file, limits.PUZZLE_BYTES, "record"), os.fspath(file), options.get("encoding")
    )
    if lexicon is not None:  # then the encoding is the record's alone
        options["encoding"] = None
    _, keywords = PositionKind.split(text, lexicon, options)
    return review_text(PositionKind.of(lexicon, keywords, ReviewOptions).table, text)


def review_text(at: Tabletop, text: str) -> Review:
    if not is_record(text):
        raise PuzzleError(
            "Expected a GCG record, with turns such as >ann: DINNVWY 8D WINDY +32 32; "
            f"found {quoted(text.strip())}."
        )
    record = read_record(
        typed_text(text, "a record"), at.board.size, at.settings.folding, at.settings.game.rack_size
    )
    turns = []
    for recorded, held in zip(record.turns, _tiles_held(record, at.settings.game), strict=True):
        try:
            turns.append(_turn(at, recorded, held))
        except LetterbagError as error:
            raise type(error)(f"Line {recorded.line:,} of the record: ", *error.args) from None
    players = []
    for name, total in record.totals.items():
        own = [turn for turn in turns if turn.player == name]
        players.append(Player(name, len(own), sum(x.gained for x in own), sum(x.missed for x in own), total))
    return Review(at.settings.game.name, tuple(turns), tuple(players), at.settings.lexicon.name)


def _tiles_held(record: Record, game: Game) -> Iterator[int]:
    """How many the player had at each turn. A game that lists no bag never runs out."""
    held = defaultdict[str, int](lambda: game.rack_size)
    in_bag = max(0, len(game.bag) - max(2, len(record.totals)) * game.rack_size)
    for turn in record.turns:
        yield held[turn.player]
        if game.bag and not turn.withdrawn:
            played = len(turn.position.new_tiles(turn.placing))
            drawn = min(played, in_bag)
            held[turn.player] += drawn - played
            in_bag -= drawn


def _turn(at: Tabletop, recorded: Recorded, held: int) -> Turn:
    position, placing = recorded.position, recorded.placing
    is_long = len(position.rack) > at.settings.game.rack_size
    played = Counter(laid.tile for laid in position.new_tiles(placing))
    rack = (*position.rack, *(played - Counter(position.rack)).elements())  # a record may leave tiles out
    if len(rack) > at.settings.game.rack_size:  # its rack is wrong, and only the tiles played are sure
        rack = tuple(played.elements())
    at.check_tiles(position := position._replace(rack=rack))
    best = [] if is_long else at.shortlist(position, 1).entries
    return Turn(
        recorded.player,
        written_rack(recorded.position.rack if is_long else rack, at.settings.folding),
        len(rack) < held and not is_long,
        CrosswordPlay.of(placing, at, position),
        recorded.score,
        recorded.withdrawn,
        tuple(at.unknown([x for x in (placing.word, *position.crosses(placing)) if length_of(x) > 1])),
        tuple(CrosswordPlay(entry, at.settings, position) for entry in best),
        is_long,
    )
