"""What a user may not expect about a result, each with the option that would change it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from letterbag.accents import all_bare, bare, bare_puzzle, has_accents, missed_in, spellings
from letterbag.errors import LimitError
from letterbag.letters import fold
from letterbag.puzzle.tiles import BLANK, HOLE, Board, Puzzle, Rack, letters_on
from letterbag.result import Result
from letterbag.solver import Solver

if TYPE_CHECKING:
    from letterbag.puzzle.pattern import Pattern


def hints_for(result: Result) -> list[str]:
    solver, puzzle = result.solver, result.puzzle
    if puzzle is None:
        return []
    short = () if result.found else length_hints(solver, lambda lenient: lenient.find(puzzle))
    return [*rule_hints(solver, puzzle), *short, *spelling_hints(solver, puzzle, result.found)]


def length_hints(solver: Solver, find: Callable[[Solver], Sequence[str]]) -> Iterator[str]:
    """For a search that found nothing, where the game's own shortest length is the cause."""
    least = solver.scoring.min_length
    if solver.was_given("min_length") or not 1 < least <= solver.scoring.max_length:
        return
    if words := find(solver.with_options(min_length=1, max_length=least - 1)):
        yield (
            f"{solver.game.name} counts words of {least} letters or more, so not {', '.join(words[:3])}. "
            "Set --min-length."
        )


def rule_hints(solver: Solver, puzzle: Puzzle) -> Iterator[str]:
    game = solver.game
    if isinstance(puzzle, Rack) and game.full_rack_bonus and len(puzzle.tiles) > game.rack_size:
        yield (
            f"A {game.name} rack has {game.rack_size} tiles, so these {len(puzzle.tiles)} get no bonus. "
            "Put the letters that lie on the table in --through."
        )
    if isinstance(puzzle, Board) and puzzle.bonuses and not game.values:
        yield f"Bonus cells multiply tile values, and {game.name} has none. Choose a --game that has."
    different = len(set(puzzle.tiles))
    if game.reuse and game.rolls_racks and not len(puzzle.tiles) == different == game.rack_size:
        found = "repeats one" if different < len(puzzle.tiles) else f"has {different}"
        yield f"A {game.name} puzzle has {game.rack_size} different letters; this {found}."
    yield from span_hints(solver)


def span_hints(solver: Solver) -> Iterator[str]:
    scoring = solver.scoring
    if scoring.min_length > scoring.max_length:
        yield (
            f"No word has at least {scoring.min_length} letters and at most {scoring.max_length}. "
            "Set --min-length."
        )


def letter_hints(solver: Solver, tiles: tuple[str, ...]) -> Iterator[str]:
    letters = set(letters_on(set(tiles)))
    strangers = sorted(letters - {BLANK, HOLE, *solver.lexicon.alphabet})
    is_filler = solver.scoring.moves == "straight" and "".join((*letters, *solver.lexicon.alphabet)).isascii()
    if strangers and not is_filler:
        named = ", ".join(map(repr, strangers[:5])) + (" and more" if len(strangers) > 5 else "")
        yield (
            f"No word of {solver.lexicon.name} has {named}. If some should, --language plays letters "
            "without their accents, and --encoding says how the list is written."
        )


def dice_hints(solver: Solver) -> Iterator[str]:
    from letterbag.games.dice import rack_dice

    faces = {face for die in rack_dice(solver.game) for face in die}
    if faces.isdisjoint(solver.lexicon.alphabet):
        yield (
            f"No word of {solver.lexicon.name} has any letter that {solver.game.name} rolls. "
            "Give a --game file with a bag or dice in the list's letters."
        )
    yield from bare_tile_hints(solver, "".join(faces))


def bare_tile_hints(solver: Solver, letters: str) -> Iterator[str]:
    """For many puzzles at once, which hold only these letters."""
    lacking = [x for x in solver.lexicon.alphabet if x not in letters and set(bare(x)) <= set(letters)]
    if lacking and solver.language is None:
        yield (
            f"No tile has {', '.join(lacking[:5])}, so some words are missed only for their accents. "
            "--language CODE treats accents as that language's games do."
        )


def spelling_hints(solver: Solver, puzzle: Puzzle, found: Sequence[str] | None = None) -> Iterator[str]:
    yield from letter_hints(solver, puzzle.tiles)
    if _accents_count(solver, set(puzzle.tiles)):
        with suppress(LimitError):  # the answer stands; only this second look was too much work
            yield from _accent_hint(
                missed_in(solver, puzzle, solver.find(puzzle) if found is None else found)
            )


def pattern_hints(result: Result, pattern: "Pattern") -> Iterator[str]:
    from letterbag.lookups import match_result

    solver, lexicon = result.solver, result.solver.lexicon
    yield from span_hints(solver)
    if not result.found:
        yield from length_hints(solver, lambda lenient: match_result(lenient, pattern.text).found)
    yield from letter_hints(solver, tuple(pattern.written))
    if pattern.written and _accents_count(solver, pattern.written):
        words = [
            word for start in spellings(lexicon, pattern.prefix) for word in lexicon.starting_with(start)
        ]
        loose = type(pattern)(bare(fold(pattern.text)))
        pairs = zip(words, all_bare(words), strict=True)
        yield from _accent_hint(
            [word for word, plain in pairs if loose.fits(plain) and not pattern.fits(word)]
        )


def verdict_hints(solver: Solver, puzzle: Puzzle | None, failed: Sequence[str]) -> Iterator[str]:
    """For the words that `check` turned down."""
    if failed and _accents_count(solver, [*failed, *set(puzzle.tiles if puzzle else ())]):
        twins = {
            bare(x): x
            for word in failed
            for x in spellings(solver.lexicon, word)
            if solver.lexicon.is_word(x)
        }
        words = list(filter(solver.scoring.allows_length, twins))
        with suppress(LimitError):
            plays = solver.with_words(words).play(puzzle and bare_puzzle(puzzle), words)
            yield from _accent_hint([twins[word] for word, play in zip(words, plays, strict=True) if play])


def _accents_count(solver: Solver, typed: Iterable[str]) -> bool:
    return solver.language is None and has_accents([*solver.lexicon.alphabet, *typed])


def _accent_hint(missed: list[str]) -> Iterator[str]:
    if missed:
        yield (
            f"Some words, such as {', '.join(missed[:3])}, are missed only for their accents. "
            "--language CODE treats accents as that language's games do."
        )
