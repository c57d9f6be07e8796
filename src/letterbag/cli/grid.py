from typing import Any

import click

from letterbag.cli.options import BATCH, FILTERS, ORDER, OUTPUT, RULES, Command, shared
from letterbag.cli.solving import solve
from letterbag.cli.terminal import examples


@click.command(
    "grid",
    cls=Command,
    epilog=examples(
        "letterbag grid bats/trpg/veip/nmsi --game boggle",
        "letterbag grid bats trpg veip nmsi --show pirate",
        "letterbag grid ba.s/t_pg/veip/.msi --min-length 7",
    ),
)
@click.argument("board", nargs=-1)
@click.option("--show", metavar="WORD", help="Draw this word's path on the board.")
@shared(RULES, "moves require", FILTERS, ORDER, OUTPUT, BATCH)
def command(board: tuple[str, ...], show: str | None, **options: Any) -> int:
    """Every word traced through touching cells.

    Each cell is used once. Rows end at /. _ is a blank, a dot is a hole, [qu] is one cell, and [e:dl],
    [e:tl], [e:dw] and [e:tw] are bonus cells.
    """
    return solve("grid", board, options, show)
