from functools import partial
from typing import Any

import click

from letterbag.cli import messages, output
from letterbag.cli.board_intake import BoardIntake
from letterbag.cli.driver import Driver, write
from letterbag.cli.formats import write_csv
from letterbag.cli.options import BATCH, OUTPUT, command, shared
from letterbag.cli.views.board import board_lines
from letterbag.cli.views.result import Page
from letterbag.cli.views.style import Style
from letterbag.errors import OptionError
from letterbag.kinds.board import BoardKind, GridOptions
from letterbag.letters import unbound
from letterbag.puzzle.tiles import BLANK, HOLE, Board
from letterbag.solving.kind import Json
from letterbag.solving.result import Find


@command(
    "letterbag grid bats/trpg/veip/nmsi --game boggle",
    "letterbag grid bats trpg veip nmsi --show pirate",
    "letterbag grid ba.s/t_pg/veip/.msi --min-length 7",
    everyday="file min_length find limit hints found",
)
@click.argument("board", nargs=-1)
@click.option("--show", metavar="WORD", help="Draw this word's path on the board.")
@shared(GridOptions, OUTPUT, BATCH)
def grid(board: tuple[str, ...], show: str | None, **options: Any) -> int:
    """Every word traced through touching cells.

    Each cell is used once. Rows end at /. _ is a blank, a dot is a hole, [qu] is one cell, and [e:dl],
    [e:tl], [e:dw] and [e:tw] are bonus cells. -f reads a board from text or from a screenshot.
    With no BOARD, it asks for one after another.
    """
    driver = Driver(BoardKind, options, BoardIntake(options))
    if show is None:
        return driver.run(board, BoardPage.view)
    if driver.batch or driver.totals or options["hints"]:
        raise OptionError("--show draws one word of one board; found --batch, --totals or --hints too.")
    return driver.each(board, partial(_show, show, driver.format))


def _show(word: str, format: str, kind: BoardKind, board: Board, more: Json) -> int:
    """A check of one word, with its path drawn."""
    from letterbag.cli.views.verdicts import path_lines
    from letterbag.judging.check import judge

    result, [verdict] = kind.solve(board), judge(kind, board, [word])
    with messages.hinting(result.hints()):
        if format == "json":
            write(result, format, {**more, "show": verdict.to_dict()})
        elif format == "csv":
            write_csv(["word", "valid", "reason", *kind.columns, "definition"], [verdict.to_dict()])
        else:
            output.write_lines(path_lines(verdict, kind.settings, board, Style.of_terminal(format)))
    return 0 if verdict else output.NOTHING_FOUND


class BoardPage(Page):
    def drawing(self) -> list[str]:
        board, style = self.result.puzzle, self.style
        if not self.result.kind.has_filler or self.settings.hides_words:
            return ["", *board_lines(board, self.settings, style), ""]
        used = {row * board.columns + column for row, column in self.result.cells_used()}
        left = "".join(tile for cell, tile in enumerate(board.tiles) if cell not in used and tile != HOLE)
        left_over = style.wrapped(f"Left over: {unbound(left).replace(BLANK, '_') or 'none'}")
        return ["", *board_lines(board, self.settings, style, used), "", *left_over]

    def best(self) -> list[Find]:
        return self.result.best(self.settings.limit)

    def once(
        self, listing: list[str], finds: list[Find], best: list[Find], ending: list[str]
    ) -> tuple[list[str], list[Find]]:
        """The best words stay, since they have their paths."""
        has_notes = self.settings.define or any(find.gloss for find in best)
        return [] if best == finds and not has_notes else listing, best
