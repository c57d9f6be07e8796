"""Finds words that are missed only for their accents, when no language says to drop those."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from letterbag.letters import LANGUAGES, letters_of, without_accents
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import HOLE, Rack, letters_on
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.solver import Solver
from letterbag.solving.workers import in_chunks

if TYPE_CHECKING:
    from letterbag.lexicon.outline import Outline

_NEVER_BARE = LANGUAGES["ru"]  # letters of their own, which no game plays without their marks
_TRIED_AT_ONCE = 5_000  # words


def bare(text: str) -> str:
    return text if text.isascii() else without_accents(text, _NEVER_BARE)


def all_bare(words: Iterable[str]) -> list[str]:
    """In one pass, which is far quicker than a word at a time."""
    return bare(" ".join(words)).split()


def alike(lexicon: Lexicon, outline: "Outline", fits: Callable[[str], bool]) -> Iterator[str]:
    """The words that fit once they are bare. Each must then have this outline."""
    for words in lexicon.outlined(outline, bare):
        yield from (word for word, key in zip(words, all_bare(words), strict=True) if fits(key))


def held_if_bare(solver: Solver, puzzle: Any, words: Iterable[str], found: Iterable[str] = ()) -> list[str]:
    """Some of these words that the puzzle would hold if neither had accents; none only if there are none."""
    known, puzzle = set(all_bare(found)), solver.respelt(puzzle, bare)
    for some in in_chunks(words, _TRIED_AT_ONCE):
        spelt = {key: word for key, word in zip(all_bare(some), some, strict=True) if key not in known}
        if held := [spelt[word] for word in solver.but(Lexicon(spelt)).find(puzzle).words() if word in spelt]:
            return held
    return []


def likely_words(solver: Solver, puzzle: Any) -> Iterator[str]:
    """A loose search, of a rack that has each accented form of each of the puzzle's letters."""
    least, most = solver.scoring.min_length, solver.scoring.max_length
    held = Counter(letters_on(bare(tile) for tile in solver.tiles(puzzle) if tile != HOLE))
    accented = [letter for letter in solver.lexicon.alphabet if bare(letter) != letter]
    held.update({letter: min(held[x] for x in letters_of(bare(letter))) for letter in accented})
    copies = {letter: most if solver.game.reuse else min(count, most) for letter, count in (+held).items()}
    pool, is_bare = Rack(tuple(Counter(copies).elements())), solver.respelt(puzzle, bare) == puzzle
    for longest in (min(least + 2, most), most):  # the short words nearly always tell, and are few
        options = {"engine": solver.engine_name, "min_length": 1, "max_length": longest}
        words = RackSolver(solver.lexicon, options).find(pool).words()
        yield from (word for word in words if not (is_bare and word.isascii()))
