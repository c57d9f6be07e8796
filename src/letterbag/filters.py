"""The options that keep only some words."""

from collections import Counter
from collections.abc import Callable

from letterbag.errors import OptionError
from letterbag.letters import fold, is_word, letters_of
from letterbag.options import Options, texts_of

Filter = Callable[[str], bool]

_AS_PATTERN = {"pattern": "{}", "starts": "{}*", "ends": "*{}", "contains": "*{}*"}


def filters_of(options: Options, language: str | None) -> list[Filter]:
    filters = [_requiring(text, language) for text in texts_of("require", options.get("require"))]
    for name, form in _AS_PATTERN.items():
        for text in texts_of(name, options.get(name)):
            from letterbag.puzzle.pattern import Pattern

            filters.append(Pattern(form.format(text.strip()), language).fits)
    return filters


def _requiring(typed: str, language: str | None) -> Filter:
    letters = fold("".join(typed.replace(",", " ").split()), language)
    if not is_word(letters):
        raise OptionError(f"Expected require to be letters; found {typed!r:.40}.")
    needed = Counter(letters_of(letters)).items()
    return lambda word: all(letters_of(word).count(letter) >= times for letter, times in needed)
