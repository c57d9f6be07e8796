"""A result, for a player in a hurry: the best words come last, where the eye is when the output stops."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import cast

from letterbag.cli.views.board import board_lines, directions, rack_lines
from letterbag.cli.views.style import RACK, Style, capital, padded, table, width_of
from letterbag.letters import letters_of
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import BLANK, HOLE, Board, Rack
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.result import Find, Result
from letterbag.solving.solver import Solver


def rack_view(result: Result[Rack], style: Style) -> Iterator[str]:
    solver, rack = cast(RackSolver, result.solver), result.puzzle
    yield from ["", *rack_lines(rack, solver, style), "", *_listing(result, style)]
    yield from _best(result.best(), solver, style)
    pangrams = [word for word in result.listed if solver.scoring.pangram_points(rack, word)]
    yield from style.section("Pangrams", style.columns(solver.lexicon.as_spelt(pangrams)))
    yield from _totals(result, style)


def board_view(result: Result[Board], style: Style) -> Iterator[str]:
    solver, board = result.solver, result.puzzle
    if solver.has_filler:
        used = {row * board.columns + column for row, column in result.cells_used()}
        left = [tile for cell, tile in enumerate(board.tiles) if cell not in used and tile != HOLE]
        yield from ["", *board_lines(board, solver, style, used), ""]
        yield from style.wrapped(f"Left over: {''.join(left).replace(BLANK, '_') or 'none'}")
    else:
        yield from ["", *board_lines(board, solver, style), ""]
    yield from _listing(result, style)
    yield from _best(result.best(solver.limit), solver, style)
    yield from style.section("Not on the board", style.columns(result.missing))
    yield from _totals(result, style)


def list_view(result: Result, style: Style) -> Iterator[str]:
    yield from [*_listing(result, style), *_totals(result, style)]


VIEWS: dict[str, Callable[[Result, Style], Iterator[str]]] = {"rack": rack_view, "grid": board_view}


def _listing(result: Result, style: Style) -> Iterator[str]:
    yield from setting_lines(result.solver, style)
    by_length: dict[int, list[Find]] = {}
    for find in result:
        by_length.setdefault(len(letters_of(find.word)), []).append(find)
    for length in sorted(by_length, reverse=True):
        yield from _group(length, by_length[length], result.solver, style, result.solver.has_filler)


def _best(finds: list[Find], solver: Solver, style: Style) -> list[str]:
    heading = "Best" if solver.prefer is None else "Best, with preferred words first"
    return style.section(heading, best_lines(finds, solver, style))


def _totals(result: Result, style: Style) -> list[str]:
    totals = f"{counted(result.count, 'word')}, {counted(result.score, 'point')}"
    listed = f"the first {len(result):,} listed" if len(result) < result.count else ""
    notes = [
        "a blank's letter stands out" if any(find.blanks for find in result) else "",
        "" if style.colour or all(find.preferred for find in result) else "* not in the preferred list",
    ]
    return [
        "",
        *style.wrapped(
            style.joined(style.bold(totals if result.count else "No words"), listed, *map(style.dim, notes))
        ),
    ]


def setting_lines(solver: Solver, style: Style) -> list[str]:
    """The game and the list."""
    lexicon, moves = solver.lexicon, solver.scoring.moves
    skipped = sum(lexicon.report.skipped.values())
    words = counted(len(lexicon), "word") + (f", {skipped:,} skipped" if skipped else "")
    language = f"language {solver.language}" if solver.language else ""
    moving = f"{moves} moves" if moves != "any" else ""
    text = style.joined(f"game {solver.game.name}", moving, language, f"list {lexicon.name} ({words})")
    return [style.dim(line) for line in style.wrapped(text)]


def marked(word: str, blanks: Sequence[int], solver: Solver, style: Style) -> str:
    """A blank's letter as a capital, or in brackets if it has none."""
    letters = [*letters_of(word)] if blanks else [word]
    shown = _blank_letters(solver.language, style)
    for at in blanks:
        letters[at] = shown(letters[at])
    return "".join(letters)


@cache
def _blank_letters(language: str | None, style: Style) -> Callable[[str], str]:
    @cache
    def shown(letter: str) -> str:
        large = capital(letter, language)
        return style.paint(f"({letter})" if large == letter else large, RACK)

    return shown


def best_lines(finds: Iterable[Find], solver: Solver, style: Style) -> Iterator[str]:
    rows = ([_word(find, solver, style), f"{find.score:,}", _way(find, style)] for find in finds)
    return table(rows, "<><")


def _group(length: int, finds: list[Find], solver: Solver, style: Style, with_ways: bool) -> Iterator[str]:
    even = len({find.score for find in finds}) == 1
    each = " each" if len(finds) > 1 else ""
    points = counted(finds[0].score, "point") + each if even else ""
    about = style.dim(style.joined(counted(len(finds), "word"), points))
    yield from ["", f"{style.bold(counted(length, 'letter'))}  {about}"]
    items = [_word(find, solver, style) for find in finds]
    if not even:
        size, digits = max(map(width_of, items)), len(str(max(find.score for find in finds)))
        items = [
            f"{padded(x, size)} {style.dim(f'{f.score:<{digits}}')}"
            for x, f in zip(items, finds, strict=True)
        ]
    if with_ways:
        items = [f"{item}  {_way(find, style, 2)}" for item, find in zip(items, finds, strict=True)]
    glosses = [find.gloss or "" for find in finds]
    room = max(20, style.width - max(map(width_of, items)) - 4) if any(glosses) else 0
    # A word with more to say has a line to itself.
    rows = [[x, style.dim(style.cut(g, room))] for x, g in zip(items, glosses, strict=True) if g or with_ways]
    yield from table(rows, "<<")
    yield from style.columns([x for x, g in zip(items, glosses, strict=True) if not (g or with_ways)])


def _word(find: Find, solver: Solver, style: Style) -> str:
    if find.preferred:
        return marked(find.word, find.blanks, solver, style)
    bare = marked(find.word, find.blanks, solver, style._replace(colour=False))
    return style.dim(bare) if style.colour else f"{bare}*"


def _way(find: Find, style: Style, cells: int | None = None) -> str:
    return directions(path[:cells], style) if (path := find.path) else ""
