from collections.abc import Iterator
from itertools import islice
from typing import Any

import click

from letterbag.cli import terminal
from letterbag.cli.driver import Driver
from letterbag.cli.options import BATCH, OUTPUT, command, option, shared
from letterbag.cli.views.screenful import cut_note
from letterbag.cli.views.style import Style
from letterbag.kinds.anagram import AnagramKind, AnagramOptions, Phrases
from letterbag.puzzle.syntax import counted
from letterbag.solving.shown import shown


@command(
    "letterbag anagram dormitory --max-words 2",
    'letterbag anagram "William Shakespeare" -w common --limit 20',
    "letterbag anagram astronomer --include moon",
    everyday="min_length limit",
)
@click.argument("phrase", nargs=-1)
@shared(
    AnagramOptions,
    OUTPUT,
    BATCH,
    max_words=option("N", "The most words in a phrase."),
    include=option("WORD", "Every phrase has this word.", multiple=True),
)
def anagram(phrase: tuple[str, ...], **options: Any) -> int:
    """Phrases that use every letter once.

    Each set of words comes once, fewest words first, as it is found. On a terminal, phrases of everyday
    words come first, and it stops after a screenful.
    """
    return Driver(AnagramKind, options).run(phrase, _view)


def _view(phrases: Phrases) -> Iterator[str]:
    settings, style = phrases.settings, Style.of_terminal()
    phrases.start(prefer := settings.everyday or settings.prefer)
    limit, count = settings.limit, 0
    if may_cut := terminal.screen.way_to_rest is not None:
        limit = max(1, terminal.screen.room - 1 - len(cut_note(style)))  # one line is for the total

    def word_of(word: str) -> str:
        spelt = shown(settings.lexicon, word)
        return spelt if prefer is None or word in prefer else style.dim(spelt)

    for phrase in islice(phrases, limit):
        count += 1
        yield " ".join(map(word_of, phrase))
    total = f"{counted(count, 'anagram')} from {settings.lexicon.name}"
    yield from map(
        style.dim, style.wrapped(total + ". There may be more." * (count == limit and not may_cut))
    )
    terminal.screen.is_cut = may_cut and count == limit and not phrases.is_spent()
    if terminal.screen.is_cut:
        yield from cut_note(style)
