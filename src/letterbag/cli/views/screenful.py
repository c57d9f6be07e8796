"""Cutting an answer down to the terminal's height."""

from collections.abc import Callable, Container, Iterable

from letterbag.cli import terminal
from letterbag.cli.views.style import Style, width_of


def fits(lines: list[str], style: Style) -> bool:
    """A line that is too long for the terminal takes several of its rows."""
    room = terminal.screen.room
    return len(lines) <= room and sum(-(-width_of(line) // style.width) or 1 for line in lines) <= room


def tight(lines: Iterable[str]) -> list[str]:
    return list(filter(None, lines))


def uncut(lines: list[str], style: Style) -> list[str] | None:
    """A whole answer, without its empty lines if that makes it fit. None if it must be cut."""
    if not terminal.screen.way_to_rest or fits(lines, style):
        return lines
    return tight(lines) if fits(tight(lines), style) else None


def cut_note(style: Style, way: str | None = None) -> list[str]:
    """The last line of an answer that is cut. From then on, the screen knows that there is more."""
    terminal.screen.is_cut = True
    return style.wrapped(f"Cut to fit the screen. For all of it, {way or terminal.screen.way_to_rest}.")


def most_that_fit(lines_for: Callable[[int], list[str]], most: int, style: Style) -> list[str]:
    """The lines for as many items as fit, and for one at least."""
    least, lines = 1, None
    count = most if most <= terminal.screen.room else most // 2  # so few are likely to fit
    while least < most:
        if fits(tried := lines_for(count), style):
            least, lines = count, tried
        else:
            most = count - 1
        count = (least + most + 1) // 2
    return lines or lines_for(least)


def parts_that_fit(parts: list[tuple[int, list[str]]], style: Style) -> list[str]:
    """A report whose parts each have a rank, where 0 matters most. They keep their order."""

    def lines_of(ranks: Container[int]) -> list[str]:
        return [line for rank, part in parts if rank in ranks for line in part]

    first, *others = ranks = sorted(rank for rank, _ in parts)
    if whole := uncut(lines_of(ranks), style):
        return whole
    kept, note = [first], cut_note(style)
    for rank in others:
        if fits([*tight(lines_of([*kept, rank])), *note], style):
            kept.append(rank)
    return [*tight(lines_of(kept)), *note]
