import sys

from letterbag import limits
from letterbag.engines.contract import check_progress

_SLICE = 10_000  # steps between looks at the budget


class Budget:
    """The steps that a search in Python may still take."""

    def __init__(self, endless: bool = False) -> None:
        self.in_slice, self.after_slice = 0, sys.maxsize if endless else limits.SEARCH_STEPS["python"]
        self.slices = 0

    @property
    def spent(self) -> int:
        """Roughly."""
        return self.slices * _SLICE

    def spend(self, steps: int = 1) -> None:
        self.in_slice -= steps
        if self.in_slice < 0:
            self.slices += 1
            left = self.in_slice + self.after_slice
            check_progress("python", left)
            self.in_slice = min(left, _SLICE)
            self.after_slice = left - self.in_slice

    def earn(self, steps: int = limits.STEPS_PER_WORD) -> None:
        self.after_slice += steps
