"""Rebuild the English lists. ../README.md says where to get their sources."""

import argparse
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from endings import regular_forms
from files import HERE, read_words, sorted_lines, write
from wordnet import read_senses

# SCOWL's spellings: "english" holds what the next two share, and a variant is a second spelling.
EVERYWHERE = ("english", "american", "british")
AMERICAN = ("english", "american", "variant_1")

# SCOWL's own short entries hold junk such as "ms" and "ls", so these are named one by one.
SHORT_AND_COMMON = {"a", "i", "ok"}
SHORT = SHORT_AND_COMMON | {"ew"}
NOT_COMMON = {"dis", "em", "es", "fer", "meg", "mes", "mi", "mu", "non", "re"}  # model-labelled

Parts = Mapping[str, Iterable[str]]  # each word's parts of speech


def scowl_words(folder: Path, size: int, spellings: Iterable[str] = EVERYWHERE) -> set[str]:
    """SCOWL's words of the letters a to z, up to a size: the larger, the rarer."""
    files = [file for spelling in spellings for file in folder.glob(f"{spelling}-words.*")]
    if not files:
        raise SystemExit(f"Expected SCOWL's english-words.10 and its like in {folder}; found none.")
    text = b"\n".join(file.read_bytes() for file in files if int(file.suffix[1:]) <= size)
    return {word.decode() for word in re.findall(rb"(?m)^[a-z]+$", text)}


def forms_of(stems: Iterable[str], parts: Parts, among: set[str]) -> set[str]:
    """A word in -ing is left alone: it is seldom a noun with a plural, even where WordNet has it so."""
    return {
        form
        for stem in stems
        if len(stem) > 2 and not stem.endswith("ing")
        for part in parts.get(stem, ())
        for form, _ in regular_forms(stem, part, among)
    }


def labelled(name: str, parts: Parts, among: set[str]) -> tuple[set[str], set[str]]:
    """The words that a file adds and those that it marks with a minus, each with their forms."""
    entries = read_words(HERE / name)
    added, removed = {x for x in entries if x[0] != "-"}, {x[1:] for x in entries if x[0] == "-"}
    parts = {word: parts.get(word, ["n."]) for word in added | removed}
    return added | forms_of(added, parts, among), removed | forms_of(removed, parts, among)


def build(base: set[str], scowl: Path, parts: Parts) -> dict[str, set[str]]:
    slurs, today, dropped = (read_words(HERE / f"{name}.txt") for name in ("slurs", "today", "dropped"))
    rude = slurs | read_words(HERE / "vulgar.txt")
    ordinary = {word for word in scowl_words(scowl, 50) if len(word) >= 3 and re.search("[aeiouy]", word)}
    english = (base | ordinary | today | dropped | SHORT) - slurs
    common = (english & scowl_words(scowl, 40) | today | SHORT_AND_COMMON) - NOT_COMMON - rude

    added, removed = labelled("familiar.txt", parts, english)
    familiar = english & (scowl_words(scowl, 60, AMERICAN) - removed | added) - rude | common

    # Size 80 holds North America's words and Britain's alike, so it vouches only for forms of words.
    known, vouched = (english & scowl_words(scowl, size, (*AMERICAN, "variant_2")) for size in (70, 80))
    known |= forms_of(known, parts, vouched)
    added, removed = labelled("american.txt", parts, vouched)
    american = {word for word in known - removed - rude | common if len(word) > 2} | english & added
    return {"english": english, "american": american, "familiar": familiar, "common": common, "rude": rude}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="words.txt of the npm package word-list")
    parser.add_argument("scowl", type=Path, help="the folder of SCOWL's lists")
    parser.add_argument("wordnet", type=Path, help="the folder of WordNet's data.noun and its like")
    sources = parser.parse_args()
    for name, words in build(read_words(sources.words), sources.scowl, read_senses(sources.wordnet)).items():
        write(f"{name}.txt", sorted_lines(words))


if __name__ == "__main__":
    main()
