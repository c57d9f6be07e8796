"""What was read from a word list."""

from collections.abc import Iterator

from letterbag.cli.views.style import Style, padded, table
from letterbag.lexicon import Lexicon


def report_lines(lexicon: Lexicon, style: Style) -> Iterator[str]:
    report = lexicon.report
    skipped = sum(report.skipped.values())
    yield style.bold(lexicon.name)
    language = f"language {lexicon.language}" if lexicon.language else ""
    yield style.dim(style.joined(f"encoding {report.encoding}", f"layout {report.layout}", language))
    rows = [
        [f"{report.lines:,}", "lines read"],
        [f"{report.words:,}", "words kept"],
        [f"{skipped:,}", "skipped"],
    ]
    if (others := report.lines - report.words - skipped) > 0:
        rows.append([f"{others:,}", "repeats and empty lines"])
    yield from ["", *table(rows, "><")]
    room = max(20, style.width - 35)
    examples = {why: style.dim(style.cut(", ".join(some), room)) for why, some in report.examples.items()}
    reasons = ([f"{count:,}", why, examples[why]] for why, count in report.skipped.items())
    yield from style.section("Skipped", table(reasons, "><<"))
    digits = len(f"{max(report.initials.values(), default=0):,}")
    initials = [f"{style.bold(padded(x, 2))}{count:>{digits},} " for x, count in report.initials.items()]
    yield from style.section("Words by initial", style.columns(initials))
