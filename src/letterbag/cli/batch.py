"""--batch: one puzzle a line in, one JSON object a line out, in constant memory."""

import io
import os
import stat
import threading
from collections.abc import Iterator
from typing import Any, BinaryIO, cast

from letterbag import limits
from letterbag.cli import messages, output, terminal
from letterbag.cli.formats import json_text
from letterbag.cli.inputs import standard_input
from letterbag.cli.progress import progress_bar
from letterbag.errors import LetterbagError, Message, PuzzleError
from letterbag.files import file_error
from letterbag.files.signatures import is_picture
from letterbag.files.text import puzzle_decoder
from letterbag.letters import fold
from letterbag.solving.hints import bare_tile_hints
from letterbag.solving.kind import Kind, Solution
from letterbag.solving.workers import in_chunks, in_order, thread_count

_BLOCK = 1 << 16
_MOST_HINTS = 5


class Batch:
    def __init__(self, kind: Kind[Any, Solution], totals: bool, threads: int | None) -> None:
        self.kind, self.totals, self.threads = kind, totals, thread_count(1 if threads is None else threads)
        self.json = json_text()
        self.lines = self.failures = 0
        self.hints: dict[Message, None] = {}
        self.typed: set[str] = set()  # every character, for a list with accents
        self._is_ascii = "".join(kind.settings.lexicon.alphabet).isascii()
        self._lock = threading.Lock()

    def run(self, file: str | None, encoding: str | None) -> int:
        path = None if file == "-" else file
        try:
            with standard_input("batch") if path is None else open(path, "rb") as stream:
                self._answer_all(stream, encoding)
        except OSError as error:
            raise file_error(f"batch {path or 'standard input'!r}", error) from None
        messages.hint([*self.hints, *bare_tile_hints(self.kind.settings, fold("".join(self.typed)))])
        if self.failures:
            messages.say(
                f'Error: {self.failures:,} of {self.lines:,} lines were bad; see "error" in the output.'
            )
        return output.BAD_INPUT if self.failures else 0

    def _answer_all(self, stream: BinaryIO, encoding: str | None) -> None:
        size = _size_of(stream)
        with progress_bar(beside_output=True, has_end=size > 0) as show:
            for lines, start, end in _arrivals(stream, encoding):
                done = 0
                for answers in self._answers(lines):
                    output.write_lines(answers)
                    done += len(answers)
                    place = start + (end - start) * done / len(lines)
                    show(place / size if size else 0, f"{self.lines + done:,} puzzles")
                self.lines += len(lines)
                if not self._is_ascii:
                    self.typed.update(*lines)
                output.flush()  # whoever wrote these lines may be waiting

    def _answers(self, lines: list[str]) -> Iterator[list[str]]:
        numbered = enumerate(lines, self.lines + 1)
        if self.totals and (self._is_ascii or terminal.has_unicode()):
            quick = self.kind.quick_totals(lines, self.json.whole, self.threads)
            if quick.count("") * 8 < len(lines):  # else the slow ones are worth the threads
                yield [text or self._answer(*each) for each, text in zip(numbered, quick, strict=True)]
                return
        chunks = in_chunks(numbered, 64 if self.totals else 4)
        yield from in_order(lambda chunk: [self._answer(*each) for each in chunk], chunks, self.threads)

    def _answer(self, number: int, line: str) -> str:
        try:
            puzzle = self.kind.read(line)
            if len(self.hints) < _MOST_HINTS:
                self.hints |= dict.fromkeys(self.kind.hints(puzzle))
            if self.totals:
                return self.json.whole(self.kind.totals(puzzle))
            return "".join(self.json.pieces(self.kind.solve(puzzle).to_dict(iter)))
        except LetterbagError as error:
            with self._lock:
                self.failures += 1
            return self.json.whole({"line": number, "error": messages.with_flags(error.args)})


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
