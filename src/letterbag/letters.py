"""What a letter is, and the one folding that word lists and puzzles share."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from letterbag.errors import OptionError

Language = Literal["de", "en", "es", "fr", "it", "nl", "pl", "ru", "tr"]

# The accented letters that each language's games keep.
LANGUAGES = {
    "de": "äöü",
    "en": "",
    "es": "ñ",
    "fr": "",
    "it": "",
    "nl": "",
    "pl": "ąćęłńóśźż",
    "ru": "ёй",
    "tr": "çğıöşü",
}

# Ligatures, and letters whose accent Unicode does not split off.
_BARE = {"œ": "oe", "æ": "ae", "ĳ": "ij", "ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i"}

# They shape the letters of a word, as in Persian, and need no tile.
JOINERS = "\u200c\u200d"
_SHAPES = "ς" + JOINERS  # what folding loses, and a reader would miss
_BATCH = 4096  # words folded in one call


def fold(text: str, language: str | None = None) -> str:
    """Spell `text` as tiles do: case-folded, in NFC, with no joiners and only the language's accents."""
    if language is not None:
        check_language(language)
    if language == "tr":
        text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")
    if text.isascii():
        return text.lower()
    for joiner in JOINERS:
        text = text.replace(joiner, "")
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).casefold())
    return text if language is None else without_accents(text, LANGUAGES[language])


def all_folded(texts: list[str], language: str | None) -> list[str]:
    """The same list, folded in place and far quicker than one by one. No text may hold a line end."""
    for start in range(0, len(texts), _BATCH):
        batch = slice(start, start + _BATCH)
        joined = "\n".join(texts[batch])
        if (folded := fold(joined, language)) != joined:
            texts[batch] = folded.split("\n")
    return texts


def spellings_of(words: list[str], language: str | None) -> dict[str, str]:
    """By folded word, the same with its final sigma and joiners. Only for words that have those."""
    if not any(map("".join(words).__contains__, "Σ" + _SHAPES)):
        return {}
    shaped = [word for word in map(str.lower, words) if any(map(word.__contains__, _SHAPES))]
    # Digits stand in for the shapes during folding, since no word has one.
    hide, show = str.maketrans(_SHAPES, "012"), str.maketrans("012", _SHAPES)
    hidden = all_folded([word.translate(hide) for word in shaped], language)
    return dict(zip(all_folded(shaped, language), (word.translate(show) for word in hidden), strict=True))


def check_language(code: object) -> None:
    if code is not None and not (isinstance(code, str) and code in LANGUAGES):
        raise OptionError(f"Expected a language out of {', '.join(LANGUAGES)}; found {code!r}.")


def without_accents(folded: str, keep: str = "") -> str:
    for char in set(folded).difference(keep):
        parts = (part for part in unicodedata.normalize("NFD", char) if not "\u0300" <= part <= "\u036f")
        bare = unicodedata.normalize("NFC", "".join(_BARE.get(part, part) for part in parts))
        if bare != char:
            folded = folded.replace(char, bare)
    return folded


def is_mark(char: str) -> bool:
    """Whether a character is part of the letter before it."""
    return unicodedata.category(char)[0] == "M" or char in JOINERS


def is_word(text: str) -> bool:
    """Whether `text` is one or more letters, each with its combining marks, and nothing else."""
    return text.isalpha() or (text[:1].isalpha() and all(char.isalpha() or is_mark(char) for char in text))


def letters_of(text: str) -> Sequence[str]:
    """Split `text` into letters, each with its combining marks. Any other symbol stands alone."""
    if text.isalpha() or text.isascii():
        return text
    marks = "".join(sorted(char for char in set(text) if is_mark(char)))
    return re.findall(f"(?s).[{marks}]*", text) if marks else text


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
