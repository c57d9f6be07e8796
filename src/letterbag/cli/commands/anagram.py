from collections.abc import Iterator
from typing import Any

import click

from letterbag.cli.driver import Driver
from letterbag.cli.options import BATCH, OUTPUT, command, option, shared
from letterbag.cli.views.phrases import phrase_lines
from letterbag.kinds.anagram import AnagramKind, AnagramOptions, Anagrams


@command(
    "letterbag anagram dormitory --max-words 2",
    'letterbag anagram "William Shakespeare" -w common --limit 20',
    "letterbag anagram astronomer --include moon",
    'letterbag anagram "cheap toe" --pattern "p____ ___"',
    everyday="min_length pattern limit",
)
@click.argument("phrase", nargs=-1)
@shared(
    AnagramOptions,
    OUTPUT,
    BATCH,
    max_words=option("N", "The most words in a phrase."),
    lengths=option("N,N", "The lengths of the words, in order, as a clue's (5,3)."),
    pattern=option("PATTERN", "With spaces, the whole phrase fits it; with none, each word.", multiple=True),
    include=option("WORD", "Every phrase has this word.", multiple=True),
)
def anagram(phrase: tuple[str, ...], **options: Any) -> int:
    """Phrases that use every letter once.

    Each set of words comes once, fewest words first, as it is found. On a terminal, phrases of everyday
    words come first, and it stops after a screenful.
    """
    return Driver(AnagramKind, options).run(phrase, _view)


def _view(found: Anagrams) -> Iterator[str]:
    found.start(prefer := found.settings.everyday or found.settings.prefer)
    return phrase_lines(found, "anagram", prefer)
