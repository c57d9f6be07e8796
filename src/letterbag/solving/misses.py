"""Second searches, for words that were missed only for their length or their accents."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from letterbag.engines.contract import Found
from letterbag.errors import LimitError, Message
from letterbag.letters import fold, unbound
from letterbag.lexicon import Lexicon
from letterbag.solving.accents import alike, all_bare, bare
from letterbag.solving.hints import SET_LANGUAGE, SET_SHORTEST, no_tournament_list
from letterbag.solving.kind import Puzzle, Solution
from letterbag.solving.settings import Settings
from letterbag.solving.words import WordKind
from letterbag.solving.workers import in_chunks

_TRIED_AT_ONCE = 5_000  # words


def missed_word_hints(kind: WordKind[Puzzle, Solution], puzzle: Puzzle, found: Found) -> Iterator[Message]:
    with suppress(LimitError):  # the answer stands; only these second looks were too much work
        if kind.settings.bank or not len(found):
            yield from _short_word_hints(kind, puzzle)
        if _accents_count(kind.settings, kind.tiles(puzzle)):
            yield from _accent_hints(kind, puzzle, kind.near_words(puzzle), found.words())


def verdict_hints(
    kind: WordKind[Puzzle, Solution], puzzle: Puzzle, failed: Sequence[str]
) -> Iterator[Message]:
    """For a puzzle on which `check` turned down these words."""
    settings = kind.settings
    yield from kind.hints(puzzle)
    if settings.game.full_rack_bonus and any(word not in settings.lexicon for word in failed):
        yield from no_tournament_list(settings)
    if failed and _accents_count(settings, [*failed, *kind.tiles(puzzle)]):
        from letterbag.lexicon.outline import Outline

        keys = {bare(fold(word)) for word in failed} - {""}
        with suppress(LimitError):
            yield from _accent_hints(
                kind, puzzle, alike(settings.lexicon, Outline.of_words(keys), keys.__contains__)
            )


def _accents_count(settings: Settings, typed: Iterable[str]) -> bool:
    text = "".join([*settings.lexicon.alphabet, *set(typed)])
    return settings.language is None and bare(text) != text


def _short_word_hints(kind: WordKind[Puzzle, Solution], puzzle: Puzzle) -> Iterator[Message]:
    settings, least = kind.settings, kind.settings.scoring.min_length
    if "min_length" in settings.options or not 1 < least <= settings.scoring.max_length:
        return
    if words := kind.but(min_length=1, max_length=least - 1).find(puzzle).words():
        named = unbound(", ".join(words[:3]))
        yield f"{settings.game.name} counts words of {least} letters or more, so not {named}.", SET_SHORTEST


def _accent_hints(
    kind: WordKind[Puzzle, Solution], puzzle: Puzzle, words: Iterable[str], found: Iterable[str] = ()
) -> Iterator[Message]:
    """Names a few of these words that the puzzle would hold if neither had accents."""
    known, puzzle = set(all_bare(found)), kind.respelt(puzzle, bare)
    for some in in_chunks(words, _TRIED_AT_ONCE):
        spelt = {key: word for key, word in zip(all_bare(some), some, strict=True) if key not in known}
        if held := [spelt[word] for word in kind.but(Lexicon(spelt)).find(puzzle).words() if word in spelt]:
            named = unbound(", ".join(held[:3]))
            yield f"Some words, such as {named}, are missed only for their accents.", SET_LANGUAGE
            return
