"""Numbers the letters of a word list, for the packed trie."""

from collections import Counter
from collections.abc import Sequence

from letterbag import limits
from letterbag.errors import LimitError
from letterbag.letters import is_mark, letters_of

COMMON = 31  # the letters that the trie finds fastest
_SAMPLE = 20_000  # words: enough to tell the common ones from the rare


def alphabet_of(words: Sequence[str]) -> tuple[str, ...]:
    """The commonest letters in order, then the rest in order."""
    letters = set("".join(words))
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
    if any(len(letter) > 1 for letter in alphabet):
        return sorted("".join(map(symbols.__getitem__, letters_of(word))) for word in words)
    return sorted("\0".join(words).translate(str.maketrans(symbols)).split("\0")) if words else []
