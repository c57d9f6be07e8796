"""What a letter is, and the one folding that word lists and puzzles share."""

import re
import unicodedata
from collections.abc import Sequence

from letterbag.errors import OptionError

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
_PLAIN = {"œ": "oe", "æ": "ae", "ĳ": "ij", "ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i"}


def fold(text: str, language: str | None = None) -> str:
    """Spell `text` as tiles do: case-folded, in NFC, with only the accents that the language keeps."""
    if language is not None:
        check_language(language)
    if language == "tr":
        text = unicodedata.normalize("NFC", text).replace("I", "ı").replace("İ", "i")
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).casefold())
    return text if language is None else without_accents(text, LANGUAGES[language])


def check_language(code: object) -> None:
    if not isinstance(code, str) or code not in LANGUAGES:
        raise OptionError(f"Expected a language out of {', '.join(LANGUAGES)}; found {code!r}.")


def without_accents(folded: str, keep: str = "") -> str:
    for char in set(folded).difference(keep):
        parts = (part for part in unicodedata.normalize("NFD", char) if not "\u0300" <= part <= "\u036f")
        bare = unicodedata.normalize("NFC", "".join(_PLAIN.get(part, part) for part in parts))
        if bare != char:
            folded = folded.replace(char, bare)
    return folded


def is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M"


def is_word(text: str) -> bool:
    """Whether `text` is one or more letters, each with its combining marks, and nothing else."""
    return text.isalpha() or (text[:1].isalpha() and all(char.isalpha() or is_mark(char) for char in text))


def letters_of(text: str) -> Sequence[str]:
    """Split `text` into letters, each with its combining marks. Any other symbol stands alone."""
    if text.isalpha() or text.isascii():
        return text
    marks = "".join(sorted(char for char in set(text) if is_mark(char)))
    return re.findall(f"(?s).[{marks}]*", text) if marks else text


def printable(text: str) -> str:
    """Make a user's text safe to show: nothing in it can move the cursor, or colour or reorder a line."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else " " if char.isspace() else "\ufffd" for char in text)
