"""A recorded crossword game, turn by turn."""

from collections.abc import Iterator

from letterbag.cli.views.crossword import meanings, notation
from letterbag.cli.views.remarks import rare_key, setting_lines
from letterbag.cli.views.style import Style, table
from letterbag.kinds.crossword.review import Review, Turn
from letterbag.solving.settings import Settings

_WORST = 5  # of each player's mistakes


def review_view(review: Review, settings: Settings, style: Style) -> Iterator[str]:
    room = max(4, style.width - 74)  # for a name
    turns = review.in_order
    betters = [turn.advice if turn.lost else None for turn in turns]
    rows = [
        [
            f"{turn.number:,}",
            style.cut(turn.player, room),
            turn.rack + ("+" if turn.partial_rack else ""),
            notation(turn.play, style, marks_rare=False),
            f"{turn.score:,}",
            *([notation(better, style), f"{better.score:,}", f"{turn.lost:,.1f}"] if better else [""] * 3),
        ]
        for turn, better in zip(turns, betters, strict=True)
    ]
    heading = ["", "Player", "Rack", "Played", "Score", "Better", "Score", "Lost"]
    first, *lines = table([list(map(style.bold, heading)), *rows], "><<<><>>", "")
    yield from ["", *setting_lines(settings, style), "", first]
    for line, turn, better in zip(lines, turns, betters, strict=True):
        yield line
        if remarks := style.joined(*_remarks(turn)):
            yield from map(style.dim, style.wrapped(remarks, "      "))
        if better:
            yield from meanings(better, settings, style)
    totals = [
        [name, f"{plays:,}", f"{score:,}", f"{lost:,.1f}", "" if recorded is None else f"{recorded:,}"]
        for name, plays, score, _, recorded, lost in review.players
    ]
    heading = ["Player", "Plays", "Scored", "Lost", "Recorded total"]
    yield from ["", *table([list(map(style.bold, heading)), *totals], "<>>>>", "")]
    for player in review.players:
        yield from _mistakes(player.player, [x for x in turns if x.player == player.player], style)
    key = style.joined(
        "Lost is in value: the score and what follows from it" if any(betters) else "",
        "+ the record gives only part of this rack" if any(x.partial_rack for x in turns) else "",
        rare_key(filter(None, betters), settings, style),
    )
    yield from ["", *map(style.dim, style.wrapped(key))] if key else []


def _mistakes(player: str, turns: list[Turn], style: Style) -> list[str]:
    rows = [
        [f"{turn.lost:,.1f}", f"turn {turn.number:,}", f"{turn.advice.spoken}, not {turn.play.spoken}"]
        for turn in sorted(turns, key=lambda turn: -turn.lost)[:_WORST]
        if turn.advice and turn.lost
    ]
    return ["", *style.wrapped(style.bold(f"Where {player} lost most")), *table(rows, "><<")] if rows else []


def _remarks(turn: Turn) -> Iterator[str]:
    if turn.withdrawn:
        yield "withdrawn"
    if turn.long_rack:
        yield "the record's rack has too many tiles, so no best play is given"
    elif not turn.advice:
        yield "not judged, since the record does not give the tiles"
    if turn.unknown:
        yield f"not in the list: {', '.join(turn.unknown)}"
    if turn.is_misscored:
        yield f"the record says {turn.recorded:,}"
