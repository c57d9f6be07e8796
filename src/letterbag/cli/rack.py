from typing import Any

import click

from letterbag.cli.options import BATCH, FILTERS, ORDER, OUTPUT, RULES, Command, shared
from letterbag.cli.solving import solve
from letterbag.cli.terminal import examples


@click.command(
    "rack",
    cls=Command,
    epilog=examples(
        "letterbag rack acknowledge",
        "letterbag rack aeinrs_ --game scrabble --limit 20",
        'letterbag rack aeinrst --game scrabble --through "*g*"',
    ),
)
@click.argument("letters", nargs=-1)
@shared(RULES, "through require", FILTERS, ORDER, OUTPUT, BATCH)
def command(letters: tuple[str, ...], **options: Any) -> int:
    """Every word that these tiles spell, in any order.

    Each tile is played once. _ is a blank, and [qu] is one tile of two letters.
    """
    return solve("rack", letters, options)
