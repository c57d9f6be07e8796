"""JSON and CSV on standard output."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from letterbag.cli import terminal
from letterbag.engines.engine import Play
from letterbag.puzzle.tiles import Board
from letterbag.result import Find, Result, totals_dict
from letterbag.workers import in_chunks

_ITEMS_A_WRITE = 2048

# Where a spreadsheet would start a formula: at the head of a cell, or after the separator of its locale.
_FORMULA = r"(^|;)(?=[\s\"]*[-=+@＝＋－＠])"


def json_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=not terminal.has_unicode(), check_circular=False)


class Encoded(NamedTuple):
    """A list whose items are JSON already."""

    items: Iterator[str]


def result_json(result: Result) -> dict[str, object]:
    """`result.to_dict()`, for `write_json`. Most words need no escaping, and so no encoder, which is slow."""
    solver, board = result.solver, result.puzzle
    head = totals_dict(solver, board, result.count, result.score)
    if solver.prefer is not None or solver.lexicon.has_glosses or not shows_all(solver.lexicon.alphabet):
        return head | {"words": map(Find.to_dict, result)}
    form = '{"word": "%s", "score": %d, "blanks": %s%s}'
    place = cache(lambda cell: str([*divmod(cell, board.columns)])) if isinstance(board, Board) else None

    def encode(word: str, play: Play) -> str:
        path = f', "path": [{", ".join(map(place, play.cells))}]' if place else ""
        return form % (word, play.score, [*play.blanks], path)

    plays = zip(result.words, solver.play(board, result.words), strict=True)
    return head | {"words": Encoded(encode(word, play) for word, play in plays if play)}


def shows_all(letters: Iterable[str]) -> bool:
    """Whether JSON on standard output can hold these letters as they are."""
    return terminal.has_unicode() or "".join(letters).isascii()


def write_json(value: object) -> None:
    for piece in json_pieces(value):
        terminal.write(piece)
    terminal.write("\n")


def json_pieces(value: object) -> Iterator[str]:
    """Lists and iterators go a part at a time, since Ctrl-C cannot stop one call of the encoder.

    A function stands for a value that is known only once what comes before it is written.
    """
    if isinstance(value, dict) and value:
        for number, (key, item) in enumerate(value.items()):
            yield f"{', ' if number else '{'}{json_text(key)}: "
            yield from json_pieces(item)
        yield "}"
    elif isinstance(value, list | Iterator | Encoded):
        yield "["
        for number, chunk in enumerate(
            in_chunks(value.items if isinstance(value, Encoded) else value, _ITEMS_A_WRITE)
        ):
            yield (", " if number else "") + (
                ", ".join(chunk) if isinstance(value, Encoded) else json_text(chunk)[1:-1]
            )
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
