from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.answering import write_result
from letterbag.cli.options import OUTPUT, command, shared, solver_from
from letterbag.finding.hints import result_hints
from letterbag.solving.kinds.pattern import PatternSolver
from letterbag.solving.options import MatchOptions
from letterbag.solving.result import Result


@command(
    "letterbag match c_t",
    'letterbag match "*q[^u]*" --game scrabble',
    'letterbag match "*ology" --prefer common --limit 10',
)
@click.argument("wanted", metavar="PATTERN")
@shared(MatchOptions, OUTPUT)
def match(wanted: str, format: str, **options: Any) -> int:
    """Words of the list that fit a pattern.

    _ is one letter, * is any run of letters, and [aeiou] and [^aeiou] are classes. Put a pattern with * or
    [ in quotes.
    """
    solver = solver_from(PatternSolver, MatchOptions, options)
    result = Result(solver, solver.read(wanted))
    status = write_result(result, format, {})
    terminal.hint(result_hints(result))
    return status
