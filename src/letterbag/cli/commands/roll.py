from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.formats import csv_lines, stream_json
from letterbag.cli.options import OUTPUT, command, shared, solver_from
from letterbag.cli.views.board import board_lines
from letterbag.cli.views.style import Style
from letterbag.making.dealing import RollOptions, dice_hints, rolls
from letterbag.puzzle.board import read_board
from letterbag.solving.kinds.pattern import PatternSolver


@command(
    "letterbag roll --game boggle --count 3 --seed 7",
    "letterbag roll --game boggle --min-words 300 --with pirate",
    "letterbag roll --game scrabble --rack 7",
    everyday="size seed",
)
@click.option("--count", metavar="N", type=int, default=1, help="How many puzzles. They all differ.")
@click.option("--rack", metavar="N", type=int, help="Roll racks of this many tiles.")
@click.option("--min-words", metavar="N", type=int, help="Each puzzle has at least this many words.")
@click.option("--max-words", metavar="N", type=int, help="Each puzzle has at most this many words.")
@click.option("--with", "with_", metavar="WORD", help="Each puzzle hides this word.")
@shared("size seed", RollOptions, OUTPUT)
def roll(format: str, **options: Any) -> None:
    """Random boards or racks from a game's dice or bag."""
    own = ("count", "size", "rack", "min_words", "max_words", "with_", "seed")
    request = {name: options.pop(name) for name in own}
    solver = solver_from(PatternSolver, RollOptions, options)
    terminal.hint(dice_hints(solver))
    puzzles = rolls(solver, **request)
    if format == "json":
        stream_json("roll", "puzzles", puzzles, lambda: True)
    elif format == "csv":
        terminal.write("puzzle\n")
        terminal.stream_lines(csv_lines([puzzle] for puzzle in puzzles))
    elif format == "pretty":
        style = Style.of_terminal()
        terminal.stream_lines(_drawn(puzzle, solver, style) for puzzle in puzzles)
    else:
        terminal.stream_lines(puzzles)


def _drawn(puzzle: str, solver: PatternSolver, style: Style) -> str:
    """A board is drawn above its text, which is there to be copied."""
    if "/" not in puzzle:
        return puzzle
    board = read_board(puzzle, solver.folding, solver.game.lone_q_is_qu)
    return "\n".join(["", *board_lines(board, solver, style), "", puzzle])
