from letterbag import limits
from letterbag.engines.contract import too_many_steps


class Budget:
    """The steps that a search in Python may still take."""

    def __init__(self) -> None:
        self.left = limits.SEARCH_STEPS["python"]

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise too_many_steps("python")

    def earn(self, steps: int = limits.STEPS_PER_WORD) -> None:
        self.left += steps
