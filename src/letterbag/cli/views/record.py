"""A recorded crossword game, play by play."""

from collections.abc import Iterator

from letterbag.cli.views.crossword import meanings, notation
from letterbag.cli.views.result import rare_key, setting_lines
from letterbag.cli.views.style import Style, table
from letterbag.kinds.crossword.review import Review, Turn
from letterbag.solving.settings import Settings


def review_view(review: Review, settings: Settings, style: Style) -> Iterator[str]:
    room = max(4, style.width - 70)  # for a name
    bests = [min(turn.ties, key=lambda play: play.is_rare) if turn.missed else None for turn in review.turns]
    rows = [
        [
            style.cut(turn.player, room),
            turn.rack + ("+" if turn.partial_rack else ""),
            notation(turn.play, style, marks_rare=False),
            f"{turn.score:,}",
            *((notation(best, style), f"{best.score:,}", f"{turn.missed:,}") if best else ("", "", "")),
        ]
        for turn, best in zip(review.turns, bests, strict=True)
    ]
    heading = ["Player", "Rack", "Played", "Score", "Best", "Score", "Missed"]
    first, *lines = table([list(map(style.bold, heading)), *rows], "<<<><>>", "")
    yield from ["", *setting_lines(settings, style), "", first]
    for line, turn, best in zip(lines, review.turns, bests, strict=True):
        yield line
        if remarks := style.joined(*_remarks(turn)):
            yield from map(style.dim, style.wrapped(remarks, "      "))
        if best:
            yield from meanings(best, settings, style)
    totals = [
        [name, f"{turns:,}", f"{score:,}", f"{missed:,}", "" if recorded is None else f"{recorded:,}"]
        for name, turns, score, missed, recorded in review.players
    ]
    heading = ["Player", "Plays", "Scored", "Missed", "Recorded total"]
    yield from ["", *table([list(map(style.bold, heading)), *totals], "<>>>>", "")]
    key = style.joined(
        "+ the record gives only part of this rack" if any(x.partial_rack for x in review.turns) else "",
        rare_key(filter(None, bests), settings, style),
    )
    yield from ["", *map(style.dim, style.wrapped(key))] if key else []


def _remarks(turn: Turn) -> Iterator[str]:
    if turn.withdrawn:
        yield "withdrawn"
    if turn.long_rack:
        yield "the record's rack has too many tiles, so no best play is given"
    if turn.unknown:
        yield f"not in the list: {', '.join(turn.unknown)}"
    if turn.is_misscored:
        yield f"the record says {turn.recorded:,}"
