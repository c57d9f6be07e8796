"""Numbers the letters of a word list, for the packed trie."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from letterbag import limits
from letterbag.errors import LimitError
from letterbag.letters import BOND, letters_of, marks_in

COMMON = 31  # the letters that the trie finds fastest
_BATCH = 1 << 16
_SAMPLE = 20_000  # words: enough to tell the common ones from the rare


def alphabet_of(words: Sequence[str]) -> tuple[str, ...]:
    """The commonest letters in order, then the rest in order."""
    letters: set[str] = set()
    for text in map("".join, _batches(words)):
        if text.isascii():  # far quicker than a set of its every character
            letters.update(letter for letter in map(chr, range(128)) if letter in text)
        else:
            letters.update(text)
    if marks := marks_in("".join(letters)):
        long_letter, letters = _long_letter(marks), set()
        for batch in _batches(words):
            parts = long_letter.split("\0".join(batch))
            letters.update(parts[1::2], "".join(parts[::2]).replace("\0", ""))
    if len(letters) > limits.ALPHABET_LETTERS:
        raise LimitError(f"A word list may have {limits.ALPHABET_LETTERS:,} letters; found {len(letters):,}.")
    if len(letters) <= COMMON:
        return tuple(sorted(letters))
    uses = Counter(letters_of("".join(words[:: 1 + len(words) // _SAMPLE])))
    ranked = sorted(letters, key=lambda letter: (-uses[letter], letter))
    return (*sorted(ranked[:COMMON]), *sorted(ranked[COMMON:]))


def numbered(words: Sequence[str], alphabet: Sequence[str]) -> list[str]:
    """The words with letter number n written as chr(n + 1), sorted."""
    symbols = {letter: chr(number) for number, letter in enumerate(alphabet, 1)}
    table = str.maketrans({letter: symbol for letter, symbol in symbols.items() if len(letter) == 1})
    marks = marks_in("".join(alphabet))
    by_initial: defaultdict[str, list[str]] = defaultdict(list)
    for batch in _batches(words):
        text = "\0".join(batch)
        parts = _long_letter(marks).split(text) if marks else [text]
        parts[::2] = [part.translate(table) for part in parts[::2]]
        parts[1::2] = map(symbols.__getitem__, parts[1::2])
        for word in "".join(parts).split("\0"):
            by_initial[word[0]].append(word)
    return list(chain.from_iterable(sorted(by_initial.pop(initial)) for initial in sorted(by_initial)))


def _long_letter(marks: str) -> re.Pattern[str]:
    """Splits text so that every second part is a letter of several characters."""
    return re.compile(f"(.(?:{BOND}.|[{marks}])+)")


def _batches(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """Ctrl-C cannot stop one call over millions of words."""
    return (words[at : at + _BATCH] for at in range(0, len(words), _BATCH))
