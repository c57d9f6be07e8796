"""Which words a call searches, and which it prefers."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from letterbag.errors import GameError, Mention, OptionError
from letterbag.games import Game
from letterbag.letters import Language, check_language
from letterbag.lexicon import Lexicon
from letterbag.lexicon.named import DEFAULT_LISTS, SYSTEM_LANGUAGES, how_to_get
from letterbag.lexicon.source import Reading, Source


def lexicon_for(
    lexicon: Lexicon | None, reading: Mapping[str, Any], game: Game, asked: Language | None, joined: bool
) -> Lexicon:
    """`reading` holds the keywords of `Lexicon.load` that were given in place of a lexicon.

    The language is the one asked for, else the list's own, else the game's.
    """
    check_language(asked)
    language = asked or game.language
    if lexicon is None and "wordlist" not in reading and language not in DEFAULT_LISTS:
        raise _no_list(language, asked)
    if lexicon is None and not reading:
        return _default(language, game.long_letters)
    if lexicon is None:
        source = Source.of(**reading, language=language)
    elif not isinstance(lexicon, Lexicon):
        raise OptionError(
            f"Expected a word list's name or file, or a Lexicon; found {type(lexicon).__name__}."
        )
    elif reading:
        raise OptionError(Mention(f"{{{min(reading)}}} says how to read a list; give it to Lexicon.load."))
    else:
        source = lexicon.source
    if language:
        source = source._replace(language=asked or source.own_language or language)
        if source.bundled_language not in (None, source.language):
            raise _no_list(language, asked)
    source = source.folded(source.language, game.long_letters, joined)
    return Lexicon.of(source) if lexicon is None else lexicon.read_as(source)


def preferred(prefer: Any, lexicon: Lexicon, reading: Mapping[str, Any], joined: bool) -> Lexicon:
    """A list to go with this lexicon, and so folded as it is."""
    alike = lexicon.language, lexicon.source.long_letters, joined
    if isinstance(prefer, Lexicon):
        return prefer.read_as(prefer.source.folded(*alike))
    source = Source.of(prefer, **Reading.of(reading)._asdict())
    return Lexicon.of(source.folded(*alike))


@cache
def everyday_words() -> Lexicon:
    return Lexicon.load("common")


@cache
def rude_words() -> frozenset[str]:
    return frozenset(Lexicon.load("rude"))


@cache
def _default(language: Language | None, long_letters: tuple[str, ...]) -> Lexicon:
    return Lexicon.of(Source.of(language=language, long_letters=long_letters))


def _no_list(language: str | None, asked: str | None) -> GameError | OptionError:
    system = [name for name, code in SYSTEM_LANGUAGES.items() if code == language]
    name = DEFAULT_LISTS.get(language) or (system[0] if system else "FILE")
    return (OptionError if asked else GameError)(
        f"Expected a word list in the language {language}; found only a bundled list in another.",
        Mention(f" Name one, as in {{wordlist:{name}}}."),
        f" {how_to_get(name)}" if system else "",
    )
