"""English endings: the forms of a stem, and what each form is called."""

import re
from typing import NamedTuple


class Kind(NamedTuple):
    name: str
    share: float  # a rough guess at this form's part in all uses of its stem


PLURAL = Kind("plural", 0.3)
PRESENT = Kind("present tense", 0.1)
PAST = Kind("past", 0.4)
PAST_PARTICIPLE = Kind("past participle", 0.4)
PARTICIPLE = Kind("present participle", 0.15)
COMPARATIVE = Kind("comparative", 0.05)
SUPERLATIVE = Kind("superlative", 0.05)


def _with_s(stem: str) -> list[str]:
    if re.search("([^aeiou]|qu)y$", stem):
        return [stem[:-1] + "ies"]
    if re.search("(s|x|z|sh)$", stem):
        return [stem + "es"]
    return [stem + "s", stem + "es"] if stem.endswith(("o", "ch")) else [stem + "s"]


def _with(stem: str, ending: str) -> list[str]:
    """Add an ending that starts with a vowel."""
    if ending == "ing" and stem.endswith("ie"):
        return [stem[:-2] + "ying"]
    if ending == "ing" and re.search("(^b|[eoy])e$", stem):  # being, seeing, dyeing
        return [stem + ending]
    if stem.endswith("e"):
        return [stem[:-1] + ending, stem + ending]
    if ending != "ing" and re.search("[^aeiou]y$", stem):
        return [stem[:-1] + "i" + ending]
    doubled = stem + stem[-1] + ending
    if re.fullmatch("(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]", stem):  # hop gives hopped, never hoped
        return [doubled]
    return [stem + ending, doubled] if re.search("[^aeiou][aeiou][^aeiouwxy]$", stem) else [stem + ending]


def regular_forms(stem: str, part: str, words: set[str]) -> list[tuple[str, Kind]]:
    """Those of `words` that the usual endings make of a stem."""
    forms = {}
    if part == "n.":
        forms = {PLURAL: [*_with_s(stem), re.sub("man$", "men", stem), re.sub("sis$", "ses", stem)]}
    elif part == "v.":
        forms = {PRESENT: _with_s(stem), PAST: _with(stem, "ed"), PARTICIPLE: _with(stem, "ing")}
    elif part == "adj.":
        forms = {COMPARATIVE: _with(stem, "er"), SUPERLATIVE: _with(stem, "est")}
        if any(words.isdisjoint(spellings) for spellings in forms.values()):  # offer is not "more off"
            return []
    return [(form, kind) for kind in forms for form in forms[kind] if form in words and form != stem]


def irregular_kind(form: str, part: str) -> Kind:
    """WordNet lists irregular forms without saying which is which."""
    if part == "n.":
        return PLURAL
    if part != "v.":
        return SUPERLATIVE if form.endswith("st") else COMPARATIVE
    if form.endswith("ing"):
        return PARTICIPLE
    if form.endswith("s"):
        return PRESENT
    return PAST_PARTICIPLE if re.search("(en|wn|[or]ne|orn|lain)$", form) else PAST
