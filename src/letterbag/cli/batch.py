"""--batch: one puzzle a line in, one JSON object a line out, in constant memory."""

import io
import os
import stat
import threading
from collections.abc import Iterator
from functools import lru_cache
from typing import BinaryIO, cast

from letterbag import limits
from letterbag.batches import UNSCORED, plain_totals
from letterbag.cli import BAD_INPUT, terminal
from letterbag.cli.formats import json_text
from letterbag.cli.inputs import standard_input
from letterbag.cli.progress import Progress
from letterbag.errors import LetterbagError
from letterbag.files import puzzle_decoder, unreadable
from letterbag.hints import bare_tile_hints, letter_hints, rule_hints
from letterbag.letters import fold
from letterbag.puzzle.tiles import Board
from letterbag.result import Result, totals_dict
from letterbag.solver import Solver
from letterbag.workers import in_chunks, in_order, thread_count

_BLOCK = 1 << 16
_MOST_HINTS = 5


class Batch:
    def __init__(self, solver: Solver, mode: str, totals: bool, threads: int | None) -> None:
        if mode == "grid":
            solver.check_boards_allowed()
        self.solver, self.mode, self.totals = solver, mode, totals
        self.threads = thread_count(1 if threads is None else threads)
        self.lines = self.failures = 0
        self.hints: dict[str, None] = {}
        self.typed: set[str] = set()
        self.json = json_text()
        self._lock = threading.Lock()
        self._fills_in = totals and mode == "grid" and self.json.holds(solver.lexicon.alphabet)
        self._template = lru_cache(64)(self._template_for)

    def run(self, file: str | None) -> int:
        path = None if file == "-" else file
        name = "standard input" if path is None else path
        try:
            with standard_input("batch") if path is None else open(path, "rb") as stream:
                self._answer_all(stream, name)
        except OSError as error:
            raise unreadable(f"batch {name!r}", error) from None
        terminal.hint([*self.hints, *bare_tile_hints(self.solver, fold("".join(self.typed)))])
        if self.failures:
            terminal.say(
                f'Error: {self.failures:,} of {self.lines:,} lines were bad; see "error" in the output.'
            )
        return BAD_INPUT if self.failures else 0

    def _answer_all(self, stream: BinaryIO, name: str) -> None:
        size = _size_of(stream)
        with Progress(beside_output=True) as progress:
            for lines, start, end in _arrivals(stream, name):
                done = 0
                for answers in self._answers(lines):
                    terminal.write_lines(answers)
                    done += len(answers)
                    place = start + (end - start) * done / len(lines)
                    progress.show(min(1, place / size) if size else None, f"{self.lines + done:,} puzzles")
                self.lines += len(lines)
                if self.solver.language is None:
                    self.typed.update("".join(lines))
                terminal.flush()  # whoever wrote these lines may be waiting

    def _answers(self, lines: list[str]) -> Iterator[list[str]]:
        numbered = enumerate(lines, self.lines + 1)
        if self._fills_in and (native := self.solver.direct_boards):
            counts, scores = plain_totals(self.solver, lines, self.threads)
            if scores.count(UNSCORED) * 8 < len(lines):  # else the slow ones are worth the threads
                read, template = native.read_plain_board, self._template
                yield [
                    template(board.columns, len(board.tiles)) % (*board.tiles, count, score)
                    if score != UNSCORED and (board := read(line))
                    else self._answer(number, line)
                    for (number, line), count, score in zip(numbered, counts, scores, strict=True)
                ]
                return
        chunks = in_chunks(numbered, 64 if self.totals else 4)
        yield from in_order(lambda chunk: [self._answer(*each) for each in chunk], chunks, self.threads)

    def _template_for(self, columns: int, cells: int) -> str:
        """The JSON for any board of one shape, which is far quicker to fill in than to encode anew."""
        blank_form = totals_dict(self.solver, Board(columns, ("\0",) * cells), -1, -1)
        return (
            self.json.whole(blank_form)
            .replace("%", "%%")
            .replace('"\\u0000"', '"%s"')
            .replace('": -1', '": %d')
        )

    def _answer(self, number: int, line: str) -> str:
        solver = self.solver
        try:
            puzzle = solver.rack(line) if self.mode == "rack" else solver.board(line)
            if len(self.hints) < _MOST_HINTS:
                self.hints |= dict.fromkeys(
                    [*rule_hints(solver, puzzle), *letter_hints(solver, puzzle.tiles)]
                )
            if self.totals:
                tally = solver.tally(puzzle)
                return self.json.whole(totals_dict(solver, puzzle, tally.words, tally.score))
            return "".join(
                self.json.pieces(self.json.result(Result(solver, self.mode, puzzle, solver.find(puzzle))))
            )
        except LetterbagError as error:
            with self._lock:
                self.failures += 1
            return self.json.whole({"line": number, "error": terminal.with_flags(error.args)})


def _size_of(stream: BinaryIO) -> int:
    status = os.fstat(stream.fileno())
    return status.st_size if stat.S_ISREG(status.st_mode) else 0


def _arrivals(stream: BinaryIO, name: str) -> Iterator[tuple[list[str], int, int]]:
    """The whole lines that have come, without waiting for more, and the bytes read before and after."""
    read = cast(io.BufferedReader, stream).read1
    block, unfinished, place = read(_BLOCK), "", 0
    newlines = io.IncrementalNewlineDecoder(puzzle_decoder(block, None), translate=True)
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
