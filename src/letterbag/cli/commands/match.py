from typing import Any

import click

from letterbag.cli.driver import Driver
from letterbag.cli.options import BATCH, OUTPUT, command, shared
from letterbag.cli.views.result import Page
from letterbag.kinds.pattern import PatternKind
from letterbag.solving.options import ResultOptions


@command(
    "letterbag match c_t",
    "letterbag match 12321",
    'letterbag match "*q[^u]*" --game scrabble',
    'letterbag match "*ology" --prefer common --limit 10',
    everyday="require without limit define",
)
@click.argument("wanted", metavar="[PATTERN]", required=False)
@shared(ResultOptions, OUTPUT, BATCH)
def match(wanted: str | None, **options: Any) -> int:
    """Words of the list that fit a pattern.

    _ is one letter, * is any run of letters, and [aeiou] and [^aeiou] are classes. The digits 1 to 9
    are different letters, as in a codeword. Put a pattern with * or [ in quotes.
    """
    return Driver(PatternKind, options).run([] if wanted is None else [wanted], Page.view)
