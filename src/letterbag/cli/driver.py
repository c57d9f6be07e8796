"""Takes any kind of puzzle through the command line: one puzzle, a batch, or those typed at a prompt."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from letterbag.cli import messages, output
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.inputs import Intake
from letterbag.cli.options import given, tell_of
from letterbag.cli.progress import progress_bar
from letterbag.errors import OptionError
from letterbag.solving.kind import Json, Kind, Solution
from letterbag.solving.options import Options

SomeKind = TypeVar("SomeKind", bound=Kind[Any, Solution])
View = Callable[[Any], Iterable[str]]  # from a kind's solution, its pretty output


class Driver(Generic[SomeKind]):
    def __init__(self, kind: type[SomeKind], options: dict[str, Any], intake: Intake | None = None) -> None:
        own = ("format", "file", "batch", "totals", "threads", "stats")
        self.format, self.file, self.batch, self.totals, self.threads, self.stats = (
            options.pop(x, None) for x in own
        )
        self.kind_of, self.options, self.intake = kind, options, intake or Intake(kind.noun)
        self._last: tuple[Options, SomeKind] | None = None
        self._laps: dict[str, float] = {}

    def run(self, arguments: Sequence[str], view: View) -> int:
        if not self.batch:
            return self.each(arguments, lambda kind, puzzle, more: self._answer(kind, puzzle, more, view))
        if arguments:
            raise OptionError("--batch reads its puzzles from -f or standard input; found a puzzle too.")
        from letterbag.cli.batch import Batch

        kind = self.kind_for(given(self.options))
        with self.timing("search"):
            status = Batch(kind, self.totals, self.threads).run(self.file, self.options["encoding"])
        self.report(kind, {})
        return status

    def each(self, arguments: Sequence[str], respond: Callable[[SomeKind, Any, Json], int]) -> int:
        """Respond to the puzzle that was given, or else to each that is typed at a prompt.

        `respond` also gets the keys that the puzzle's source adds to JSON.
        """

        def pose(typed: object, more: Json) -> int:
            typed, options = self.kind_of.split(typed, None, given(self.options))
            kind = self.kind_for(options)
            typed, more = self.intake.checked(typed, more, kind.settings)
            return respond(kind, kind.read(typed), more)

        if not self.intake.is_prompted(arguments, self.file):
            return pose(*self.intake.given(arguments, self.file, self.options["encoding"]))
        from letterbag.cli.prompt import converse

        return converse(
            self.intake, self.kind_for(given(self.options)).settings, lambda typed: pose(typed, {})
        )

    def kind_for(self, options: Options) -> SomeKind:
        """The lists are read again only for a puzzle that brings options of its own."""
        if self._last is None or self._last[0] != options:
            with self.timing("load"), progress_bar() as progress:
                self._last = options, self.kind_of.of(None, options)
                self._last[1].prepare(progress)
            tell_of(self._last[1].settings, self.options)
        return self._last[1]

    def _answer(self, kind: SomeKind, puzzle: object, more: Json, view: View) -> int:
        with self.timing("search"):
            solution = kind.solve(puzzle)
        return self.show(kind, solution, more, view)

    def show(self, kind: SomeKind, solution: Solution, more: Json, view: View) -> int:
        with messages.hinting(solution.hints()):
            write(solution, "totals" if self.totals else self.format, more, view)
        self.report(kind, solution.figures() if self.stats else {})
        return output.NOTHING_FOUND if solution.is_empty else 0

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self._laps[name] = time.perf_counter() - start

    def report(self, kind: SomeKind, figures: Json) -> None:
        if self.stats:
            laps = {name: f"{seconds * 1000:,.2f} ms" for name, seconds in self._laps.items()}
            facts = {"engine": kind.settings.engines.name, **laps, **figures}
            messages.say("\n".join(f"{name}: {value}" for name, value in facts.items()))


def write(solution: Solution, format: str, more: Json, view: View = lambda solution: ()) -> None:
    if format in ("pretty", "plain"):
        output.stream_lines(view(solution) if format == "pretty" else solution.lines())
    else:
        if format == "csv":
            write_csv(*solution.table())
        else:
            write_json({**(solution.totals() if format == "totals" else solution.to_dict(iter)), **more})
    if solution.refusal:
        raise solution.refusal
    if format in ("plain", "csv"):
        messages.hint(solution.asides())
