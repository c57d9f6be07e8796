"""JSON and CSV on standard output."""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from letterbag.cli import terminal
from letterbag.errors import LetterbagError
from letterbag.letters import printable
from letterbag.solving.solver import Solver

if TYPE_CHECKING:
    from letterbag.solving.jsontext import JsonText

# Where a spreadsheet would start a formula: at the head of a cell, or after the separator of its locale.
_FORMULA = r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])"


def json_text() -> "JsonText":
    from letterbag.solving.jsontext import JsonText

    return JsonText(ascii_only=not terminal.has_unicode())


def write_json(value: object) -> None:
    for piece in json_text().pieces(value):
        terminal.write(piece)
    terminal.write("\n")


def stream_json(mode: str, key: str, items: Iterator[object], is_complete: Callable[[], bool]) -> int:
    """Write a search's items as they come, and count them. A refusal on the way still leaves whole JSON."""
    count, refusal = 0, None

    def until_refused() -> Iterator[object]:
        nonlocal count, refusal
        try:
            for item in items:
                count += 1
                yield item
        except LetterbagError as error:
            refusal = error

    ending = {"count": lambda: count, "complete": lambda: not refusal and is_complete()}
    write_json({"mode": mode, key: until_refused(), **ending})
    if refusal:
        raise refusal
    return count


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    import csv

    line = io.StringIO()
    writer = csv.writer(line, lineterminator="")
    for row in rows:
        writer.writerow(map(_cell, row))
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def write_csv(columns: Sequence[str], records: Iterable[dict[str, Any]]) -> None:
    terminal.write_lines(csv_lines([columns]))
    terminal.write_lines(csv_lines([record.get(column) for column in columns] for record in records))


def word_columns(solver: Solver) -> list[str]:
    return ["score", "blanks", "path", "gloss"] if solver.mode == "grid" else ["score", "blanks", "gloss"]


def asked_columns(solver: Solver) -> list[str]:
    """Those that --prefer and --define add."""
    preferred = [] if solver.prefer is None else ["preferred"]
    return [*preferred, *(["definition"] if solver.options["define"] else [])]


def _cell(value: object) -> object:
    if isinstance(value, list):  # positions, or [row, column] pairs
        return " ".join(f"({item[0]},{item[1]})" if isinstance(item, list) else str(item) for item in value)
    if isinstance(value, bool):
        return str(value).lower()
    return (
        re.sub(_FORMULA, r"\1'", printable(value))
        if isinstance(value, str) and not value.isalpha()
        else value
    )
