from typing import Any

import click

from letterbag import limits
from letterbag.cli import terminal
from letterbag.cli.formats import json_text, write_csv, write_json
from letterbag.cli.inputs import puzzle_text, standard_input, typed
from letterbag.cli.options import OUTPUT, RULES, Command, shared, solver_of, take_format
from letterbag.cli.solving import word_columns
from letterbag.cli.views.style import Style
from letterbag.cli.views.verdicts import path_lines, verdict_lines
from letterbag.errors import OptionError
from letterbag.files import read_stream
from letterbag.hints import letter_hints, rule_hints, verdict_hints
from letterbag.lookups import Verdict, judge, puzzle_of
from letterbag.puzzle.tiles import Board
from letterbag.result import Result
from letterbag.solver import Solver


@click.command(
    "check",
    cls=Command,
    epilog=terminal.examples(
        "letterbag check qi za --game scrabble",
        "letterbag check retains --rack aeinrs_ --game scrabble",
        "letterbag check pirate --board bats/trpg/veip/nmsi",
    ),
)
@click.argument("words", nargs=-1)
@click.option("--rack", metavar="LETTERS", help="Judge each word as a play from this rack.")
@click.option("--board", metavar="BOARD", help="Judge each word as a play on this board.")
@shared("file", RULES, "moves through", OUTPUT)
def command(
    words: tuple[str, ...], rack: str | None, board: str | None, file: str | None, **options: Any
) -> int:
    """Whether each is a word, and can be played.

    With no word given, it reads a word list from standard input. -f reads a board.
    """
    format = take_format(options)
    if file == "-" and not words:
        raise OptionError("Standard input can hold the board or the words; found it asked for both.")
    if board is not None or file is not None:
        board = puzzle_text([] if board is None else [board], file, "board")
    solver = solver_of(options)
    puzzle = puzzle_of(solver, rack and typed(rack, "rack"), board)
    verdicts = judge(solver, puzzle, words or _listed_words(solver, options))
    if format in ("json", "csv"):
        _write_records(solver, verdicts, format, isinstance(puzzle, Board))
    else:
        terminal.write_lines(verdict_lines(verdicts, solver, puzzle, Style.of_terminal(format)))
    if puzzle:
        terminal.hint([*rule_hints(solver, puzzle), *letter_hints(solver, puzzle.tiles)])
    terminal.hint(verdict_hints(solver, puzzle, [verdict.word for verdict in verdicts if not verdict]))
    return 0 if all(verdicts) else terminal.NOTHING_FOUND


def _listed_words(solver: Solver, options: dict[str, Any]) -> list[str]:
    from letterbag.lexicon.reading.answers import answers_in

    data = read_stream(standard_input("words"), limits.WORDLIST_BYTES, "word list")
    answers, hints = answers_in(data, "standard input", options["encoding"], options["layout"])
    if not answers:
        raise OptionError("Expected words to check, as arguments or on standard input; found none.")
    terminal.hint(map(terminal.with_flags, hints))
    return answers


def _write_records(solver: Solver, verdicts: list[Verdict], format: str, on_board: bool) -> None:
    records = (verdict.to_dict() for verdict in verdicts)
    if format == "csv":
        word, *rest = word_columns(on_board)
        write_csv([word, "valid", "reason", *rest], records)
    else:
        totals = {"count": len(verdicts), "score": sum(verdict.score for verdict in verdicts)}
        write_json({"mode": "check", "game": solver.game.name, **totals, "words": records})


def show_word(result: Result, word: str, format: str) -> int:
    """`grid --show`: a check of one word, with its path drawn."""
    solver, board = result.solver, result.puzzle
    assert isinstance(board, Board)
    [verdict] = judge(solver, board, [word])
    if format == "json":
        write_json(json_text().result(result) | {"show": verdict.to_dict()})
    elif format == "csv":
        _write_records(solver, [verdict], format, on_board=True)
    else:
        terminal.write_lines(path_lines(verdict, solver, board, Style.of_terminal(format)))
    return 0 if verdict else terminal.NOTHING_FOUND
