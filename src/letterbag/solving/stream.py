"""JSON for a search that gives its items as it finds them, and may be refused on the way."""

from collections.abc import Callable, Iterable, Iterator

from letterbag.errors import LetterbagError


class Stream:
    def __init__(self) -> None:
        self.given = 0
        self.refusal: LetterbagError | None = None

    def until_refused(self, items: Iterable[object]) -> Iterator[object]:
        try:
            for item in items:
                self.given += 1
                yield item
        except LetterbagError as error:
            self.refusal = error

    def ending(self, is_spent: Callable[[], bool]) -> dict[str, object]:
        """The keys to follow the items. `JsonText` calls their values once those are written."""
        return {"count": lambda: self.given, "complete": lambda: not self.refusal and is_spent()}
