"""Random boards and racks: any at all, rich ones, and ones that hide a word."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from random import Random
from typing import Generic, NamedTuple, TypeVar, Unpack, cast

from letterbag import limits
from letterbag.engines.contract import check_wanted
from letterbag.errors import Mention, Message, OptionError
from letterbag.games import Game, is_built_in
from letterbag.judging.check import judge
from letterbag.kinds.board import BoardKind
from letterbag.kinds.pattern import PatternKind
from letterbag.kinds.rack import RackKind
from letterbag.letters import fold, unbound
from letterbag.making.dice import rack_dice, roll_board, roll_rack, with_bag_of
from letterbag.making.hiding import board_with, rack_with
from letterbag.making.playable import pangrams, rack_from, with_every_cell_used
from letterbag.making.seen import NoMoreError, Seen
from letterbag.puzzle.size import read_size
from letterbag.puzzle.tiles import Board, Rack
from letterbag.solving.hints import bare_tile_hints
from letterbag.solving.kind import Solution
from letterbag.solving.options import LexiconLike, TotalsOptions, some_text, whole_number
from letterbag.solving.settings import Settings
from letterbag.solving.words import WordKind

Size = str | tuple[int, int] | int
Rolled = TypeVar("Rolled", Rack, Board)

_REPEATS = 100_000  # in a row, after which there is taken to be no new puzzle


class RollOptions(TotalsOptions, total=False):
    through: str | None
    count: int | None
    size: Size | None
    rack: int | None
    min_words: int | None
    max_words: int | None
    with_: str | None
    seed: int | None


class _Wish(NamedTuple):
    word: str | None = None
    min_words: int = 0
    max_words: int | None = None
    aims: tuple[str, ...] = ()  # what else its game asks, as in "none could ..."


def roll(lexicon: LexiconLike = None, **options: Unpack[RollOptions]) -> list[str]:
    """Different boards from the game's dice or bag, as text; with `rack`, racks of that many tiles."""
    return list(rolls(Settings.of(lexicon, options, RollOptions)))


def rolls(settings: Settings) -> Iterator[str]:
    settings = with_suitable_dice(settings)
    game, options, rng = settings.game, settings.options, Random(seed_of(settings.options.get("seed")))
    size, rack, turns = (
        options.get("size"),
        options.get("rack"),
        range(whole_number("count", options.get("count", 1), 1)),
    )
    word = _playable(settings, some_text("with_", options["with_"])) if "with_" in options else None
    wish = _Wish(word, *_word_counts(settings))
    if size is not None and rack is not None:
        raise OptionError("Expected the size of a board or of a rack; found both.")
    if rack is None and (size is not None or not game.rolls_racks):
        boards = _board_dealer(BoardKind(settings), size_of(settings), wish, rng)
        return (boards.deal().text(game.lone_q_is_qu) for _ in turns)
    tiles = game.rack_size if rack is None else whole_number("rack", rack, 1, limits.RACK_TILES)
    racks = _rack_dealer(RackKind(settings), tiles, wish, rng)
    return (str(racks.deal()) for _ in turns)


def rolled_boards(kind: BoardKind, size: tuple[int, int], count: int, rng: Random) -> Iterator[Board]:
    """The boards of `roll`. Where that would run out of new ones, these go on and repeat."""
    dealer = _board_dealer(kind, size, _Wish(), rng)
    for _ in range(count):
        try:
            yield dealer.deal()
        except NoMoreError:
            dealer.is_new = lambda board: True
            yield dealer.deal()


def seed_of(seed: object) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else whole_number("seed", seed, 0)


def size_of(settings: Settings) -> tuple[int, int]:
    return read_size(cast(Size, settings.options.get("size", settings.game.size)))


def with_suitable_dice(settings: Settings) -> Settings:
    """Where the game's dice are for another language, a bag of the list's own letters takes their place."""
    game, lexicon = settings.game, settings.lexicon
    # Our games that name no language have English dice. A user's own dice may be for any.
    is_ours = not (game.dice or game.bag) or is_built_in(game)
    language = game.language or ("en" if is_ours else lexicon.language)
    on_dice = _faces(game).intersection(lexicon.alphabet)
    if lexicon.language in (None, language) and 2 * len(on_dice) >= len(lexicon.alphabet):
        return settings
    counts = {fold(letter, settings.folding): count for letter, count in lexicon.report.letters.items()}
    return settings.but(game=with_bag_of(game, counts))


def _faces(game: Game) -> set[str]:
    return {face for die in rack_dice(game) for face in die}


def dice_hints(settings: Settings) -> Iterator[Message]:
    faces = _faces(with_suitable_dice(settings).game)
    if faces.isdisjoint(settings.lexicon.alphabet):
        yield (
            f"No word of {settings.lexicon.name} has any letter that {settings.game.name} rolls.",
            Mention(" With {game}, name a game whose tiles are the list's letters."),
        )
    yield from bare_tile_hints(settings, "".join(faces))


def _playable(settings: Settings, typed: str) -> str:
    [verdict] = judge(words := PatternKind(settings), words.read("*"), [typed])
    if verdict.word not in settings.lexicon:
        raise OptionError(f"Expected a word of {settings.lexicon.name} to hide; found {typed!r:.40}.")
    if verdict.reason:
        raise OptionError(f"{verdict.word!r} would not count here: {verdict.reason.replace('_', ' ')}.")
    return fold(verdict.word, settings.folding)


def _word_counts(settings: Settings) -> tuple[int, int | None]:
    least = whole_number("min_words", settings.options.get("min_words", 0), 0)
    most = (
        whole_number("max_words", settings.options["max_words"], 0)
        if "max_words" in settings.options
        else None
    )
    if least > len(settings.lexicon):
        raise OptionError(f"No puzzle can have {least:,} words: the list has {len(settings.lexicon):,}.")
    if most is not None and least > most:
        order = Mention("Expected {min_words} to be at most {max_words}")
        raise OptionError(order, f"; found {least:,} and {most:,}.")
    return least, most


def _board_dealer(kind: BoardKind, size: tuple[int, int], wish: _Wish, rng: Random) -> "_Dealer[Board]":
    throw: Callable[[], Board | None] = partial(roll_board, kind.settings.game, *size, rng)
    if wish.word:
        throw = partial(board_with, wish.word, kind, size, rng)
    throw = _in_language(kind, throw)
    if kind.settings.game.roll_every_cell:
        reroll = _in_language(kind, partial(roll_board, kind.settings.game, *size, rng))
        throw = partial(with_every_cell_used, kind, throw, reroll)
        wish = wish._replace(aims=("use every cell in a word",))
    return _Dealer(kind, throw, wish, attrgetter("tiles"))


def _rack_dealer(kind: RackKind, tiles: int, wish: _Wish, rng: Random) -> "_Dealer[Rack]":
    game = kind.settings.game
    throw: Callable[[], Rack | None] = partial(roll_rack, game, tiles, rng)
    if game.roll_pangram:
        throw = partial(rack_from, pangrams(kind, tiles, wish.word), game, rng)
    elif wish.word:
        throw = partial(rack_with, wish.word, game, tiles, rng)

    def identity(rack: Rack) -> list[str]:
        """The same tiles in another order are the same puzzle, unless the centre changes."""
        return [rack.tiles[0], *sorted(rack.tiles)] if game.centre else sorted(rack.tiles)

    return _Dealer(kind, _in_language(kind, throw), wish, identity)


def _in_language(
    kind: WordKind[Rolled, Solution], throw: Callable[[], Rolled | None]
) -> Callable[[], Rolled | None]:
    """The dice show the game's letters, which another language may spell otherwise."""
    if kind.settings.language == kind.settings.game.language:
        return throw
    return lambda: (
        (rolled := throw()) and kind.respelt(rolled, lambda tile: fold(tile, kind.settings.folding))
    )


class _Dealer(Generic[Rolled]):
    """Throws until a puzzle is both as wished and new. A throw that breaks the game's rules gives None."""

    def __init__(
        self,
        kind: WordKind[Rolled, Solution],
        throw: Callable[[], Rolled | None],
        wish: _Wish,
        identity: Callable[[Rolled], Sequence[str]],
    ) -> None:
        self.kind: WordKind[Rolled, Solution] = kind
        self.throw: Callable[[], Rolled | None] = throw
        self.wish, self.seen = wish, Seen()
        self.is_new: Callable[[Rolled], bool] = lambda puzzle: self.seen.add(identity(puzzle))

    def deal(self) -> Rolled:
        word, least, most, _ = self.wish
        deadline = time.monotonic() + limits.ROLL_SECONDS
        tries, repeats, counts = 0, 0, []
        while not tries or (repeats < _REPEATS and time.monotonic() < deadline):
            check_wanted()
            tries += 1
            puzzle = self.throw()
            if not puzzle or (word and not self.kind.engine.play(puzzle, [word])[0]):
                continue
            if least or most is not None:
                words = self.kind.tally(puzzle).words
                if words < least or (most is not None and words > most):
                    counts.append(words)
                    continue
            if self.is_new(puzzle):
                return puzzle
            repeats += 1
        raise self.seen.no_more() if repeats else self._refusal(f"None of {tries:,} rolls", counts)

    def _refusal(self, none: str, counts: list[int]) -> OptionError:
        word, least, most, _ = self.wish
        if not counts:
            aims = [f"hold {unbound(word)!r}"] if word else []
            aims += self.wish.aims
            return OptionError(f"{none} could {' and '.join(aims)} under this game's rules.")
        if max(counts) < least:
            return OptionError(
                f"{none} had {least:,} words; the richest had {max(counts):,}. "
                "Ask for fewer, or let `best` search for a rich board."
            )
        nearest = min(counts, key=lambda words: max(least - words, words - (most or 0)))
        return OptionError(f"{none} had from {least:,} to {most:,} words; the nearest had {nearest:,}.")
