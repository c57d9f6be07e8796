from collections.abc import Iterator
from itertools import islice
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.answering import each_puzzle
from letterbag.cli.options import OUTPUT, command, shared, solver_from
from letterbag.errors import LimitError
from letterbag.finding.hints import result_hints
from letterbag.finding.phrases import AnagramOptions, Phrase, for_phrases, phrases_of
from letterbag.puzzle.rack import read_phrase
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import Rack
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.result import Result


@command(
    "letterbag anagram dormitory --max-words 2",
    'letterbag anagram "William Shakespeare" -w common --limit 20',
    "letterbag anagram astronomer --include moon",
    everyday="min_length limit",
)
@click.argument("phrase", nargs=-1)
@click.option("--max-words", metavar="N", type=int, help="The most words in a phrase.")
@click.option("--include", metavar="WORD", multiple=True, help="Every phrase has this word.")
@shared(AnagramOptions, "file", OUTPUT)
def anagram(
    phrase: tuple[str, ...],
    max_words: int | None,
    include: tuple[str, ...],
    file: str | None,
    format: str,
    **options: Any,
) -> int:
    """Phrases that use every letter once.

    Each set of words comes once, fewest words first, as it is found. On a terminal, phrases of everyday
    words come first, and it stops after a screenful.
    """

    def prepare(text: str) -> tuple[RackSolver, str]:
        solver = for_phrases(solver_from(RackSolver, AnagramOptions, options))
        if format == "pretty" and solver.everyday is not None:
            solver = solver.but(prefer=solver.everyday)
        return solver, text

    def respond(solver: RackSolver, text: str, _: object) -> int:
        letters = Rack(tuple(read_phrase(text, solver.folding)))
        count = _write(phrases_of(solver, letters.tiles, max_words, include), solver, format)
        terminal.hint(result_hints(Result(solver, letters)))
        return 0 if count or solver.limit == 0 else terminal.NOTHING_FOUND

    return each_puzzle("phrase", phrase, file, options["encoding"], prepare, respond)


def _write(phrases: Iterator[Phrase], solver: RackSolver, format: str) -> int:
    """Gives how many there were."""
    if format == "pretty":
        return _write_for_people(phrases, solver)
    if format == "json":
        from letterbag.cli.formats import stream_json

        return stream_json("anagram", "phrases", islice(phrases, solver.limit), lambda: _is_spent(phrases))
    if format == "csv":
        terminal.write("phrase\n")  # a phrase is only letters, so no cell needs quoting
    return terminal.stream_lines(map(" ".join, islice(phrases, solver.limit)))


def _write_for_people(phrases: Iterator[Phrase], solver: RackSolver) -> int:
    from letterbag.cli.views.screenful import cut_note
    from letterbag.cli.views.style import Style
    from letterbag.solving.shown import shown

    style, limit, prefer = Style.of_terminal(), solver.limit, solver.prefer
    if may_cut := terminal.screen.way_to_rest is not None:
        limit = max(1, terminal.screen.room - 1 - len(cut_note(style)))  # one line is for the total

    def word_of(word: str) -> str:
        spelt = shown(solver.lexicon, word)
        return spelt if prefer is None or word in prefer else style.dim(spelt)

    count = terminal.stream_lines(" ".join(map(word_of, phrase)) for phrase in islice(phrases, limit))
    total = f"{counted(count, 'anagram')} from {solver.lexicon.name}"
    if count == limit and not may_cut:
        total += ". There may be more."
    terminal.write_lines(map(style.dim, style.wrapped(total)))
    terminal.screen.is_cut = may_cut and count == limit and not _is_spent(phrases)
    if terminal.screen.is_cut:
        terminal.write_lines(cut_note(style))
    return count


def _is_spent(phrases: Iterator[Phrase]) -> bool:
    try:
        return next(phrases, None) is None
    except LimitError:
        return False
