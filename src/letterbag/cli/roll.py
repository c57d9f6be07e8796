from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.formats import csv_lines, write_json
from letterbag.cli.options import OUTPUT, RULES, shared, solver_of, take_format
from letterbag.errors import OptionError
from letterbag.hints import dice_hints
from letterbag.rolling import rolls


@click.command(
    "roll",
    epilog=terminal.examples(
        "letterbag roll --game boggle --count 3 --seed 7",
        "letterbag roll --game boggle --min-words 300 --with pirate",
        "letterbag roll --game scrabble --rack 7",
    ),
)
@click.option("--count", metavar="N", type=int, default=1, help="How many puzzles, one a line.")
@click.option("--rack", metavar="N", type=int, help="Roll racks of this many tiles.")
@click.option("--min-words", metavar="N", type=int, help="Each puzzle has at least this many words.")
@click.option("--with", "words", metavar="WORD", multiple=True, help="Each puzzle hides this word.")
@shared("size seed", RULES, "moves", OUTPUT)
def command(
    count: int,
    size: str | None,
    rack: int | None,
    min_words: int | None,
    words: tuple[str, ...],
    seed: int | None,
    **options: Any,
) -> None:
    """Random boards or racks from a game's dice or bag."""
    format = take_format(options)
    if len(words) > 1:
        raise OptionError(f"Expected one word to hide; found {len(words)}.")
    solver = solver_of(options)
    terminal.hint(dice_hints(solver))
    puzzles = rolls(solver, count, size, rack, min_words, words[0] if words else None, seed)
    if format == "json":
        write_json({"mode": "roll", "puzzles": puzzles, "count": count})
    elif format == "csv":
        terminal.write("puzzle\n")
        terminal.stream_lines(csv_lines([puzzle] for puzzle in puzzles))
    else:
        terminal.stream_lines(puzzles)
