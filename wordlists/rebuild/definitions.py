"""Rebuild definitions.txt from WordNet, meanings.txt and the English lists. See ../README.md."""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from endings import Kind, irregular_kind, regular_forms
from files import BUNDLE, HERE, read_lines, read_words, sorted_lines, write
from wordnet import Sense, read_exceptions, read_senses

LINE = 80  # a longer gloss is cut, if it has a place to cut
BOTH = 170  # the most characters for two parts of speech
OFTEN = 0.2  # the uses that a second part of speech needs, as a share of the first's

ASIDE = re.compile(r"(?<=.) \([^()]*\)")
AFTERTHOUGHT = re.compile(
    r",? (especially|esp\.|such as|e\.g\.|(usually|typically|often) (as|at|by|for|from|in|of|on|to|with)) "
)
BY_PRODUCT = re.compile(r"^(the )?(quantity|amount) (that|contained)|^(\w+ ){0,3}(wood|flesh|fur|meat) of ")
OPEN_END = re.compile(
    r"\b(an?|and|any|are|as|be|but|by|for|from|in|is|more|most|not|of|on|or|that|the|to|which|who|with)$"
)


class Reading(NamedTuple):
    """One way to take a word: as a part of speech of its own, or as a form of a stem."""

    text: str
    uses: float
    stem: str = ""


Readings = dict[str, dict[str, Reading]]  # by word, then part of speech


def shorten(gloss: str) -> str:
    """Keep a gloss's first clause, and shed asides and afterthoughts while it is too long."""
    first, *rest = (clause.strip() for clause in re.split(r";(?![^()]*\))", gloss.replace("`", "'")))
    if rest and (len(first) < 25 or first.startswith(("of a", "used of"))):  # too little to go on
        first = f"{first}; {rest[0]}"
    if len(first) > LINE:
        first = ASIDE.sub("", first)
    if len(first) > LINE:
        for cut in AFTERTHOUGHT.finditer(first, 45):
            if not OPEN_END.search(first[: cut.start()]):
                return first[: cut.start()]
    return first


def usual_sense(word: str, senses: list[Sense]) -> Sense:
    """WordNet's first, which is the most used, but a bird before its meat."""
    senses = [sense for sense in senses if not BY_PRODUCT.search(sense.gloss)] or senses
    if any(sense.uses for sense in senses):
        return senses[0]
    # With no tagged use the order says little, so take the first that usually goes by this word.
    return max(senses, key=lambda sense: sense.synonyms[0] == word)


def wordnet_readings(folder: Path, rude: set[str]) -> Readings:
    readings: Readings = defaultdict(dict)
    for word, parts in read_senses(folder).items():
        for part, senses in parts.items():
            if fit := [sense for sense in senses if word in rude or not sense.offensive]:
                # Each sense counts a little, so that words with no tagged use are ranked too.
                uses = sum(sense.uses + 0.1 for sense in fit)
                readings[word][part] = Reading(f"{part} {shorten(usual_sense(word, fit).gloss)}", uses)
    return readings


def inflections(readings: Readings, folder: Path, words: set[str]) -> Iterator[tuple[str, Kind, str, str]]:
    """Each form, with its kind, its stem and their part of speech."""
    exceptions = read_exceptions(folder)
    for part, forms in exceptions.items():
        for form, stems in forms.items():
            for stem in stems:
                if form.isalpha() and form not in stems and part in readings.get(stem, {}):
                    yield form, irregular_kind(form, part), stem, part
    for stem, parts in readings.items():
        for part in parts:
            for form, kind in regular_forms(stem, part, words):
                if form not in exceptions[part].get(form, ()):
                    yield form, kind, stem, part


def choose(readings: list[Reading], common: set[str]) -> str:
    """The most used reading, and a second where to leave it out would mislead."""
    first, *others = sorted(readings, key=lambda reading: (-reading.uses, reading.text))
    for other in others:
        if other.stem != first.stem and (other.uses >= 1 or other.stem in common):
            return f"{first.text} | {other.text}"
    for other in others:
        often = other.uses >= OFTEN * first.uses and (other.uses >= 1 or first.uses < 1)
        thing = other.text.startswith("n.") and other.uses >= 2  # the tagged texts have few bears and bats
        if (often or thing) and other.text != first.text and len(first.text + other.text) <= BOTH:
            return f"{first.text} | {other.text}"
    return first.text


def build(folder: Path) -> dict[str, str]:
    english, common, rude = (read_words(BUNDLE / f"{name}.txt") for name in ("english", "common", "rude"))
    readings = wordnet_readings(folder, rude)
    written = dict(line.split(": ", 1) for line in read_lines(HERE / "meanings.txt") if line)
    for word, meaning in written.items():
        for text in meaning.split(" | "):
            part = text.split()[0]
            known = readings[word].get(part)
            readings[word][part] = Reading(text, max(known.uses if known else 0, 1))
    inflected = defaultdict(list)
    for form, kind, stem, part in inflections(readings, folder, english | rude):
        if stem not in rude or form in rude:
            text, uses, _ = readings[stem][part]
            inflected[form].append(Reading(f"{kind.name} of {stem}: {text}", uses * kind.share, stem))
    return {
        word: written.get(word) or choose([*readings[word].values(), *inflected[word]], common)
        for word in {*readings, *inflected}
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder of WordNet's data.noun and its like")
    meanings = build(parser.parse_args().wordnet)
    write("definitions.txt", sorted_lines(f"{word}\t{meaning}" for word, meaning in meanings.items()))


if __name__ == "__main__":
    main()
