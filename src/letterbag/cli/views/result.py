"""A result, for a player in a hurry: the best words are in view when the output stops."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, takewhile

from letterbag.cli import terminal
from letterbag.cli.views.board import board_lines, directions, rack_lines
from letterbag.cli.views.screenful import cut_note, fits, most_that_fit, tight, uncut
from letterbag.cli.views.style import RACK, Style, padded, table, width_of
from letterbag.finding.other_list import other_list_note
from letterbag.letters import capital, fold, length_of, unbound
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import BLANK, HOLE
from letterbag.solving.crossword import Plays
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.result import Find, Listed, Result
from letterbag.solving.shown import shown
from letterbag.solving.solver import Solver


def result_lines(result: Result, style: Style) -> list[str]:
    solver, page = result.solver, _Page(result, style)
    if terminal.screen.way_to_rest and not solver.bank:  # each word of a bank was asked for
        return _screenful(page)
    return page.lines(result.for_people(), result.best(solver.limit if solver.mode == "grid" else None))


def _screenful(page: "_Page") -> list[str]:
    """First the empty lines go, then a drawing that would take half the screen, and the worst words."""
    result, solver, style, room = page.result, page.solver, page.style, terminal.screen.room
    # No more can fit than would if the screen held nothing else.
    columns = accumulate(len(word) + 2 for word in result.found)
    most = max(1, len(list(takewhile(lambda taken: taken <= room * style.width, columns))))
    finds = result.for_people(most=most if solver.sort == "score" else None)
    ranking = sorted(range(len(finds)), key=lambda at: (not finds[at].preferred, -finds[at].score))[:most]

    def lines_for(count: int) -> list[str]:
        has_best = solver.best_from is not None and count >= solver.best_from
        best = [finds[at] for at in ranking[: min(count, max(1, room // 4), 8)]] if has_best else []
        return page.lines([finds[at] for at in sorted(ranking[:count])], best)

    if result.count <= most and (whole := uncut(lines_for(result.count), style)):
        return whole
    if 2 * len(tight(page.drawing)) > room:
        page.drawing = []
    return most_that_fit(lambda count: [*tight(lines_for(count)), *cut_note(style)], len(ranking), style)


class _Page:
    """Lays out some or all of a result's words."""

    def __init__(self, result: Result, style: Style) -> None:
        self.result, self.solver, self.style = result, result.solver, style
        self.drawing, self._setting = _drawing(result, style), setting_lines(self.solver, style)
        self._other_list = other_list_lines(result, style)
        self._counts = Counter(map(length_of, result.found if terminal.screen.way_to_rest else ()))
        # Kept, since fitting the screen takes several tries.
        self._texts: dict[str, str] = {}
        self._groups: dict[tuple[int, int], list[str]] = {}

    def lines(self, finds: list[Find], best: list[Find]) -> list[str]:
        solver, style = self.solver, self.style
        by_length: dict[int, list[Find]] = {}
        for find in finds:
            by_length.setdefault(self._length(find.word), []).append(find)
        groups = sorted(by_length.items(), reverse=True)
        listing = [line for length, group in groups for line in self._group(length, group)]
        ending = [*self._asides(finds), *_totals(self.result, finds, style), *self._other_list]
        if terminal.is_terminal():  # nothing is said twice on one screen
            if solver.mode == "grid":
                has_notes = solver.options["define"] or any(find.gloss for find in best)
                listing = [] if best == finds and not has_notes else listing
            elif best == [find for _, group in groups for find in group][: len(best)]:
                best = [] if terminal.screen.way_to_rest or fits([*listing, *ending], style) else best
        heading = "Best" if solver.prefer is None else "Best, with preferred words first"
        summary = style.section(heading, best_lines(best, solver, style))
        return [*self.drawing, *self._setting, *listing, *summary, *ending]

    def _length(self, word: str) -> int:
        return length_of(fold(word, self.solver.folding) if self.solver.lexicon.respells else word)

    def _text(self, find: Find) -> str:
        if find.word not in self._texts:
            self._texts[find.word] = _word(find, self.solver, self.style)
        return self._texts[find.word]

    def _group(self, length: int, finds: list[Find]) -> list[str]:
        if (key := (length, len(finds))) not in self._groups:
            heading = _heading(length, finds, self._counts[length], self.style)
            words = _word_lines(finds, list(map(self._text, finds)), self.solver, self.style)
            self._groups[key] = ["", heading, *words]
        return self._groups[key]

    def _asides(self, finds: list[Find]) -> list[str]:
        solver, style, puzzle = self.solver, self.style, self.result.puzzle
        if solver.mode == "rack" and solver.game.pangram_bonus:
            pangrams = (
                x for x in finds if solver.scoring.pangram_points(puzzle, fold(x.word, solver.folding))
            )
            return style.section("Pangrams", style.columns([_word(x, solver, style) for x in pangrams]))
        missing = [shown(solver.lexicon, word) for word in self.result.missing] if solver.bank else []
        return style.section("Not on the board", style.columns(missing))


def _drawing(result: Result, style: Style) -> list[str]:
    solver, board = result.solver, result.puzzle
    if isinstance(solver, RackSolver):
        return ["", *rack_lines(result.puzzle, solver, style), ""]
    if solver.mode != "grid":
        return []
    if not solver.has_filler:
        return ["", *board_lines(board, solver, style), ""]
    used = {row * board.columns + column for row, column in result.cells_used()}
    left = "".join(tile for cell, tile in enumerate(board.tiles) if cell not in used and tile != HOLE)
    left_over = style.wrapped(f"Left over: {unbound(left).replace(BLANK, '_') or 'none'}")
    return ["", *board_lines(board, solver, style, used), "", *left_over]


def _totals(result: Result, finds: list[Find], style: Style) -> list[str]:
    totals = counted(result.count, "word")
    if result.solver.adds_up:
        totals += f", {counted(result.score, 'point')}"
    which = "best" if terminal.screen.way_to_rest else "first"
    listed = f"the {which} {len(finds):,} listed" if len(finds) < result.count else ""
    notes = [
        "a blank's letter stands out" if any(find.blanks for find in finds) else "",
        rare_key(finds, result.solver, style),
    ]
    line = style.joined(style.bold(totals if result.count else "No words"), listed, *map(style.dim, notes))
    return ["", *style.wrapped(line)]


def other_list_lines(answer: "Result | Plays", style: Style) -> list[str]:
    note = other_list_note(answer)
    return style.wrapped(terminal.with_flags(note)) if note else []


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


def _heading(length: int, finds: list[Find], among: int, style: Style) -> str:
    count = f"{len(finds):,} of {among:,} words" if among > len(finds) else counted(len(finds), "word")
    each = " each" if len(finds) > 1 else ""
    points = counted(finds[0].score, "point") + each if _score_alike(finds) else ""
    return f"{style.bold(counted(length, 'letter'))}  {style.dim(style.joined(count, points))}"


def _score_alike(finds: list[Find]) -> bool:
    return len({find.score for find in finds}) == 1


def _word_lines(finds: list[Find], items: list[str], solver: Solver, style: Style) -> Iterator[str]:
    if not _score_alike(finds):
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
