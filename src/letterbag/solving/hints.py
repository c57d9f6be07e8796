"""What a user may not expect of their lists and tiles, each with the option that would change it."""

from collections.abc import Iterable, Iterator

from letterbag.errors import Mention, Message
from letterbag.letters import unbound
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import BLANK, HOLE, letters_on
from letterbag.solving.accents import bare
from letterbag.solving.settings import Settings

SET_LANGUAGE = Mention(" {language:CODE} treats accents as that language's games do.")
SET_SHORTEST = Mention(" Set {min_length}.")


def list_hints(settings: Settings) -> Iterator[Message]:
    """What was unclear in the word lists."""
    lists = settings.lexicon, settings.prefer, settings.options.get("allowed")
    doubts = [doubt for each in lists if isinstance(each, Lexicon) for doubt in each.doubts()]
    if doubts and settings.hides_words:  # a doubt gives examples
        yield "The word list may be misread.", Mention(" To see how, and its words, leave out {hints}.")
    else:
        yield from doubts
    if settings.prefer is None and "prefer" in settings.options:
        yield ("The preferred list is in another language, so its words are not put first.",)
    if settings.define and not settings.lexicon.is_english:
        yield (f"Meanings are bundled only for English, which {settings.lexicon.name} is not.",)


def tile_hints(settings: Settings, tiles: Iterable[str], has_filler: bool = False) -> Iterator[Message]:
    least, most = settings.scoring.min_length, settings.scoring.max_length
    if least > most:
        yield f"No word has at least {least} letters and at most {most}.", SET_SHORTEST
    letters, alphabet = set(letters_on(set(tiles))), settings.lexicon.alphabet
    strangers = sorted(map(unbound, letters - {BLANK, HOLE, *alphabet}))
    is_filler = settings.bank or (has_filler and "".join((*letters, *alphabet)).isascii())
    if strangers and not is_filler:
        named = ", ".join(map(repr, strangers[:5])) + (" and more" if len(strangers) > 5 else "")
        yield (
            f"No word of {settings.lexicon.name} has {named}.",
            Mention(" If some should, {language} plays letters without their accents."),
            Mention(" If the list is misread, name its {encoding}."),
        )


def bare_tile_hints(settings: Settings, letters: str) -> Iterator[Message]:
    """For many puzzles at once, which hold only these letters."""
    alphabet = settings.lexicon.alphabet
    lacking = [unbound(x) for x in alphabet if x not in letters and set(bare(x)) <= set(letters)]
    if lacking and settings.language is None:
        named = ", ".join(lacking[:5])
        yield f"No tile has {named}, so some words are missed only for their accents.", SET_LANGUAGE


def no_tournament_list(settings: Settings) -> Iterator[Message]:
    """To follow any message that calls a word unknown."""
    if settings.lexicon.source.bundled_language:
        yield (
            f"The list {settings.lexicon.name} is no tournament list.",
            Mention(" Give your own with {wordlist}."),
        )
