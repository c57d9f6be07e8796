from typing import Any

import click

from letterbag.cli import output
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.options import OUTPUT, command, settings_from, shared
from letterbag.cli.views.lexicon import report_lines
from letterbag.cli.views.style import Style
from letterbag.solving.options import GameOptions


@command(
    "letterbag lexicon",
    "letterbag lexicon -w english --exclude common --words",
    everyday="exclude language encoding layout column",
)
@click.option("--words", is_flag=True, help="Print the words, sorted.")
@shared(GameOptions, OUTPUT)
def lexicon(words: bool, format: str, **options: Any) -> int:
    """What was read from the word list, and what was skipped."""
    lexicon = settings_from(options, GameOptions).lexicon
    report = lexicon.report
    if words and format == "json":
        write_json(iter(lexicon))
    elif words and format == "csv":
        write_csv(["word", "gloss"], ({"word": word, "gloss": lexicon.gloss(word)} for word in lexicon))
    elif words:
        output.write_lines(lexicon)
    elif format == "json":
        write_json(report._asdict())
    elif format == "csv":
        write_csv(["initial", "words"], ({"initial": x, "words": n} for x, n in report.initials.items()))
    else:
        output.write_lines(report_lines(lexicon, Style.of_terminal(format)))
    return 0 if len(lexicon) else output.NOTHING_FOUND
