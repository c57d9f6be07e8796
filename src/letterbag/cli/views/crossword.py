"""Crossword positions and plays, for people."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import TYPE_CHECKING

from letterbag.cli import terminal
from letterbag.cli.views.remarks import other_list_lines, rare_key, setting_lines
from letterbag.cli.views.screenful import cut_note, most_that_fit, tight, uncut
from letterbag.cli.views.style import Style, padded, table, width_of
from letterbag.kinds.crossword.advised import Advised
from letterbag.kinds.crossword.plays import CrosswordPlay, Plays
from letterbag.kinds.crossword.tabletop import Tabletop
from letterbag.puzzle.crossword.drawing import SIGNS, START
from letterbag.puzzle.crossword.position import COLUMNS, Laid, Position
from letterbag.puzzle.crossword.symbols import MARK, case_misleads, shown_tile, written_rack
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import HOLE
from letterbag.solving.settings import Settings
from letterbag.solving.shown import shown

if TYPE_CHECKING:
    from letterbag.kinds.crossword.legality import Ruling

_LEAST_BELOW, _LEAST_BESIDE = 8, 26  # lines and columns, that a list of plays needs
_LYING, _NEW = "38;5;16;48;5;223", "1;38;5;16;48;5;220"
_PREMIUMS = {  # its label and colour
    "d": ("2L", "38;5;74"),
    "t": ("3L", "38;5;33"),
    "q": ("4L", "38;5;35"),
    "D": ("2W", "38;5;211"),
    "T": ("3W", "38;5;196"),
    "Q": ("4W", "38;5;135"),
}

_other_list_lines = lru_cache(1)(other_list_lines)  # fitting the screen takes several tries


def plays_view(plays: Plays) -> list[str]:
    settings, listed, style = plays.settings, plays.for_people(), Style.of_terminal()
    board, about = _board(plays.at, plays.puzzle, listed[0] if listed else None, style)
    said = plays.in_words() if isinstance(plays, Advised) else []
    if not terminal.screen.way_to_rest or _on_the_board(listed) == plays.count:
        rows = [*_plays_table(listed, settings, style), *_advice(said, style)]
        if whole := uncut(["", *board, "", *about, *rows, "", *_totals(plays, listed, style)], style):
            return whole
    return _screenful(plays, listed, said, board, about, style)


def _screenful(
    plays: Plays,
    listed: list[CrosswordPlay],
    said: list[str],
    board: list[str],
    about: list[str],
    style: Style,
) -> list[str]:
    """The plays go under the board if there is room, else beside it, else in its place."""
    most = plays.most_listed if isinstance(plays, Advised) else plays.count
    note = cut_note(style, f"add --limit {most or 1}")
    spare = terminal.screen.room - len([*board, *about, *_totals(plays, listed, style), *note])
    least_below = _LEAST_BELOW + len(tight(_advice(said, style)))
    left = max(map(width_of, board)) + 1
    narrow = style._replace(width=style.width - left)

    def beside(count: int) -> list[str]:
        listing = _plays_table(listed[:count], plays.settings, narrow, is_narrow=True)
        rows = tight([*listing, *_advice(said, narrow)])
        both = ((padded(x, left) + row).rstrip() for x, row in zip_longest(board, rows, fillvalue=""))
        return [*both, *about, *_totals(plays, listed[:count], style), *note]

    def below(count: int) -> list[str]:
        rows = tight([*_plays_table(listed[:count], plays.settings, style), *_advice(said, style)])
        top = board if spare >= least_below else []
        return [*top, *about, *rows, *_totals(plays, listed[:count], style), *note]

    if 0 <= spare < least_below and narrow.width >= _LEAST_BESIDE:
        return most_that_fit(beside, min(len(listed), len(board) + spare - 1), style)
    return most_that_fit(below, len(listed), style)


def _totals(plays: Plays, listed: list[CrosswordPlay], style: Style) -> list[str]:
    which = "best" if terminal.screen.way_to_rest else "first"
    count = _on_the_board(listed)
    cut = f"the {which} {count:,} listed" if count or not listed else "none of them listed"
    line = style.joined(
        style.bold(counted(plays.count, "play") if plays.count else "No plays"),
        cut if count < plays.count else "",
        style.dim("a small letter is a blank") if any(play.blanks for play in listed) else "",
        rare_key(listed, plays.settings, style),
    )
    return [*style.wrapped(line), *_other_list_lines(plays, style)]


def _on_the_board(listed: list[CrosswordPlay]) -> int:
    return sum(bool(play.word) for play in listed)


def _advice(said: list[str], style: Style) -> list[str]:
    return ["", *(line for sentence in said for line in style.wrapped(sentence))] if said else []


def ruling_view(ruling: "Ruling", plays: Plays, style: Style) -> Iterator[str]:
    board, about = _board(plays.at, plays.puzzle, ruling.play, style)
    yield from ["", *board, "", *about]
    if ruling.why:
        yield from ["", *style.wrapped(f"{style.bold('Illegal.')} {ruling.why}")]
    elif ruling.play:
        yield from _plays_table([ruling.play], plays.settings, style, marks_rare=False)
        best, value = next(plays.leaders(), None), ruling.play.value
        if best and best.value is not None and value is not None and best.value > value:
            yield from ["", *style.wrapped(f"{best.spoken} is worth {best.value - value:,.1f} more.")]


def _cells(at: Tabletop, position: Position, new: list[Laid], style: Style) -> list[str]:
    """Each square, in one width. Without colour they read back as rows."""
    tiles = position.with_tiles(new).tiles()
    marks = not style.colour and case_misleads(tiles)
    faces = {}
    for laid in tiles:
        face = shown_tile(laid.letter, laid.is_blank, at.settings.folding)
        mark = MARK if laid.is_blank and (marks or not face.islower()) else ""
        faces[laid.square] = f"[{face}]{mark}" if laid in new and not style.colour else f" {face}{mark} "
    width, cells = max([3, *map(width_of, faces.values())]), []
    for square, premium in enumerate(at.board.marks):
        if square in faces:
            colour = _NEW if position.squares[square] == HOLE else _LYING
            cells.append(style.paint(padded(faces[square], width), colour))
        else:
            cells.append(_empty_square(premium, square == at.board.start, width, style))
    return cells


def _board(
    at: Tabletop, position: Position, play: CrosswordPlay | None, style: Style
) -> tuple[list[str], list[str]]:
    """The board, and the lines about it."""
    new = position.new_tiles(play.placing) if play else []
    cells = _cells(at, position, new, style)
    width = width_of(cells[0])
    heading = "".join(padded(f" {name}", width) for name in COLUMNS[: position.columns])
    lines = [style.dim(f"    {heading}".rstrip())]
    for number, row in enumerate(position.lines(down=False), 1):
        lines.append(f"{style.dim(f'{number:>3}')} {''.join(cells[row.start : row.stop])}".rstrip())
    key = [f"{SIGNS[x]} {label}" for x, (label, _) in _PREMIUMS.items() if x in at.board.marks]
    notes = [] if style.colour else ["  ".join(key), "[ ] this play" if new else ""]
    rack = f"rack {style.bold(written_rack(position.rack, at.settings.folding))}" if position.rack else ""
    about = style.joined(rack, *notes)
    return lines, [*(style.wrapped(about) if about else []), *setting_lines(at.settings, style)]


def _empty_square(mark: str, is_start: bool, width: int, style: Style) -> str:
    label, colour = _PREMIUMS.get(mark, ("·" if style.unicode else ".", "2"))
    if not style.colour:
        label = SIGNS[mark]
    return style.paint(padded(f" {START if is_start else label}", width), colour)


def _plays_table(
    plays: Sequence[CrosswordPlay],
    settings: Settings,
    style: Style,
    marks_rare: bool = True,
    is_narrow: bool = False,
) -> Iterator[str]:
    if not plays:
        return
    has_values = plays[0].value is not None
    figures = [[f"{x.score:,}", *([f"{x.value:,.1f}"] if has_values else [])] for x in plays]
    rows = [[notation(x, style, marks_rare), *own, x.leave] for x, own in zip(plays, figures, strict=True)]
    crosses = [" ".join(shown(settings.lexicon, word) for word in play.crosses) for play in plays]
    spellings = [", ".join(play.spelling) for play in plays]
    heading = ["Play", "Score", *["Value"] * has_values, "Leave" if any(row[-1] for row in rows) else ""]
    heading += ["Word" if any(spellings) else "", "Cross-words" if any(crosses) else ""]
    rows = [[*row, *more] for row, *more in zip(rows, spellings, crosses, strict=True)]
    rows.insert(0, list(map(style.bold, heading)))
    for columns in range(len(heading), 1, -1):  # beside the board, the last columns may have to go
        sides = ("<>><<<" if has_values else "<><<<")[:columns]
        first, *lines = table([row[:columns] for row in rows], sides, " " if is_narrow else "  ")
        if not is_narrow or max(map(width_of, [first, *lines])) <= style.width:
            break
    yield from ["", first]
    explained = set()
    for line, play in zip(lines, plays, strict=True):
        yield line
        if play.word not in explained:
            explained.add(play.word)
            yield from meanings(play, settings, style)


def meanings(play: CrosswordPlay, settings: Settings, style: Style) -> Iterator[str]:
    for note in filter(None, [play.gloss, play.definition if settings.define else None]):
        yield from map(style.dim, style.wrapped(note, "      "))


def notation(play: CrosswordPlay, style: Style, marks_rare: bool = True) -> str:
    if not play.word:
        return play.spoken
    place, word = play.play.split(" ")
    text = f"{place:>3} {word}"
    if marks_rare and play.is_rare:
        return style.dim(text) if style.colour else f"{text}*"
    return text
