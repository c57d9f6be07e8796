"""What the commands that find words have in common: one puzzle or a batch, its output, hints and figures."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from letterbag.cli import terminal
from letterbag.cli.inputs import puzzle_from
from letterbag.errors import LimitError, OptionError
from letterbag.finding.hints import result_hints
from letterbag.solving.result import Result
from letterbag.solving.solver import Solver


class Stopwatch:
    """Times the loading and the search, for --stats."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.wanted, self._last, self._laps = options.pop("stats"), time.perf_counter(), list[str]()

    def lap(self, name: str) -> None:
        start, self._last = self._last, time.perf_counter()
        self._laps.append(f"{name}: {(self._last - start) * 1000:,.2f} ms")

    def report(self, engine: str, *results: Result) -> None:
        if not self.wanted:
            return
        terminal.say("\n".join([f"engine: {engine}", *self._laps]))
        for result in results:
            label = f"{result.solver.mode} prefixes" if len(results) > 1 else "prefixes"
            try:
                terminal.say(f"{label}: {result.prefixes()}")
            except LimitError:
                terminal.say(f"{label}: too much work to count")


def write_result(result: Result, format: str, more: Mapping[str, Any]) -> int:
    if format == "plain" and result.solver.options["define"]:
        terminal.write_lines(f"{find.word}\t{find.definition or ''}" for find in result)
    elif format == "plain":
        terminal.write_lines(result.words)
    elif format == "pretty":
        from letterbag.cli.views.result import VIEWS, list_view
        from letterbag.cli.views.style import Style

        terminal.write_lines(VIEWS.get(result.solver.mode, list_view)(result, Style.of_terminal()))
    else:
        from letterbag.cli.formats import asked_columns, word_columns, write_csv, write_json

        if format == "totals":
            write_json({**result.solver.totals_dict(result.puzzle, result.count, result.score), **more})
        elif format == "json":
            write_json({**result.to_dict(iter), **more})
        else:
            columns = ["word", *word_columns(result.solver), *asked_columns(result.solver)]
            write_csv(columns, (find.to_dict() for find in result))
    if format in ("plain", "csv") and (missing := result.missing):
        terminal.hint([(f"Not on the board: {', '.join(missing)}.",)])
    return 0 if result.count else terminal.NOTHING_FOUND


def answer(
    what: str,
    arguments: Sequence[str],
    options: dict[str, Any],
    prepare: Callable[[str], tuple[Solver, str]],
    write: Callable[[Result, str, Mapping[str, Any]], int] = write_result,
) -> int:
    """`prepare` is given the text that was typed, and gives the solver and the puzzle's own part of that."""
    own = ("format", "file", "batch", "totals", "threads")
    format, file, batch, totals, threads = map(options.pop, own)
    if batch and arguments:
        raise OptionError("--batch reads its puzzles from -f or standard input; found a puzzle too.")
    text, more = ("", {}) if batch else puzzle_from(arguments, file, what, options["encoding"])
    watch = Stopwatch(options)
    solver, text = prepare(text)
    watch.lap("load")
    if batch:
        from letterbag.cli.batch import Batch

        status = Batch(solver, totals, threads).run(file, options["encoding"])
        watch.lap("search")
        watch.report(solver.engine_name)
        return status
    result = Result(solver, solver.read(text))
    watch.lap("search")
    status = write(result, "totals" if totals else format, more)
    terminal.hint(result_hints(result))
    watch.report(solver.engine_name, result)
    return status
