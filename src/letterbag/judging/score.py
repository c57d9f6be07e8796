"""A round of a game: each player's answers, marked."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Unpack

from letterbag.errors import Mention, OptionError, PuzzleError
from letterbag.judging.check import CheckOptions, Judge, Verdict, judge, puzzle_of
from letterbag.letters import fold
from letterbag.puzzle.syntax import kind_of
from letterbag.solving.lists import rude_words
from letterbag.solving.options import LexiconLike
from letterbag.solving.result import Find, Result

SHARED = "shared"
_BEST_MISSED = 8


@dataclass(frozen=True)
class Player:
    name: str
    words: tuple[Verdict, ...]  # in the order written

    @property
    def score(self) -> int:
        return sum(verdict.score for verdict in self.words)

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "score": self.score, "words": [x.to_dict() for x in self.words]}


@dataclass(frozen=True)
class Round:
    game: str
    players: tuple[Player, ...]
    missed: tuple[str, ...]  # every word that nobody wrote, best first
    best_missed: tuple[Find, ...]  # a few of those, which people know

    @property
    def winners(self) -> tuple[str, ...]:
        """Several on a tie, and none if nobody scored."""
        top = max(player.score for player in self.players)
        return tuple(player.name for player in self.players if player.score == top > 0)

    def to_dict(self) -> dict[str, Any]:
        """What the command line prints as JSON."""
        players = [player.to_dict() for player in self.players]
        outcome = {"missed": list(self.missed), "players": players, "winners": list(self.winners)}
        return {"mode": "score", "game": self.game, **outcome}


def score(
    answers: Mapping[str, Iterable[str]], lexicon: LexiconLike = None, **options: Unpack[CheckOptions]
) -> Round:
    """Mark a round on a rack or a board. `answers` holds each player's words, by name."""
    check_puzzle(options.get("rack"), options.get("board"))
    if not isinstance(answers, Mapping) or not answers:
        found = "none" if answers == {} else kind_of(answers)
        raise PuzzleError(f"Expected each player's words, as in {{'mum': ['bat']}}; found {found}.")
    for name, words in answers.items():
        if isinstance(words, str | bytes) or not isinstance(words, Iterable):
            raise PuzzleError(f"Expected a list of words for {name!r:.40}; found one {kind_of(words)}.")
    return mark(*puzzle_of(lexicon, options), answers)


def check_puzzle(rack: object, board: object) -> None:
    if rack is None and board is None:
        raise OptionError(
            Mention("Expected the puzzle that was played, as {board} or {rack}; found neither.")
        )


def mark(kind: Judge, puzzle: object, answers: Mapping[str, Iterable[str]]) -> Round:
    judged = {name: judge(kind, puzzle, words) for name, words in answers.items()}
    finders = Counter(x.word for verdicts in judged.values() for x in verdicts if x and not x.repeated)

    def settled(verdict: Verdict) -> Verdict:
        is_cancelled = kind.settings.game.cancel_shared and finders[verdict.word] > 1
        return verdict._replace(reason=SHARED, score=0) if is_cancelled else verdict

    players = tuple(Player(str(name), tuple(map(settled, verdicts))) for name, verdicts in judged.items())
    missed = Result(kind, puzzle).for_people(but={fold(word, kind.settings.folding) for word in finders})
    missed.sort(key=lambda find: -find.score)
    known = [find for find in missed if not find.is_rare and find.word not in rude_words()]
    return Round(kind.settings.game.name, players, tuple(x.word for x in missed), tuple(known[:_BEST_MISSED]))
