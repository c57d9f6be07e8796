"""Letters without their accents, and the words that would fit if neither side had any."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from letterbag.letters import LANGUAGES, letters_of, without_accents
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import HOLE, Rack, letters_on
from letterbag.solving.settings import Settings

if TYPE_CHECKING:
    from letterbag.lexicon.outline import Outline

_NEVER_BARE = LANGUAGES["ru"]  # letters of their own, which no game plays without their marks


def bare(text: str) -> str:
    return text if text.isascii() else without_accents(text, _NEVER_BARE)


def all_bare(words: Iterable[str]) -> list[str]:
    """In one pass, which is far quicker than a word at a time."""
    return bare(" ".join(words)).split()


def alike(
    lexicon: Lexicon, outline: "Outline", fits: Callable[[str], bool], also: Iterable["Outline"] = ()
) -> Iterator[str]:
    """The words that fit once they are bare. Each must then have these outlines."""
    for words in lexicon.outlined(outline, bare, also=also):
        yield from (word for word, key in zip(words, all_bare(words), strict=True) if fits(key))


def likely_words(settings: Settings, tiles: Iterable[str], is_bare: bool) -> Iterator[str]:
    """A loose search, of a rack that has each accented form of each of these tiles' letters."""
    least, most = settings.scoring.min_length, settings.scoring.max_length
    held = Counter(letters_on(bare(tile) for tile in tiles if tile != HOLE))
    accented = [letter for letter in settings.lexicon.alphabet if bare(letter) != letter]
    held.update({letter: min(held[x] for x in letters_of(bare(letter))) for letter in accented})
    copies = {letter: most if settings.game.reuse else min(count, most) for letter, count in (+held).items()}
    pool = Rack(tuple(Counter(copies).elements()))
    for longest in (min(least + 2, most), most):  # the short words nearly always tell, and are few
        plain = Settings.of(settings.lexicon, {"min_length": 1, "max_length": longest}).scoring
        words = settings.engines.for_racks(plain).find(pool).words()
        yield from (word for word in words if not (is_bare and word.isascii()))
