"""Read WordNet's database, whose format its wndb(5) and cntlist(5) manual pages describe."""

import re
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

FILES = {"n.": "noun", "v.": "verb", "adj.": "adj", "adv.": "adv"}
PARTS_IN_KEYS = {"1": "n.", "2": "v.", "3": "adj.", "4": "adv.", "5": "adj."}
OFFENSIVE_DOMAINS = {"ethnic_slur", "obscenity", "disparagement"}
OFFENSIVE_GLOSS = re.compile(
    r"offensive (term|name)|(derogatory|disparaging|obscene|vulgar|insulting) (term|word|slang)"
    r"|(ethnic slur|offensive|offensive slang)\)|(have|slang for) sexual intercourse"
)


class Sense(NamedTuple):
    gloss: str  # without its examples
    synonyms: list[str]  # the most usual first
    offensive: bool
    uses: int = 0  # how often the word has this sense in WordNet's tagged texts


def _records(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def _synsets(file: Path, offensive: set[str]) -> dict[str, Sense]:
    synsets = {}
    for record in _records(file):
        head, gloss = record.split("|", 1)
        fields = head.split()
        if "@i" in fields:  # an instance: one person or place
            continue
        synonyms = [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        gloss = re.split(r'(?:[;:,(]|(?<=\)))\s*(?:e\.g\.,? |as in )?"', gloss)[0].strip(" ;:,")
        flagged = offensive.intersection(re.findall(r";u (\d+)", head)) or OFFENSIVE_GLOSS.search(gloss)
        synsets[fields[0]] = Sense(gloss, synonyms, bool(flagged))
    return synsets


def read_senses(folder: Path) -> dict[str, dict[str, list[Sense]]]:
    """The senses of each lower-case word by part of speech, in WordNet's order."""
    uses: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in map(str.split, _records(folder / "cntlist.rev")):
        word, _, rest = key.partition("%")
        uses[word, PARTS_IN_KEYS[rest[0]], int(number)] += int(count)
    nouns = map(str.split, _records(folder / "index.noun"))
    offensive = {field for fields in nouns if fields[0] in OFFENSIVE_DOMAINS for field in fields}
    senses: dict[str, dict[str, list[Sense]]] = defaultdict(dict)
    for part, name in FILES.items():
        synsets = _synsets(folder / f"data.{name}", offensive)
        for word, _, count, *fields in map(str.split, _records(folder / f"index.{name}")):
            found = [
                synsets[offset]._replace(uses=uses[word, part, number])
                for number, offset in enumerate(fields[-int(count) :], 1)
                if offset in synsets and word in synsets[offset].synonyms  # a name has a capital there
            ]
            if found and word.isalpha():
                senses[word][part] = found
    return senses


def read_exceptions(folder: Path) -> dict[str, dict[str, list[str]]]:
    """The stems of each irregular form, by part of speech. A word that is its own stem is no inflection."""
    exceptions: dict[str, dict[str, list[str]]] = {part: defaultdict(list) for part in FILES}
    for part, name in FILES.items():
        for form, *stems in map(str.split, _records(folder / f"{name}.exc")):
            exceptions[part][form] += stems
    return exceptions
