"""Phrase anagrams: every set of words that uses all the letters."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, combinations_with_replacement, groupby, islice, product
from typing import Unpack

from letterbag.engines.python import phrases as in_python
from letterbag.errors import PuzzleError
from letterbag.letters import letters_of, unbound
from letterbag.lexicon import Lexicon
from letterbag.puzzle.rack import read_phrase
from letterbag.puzzle.tiles import Rack
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.options import LexiconLike, Name, WordOptions, texts_of, whole_number
from letterbag.solving.solver import solver_for

Phrase = tuple[str, ...]


class AnagramOptions(WordOptions, total=False):
    prefer: Name | Lexicon | None
    limit: int | None


def anagrams(
    phrase: str,
    lexicon: LexiconLike = None,
    *,
    max_words: int | None = None,
    include: str | Iterable[str] | None = None,
    **options: Unpack[AnagramOptions],
) -> Iterator[Phrase]:
    """Each set of words that uses every letter once, fewest words first. It searches as it is asked."""
    solver = for_phrases(solver_for(RackSolver, AnagramOptions, lexicon, options))
    return islice(phrases_of(solver, read_phrase(phrase, solver.folding), max_words, include), solver.limit)


def for_phrases(solver: RackSolver) -> RackSolver:
    """Words of one letter count in a phrase, and no rule for racks does, whatever the game."""
    game = replace(
        solver.game, min_length=1, values={}, reuse=False, centre=False, pangram_bonus=0, full_rack_bonus=0
    )
    return solver.but(game=game)


def phrases_of(
    solver: RackSolver, phrase: Iterable[str], max_words: int | None, include: str | Iterable[str] | None
) -> Iterator[Phrase]:
    letters = Counter(phrase)
    most = letters.total() if max_words is None else whole_number("max_words", max_words, 1)
    typed = " ".join(texts_of("include", include)).split()
    included = ["".join(read_phrase(word, solver.folding)) for word in typed]
    for word in included:
        if not Counter(letters_of(word)) <= letters:
            raise PuzzleError(f"The phrase lacks the letters to include {unbound(word)!r}.")
        letters -= Counter(letters_of(word))
    given = tuple(solver.lexicon.as_spelt(included))
    if not letters:
        return iter([given] if len(given) <= most else [])
    words = solver.find(Rack(tuple(letters.elements()))).words()
    search = partial(_search, solver, letters, min(most - len(given), letters.total()), given)
    return (
        search(words)
        if solver.prefer is None
        else _preferred_first(search, words, solver, solver.prefer, len(given))
    )


def _preferred_first(
    search: Callable[[list[str]], Iterator[Phrase]],
    words: list[str],
    solver: RackSolver,
    prefer: Lexicon,
    given: int,
) -> Iterator[Phrase]:
    """The phrases that are all of preferred words, and then the rest."""
    first = list(filter(prefer.holds, words))
    yield from search(first)
    known = set(solver.lexicon.as_spelt(first))
    yield from (phrase for phrase in search(words) if not known.issuperset(phrase[given:]))


def _search(
    solver: RackSolver, letters: Counter[str], most: int, given: Phrase, words: list[str]
) -> Iterator[Phrase]:
    if set(letters_of("".join(words))) != letters.keys():
        return iter(())
    unit, edges = _fields(letters, words)
    spellings: dict[int, list[str]] = {}
    for word in sorted(words):
        spellings.setdefault(sum(map(unit.__getitem__, letters_of(word))), []).append(word)
    bags = sorted(spellings, reverse=True)
    groups = [solver.lexicon.as_spelt(spellings[bag]) for bag in bags]
    samples = [letters_of(spellings[bag][0]) for bag in bags]
    weights, weight = in_python.weigh(letters, samples)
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
    return chain.from_iterable(map(spell, in_python.in_turns(search, counts, engine)))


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
        from letterbag.engines.native.phrases import bag_sets

        return bag_sets
    return in_python.bag_sets
