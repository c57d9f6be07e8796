"""A word's letters, in an order that does not give it away."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from random import Random

from letterbag.letters import cells_of, unbound
from letterbag.lexicon import Lexicon
from letterbag.lexicon.named import DEFAULT_LISTS
from letterbag.making.dice import shuffled
from letterbag.making.rude import RUDE_LETTERS
from letterbag.solving.lists import everyday_words, rude_words

_TRIES = 50  # for each order to avoid, so that a good one is as good as sure to come up


def scrambled(letters: Sequence[str], rivals: Collection[str], rng: Random) -> tuple[str, ...]:
    """Not the word itself, nor one of its `rivals`, nor rude, as far as there is such an order.

    It never shows a rude word that the word does not hold, forwards or backwards.
    """
    word, backwards = "".join(letters), "".join(reversed(letters))
    held = _rude_in(word) | _rude_in(backwards)
    orders = (shuffled(letters, rng) for _ in range(_TRIES * (2 + len(rivals))))
    tried = []
    for order in map(tuple, chain(orders, [reversed(letters)])):
        rude = _rude_in(text := "".join(order))
        faults = (not rude <= held, text == word, text in rivals, bool(rude))
        if not any(faults):
            return order
        tried.append((faults, order))
    return min(tried)[1]


def rivals_of(words: Sequence[str], language: str | None) -> list[set[str]]:
    """For each word, the others that its tiles spell: everyday ones, and those of the list."""
    lengths = {len(unbound(word)) for word in words}
    anagrams = defaultdict(set)
    for word in chain(words, (x for x in _everyday(language) if len(x) in lengths)):
        anagrams["".join(sorted(unbound(word)))].add(word)
    return [{x for x in anagrams["".join(sorted(unbound(word)))] if _is_rival(x, word)} for word in words]


def telling_start(word: str, rivals: Collection[str]) -> str:
    """The fewest first letters that no rival shares: st for stop, since spot fits too."""
    cells, count = cells_of(word), 0
    while any([*cells_of(rival)[:count]] == [*cells[:count]] for rival in rivals):
        count += 1
    return unbound("".join(cells[:count]))


def _everyday(language: str | None) -> Iterable[str]:
    """Only English has a list of everyday words. French and Spanish make do with the whole one."""
    if language in (None, "en"):
        return everyday_words()
    return Lexicon.load(DEFAULT_LISTS[language]) if language in DEFAULT_LISTS else ()


def _is_rival(word: str, other: str) -> bool:
    return word != other and sorted(cells_of(word)) == sorted(cells_of(other))


def _rude_in(text: str) -> frozenset[str]:
    text = unbound(text)
    ends = range(len(text) + 1)
    return rude_words() & {
        text[start:end] for end in ends for start in range(max(0, end - RUDE_LETTERS), end)
    }
