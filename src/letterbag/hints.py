"""What a user may not expect about a result, each with the option that would change it."""

from collections import Counter
from collections.abc import Iterator

from letterbag import limits
from letterbag.errors import LimitError
from letterbag.letters import LANGUAGES, letters_of, without_accents
from letterbag.puzzle.tiles import BLANK, HOLE, Board, Puzzle, Rack
from letterbag.result import Result
from letterbag.solver import Solver

_NEVER_BARE = LANGUAGES["ru"]  # letters of their own, which no game plays without their marks
_SMALL_PUZZLE = 30  # tiles; on a larger one, only short words are tried without their accents
_SHORT_WORD = 5


def hints_for(result: Result) -> list[str]:
    solver, puzzle = result.solver, result.puzzle
    if puzzle is None:
        return []
    return [*rule_hints(solver, puzzle), *letter_hints(solver, puzzle.tiles), *_accent_hints(result, puzzle)]


def rule_hints(solver: Solver, puzzle: Puzzle) -> Iterator[str]:
    game, scoring = solver.game, solver.scoring
    if isinstance(puzzle, Rack) and game.full_rack_bonus and len(puzzle.tiles) > game.rack_size:
        yield (
            f"A {game.name} rack has {game.rack_size} tiles, so these {len(puzzle.tiles)} get no bonus. "
            "Put the letters that lie on the table in --through."
        )
    if isinstance(puzzle, Board) and puzzle.bonuses and not game.values:
        yield f"Bonus cells multiply tile values, and {game.name} has none. Choose a --game that has."
    if scoring.min_length > scoring.max_length:
        yield f"Words need {scoring.min_length} letters here, so none is short enough. See --min-length."


def letter_hints(solver: Solver, tiles: tuple[str, ...]) -> Iterator[str]:
    letters = {letter for tile in set(tiles) for letter in letters_of(tile)}
    if strangers := sorted(letters - {BLANK, HOLE, *solver.lexicon.alphabet}):
        named = ", ".join(map(repr, strangers[:5])) + (" and more" if len(strangers) > 5 else "")
        yield (
            f"No word of {solver.lexicon.name} has {named}. If some should, --language plays letters "
            "without their accents, and --encoding says how the list is written."
        )


def _accent_hints(result: Result, puzzle: Puzzle) -> Iterator[str]:
    if result.solver.language is None:
        try:
            missed = _missed_for_accents(result, puzzle)
        except LimitError:
            return  # the answer stands; only this second look was too much work
        if missed:
            yield (
                f"Some words, such as {', '.join(missed[:3])}, are missed only for their accents. "
                "--language CODE treats accents as that language's games do."
            )


def _missed_for_accents(result: Result, puzzle: Puzzle) -> list[str]:
    """Words that the puzzle would hold if neither had accents."""
    solver = result.solver
    accented = [letter for letter in solver.lexicon.alphabet if _bare(letter) != letter]
    bare = puzzle._replace(tiles=tuple(map(_bare, puzzle.tiles)))
    if not accented and bare == puzzle:
        return []
    # First a loose search, of a rack with each accented form of each tile; then the real one, on its words.
    held = Counter(letter for tile in bare.tiles if tile != HOLE for letter in letters_of(tile))
    large = held.total() > _SMALL_PUZZLE or held[BLANK] > 2
    held.update({letter: min(held[x] for x in letters_of(_bare(letter))) for letter in accented})
    longest = min(solver.scoring.max_length, _SHORT_WORD if large else limits.WORD_LETTERS)
    pool = Rack(tuple(letter for letter, count in held.items() for _ in range(min(count, longest))))
    loose = Solver(solver.lexicon, {"engine": solver.engine_name, "min_length": 1, "max_length": longest})
    found = set(map(_bare, result.found))
    unfound = (word for word in loose.find(pool) if bare != puzzle or not word.isascii())
    spelt = {plain: word for word in unfound if (plain := _bare(word)) not in found}
    again = solver.with_words(spelt)
    return [spelt[word] for word in again.find(bare) if word in spelt]


def _bare(text: str) -> str:
    return text if text.isascii() else without_accents(text, _NEVER_BARE)
