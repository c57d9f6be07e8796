"""Make puzzles: random boards and racks, rich ones, and ones that hide a word."""

import os
import time
from collections.abc import Callable, Iterator
from random import Random
from typing import Unpack

from letterbag import limits
from letterbag.errors import OptionError
from letterbag.games.dice import roll_board, roll_rack
from letterbag.games.hiding import board_with, rack_with
from letterbag.letters import fold
from letterbag.lexicon import Lexicon
from letterbag.lookups import judge
from letterbag.options import Options, some_text, whole_number
from letterbag.puzzle.size import read_size
from letterbag.puzzle.tiles import Board, Puzzle, Rack
from letterbag.solver import Solver, solver_for

Size = str | tuple[int, int] | int


def roll(
    lexicon: Lexicon | None = None,
    *,
    count: int = 1,
    size: Size | None = None,
    rack: int | None = None,
    min_words: int | None = None,
    with_: str | None = None,
    seed: int | None = None,
    **options: Unpack[Options],
) -> list[str]:
    """Random boards from the game's dice or bag, as text; with `rack`, racks of that many tiles."""
    return list(rolls(solver_for(lexicon, options), count, size, rack, min_words, with_, seed))


def seed_of(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else whole_number("seed", seed, 0)


def size_of(solver: Solver, size: Size | None) -> tuple[int, int]:
    return solver.game.size if size is None else read_size(size)


def rolled_board(solver: Solver, size: tuple[int, int], rng: Random) -> Board:
    board = roll_board(solver.game, *size, rng)
    return board if solver.language == solver.game.language else _folded(solver, board)


def _folded(solver: Solver, board: Board) -> Board:
    """The dice show the game's letters, which another language may spell otherwise."""
    return Board(board.columns, tuple(fold(" ".join(board.tiles), solver.language).split()))


def rolls(
    solver: Solver,
    count: int,
    size: Size | None,
    rack: int | None,
    min_words: int | None,
    word: str | None,
    seed: int | None,
) -> Iterator[str]:
    game, rng = solver.game, Random(seed_of(seed))
    least = 0 if min_words is None else whole_number("min_words", min_words, 0)
    hidden = None if word is None else _playable(solver, some_text("the word", word))
    if size is not None and rack is not None:
        raise OptionError("Expected the size of a board or of a rack; found both.")
    if rack is None and size is None and game.rolls_racks:
        rack = game.rack_size
    tiles = None if rack is None else whole_number("rack", rack, 1, limits.RACK_TILES)
    shape = size_of(solver, size)
    if tiles is None:
        solver.check_boards_allowed()

    def attempt() -> Puzzle | None:
        if tiles is not None:
            made = rack_with(hidden, game, tiles, rng) if hidden else roll_rack(game, tiles, rng)
            return made and Rack(tuple(fold(tile, solver.language) for tile in made.tiles))
        if hidden:
            board = board_with(hidden, game, shape, solver.scoring.moves, rng)
            return board and _folded(solver, board)
        return rolled_board(solver, shape, rng)

    puzzles = (_first_fit(solver, attempt, least, hidden) for _ in range(whole_number("count", count, 1)))
    return (each.text(game.lone_q_is_qu) if isinstance(each, Board) else str(each) for each in puzzles)


def _playable(solver: Solver, typed: str) -> str:
    verdict = judge(solver, None, [typed])[0]
    if verdict.reason == "not_a_word":
        raise OptionError(f"Expected a word of {solver.lexicon.name} to hide; found {typed!r:.40}.")
    if verdict.reason:
        raise OptionError(f"{verdict.word!r} would not count here: {verdict.reason.replace('_', ' ')}.")
    return verdict.word


def _first_fit(solver: Solver, attempt: Callable[[], Puzzle | None], least: int, word: str | None) -> Puzzle:
    if least > len(solver.lexicon):
        raise OptionError(f"No puzzle can have {least:,} words: the list has {len(solver.lexicon):,}.")
    deadline = time.monotonic() + limits.ROLL_SECONDS
    tries, richest = 0, None
    while time.monotonic() < deadline:
        tries += 1
        if (puzzle := attempt()) and (not word or solver.play(puzzle, [word])[0]):
            if not least or (words := solver.tally(puzzle).words) >= least:
                return puzzle
            richest = max(richest or 0, words)
    if richest is None:
        raise OptionError(f"None of {tries:,} rolls could hold {word!r} under this game's rules.")
    raise OptionError(
        f"None of {tries:,} rolls had {least:,} words; the richest had {richest:,}. "
        "Ask for fewer, or let `letterbag best` search for a rich board."
    )
