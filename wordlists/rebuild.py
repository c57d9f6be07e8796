"""Rebuild english.txt and common.txt from their sources. README.md says where to get those."""

import argparse
import re
from pathlib import Path

SPELLINGS = ("english", "american", "british")  # "english" holds what the other two share

# SCOWL's own short entries hold junk such as "ms" and "ls", so these are named one by one.
SHORT_AND_COMMON = {"a", "i", "ok"}
SHORT = SHORT_AND_COMMON | {"ew"}

# Both sets are model-labelled. A word whose everyday sense is harmless is not counted as a slur.
SLURS = {
    *("coon", "coons", "fag", "fagging", "faggot", "faggots", "fags", "nigga", "niggas", "niggaz"),
    *("nigger", "niggers", "spastics", "wetback", "wetbacks"),
}
NOT_COMMON = {"em", "mu", "re"}


def scowl_words(folder: Path, size: int) -> set[str]:
    """SCOWL's words of plain lower-case letters, up to a size: the larger, the rarer."""
    files = [file for spelling in SPELLINGS for file in folder.glob(f"{spelling}-words.*")]
    if not files:
        raise SystemExit(f"Expected SCOWL's english-words.10 and its like in {folder}; found none.")
    text = b"\n".join(file.read_bytes() for file in files if int(file.suffix[1:]) <= size)
    return {word.decode() for word in re.findall(rb"(?m)^[a-z]+$", text)}


def build(base: set[str], scowl: Path) -> dict[str, set[str]]:
    ordinary = {word for word in scowl_words(scowl, 50) if len(word) >= 3 and re.search("[aeiouy]", word)}
    english = base | (ordinary - SLURS) | SHORT
    common = (english & scowl_words(scowl, 35) | SHORT_AND_COMMON) - NOT_COMMON
    return {"english": english, "common": common}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="words.txt of the npm package word-list")
    parser.add_argument("scowl", type=Path, help="the folder of SCOWL's lists")
    sources = parser.parse_args()
    base = set(sources.words.read_text(encoding="utf-8").split())
    for name, words in build(base, sources.scowl).items():
        file = Path(__file__).with_name(f"{name}.txt")
        file.write_text("\n".join(sorted(words)) + "\n", encoding="utf-8", newline="\n")
        print(f"{file.name}: {len(words):,} words")


if __name__ == "__main__":
    main()
