from collections.abc import Mapping
from functools import partial
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.answering import answer, write_result
from letterbag.cli.options import BATCH, OUTPUT, command, shared, solver_from
from letterbag.errors import OptionError
from letterbag.puzzle.tiles import Board
from letterbag.solving.kinds.board import BoardSolver, with_bank
from letterbag.solving.options import BoardOptions
from letterbag.solving.result import Result


@command(
    "letterbag grid bats/trpg/veip/nmsi --game boggle",
    "letterbag grid bats trpg veip nmsi --show pirate",
    "letterbag grid ba.s/t_pg/veip/.msi --min-length 7",
    everyday="file min_length find limit",
)
@click.argument("board", nargs=-1)
@click.option("--show", metavar="WORD", help="Draw this word's path on the board.")
@shared(BoardOptions, OUTPUT, BATCH)
def grid(board: tuple[str, ...], show: str | None, **options: Any) -> int:
    """Every word traced through touching cells.

    Each cell is used once. Rows end at /. _ is a blank, a dot is a hole, [qu] is one cell, and [e:dl],
    [e:tl], [e:dw] and [e:tw] are bonus cells. -f reads a board from text or from a screenshot.
    With no BOARD, it asks for one after another.
    """
    if show is not None and (options["batch"] or options["totals"]):
        raise OptionError("--show draws one word of one board; found --batch or --totals too.")

    def prepare(text: str) -> tuple[BoardSolver, str]:
        text, keywords = with_bank(text, options)
        return (solver_from(BoardSolver, BoardOptions, keywords)), text

    return answer("board", board, options, prepare, write_result if show is None else partial(_show, show))


def _show(word: str, result: Result[Board], format: str, more: Mapping[str, Any]) -> int:
    """A check of one word, with its path drawn."""
    from letterbag.cli.formats import word_columns, write_csv
    from letterbag.cli.views.style import Style
    from letterbag.cli.views.verdicts import path_lines
    from letterbag.judging.verdicts import judge

    [verdict] = judge(result.solver, result.puzzle, [word])
    if format == "json":
        write_result(result, format, {**more, "show": verdict.to_dict()})
    elif format == "csv":
        write_csv(
            ["word", "valid", "reason", *word_columns(result.solver), "definition"], [verdict.to_dict()]
        )
    else:
        terminal.write_lines(path_lines(verdict, result.solver, result.puzzle, Style.of_terminal(format)))
    return 0 if verdict else terminal.NOTHING_FOUND
