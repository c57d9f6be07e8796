"""The counts of --hints, laid out as Spelling Bee's own hints are."""

from collections.abc import Iterator
from itertools import groupby

from letterbag.cli.views.screenful import tight, uncut
from letterbag.cli.views.style import Style, table
from letterbag.letters import capital, letters_of
from letterbag.puzzle.syntax import counted
from letterbag.solving.nudges import Nudges


def nudge_lines(result: Nudges[object], drawing: list[str], setting: list[str], style: Style) -> list[str]:
    """A low window loses the drawing, but never a count."""
    counts = [*setting, *_counts(result, style)]
    return uncut([*drawing, *counts], style) or tight(counts)


def _counts(result: Nudges[object], style: Style) -> Iterator[str]:
    settings, counts = result.settings, result.counts
    if result.count:
        yield from style.section("By first letter and length", _grid(counts["lengths"], settings.language))
    # Each initial's pairs stay together, and as many initials share a line as fit.
    by_initial = groupby(counts["starts"].items(), key=lambda pair: letters_of(pair[0])[0])
    runs = ["\xa0".join(f"{start}-{words}" for start, words in pairs) for _, pairs in by_initial]
    runs = [run if len(run) < style.width - 2 else run.replace("\xa0", " ") for run in runs]
    lines = style.wrapped("\xa0\xa0 ".join(runs), "  ") if runs else []
    yield from style.section("By first two letters", (x.replace("\xa0", " ").rstrip() for x in lines))
    totals = counted(result.count, "word") + " left" * ("found" in settings.options)
    points = counted(result.score, "point") if result.kind.adds_up else ""
    has_pangrams = counts["pangrams"] or settings.game.pangram_bonus
    pangrams = counted(counts["pangrams"], "pangram") if has_pangrams else ""
    yield from ["", *style.wrapped(style.joined(style.bold(totals), points, pangrams))]


def _grid(lengths: dict[str, dict[str, int]], language: str | None) -> Iterator[str]:
    sizes = sorted({size for row in lengths.values() for size in row}, key=int)
    rows = {capital(initial, language): [row.get(x, 0) for x in sizes] for initial, row in lengths.items()}
    rows["all"] = list(map(sum, zip(*rows.values(), strict=True)))
    body = [[name, *(str(words or "-") for words in row), str(sum(row))] for name, row in rows.items()]
    return table([["", *sizes, "all"], *body], "<" + ">" * (len(sizes) + 1))
