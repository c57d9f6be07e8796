from collections.abc import Iterator
from itertools import islice
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.inputs import puzzle_from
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

    Each set of words comes once, fewest words first, as it is found.
    """
    text = puzzle_from(phrase, file, "phrase", options["encoding"])
    solver = for_phrases(solver_from(RackSolver, AnagramOptions, options))
    letters = Rack(tuple(read_phrase(text, solver.language)))
    phrases = phrases_of(solver, letters.tiles, max_words, include)
    listed = islice(phrases, solver.limit)
    if format == "json":
        from letterbag.cli.formats import stream_json

        count = stream_json("anagram", "phrases", listed, lambda: _is_spent(phrases))
    else:
        if format == "csv":
            terminal.write("phrase\n")  # a phrase is only letters, so no cell needs quoting
        count = terminal.stream_lines(map(" ".join, listed))
    if format == "pretty":
        from letterbag.cli.views.style import Style

        more = " (there may be more)" if count == solver.limit else ""
        total = f"{counted(count, 'anagram')}{more} from {solver.lexicon.name}"
        terminal.write_lines([Style.of_terminal().dim(total)])
    terminal.hint(result_hints(Result(solver, letters)))
    return 0 if count or solver.limit == 0 else terminal.NOTHING_FOUND


def _is_spent(phrases: Iterator[Phrase]) -> bool:
    try:
        return next(phrases, None) is None
    except LimitError:
        return False
