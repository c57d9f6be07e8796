"""Phrase anagrams: every set of words that uses all the letters."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain, combinations_with_replacement, groupby, islice, product
from typing import Any, Unpack, cast

from letterbag.engines import phrases as plain
from letterbag.errors import OptionError, PuzzleError
from letterbag.letters import letters_of
from letterbag.lexicon import Lexicon
from letterbag.options import Options, some_text, whole_number
from letterbag.puzzle.rack import read_phrase
from letterbag.puzzle.tiles import Rack
from letterbag.solver import Solver, solver_for

Phrase = tuple[str, ...]


def anagrams(
    phrase: str,
    lexicon: Lexicon | None = None,
    *,
    max_words: int | None = None,
    include: str | Iterable[str] | None = None,
    **options: Unpack[Options],
) -> Iterator[Phrase]:
    """Each set of words that uses every letter once, fewest words first. It searches as it is asked."""
    solver = solver_for(lexicon, cast(Options, phrase_options(options)))
    return islice(phrases_of(solver, phrase, max_words, include), solver.limit)


def phrase_options(options: Mapping[str, Any]) -> dict[str, Any]:
    """Words of one letter count in a phrase, whatever the game."""
    return {**options, "min_length": 1} if options.get("min_length") is None else {**options}


def phrases_of(
    solver: Solver, phrase: str, max_words: int | None, include: str | Iterable[str] | None
) -> Iterator[Phrase]:
    solver.refuse("anagrams", "through", "moves", "sort", "prefer")
    letters = Counter(read_phrase(phrase, solver.language))
    most = letters.total() if max_words is None else whole_number("max_words", max_words, 1)
    given = _included(solver, include)
    for word in given:
        if not Counter(letters_of(word)) <= letters:
            raise PuzzleError(f"The phrase lacks the letters to include {word!r}.")
        letters -= Counter(letters_of(word))
    if not letters:
        return iter([given] if len(given) <= most else [])
    return _search(solver, letters, min(most - len(given), letters.total()), given)


def _included(solver: Solver, include: str | Iterable[str] | None) -> Phrase:
    if include is not None and not isinstance(include, Iterable):
        raise OptionError(f"Expected include to be a word or several; found {include!r:.40}.")
    typed = [include] if isinstance(include, str) else include or ()
    words = (word for text in typed for word in some_text("include", text).split())
    return tuple("".join(read_phrase(word, solver.language)) for word in words)


def _search(solver: Solver, letters: Counter[str], most: int, given: Phrase) -> Iterator[Phrase]:
    words = solver.sift(solver.engine.find(Rack(tuple(letters.elements()))))
    if set(letters_of("".join(words))) != letters.keys():
        return iter(())
    unit, edges = _fields(letters, words)
    spellings: dict[int, list[str]] = {}
    for word in sorted(words):
        spellings.setdefault(sum(map(unit.__getitem__, letters_of(word))), []).append(word)
    bags = sorted(spellings, reverse=True)
    groups = [spellings[bag] for bag in bags]
    samples = [letters_of(group[0]) for group in groups]
    weights, weight = plain.weigh(letters, samples)
    whole = sum(unit[letter] * count for letter, count in letters.items())
    engine = solver.engine_name if edges.bit_length() <= 64 else "python"
    search = partial(_kernel(engine), whole, edges, bags, weights, weight)

    def spell(indexes: tuple[int, ...]) -> Iterable[Phrase]:
        if len(set(indexes)) == len(indexes):
            return product(*fixed, *[groups[index] for index in indexes])
        return _spell_repeats(given, [(groups[index], len([*run])) for index, run in groupby(indexes)])

    fixed = [[word] for word in given]
    heaviest, most = max(weights), min(most, letters.total() // min(map(len, samples)))
    counts = [count for count in range(1, most + 1) if count * heaviest >= weight]
    return chain.from_iterable(map(spell, plain.in_turns(search, counts, engine)))


def _spell_repeats(start: Phrase, runs: list[tuple[list[str], int]]) -> Iterator[Phrase]:
    """Where the same letters make several words of a phrase, their order must not count."""
    if not runs:
        yield start
        return
    for words in combinations_with_replacement(*runs[0]):
        yield from _spell_repeats(start + words, runs[1:])


def _fields(letters: Counter[str], words: list[str]) -> tuple[dict[str, int], int]:
    """The lowest bit of each letter's field in a bag, rarest letter highest, and the bit above each field."""
    text = "".join(words)
    unit, edges, shift = {}, 0, 0
    for letter in sorted(letters, key=lambda letter: (-text.count(letter), letter)):
        unit[letter] = 1 << shift
        shift += letters[letter].bit_length()
        edges |= 1 << shift
    return unit, edges


def _kernel(engine: str) -> Callable[..., Iterator[tuple[int, ...]]]:
    if engine == "native":
        from letterbag.engines.native_phrases import bag_sets

        return bag_sets
    return plain.bag_sets
