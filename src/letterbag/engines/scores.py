"""Orders and totals of scored words."""

from collections import Counter
from collections.abc import Mapping

from letterbag.engines.engine import Tally
from letterbag.letters import letters_of


def best_first(scores: Mapping[str, int]) -> list[str]:
    return sorted(scores, key=lambda word: (-scores[word], -len(letters_of(word)), word))


def tally_of(scores: Mapping[str, int]) -> Tally:
    lengths = Counter(len(letters_of(word)) for word in scores)
    by_length = tuple(lengths[length] for length in range(max(lengths, default=0) + 1))
    return Tally(len(scores), sum(scores.values()), by_length)
