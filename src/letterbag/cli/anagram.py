from collections.abc import Iterator
from itertools import islice
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.inputs import puzzle_text
from letterbag.cli.options import FILTERS, OUTPUT, RULES, Command, shared, solver_of, take_format
from letterbag.errors import LimitError
from letterbag.hints import spelling_hints
from letterbag.phrases import Phrase, phrase_options, phrases_of
from letterbag.puzzle.rack import read_phrase
from letterbag.puzzle.tiles import Rack


@click.command(
    "anagram",
    cls=Command,
    epilog=terminal.examples(
        "letterbag anagram dormitory --max-words 2",
        'letterbag anagram "William Shakespeare" -w common --limit 20',
        "letterbag anagram astronomer --include moon",
    ),
)
@click.argument("phrase", nargs=-1)
@click.option("--max-words", metavar="N", type=int, help="The most words in a phrase.")
@click.option("--include", metavar="WORD", multiple=True, help="Every phrase has this word.")
@shared(RULES, FILTERS, "limit file", OUTPUT)
def command(
    phrase: tuple[str, ...], max_words: int | None, include: tuple[str, ...], file: str | None, **options: Any
) -> int:
    """Phrases that use every letter once.

    Each set of words comes once, fewest words first, as it is found.
    """
    format = take_format(options)
    text = puzzle_text(phrase, file, "phrase")
    solver = solver_of(phrase_options(options))
    phrases = phrases_of(solver, text, max_words, include)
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
        from letterbag.puzzle.syntax import counted

        more = " (there may be more)" if count == solver.limit else ""
        terminal.write_lines(
            [Style.of_terminal().dim(f"{counted(count, 'anagram')}{more} from {solver.lexicon.name}")]
        )
    terminal.hint(spelling_hints(solver, Rack(tuple(read_phrase(text, solver.language)))))
    return 0 if count or solver.limit == 0 else terminal.NOTHING_FOUND


def _is_spent(phrases: Iterator[Phrase]) -> bool:
    try:
        return next(phrases, None) is None
    except LimitError:
        return False
