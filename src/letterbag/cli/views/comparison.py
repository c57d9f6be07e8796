"""Rack beside board: for one board, and for a survey of many."""

from collections.abc import Iterator

from letterbag.cli.views.board import board_lines, heat_lines
from letterbag.cli.views.remarks import setting_lines
from letterbag.cli.views.result import with_meanings
from letterbag.cli.views.screenful import parts_that_fit
from letterbag.cli.views.style import GRID, RACK, Style, table
from letterbag.comparing.compare import Comparison, share_of
from letterbag.comparing.survey import Survey
from letterbag.errors import LimitError
from letterbag.limits import WORD_LETTERS
from letterbag.puzzle.syntax import counted
from letterbag.solving.result import Result
from letterbag.solving.shown import shown, shown_letters

_RACK_ONLY = 10


def comparison_lines(both: Comparison, style: Style) -> list[str]:
    settings, modes = both.settings, list[Result]([both.rack, both.grid])
    figures = [
        ["", style.paint("rack", RACK), style.paint("board", GRID)],
        ["words", *(f"{mode.count:,}" for mode in modes)],
        ["points", *(f"{mode.score:,}" for mode in modes)],
        ["longest", *(shown(settings.lexicon, word or "-") for word in both.longest)],
        ["prefixes", *map(_prefixes, modes)],
    ]
    kept = style.wrapped(f"The board keeps {style.bold(f'{both.share:.1%}')} of the rack's words.")
    unpruned = f"Without its prefix check, a rack search would try {_large(both.orderings)} orderings."
    heat = heat_lines(both.board, both.heat, settings, style) if both.grid.count else ()
    finds = both.rack.for_people(set(both.grid.found), settings.limit or _RACK_ONLY)
    rows = (["".join(find.letters), f"{find.score:,}", *_why(both, find.word, style)] for find in finds)
    rack_only = with_meanings(table(rows, "<><<"), finds, settings, style)
    parts = [
        (2, ["", *board_lines(both.board, settings, style), ""]),
        (0, [*setting_lines(settings, style), "", *table(figures, "<>>"), "", *kept]),
        (5, list(map(style.dim, style.wrapped(unpruned)))),
        (1, style.section("Words by length", _bars(both.by_length, 1, style))),
        (3, style.section("Words whose best path uses each cell", heat)),
        (4, style.section("Best words that only the rack allows", rack_only)),
    ]
    return parts_that_fit(parts, style)


def survey_lines(survey: Survey, style: Style) -> list[str]:
    rows, columns = survey.size
    title = style.bold(f"{counted(survey.boards, 'rolled board')} of {rows}x{columns}")
    top = ["", style.joined(title, f"seed {survey.seed}"), *setting_lines(survey.settings, style), ""]
    spreads = [
        (style.paint("rack words", RACK), survey.rack, ",.0f"),
        (style.paint("board words", GRID), survey.grid, ",.0f"),
        (style.paint("rack points", RACK), survey.rack_score, ",.0f"),
        (style.paint("board points", GRID), survey.grid_score, ",.0f"),
        ("share kept", survey.share, ".1%"),
    ]
    figures = ("min", "p10", "median", "mean", "p90", "max")
    heading = ["", *map(style.dim, ("min", "10%", "median", "mean", "90%", "max"))]
    lines = (
        [name, *(format(spread.to_dict()[key], form) for key in figures)] for name, spread, form in spreads
    )
    parts = [
        (0, [*top, *table([heading, *lines], "<>>>>>>")]),
        (3, style.section("Words by length, per board", _bars(survey.by_length, survey.boards, style))),
    ]
    if (r := survey.correlation) is not None:
        explained = f"A rack's word count explains {style.bold(f'{r * r:.0%}')} of the variation"
        parts.append((1, ["", *style.wrapped(f"{explained} in its board's (r = {r:.2f}).")]))
    extremes = []
    for name, each in (("Best board", survey.best), ("Worst board", survey.worst)):
        totals = counted(each.grid.score, "point"), counted(each.grid.words, "word")
        extremes.append([style.bold(name), survey.row(each)["board"], *totals])
    return parts_that_fit([*parts, (2, ["", *table(extremes, "<<>>", "")])], style)


def _bars(by_length: dict[int, tuple[int, int]], boards: int, style: Style) -> Iterator[str]:
    """Two bars a length, on one scale."""
    if not by_length:
        return iter(())
    most, room = max(rack for rack, _ in by_length.values()), max(4, (min(style.width, 100) - 40) // 2)
    form = ",.0f" if boards == 1 else ",.1f"
    modes = style.paint("rack", RACK), "", style.paint("board", GRID), ""
    rows = [[style.dim("letters"), *modes, style.dim("kept")]]
    for length, (rack, grid) in by_length.items():
        on_rack = format(rack / boards, form), style.bar(rack / most, room, RACK)
        on_board = format(grid / boards, form), style.bar(grid / most, room, GRID)
        rows.append([str(length), *on_rack, *on_board, f"{share_of(grid, rack):.1%}"])
    return table(rows, ">><><>")


def _why(both: Comparison, word: str, style: Style) -> tuple[str, str]:
    reason, letters = both.explain(word), shown_letters(both.settings.lexicon, word, range(WORD_LETTERS))
    if reason.name == "apart":
        return "apart", style.dim(f"{letters[reason.at]} and {letters[reason.at + 1]} touch nowhere")
    if reason.first is not None:
        one, other = letters[reason.first], letters[reason.at]
        both_ways = f"one blank would be both {one} and {other}"
        return "reuse", style.dim(f"it would use the same {one} twice" if one == other else both_ways)
    stop = f"no path gets past {''.join(letters[: reason.at])}" if reason.at else "no path spells it"
    return "no route", style.dim(stop)


def _prefixes(result: Result) -> str:
    try:
        return f"{result.prefixes():,}"
    except LimitError:
        return "uncounted"


def _large(number: int) -> str:
    digits = str(number)
    return f"{number:,}" if len(digits) <= 18 else f"about {digits[0]}.{digits[1]} x 10^{len(digits) - 1}"
