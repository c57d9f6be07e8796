"""The phrases that some words make of some letters. The engines search among bags of letters, not words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, combinations_with_replacement, groupby, product

from letterbag.engines.python.phrases import weigh
from letterbag.letters import letters_of
from letterbag.solving.settings import Settings

Phrase = tuple[str, ...]


def phrases_from(
    settings: Settings, letters: Counter[str], most: int, given: Phrase, words: list[str]
) -> Iterator[Phrase]:
    if set(letters_of("".join(words))) != letters.keys():
        return iter(())
    unit, edges = _fields(letters, words)
    spellings: dict[int, list[str]] = {}
    for word in sorted(words):
        spellings.setdefault(sum(map(unit.__getitem__, letters_of(word))), []).append(word)
    bags = sorted(spellings, reverse=True)
    groups = [settings.lexicon.as_spelt(spellings[bag]) for bag in bags]
    samples = [letters_of(spellings[bag][0]) for bag in bags]
    weights, weight = weigh(letters, samples)
    whole = sum(unit[letter] * count for letter, count in letters.items())

    def spell(indexes: tuple[int, ...]) -> Iterable[Phrase]:
        if len(set(indexes)) == len(indexes):
            return product(*fixed, *[groups[index] for index in indexes])
        return _spell_repeats(given, [(groups[index], len([*run])) for index, run in groupby(indexes)])

    fixed = [[word] for word in given]
    heaviest, most = max(weights), min(most, letters.total() // min(map(len, samples)))
    counts = [count for count in range(1, most + 1) if count * heaviest >= weight]
    return chain.from_iterable(
        map(spell, settings.engines.bag_sets(whole, edges, bags, weights, weight, counts))
    )


def _spell_repeats(start: Phrase, runs: list[tuple[list[str], int]]) -> Iterator[Phrase]:
    """Where the same letters make several words of a phrase, their order must not count."""
    if not runs:
        yield start
        return
    for words in combinations_with_replacement(*runs[0]):
        yield from _spell_repeats(start + words, runs[1:])


def _fields(letters: Counter[str], words: list[str]) -> tuple[dict[str, int], int]:
    """The lowest bit of each letter's field in a bag, rarest letter highest, and the bit above each field."""
    text = "".join(words)
    unit, edges, shift = {}, 0, 0
    for letter in sorted(letters, key=lambda letter: (-text.count(letter), letter)):
        unit[letter] = 1 << shift
        shift += letters[letter].bit_length()
        edges |= 1 << shift
    return unit, edges
