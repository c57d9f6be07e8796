"""Random boards and racks: any at all, rich ones, and ones that hide a word."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from random import Random
from typing import Generic, NamedTuple, TypeVar, Unpack

from letterbag import limits
from letterbag.engines.contract import check_wanted
from letterbag.errors import Mention, Message, OptionError
from letterbag.finding.hints import bare_tile_hints
from letterbag.games import Game, is_built_in
from letterbag.judging.verdicts import judge
from letterbag.letters import fold, unbound
from letterbag.making.dice import rack_dice, roll_board, roll_rack, with_bag_of
from letterbag.making.hiding import board_with, rack_with
from letterbag.making.playable import pangrams, rack_from, with_every_cell_used
from letterbag.making.seen import NoMoreError, Seen
from letterbag.puzzle.size import read_size
from letterbag.puzzle.tiles import Board, Rack
from letterbag.solving.kinds.board import BoardSolver
from letterbag.solving.kinds.pattern import PatternSolver
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.options import LexiconLike, TotalsOptions, some_text, whole_number
from letterbag.solving.solver import Kind, Solver, solver_for

Size = str | tuple[int, int] | int
Rolled = TypeVar("Rolled", Rack, Board)

_REPEATS = 100_000  # in a row, after which there is taken to be no new puzzle


class RollOptions(TotalsOptions, total=False):
    through: str | None


class _Wish(NamedTuple):
    word: str | None = None
    min_words: int = 0
    max_words: int | None = None


def roll(
    lexicon: LexiconLike = None,
    *,
    count: int = 1,
    size: Size | None = None,
    rack: int | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    with_: str | None = None,
    seed: int | None = None,
    **options: Unpack[RollOptions],
) -> list[str]:
    """Different boards from the game's dice or bag, as text; with `rack`, racks of that many tiles."""
    solver = solver_for(PatternSolver, RollOptions, lexicon, options)
    return list(rolls(solver, count, size, rack, min_words, max_words, with_, seed))


def rolls(
    solver: PatternSolver,
    count: int = 1,
    size: Size | None = None,
    rack: int | None = None,
    min_words: int | None = None,
    max_words: int | None = None,
    with_: str | None = None,
    seed: int | None = None,
) -> Iterator[str]:
    solver = with_suitable_dice(solver)
    game, rng, turns = solver.game, Random(seed_of(seed)), range(whole_number("count", count, 1))
    word = None if with_ is None else _playable(solver, some_text("with_", with_))
    wish = _Wish(word, *_word_counts(solver, min_words, max_words))
    if size is not None and rack is not None:
        raise OptionError("Expected the size of a board or of a rack; found both.")
    if rack is None and (size is not None or not game.rolls_racks):
        boards = _board_dealer(BoardSolver(solver.lexicon, solver.options), size_of(solver, size), wish, rng)
        return (boards.deal().text(game.lone_q_is_qu) for _ in turns)
    tiles = game.rack_size if rack is None else whole_number("rack", rack, 1, limits.RACK_TILES)
    racks = _rack_dealer(RackSolver(solver.lexicon, solver.options), tiles, wish, rng)
    return (str(racks.deal()) for _ in turns)


def rolled_boards(solver: BoardSolver, size: tuple[int, int], count: int, rng: Random) -> Iterator[Board]:
    """The boards of `roll`. Where that would run out of new ones, these go on and repeat."""
    dealer = _board_dealer(solver, size, _Wish(), rng)
    for _ in range(count):
        try:
            yield dealer.deal()
        except NoMoreError:
            dealer.is_new = lambda board: True
            yield dealer.deal()


def seed_of(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else whole_number("seed", seed, 0)


def size_of(solver: Solver, size: Size | None) -> tuple[int, int]:
    return solver.game.size if size is None else read_size(size)


def with_suitable_dice(solver: Kind) -> Kind:
    """Where the game's dice are for another language, a bag of the list's own letters takes their place."""
    game, lexicon = solver.game, solver.lexicon
    # Our games that name no language have English dice. A user's own dice may be for any.
    is_ours = not (game.dice or game.bag) or is_built_in(game)
    language = game.language or ("en" if is_ours else lexicon.language)
    on_dice = _faces(game).intersection(lexicon.alphabet)
    if lexicon.language in (None, language) and 2 * len(on_dice) >= len(lexicon.alphabet):
        return solver
    counts = {fold(letter, solver.folding): count for letter, count in lexicon.report.letters.items()}
    return solver.but(game=with_bag_of(game, counts))


def _faces(game: Game) -> set[str]:
    return {face for die in rack_dice(game) for face in die}


def dice_hints(solver: Solver) -> Iterator[Message]:
    faces = _faces(with_suitable_dice(solver).game)
    if faces.isdisjoint(solver.lexicon.alphabet):
        yield (
            f"No word of {solver.lexicon.name} has any letter that {solver.game.name} rolls.",
            Mention(" Give a {game} whose tiles are the list's letters."),
        )
    yield from bare_tile_hints(solver, "".join(faces))


def _playable(solver: PatternSolver, typed: str) -> str:
    [verdict] = judge(solver, solver.read("*"), [typed])
    if verdict.word not in solver.lexicon:
        raise OptionError(f"Expected a word of {solver.lexicon.name} to hide; found {typed!r:.40}.")
    if verdict.reason:
        raise OptionError(f"{verdict.word!r} would not count here: {verdict.reason.replace('_', ' ')}.")
    return fold(verdict.word, solver.folding)


def _word_counts(solver: Solver, min_words: int | None, max_words: int | None) -> tuple[int, int | None]:
    least = 0 if min_words is None else whole_number("min_words", min_words, 0)
    most = None if max_words is None else whole_number("max_words", max_words, 0)
    if least > len(solver.lexicon):
        raise OptionError(f"No puzzle can have {least:,} words: the list has {len(solver.lexicon):,}.")
    if most is not None and least > most:
        order = Mention("Expected {min_words} to be at most {max_words}")
        raise OptionError(order, f"; found {least:,} and {most:,}.")
    return least, most


def _board_dealer(solver: BoardSolver, size: tuple[int, int], wish: _Wish, rng: Random) -> "_Dealer[Board]":
    throw: Callable[[], Board | None] = partial(roll_board, solver.game, *size, rng)
    if wish.word:
        throw = partial(board_with, wish.word, solver, size, rng)
    throw = _in_language(solver, throw)
    if solver.game.roll_every_cell:
        reroll = _in_language(solver, partial(roll_board, solver.game, *size, rng))
        throw = partial(with_every_cell_used, solver, throw, reroll)
    return _Dealer(solver, throw, wish, attrgetter("tiles"))


def _rack_dealer(solver: RackSolver, tiles: int, wish: _Wish, rng: Random) -> "_Dealer[Rack]":
    game = solver.game
    throw: Callable[[], Rack | None] = partial(roll_rack, game, tiles, rng)
    if game.roll_pangram:
        throw = partial(rack_from, pangrams(solver, tiles, wish.word), game, rng)
    elif wish.word:
        throw = partial(rack_with, wish.word, game, tiles, rng)

    def identity(rack: Rack) -> list[str]:
        """The same tiles in another order are the same puzzle, unless the centre changes."""
        return [rack.tiles[0], *sorted(rack.tiles)] if game.centre else sorted(rack.tiles)

    return _Dealer(solver, _in_language(solver, throw), wish, identity)


def _in_language(solver: Solver[Rolled], throw: Callable[[], Rolled | None]) -> Callable[[], Rolled | None]:
    """The dice show the game's letters, which another language may spell otherwise."""
    if solver.language == solver.game.language:
        return throw
    return lambda: (rolled := throw()) and solver.respelt(rolled, lambda tile: fold(tile, solver.folding))


class _Dealer(Generic[Rolled]):
    """Throws until a puzzle is both as wished and new. A throw that breaks the game's rules gives None."""

    def __init__(
        self,
        solver: Solver[Rolled],
        throw: Callable[[], Rolled | None],
        wish: _Wish,
        identity: Callable[[Rolled], Sequence[str]],
    ) -> None:
        self.solver: Solver[Rolled] = solver
        self.throw: Callable[[], Rolled | None] = throw
        self.wish, self.seen = wish, Seen()
        self.is_new: Callable[[Rolled], bool] = lambda puzzle: self.seen.add(identity(puzzle))

    def deal(self) -> Rolled:
        word, least, most = self.wish
        deadline = time.monotonic() + limits.ROLL_SECONDS
        tries, repeats, counts = 0, 0, []
        while not tries or (repeats < _REPEATS and time.monotonic() < deadline):
            check_wanted()
            tries += 1
            puzzle = self.throw()
            if not puzzle or (word and not self.solver.engine.play(puzzle, [word])[0]):
                continue
            if least or most is not None:
                words = self.solver.tally(puzzle).words
                if words < least or (most is not None and words > most):
                    counts.append(words)
                    continue
            if self.is_new(puzzle):
                return puzzle
            repeats += 1
        raise self.seen.no_more() if repeats else self._refusal(f"None of {tries:,} rolls", counts)

    def _refusal(self, none: str, counts: list[int]) -> OptionError:
        word, least, most = self.wish
        if not counts:
            aims = [f"hold {unbound(word)!r}"] if word else []
            if self.solver.mode == "grid" and self.solver.game.roll_every_cell:
                aims.append("use every cell in a word")
            return OptionError(f"{none} could {' and '.join(aims)} under this game's rules.")
        if max(counts) < least:
            return OptionError(
                f"{none} had {least:,} words; the richest had {max(counts):,}. "
                "Ask for fewer, or let `best` search for a rich board."
            )
        nearest = min(counts, key=lambda words: max(least - words, words - (most or 0)))
        return OptionError(f"{none} had from {least:,} to {most:,} words; the nearest had {nearest:,}.")
