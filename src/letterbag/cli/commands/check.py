from collections.abc import Sequence
from typing import Any

import click

from letterbag.cli import messages, output
from letterbag.cli.board_intake import BoardIntake
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.inputs import Intake, answers_from, typed
from letterbag.cli.options import OUTPUT, command, given, option, shared, tell_of
from letterbag.cli.views.style import Style
from letterbag.cli.views.verdicts import verdict_lines
from letterbag.errors import OptionError
from letterbag.judging.check import CheckOptions, Judge, judge, puzzle_of
from letterbag.solving.kind import Json
from letterbag.solving.misses import verdict_hints


@command(
    "letterbag check qi za --game scrabble",
    "letterbag check retains --rack aeinrs_ --game scrabble",
    "letterbag check pirate --board bats/trpg/veip/nmsi",
    everyday="file json",
)
@click.argument("words", nargs=-1)
@click.option("--define", is_flag=True, expose_value=False, hidden=True)  # it always does
@shared(
    "file",
    CheckOptions,
    OUTPUT,
    rack=option("LETTERS", "Judge each word as a play from this rack."),
    board=option("BOARD", "Judge each word as a play on this board."),
)
def check(words: tuple[str, ...], format: str, **options: Any) -> int:
    """Whether each is a word, and can be played.

    With no word given, it asks for them, or reads them from standard input. -f reads a board.
    """
    kind, puzzle, more = judged_puzzle(options, reads_words_too=not words)
    if (intake := Intake("word")).is_prompted(words):
        from letterbag.cli.prompt import converse

        click.get_current_context().close()  # shows what was read from a picture now, and not at the end
        return converse(
            intake, kind.settings, lambda x: _respond(_split(str(x).split()), kind, puzzle, format, more)
        )
    answers = _split(words) if words else answers_from("-", "word list", options)
    return _respond(answers, kind, puzzle, format, more)


def judged_puzzle(options: dict[str, Any], reads_words_too: bool) -> tuple[Judge, Any, Json]:
    """For `check` and `score`: the rack or the board, if there is one, and the keys that its source adds."""
    file, board = options.pop("file"), options["board"]
    more: Json = {}
    if file == "-" and reads_words_too:
        raise OptionError("Standard input can hold the board or the words; found it asked for both.")
    if board is not None or file is not None:
        options["board"], more = BoardIntake(options).given(
            [] if board is None else [board], file, options["encoding"]
        )
    kind, puzzle = puzzle_of(
        None, given(options | {"rack": options["rack"] and typed(options["rack"], "rack")})
    )
    tell_of(kind.settings, options)
    return kind, puzzle, more


def _respond(answers: list[str], kind: Judge, puzzle: object, format: str, more: Json) -> int:
    if not answers:
        raise OptionError("Expected words to check, as arguments or on standard input; found none.")
    verdicts = judge(kind, puzzle, answers)
    records = (verdict.to_dict() for verdict in verdicts)
    if format == "csv":
        write_csv(["word", "valid", "reason", *kind.columns, "definition"], records)
    elif format == "json":
        totals = {"count": len(verdicts), "score": sum(verdict.score for verdict in verdicts)}
        write_json({"mode": "check", "game": kind.settings.game.name, **totals, **more, "words": records})
    else:
        output.write_lines(
            verdict_lines(verdicts, kind.settings, kind.tiles(puzzle), Style.of_terminal(format))
        )
    failed = [verdict.word for verdict in verdicts if not verdict]
    messages.hint(verdict_hints(kind, puzzle, failed))
    return output.NOTHING_FOUND if failed else 0


def _split(words: Sequence[str]) -> list[str]:
    return list(filter(str.strip, ",".join(words).split(",")))
