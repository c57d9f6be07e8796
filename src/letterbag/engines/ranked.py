"""Puts in order the words of a search that is written in Python."""

from collections.abc import Callable, Mapping, Sequence

from letterbag.engines.contract import Play
from letterbag.letters import length_of


class Ranked:
    """A `Found`."""

    def __init__(self, scores: Mapping[str, int], play: Callable[[Sequence[str]], Sequence[Play | None]]):
        self._scores, self._play = scores, play
        self._words = sorted(scores)  # three stable sorts are far quicker than one with a key of three parts
        self._words.sort(key=length_of, reverse=True)
        self._words.sort(key=scores.__getitem__, reverse=True)

    @classmethod
    def by_play(cls, plays: Mapping[str, Play | None]) -> "Ranked":
        """The words that could be played."""
        scores = {word: play.score for word, play in plays.items() if play}
        return cls(scores, lambda words: [plays[word] for word in words])

    def __len__(self) -> int:
        return len(self._words)

    def words(self) -> list[str]:
        return self._words.copy()

    def scores(self) -> list[int]:
        return [self._scores[word] for word in self._words]

    def plays(self, words: Sequence[str]) -> list[Play]:
        return list(filter(None, self._play(words)))
