"""The spread of a stream of numbers, in bounded memory."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate

_MOST_VALUES = 50_000  # distinct ones kept exactly; past that, each is kept to four significant digits


class Spread:
    def __init__(self) -> None:
        self.count, self.total = 0, 0.0
        self.min, self.max = float("inf"), float("-inf")
        self.times: Counter[float] = Counter()  # how often each value came
        self._rounds = False

    def add(self, values: list[float] | list[int]) -> None:
        self.count += len(values)
        self.total += sum(values)
        self.min, self.max = min(self.min, *values), max(self.max, *values)
        self.times.update(map(_rounded, values) if self._rounds else values)
        if not self._rounds and len(self.times) > _MOST_VALUES:
            exact, self.times, self._rounds = self.times, Counter(), True
            for value, times in exact.items():
                self.times[_rounded(value)] += times

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def median(self) -> float:
        return self.quantile(0.5)

    def quantile(self, fraction: float) -> float:
        """The value that this fraction of them lies below, between its two neighbours if need be."""
        values = sorted(self.times)
        ends = list(accumulate(self.times[value] for value in values))
        place, part = divmod(fraction * (self.count - 1), 1)
        low, high = (values[bisect_right(ends, min(at, self.count - 1))] for at in (place, place + 1))
        return low + (high - low) * part

    def to_dict(self) -> dict[str, float]:
        ends = {"min": self.min, "max": self.max, "p10": self.quantile(0.1), "p90": self.quantile(0.9)}
        return {"mean": self.mean, "median": self.median, **ends}


def _rounded(value: float) -> float:
    return float(f"{value:.4g}")
