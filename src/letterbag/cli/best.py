from typing import Any

import click

from letterbag.annealing import DEFAULT_SECONDS, BoardSearch
from letterbag.cli import INTERRUPTED, terminal
from letterbag.cli.options import ORDER, OUTPUT, RULES, Command, shared, solver_of, take_format
from letterbag.cli.progress import Progress
from letterbag.cli.solving import write_result
from letterbag.cli.views.results import search_lines
from letterbag.cli.views.style import Style
from letterbag.hints import hints_for


@click.command(
    "best",
    cls=Command,
    epilog=terminal.examples(
        "letterbag best --game boggle --size 3x3 --seconds 1",
        "letterbag best --tiles streaming --steps 5000 --seed 1",
    ),
)
@click.option("--tiles", metavar="LETTERS", help="Arrange exactly these tiles.")
@click.option("--seconds", metavar="S", type=float, help=f"How long to search. Default: {DEFAULT_SECONDS:g}.")
@click.option("--steps", metavar="N", type=int, help="How many boards to try; repeatable with --seed.")
@shared("size seed threads", RULES, "moves", ORDER, OUTPUT)
def command(
    size: str | None,
    tiles: str | None,
    seconds: float | None,
    steps: int | None,
    seed: int | None,
    threads: int | None,
    **options: Any,
) -> int:
    """The highest-scoring board that a search finds.

    It anneals on all cores. Ctrl-C prints the best so far.
    """
    format = take_format(options)
    search = BoardSearch(solver_of(options), size, tiles, seconds, steps, seed)
    interrupted = False
    try:
        with Progress() as progress:
            search.run(
                threads, lambda: progress.show(search.progress, f"{search.score:,} for {search.board}")
            )
    except KeyboardInterrupt:
        interrupted = True
    result, ceiling = search.result(), search.ceiling()
    if format in ("json", "csv"):
        more = {"seed": search.seed, "steps": search.steps_taken}
        write_result(result, format, more=more if ceiling is None else more | {"rack_score": ceiling})
    else:
        terminal.write_lines(search_lines(search, result, ceiling, Style.of_terminal(format)))
    terminal.hint(hints_for(result))
    return INTERRUPTED if interrupted else 0 if result.count else terminal.NOTHING_FOUND
