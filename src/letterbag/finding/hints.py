"""What a user may not expect about a result, each with the option that would change it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from letterbag.errors import LimitError, Mention, Message, worded
from letterbag.finding.accents import alike, bare, held_if_bare, likely_words
from letterbag.letters import fold, unbound
from letterbag.puzzle.tiles import BLANK, HOLE, letters_on
from letterbag.solving.result import Result
from letterbag.solving.solver import Solver

if TYPE_CHECKING:
    from letterbag.puzzle.crossword.position import Position
    from letterbag.solving.crossword import Plays

_SET_LANGUAGE = Mention(" {language:CODE} treats accents as that language's games do.")
_SET_SHORTEST = Mention(" Set {min_length}.")


def hints_for(result: "Result | Plays") -> list[str]:
    """What the command line would say beside this result."""
    hints = (
        result_hints(result) if isinstance(result, Result) else position_hints(result.solver, result.puzzle)
    )
    return list(map(worded, [*list_hints(result.solver), *hints]))


def list_hints(solver: Solver) -> list[Message]:
    """What was unclear in the word lists."""
    hints = [*solver.lexicon.doubts(), *([] if solver.prefer is None else solver.prefer.doubts())]
    if solver.passed_over is not None:
        hints.append(
            (f"The list {solver.passed_over.name} is in another language, so its words are not put first.",)
        )
    if solver.options["define"] and not solver.lexicon.is_english:
        hints.append((f"Meanings are bundled only for English, which {solver.lexicon.name} is not.",))
    return hints


def result_hints(result: Result) -> Iterator[Message]:
    solver, puzzle = result.solver, result.puzzle
    yield from puzzle_hints(solver, puzzle)
    with suppress(LimitError):  # the answer stands; only these second looks were too much work
        if solver.bank or not result.count:
            yield from _short_word_hints(solver, puzzle)
        if _accents_count(solver, solver.tiles(puzzle)):
            words = likely_words(solver, puzzle)
            if solver.mode == "match":
                loose = solver.respelt(puzzle, bare)
                words = alike(solver.lexicon, loose.outline(), loose.fits) if loose.written else iter(())
            yield from _accent_hints(held_if_bare(solver, puzzle, words, result.found))


def puzzle_hints(solver: Solver, puzzle: object) -> Iterator[Message]:
    """Those that take no search."""
    yield from solver.rule_hints(puzzle)
    least, most = solver.scoring.min_length, solver.scoring.max_length
    if least > most:
        yield f"No word has at least {least} letters and at most {most}.", _SET_SHORTEST
    letters, alphabet = set(letters_on(set(solver.tiles(puzzle)))), solver.lexicon.alphabet
    strangers = sorted(map(unbound, letters - {BLANK, HOLE, *alphabet}))
    is_filler = solver.bank or (solver.has_filler and "".join((*letters, *alphabet)).isascii())
    if strangers and not is_filler:
        named = ", ".join(map(repr, strangers[:5])) + (" and more" if len(strangers) > 5 else "")
        yield (
            f"No word of {solver.lexicon.name} has {named}.",
            Mention(" If some should, {language} plays letters without their accents."),
            Mention(" If the list is misread, name its {encoding}."),
        )


def position_hints(solver: Solver, position: "Position") -> Iterator[Message]:
    yield from puzzle_hints(solver, position)
    yield from bare_tile_hints(solver, "".join([*position.rack, *position.squares]))


def verdict_hints(solver: Solver, puzzle: object, failed: Sequence[str]) -> Iterator[Message]:
    """For the words that `check` turned down."""
    if solver.game.full_rack_bonus and any(word not in solver.lexicon for word in failed):
        yield from solver.no_tournament_list()
    if failed and _accents_count(solver, [*failed, *solver.tiles(puzzle)]):
        from letterbag.lexicon.outline import Outline

        keys = {bare(fold(word)) for word in failed} - {""}
        twins = alike(solver.lexicon, Outline.of_words(keys), keys.__contains__)
        with suppress(LimitError):
            yield from _accent_hints(held_if_bare(solver, puzzle, twins))


def bare_tile_hints(solver: Solver, letters: str) -> Iterator[Message]:
    """For many puzzles at once, which hold only these letters."""
    lacking = [
        unbound(x) for x in solver.lexicon.alphabet if x not in letters and set(bare(x)) <= set(letters)
    ]
    if lacking and solver.language is None:
        named = ", ".join(lacking[:5])
        yield f"No tile has {named}, so some words are missed only for their accents.", _SET_LANGUAGE


def _accents_count(solver: Solver, typed: Iterable[str]) -> bool:
    text = "".join([*solver.lexicon.alphabet, *set(typed)])
    return solver.language is None and bare(text) != text


def _short_word_hints(solver: Solver, puzzle: object) -> Iterator[Message]:
    least = solver.scoring.min_length
    if "min_length" in solver.options or not 1 < least <= solver.scoring.max_length:
        return
    if words := solver.but(min_length=1, max_length=least - 1).find(puzzle).words():
        named = unbound(", ".join(words[:3]))
        yield f"{solver.game.name} counts words of {least} letters or more, so not {named}.", _SET_SHORTEST


def _accent_hints(missed: list[str]) -> Iterator[Message]:
    if missed:
        yield (
            f"Some words, such as {unbound(', '.join(missed[:3]))}, are missed only for their accents.",
            _SET_LANGUAGE,
        )
