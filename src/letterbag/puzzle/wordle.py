"""Reading Wordle guesses with their colours, such as `crane:.y..g`, and finding where those disagree."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from letterbag import limits
from letterbag.errors import LimitError, PuzzleError
from letterbag.letters import Folding, fold, is_word, letters_of, unbound
from letterbag.puzzle.syntax import counted, kind_of, quoted, refuse_file_name, typed_text

GREEN, YELLOW, GREY = "gy."
# Orange and blue are the game's high-contrast squares. Phones add U+FE0F to a square.
_COLOURS = str.maketrans("🟩🟧🟨🟦⬛⬜-bx", "ggyy.....", "\ufe0f")


class Row(NamedTuple):
    """A guess, and the colours that it got."""

    letters: tuple[str, ...]
    colours: str

    def __str__(self) -> str:
        return f"{self.word}:{self.colours}"

    @property
    def word(self) -> str:
        return unbound("".join(self.letters))

    @property
    def shown(self) -> Counter[str]:
        """How many copies of each letter are green or yellow."""
        return Counter(x for x, colour in zip(self.letters, self.colours, strict=True) if colour != GREY)

    @property
    def marks(self) -> int:
        """As the engines write them."""
        marks, shown = 0, self.shown
        for place, letter in enumerate(self.letters):
            is_held = self.letters[: place + 1].count(letter) <= shown[letter]
            marks |= ((self.colours[place] == GREEN) | is_held << len(self.letters)) << place
        return marks


def colours_in(text: str) -> str | None:
    """None unless it is all colours. A keyboard may make one character of three dots."""
    colours = unicodedata.normalize("NFKC", text).lower().translate(_COLOURS)
    return colours if colours and not colours.strip(GREEN + YELLOW + GREY) else None


def read_rows(typed: object, folding: Folding, length: int | None) -> tuple[Row, ...]:
    """From text, or a list with a text for each guess. Each has `length` letters, or as many as the first."""
    if not isinstance(typed, str | list | tuple):
        raise PuzzleError(f"Expected guesses, as in ['crane:.y..g']; found {kind_of(typed)}.")
    parts = [typed] if isinstance(typed, str) else [typed_text(each, "each guess") for each in typed]
    refuse_file_name(text := typed_text(" ".join(parts), "the guesses"), "guesses")
    pieces = re.findall(r"[^\s:,;/]+", text)
    if len(pieces) > 2 * limits.WORDLE_GUESSES:
        raise LimitError(f"The limit for a Wordle is {limits.WORDLE_GUESSES} guesses; found more.")
    rows: list[Row] = []
    for word, colours in zip(pieces[::2], [*pieces[1::2], ""], strict=False):
        rows.append(row := _read_row(word, colours, folding))
        length = length or len(row.letters)
        if len(row.letters) != length:
            found = len(row.letters)
            raise PuzzleError(f"Expected a guess of {counted(length, 'letter')}; {row.word} has {found}.")
        if fault := next(_faults(rows), None):
            raise PuzzleError(f"The colours of {row} cannot be right: {unbound(fault)}.")
    return tuple(rows)


def _read_row(word: str, typed: str, folding: Folding) -> Row:
    if not is_word(word):
        raise PuzzleError(f"Expected a guess and its colours, as in crane:.y..g; found {quoted(word)}.")
    letters = tuple(letters_of(fold(word, folding)))
    if len(letters) > limits.WORDLE_LETTERS:
        raise LimitError(
            f"The limit for a guess is {limits.WORDLE_LETTERS} letters; {quoted(word)} has more."
        )
    colours = colours_in(typed)
    if colours is None or len(colours) != len(letters):
        found = len(colours) if colours else quoted(typed) if typed else "none"
        raise PuzzleError(
            f"Expected {counted(len(letters), 'colour')} after {word}; found {found}. "
            "Write g for green, y for yellow and a dot for grey, as in crane:.y..g."
        )
    return Row(letters, colours)


def _faults(rows: Sequence[Row]) -> Iterator[str]:
    """Why no letters at all could give the last row its colours, as well as the earlier rows theirs."""
    *earlier, row = rows
    tiles = list(zip(row.letters, row.colours, strict=True))
    for place, (letter, colour) in enumerate(tiles):
        if colour == YELLOW and (letter, GREY) in tiles[:place]:
            yield f"{letter} is grey and then yellow, but the game gives yellow to the first"
        for other in earlier:
            times = (colour, other.colours[place]).count(GREEN)
            if other.letters[place] == letter and times == 1:
                yield f"{letter} in place {place + 1} must be green both here and in {other}, or in neither"
            if other.letters[place] != letter and times == 2:
                yield f"{letter} is green in place {place + 1}, and so is {other.letters[place]} in {other}"
    for other in earlier:
        for exact, more in ((row, other), (other, row)):
            for letter, count in (more.shown - exact.shown).items():
                if (most := exact.shown[letter]) < exact.letters.count(letter):  # a copy was grey
                    has = f"only {most}" if most else "no"
                    yield f"{exact.word} shows {has} {letter}, but {more.word} shows {most + count}"
    greens = {at: x.letters[at] for x in rows for at, colour in enumerate(x.colours) if colour == GREEN}
    for letter, count in Counter(greens.values()).items():
        for exact in rows:
            if (most := exact.shown[letter]) < min(count, exact.letters.count(letter)):
                yield f"{exact.word} shows only {most} {letter}, but it is green in {count} places"
    yield from (f"no place is left for {letter}" for letter in _homeless(rows, greens))


def _homeless(rows: Sequence[Row], greens: dict[int, str]) -> Iterator[str]:
    """The letters that the answer must have, but which cannot all be given a place."""
    places = range(len(rows[0].letters))
    needed, seated = Counter[str](), dict[int, str]()
    for row in rows:
        needed |= row.shown

    def seat(letter: str, tried: set[int]) -> bool:
        """Find it a place, if need be by moving others."""
        for at in places:
            if at not in tried and all(row.letters[at] != letter for row in rows):
                tried.add(at)
                if at not in seated or seat(seated[at], tried):
                    seated[at] = letter
                    return True
        return False

    return (x for x in (needed - Counter(greens.values())).elements() if not seat(x, set(greens)))
