"""Random boards and racks: any at all, rich ones, and ones that hide a word."""

import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import TypeVar, Unpack

from letterbag import limits
from letterbag.errors import Mention, Message, OptionError
from letterbag.finding.hints import bare_tile_hints
from letterbag.games import Game, game_names, load_game
from letterbag.judging.verdicts import judge
from letterbag.letters import fold, unbound
from letterbag.lexicon import Lexicon
from letterbag.making.dice import rack_dice, roll_board, roll_rack, with_bag_of
from letterbag.making.hiding import board_with, rack_with
from letterbag.puzzle.size import read_size
from letterbag.puzzle.tiles import Board, Rack
from letterbag.solving.kinds.board import BoardSolver
from letterbag.solving.kinds.pattern import PatternSolver
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.options import TotalsOptions, some_text, whole_number
from letterbag.solving.solver import Kind, Solver, solver_for

Size = str | tuple[int, int] | int
Rolled = TypeVar("Rolled", Rack, Board)


class RollOptions(TotalsOptions, total=False):
    through: str | None


def roll(
    lexicon: Lexicon | None = None,
    *,
    count: int = 1,
    size: Size | None = None,
    rack: int | None = None,
    min_words: int | None = None,
    with_: str | None = None,
    seed: int | None = None,
    **options: Unpack[RollOptions],
) -> list[str]:
    """Random boards from the game's dice or bag, as text; with `rack`, racks of that many tiles."""
    return list(
        rolls(
            solver_for(PatternSolver, RollOptions, lexicon, options),
            count,
            size,
            rack,
            min_words,
            with_,
            seed,
        )
    )


def rolls(
    solver: PatternSolver,
    count: int = 1,
    size: Size | None = None,
    rack: int | None = None,
    min_words: int | None = None,
    with_: str | None = None,
    seed: int | None = None,
) -> Iterator[str]:
    solver = with_suitable_dice(solver)
    game, rng, turns = solver.game, Random(seed_of(seed)), range(whole_number("count", count, 1))
    least = 0 if min_words is None else whole_number("min_words", min_words, 0)
    if least > len(solver.lexicon):
        raise OptionError(f"No puzzle can have {least:,} words: the list has {len(solver.lexicon):,}.")
    word = None if with_ is None else _playable(solver, some_text("with_", with_))
    if size is not None and rack is not None:
        raise OptionError("Expected the size of a board or of a rack; found both.")
    if rack is None and (size is not None or not game.rolls_racks):
        boards, shape = BoardSolver(solver.lexicon, solver.options), size_of(solver, size)
        deal = partial(board_with, word, boards, shape) if word else partial(roll_board, game, *shape)
        return (_first_fit(boards, deal, rng, least, word).text(game.lone_q_is_qu) for _ in turns)
    racks = RackSolver(solver.lexicon, solver.options)
    tiles = game.rack_size if rack is None else whole_number("rack", rack, 1, limits.RACK_TILES)
    draw = partial(rack_with, word, game, tiles) if word else partial(roll_rack, game, tiles)
    return (str(_first_fit(racks, draw, rng, least, word)) for _ in turns)


def seed_of(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else whole_number("seed", seed, 0)


def size_of(solver: Solver, size: Size | None) -> tuple[int, int]:
    return solver.game.size if size is None else read_size(size)


def rolled_board(solver: BoardSolver, size: tuple[int, int], rng: Random) -> Board:
    return _in_language(solver, roll_board(solver.game, *size, rng))


def with_suitable_dice(solver: Kind) -> Kind:
    """Where the game's dice are for another language, a bag of the list's own letters takes their place."""
    game, lexicon = solver.game, solver.lexicon
    # Our games that name no language have English dice. A user's own dice may be for any.
    is_ours = not (game.dice or game.bag) or (game.name in game_names() and game == load_game(game.name))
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


def _in_language(solver: Solver[Rolled], rolled: Rolled) -> Rolled:
    """The dice show the game's letters, which another language may spell otherwise."""
    if solver.language == solver.game.language:
        return rolled
    return solver.respelt(rolled, lambda tile: fold(tile, solver.folding))


def _playable(solver: PatternSolver, typed: str) -> str:
    [verdict] = judge(solver, solver.read("*"), [typed])
    if verdict.word not in solver.lexicon:
        raise OptionError(f"Expected a word of {solver.lexicon.name} to hide; found {typed!r:.40}.")
    if verdict.reason:
        raise OptionError(f"{verdict.word!r} would not count here: {verdict.reason.replace('_', ' ')}.")
    return fold(verdict.word, solver.folding)


def _first_fit(
    solver: Solver[Rolled], deal: Callable[[Random], Rolled | None], rng: Random, least: int, word: str | None
) -> Rolled:
    deadline = time.monotonic() + limits.ROLL_SECONDS
    tries, richest = 0, None
    while time.monotonic() < deadline:
        tries += 1
        puzzle = (dealt := deal(rng)) and _in_language(solver, dealt)
        if puzzle and (not word or solver.engine.play(puzzle, [word])[0]):
            if not least or (words := solver.tally(puzzle).words) >= least:
                return puzzle
            richest = max(richest or 0, words)
    if richest is None:
        raise OptionError(
            f"None of {tries:,} rolls could hold {unbound(word or '')!r} under this game's rules."
        )
    raise OptionError(
        f"None of {tries:,} rolls had {least:,} words; the richest had {richest:,}. "
        "Ask for fewer, or let `best` search for a rich board."
    )
