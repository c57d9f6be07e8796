from typing import Any

import click

from letterbag.cli.driver import Driver
from letterbag.cli.options import BATCH, OUTPUT, command, shared
from letterbag.cli.views.board import rack_lines
from letterbag.cli.views.result import Page
from letterbag.kinds.rack import RackKind, RackOptions
from letterbag.letters import fold
from letterbag.solving.result import Find


@command(
    "letterbag rack acknowledge",
    "letterbag rack aeinrs_ --game scrabble --limit 20",
    "letterbag rack aeinrst --game scrabble --through g",
    "letterbag rack gamnpil -g spelling-bee --hints --found gain,gang",
    everyday="length starts ends contains limit define hints found",
)
@click.argument("letters", nargs=-1)
@shared(RackOptions, OUTPUT, BATCH)
def rack(letters: tuple[str, ...], **options: Any) -> int:
    """Every word that these tiles spell, in any order.

    Each tile is played once. _ is a blank, and [qu] is one tile of two letters. With no LETTERS, it asks
    for one rack after another.
    """
    return Driver(RackKind, options).run(letters, RackPage.view)


class RackPage(Page):
    def drawing(self) -> list[str]:
        return ["", *rack_lines(self.result.puzzle, self.settings, self.style), ""]

    def asides(self, finds: list[Find]) -> list[str]:
        scoring, folding, rack = self.settings.scoring, self.settings.folding, self.result.puzzle
        pangrams = (
            x for x in finds if scoring.pangram_bonus and scoring.pangram_points(rack, fold(x.word, folding))
        )
        return self.style.section("Pangrams", self.style.columns(list(map(self.text, pangrams))))
