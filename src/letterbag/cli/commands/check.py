from collections.abc import Sequence
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.formats import word_columns, write_csv, write_json
from letterbag.cli.inputs import answers_from, board_from, is_prompted, typed
from letterbag.cli.options import OUTPUT, command, given, shared, tell_of
from letterbag.cli.views.style import Style
from letterbag.cli.views.verdicts import verdict_lines
from letterbag.errors import OptionError
from letterbag.finding.hints import puzzle_hints, verdict_hints
from letterbag.judging.verdicts import CheckOptions, judge, puzzle_of
from letterbag.solving.solver import Solver


@command(
    "letterbag check qi za --game scrabble",
    "letterbag check retains --rack aeinrs_ --game scrabble",
    "letterbag check pirate --board bats/trpg/veip/nmsi",
    everyday="file json",
)
@click.argument("words", nargs=-1)
@click.option("--rack", metavar="LETTERS", help="Judge each word as a play from this rack.")
@click.option("--board", metavar="BOARD", help="Judge each word as a play on this board.")
@click.option("--define", is_flag=True, expose_value=False, hidden=True)  # it always does
@shared("file", CheckOptions, OUTPUT)
def check(
    words: tuple[str, ...], rack: str | None, board: str | None, file: str | None, format: str, **options: Any
) -> int:
    """Whether each is a word, and can be played.

    With no word given, it asks for them, or reads them from standard input. -f reads a board.
    """
    if file == "-" and not words:
        raise OptionError("Standard input can hold the board or the words; found it asked for both.")
    board, more = board_from(board, file, options["encoding"])
    solver, puzzle = puzzle_of(rack and typed(rack, "rack"), board, None, given(options))
    tell_of(solver, options)
    if is_prompted(words):
        from letterbag.cli.prompt import converse

        click.get_current_context().close()  # shows what was read from a picture now, and not at the end
        return converse("word", solver, lambda x: _respond(_split(x.split()), solver, puzzle, format, more))
    answers = _split(words) if words else answers_from("-", "word list", options)
    return _respond(answers, solver, puzzle, format, more)


def _respond(answers: list[str], solver: Solver, puzzle: object, format: str, more: dict[str, Any]) -> int:
    if not answers:
        raise OptionError("Expected words to check, as arguments or on standard input; found none.")
    verdicts = judge(solver, puzzle, answers)
    records = (verdict.to_dict() for verdict in verdicts)
    if format == "csv":
        write_csv(["word", "valid", "reason", *word_columns(solver), "definition"], records)
    elif format == "json":
        totals = {"count": len(verdicts), "score": sum(verdict.score for verdict in verdicts)}
        write_json({"mode": "check", "game": solver.game.name, **totals, **more, "words": records})
    else:
        terminal.write_lines(verdict_lines(verdicts, solver, puzzle, Style.of_terminal(format)))
    failed = [verdict.word for verdict in verdicts if not verdict]
    terminal.hint([*puzzle_hints(solver, puzzle), *verdict_hints(solver, puzzle, failed)])
    return terminal.NOTHING_FOUND if failed else 0


def _split(words: Sequence[str]) -> list[str]:
    return list(filter(str.strip, ",".join(words).split(",")))
