from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.inputs import position_from
from letterbag.cli.options import FILES, OUTPUT, command, shared, solver_from
from letterbag.cli.views.record import review_view
from letterbag.cli.views.style import Style
from letterbag.errors import Mention
from letterbag.judging.turns import Turn, review_text
from letterbag.solving.kinds.position import PositionSolver, lexicon_hints, with_lexicon
from letterbag.solving.options import ReviewOptions

_COLUMNS = ["player", "rack", "play", "score", "best", "best_score", "missed"]
_MORE_COLUMNS = ["recorded", "unknown", "withdrawn", "partial_rack"]


@command("letterbag review game.gcg", "letterbag review game.gcg --format csv", everyday="define format")
@click.argument("file", shell_complete=FILES)
@shared(ReviewOptions, OUTPUT)
def review(file: str, format: str, **options: Any) -> int:
    """Each play of a recorded crossword game, against the best one.

    FILE is a GCG, as Quackle, Macondo and Woogles save it, or - for standard input.
    """
    text = position_from(file, "record", options["encoding"])
    solver = solver_from(PositionSolver, ReviewOptions, with_lexicon(text, None, options))
    terminal.hint(lexicon_hints(text, solver, options))
    game = review_text(solver, text)
    defined = ["definition"] if solver.options["define"] else []
    if format == "json":
        write_json(game.to_dict())
    elif format == "csv":
        write_csv([*_COLUMNS, *_MORE_COLUMNS, *defined, "long_rack"], map(_row, game.turns))
    else:
        terminal.write_lines(review_view(game, solver, Style.of_terminal(format)))
    if any(turn.unknown for turn in game.turns):
        terminal.hint(solver.no_tournament_list())
    if odd := sum(turn.is_misscored for turn in game.turns):
        differ = (
            f"The record's score differs from that of {solver.game.name} in {odd} of {len(game.turns)} plays."
        )
        terminal.hint([(differ, Mention(" If it is of another game, name that with {game}."))])
    return 0 if game.turns else terminal.NOTHING_FOUND


def _row(turn: Turn) -> dict[str, Any]:
    row = turn.to_dict()
    best = row["best"] or {}
    flat = {"best": "play", "best_score": "score", "definition": "definition"}
    return row | {column: best.get(key, "") for column, key in flat.items()}
