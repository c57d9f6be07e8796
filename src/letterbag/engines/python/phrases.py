"""Phrase anagrams: sets of words that use every letter once.

A bag is a count of letters, packed in one integer. One bag fits in another if taking it away borrows across
no edge between two letters' fields. The rarest letter has the highest field, and the bags that hold it come
first. Some word must use that letter, so the search picks it next.

Each letter has a weight, and the words of a phrase must weigh what its letters do. So a word is dropped if
it is too light for even the heaviest words to make up the rest.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from letterbag import limits
from letterbag.errors import LimitError, Mention

Indexes = tuple[int, ...]
Bags = tuple[int, int, list[int], list[int], int]  # the first arguments of `bag_sets`
Item = TypeVar("Item", Indexes, str)  # that a search gives. An empty one is a pause.

SIFTED_PER_STEP = 8  # sifting a bag takes a fraction of the time of trying one
TURNS = 200  # in one budget of steps
COUNTS_AT_ONCE = 8  # of words; the search for each holds its own copy of the bags
SHORT_PHRASE = 20  # letters; the search takes less time than tuning their weights would


def bag_sets(
    whole: int, edges: int, bags: list[int], weights: list[int], weight: int, count: int, turn: int
) -> Iterator[Indexes]:
    """Each way to split `whole` into `count` of the bags, as rising indexes.

    It pauses, by giving no indexes, whenever `turn` steps have found nothing.
    """
    index_of = {bag: index for index, bag in enumerate(bags)}
    lightest, work = min(weights), 0

    def split(
        left: int, weight: int, count: int, choices: Sequence[int], heaviest: int, chosen: Indexes
    ) -> Iterator[Indexes]:
        nonlocal work
        work += len(choices)
        least = weight - (count - 1) * heaviest
        choices = [index for index in choices if weights[index] >= least]
        choices = [index for index in choices if not ((left - bags[index]) ^ left ^ bags[index]) & edges]
        heaviest = max([0, *map(weights.__getitem__, choices)])
        rarest = rarest_letter(left, edges)
        for place, index in enumerate(choices):
            if bags[index] < rarest:
                break
            if work >= turn * SIFTED_PER_STEP:
                work = 0
                yield ()
            work += SIFTED_PER_STEP
            rest, rest_weight = left - bags[index], weight - weights[index]
            if not (count - 1) * lightest <= rest_weight <= (count - 1) * heaviest:
                continue
            if count > 2:
                yield from split(rest, rest_weight, count - 1, choices[place:], heaviest, (*chosen, index))
            elif index_of.get(rest, -1) >= index:  # the last word is looked up, not searched for
                work = 0
                yield *chosen, index, index_of[rest]

    if count == 1:
        return iter([(index_of[whole],)] if whole in index_of else [])
    return split(whole, weight, count, range(len(bags)), max(weights), ())


def rarest_letter(bag: int, edges: int) -> int:
    """The bag that holds one of this bag's rarest letter, and nothing else."""
    below = edges & ((1 << bag.bit_length()) - 1)
    return 1 << (below.bit_length() - 1) if below else 1


def weigh(letters: Counter[str], words: list[Sequence[str]]) -> tuple[list[int], int]:
    """The weight of each word, and of the whole phrase.

    Any weights give the same phrases in the same order. The best make the heaviest word as light as can be,
    so weight is moved, in ever smaller steps, from that word's letters to the others.
    """
    weights, size = dict.fromkeys(letters, 10_000), letters.total()
    if size <= SHORT_PHRASE:
        return list(map(len, words)), size
    from heapq import nlargest

    def weight_of(word: Iterable[str]) -> int:
        return sum(map(weights.__getitem__, word))

    heavy: list[Sequence[str]] = []
    for step in (2000, 1500, 1100, 800, 600, 450, 300, 200):
        heavy += nlargest(100, words, key=weight_of)
        for _ in range(50):
            word = Counter(max(heavy, key=weight_of))
            for letter, count in letters.items():
                weights[letter] += round(step * (word.total() / size - word[letter] / count))
    return list(map(weight_of, words)), weight_of(letters.elements())


def in_turns(search: Callable[[int, int], Iterator[Item]], counts: list[int], engine: str) -> Iterator[Item]:
    """All that the search finds for each count of words, the lowest count first.

    If a whole budget finds nothing, higher counts join in, one a round, and take turns for one budget more.
    """
    turn = limits.SEARCH_STEPS[engine] // TURNS
    waiting = deque(count for count in counts if count <= limits.PHRASE_WORDS)
    running: list[Iterator[Item]] = []
    while running or waiting:
        if not running:
            idle = 0
        if idle >= 2 * TURNS:
            raise too_long_a_wait(engine)
        if waiting and (not running or idle >= TURNS) and len(running) < COUNTS_AT_ONCE:
            running.append(search(waiting.popleft(), turn))
        for sets in running.copy():
            for item in sets:
                if not item:
                    idle += 1
                    break
                idle = 0
                yield item
            else:
                running.remove(sets)
    if max(counts, default=0) > limits.PHRASE_WORDS:
        raise LimitError(f"The limit for an anagram is {limits.PHRASE_WORDS} words; this needs more.")


def too_long_a_wait(engine: str) -> LimitError:
    return LimitError(
        f"The next anagram was not found within the {engine} engine's limit of "
        f"{2 * limits.SEARCH_STEPS[engine]:,} steps.",
        Mention(" Take some letters out of the search with {include:WORD}."),
    )
