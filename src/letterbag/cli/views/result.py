"""A result, for a player in a hurry: the best words come last, where the eye is when the output stops."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import cast

from letterbag.cli.views.board import board_lines, directions, rack_lines
from letterbag.cli.views.style import RACK, Style, padded, table, width_of
from letterbag.letters import capital, fold, unbound
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import BLANK, HOLE, Board, Rack
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.result import Find, Listed, Result
from letterbag.solving.shown import shown
from letterbag.solving.solver import Solver


def rack_view(result: Result[Rack], style: Style) -> Iterator[str]:
    solver, rack, finds = cast(RackSolver, result.solver), result.puzzle, result.for_people()
    yield from ["", *rack_lines(rack, solver, style), "", *_listing(finds, solver, style)]
    yield from _best(result.best(), solver, style)
    pangrams = [x for x in finds if solver.scoring.pangram_points(rack, fold(x.word, solver.folding))]
    yield from style.section("Pangrams", style.columns([_word(find, solver, style) for find in pangrams]))
    yield from _totals(result, finds, style)


def board_view(result: Result[Board], style: Style) -> Iterator[str]:
    solver, board, finds = result.solver, result.puzzle, result.for_people()
    if solver.has_filler:
        used = {row * board.columns + column for row, column in result.cells_used()}
        left = [tile for cell, tile in enumerate(board.tiles) if cell not in used and tile != HOLE]
        yield from ["", *board_lines(board, solver, style, used), ""]
        yield from style.wrapped(f"Left over: {unbound(''.join(left)).replace(BLANK, '_') or 'none'}")
    else:
        yield from ["", *board_lines(board, solver, style), ""]
    yield from _listing(finds, solver, style)
    yield from _best(result.best(solver.limit), solver, style)
    missing = [shown(solver.lexicon, word) for word in result.missing]
    yield from style.section("Not on the board", style.columns(missing))
    yield from _totals(result, finds, style)


def list_view(result: Result, style: Style) -> Iterator[str]:
    finds = result.for_people()
    yield from [*_listing(finds, result.solver, style), *_totals(result, finds, style)]


VIEWS: dict[str, Callable[[Result, Style], Iterator[str]]] = {"rack": rack_view, "grid": board_view}


def _listing(finds: list[Find], solver: Solver, style: Style) -> Iterator[str]:
    yield from setting_lines(solver, style)
    by_length: dict[int, list[Find]] = {}
    for find in finds:
        by_length.setdefault(len(find.letters), []).append(find)
    for length in sorted(by_length, reverse=True):
        yield from _group(length, by_length[length], solver, style)


def _best(finds: list[Find], solver: Solver, style: Style) -> list[str]:
    heading = "Best" if solver.prefer is None else "Best, with preferred words first"
    return style.section(heading, best_lines(finds, solver, style))


def _totals(result: Result, finds: list[Find], style: Style) -> list[str]:
    totals = f"{counted(result.count, 'word')}, {counted(result.score, 'point')}"
    listed = f"the first {len(finds):,} listed" if len(finds) < result.count else ""
    notes = [
        "a blank's letter stands out" if any(find.blanks for find in finds) else "",
        rare_key(finds, result.solver, style),
    ]
    line = style.joined(style.bold(totals if result.count else "No words"), listed, *map(style.dim, notes))
    return ["", *style.wrapped(line)]


def rare_key(words: Iterable[Listed], solver: Solver, style: Style) -> str:
    """What the * means, if any of these words has one."""
    if style.colour or not any(word.is_rare for word in words):
        return ""
    return "* less common" if solver.prefer is None else "* not in the preferred list"


def setting_lines(solver: Solver, style: Style) -> list[str]:
    """The game and the list."""
    lexicon, moves = solver.lexicon, solver.scoring.moves
    skipped = sum(lexicon.report.skipped.values())
    words = counted(len(lexicon), "word") + (f", {skipped:,} skipped" if skipped else "")
    language = f"language {solver.language}" if solver.language else ""
    moving = f"{moves} moves" if moves != "any" else ""
    text = style.joined(f"game {solver.game.name}", moving, language, f"list {lexicon.name} ({words})")
    return [style.dim(line) for line in style.wrapped(text)]


def marked(letters: list[str], blanks: Sequence[int], solver: Solver, style: Style) -> str:
    """A blank's letter as a capital, or in brackets if it has none."""
    for at in blanks:
        letters[at] = _as_blank(letters[at], solver.language, style)
    return "".join(letters)


@cache
def _as_blank(letter: str, language: str | None, style: Style) -> str:
    large = capital(letter, language)
    large = large[0] + large[1:].upper()  # all of CH, not Ch
    return style.paint(f"({letter})" if large == letter else large, RACK)


def best_lines(finds: Iterable[Find], solver: Solver, style: Style) -> Iterator[str]:
    rows = ([_word(find, solver, style), f"{find.score:,}", _way(find, style)] for find in finds)
    return table(rows, "<><")


def with_meanings(lines: Iterable[str], finds: Iterable[Find], solver: Solver, style: Style) -> Iterator[str]:
    """For a command that lists its words only in these lines."""
    for line, find in zip(lines, finds, strict=True):
        yield line
        if solver.options["define"] and find.definition:
            yield from map(style.dim, style.wrapped(find.definition, "    "))


def _group(length: int, finds: list[Find], solver: Solver, style: Style) -> Iterator[str]:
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
    if solver.has_filler:
        items = [f"{item}  {_way(find, style, 2)}" for item, find in zip(items, finds, strict=True)]
    if not (solver.has_filler or solver.options["define"] or any(find.gloss for find in finds)):
        yield from style.columns(items)
        return
    # A word with more to say has a line to itself.
    size, alone = max(map(width_of, items)), []
    for item, find in zip(items, finds, strict=True):
        gloss = style.cut(find.gloss or "", max(20, style.width - size - 4))
        notes = [gloss, find.definition if solver.options["define"] else None]
        if any(notes) or solver.has_filler:
            yield from style.beside(f"  {padded(item, size)}", notes)
        else:
            alone.append(item)
    yield from style.columns(alone)


def _word(find: Find, solver: Solver, style: Style) -> str:
    if not find.is_rare:
        return marked(find.letters, find.blanks, solver, style)
    bare = marked(find.letters, find.blanks, solver, style._replace(colour=False))
    return style.dim(bare) if style.colour else f"{bare}*"


def _way(find: Find, style: Style, cells: int | None = None) -> str:
    return directions(path[:cells], style) if (path := find.path) else ""
