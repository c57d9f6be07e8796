"""Which words a call searches, and which it prefers."""

from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from letterbag.errors import GameError, Mention, OptionError
from letterbag.games import Game, game_names
from letterbag.letters import Language, check_language
from letterbag.lexicon import Lexicon
from letterbag.lexicon.named import BUNDLED, DEFAULT_LISTS, SYSTEM_LANGUAGES, how_to_get
from letterbag.lexicon.source import ListFile, Reading, Source
from letterbag.solving.options import ListOptions

SECOND_LISTS = ("prefer", "allowed")  # the options that name a list to go with the lexicon


def lexicon_for(
    lexicon: Lexicon | None, reading: Mapping[str, Any], game: Game, asked: Language | None, joined: bool
) -> Lexicon:
    """`reading` holds the keywords of `Lexicon.load` that were given in place of a lexicon.

    The language is the one asked for, else the list's own, else the game's.
    """
    check_language(asked)
    language = asked or game.language
    if lexicon is None and "wordlist" not in reading:
        if (name := default_list(game, asked)) is None:
            raise _no_list(language, asked)
        if not reading:
            return _default(name, language, game.long_letters)
        source = with_list(Source.of(**reading, language=language), name)
    elif lexicon is None:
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


def default_list(game: Game, asked: str | None) -> str | None:
    """The game's own, unless another language is asked for. None in a language that has no bundled list."""
    language = asked or game.language
    if game.wordlist and language in (None, BUNDLED[game.wordlist].language):
        return game.wordlist
    return DEFAULT_LISTS.get(language)


def with_list(source: Source, name: str) -> Source:
    """The same exclusions and reading, of a bundled list that the user did not name."""
    source = source._replace(lists=(ListFile.open(name)._replace(hides_file=False),))
    return source._replace(language=source.language or source.own_language)


def bundled_name(lexicon: Lexicon) -> str | None:
    """None unless it is one bundled list."""
    first, *others = lexicon.source.lists
    return first.name if first.bundled and not others else None


def sibling(lexicon: Lexicon, name: str) -> Lexicon:
    """Another bundled list, read as this one is."""
    if name not in lexicon.derived:
        lexicon.derived[name] = Lexicon.of(with_list(lexicon.source, name))
    return cast(Lexicon, lexicon.derived[name])


def second_list(given: Any, lexicon: Lexicon, reading: Mapping[str, Any], joined: bool) -> Lexicon:
    """A list to go with this lexicon, and so folded as it is."""
    alike = lexicon.language, lexicon.source.long_letters, joined
    if isinstance(given, Lexicon):
        return given.read_as(given.source.folded(*alike))
    source = Source.of(given, **Reading.of(reading)._asdict())
    return Lexicon.of(source.folded(*alike))


def names_a_file(options: Mapping[str, Any]) -> bool:
    game, wordlist = map(options.get, ("game", "wordlist"))
    return (
        not (isinstance(game, Game | None) or game in game_names())
        or not all(isinstance(x, Lexicon | None) or x in BUNDLED for x in map(options.get, SECOND_LISTS))
        or not (wordlist is None or (isinstance(wordlist, str) and wordlist in BUNDLED))
        or any(map(options.get, ListOptions.__annotations__.keys() - {"wordlist"}))
    )


@cache
def bundled_list(name: str) -> Lexicon:
    return Lexicon.load(name)


def everyday_words() -> Lexicon:
    return bundled_list("common")


@cache
def rude_words() -> frozenset[str]:
    return frozenset(Lexicon.load("rude"))


@cache
def _default(name: str, language: Language | None, long_letters: tuple[str, ...]) -> Lexicon:
    return Lexicon.of(with_list(Source((), language=language, long_letters=long_letters), name))


def _no_list(language: str | None, asked: str | None) -> GameError | OptionError:
    system = [name for name, code in SYSTEM_LANGUAGES.items() if code == language]
    name = DEFAULT_LISTS.get(language) or (system[0] if system else "FILE")
    return (OptionError if asked else GameError)(
        f"Expected a word list in the language {language}; found only a bundled list in another.",
        Mention(f" Name one, as in {{wordlist:{name}}}." + (f" {how_to_get(name)}" if system else "")),
    )
