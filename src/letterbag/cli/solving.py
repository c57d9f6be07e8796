"""What `rack` and `grid` have in common: one puzzle or a batch, its output, its hints and its figures."""

import time
from collections.abc import Sequence
from typing import Any

from letterbag.cli import terminal
from letterbag.cli.inputs import puzzle_text
from letterbag.cli.options import solver_of, take_format
from letterbag.errors import LimitError, OptionError
from letterbag.hints import hints_for
from letterbag.result import Result, totals_dict
from letterbag.solve import grid_result, rack_result


class Stopwatch:
    """Times the loading and the search, for --stats."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.wanted = options.pop("stats")
        self._laps = {"": time.perf_counter()}

    def lap(self, name: str) -> None:
        self._laps[name] = time.perf_counter()

    def report(self, engine: str, *results: Result) -> None:
        if not self.wanted:
            return
        times = list(self._laps.values())
        laps = zip(list(self._laps)[1:], times, times[1:], strict=False)
        terminal.say(f"engine: {engine}")
        terminal.say("\n".join(f"{name}: {(end - start) * 1000:,.2f} ms" for name, start, end in laps))
        for result in results:
            label = f"{result.mode} prefixes" if len(results) > 1 else "prefixes"
            try:
                terminal.say(f"{label}: {result.prefixes()}")
            except LimitError:
                terminal.say(f"{label}: too much work to count")


def solve(mode: str, arguments: Sequence[str], options: dict[str, Any], show: str | None = None) -> int:
    file, batch, totals, threads = (options.pop(name) for name in ("file", "batch", "totals", "threads"))
    format = take_format(options, "--batch" if batch else "--totals" if totals else None)
    if batch and (arguments or show is not None):
        found = "a puzzle" if arguments else "--show"
        raise OptionError(f"--batch reads its puzzles from -f or standard input; found {found} too.")
    text = "" if batch else puzzle_text(arguments, file, "rack" if mode == "rack" else "board")
    watch = Stopwatch(options)
    solver = solver_of(options)
    watch.lap("load")
    if batch:
        from letterbag.cli.batch import Batch

        status = Batch(solver, mode, totals, threads).run(file)
        watch.lap("search")
        watch.report(solver.engine_name)
        return status
    result = (rack_result if mode == "rack" else grid_result)(solver, text)
    watch.lap("search")
    if show is not None:
        from letterbag.cli.check import show_word

        status = show_word(result, show, format)
    else:
        status = write_result(result, format, totals)
    terminal.hint(hints_for(result))
    watch.report(solver.engine_name, result)
    return status


def write_result(
    result: Result, format: str, totals: bool = False, more: dict[str, Any] | None = None
) -> int:
    if format == "plain":
        terminal.write_lines(result.words)
    elif format == "pretty":
        from letterbag.cli.views.results import result_lines
        from letterbag.cli.views.style import Style

        terminal.write_lines(result_lines(result, Style.of_terminal()))
    else:
        from letterbag.cli.formats import json_text, write_csv, write_json

        if format == "csv":
            columns = word_columns(result.mode == "grid", result.solver.prefer is not None)
            write_csv(columns, (find.to_dict() for find in result))
        elif totals:
            write_json(totals_dict(result.solver, result.puzzle, result.count, result.score))
        else:
            write_json(json_text().result(result) | (more or {}))
    return 0 if result.count else terminal.NOTHING_FOUND


def word_columns(on_board: bool, preferring: bool = False) -> list[str]:
    return ["word", "score", "blanks", *["path"] * on_board, "gloss", *["preferred"] * preferring]
