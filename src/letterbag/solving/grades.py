"""How well known an English word is: by the smallest of our lists that has it."""

from collections.abc import Iterable

from letterbag.lexicon import Lexicon
from letterbag.solving.lists import bundled_list

_LISTS = ("common", "familiar", "american")  # a word's grade is its list's place here, or else 3
_ENDINGS = {"s": [""], "es": [""], "ies": ["y"], "ed": ["", "e"], "ied": ["y"]}  # and what each replaces


def grades_of(words: Iterable[str]) -> dict[str, int]:
    """The best-known words first. A list is loaded only if some word is left to look for."""
    grades, rest = dict[str, int](), list(words)
    for grade, name in enumerate(_LISTS):
        if rest:
            grades |= dict.fromkeys(filter(bundled_list(name).holds, rest), grade)
            rest = [word for word in rest if word not in grades]
    return grades | dict.fromkeys(rest, len(_LISTS))


def is_inflected(word: str, grade: int, lexicon: Lexicon) -> bool:
    """Whether it looks like a plural in s or a past in ed, of a word that is as well known."""
    if not word.endswith(("s", "ed")) or word.endswith("ss"):
        return False
    known = bundled_list(_LISTS[grade]) if grade < len(_LISTS) else lexicon
    stems = [word[: -len(x)] + end for x, ends in _ENDINGS.items() if word.endswith(x) for end in ends]
    if word.endswith("ed") and word[-3:-2] == word[-4:-3]:  # hopped
        stems.append(word[:-3])
    return any(len(stem) > 2 and known.holds(stem) for stem in stems)
