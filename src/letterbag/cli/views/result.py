"""A result, for a player in a hurry: the best words are in view when the output stops."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, takewhile

from letterbag.cli import terminal
from letterbag.cli.views.board import directions
from letterbag.cli.views.remarks import other_list_lines, rare_key, setting_lines
from letterbag.cli.views.screenful import cut_note, fits, most_that_fit, tight, uncut
from letterbag.cli.views.style import RACK, Style, padded, table, width_of
from letterbag.letters import capital, fold, length_of
from letterbag.puzzle.syntax import counted
from letterbag.solving.nudges import Nudges
from letterbag.solving.result import Find, Result
from letterbag.solving.settings import Settings
from letterbag.solving.shown import shown


class Page:
    """Lays out some or all of a result's words. Racks and boards each add to it."""

    def __init__(self, result: Result) -> None:
        self.result, self.settings, self.style = result, result.settings, Style.of_terminal()
        self._drawing, self._setting = self.drawing(), setting_lines(self.settings, self.style)
        self._other_list = [] if self.settings.hides_words else other_list_lines(result, self.style)
        self._counts = Counter(map(length_of, result.found if terminal.screen.way_to_rest else ()))
        # Kept, since fitting the screen takes several tries.
        self._length = cache(self._count_letters)
        self._texts: dict[str, str] = {}
        self._groups: dict[tuple[int, int], list[str]] = {}

    @classmethod
    def view(cls, result: Result) -> list[str]:
        page = cls(result)
        if isinstance(result, Nudges):
            from letterbag.cli.views.nudges import nudge_lines

            return nudge_lines(result, page._drawing, page._setting, page.style)
        if terminal.screen.way_to_rest and not result.settings.bank:  # each word of a bank was asked for
            return page._screenful()
        return page._lines(result.for_people(), page.best())

    def drawing(self) -> list[str]:
        return []

    def best(self) -> list[Find]:
        return self.result.best()

    def asides(self, finds: list[Find]) -> list[str]:
        missing = [shown(self.settings.lexicon, word) for word in self.result.missing]
        return self.style.section("Not on the board", self.style.columns(missing))

    def once(
        self, listing: list[str], finds: list[Find], best: list[Find], ending: list[str]
    ) -> tuple[list[str], list[Find]]:
        """The listing and the best words, less whichever would only repeat the other on one screen."""
        starts_so = best == sorted(finds, key=lambda find: -self._length(find.word))[: len(best)]
        is_in_view = terminal.screen.way_to_rest or fits([*listing, *ending], self.style)
        return listing, [] if starts_so and is_in_view else best

    def text(self, find: Find) -> str:
        if find.word not in self._texts:
            self._texts[find.word] = _word(find, self.settings, self.style)
        return self._texts[find.word]

    def _screenful(self) -> list[str]:
        """First the empty lines go, then a drawing that would take half the screen, and the worst words."""
        result, style, room = self.result, self.style, terminal.screen.room
        # No more can fit than would if the screen held nothing else.
        columns = accumulate(len(word) + 2 for word in result.found)
        most = max(1, len(list(takewhile(lambda taken: taken <= room * style.width, columns))))
        finds = result.for_people(most=most if self.settings.sort == "score" else None)
        ranking = sorted(range(len(finds)), key=lambda at: (not finds[at].preferred, -finds[at].score))[:most]

        def lines_for(count: int) -> list[str]:
            has_best = result.kind.best_from is not None and count >= result.kind.best_from
            best = [finds[at] for at in ranking[: min(count, max(1, room // 4), 8)]] if has_best else []
            return self._lines([finds[at] for at in sorted(ranking[:count])], best)

        if result.count <= most and (whole := uncut(lines_for(result.count), style)):
            return whole
        if 2 * len(tight(self._drawing)) > room:
            self._drawing = []
        return most_that_fit(lambda count: [*tight(lines_for(count)), *cut_note(style)], len(ranking), style)

    def _lines(self, finds: list[Find], best: list[Find]) -> list[str]:
        by_length: dict[int, list[Find]] = {}
        for find in finds:
            by_length.setdefault(self._length(find.word), []).append(find)
        listing = [line for group in sorted(by_length.items(), reverse=True) for line in self._group(*group)]
        ending = [*self.asides(finds), *_totals(self.result, finds, self.style), *self._other_list]
        if terminal.is_terminal() and best:
            listing, best = self.once(listing, finds, best, ending)
        heading = "Best" if self.settings.prefer is None else "Best, with preferred words first"
        summary = self.style.section(heading, best_lines(best, self.settings, self.style))
        return [*self._drawing, *self._setting, *listing, *summary, *ending]

    def _count_letters(self, word: str) -> int:
        return length_of(fold(word, self.settings.folding) if self.settings.lexicon.respells else word)

    def _group(self, length: int, finds: list[Find]) -> list[str]:
        if (key := (length, len(finds))) not in self._groups:
            heading = _heading(length, finds, self._counts[length], self.style)
            words = _word_lines(finds, list(map(self.text, finds)), self.result, self.style)
            self._groups[key] = ["", heading, *words]
        return self._groups[key]


def _totals(result: Result, finds: list[Find], style: Style) -> list[str]:
    totals = counted(result.count, "word")
    if result.kind.adds_up:
        totals += f", {counted(result.score, 'point')}"
    which = "best" if terminal.screen.way_to_rest else "first"
    listed = f"the {which} {len(finds):,} listed" if len(finds) < result.count else ""
    notes = [
        "a blank's letter stands out" if any(find.blanks for find in finds) else "",
        rare_key(finds, result.settings, style),
    ]
    line = style.joined(style.bold(totals if result.count else "No words"), listed, *map(style.dim, notes))
    return ["", *style.wrapped(line)]


def marked(letters: list[str], blanks: Sequence[int], settings: Settings, style: Style) -> str:
    """A blank's letter as a capital, or in brackets if it has none."""
    for at in blanks:
        letters[at] = _as_blank(letters[at], settings.language, style)
    return "".join(letters)


@cache
def _as_blank(letter: str, language: str | None, style: Style) -> str:
    large = capital(letter, language)
    large = large[0] + large[1:].upper()  # all of CH, not Ch
    return style.paint(f"({letter})" if large == letter else large, RACK)


def best_lines(finds: Iterable[Find], settings: Settings, style: Style) -> Iterator[str]:
    rows = ([_word(find, settings, style), f"{find.score:,}", _way(find, style)] for find in finds)
    return table(rows, "<><")


def with_meanings(
    lines: Iterable[str], finds: Iterable[Find], settings: Settings, style: Style
) -> Iterator[str]:
    """For a command that lists its words only in these lines."""
    for line, find in zip(lines, finds, strict=True):
        yield line
        if settings.define and find.definition:
            yield from map(style.dim, style.wrapped(find.definition, "    "))


def _heading(length: int, finds: list[Find], among: int, style: Style) -> str:
    count = f"{len(finds):,} of {among:,} words" if among > len(finds) else counted(len(finds), "word")
    each = " each" if len(finds) > 1 else ""
    points = counted(finds[0].score, "point") + each if _score_alike(finds) else ""
    return f"{style.bold(counted(length, 'letter'))}  {style.dim(style.joined(count, points))}"


def _score_alike(finds: list[Find]) -> bool:
    return len({find.score for find in finds}) == 1


def _word_lines(finds: list[Find], items: list[str], result: Result, style: Style) -> Iterator[str]:
    settings = result.settings
    if not _score_alike(finds):
        size, digits = max(map(width_of, items)), len(str(max(find.score for find in finds)))
        items = [
            f"{padded(x, size)} {style.dim(f'{f.score:<{digits}}')}"
            for x, f in zip(items, finds, strict=True)
        ]
    if result.kind.has_filler:
        items = [f"{item}  {_way(find, style, 2)}" for item, find in zip(items, finds, strict=True)]
    if not (result.kind.has_filler or settings.define or any(find.gloss for find in finds)):
        yield from style.columns(items)
        return
    # A word with more to say has a line to itself.
    size, alone = max(map(width_of, items)), []
    for item, find in zip(items, finds, strict=True):
        gloss = style.cut(find.gloss or "", max(20, style.width - size - 4))
        notes = [gloss, find.definition if settings.define else None]
        if any(notes) or result.kind.has_filler:
            yield from style.beside(f"  {padded(item, size)}", notes)
        else:
            alone.append(item)
    yield from style.columns(alone)


def _word(find: Find, settings: Settings, style: Style) -> str:
    if not find.is_rare:
        return marked(find.letters, find.blanks, settings, style)
    bare = marked(find.letters, find.blanks, settings, style._replace(colour=False))
    return style.dim(bare) if style.colour else f"{bare}*"


def _way(find: Find, style: Style, cells: int | None = None) -> str:
    return directions(path[:cells], style) if (path := find.path) else ""
