"""Which Wordle guess leaves the fewest to come.

A word is its number in a list. A guess's *marks* say the same as its colours, in two sets of bits: the
places that are green, and above them the places whose copy of a letter the answer has. ERASE against SHAKE
has 00101 and 10110, since SHAKE has no R and no second E. In hard mode, a word may follow a guess
if it would have given that guess all the same bits, and perhaps more.

A guess splits the answers into groups, by their marks. The kernel estimates what each guess leaves to do
from the groups alone. The best few are then played out to the end, and the best of those again with more
choices at each turn, for as long as the budget lasts.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from heapq import nlargest
from itertools import chain
from math import inf, log2
from typing import Protocol

from letterbag.engines.contract import check_wanted

LISTED = 5  # guesses
_ONE = 1000  # a whole guess, so that both kernels count exactly
_ROUNDS = ((12, 1), (6, 4), (3, 12))  # how many guesses are played out, with how many choices at each turn
_CLOSE = 1.04  # a choice whose estimate is further than this from the best is not played out
_SAMPLE, _LEAST_SAMPLE = 3000, 150  # answers that the kernel is given, where there are more
_SAMPLE_MARKS = 3_000_000  # that it may keep: one for each answer, place and letter
_FEW = 30  # answers. Among more, the kernel is spared the unlikely ones.
_UNLIKELY = 20  # times less likely than the likeliest
_START = 6  # to start on a guess takes as long as this many marks
_SIFT = 35  # and so does the handling of a word in Python
_PLAY = 400  # and the playing out of an answer

# The marks that may be made for an opening, which is cached, and for any later guess.
BUDGETS = {"native": (600_000_000, 40_000_000), "python": (12_000_000, 6_000_000)}

Pool = Callable[[], list[int]]  # the words that may be guessed, worked out only if they are needed


class Marker(Protocol):
    """The twin kernels."""

    def groups(self, guess: int, answers: list[int]) -> dict[int, list[int]]:
        """The answers by the marks that each would give the guess, in the order that they came."""

    def rank(
        self, guesses: list[int], answers: list[int], weights: list[int], delays: list[int], count: int
    ) -> list[tuple[int, int]]:
        """The cheapest guesses, each after its cost. The earlier wins a tie.

        Each answer but the guess itself costs its weight times `delays[n]`, where n answers are ahead of it
        in its group. The delays never fall.
        """


def hard_pool(groups: Mapping[int, list[int]], marks: int) -> list[int]:
    """The words that hard mode allows after a guess, out of that guess's groups."""
    return sorted(chain.from_iterable(group for theirs, group in groups.items() if not marks & ~theirs))


@cache
def _delays(bits: int) -> list[int]:
    """Roughly the guesses that each further word adds to a group: 1, 2, 2.14, 2.22, and 3 at the 140th."""
    return [_ONE, *(round(_ONE * (2 + 0.14 * log2(ahead))) for ahead in range(1, 1 << bits))]


class _Spent(Exception):
    """The budget has run out."""


class Planner:
    """Every total here is a sum over answers of the weight times the guesses that it takes, in `_ONE`s."""

    def __init__(
        self, marker: Marker, words: list[str], weights: dict[int, int], is_hard: bool, budget: int
    ) -> None:
        """`weights` has the possible answers, likeliest first."""
        self.marker, self.words, self.weights = marker, words, weights
        self.is_hard, self.budget = is_hard, budget
        self.answers, self.delays = list(weights), _delays(len(weights).bit_length())
        # A group that weighs no more than this is not played out.
        self._slight = min(2 * weights[self.answers[0]], sum(weights.values()) / 50)
        self._mark = 1 if len(words[0]) <= 5 else 2  # longer marks take longer, since they are hashed
        self._letters = Counter("".join([words[x] for x in self.answers[:_SAMPLE]]))
        self._most = min(_SAMPLE, max(_FEW, _SAMPLE_MARKS // (len(self._letters) * len(words[0]))))
        self._ranked: dict[tuple[int, ...], list[tuple[int, int]]] = {}

    def best(self, pool: list[int]) -> list[tuple[int, float]]:
        """The best guesses out of these, each with the mean number of guesses that it leads to."""
        answers, totals = self.answers, dict[int, float]()
        if len(answers) <= 2:
            pool = answers
        tried = self._affordable(pool)
        self.budget -= len(tried) * self._work(answers)
        leaders = [guess for _, guess in self._rank(tried, answers, _ROUNDS[0][0])]
        with suppress(_Spent):
            for count, choices in _ROUNDS:
                for guess in leaders[:count]:
                    totals[guess] = self._after(guess, lambda: pool, answers, choices)
                leaders.sort(key=totals.__getitem__)
        if len(totals) < min(LISTED, len(leaders)):  # an estimate and a game played out are not comparable
            totals = {guess: self._after(guess, lambda: pool, answers, 0) for guess in leaders[:LISTED]}
        # Of two that are as good, the one that may win at once comes first.
        best = sorted(totals, key=lambda guess: (totals[guess], -self.weights.get(guess, 0)))
        whole = _ONE * sum(self.weights.values())
        return [(guess, totals[guess] / whole) for guess in best[:LISTED] if totals[guess] < inf]

    def _affordable(self, pool: list[int]) -> list[int]:
        """Where the budget cannot rank every guess, it takes fewer answers.

        If that is not enough, it takes only the guesses whose letters are each in about half the answers.
        """
        self._most = min(self._most, max(_LEAST_SAMPLE, self.budget // (len(pool) * self._mark) - _START))
        most = max(_FEW, self.budget // self._work(self.answers))
        if len(pool) <= most:
            return pool
        size = min(len(self.answers), _SAMPLE)
        worth = Counter({letter: min(n, max(size - n, n // 2)) for letter, n in self._letters.items()})
        chosen = nlargest(most, pool, key=lambda x: sum(map(worth.__getitem__, set(self.words[x]))))
        return sorted({*chosen, *self.answers[:_FEW]})

    def _sample(self, answers: list[int]) -> list[int]:
        if len(answers) > _FEW:
            least = self.weights[answers[0]] / _UNLIKELY
            answers = answers[:_FEW] + [x for x in answers[_FEW:] if self.weights[x] >= least]
        return answers[:: -(-len(answers) // self._most)]

    def _work(self, answers: list[int]) -> int:
        """To rank one guess, in marks."""
        return (len(self._sample(answers)) + _START) * self._mark

    def _spend(self, work: int) -> None:
        if work > self.budget:
            raise _Spent
        self.budget -= work

    def _rank(self, pool: list[int], answers: list[int], count: int) -> list[tuple[int, int]]:
        check_wanted()
        sample = self._sample(answers)
        return self.marker.rank(pool, sample, [self.weights[x] for x in sample], self.delays, count)

    def _after(self, guess: int, pool: Pool, answers: list[int], choices: int) -> float:
        """The total if this guess is made. With no choices, what follows it is estimated."""
        groups = self.marker.groups(guess, answers)
        if len(groups) == 1 and answers != [guess]:  # it tells nothing
            return inf
        total: float = _ONE * sum(map(self.weights.__getitem__, answers))
        pool_after = self._narrowing(guess, pool) if self.is_hard else lambda marks: pool
        for marks, group in groups.items():
            weights = [self.weights[x] for x in group]
            if choices and len(group) > 2 and sum(weights) > self._slight:
                total += self._least(pool_after(marks), group, choices)
            elif group != [guess]:
                total += sum(map(int.__mul__, weights, self.delays))
        return total

    def _narrowing(self, guess: int, pool: Pool) -> Callable[[int], Pool]:
        """In hard mode: from the marks that a guess gets, the words that may follow it."""

        @cache
        def groups() -> dict[int, list[int]]:
            self._spend(_SIFT * len(pool()))
            return self.marker.groups(guess, pool())

        def narrowed(marks: int) -> list[int]:
            self._spend(_SIFT * (len(groups()) + len(words := hard_pool(groups(), marks))))
            return words

        return lambda marks: cache(partial(narrowed, marks))

    def _least(self, pool: Pool, answers: list[int], choices: int) -> float:
        """The total with the best of a few guesses."""
        most = _ROUNDS[-1][1]
        ranked = self._rank(answers, answers, most) if len(answers) <= _FEW else []
        # Any other word costs each answer a further guess at least.
        if not ranked or ranked[0][0] > _ONE * sum(map(self.weights.__getitem__, answers)):
            if (key := (hash(tuple(pool())) if self.is_hard else 0, *answers)) not in self._ranked:
                self._spend(len(pool()) * self._work(answers))
                self._ranked[key] = self._rank(pool(), answers, most)
            ranked = self._ranked[key]
        self._spend(_PLAY * len(answers))
        tried = ranked[: choices if len(answers) > 4 else 1]
        totals = [self._after(x, pool, answers, choices) for cost, x in tried if cost <= _CLOSE * tried[0][0]]
        return min(totals)
