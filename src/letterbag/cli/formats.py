"""JSON and CSV on standard output."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from letterbag.cli import output, terminal
from letterbag.letters import printable

if TYPE_CHECKING:
    from letterbag.solving.jsontext import JsonText

# Where a spreadsheet would start a formula: at the head of a cell, or after the separator of its locale.
_FORMULA = r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])"


def json_text() -> "JsonText":
    from letterbag.solving.jsontext import JsonText

    return JsonText(ascii_only=not terminal.has_unicode())


def write_json(value: object) -> None:
    for piece in json_text().pieces(value):
        output.write(piece)
    output.write("\n")


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    import csv

    line = io.StringIO()
    writer = csv.writer(line, lineterminator="")
    for row in rows:
        writer.writerow(map(_cell, row))
        yield line.getvalue()
        line.seek(0)
        line.truncate()


def write_csv(columns: Sequence[str], records: Iterable[Mapping[str, object]]) -> None:
    output.write_lines(csv_lines([columns]))
    output.stream_lines(csv_lines([record.get(column) for column in columns] for record in records))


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
