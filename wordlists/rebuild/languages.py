"""Rebuild french.txt.gz or spanish.txt.gz. ../README.md says where to get their sources."""

import argparse
import gzip
import io
import json
import unicodedata
from pathlib import Path

from files import sorted_lines, write

# Abbreviations among the entries, model-labelled.
NOT_WORDS = {"french": {"cc", "cf", "cg", "ch", "cl", "cm", "dg", "dl", "dm", "kg", "km", "mg", "ms", "ph"}}


def packed(content: bytes) -> bytes:
    """Gzip with no time stamp. Unlike gzip.compress, GzipFile never records the operating system."""
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write(content)
    return buffer.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=("french", "spanish"))
    parser.add_argument("entries", type=Path, help="index.json of the npm package")
    source = parser.parse_args()
    entries = {unicodedata.normalize("NFC", entry) for entry in json.loads(source.entries.read_bytes())}
    words = {entry for entry in entries if entry.isalpha()} - NOT_WORDS.get(source.name, set())
    write(f"{source.name}.txt.gz", packed(sorted_lines(words)))


if __name__ == "__main__":
    main()
