"""The options that keep only some words."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from letterbag.errors import Mention, OptionError
from letterbag.letters import Folding, fold, is_word, letters_of, unbound
from letterbag.solving.options import bad_value, texts_of

if TYPE_CHECKING:
    from letterbag.lexicon.outline import Outline
    from letterbag.puzzle.pattern import Pattern

Filter = Callable[[str], bool]

_AS_PATTERN = {"pattern": "{}", "starts": "{}*", "ends": "*{}", "contains": "*{}*"}


def filters_of(options: Mapping[str, object], folding: Folding) -> Iterator[Filter]:
    for needed in _required(options, folding):
        refuse_banned(needed, options, folding)
        yield _requiring(needed)
    if banned := _banned(options, folding):
        yield lambda word: banned.isdisjoint(letters_of(word))
    if found := found_words(options, folding):
        yield lambda word: word not in found
    for pattern in _patterns(options, folding):
        refuse_banned(pattern.written, options, folding)
        yield pattern.fits


def outlines_of(options: Mapping[str, object], folding: Folding) -> "Iterator[Outline]":
    """The same filters, as far as a lexicon can apply them before it builds a word."""
    from letterbag.lexicon.outline import Outline, Slot

    yield from (pattern.outline() for pattern in _patterns(options, folding))
    if banned := _banned(options, folding):
        yield Outline.without(banned)
    for needed in _required(options, folding):
        for letter, times in Counter(needed).items():
            yield Outline.of_runs([[], *[[Slot([letter])]] * times, []])


def found_words(options: Mapping[str, object], folding: Folding) -> dict[str, None]:
    """Those that the player has already, in the order given."""
    typed = " ".join(texts_of("found", options.get("found"))).replace(",", " ").replace(";", " ").split()
    if strays := [text for text in typed if not is_word(text)]:
        raise bad_value("found", "words", strays[0])
    return dict.fromkeys(fold(word, folding) for word in typed)


def refuse_banned(needed: Iterable[str], options: Mapping[str, object], folding: Folding) -> None:
    """A grey letter in Wordle may be green or yellow elsewhere, and then no word would fit."""
    if both := sorted(map(unbound, _banned(options, folding).intersection(needed))):
        raise OptionError(
            f"The letter {both[0]} is both required and banned, so no word can fit.",
            Mention(" Take it out of {without}."),
            f" To ban it in one place, write [^{both[0]}] there in a pattern.",
        )


def _patterns(options: Mapping[str, object], folding: Folding) -> "Iterator[Pattern]":
    for name, form in _AS_PATTERN.items():
        for text in texts_of(name, options.get(name)):
            from letterbag.puzzle.pattern import Pattern

            yield Pattern(form.format(text.strip()), folding)


def _required(options: Mapping[str, object], folding: Folding) -> Iterator[list[str]]:
    return (_letters("require", text, folding) for text in texts_of("require", options.get("require")))


def _requiring(letters: list[str]) -> Filter:
    needed = Counter(letters).items()
    return lambda word: all(letters_of(word).count(letter) >= times for letter, times in needed)


def _banned(options: Mapping[str, object], folding: Folding) -> set[str]:
    return {
        x for text in texts_of("without", options.get("without")) for x in _letters("without", text, folding)
    }


def _letters(name: str, typed: str, folding: Folding) -> list[str]:
    runs = fold(typed.replace(",", " "), folding).split()
    if not (runs and all(map(is_word, runs))):
        raise bad_value(name, "letters", typed)
    return [letter for run in runs for letter in letters_of(run)]
