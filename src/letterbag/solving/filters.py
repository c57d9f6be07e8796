"""The options that keep only some words."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from letterbag.letters import Folding, fold, is_word, letters_of
from letterbag.solving.options import bad_value, texts_of

if TYPE_CHECKING:
    from letterbag.puzzle.pattern import Pattern

Filter = Callable[[str], bool]

_AS_PATTERN = {"pattern": "{}", "starts": "{}*", "ends": "*{}", "contains": "*{}*"}


def filters_of(options: Mapping[str, object], folding: Folding) -> Iterator[Filter]:
    for text in texts_of("require", options.get("require")):
        yield _requiring(text, folding)
    for text in texts_of("without", options.get("without")):
        yield _lacking(text, folding)
    for pattern in patterns_of(options, folding):
        yield pattern.fits


def patterns_of(options: Mapping[str, object], folding: Folding) -> "Iterator[Pattern]":
    for name, form in _AS_PATTERN.items():
        for text in texts_of(name, options.get(name)):
            from letterbag.puzzle.pattern import Pattern

            yield Pattern(form.format(text.strip()), folding)


def _requiring(typed: str, folding: Folding) -> Filter:
    needed = Counter(_letters("require", typed, folding)).items()
    return lambda word: all(letters_of(word).count(letter) >= times for letter, times in needed)


def _lacking(typed: str, folding: Folding) -> Filter:
    unwanted = set(_letters("without", typed, folding))
    return lambda word: unwanted.isdisjoint(letters_of(word))


def _letters(name: str, typed: str, folding: Folding) -> list[str]:
    runs = fold(typed.replace(",", " "), folding).split()
    if not (runs and all(map(is_word, runs))):
        raise bad_value(name, "letters", typed)
    return [letter for run in runs for letter in letters_of(run)]
