from collections.abc import Iterator
from typing import Any

from letterbag.cli import messages, output
from letterbag.cli.driver import write
from letterbag.cli.options import OUTPUT, command, option, settings_from, shared
from letterbag.cli.progress import progress_bar
from letterbag.cli.views.board import board_lines
from letterbag.cli.views.remarks import setting_lines
from letterbag.cli.views.result import best_lines, with_meanings
from letterbag.cli.views.style import Style
from letterbag.making.best import DEFAULT_SECONDS, BestOptions, BoardSearch
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import Board
from letterbag.solving.result import Result


@command(
    "letterbag best --game boggle --size 3x3 --seconds 1",
    "letterbag best --tiles streaming --steps 5000 --seed 1",
    everyday="size seed",
)
@shared(
    BestOptions,
    OUTPUT,
    tiles=option("LETTERS", "Arrange exactly these tiles."),
    seconds=option("S", f"How long to search. Default: {DEFAULT_SECONDS:g}.", type=float),
    steps=option("N", "How many boards to try; repeatable with --seed."),
)
def best(format: str, **options: Any) -> int:
    """The highest-scoring board that a search finds.

    It anneals on all cores. Ctrl-C prints the best so far.
    """
    search, interrupted = BoardSearch(settings_from(options, BestOptions)), False
    try:
        with progress_bar() as show:
            search.run(lambda: show(search.progress, f"{search.score:,} for {search.board}"))
    except KeyboardInterrupt:
        interrupted = True
    result, ceiling = search.result(), search.ceiling()
    if format in ("json", "csv"):
        more = {"seed": search.seed, "steps": search.steps_taken}
        write(result, format, more if ceiling is None else more | {"rack_score": ceiling})
    else:
        output.write_lines(_lines(search, result, ceiling, Style.of_terminal(format)))
    messages.hint(result.hints())
    return output.INTERRUPTED if interrupted else 0 if result.count else output.NOTHING_FOUND


def _lines(search: BoardSearch, result: Result[Board], ceiling: int | None, style: Style) -> Iterator[str]:
    settings, board = result.settings, result.puzzle
    yield from ["", *board_lines(board, settings, style), "", *setting_lines(settings, style), ""]
    finds = result.best(settings.limit) or list(result)
    yield from with_meanings(best_lines(finds, settings, style), finds, settings, style)
    yield from ["", f"Best found: {style.bold(board.text(settings.game.lone_q_is_qu))}"]
    effort = style.dim(f"after {counted(search.steps_taken, 'step')} from seed {search.seed}")
    yield f"{counted(result.score, 'point')}, {counted(result.count, 'word')}, {effort}"
    if ceiling:
        limit = "" if board.bonuses else ", which no arrangement can beat"
        share = f"{result.score / ceiling:.1%} of the {ceiling:,}"
        yield from style.wrapped(f"That is {share} that these tiles score as a rack{limit}.")
