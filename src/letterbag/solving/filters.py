"""The options that keep only some words."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from letterbag.letters import fold, is_word, letters_of
from letterbag.solving.options import bad_value, texts_of

Filter = Callable[[str], bool]

_AS_PATTERN = {"pattern": "{}", "starts": "{}*", "ends": "*{}", "contains": "*{}*"}


def filters_of(options: Mapping[str, object], language: str | None) -> Iterator[Filter]:
    for text in texts_of("require", options.get("require")):
        yield _requiring(text, language)
    for name, form in _AS_PATTERN.items():
        for text in texts_of(name, options.get(name)):
            from letterbag.puzzle.pattern import Pattern

            yield Pattern(form.format(text.strip()), language).fits


def _requiring(typed: str, language: str | None) -> Filter:
    letters = fold("".join(typed.replace(",", " ").split()), language)
    if not is_word(letters):
        raise bad_value("require", "letters", typed)
    needed = Counter(letters_of(letters)).items()
    return lambda word: all(letters_of(word).count(letter) >= times for letter, times in needed)
