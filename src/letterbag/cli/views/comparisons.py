"""Rack beside board: for one board, and for a survey of many."""

from collections.abc import Iterator

from letterbag.cli.views.boards import board_lines, heat_lines
from letterbag.cli.views.results import setting_lines
from letterbag.cli.views.style import GRID, RACK, Style, table
from letterbag.comparison import Comparison, share_of
from letterbag.errors import LimitError
from letterbag.letters import letters_of
from letterbag.puzzle.syntax import counted
from letterbag.result import Result
from letterbag.surveys import Survey

_RACK_ONLY = 10


def comparison_lines(both: Comparison, style: Style) -> Iterator[str]:
    solver, modes = both.solver, (both.rack, both.grid)
    yield from ["", *board_lines(both.board, solver, style), "", *setting_lines(solver, style), ""]
    yield from table(
        [
            ["", style.paint("rack", RACK), style.paint("board", GRID)],
            ["words", *(f"{mode.count:,}" for mode in modes)],
            ["points", *(f"{mode.score:,}" for mode in modes)],
            ["longest", *(word or "-" for word in both.longest)],
            ["prefixes", *map(_prefixes, modes)],
        ],
        "<>>",
    )
    yield ""
    yield from style.wrapped(f"The board keeps {style.bold(f'{both.share:.1%}')} of the rack's words.")
    unpruned = f"Without its prefix check, a rack search would try {_large(both.orderings)} orderings."
    yield from map(style.dim, style.wrapped(unpruned))
    if both.by_length:
        yield from ["", style.bold("Words by length"), *_bars(both.by_length, 1, style)]
    if both.grid.count:
        yield from [
            "",
            style.bold("Words whose best path uses each cell"),
            *heat_lines(both.board, both.heat, solver, style),
        ]
    if finds := both.rack.finds(both.rack_only[: solver.limit or _RACK_ONLY]):
        yield from ["", style.bold("Best words that only the rack allows")]
        yield from table(([f.word, f"{f.score:,}", *_why(both, f.word, style)] for f in finds), "<><<")


def survey_lines(survey: Survey, style: Style) -> Iterator[str]:
    rows, columns = survey.size
    title = f"{counted(survey.boards, 'rolled board')} of {rows}x{columns}"
    yield from [
        "",
        style.joined(style.bold(title), f"seed {survey.seed}"),
        *setting_lines(survey.solver, style),
        "",
    ]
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
    yield from table([heading, *lines], "<>>>>>>")
    if survey.by_length:
        yield from [
            "",
            style.bold("Words by length, per board"),
            *_bars(survey.by_length, survey.boards, style),
        ]
    if (r := survey.correlation) is not None:
        yield ""
        yield from style.wrapped(
            f"A rack's word count explains {style.bold(f'{r * r:.0%}')} of the variation "
            f"in its board's (r = {r:.2f})."
        )
    yield ""
    extremes = (("Best board", survey.best), ("Worst board", survey.worst))
    yield from table(
        (
            [
                style.bold(name),
                survey.row(x)["board"],
                counted(x.grid.score, "point"),
                counted(x.grid.words, "word"),
            ]
            for name, x in extremes
        ),
        "<<>>",
        "",
    )


def _bars(by_length: dict[int, tuple[int, int]], boards: int, style: Style) -> Iterator[str]:
    """Two bars a length, on one scale."""
    most, room = max(rack for rack, _ in by_length.values()), max(4, (min(style.width, 100) - 40) // 2)
    form = ",.0f" if boards == 1 else ",.1f"
    rows = [
        [
            style.dim("letters"),
            style.paint("rack", RACK),
            "",
            style.paint("board", GRID),
            "",
            style.dim("kept"),
        ]
    ]
    for length, (rack, grid) in by_length.items():
        on_rack = format(rack / boards, form), style.bar(rack / most, room, RACK)
        on_board = format(grid / boards, form), style.bar(grid / most, room, GRID)
        rows.append([str(length), *on_rack, *on_board, f"{share_of(grid, rack):.1%}"])
    return table(rows, ">><><>")


def _why(both: Comparison, word: str, style: Style) -> tuple[str, str]:
    reason, letters = both.explain(word), letters_of(word)
    if reason.name == "apart":
        return "apart", style.dim(f"{letters[reason.at]} and {letters[reason.at + 1]} touch nowhere")
    if reason.name == "reuse":
        return "reuse", style.dim(f"it would use the same {letters[reason.at]} twice")
    stop = f"no path gets past {''.join(letters[: reason.at])}" if reason.at else "its letters lie in no line"
    return "no route", style.dim(stop)


def _prefixes(result: Result) -> str:
    try:
        return f"{result.prefixes():,}"
    except LimitError:
        return "uncounted"


def _large(number: int) -> str:
    digits = str(number)
    return f"{number:,}" if len(digits) <= 18 else f"about {digits[0]}.{digits[1]} x 10^{len(digits) - 1}"
