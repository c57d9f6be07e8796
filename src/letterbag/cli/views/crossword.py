"""Crossword positions, plays and reviews, for people."""

from collections.abc import Iterator, Sequence

from letterbag.cli.views.result import rare_key, setting_lines
from letterbag.cli.views.style import Style, padded, table, width_of
from letterbag.judging.legality import Ruling
from letterbag.judging.turns import Review, Turn
from letterbag.puzzle.crossword.drawing import SIGNS, START
from letterbag.puzzle.crossword.position import COLUMNS, Laid, Position
from letterbag.puzzle.crossword.symbols import MARK, case_misleads, shown_tile, written_rack
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import HOLE
from letterbag.solving.crossword import CrosswordPlay, Plays
from letterbag.solving.kinds.position import PositionSolver
from letterbag.solving.shown import shown

_LYING, _NEW = "38;5;16;48;5;223", "1;38;5;16;48;5;220"
_PREMIUMS = {  # its label and colour
    "d": ("2L", "38;5;74"),
    "t": ("3L", "38;5;33"),
    "q": ("4L", "38;5;35"),
    "D": ("2W", "38;5;211"),
    "T": ("3W", "38;5;196"),
    "Q": ("4W", "38;5;135"),
}


def plays_view(plays: Plays, style: Style) -> Iterator[str]:
    solver, listed = plays.solver, plays.for_people()
    yield from _board(solver, plays.puzzle, listed[0] if listed else None, style)
    yield from _plays_table(listed, solver, style)
    line = style.joined(
        style.bold(counted(plays.count, "play") if plays.count else "No plays"),
        f"the first {len(listed):,} listed" if len(listed) < plays.count else "",
        style.dim("a small letter is a blank") if any(play.blanks for play in listed) else "",
        rare_key(listed, solver, style),
    )
    yield from ["", *style.wrapped(line)]


def ruling_view(ruling: Ruling, solver: PositionSolver, position: Position, style: Style) -> Iterator[str]:
    yield from _board(solver, position, ruling.play, style)
    if ruling.why:
        yield from ["", *style.wrapped(f"{style.bold('Illegal.')} {ruling.why}")]
    elif ruling.play:
        yield from _plays_table([ruling.play], solver, style, marks_rare=False)


def _cells(solver: PositionSolver, position: Position, new: list[Laid], style: Style) -> list[str]:
    """Each square, in one width. Without colour they read back as rows."""
    tiles = position.with_tiles(new).tiles()
    marks = not style.colour and case_misleads(tiles)
    faces = {}
    for laid in tiles:
        face = shown_tile(laid.letter, laid.is_blank, solver.folding)
        mark = MARK if laid.is_blank and (marks or not face.islower()) else ""
        faces[laid.square] = f"[{face}]{mark}" if laid in new and not style.colour else f" {face}{mark} "
    width, cells = max([3, *map(width_of, faces.values())]), []
    for square, premium in enumerate(solver.board.marks):
        if square in faces:
            colour = _NEW if position.squares[square] == HOLE else _LYING
            cells.append(style.paint(padded(faces[square], width), colour))
        else:
            cells.append(_empty_square(premium, square == solver.board.start, width, style))
    return cells


def _board(solver: PositionSolver, position: Position, play: CrosswordPlay | None, style: Style) -> list[str]:
    new = position.new_tiles(play.placing) if play else []
    cells = _cells(solver, position, new, style)
    width = width_of(cells[0])
    heading = "".join(padded(f" {name}", width) for name in COLUMNS[: position.columns])
    lines = ["", style.dim(f"    {heading}".rstrip())]
    for number, row in enumerate(position.lines(down=False), 1):
        lines.append(f"{style.dim(f'{number:>3}')} {''.join(cells[row.start : row.stop])}".rstrip())
    key = [f"{SIGNS[x]} {label}" for x, (label, _) in _PREMIUMS.items() if x in solver.board.marks]
    notes = [] if style.colour else ["  ".join(key), "[ ] this play" if new else ""]
    rack = f"rack {style.bold(written_rack(position.rack, solver.folding))}" if position.rack else ""
    about = style.joined(rack, *notes)
    return [*lines, "", *(style.wrapped(about) if about else []), *setting_lines(solver, style)]


def _empty_square(mark: str, is_start: bool, width: int, style: Style) -> str:
    label, colour = _PREMIUMS.get(mark, ("·" if style.unicode else ".", "2"))
    if not style.colour:
        label = SIGNS[mark]
    return style.paint(padded(f" {START if is_start else label}", width), colour)


def _plays_table(
    plays: Sequence[CrosswordPlay], solver: PositionSolver, style: Style, marks_rare: bool = True
) -> Iterator[str]:
    if not plays:
        return
    rows = [[_notation(play, style, marks_rare), f"{play.score:,}", play.leave] for play in plays]
    crosses = [" ".join(shown(solver.lexicon, word) for word in play.crosses) for play in plays]
    spellings = [", ".join(play.spelling) for play in plays]
    heading = ["Play", "Score", "Leave" if any(row[2] for row in rows) else ""]
    heading += ["Word" if any(spellings) else "", "Cross-words" if any(crosses) else ""]
    rows = [[*row, *more] for row, *more in zip(rows, spellings, crosses, strict=True)]
    first, *lines = table([list(map(style.bold, heading)), *rows], "<><<<")
    yield from ["", first]
    explained = set()
    for line, play in zip(lines, plays, strict=True):
        yield line
        if play.word not in explained:
            explained.add(play.word)
            yield from _meanings(play, solver, style)


def _meanings(play: CrosswordPlay, solver: PositionSolver, style: Style) -> Iterator[str]:
    for note in filter(None, [play.gloss, solver.options["define"] and play.definition]):
        yield from map(style.dim, style.wrapped(note, "      "))


def _notation(play: CrosswordPlay, style: Style, marks_rare: bool = True) -> str:
    place, word = play.play.split(" ")
    text = f"{place:>3} {word}"
    if marks_rare and play.is_rare:
        return style.dim(text) if style.colour else f"{text}*"
    return text


def review_view(review: Review, solver: PositionSolver, style: Style) -> Iterator[str]:
    room = max(4, style.width - 70)  # for a name
    bests = [min(turn.ties, key=lambda play: play.is_rare) if turn.missed else None for turn in review.turns]
    rows = [
        [
            style.cut(turn.player, room),
            turn.rack + ("+" if turn.partial_rack else ""),
            _notation(turn.play, style, marks_rare=False),
            f"{turn.score:,}",
            *((_notation(best, style), f"{best.score:,}", f"{turn.missed:,}") if best else ("", "", "")),
        ]
        for turn, best in zip(review.turns, bests, strict=True)
    ]
    heading = ["Player", "Rack", "Played", "Score", "Best", "Score", "Missed"]
    first, *lines = table([list(map(style.bold, heading)), *rows], "<<<><>>", "")
    yield from ["", *setting_lines(solver, style), "", first]
    for line, turn, best in zip(lines, review.turns, bests, strict=True):
        yield line
        if remarks := style.joined(*_remarks(turn)):
            yield from map(style.dim, style.wrapped(remarks, "      "))
        if best:
            yield from _meanings(best, solver, style)
    totals = [
        [name, f"{turns:,}", f"{score:,}", f"{missed:,}", "" if recorded is None else f"{recorded:,}"]
        for name, turns, score, missed, recorded in review.players
    ]
    heading = ["Player", "Plays", "Scored", "Missed", "Recorded total"]
    yield from ["", *table([list(map(style.bold, heading)), *totals], "<>>>>", "")]
    key = style.joined(
        "+ the record gives only part of this rack" if any(x.partial_rack for x in review.turns) else "",
        rare_key(filter(None, bests), solver, style),
    )
    yield from ["", *map(style.dim, style.wrapped(key))] if key else []


def _remarks(turn: Turn) -> Iterator[str]:
    if turn.withdrawn:
        yield "withdrawn"
    if turn.unknown:
        yield f"not in the list: {', '.join(turn.unknown)}"
    if turn.recorded != turn.score:
        yield f"the record says {turn.recorded:,}"
