from functools import partial
from typing import Any, get_args

import click

from letterbag.cli import messages, output
from letterbag.cli.driver import Driver, write
from letterbag.cli.formats import write_csv
from letterbag.cli.options import BATCH, OUTPUT, command, option, shared
from letterbag.cli.position_intake import PositionIntake
from letterbag.cli.views.crossword import plays_view, ruling_view
from letterbag.cli.views.style import Style
from letterbag.errors import OptionError
from letterbag.kinds.crossword.advised import Advised
from letterbag.kinds.crossword.kind import PlayOptions, PositionKind
from letterbag.kinds.crossword.plays import Plays
from letterbag.kinds.crossword.tabletop import PlaySort
from letterbag.puzzle.crossword.position import Position
from letterbag.solving.hints import no_tournament_list
from letterbag.solving.kind import Json

_ON_A_SCREEN = 20  # plays


@command(
    'letterbag play aeinrst --position "8D WINDY, 7C GALE"',
    "letterbag play quizer_ --game wwf --limit 10",
    'letterbag play --position "8D WINDY, 7C GALE" --show "E3 JAVELIN"',
    everyday="file sort limit define json",
)
@click.argument("letters", metavar="[RACK]", nargs=-1)
@click.option("--position", metavar="TEXT", help="The board: plays, rows, a CGP or a GCG. Default: empty.")
@click.option("--show", metavar="PLAY", help="Draw and score this play, or say why it is illegal.")
@shared(
    PlayOptions,
    OUTPUT,
    BATCH,
    sort=option(get_args(PlaySort), "Value weighs what follows a play too. Default: value on a terminal."),
)
def play(letters: tuple[str, ...], position: str | None, show: str | None, **options: Any) -> int:
    """The best plays on a Scrabble or Words With Friends board.

    8D WINDY starts at row 8, column D and goes across; D8 WINDY goes down. A blank is _ in the rack, and a
    small letter on the board. RACK may be left out where the position gives one. With neither, it asks for
    one position after another. -f reads a file, or a screenshot with its rack and game.
    """
    if options["batch"] and position is not None:
        raise OptionError("--batch reads a CGP a line from -f or standard input; found --position too.")
    if options["totals"]:
        options["limit"] = 0
    elif options["format"] == "pretty" and options["limit"] is None:
        options["limit"] = _ON_A_SCREEN
    if options["format"] == "pretty" and not (options["batch"] or options["totals"]):
        options["sort"] = options["sort"] or "value"
    driver = Driver(PositionKind, options, PositionIntake(position, may_ask=show is None, pictures=options))
    if show is None:
        return driver.run(letters, plays_view)
    if driver.batch or driver.totals:
        raise OptionError("--show draws one play on one board; found --batch or --totals too.")
    return driver.each(letters, partial(_show, show, driver.format))


def _show(text: str, format: str, kind: PositionKind, position: Position, more: Json) -> int:
    from letterbag.kinds.crossword.legality import rule_on

    ruling = rule_on(kind.table, position, text)
    plays = kind.solve(position) if position.rack else Plays(kind.table, position)
    if ruling.play and not ruling.reason and isinstance(plays, Advised):
        ruling = ruling._replace(play=plays.judged(ruling.play))
    unknown = no_tournament_list(kind.settings) if ruling.reason == "not_a_word" else ()
    with messages.hinting([*ruling.guesses, *unknown, *plays.hints()]):
        if format == "json":
            write(plays, format, {**more, "show": ruling.to_dict()})
        elif format == "csv":
            write_csv(["valid", "reason", *plays.table()[0]], [ruling.to_dict()])
        else:
            output.write_lines(ruling_view(ruling, plays, Style.of_terminal(format)))
    return output.NOTHING_FOUND if ruling.reason else 0
