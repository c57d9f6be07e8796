import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.formats import word_columns, write_csv, write_json
from letterbag.cli.inputs import answers_from, board_from, typed
from letterbag.cli.options import FILES, OUTPUT, command, given, shared, tell_of
from letterbag.cli.views.scoreboard import round_lines
from letterbag.cli.views.style import Style
from letterbag.errors import OptionError
from letterbag.finding.hints import puzzle_hints, verdict_hints
from letterbag.judging.marking import SHARED, check_puzzle, mark
from letterbag.judging.verdicts import CheckOptions, puzzle_of


@command("letterbag score --board bats/trpg/veip/nmsi --game boggle mum.txt dad.txt", everyday="file")
@click.argument("players", metavar="FILE...", nargs=-1, required=True, shell_complete=FILES)
@click.option("--rack", metavar="LETTERS", help="The rack that was played.")
@click.option("--board", metavar="BOARD", help="The board that was played.")
@shared("file", CheckOptions, OUTPUT)
def score(
    players: tuple[str, ...],
    rack: str | None,
    board: str | None,
    file: str | None,
    format: str,
    **options: Any,
) -> int:
    """Mark each player's answers, and name the winner.

    Each FILE holds one player's words, by line or with commas, and is named after that player.
    -f reads a board.
    """
    if file == "-" and "-" in players:
        raise OptionError("Standard input can hold the board or the words; found it asked for both.")
    board, more = board_from(board, file, options["encoding"])
    check_puzzle(rack, board)
    solver, puzzle = puzzle_of(rack and typed(rack, "rack"), board, None, given(options))
    tell_of(solver, options)
    files = zip(_names(players), players, strict=True)
    answers = {name: answers_from(path, "answers", options) for name, path in files}
    round = mark(solver, puzzle, answers)
    if format == "json":
        write_json({**round.to_dict(), **more})
    elif format == "csv":
        records = ({"player": each.name, **x.to_dict()} for each in round.players for x in each.words)
        write_csv(["player", "word", "valid", "reason", "repeated", *word_columns(solver)], records)
    else:
        terminal.write_lines(round_lines(round, solver, puzzle, Style.of_terminal(format)))
    verdicts = [verdict for player in round.players for verdict in player.words]
    failed = [verdict.word for verdict in verdicts if verdict.reason not in (None, SHARED)]
    terminal.hint([*puzzle_hints(solver, puzzle), *verdict_hints(solver, puzzle, failed)])
    return 0 if len(failed) < len(verdicts) else terminal.NOTHING_FOUND


def _names(paths: Sequence[str]) -> list[str]:
    """Players whose files have the same name are told apart by the whole path."""
    if len(set(map(os.path.abspath, paths))) < len(paths):
        raise OptionError("Expected a file for each player; found one given twice.")
    stems = [Path(path).stem for path in paths]
    return [stem if stems.count(stem) == 1 else path for stem, path in zip(stems, paths, strict=True)]
