"""Finds words that are missed only for their accents, when no language says to drop those."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from letterbag import limits
from letterbag.letters import LANGUAGES, letters_of, without_accents
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import HOLE, Puzzle, Rack, letters_on
from letterbag.solver import Solver
from letterbag.workers import in_chunks

_NEVER_BARE = LANGUAGES["ru"]  # letters of their own, which no game plays without their marks
_TRIED_AT_ONCE = 5_000  # words


def bare(text: str) -> str:
    return text if text.isascii() else without_accents(text, _NEVER_BARE)


def all_bare(words: Iterable[str]) -> list[str]:
    """In one pass, which is far quicker than a word at a time."""
    return bare(" ".join(words)).split()


def bare_puzzle(puzzle: Puzzle) -> Puzzle:
    tiles = {tile: bare(tile) for tile in set(puzzle.tiles)}
    return puzzle._replace(tiles=tuple(map(tiles.__getitem__, puzzle.tiles)))


def has_accents(letters: Iterable[str]) -> bool:
    text = "".join(letters)
    return bare(text) != text


def spellings(lexicon: Lexicon, text: str) -> list[str]:
    """The prefixes of words that differ from this text by accents alone."""
    forms, wanted = _forms(lexicon.alphabet), letters_of(bare(text[: 4 * limits.WORD_LETTERS]))
    spelt: list[list[str]] = [[""], *([] for _ in wanted)]
    for at in range(len(wanted)):
        for size in range(1, min(2, len(wanted) - at) + 1):  # a ligature stands for two letters
            part = "".join(wanted[at : at + size])
            longer = (start + letter for start in spelt[at] for letter in forms.get(part, ()))
            spelt[at + size] += filter(lexicon.starts_a_word, longer)
    return spelt[-1]


@lru_cache(1)
def _forms(alphabet: tuple[str, ...]) -> dict[str, list[str]]:
    forms: dict[str, list[str]] = {}
    for letter in alphabet:
        forms.setdefault(bare(letter), []).append(letter)
    return forms


def missed_in(solver: Solver, puzzle: Puzzle, found: Iterable[str]) -> list[str]:
    """Some of the words that the puzzle would hold if neither had accents; none only if there are none."""
    plain, known = bare_puzzle(puzzle), set(all_bare(found))
    least, most = solver.scoring.min_length, solver.scoring.max_length
    # First a loose search, of a rack with each accented form of each tile; then the real one, on its words.
    held = Counter(letters_on(tile for tile in plain.tiles if tile != HOLE))
    held.update(solver.rack_rules.through.written if solver.rack_rules and solver.rack_rules.through else ())
    accented = [letter for letter in solver.lexicon.alphabet if bare(letter) != letter]
    held.update({letter: min(held[x] for x in letters_of(bare(letter))) for letter in accented})
    pool = Rack(
        tuple(x for x, n in held.items() for _ in range(min(n * (most if solver.game.reuse else 1), most)))
    )
    for longest in (min(least + 2, most), most):  # the short ones nearly always tell, and are few
        loose = Solver(solver.lexicon, {"engine": solver.engine_name, "min_length": 1, "max_length": longest})
        words = (word for word in loose.find(pool) if plain != puzzle or not word.isascii())
        for some in in_chunks(words, _TRIED_AT_ONCE):
            spelt = {key: word for key, word in zip(all_bare(some), some, strict=True) if key not in known}
            if missed := [spelt[word] for word in solver.with_words(spelt).find(plain) if word in spelt]:
                return missed
    return []
