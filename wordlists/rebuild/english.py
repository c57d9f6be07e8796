"""Rebuild english.txt, common.txt and rude.txt. ../README.md says where to get their sources."""

import argparse
import re
from pathlib import Path

from files import HERE, read_words, sorted_lines, write

SPELLINGS = ("english", "american", "british")  # "english" holds what the other two share

# SCOWL's own short entries hold junk such as "ms" and "ls", so these are named one by one.
SHORT_AND_COMMON = {"a", "i", "ok"}
SHORT = SHORT_AND_COMMON | {"ew"}
NOT_COMMON = {"dis", "em", "es", "fer", "meg", "mi", "mu", "re"}  # model-labelled


def scowl_words(folder: Path, size: int) -> set[str]:
    """SCOWL's words of the letters a to z, up to a size: the larger, the rarer."""
    files = [file for spelling in SPELLINGS for file in folder.glob(f"{spelling}-words.*")]
    if not files:
        raise SystemExit(f"Expected SCOWL's english-words.10 and its like in {folder}; found none.")
    text = b"\n".join(file.read_bytes() for file in files if int(file.suffix[1:]) <= size)
    return {word.decode() for word in re.findall(rb"(?m)^[a-z]+$", text)}


def build(base: set[str], scowl: Path) -> dict[str, set[str]]:
    slurs, today = read_words(HERE / "slurs.txt"), read_words(HERE / "today.txt")
    rude = slurs | read_words(HERE / "vulgar.txt")
    ordinary = {word for word in scowl_words(scowl, 50) if len(word) >= 3 and re.search("[aeiouy]", word)}
    english = (base | ordinary | today | SHORT) - slurs
    common = (english & scowl_words(scowl, 40) | today | SHORT_AND_COMMON) - NOT_COMMON - rude
    return {"english": english, "common": common, "rude": rude}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="words.txt of the npm package word-list")
    parser.add_argument("scowl", type=Path, help="the folder of SCOWL's lists")
    sources = parser.parse_args()
    for name, words in build(read_words(sources.words), sources.scowl).items():
        write(f"{name}.txt", sorted_lines(words))


if __name__ == "__main__":
    main()
