"""Words as their list spells them, for people to read."""

from collections.abc import Collection

from letterbag.letters import bound, fold, letters_of, unbound
from letterbag.lexicon import Lexicon


def shown_letters(lexicon: Lexicon, word: str, blanks: Collection[int] = ()) -> list[str]:
    """The word as its list spells it, in a piece for each letter of the tiles."""
    if not (lexicon.spellings(word) or lexicon.respells):
        return list(letters_of(word))
    pieces: list[str] = []
    for letter in letters_of(bound(shown(lexicon, word), lexicon.folding)):
        tiles = letters_of(fold(letter, lexicon.folding))
        if len(tiles) > 1 and any(at in blanks for at in range(len(pieces), len(pieces) + len(tiles))):
            pieces += tiles  # a blank plays half of this œ
        else:
            pieces += [letter, *("" for _ in tiles[1:])]
    return list(map(unbound, pieces))


def shown(lexicon: Lexicon, word: str) -> str:
    return (lexicon.spellings(word) or [word])[0]
