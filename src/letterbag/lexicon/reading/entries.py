"""The entries of a word list as they are written, and what is dropped around one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from letterbag import limits
from letterbag.errors import Mention, WordListError
from letterbag.letters import JOINERS, is_word

T = TypeVar("T")
COMMENT, TITLE, HEADER, WORDLESS = "comment", "title", "header", "holds no word"
OUTSIDE = "outside the table"

# No word is written with more characters, marks and all. Looking no further bounds the work on a line.
LONGEST = 8 * limits.WORD_LETTERS

GAP, SEPARATOR = re.compile(r"[\s;,|，；、]+"), re.compile(r"[\t;,|，；、]")
BULLET = re.compile(r"[-–—+*]\s|[•·◦▪●]|\(?\d+(?:[.)、]|:\s)")
_QUOTES = {'""', "''", "“”", "‘’", "„“", "«»", "``"}
_MARKS = "$+^&!* \t\xa0\u3000\u200b\ufeff\x1a"  # with the invisible ones that editors leave
_PUNCTUATION = re.compile(r"(?<=\w)(?:[-'’.?]|:$)")
_JOINT = re.compile(r"(?<=[^-‐‑–\s])[-‐‑–\s]++(?=.)")


class Entries:
    """What a list holds. The readers fill it in."""

    def __init__(
        self, name: str, layout: str | None = None, joined: bool = False, column: str | int | None = None
    ) -> None:
        self.name, self.layout, self.joined = name, layout, joined
        self.column = "" if column is None else str(column).strip().casefold()
        self.encoding, self.lines = "utf-8", 0  # the lines of a program's list are its items
        self.written: list[str] = []
        self.glosses: list[tuple[str, str]] = []  # an entry, and a gloss of it
        self.skipped: defaultdict[str, list[str]] = defaultdict(list)  # by reason
        self.guessed: list[str] = []  # words that were taken for a title or a header
        self.doubts: list[tuple[str, str]] = []

    def doubt(self, text: str, advice: str = "") -> None:
        """Note a reading that follows the rules, and yet may surprise. `advice` is the text of a Mention."""
        self.doubts.append((text, advice))

    def doubt_column(self) -> None:
        """For a list of one column, since the user's choice may be meant for another list."""
        if self.column not in ("", "1"):
            self.doubt(f"there is no column {self.column!r:.40}, so the list was read as it stands.")

    def is_glossary(self) -> bool:
        return 2 * len(self.glosses) >= len(self.written) > 0

    def skip(self, reason: str, texts: Iterable[str]) -> None:
        for text in filter(None, texts):
            self.skipped[reason].append(text)

    def word_in(self, entry: str) -> str:
        """The word that an entry spells, or nothing."""
        word = "" if len(entry) > LONGEST else entry if entry.isalpha() else undecorated(entry)
        word = _JOINT.sub("", word) if self.joined else word
        return word if is_word(word) else ""

    def is_phrase(self, line: str) -> bool:
        """Whether a line is one two-word entry of a word search, such as ICE CREAM."""
        return bool(self.word_in(line)) and len(re.findall(r"\s", undecorated(line))) == 1

    def ambiguous(self, line: str) -> WordListError:
        return WordListError(
            f"Is {line[:60]!r} in {self.name!r} several words, or a word and its gloss?",
            Mention(" Say which with {layout:words} or {layout:glossary}."),
        )


def undecorated(entry: str) -> str:
    """An entry without the bullet, quotes and marks around it. The lone quote of 'tis is part of it."""
    if bullet := BULLET.match(entry):
        entry = entry[bullet.end() :]
    entry = entry.strip().rstrip(",;").strip(_MARKS).lstrip(JOINERS)
    if entry[:1] + entry[-1:] in _QUOTES:
        entry = entry[1:-1].strip(_MARKS)
    return entry


def are_bare(pieces: Iterable[str]) -> bool:
    """Whether the pieces of a line are all words, counting the likes of it's and x-ray."""
    return all(is_word(_PUNCTUATION.sub("", undecorated(piece))) for piece in pieces if piece)


def sample_of(items: Sequence[T]) -> Sequence[T]:
    """Enough of a list, from all over it, to tell what most of it is like."""
    return items[:: len(items) // 500 | 1]  # an odd step sees both kinds of alternating lines


def most(votes: Iterable[object]) -> bool:
    cast = [bool(vote) for vote in votes]
    return 2 * sum(cast) > len(cast)
