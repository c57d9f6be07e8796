"""--batch: one puzzle a line in, one JSON object a line out, in constant memory."""

import io
import os
import stat
import threading
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, BinaryIO, cast

from letterbag import limits
from letterbag.cli import terminal
from letterbag.cli.formats import json_text
from letterbag.cli.inputs import standard_input
from letterbag.cli.progress import progress_bar
from letterbag.errors import LetterbagError, Message, PuzzleError
from letterbag.files import file_error, is_picture
from letterbag.files.text import puzzle_decoder
from letterbag.finding.hints import bare_tile_hints, puzzle_hints
from letterbag.finding.totals import quick_totals
from letterbag.letters import fold
from letterbag.puzzle.tiles import Board
from letterbag.solving.result import Result
from letterbag.solving.solver import UNSCORED, Solver
from letterbag.solving.workers import in_chunks, in_order, thread_count

_BLOCK = 1 << 16
_MOST_HINTS = 5


class Batch:
    def __init__(
        self, solver: Solver, totals: bool, threads: int | None, solve: Callable[[Any, Any], Any] = Result
    ) -> None:
        self.solve = solve  # from the solver and a puzzle, something with `to_dict`
        self.solver, self.totals, self.threads = (
            solver,
            totals,
            thread_count(1 if threads is None else threads),
        )
        self.json = json_text()
        self.lines = self.failures = 0
        self.hints: dict[Message, None] = {}
        self.typed: set[str] = set()  # every character, for a list with accents
        self._is_ascii = "".join(solver.lexicon.alphabet).isascii()
        self._lock = threading.Lock()
        self._template = lru_cache(64)(self._template_for)

    def run(self, file: str | None, encoding: str | None) -> int:
        path = None if file == "-" else file
        try:
            with standard_input("batch") if path is None else open(path, "rb") as stream:
                self._answer_all(stream, encoding)
        except OSError as error:
            raise file_error(f"batch {path or 'standard input'!r}", error) from None
        terminal.hint([*self.hints, *bare_tile_hints(self.solver, fold("".join(self.typed)))])
        if self.failures:
            terminal.say(
                f'Error: {self.failures:,} of {self.lines:,} lines were bad; see "error" in the output.'
            )
        return terminal.BAD_INPUT if self.failures else 0

    def _answer_all(self, stream: BinaryIO, encoding: str | None) -> None:
        size = _size_of(stream)
        with progress_bar(beside_output=True, has_end=size > 0) as show:
            for lines, start, end in _arrivals(stream, encoding):
                done = 0
                for answers in self._answers(lines):
                    terminal.write_lines(answers)
                    done += len(answers)
                    place = start + (end - start) * done / len(lines)
                    show(place / size if size else 0, f"{self.lines + done:,} puzzles")
                self.lines += len(lines)
                if not self._is_ascii:
                    self.typed.update(*lines)
                terminal.flush()  # whoever wrote these lines may be waiting

    def _answers(self, lines: list[str]) -> Iterator[list[str]]:
        numbered = enumerate(lines, self.lines + 1)
        if self.totals and (self._is_ascii or terminal.has_unicode()):
            counts, scores = quick_totals(self.solver, lines, self.threads)
            if scores.count(UNSCORED) * 8 < len(lines):  # else the slow ones are worth the threads
                read, template = self.solver.read, self._template
                yield [
                    template(board.columns, len(board.tiles)) % (*board.tiles, count, score)
                    if score != UNSCORED and "[" not in line and (board := read(line))
                    else self._answer(number, line)
                    for (number, line), count, score in zip(numbered, counts, scores, strict=True)
                ]
                return
        chunks = in_chunks(numbered, 64 if self.totals else 4)
        yield from in_order(lambda chunk: [self._answer(*each) for each in chunk], chunks, self.threads)

    def _template_for(self, columns: int, cells: int) -> str:
        """The JSON for any board of one shape. Encoding each anew would take longer than all the rest."""
        form = self.json.whole(self.solver.totals_dict(Board(columns, ("\0",) * cells), -1, -1))
        return form.replace("%", "%%").replace('"\\u0000"', '"%s"').replace('": -1', '": %d')

    def _answer(self, number: int, line: str) -> str:
        solver = self.solver
        try:
            puzzle = solver.read(line)
            if len(self.hints) < _MOST_HINTS:
                self.hints |= dict.fromkeys(puzzle_hints(solver, puzzle))
            if self.totals:
                tally = solver.tally(puzzle)
                return self.json.whole(solver.totals_dict(puzzle, tally.words, tally.score))
            return "".join(self.json.pieces(self.solve(solver, puzzle).to_dict(iter)))
        except LetterbagError as error:
            with self._lock:
                self.failures += 1
            return self.json.whole({"line": number, "error": terminal.with_flags(error.args)})


def _size_of(stream: BinaryIO) -> int:
    status = os.fstat(stream.fileno())
    return status.st_size if stat.S_ISREG(status.st_mode) else 0


def _arrivals(stream: BinaryIO, encoding: str | None) -> Iterator[tuple[list[str], int, int]]:
    """The whole lines that have come, without waiting for more, and the bytes read before and after."""
    read = cast(io.BufferedReader, stream).read1
    block, unfinished, place = read(_BLOCK), "", 0
    if is_picture(block):
        raise PuzzleError("Expected a batch of one puzzle a line; found a picture. Leave out --batch.")
    newlines = io.IncrementalNewlineDecoder(puzzle_decoder(block, encoding), translate=True)
    while block:
        ending, *others = newlines.decode(block).split("\n")
        if len(unfinished) <= limits.PUZZLE_BYTES:  # past that, it will be refused whatever else it holds
            unfinished += ending
        *lines, unfinished = unfinished, *others
        if lines:
            yield lines, place, place + len(block)
        place, block = place + len(block), read(_BLOCK)
    if unfinished := unfinished + newlines.decode(b"", final=True):
        yield [unfinished.removesuffix("\n")], place, place
