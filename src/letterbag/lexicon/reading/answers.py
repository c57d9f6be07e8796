"""Answers to be judged. Unlike a word list, they have no title or header, and every one counts."""

from collections.abc import Mapping
from typing import Any

from letterbag.errors import Message
from letterbag.lexicon.reading.document import lines_of, text_of
from letterbag.lexicon.reading.entries import SEPARATOR, WORDLESS, Entries, most, sample_of, undecorated
from letterbag.lexicon.reading.lines import read_lines, runs_of
from letterbag.lexicon.reading.programs import read_program
from letterbag.lexicon.reading.sifting import drop_letter_headings
from letterbag.lexicon.source import Reading, doubt_about


def answers_in(data: bytes, name: str, options: Mapping[str, Any]) -> tuple[list[str], list[Message]]:
    """Every answer as it is written, in order, and hints about how they were read."""
    encoding, layout, column = Reading.of(options)
    entries = Entries(name, layout, column=column)
    text = text_of(entries, data, encoding)
    if not read_program(entries, text):
        _read_typed(entries, list(filter(None, lines_of(entries, text))))
    if entries.is_glossary() and layout is None and not entries.column:
        entries.doubts = [doubt for doubt in entries.doubts if "{column:" not in doubt[1]]  # this says it
        entries.doubt("only headwords were judged.", "For every word, use {layout:words}.")
    answers = entries.guessed + entries.written + entries.skipped[WORDLESS]
    hints = [doubt_about(name, *doubt) for doubt in entries.doubts]
    return [undecorated(answer) or answer for answer in answers if answer.strip()], hints


def _read_typed(entries: Entries, lines: list[str]) -> None:
    glossed = most(any(sign in line.strip()[1:] for sign in "\t[(") for line in sample_of(lines))
    if entries.layout == "glossary" or entries.column or (entries.layout is None and glossed):
        entries.layout = "glossary"
        read_lines(entries, lines)
        drop_letter_headings(entries)
    elif entries.layout == "words" or len(lines) == 1:
        entries.written = runs_of(lines)
    else:
        entries.written = [answer.strip() for line in lines for answer in SEPARATOR.split(line)]
