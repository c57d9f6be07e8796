"""A result, for a player in a hurry: the best words come last, where the eye is when the output stops."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from heapq import nsmallest
from typing import TYPE_CHECKING

from letterbag.cli.views.boards import board_lines, directions, rack_lines
from letterbag.cli.views.style import RACK, Style, capital, padded, table, width_of
from letterbag.letters import letters_of
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import BLANK, HOLE, Board, Rack
from letterbag.result import Find, Result
from letterbag.solver import Solver

if TYPE_CHECKING:
    from letterbag.annealing import BoardSearch

_BEST = 8


def result_lines(result: Result, style: Style) -> Iterator[str]:
    solver, puzzle, finds = result.solver, result.puzzle, list(result)
    word_search = isinstance(puzzle, Board) and solver.scoring.moves == "straight"
    if isinstance(puzzle, Board):
        picked = _cells_used(result, puzzle) if word_search else None
        yield from ["", *board_lines(puzzle, solver, style, picked), ""]
        if picked is not None:
            left = [tile for cell, tile in enumerate(puzzle.tiles) if cell not in picked and tile != HOLE]
            yield from style.wrapped(f"Left over: {''.join(left).replace(BLANK, '_') or 'none'}")
    elif isinstance(puzzle, Rack):
        yield from ["", *rack_lines(puzzle, solver, style), ""]
    yield from setting_lines(solver, style)
    by_length: dict[int, list[Find]] = {}
    for find in finds:
        by_length.setdefault(len(letters_of(find.word)), []).append(find)
    for length in sorted(by_length, reverse=True):
        yield from _group(length, by_length[length], result, style, word_search)
    if finds and not word_search and puzzle and (isinstance(puzzle, Board) or len(finds) > 2 * _BEST):
        yield from [
            "",
            style.bold("Best" if solver.prefer is None else "Best, with preferred words first"),
            *best_lines(finds, (isinstance(puzzle, Board) and solver.limit) or _BEST, solver, style),
        ]
    if puzzle and solver.rack_rules and (pangrams := solver.rack_rules.pangrams(puzzle, result.words)):
        yield from ["", style.bold("Pangrams"), *style.columns(pangrams)]
    listed = f"the first {len(finds):,} listed" if len(finds) < result.count else ""
    totals = (
        f"{counted(result.count, 'word')}, {counted(result.score, 'point')}" if result.count else "No words"
    )
    notes = [
        "a blank's letter stands out" if any(find.blanks for find in finds) else "",
        "" if style.colour or all(find.preferred for find in finds) else "* not in the preferred list",
    ]
    yield from ["", *style.wrapped(style.joined(style.bold(totals), listed, *map(style.dim, notes)))]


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


def best_lines(finds: Sequence[Find], count: int, solver: Solver, style: Style) -> Iterator[str]:
    best = nsmallest(count, finds, key=lambda find: (not find.preferred, -find.score))
    rows = ([_word(find, solver, style), f"{find.score:,}", _way(find, style)] for find in best)
    return table(rows, "<><")


def search_lines(search: "BoardSearch", result: Result, ceiling: int | None, style: Style) -> Iterator[str]:
    solver, board = result.solver, result.puzzle
    assert isinstance(board, Board)
    yield from ["", *board_lines(board, solver, style), "", *setting_lines(solver, style), ""]
    yield from best_lines(list(result), solver.limit or _BEST, solver, style)
    yield from ["", f"Best found: {style.bold(board.text(solver.game.lone_q_is_qu))}"]
    effort = style.dim(f"after {counted(search.steps_taken, 'step')} from seed {search.seed}")
    yield f"{counted(result.score, 'point')}, {counted(result.count, 'word')}, {effort}"
    if ceiling:
        limit = "" if board.bonuses else ", which no arrangement can beat"
        share = f"{result.score / ceiling:.1%} of the {ceiling:,}"
        yield from style.wrapped(f"That is {share} that these tiles score as a rack{limit}.")


def _group(length: int, finds: list[Find], result: Result, style: Style, with_ways: bool) -> Iterator[str]:
    even = len({find.score for find in finds}) == 1
    points = counted(finds[0].score, "point") + " each" * (len(finds) > 1) if even else ""
    about = style.dim(style.joined(counted(len(finds), "word"), points))
    yield from ["", f"{style.bold(counted(length, 'letter'))}  {about}"]
    items = [_word(find, result.solver, style) for find in finds]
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
    plain = marked(find.word, find.blanks, solver, style._replace(colour=False))
    return style.dim(plain) if style.colour else f"{plain}*"


def _way(find: Find, style: Style, cells: int | None = None) -> str:
    return directions(path[:cells], style) if (path := find.path) else ""


def _cells_used(result: Result, board: Board) -> set[int]:
    return {cell for play in result.solver.play(board, result.found) if play for cell in play.cells}
