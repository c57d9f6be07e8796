from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

import click

from letterbag.charts import check_chart_file, plot
from letterbag.cli import terminal
from letterbag.cli.formats import csv_lines, write_csv, write_json
from letterbag.cli.inputs import puzzle_text
from letterbag.cli.options import FILTERS, ORDER, OUTPUT, RULES, Command, shared, solver_of, take_format
from letterbag.cli.progress import Progress
from letterbag.cli.solving import Stopwatch
from letterbag.cli.views.comparisons import comparison_lines, survey_lines
from letterbag.cli.views.style import Style
from letterbag.comparison import Comparison
from letterbag.errors import OptionError
from letterbag.hints import dice_hints, hints_for
from letterbag.surveys import Survey, Surveyed


@click.command(
    "compare",
    cls=Command,
    epilog=terminal.examples(
        "letterbag compare pers/latg/sine/ters",
        "letterbag compare --random 1000 --game boggle --seed 1",
    ),
)
@click.argument("board", nargs=-1)
@click.option("--random", "boards", metavar="N", type=int, help="Compare over this many rolled boards.")
@click.option("--plot", "chart", metavar="FILE", help="Also draw a chart, as .png or .svg.")
@shared("size seed threads", RULES, "moves require", FILTERS, ORDER, OUTPUT, "file stats")
def command(
    board: tuple[str, ...], boards: int | None, chart: str | None, file: str | None, **options: Any
) -> int:
    """The same tiles as a rack and as a board, side by side."""
    format = take_format(options)
    size, seed, threads = (options.pop(name) for name in ("size", "seed", "threads"))
    if boards is None and (size, seed) != (None, None):
        raise OptionError("--size and --seed are for rolled boards; expected --random N with them.")
    if boards is not None and (board or file is not None):
        raise OptionError("Expected a board or --random; found both.")
    if chart is not None:
        check_chart_file(chart)
    text = puzzle_text(board, file, "board") if boards is None else ""
    watch = Stopwatch(options)
    solver = solver_of(options)
    watch.lap("load")
    unread = suppress(terminal.ClosedPipeError) if chart else nullcontext()  # the chart is still wanted
    study: Comparison | Survey
    if boards is None:
        study = Comparison(solver, solver.board(text))
        watch.lap("search")
        with unread:
            _write_comparison(study, format)
            terminal.hint(hints_for(study.grid))
        watch.report(solver.engine_name, study.rack, study.grid)
    else:
        terminal.hint(dice_hints(solver))
        study = _write_survey(Survey(solver, size, seed), boards, threads, format, unread)
        watch.lap("search")
        watch.report(solver.engine_name)
    if chart is not None:
        plot(study, chart)
    return 0 if study.by_length else terminal.NOTHING_FOUND


def _write_comparison(both: Comparison, format: str) -> None:
    if format == "json":
        write_json(both.to_dict(iter))
    elif format == "csv":
        write_csv(["word", "rack_score", "grid_score", "reason", "gloss"], _records(both))
    else:
        terminal.write_lines(comparison_lines(both, Style.of_terminal(format)))


def _records(both: Comparison) -> Iterator[dict[str, Any]]:
    on_board = {find.word: find.score for find in both.grid.finds(both.grid.found)}
    for find in both.rack:
        reason = None if find.word in on_board else both.reason(find.word)
        scores = {"rack_score": find.score, "grid_score": on_board.get(find.word)}
        yield {"word": find.word, **scores, "reason": reason, "gloss": find.gloss}


def _write_survey(
    survey: Survey, boards: int, threads: int | None, format: str, unread: AbstractContextManager[None]
) -> Survey:
    def watch(chunk: list[Surveyed]) -> None:
        if format == "csv":
            rows = [survey.row(each) for each in chunk]
            heading = [list(rows[0])] if survey.boards == len(chunk) else []
            with unread:
                terminal.write_lines(csv_lines([*heading, *(row.values() for row in rows)]))
        progress.show(survey.boards / boards, f"{survey.boards:,} boards")

    with Progress(beside_output=format == "csv") as progress:
        survey.take(boards, threads, watch)
    with unread:
        if format == "json":
            write_json(survey.to_dict())
        elif format != "csv":
            terminal.write_lines(survey_lines(survey, Style.of_terminal(format)))
    return survey
