"""Numbers the letters of a word list, for the packed trie."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from letterbag import limits
from letterbag.errors import LimitError
from letterbag.letters import is_mark, letters_of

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
    if any(map(is_mark, letters)):
        letters = {letter for word in words for letter in letters_of(word)}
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
    table = str.maketrans(symbols) if all(len(letter) == 1 for letter in alphabet) else None
    by_initial: defaultdict[str, list[str]] = defaultdict(list)
    for batch in _batches(words):
        if table:
            written = "\0".join(batch).translate(table).split("\0")
        else:
            written = ["".join(map(symbols.__getitem__, letters_of(word))) for word in batch]
        for word in written:
            by_initial[word[0]].append(word)
    return list(chain.from_iterable(sorted(by_initial.pop(initial)) for initial in sorted(by_initial)))


def _batches(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """Ctrl-C cannot stop one call over millions of words."""
    return (words[at : at + _BATCH] for at in range(0, len(words), _BATCH))
