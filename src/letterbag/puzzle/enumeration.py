"""The shape of a phrase: its words' lengths, as a clue's (5,3) gives them, and patterns with spaces."""

import re
from typing import NamedTuple

from letterbag.errors import Mention, OptionError
from letterbag.letters import Folding, length_of
from letterbag.puzzle.pattern import Pattern
from letterbag.puzzle.syntax import counted, quoted


class Shape(NamedTuple):
    """What was asked for, as it was typed."""

    lengths: object
    patterns: tuple[str, ...]


class Place(NamedTuple):
    """For one word of the phrase."""

    length: int | None
    patterns: tuple[str, ...]


class Enumeration:
    def __init__(self, shape: Shape, folding: Folding) -> None:
        lengths = [] if shape.lengths is None else _read_lengths(shape.lengths)
        self._wholes = [Pattern(text, folding, is_phrase=True) for text in shape.patterns]
        parts = [whole.text.split() for whole in self._wholes]
        size = len(lengths or parts[0])
        for text, words in zip(shape.patterns, parts, strict=True):
            if len(words) != size:
                raise OptionError(f"Expected a pattern of {counted(size, 'word')}; found {quoted(text)}.")
        self._patterns = {text: Pattern(text, folding) for words in parts for text in words}
        self.places = []
        for at in range(size):
            texts = tuple(words[at] for words in parts)
            known = {*filter(None, [*(self._patterns[text].length for text in texts), *lengths[at : at + 1]])}
            if len(known) > 1:
                raise OptionError(
                    f"Expected one length for word {at + 1}; found {min(known)} and {max(known)}."
                )
            self.places.append(Place(next(iter(known), None), texts))

    def check_size(self, letters: int) -> None:
        lengths = [place.length for place in self.places if place.length]
        if len(lengths) == len(self.places) and sum(lengths) != letters:
            raise OptionError(
                f"Words of {', '.join(map(str, lengths[:20]))} letters need {sum(lengths):,} in all; "
                f"the phrase has {letters:,}."
            )

    def suits(self, place: Place, word: str) -> bool:
        return place.length in (None, length_of(word)) and all(
            self._patterns[text].fits(word) for text in place.patterns
        )

    def fits(self, words: list[str]) -> bool:
        """Each word suits its place, but a digit must stand for one letter throughout."""
        return all(whole.fits(" ".join(words)) for whole in self._wholes)


def _read_lengths(typed: object) -> list[int]:
    text = " ".join(map(repr, typed)) if isinstance(typed, list | tuple) else str(typed)
    if not re.fullmatch(r"\(?\s*[1-9]\d?(?:(?:\s*[,-]\s*|\s+)[1-9]\d?)*\s*\)?", text.strip()):
        raise OptionError(Mention("Expected {lengths} to be numbers, as in 5,3"), f"; found {typed!r:.40}.")
    return list(map(int, re.findall(r"\d+", text)))
