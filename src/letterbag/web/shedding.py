"""What the server keeps between requests only to be quick, and can let go of when memory is short."""

from collections.abc import Iterator

from letterbag.solving import kind, lists
from letterbag.web.own_lists import OwnLists
from letterbag.web.served import Served


class Caches:
    def __init__(self, served: Served) -> None:
        self._served, self._started_with = served, dict(served._lists)

    def let_go(self) -> Iterator[None]:
        """A step at a time, and first of what is quickest to make again."""
        kind._kept_for_default.clear()  # each engine has room for the largest puzzle that it has met
        for lexicon in list(self._served._lists.values()):
            lexicon.derived.clear()
        yield
        lists._default.cache_clear()
        self._served._lists = dict(self._started_with)
        for lexicon in self._started_with.values():
            lexicon._readings.clear()
        yield
        for own in list(OwnLists.everyones):
            yield from own.let_go()
