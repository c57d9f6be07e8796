from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.options import LISTS, OUTPUT, Command, shared, solver_of, take_format
from letterbag.cli.views.lexicons import report_lines
from letterbag.cli.views.style import Style


@click.command(
    "lexicon",
    cls=Command,
    epilog=terminal.examples("letterbag lexicon", "letterbag lexicon -w english --exclude common --words"),
)
@click.option("--words", is_flag=True, help="Print the words, sorted.")
@shared(LISTS, "game engine", OUTPUT)
def command(words: bool, **options: Any) -> int:
    """What was read from the word list, and what was skipped."""
    format = take_format(options)
    lexicon = solver_of(options).lexicon
    report = lexicon.report
    if words and format == "json":
        write_json(iter(lexicon))
    elif words and format == "csv":
        write_csv(["word", "gloss"], ({"word": word, "gloss": lexicon.gloss(word)} for word in lexicon))
    elif words:
        terminal.write_lines(lexicon)
    elif format == "json":
        write_json(report._asdict())
    elif format == "csv":
        write_csv(["initial", "words"], ({"initial": x, "words": n} for x, n in report.initials.items()))
    else:
        terminal.write_lines(report_lines(lexicon, Style.of_terminal(format)))
    return 0 if len(lexicon) else terminal.NOTHING_FOUND
