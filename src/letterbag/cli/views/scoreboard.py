"""A marked round: the players side by side, the winner, and what everybody missed."""

from collections.abc import Iterator
from itertools import zip_longest

from letterbag.cli.views.remarks import setting_lines
from letterbag.cli.views.result import best_lines
from letterbag.cli.views.style import Style, padded, table, width_of
from letterbag.judging.check import Verdict
from letterbag.judging.score import Player, Round
from letterbag.letters import printable
from letterbag.puzzle.syntax import counted
from letterbag.solving.settings import Settings

_STRUCK = "2;9"
_GAP = 4  # columns between players
_LONGEST = 24  # columns, of a word or a name
_REASONS = {"no_centre": "no centre letter", "no_fit": "does not fit"}  # the others read well as they are


def round_lines(round: Round, settings: Settings, style: Style) -> Iterator[str]:
    yield from setting_lines(settings, style)
    columns = [_column(player, style) for player in round.players]
    width = max(width_of(line) for column in columns for line in column) + _GAP
    across = max(1, (style.width - 2 + _GAP) // width)
    for first in range(0, len(columns), across):
        some = columns[first : first + across]
        rows = [*zip_longest(*(column[:-1] for column in some), fillvalue=""), [x[-1] for x in some]]
        yield ""
        yield from (("  " + "".join(padded(cell, width) for cell in row)).rstrip() for row in rows)
    yield from ["", *style.wrapped(style.bold(_outcome(round)))]
    yield from style.section("Nobody found", best_lines(round.best_missed, settings, style))


def _column(player: Player, style: Style) -> list[str]:
    """The name, the words, and last the total."""
    rows = [_row(verdict, style) for verdict in player.words]
    name = style.cut(printable(player.name), _LONGEST)
    return [style.bold(name), *table(rows, "<<", ""), style.bold(counted(player.score, "point"))]


def _row(verdict: Verdict, style: Style) -> list[str]:
    word = style.cut(printable(next(iter(verdict.spelling), verdict.word)), _LONGEST)
    if verdict and not verdict.repeated:
        return [word, f"{verdict.score:,}"]
    reason = "repeated" if verdict.repeated else verdict.reason or ""
    struck = style.paint(word, _STRUCK) if style.colour else f"-{word}-"
    return [struck, style.dim(_REASONS.get(reason, reason.replace("_", " ")))]


def _outcome(round: Round) -> str:
    if not round.winners:
        return "Nobody scored."
    *others, last = map(printable, round.winners)
    points = counted(max(player.score for player in round.players), "point")
    if others:
        return f"{', '.join(others)} and {last} tie, with {points} each."
    return f"{last} {'wins, with' if len(round.players) > 1 else 'has'} {points}."
