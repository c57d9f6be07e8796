"""Phrase anagrams: sets of words that use every letter once. Its native twin is native_phrases.pyx.

A bag is a count of letters, packed in one integer. Each letter's field has a guard bit above it, which
a subtraction clears if it borrows. The rarest letter has the highest field, and so a sorted list of bags
has first those that hold the rarest letter. Some word must use that letter, so the search picks it next.
"""

from collections.abc import Iterator, Sequence

from letterbag.engines.engine import Budget, too_long_a_wait


def bag_sets(
    whole: int, guards: int, bags: Sequence[int], lengths: Sequence[int], letters: int, count: int
) -> Iterator[tuple[int, ...]]:
    """Each way to split `whole` into `count` of the bags, which come largest first, as rising indexes."""
    index_of = {bag: index for index, bag in enumerate(bags)}
    budget = Budget(too_long_a_wait)

    def split(
        left: int, letters: int, count: int, choices: Sequence[int], least: int
    ) -> Iterator[tuple[int, ...]]:
        if count == 1:
            if index_of.get(left, -1) >= least:  # the last word is looked up, not searched for
                budget.refill()
                yield (index_of[left],)
            return
        budget.spend(len(choices))
        choices = [index for index in choices if ((left | guards) - bags[index]) & guards == guards]
        longest = max((lengths[index] for index in choices), default=0)
        for place, index in enumerate(choices):
            if bags[index] < rarest_letter(left, guards):
                break
            if count - 1 <= letters - lengths[index] <= (count - 1) * longest:
                later = choices[place:] if count > 2 else ()
                for rest in split(left - bags[index], letters - lengths[index], count - 1, later, index):
                    yield index, *rest

    return split(whole, letters, count, range(len(bags)), 0)


def rarest_letter(bag: int, guards: int) -> int:
    """The bag that holds one of this bag's rarest letter, and nothing else."""
    return 1 << (guards & ((1 << bag.bit_length()) - 1)).bit_length()
