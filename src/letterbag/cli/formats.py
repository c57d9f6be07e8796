"""JSON and CSV on standard output."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from letterbag.cli import terminal
from letterbag.workers import in_chunks

_ITEMS_A_WRITE = 2048

# Where a spreadsheet would start a formula: at the head of a cell, or after the separator of its locale.
_FORMULA = r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])"


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=not terminal.has_unicode(), check_circular=False)


def write_json(value: object) -> None:
    for piece in _pieces(value):
        terminal.write(piece)
    terminal.write("\n")


def _pieces(value: object) -> Iterator[str]:
    """Lists and iterators go a part at a time, since Ctrl-C cannot stop one call of the encoder.

    A function stands for a value that is known only once what comes before it is written.
    """
    if isinstance(value, dict) and value:
        for number, (key, item) in enumerate(value.items()):
            yield f"{', ' if number else '{'}{json_text(key)}: "
            yield from _pieces(item)
        yield "}"
    elif isinstance(value, list | Iterator):
        yield "["
        for number, chunk in enumerate(in_chunks(value, _ITEMS_A_WRITE)):
            yield (", " if number else "") + json_text(chunk)[1:-1]
        yield "]"
    else:
        yield json_text(value() if callable(value) else value)


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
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


def _cell(value: object) -> object:
    if isinstance(value, list):  # positions, or [row, column] pairs
        return " ".join(f"({item[0]},{item[1]})" if isinstance(item, list) else str(item) for item in value)
    if isinstance(value, bool):
        return str(value).lower()
    return re.sub(_FORMULA, r"\1'", value) if isinstance(value, str) and not value.isalpha() else value
