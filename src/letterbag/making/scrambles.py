"""A word's letters, in an order that does not give it away."""

from collections.abc import Collection, Sequence
from itertools import chain
from random import Random

from letterbag.letters import unbound
from letterbag.making.dice import shuffled
from letterbag.making.rude import RUDE_LETTERS
from letterbag.solving.lists import rude_words

_TRIES = 50  # for each order to avoid, so that a good one is as good as sure to come up


def scrambled(letters: Sequence[str], anagrams: Collection[str], rng: Random) -> tuple[str, ...]:
    """Not the word itself, nor one of `anagrams`, nor rude, as far as there is such an order.

    It never shows a rude word that the word does not hold, forwards or backwards.
    """
    word, backwards = "".join(letters), "".join(reversed(letters))
    held = _rude_in(word) | _rude_in(backwards)
    orders = (shuffled(letters, rng) for _ in range(_TRIES * (1 + len(anagrams))))
    tried = []
    for order in map(tuple, chain(orders, [reversed(letters)])):
        rude = _rude_in(text := "".join(order))
        faults = (not rude <= held, text == word, text in anagrams, bool(rude))
        if not any(faults):
            return order
        tried.append((faults, order))
    return min(tried)[1]


def _rude_in(text: str) -> frozenset[str]:
    text = unbound(text)
    ends = range(len(text) + 1)
    return rude_words() & {
        text[start:end] for end in ends for start in range(max(0, end - RUDE_LETTERS), end)
    }
