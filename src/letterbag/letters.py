"""What a letter is, and the one folding that word lists and puzzles share."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from letterbag.errors import OptionError

Language = Literal["ca", "de", "el", "en", "es", "fr", "he", "it", "nl", "pl", "ru", "tr"]

# The accented letters that each language's games keep.
LANGUAGES = {
    "ca": "ç",
    "de": "äöü",
    "el": "",
    "en": "",
    "es": "ñ",
    "fr": "",
    "he": "",
    "it": "",
    "nl": "",
    "pl": "ąćęłńóśźż",
    "ru": "ёй",
    "tr": "çğıöşü",
}

# Ligatures, and letters whose accent Unicode does not split off.
_BARE = {"œ": "oe", "æ": "ae", "ĳ": "ij", "ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i"}

# Hebrew's games and crosswords have one tile for both forms of a letter.
_FINALS, _NOT_FINAL = "ךםןףץ", "כמנפצ"
# The viramas of the scripts where one joins two consonants into a conjunct. Tamil's does not.
_VIRAMAS = "\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2"

# They shape the letters of a word, as in Persian, and need no tile.
JOINERS = "\u200c\u200d"
_SHAPES = "ς" + JOINERS  # what folding loses, and a reader would miss
# It binds the characters of a long letter, such as Spanish CH, so that `letters_of` keeps them together.
BOND = "\u2060"
_BATCH = 4096  # words folded in one call


class LongLetters(NamedTuple):
    """A language, with a game's letters of several characters."""

    language: str | None
    letters: tuple[str, ...]


Folding = str | LongLetters | None  # a language's code will do


def fold(text: str, folding: Folding = None) -> str:
    """Spell `text` as tiles do: case-folded, in NFC, with no joiners and only the language's accents."""
    if isinstance(folding, LongLetters):
        text = bound(_fold(text, folding.language), folding)
    else:
        text = _fold(text, folding)
    return text.replace("l·l", "ll")  # Catalan's raised dot needs no tile, unless the game has L·L


def _fold(text: str, language: str | None) -> str:
    if language is not None:
        check_language(language)
    if language == "tr":
        text = lowered(text, language)
    if text.isascii():
        return text.lower()
    for joiner in JOINERS + BOND:
        text = text.replace(joiner, "")
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).casefold()).replace("ŀ", "l·")
    if language == "he":
        text = text.translate(str.maketrans(_FINALS, _NOT_FINAL))
    return text if language is None else without_accents(text, LANGUAGES[language])


def lowered(text: str, folding: Folding) -> str:
    """In lower case and NFC, with nothing else lost."""
    text = unicodedata.normalize("NFC", text)
    return (text.replace("I", "ı").replace("İ", "i") if language_of(folding) == "tr" else text).lower()


def capital(tile: str, language: str | None) -> str:
    """As a tile shows it: Qu. A letter stays small if its capital would be read as another letter."""
    tile = unbound(tile)
    for form in (tile.capitalize(), tile.replace("i", "İ", 1).capitalize()):
        if lowered(form, language) == tile:
            return form
    return tile


def folding_of(language: str | None, long_letters: tuple[str, ...]) -> Folding:
    return LongLetters(language, long_letters) if long_letters else language


def language_of(folding: Folding) -> str | None:
    return folding.language if isinstance(folding, LongLetters) else folding


def bound(text: str, folding: Folding) -> str:
    """Make one letter of each run of characters that the game takes for one, longest first."""
    if not isinstance(folding, LongLetters):
        return text
    return _long_letters(folding.letters).sub(lambda found: BOND.join(found[0]), text)


@cache
def _long_letters(letters: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(letters, key=len, reverse=True))), re.IGNORECASE)


def unbound(text: str) -> str:
    """As it is written outside letterbag."""
    return text.replace(BOND, "")


def all_folded(texts: list[str], folding: Folding) -> list[str]:
    """The same list, folded in place and far quicker than one by one. No text may hold a line end."""
    for start in range(0, len(texts), _BATCH):
        batch = slice(start, start + _BATCH)
        joined = "\n".join(texts[batch])
        if (folded := fold(joined, folding)) != joined:
            texts[batch] = folded.split("\n")
    return texts


def shapes_of(words: list[str], folding: Folding) -> dict[str, str]:
    """By folded word, the same with its final letters and joiners. Only for words that have those."""
    shapes = _SHAPES + (_FINALS if language_of(folding) == "he" else "")
    if not any(map("".join(words).__contains__, "Σ" + shapes)):
        return {}
    shaped = [word for word in map(str.lower, words) if any(map(word.__contains__, shapes))]
    # Digits stand in for the shapes during folding, since no word has one.
    digits = "0123456789"[: len(shapes)]
    hide, show = str.maketrans(shapes, digits), str.maketrans(digits, shapes)
    hidden = all_folded([word.translate(hide) for word in shaped], folding)
    return dict(zip(all_folded(shaped, folding), (word.translate(show) for word in hidden), strict=True))


def check_language(code: object) -> None:
    if code is not None and not (isinstance(code, str) and code in LANGUAGES):
        raise OptionError(f"Expected a language out of {', '.join(LANGUAGES)}; found {code!r}.")


def without_accents(folded: str, keep: str = "") -> str:
    for char in set(folded).difference(keep):
        parts = (part for part in unicodedata.normalize("NFD", char) if not _is_accent(part))
        bare = unicodedata.normalize("NFC", "".join(_BARE.get(part, part) for part in parts))
        if bare != char:
            folded = folded.replace(char, bare)
    return folded


def _is_accent(char: str) -> bool:
    """Hebrew's points count, but not the vowel signs that other scripts always write."""
    return "\u0300" <= char <= "\u036f" or ("\u0591" <= char <= "\u05c7" and is_mark(char))


def is_mark(char: str) -> bool:
    """Whether a character is part of the letter before it."""
    return unicodedata.category(char)[0] == "M" or char in JOINERS or char == BOND


def is_word(text: str) -> bool:
    """Whether `text` is one or more letters, each with its combining marks, and nothing else."""
    if text.isalpha():
        return True
    text = re.sub("(?i)(?<=l)·(?=l)", "", unbound(text)) if "·" in text else text
    return text[:1].isalpha() and all(char.isalpha() or is_mark(char) for char in text)


def letters_of(text: str) -> Sequence[str]:
    """Split `text` into letters, each with its combining marks. Any other symbol stands alone."""
    if text.isalpha() or text.isascii():
        return text
    marks = marks_in(text)
    return re.findall(f"(?s).(?:{BOND}.|[{marks}])*", text) if marks else text


def cells_of(word: str) -> Sequence[str]:
    """What its readers would write in each square: a letter, or a conjunct such as क्ष."""
    if isinstance(letters := letters_of(word), str):  # no marks
        return letters
    cells: list[str] = []
    for letter in letters:
        if cells and cells[-1].rstrip(JOINERS).endswith(tuple(_VIRAMAS)):
            cells[-1] += letter
        else:
            cells.append(letter)
    return cells


def marks_in(text: str) -> str:
    return "".join(sorted(filter(is_mark, set(text))))


def length_of(word: str) -> int:
    return len(letters_of(word))


def printable(text: str) -> str:
    """Make a user's text safe to show: nothing in it can move the cursor, or colour or reorder a line."""
    if text.isprintable():
        return text
    shown, in_word = [], False
    for char in text:
        in_word = char.isalpha() or (in_word and is_mark(char))
        shown.append(char if in_word or char.isprintable() else " " if char.isspace() else "\ufffd")
    return "".join(shown)
