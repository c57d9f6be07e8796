from collections.abc import Iterator
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.answering import write_result
from letterbag.cli.options import OUTPUT, command, shared, solver_from
from letterbag.cli.progress import progress_bar
from letterbag.cli.views.board import board_lines
from letterbag.cli.views.result import best_lines, setting_lines, with_meanings
from letterbag.cli.views.style import Style
from letterbag.finding.hints import result_hints
from letterbag.making.best_board import DEFAULT_SECONDS, BoardSearch
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import Board
from letterbag.solving.kinds.board import BoardSolver
from letterbag.solving.options import BoardOptions
from letterbag.solving.result import Result


@command(
    "letterbag best --game boggle --size 3x3 --seconds 1",
    "letterbag best --tiles streaming --steps 5000 --seed 1",
    everyday="size seed",
)
@click.option("--tiles", metavar="LETTERS", help="Arrange exactly these tiles.")
@click.option("--seconds", metavar="S", type=float, help=f"How long to search. Default: {DEFAULT_SECONDS:g}.")
@click.option("--steps", metavar="N", type=int, help="How many boards to try; repeatable with --seed.")
@shared("size seed threads", BoardOptions, OUTPUT)
def best(threads: int | None, format: str, **options: Any) -> int:
    """The highest-scoring board that a search finds.

    It anneals on all cores. Ctrl-C prints the best so far.
    """
    effort = {name: options.pop(name) for name in ("size", "tiles", "seconds", "steps", "seed")}
    search = BoardSearch((solver_from(BoardSolver, BoardOptions, options)), **effort)
    interrupted = False
    try:
        with progress_bar() as show:
            search.run(threads, lambda: show(search.progress, f"{search.score:,} for {search.board}"))
    except KeyboardInterrupt:
        interrupted = True
    result, ceiling = search.result(), search.ceiling()
    if format in ("json", "csv"):
        more = {"seed": search.seed, "steps": search.steps_taken}
        write_result(result, format, more if ceiling is None else more | {"rack_score": ceiling})
    else:
        terminal.write_lines(_lines(search, result, ceiling, Style.of_terminal(format)))
    terminal.hint(result_hints(result))
    return terminal.INTERRUPTED if interrupted else 0 if result.count else terminal.NOTHING_FOUND


def _lines(search: BoardSearch, result: Result[Board], ceiling: int | None, style: Style) -> Iterator[str]:
    solver, board = result.solver, result.puzzle
    yield from ["", *board_lines(board, solver, style), "", *setting_lines(solver, style), ""]
    finds = result.best(solver.limit) or list(result)
    yield from with_meanings(best_lines(finds, solver, style), finds, solver, style)
    yield from ["", f"Best found: {style.bold(board.text(solver.game.lone_q_is_qu))}"]
    effort = style.dim(f"after {counted(search.steps_taken, 'step')} from seed {search.seed}")
    yield f"{counted(result.score, 'point')}, {counted(result.count, 'word')}, {effort}"
    if ceiling:
        limit = "" if board.bonuses else ", which no arrangement can beat"
        share = f"{result.score / ceiling:.1%} of the {ceiling:,}"
        yield from style.wrapped(f"That is {share} that these tiles score as a rack{limit}.")
