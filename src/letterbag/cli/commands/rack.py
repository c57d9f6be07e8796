from typing import Any

import click

from letterbag.cli.answering import answer
from letterbag.cli.options import BATCH, OUTPUT, command, shared, solver_from
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.options import RackOptions


@command(
    "letterbag rack acknowledge",
    "letterbag rack aeinrs_ --game scrabble --limit 20",
    "letterbag rack aeinrst --game scrabble --through g",
    everyday="length starts ends contains limit define",
)
@click.argument("letters", nargs=-1)
@shared(RackOptions, OUTPUT, BATCH)
def rack(letters: tuple[str, ...], **options: Any) -> int:
    """Every word that these tiles spell, in any order.

    Each tile is played once. _ is a blank, and [qu] is one tile of two letters. With no LETTERS, it asks
    for one rack after another.
    """
    return answer("rack", letters, options, lambda x: (solver_from(RackSolver, RackOptions, options), x))
