from typing import Any

import click

from letterbag.cli.options import FILTERS, LISTS, ORDER, OUTPUT, Command, shared, solver_of, take_format
from letterbag.cli.solving import write_result
from letterbag.cli.terminal import examples, hint
from letterbag.hints import pattern_hints
from letterbag.lookups import match_result
from letterbag.puzzle.pattern import Pattern


@click.command(
    "match",
    cls=Command,
    epilog=examples(
        "letterbag match c_t",
        'letterbag match "*q[^u]*" --game scrabble',
        'letterbag match "*ology" --prefer common --limit 10',
    ),
)
@click.argument("wanted", metavar="PATTERN")
@shared(LISTS, "game engine min_length max_length require", FILTERS, ORDER, OUTPUT)
def command(wanted: str, **options: Any) -> int:
    """Words of the list that fit a pattern.

    _ is one letter, * is any run of letters, and [aeiou] and [^aeiou] are classes. Put a pattern with * or
    [ in quotes.
    """
    format = take_format(options)
    solver = solver_of(options)
    result = match_result(solver, wanted)
    status = write_result(result, format)
    hint(pattern_hints(result, Pattern(wanted, solver.language)))
    return status
