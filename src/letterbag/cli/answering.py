"""What the commands that find words have in common: one puzzle or a batch, its output, hints and figures."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from letterbag.cli import terminal
from letterbag.cli.inputs import is_prompted, puzzle_from
from letterbag.errors import LimitError, OptionError
from letterbag.finding.hints import result_hints
from letterbag.solving.result import Result
from letterbag.solving.solver import Kind, Solver


class Stopwatch:
    """Times the loading and the search, for --stats."""

    def __init__(self, options: dict[str, Any]) -> None:
        self.wanted, self._laps = options.pop("stats"), dict[str, float]()

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self._laps[name] = time.perf_counter() - start

    def report(self, engine: str, *results: Result) -> None:
        if not self.wanted:
            return
        laps = (f"{name}: {seconds * 1000:,.2f} ms" for name, seconds in self._laps.items())
        terminal.say("\n".join([f"engine: {engine}", *laps]))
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
        from letterbag.cli.views.result import result_lines
        from letterbag.cli.views.style import Style

        terminal.write_lines(result_lines(result, Style.of_terminal()))
    else:
        from letterbag.cli.formats import asked_columns, word_columns, write_csv, write_json

        if format == "totals":
            write_json({**result.totals(), **more})
        elif format == "json":
            write_json({**result.to_dict(iter), **more})
        else:
            columns = ["word", *word_columns(result.solver), *asked_columns(result.solver)]
            write_csv(columns, result.records())
    if format in ("plain", "csv") and (missing := result.missing):
        terminal.hint([(f"Not on the board: {', '.join(missing)}.",)])
    return 0 if result.count else terminal.NOTHING_FOUND


def each_puzzle(
    what: str,
    arguments: Sequence[str],
    file: str | None,
    encoding: str | None,
    prepare: Callable[[str], tuple[Kind, str]],
    respond: Callable[[Kind, str, dict[str, Any]], int],
) -> int:
    """Respond to the puzzle that was given, or else to each that is typed at a prompt.

    `prepare` is given the text, and gives the solver and the puzzle's own part of that.
    """
    if not is_prompted(arguments, file):
        text, more = puzzle_from(arguments, file, what, encoding)
        return respond(*prepare(text), more)
    from letterbag.cli.prompt import converse

    solver, _ = prepare("")
    # A word search may bring its own words, and so needs a solver of its own.
    return converse(what, solver, lambda x: respond(*(prepare(x) if solver.has_filler else (solver, x)), {}))


def answer(
    what: str,
    arguments: Sequence[str],
    options: dict[str, Any],
    prepare: Callable[[str], tuple[Solver, str]],
    write: Callable[[Result, str, Mapping[str, Any]], int] = write_result,
) -> int:
    own = ("format", "file", "batch", "totals", "threads")
    format, file, batch, totals, threads = map(options.pop, own)
    if batch and arguments:
        raise OptionError("--batch reads its puzzles from -f or standard input; found a puzzle too.")
    watch = Stopwatch(options)
    prepare = watch.timing("load")(prepare)
    if batch:
        from letterbag.cli.batch import Batch

        solver, _ = prepare("")
        with watch.timing("search"):
            status = Batch(solver, totals, threads).run(file, options["encoding"])
        watch.report(solver.engine_name)
        return status

    def respond(solver: Solver, text: str, more: Mapping[str, Any]) -> int:
        with watch.timing("search"):
            result = Result(solver, solver.read(text))
        with terminal.hinting(result_hints(result)):
            status = write(result, "totals" if totals else format, more)
        watch.report(solver.engine_name, result)
        return status

    return each_puzzle(what, arguments, file, options["encoding"], prepare, respond)
