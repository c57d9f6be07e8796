"""The phrases that some words make of some letters. The engines search among bags of letters, not words."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations_with_replacement, groupby, product
from typing import TYPE_CHECKING

from letterbag.engines.python.phrases import Bags, weigh
from letterbag.engines.twins import Engines
from letterbag.letters import letters_of
from letterbag.solving.phrases import Phrase
from letterbag.solving.settings import Settings
from letterbag.solving.workers import while_wanted

if TYPE_CHECKING:
    from letterbag.puzzle.enumeration import Enumeration

_TAGS = 0xE000  # private-use characters, which no word has


class Rearrangements:
    """Each set of bags that makes up the letters, spelt in each way. `groups` has the words of each bag."""

    def __init__(
        self, engines: Engines, bags: Bags, counts: list[int], groups: list[list[str]], given: Phrase
    ) -> None:
        self.engines, self.bags, self.counts, self.groups, self.given = engines, bags, counts, groups, given

    def __iter__(self) -> Iterator[Phrase]:
        groups, given, fixed = self.groups, self.given, [[word] for word in self.given]

        def spell(indexes: tuple[int, ...]) -> Iterable[Phrase]:
            if len(set(indexes)) == len(indexes):
                return product(*fixed, *[groups[index] for index in indexes])
            return _spell_repeats(given, [(groups[index], len([*run])) for index, run in groupby(indexes)])

        return chain.from_iterable(map(spell, self.engines.bag_sets(self.bags, self.counts)))

    def texts(self) -> Iterator[str]:
        """A line for each phrase, and perhaps many lines to a text."""
        if self.engines.packs(self.bags):
            return self.engines.phrase_texts(self.bags, self.counts, self.groups, self.given)
        return map(" ".join, self)


def phrases_from(
    settings: Settings,
    letters: Counter[str],
    sizes: range,
    given: Phrase,
    as_spelt: Callable[[list[str]], list[str]],
    words: list[str],
) -> Iterable[Phrase]:
    """Each is the given words, and then as many more as one of the sizes."""
    if set(letters_of("".join(words))) != letters.keys():
        return ()
    unit, edges = _fields(letters, words)
    spellings: dict[int, list[str]] = {}
    for word in sorted(words):
        spellings.setdefault(sum(map(unit.__getitem__, letters_of(word))), []).append(word)
    bags = sorted(spellings, reverse=True)
    groups = [as_spelt(spellings[bag]) for bag in bags]
    samples = [letters_of(spellings[bag][0]) for bag in bags]
    weights, weight = weigh(letters, samples)
    whole = sum(unit[letter] * count for letter, count in letters.items())
    heaviest, most = max(weights), letters.total() // min(map(len, samples))
    counts = [count for count in sizes if count <= most and count * heaviest >= weight]
    return Rearrangements(settings.engines, (whole, edges, bags, weights, weight), counts, groups, given)


def phrases_in_shape(
    settings: Settings, tiles: Iterable[str], shape: "Enumeration", included: list[str], words: list[str]
) -> Iterator[Phrase]:
    """Each has a word for each place, in order. Places that are alike take each set of words once.

    The search needs no change: a place is one more letter of the phrase, and a word may have that letter if
    it suits the place. So is each word to include, which alone has its letter.
    """
    tag_of = {x: chr(_TAGS + at) for at, x in enumerate(dict.fromkeys([*shape.places, *included]))}
    order = [tag_of[place] for place in shape.places]
    letters = Counter([*tiles, *order, *map(tag_of.__getitem__, included)])
    marked = [*((word, "") for word in words), *((word, tag_of[word]) for word in set(included))]
    tagged = {
        word + own + tag_of[place]: word
        for place in set(shape.places)
        for word, own in while_wanted(marked)
        if shape.suits(place, word)
    }
    seen, sizes = set(), range(len(order), len(order) + 1)
    for phrase in phrases_from(settings, letters, sizes, (), list, list(tagged)):
        waiting = {tag: iter(sorted(tagged[x] for x in phrase if x[-1] == tag)) for tag in set(order)}
        placed = [next(waiting[tag]) for tag in order]
        if shape.fits(placed) and (key := tuple(placed)) not in seen:
            if any(placed.count(word) > 1 for word in included):  # either copy may be the included one
                seen.add(key)
            yield tuple(settings.lexicon.as_spelt(placed))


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
