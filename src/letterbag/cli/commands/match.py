from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.answering import write_result
from letterbag.cli.inputs import is_prompted
from letterbag.cli.options import OUTPUT, command, shared, solver_from
from letterbag.finding.hints import result_hints
from letterbag.solving.kinds.pattern import PatternSolver
from letterbag.solving.options import MatchOptions
from letterbag.solving.result import Result


@command(
    "letterbag match c_t",
    'letterbag match "*q[^u]*" --game scrabble',
    'letterbag match "*ology" --prefer common --limit 10',
    everyday="require without limit define",
)
@click.argument("wanted", metavar="[PATTERN]", required=False)
@shared(MatchOptions, OUTPUT)
def match(wanted: str | None, format: str, **options: Any) -> int:
    """Words of the list that fit a pattern.

    _ is one letter, * is any run of letters, and [aeiou] and [^aeiou] are classes. Put a pattern with * or
    [ in quotes.
    """
    if wanted is None and not is_prompted([]):
        raise click.UsageError("Missing argument 'PATTERN'.")
    solver = solver_from(PatternSolver, MatchOptions, options)

    def respond(text: str) -> int:
        result = Result(solver, solver.read(text))
        with terminal.hinting(result_hints(result)):
            return write_result(result, format, {})

    if wanted is not None:
        return respond(wanted)
    from letterbag.cli.prompt import converse

    return converse("pattern", solver, respond)
