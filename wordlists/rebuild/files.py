"""Read and write the files of words that the scripts here share."""

from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUNDLE = HERE.parent


def read_lines(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def read_words(file: Path) -> set[str]:
    return {word for line in read_lines(file) for word in line.split()}


def sorted_lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in sorted(lines)).encode()


def write(name: str, content: bytes) -> None:
    (BUNDLE / name).write_bytes(content)
    print(f"{name}: {len(content):,} bytes")
