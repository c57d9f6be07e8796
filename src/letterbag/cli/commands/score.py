import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from letterbag.cli import messages, output
from letterbag.cli.commands.check import judged_puzzle
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.inputs import answers_from
from letterbag.cli.options import FILES, OUTPUT, command, option, shared
from letterbag.cli.views.board import board_lines, rack_lines
from letterbag.cli.views.scoreboard import round_lines
from letterbag.cli.views.style import Style
from letterbag.errors import OptionError
from letterbag.judging.check import CheckOptions
from letterbag.judging.score import SHARED, check_puzzle, mark
from letterbag.solving.misses import verdict_hints


@command("letterbag score --board bats/trpg/veip/nmsi --game boggle mum.txt dad.txt", everyday="file")
@click.argument("players", metavar="FILE...", nargs=-1, required=True, shell_complete=FILES)
@shared(
    "file",
    CheckOptions,
    OUTPUT,
    rack=option("LETTERS", "The rack that was played."),
    board=option("BOARD", "The board that was played."),
)
def score(players: tuple[str, ...], format: str, **options: Any) -> int:
    """Mark each player's answers, and name the winner.

    Each FILE holds one player's words, by line or with commas, and is named after that player.
    -f reads a board.
    """
    check_puzzle(options["rack"], options["file"] if options["board"] is None else options["board"])
    kind, puzzle, more = judged_puzzle(options, reads_words_too="-" in players)
    files = zip(_names(players), players, strict=True)
    answers = {name: answers_from(path, "answers", options) for name, path in files}
    round = mark(kind, puzzle, answers)
    if format == "json":
        write_json({**round.to_dict(), **more})
    elif format == "csv":
        records = ({"player": each.name, **x.to_dict()} for each in round.players for x in each.words)
        write_csv(["player", "word", "valid", "reason", "repeated", *kind.columns], records)
    else:
        style, draw = Style.of_terminal(format), rack_lines if options["board"] is None else board_lines
        output.write_lines(
            ["", *draw(puzzle, kind.settings, style), "", *round_lines(round, kind.settings, style)]
        )
    verdicts = [verdict for player in round.players for verdict in player.words]
    failed = [verdict.word for verdict in verdicts if verdict.reason not in (None, SHARED)]
    messages.hint(verdict_hints(kind, puzzle, failed))
    return 0 if len(failed) < len(verdicts) else output.NOTHING_FOUND


def _names(paths: Sequence[str]) -> list[str]:
    """Players whose files have the same name are told apart by the whole path."""
    if len(set(map(os.path.abspath, paths))) < len(paths):
        raise OptionError("Expected a file for each player; found one given twice.")
    stems = [Path(path).stem for path in paths]
    return [stem if stems.count(stem) == 1 else path for stem, path in zip(stems, paths, strict=True)]
