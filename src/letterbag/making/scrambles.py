"""A word's letters, in an order that does not give it away."""

from collections.abc import Collection, Sequence
from random import Random

from letterbag.letters import unbound
from letterbag.making.dice import shuffled
from letterbag.solving.lists import rude_words

_TRIES = 50  # for each order to avoid, so that a good one is as good as sure to come up


def scrambled(letters: Sequence[str], anagrams: Collection[str], rng: Random) -> tuple[str, ...]:
    """Not the word itself, nor one of `anagrams`, nor rude, as far as there is such an order."""
    word, tried = "".join(letters), []
    for _ in range(_TRIES * (1 + len(anagrams))):
        order = tuple(shuffled(letters, rng))
        text = "".join(order)
        faults = (text == word, text in anagrams, _holds_rude(unbound(text)))
        if not any(faults):
            return order
        tried.append((faults, order))
    return min(tried)[1]


def _holds_rude(text: str) -> bool:
    parts = (text[start:end] for end in range(len(text) + 1) for start in range(end))
    return not rude_words().isdisjoint(parts)
