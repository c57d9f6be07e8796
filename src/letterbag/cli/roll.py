from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.formats import csv_lines, stream_json
from letterbag.cli.options import OUTPUT, RULES, Command, shared, solver_of, take_format
from letterbag.hints import dice_hints
from letterbag.rolling import rolls


@click.command(
    "roll",
    cls=Command,
    epilog=terminal.examples(
        "letterbag roll --game boggle --count 3 --seed 7",
        "letterbag roll --game boggle --min-words 300 --with pirate",
        "letterbag roll --game scrabble --rack 7",
    ),
)
@click.option("--count", metavar="N", type=int, default=1, help="How many puzzles, one a line.")
@click.option("--rack", metavar="N", type=int, help="Roll racks of this many tiles.")
@click.option("--min-words", metavar="N", type=int, help="Each puzzle has at least this many words.")
@click.option("--with", "word", metavar="WORD", help="Each puzzle hides this word.")
@shared("size seed", RULES, "moves", OUTPUT)
def command(
    count: int,
    size: str | None,
    rack: int | None,
    min_words: int | None,
    word: str | None,
    seed: int | None,
    **options: Any,
) -> None:
    """Random boards or racks from a game's dice or bag."""
    format = take_format(options)
    solver = solver_of(options)
    terminal.hint(dice_hints(solver))
    puzzles = rolls(solver, count, size, rack, min_words, word, seed)
    if format == "json":
        stream_json("roll", "puzzles", puzzles, lambda: True)
    elif format == "csv":
        terminal.write("puzzle\n")
        terminal.stream_lines(csv_lines([puzzle] for puzzle in puzzles))
    else:
        terminal.stream_lines(puzzles)
