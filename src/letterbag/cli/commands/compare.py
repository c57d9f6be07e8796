from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.answering import Stopwatch, each_puzzle
from letterbag.cli.formats import csv_lines, write_csv, write_json
from letterbag.cli.options import FILES, OUTPUT, command, shared, solver_from
from letterbag.cli.progress import progress_bar
from letterbag.cli.views.comparison import comparison_lines, survey_lines
from letterbag.cli.views.style import Style
from letterbag.comparing.charts import check_chart_file, plot
from letterbag.comparing.comparison import Comparison
from letterbag.comparing.surveys import Survey, Surveyed
from letterbag.errors import OptionError
from letterbag.finding.hints import result_hints
from letterbag.making.dealing import dice_hints
from letterbag.solving.kinds.board import BoardSolver, with_bank
from letterbag.solving.options import BoardOptions, TotalsOptions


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
def compare(
    board: tuple[str, ...],
    boards: int | None,
    chart: str | None,
    file: str | None,
    format: str,
    **options: Any,
) -> int:
    """The same tiles as a rack and as a board, side by side."""
    size, seed, threads = (options.pop(name) for name in ("size", "seed", "threads"))
    if boards is None and (size, seed) != (None, None):
        raise OptionError("--size and --seed are for rolled boards; expected --random N with them.")
    if boards is not None and (board or file is not None):
        raise OptionError("Expected a board or --random; found both.")
    if chart is not None:
        check_chart_file(chart)
    watch = Stopwatch(options)
    if_unread = suppress(terminal.ClosedPipeError) if chart else nullcontext()  # the chart is still wanted

    @watch.timing("load")
    def prepare(text: str) -> tuple[BoardSolver, str]:
        text, keywords = with_bank(text, options)
        return solver_from(BoardSolver, BoardOptions if boards is None else TotalsOptions, keywords), text

    def respond(solver: BoardSolver, text: str, more: dict[str, Any]) -> int:
        with watch.timing("search"):
            both = Comparison(solver, solver.read(text))
        with if_unread, terminal.hinting(result_hints(both.grid)):
            _write_comparison(both, format, more)
        watch.report(solver.engine_name, both.rack, both.grid)
        return _finish(both, chart)

    if boards is None:
        return each_puzzle("board", board, file, options["encoding"], prepare, respond)
    solver, _ = prepare("")
    terminal.hint(dice_hints(solver))
    with watch.timing("search"):
        _take_survey(survey := Survey(solver, size, seed), boards, threads, format, if_unread)
    watch.report(solver.engine_name)
    return _finish(survey, chart)


def _finish(study: Comparison | Survey, chart: str | None) -> int:
    if chart is not None:
        plot(study, chart)
    return 0 if study.by_length else terminal.NOTHING_FOUND


def _write_comparison(both: Comparison, format: str, more: dict[str, Any]) -> None:
    if format == "json":
        write_json({**both.to_dict(iter), **more})
    elif format == "csv":
        defined = ["definition"] if both.solver.options["define"] else []
        write_csv(["word", "rack_score", "grid_score", "reason", "gloss", *defined], both.records())
    else:
        terminal.write_lines(comparison_lines(both, Style.of_terminal(format)))


def _take_survey(
    survey: Survey, boards: int, threads: int | None, format: str, if_unread: AbstractContextManager[None]
) -> None:
    def watch(chunk: list[Surveyed]) -> None:
        if format == "csv":
            rows = [survey.row(each) for each in chunk]
            heading = [list(rows[0])] if survey.boards == len(chunk) else []
            with if_unread:
                terminal.write_lines(csv_lines([*heading, *(row.values() for row in rows)]))
        show(survey.boards / boards, f"{survey.boards:,} boards")

    with progress_bar(beside_output=format == "csv") as show:
        survey.take(boards, threads, watch)
    with if_unread:
        if format == "json":
            write_json(survey.to_dict())
        elif format != "csv":
            terminal.write_lines(survey_lines(survey, Style.of_terminal(format)))
