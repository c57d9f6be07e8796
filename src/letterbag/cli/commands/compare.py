from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

import click

from letterbag.cli import messages, output
from letterbag.cli.board_intake import BoardIntake
from letterbag.cli.driver import Driver
from letterbag.cli.formats import csv_lines, write_csv, write_json
from letterbag.cli.options import FILES, OUTPUT, command, settings_from, shared
from letterbag.cli.progress import progress_bar
from letterbag.cli.views.comparison import comparison_lines, survey_lines
from letterbag.cli.views.style import Style
from letterbag.comparing.compare import Comparison
from letterbag.comparing.plot import check_chart_file, plot
from letterbag.comparing.survey import Survey, Surveyed, SurveyOptions
from letterbag.errors import OptionError
from letterbag.kinds.board import BoardKind, BoardOptions
from letterbag.making.roll import dice_hints
from letterbag.puzzle.tiles import Board
from letterbag.solving.kind import Json


@command(
    "letterbag compare pers/latg/sine/ters",
    "letterbag compare --random 1000 --game boggle --seed 1",
    everyday="file size seed json",
)
@click.argument("board", nargs=-1)
@click.option("--random", "boards", metavar="N", type=int, help="Compare over this many rolled boards.")
@click.option(
    "--plot", "chart", metavar="FILE", help="Also draw a chart, as .png or .svg.", shell_complete=FILES
)
@shared("size seed threads", BoardOptions, OUTPUT, "file stats")
def compare(board: tuple[str, ...], boards: int | None, chart: str | None, **options: Any) -> int:
    """The same tiles as a rack and as a board, side by side."""
    rolling = {name: options.pop(name) for name in ("size", "seed", "threads")}
    if boards is None and (rolling["size"], rolling["seed"]) != (None, None):
        raise OptionError("--size and --seed are for rolled boards; expected --random N with them.")
    if boards is not None and (board or options["file"] is not None):
        raise OptionError("Expected a board or --random; found both.")
    if chart is not None:
        check_chart_file(chart)
    driver = Driver(BoardKind, options, BoardIntake(options))
    if_unread = suppress(output.ClosedPipeError) if chart else nullcontext()  # the chart is still wanted

    def respond(kind: BoardKind, tiles: Board, more: Json) -> int:
        with driver.timing("search"):
            both = Comparison(kind, tiles)
        with if_unread, messages.hinting(both.grid.hints()):
            _write_comparison(both, driver.format, more)
        sides = (both.rack, both.grid) if driver.stats else ()
        driver.report(
            kind, {f"{x.kind.name} {name}": figure for x in sides for name, figure in x.figures().items()}
        )
        return _finish(both, chart)

    if boards is None:
        return driver.each(board, respond)
    with driver.timing("load"):
        survey = Survey(settings := settings_from(options | rolling, SurveyOptions))
    messages.hint(dice_hints(settings))
    with driver.timing("search"):
        _take_survey(survey, boards, driver.format, if_unread)
    driver.report(survey.kind, {})
    return _finish(survey, chart)


def _finish(study: Comparison | Survey, chart: str | None) -> int:
    if chart is not None:
        plot(study, chart)
    return 0 if study.by_length else output.NOTHING_FOUND


def _write_comparison(both: Comparison, format: str, more: Json) -> None:
    if format == "json":
        write_json({**both.to_dict(iter), **more})
    elif format == "csv":
        defined = ["definition"] if both.settings.define else []
        write_csv(["word", "rack_score", "grid_score", "reason", "gloss", *defined], both.records())
    else:
        output.write_lines(comparison_lines(both, Style.of_terminal(format)))


def _take_survey(survey: Survey, boards: int, format: str, if_unread: AbstractContextManager[None]) -> None:
    def watch(chunk: list[Surveyed]) -> None:
        if format == "csv":
            rows = [survey.row(each) for each in chunk]
            heading = [list(rows[0])] if survey.boards == len(chunk) else []
            with if_unread:
                output.write_lines(csv_lines([*heading, *(row.values() for row in rows)]))
        show(survey.boards / boards, f"{survey.boards:,} boards")

    with progress_bar(beside_output=format == "csv") as show:
        survey.take(boards, watch)
    with if_unread:
        if format == "json":
            write_json(survey.to_dict())
        elif format != "csv":
            output.write_lines(survey_lines(survey, Style.of_terminal(format)))
