"""Which words a call searches, and which it prefers."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from letterbag.errors import Mention, OptionError
from letterbag.lexicon import Lexicon


def lexicon_for(lexicon: Lexicon | None, language: Any, reading: Mapping[str, Any], joined: bool) -> Lexicon:
    """`reading` holds the keywords of `Lexicon.load` that were given in place of a lexicon."""
    if lexicon is None:
        return Lexicon.load(language=language, joined=joined, **reading) if reading else _default(language)
    if not isinstance(lexicon, Lexicon):
        raise OptionError(f"Expected a Lexicon, as from Lexicon.load; found {type(lexicon).__name__}.")
    for name in reading:
        raise OptionError(Mention(f"{{{name}}} says how to read a list; give it to Lexicon.load."))
    lexicon = lexicon.in_language(language) if language else lexicon
    return lexicon.joined() if joined else lexicon


def preferred(prefer: Any, language: Any, reading: Mapping[str, Any], joined: bool) -> Lexicon:
    if isinstance(prefer, Lexicon):
        return lexicon_for(prefer, language, {}, joined)
    how = {"wordlist": prefer, "encoding": reading.get("encoding"), "layout": reading.get("layout")}
    return lexicon_for(None, language, how, joined)


@cache
def _default(language: Any) -> Lexicon:
    return Lexicon.load(language=language)
