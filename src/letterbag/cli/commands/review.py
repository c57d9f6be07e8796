from typing import Any

import click

from letterbag.cli import messages, output
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.options import FILES, OUTPUT, command, given, shared, tell_of
from letterbag.cli.position_intake import PositionIntake
from letterbag.cli.progress import progress_bar
from letterbag.cli.views.record import review_view
from letterbag.cli.views.style import Style
from letterbag.errors import Mention
from letterbag.kinds.crossword.kind import PositionKind
from letterbag.kinds.crossword.review import ReviewOptions, Turn, review_text
from letterbag.solving.hints import no_tournament_list

_COLUMNS = ["player", "rack", "play", "score", "best", "best_score", "missed"]
_MORE_COLUMNS = ["recorded", "unknown", "withdrawn", "partial_rack"]


@command("letterbag review game.gcg", "letterbag review game.gcg --format csv", everyday="define format")
@click.argument("file", shell_complete=FILES)
@shared(ReviewOptions, OUTPUT)
def review(file: str, format: str, **options: Any) -> int:
    """Each turn of a recorded crossword game, against the best move.

    FILE is a GCG, as Quackle, Macondo and Woogles save it, or - for standard input.
    """
    record, _ = PositionIntake().given([], file, options["encoding"])
    record, keywords = PositionKind.split(record, None, given(options))
    kind = PositionKind.of(None, keywords, ReviewOptions)
    tell_of(settings := kind.settings, options)
    messages.hint(kind.list_taken(record))
    with progress_bar() as progress:
        game = review_text(kind.table, str(record.position), progress)
    defined = ["definition"] if settings.define else []
    if format == "json":
        write_json(game.to_dict())
    elif format == "csv":
        write_csv([*_COLUMNS, *_MORE_COLUMNS, *defined, "long_rack", "advice", "lost"], map(_row, game.turns))
    else:
        output.write_lines(review_view(game, settings, Style.of_terminal(format)))
    messages.hint(game.notes)
    if any(turn.unknown for turn in game.turns):
        messages.hint(no_tournament_list(settings))
    if odd := sum(turn.is_misscored for turn in game.turns):
        differ = f"The record's score differs from that of {game.game} in {odd} of {len(game.turns)} plays."
        messages.hint([(differ, Mention(" If it is of another game, name that with {game}."))])
    return 0 if game.in_order else output.NOTHING_FOUND


def _row(turn: Turn) -> dict[str, Any]:
    row = turn.to_dict()
    best = row["best"] or {}
    flat = {"best": "play", "best_score": "score", "definition": "definition"}
    row["advice"] = turn.advice.play if turn.advice else ""
    return row | {column: best.get(key, "") for column, key in flat.items()}
