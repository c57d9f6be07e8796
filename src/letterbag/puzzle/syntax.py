"""What racks, boards and patterns share: cutting text into tiles, and saying what is wrong with one."""

import re
import unicodedata
from collections.abc import Sequence

from letterbag.errors import LimitError, Mention, PuzzleError
from letterbag.letters import Folding, cells_of, fold, is_word, letters_of, marks_in
from letterbag.limits import LETTER_MARKS, PUZZLE_BYTES, WORD_LETTERS
from letterbag.puzzle.tiles import BLANK, BONUSES, HOLE

BLANKS = ("?", "_", "*")
HOLES = (".", "#", "-")

_FILE_NAME = r"(?i).*\S\.(te?xt|[ct]sv|json|toml|dat|lst|md|gz|xlsx?|ods|docx?|rtf|pdf|png|jpe?g)"
_QUOTED = 40


class BadTile(PuzzleError):
    """A tile that cannot be read, raised where its place in the puzzle is not known."""

    def at(self, place: str) -> PuzzleError:
        found, fault = self.args
        return PuzzleError(f"{quoted(found)} at {place} {fault}")


def quoted(text: str) -> str:
    """A user's text, short and safe enough for a message."""
    return repr(text[:_QUOTED]) + ("..." if len(text) > _QUOTED else "")


def kind_of(thing: object) -> str:
    return "None" if thing is None else type(thing).__name__


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def typed_text(text: object, what: str) -> str:
    """Check that `text` is a string within the limits, and compose its accents."""
    if not isinstance(text, str):
        raise PuzzleError(f"Expected {what} as a string; found {kind_of(text)}.")
    if len(text) > PUZZLE_BYTES or len(text.encode(errors="replace")) > PUZZLE_BYTES:
        raise LimitError(f"The limit for {what} is {PUZZLE_BYTES:,} bytes of text; found more.")
    if text.isascii():
        return text
    if len(text) > LETTER_MARKS:  # normalizing a pile of marks takes quadratic time
        marks = marks_in(text)
        if marks and re.search(f"(?<![{marks}])[{marks}]{{{LETTER_MARKS + 1}}}", text):
            raise LimitError(f"The limit for a letter is {LETTER_MARKS} combining marks; found more.")
    return unicodedata.normalize("NFC", text)


def is_file_name(name: str) -> bool:
    return "." in name and bool(re.fullmatch(_FILE_NAME, name)) and len(name.splitlines()) == 1


def refuse_file_name(text: str, what: str) -> None:
    if is_file_name(name := text.strip()):
        raise PuzzleError(
            f"Expected {what}; {quoted(name)} looks like a file name.", Mention(" Read a file with {file}.")
        )


def between_gaps(text: str) -> list[str]:
    return text.replace(",", " ").replace(";", " ").split()


def cut(text: str, groups: int = 0) -> Sequence[str]:
    """Cut `text` into letters, `[bracketed]` groups and other symbols, as they were typed.

    A caller that will stop after so many `groups` saves the work of cutting the rest.
    """
    if "[" not in text:
        return letters_of(text)
    symbols: list[str] = []
    for index, part in enumerate(re.split(r"(\[[^\[\]]*\])", text, maxsplit=groups)):
        symbols += [part] if index % 2 else letters_of(part)
    return symbols


def bracketed(tile: str) -> str:
    """An item of a list of tiles, as it would be typed: there `qu` and `e:dl` need no brackets."""
    return tile if len(cut(tile)) < 2 else f"[{tile}]"


def read_tile(typed: str, folding: Folding) -> tuple[str, str]:
    """The tile and bonus that a symbol, a bracketed group or a pair of letters stands for."""
    if typed in BLANKS:
        return BLANK, ""
    if typed in HOLES:
        return HOLE, ""
    if typed[:1] == "[" and typed[-1] == "]":
        return _read_group(typed, folding)
    if is_word(typed) and len(cells_of(typed)) <= 2:
        return fold(typed, folding), ""
    raise _fault_in(typed)


def _read_group(typed: str, folding: Folding) -> tuple[str, str]:
    letters, colon, bonus = typed[1:-1].partition(":")
    bonus = bonus.lower()
    if colon and not (bonus and bonus in BONUSES):
        raise BadTile(typed, "has an unknown bonus. Expected dl, tl, dw or tw, as in [e:dl].")
    if letters in BLANKS:
        return BLANK, bonus
    if not is_word(letters):
        raise BadTile(typed, "is not a tile. Expected letters, as in [qu], or one blank.")
    tile = fold(letters, folding)
    if len(tile) > WORD_LETTERS and len(letters_of(tile)) > WORD_LETTERS:
        raise LimitError(f"The limit for a tile is {WORD_LETTERS} letters; {quoted(typed)} has more.")
    return tile, bonus


def _fault_in(typed: str) -> BadTile:
    for symbol in cut(typed[: 2 * WORD_LETTERS]):
        if symbol in ("[", "]"):
            return BadTile(symbol, "has no partner. A tile of several letters is written [qu].")
        if symbol == ":":
            return BadTile(symbol, "is not a tile. A bonus cell is written [e:dl].")
        if not (is_word(symbol) or symbol in BLANKS or symbol in HOLES or symbol[0] == "["):
            return BadTile(symbol, "is not a tile. Expected a letter, or _ for a blank.")
    return BadTile(typed, "is not one tile. Between gaps, expected one or two letters, or a tile like [ing].")
