from collections.abc import Iterator
from typing import Any

import click

from letterbag.cli.driver import Driver
from letterbag.cli.options import BATCH, OUTPUT, command, option, shared
from letterbag.cli.views.phrases import phrase_lines
from letterbag.cli.views.style import Style
from letterbag.kinds.boxed import Box, BoxedKind
from letterbag.letters import capital
from letterbag.solving.phrases import PhraseOptions


@command(
    "letterbag boxed atk/hri/fes/lun",
    "letterbag boxed atk hri fes lun --include frankfurter",
    "letterbag boxed luasgcyhkzop -w common --limit 5",
    everyday="limit",
)
@click.argument("sides", nargs=-1)
@shared(
    PhraseOptions,
    OUTPUT,
    BATCH,
    max_words=option("N", "The most words in a solution."),
    include=option("WORD", "Every solution has this word.", multiple=True),
)
def boxed(sides: tuple[str, ...], **options: Any) -> int:
    """Letter Boxed: the solutions of fewest words.

    Split the sides with /, commas or spaces. Twelve letters alone are four sides of three. Solutions of
    the best-known words come first.
    """
    return Driver(BoxedKind, options).run(sides, _view)


def _view(box: Box) -> Iterator[str]:
    settings, style = box.settings, Style.of_terminal()
    sides = ("".join(capital(letter, settings.language) for letter in side) for side in box.sides)
    top = style.wrapped(style.bold(" / ".join(sides)))
    return phrase_lines(box, "solution", settings.everyday or settings.prefer, top)
