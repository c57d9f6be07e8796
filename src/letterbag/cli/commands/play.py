import re
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.answering import Stopwatch
from letterbag.cli.formats import asked_columns, write_csv, write_json
from letterbag.cli.inputs import position_from, typed
from letterbag.cli.options import BATCH, OUTPUT, command, shared, solver_from
from letterbag.cli.views.crossword import plays_view, ruling_view
from letterbag.cli.views.style import Style
from letterbag.errors import OptionError
from letterbag.finding.hints import position_hints
from letterbag.puzzle.crossword.notation import PLACE
from letterbag.puzzle.crossword.position import Position
from letterbag.solving.crossword import Plays
from letterbag.solving.kinds.position import PositionSolver, lexicon_hints, with_lexicon
from letterbag.solving.options import PlayOptions

_ON_A_SCREEN = 20  # plays
_COLUMNS = ["word", "play", "score", "row", "column", "down", "blanks", "leave", "crosses", "gloss"]


@command(
    'letterbag play aeinrst --position "8D WINDY, 7C GALE"',
    "letterbag play quizer_ --game wwf --limit 10",
    'letterbag play --position "8D WINDY, 7C GALE" --show "E3 JAVELIN"',
    everyday="file limit define json",
)
@click.argument("letters", metavar="[RACK]", nargs=-1)
@click.option("--position", metavar="TEXT", help="The board: plays, rows, a CGP or a GCG. Default: empty.")
@click.option("--show", metavar="PLAY", help="Draw and score this play, or say why it is illegal.")
@shared(PlayOptions, OUTPUT, BATCH)
def play(letters: tuple[str, ...], position: str | None, show: str | None, **options: Any) -> int:
    """The best plays on a Scrabble or Words With Friends board.

    8D WINDY starts at row 8, column D and goes across; D8 WINDY goes down. A blank is _ in the rack, and a
    small letter on the board. RACK may be left out where the position gives one.
    """
    format, file, batch, totals, threads = map(options.pop, ("format", "file", "batch", "totals", "threads"))
    if batch and (letters or position is not None):
        raise OptionError(
            "--batch reads a CGP a line from -f or standard input; found a rack or --position too."
        )
    if show is not None and (batch or totals):
        raise OptionError("--show draws one play on one board; found --batch or --totals too.")
    if position is not None and file is not None:
        raise OptionError("Expected --position or -f; found both.")
    rack = _rack(letters) if letters else None
    if file is not None and not batch:
        position = position_from(file, "position", options["encoding"])
    if totals:
        options["limit"] = 0
    elif format == "pretty" and options["limit"] is None:
        options["limit"] = _ON_A_SCREEN
    watch = Stopwatch(options)
    with watch.timing("load"):
        solver = solver_from(PositionSolver, PlayOptions, with_lexicon(position, None, options))
    terminal.hint(lexicon_hints(position, solver, options))
    if batch:
        from letterbag.cli.batch import Batch

        with watch.timing("search"):
            status = Batch(solver, totals, threads, Plays).run(file, options["encoding"])
    else:
        with watch.timing("search"):
            read = solver.read(position, rack, needs_rack=show is None)
            plays = Plays(solver, read) if show is None else None
        with terminal.hinting(position_hints(solver, read)):
            status = (
                _show(show or "", solver, read, format) if plays is None else _write(plays, format, totals)
            )
    watch.report(solver.engine_name)
    return status


def _rack(letters: tuple[str, ...]) -> str:
    text = " ".join(letters)
    if " " in text and (square := re.search(rf"(?<!\S)({PLACE})( |,|$)", text)):
        from letterbag.cli.guesses import as_argument

        plays = text[square.start() :] if square[2] == " " else "8D WINDY"
        raise OptionError(
            f"Expected only a rack; found the square {square[1]} too.\n"
            f"Give the plays that are on the board like this: --position {as_argument(plays)}"
        )
    return typed(text, "rack")


def _write(plays: Plays, format: str, totals: bool) -> int:
    solver = plays.solver
    if totals:
        write_json(solver.totals_dict(plays.puzzle, plays.count, plays.score))
    elif format == "json":
        write_json(plays.to_dict(iter))
    elif format == "csv":
        write_csv([*_COLUMNS, *asked_columns(solver)], (each.to_dict() for each in plays))
    elif format == "pretty":
        terminal.write_lines(plays_view(plays, Style.of_terminal()))
    elif solver.options["define"]:
        terminal.write_lines(f"{each.play}\t{each.definition or ''}" for each in plays)
    else:
        terminal.write_lines(each.play for each in plays)
    return 0 if plays.count else terminal.NOTHING_FOUND


def _show(text: str, solver: PositionSolver, position: Position, format: str) -> int:
    from letterbag.judging.legality import rule_on

    ruling = rule_on(solver, position, text)
    if format == "json":
        write_json(Plays(solver, position).to_dict(iter) | {"show": ruling.to_dict()})
    elif format == "csv":
        write_csv(["valid", "reason", *_COLUMNS, *asked_columns(solver)], [ruling.to_dict()])
    else:
        terminal.write_lines(ruling_view(ruling, solver, position, Style.of_terminal(format)))
    terminal.hint((guess,) for guess in ruling.guesses)
    if ruling.reason == "not_a_word":
        terminal.hint(solver.no_tournament_list())
    return terminal.NOTHING_FOUND if ruling.reason else 0
