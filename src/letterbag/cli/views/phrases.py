"""Anagrams and Letter Boxed's solutions: a line each, as they are found, until the screen is full."""

from collections.abc import Iterator, Sequence
from itertools import islice

from letterbag.cli import terminal
from letterbag.cli.views.screenful import cut_note
from letterbag.cli.views.style import Style
from letterbag.lexicon import Lexicon
from letterbag.puzzle.syntax import counted
from letterbag.solving.phrases import Phrases
from letterbag.solving.shown import shown


def phrase_lines(
    phrases: Phrases, noun: str, known: Lexicon | None, top: Sequence[str] = ()
) -> Iterator[str]:
    """Words that are not `known` are dimmed."""
    settings, style = phrases.settings, Style.of_terminal()
    limit, count = settings.limit, 0
    if may_cut := terminal.screen.way_to_rest is not None:
        limit = max(1, terminal.screen.room - len(top) - 1 - len(cut_note(style)))  # 1 is for the total

    def word_of(word: str) -> str:
        spelt = shown(settings.lexicon, word)
        return spelt if known is None or word in known else style.dim(spelt)

    yield from top
    for phrase in islice(phrases, limit):
        count += 1
        yield " ".join(map(word_of, phrase))
    total = f"{counted(count, noun)} from {settings.lexicon.name}"
    yield from map(
        style.dim, style.wrapped(total + ". There may be more." * (count == limit and not may_cut))
    )
    terminal.screen.is_cut = may_cut and count == limit and not phrases.is_spent()
    if terminal.screen.is_cut:
        yield from cut_note(style)
