"""Whatever is typed gives a puzzle that reads back, or a short error that is safe to print."""

import random

import pytest

from letterbag.errors import LetterbagError
from letterbag.puzzle.board import read_board, read_tiles
from letterbag.puzzle.pattern import Pattern
from letterbag.puzzle.rack import read_phrase, read_rack

ROUNDS = 2000
USUAL = [*"aabqquQ// \n\n,.?_*", "\n\n", "[qu]", "[e:dl]"]
ODD = [*'\t\r;"[]:^#-24xßİIœǰŉ\u0301\u0345\x00\x1b\ud800\u2028\ufeff²', "कि", ".txt", "2x2\n", '""']


def as_board(read, text, language):
    board = read(text, language)
    return board, read_board(board.text(), language)


def as_rack(rack, language):
    rack = read_rack(rack, language)
    return rack, read_rack(str(rack), language)


def as_phrase(text, language):
    letters = read_phrase(text, language)
    return letters, list(read_rack(letters, language).tiles)


def as_pattern(text, language):
    pattern = Pattern(text, language)
    return pattern.fits("aqua"), any(True for _ in pattern.placings("aqua"))


READERS = {
    "board": lambda text, language: as_board(read_board, text, language),
    "rows": lambda text, language: as_board(read_board, text.split("/"), language),
    "cells": lambda text, language: as_board(read_board, [r.split(",") for r in text.split("/")], language),
    "tiles": lambda text, language: as_board(read_tiles, text, language),
    "rack": as_rack,
    "listed rack": lambda text, language: as_rack(text.split(","), language),
    "phrase": as_phrase,
    "pattern": as_pattern,
}


@pytest.mark.parametrize("reader", READERS)
def test_any_text(reader):
    rng = random.Random(reader)
    read, messages = 0, []
    for _ in range(ROUNDS):
        text = "".join(rng.choices(rng.choice([USUAL, USUAL * 3 + ODD, ODD]), k=rng.randrange(12)))
        try:
            first, again = READERS[reader](text, rng.choice([None, "fr", "tr"]))
        except LetterbagError as error:
            messages.append(str(error))
        else:
            assert first == again, text
            read += 1
    assert read > ROUNDS / 100
    assert [message for message in messages if not message.isprintable() or len(message) > 400] == []
