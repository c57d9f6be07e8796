"""The lexicon, the game and the filters of a call, whatever its kind of puzzle."""

import os
import sys
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple, get_args

from letterbag import limits
from letterbag.engines.points import Scoring
from letterbag.engines.twins import Engines
from letterbag.errors import Mention, OptionError, PuzzleError
from letterbag.games import DEFAULT_GAME, Game, load_game
from letterbag.letters import Folding, Language, length_of, unbound, without_accents
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import BLANK, HOLE, Moves, letters_on
from letterbag.solving.filters import Filter, filters_of
from letterbag.solving.lists import SECOND_LISTS, bundled_name, everyday_words, lexicon_for, second_list
from letterbag.solving.options import (
    EngineName,
    LexiconLike,
    ListOptions,
    Options,
    one_of,
    refuse_unheeded,
    texts_of,
    true_or_false,
    whole_number,
)


class Settings(NamedTuple):
    """It cannot be changed, so threads may share it."""

    lexicon: Lexicon
    game: Game
    scoring: Scoring
    engines: Engines
    filters: tuple[Filter, ...]
    prefer: Lexicon | None
    sort: object  # each kind has its own orders
    limit: int | None
    define: bool
    hides_words: bool  # the player asked for hints, so nothing may name a word
    bank: tuple[str, ...]  # the only words to look for, if some were given
    names_no_list: bool  # so the list is our choice
    options: Options  # as they were given, but with nothing that names a file

    @classmethod
    def of(cls, lexicon: LexiconLike, given: Options, heeds: type | None = None) -> "Settings":
        """`heeds` is the typed dict of the job's options. Any other is refused."""
        options: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
        if isinstance(lexicon, str | os.PathLike):
            if "wordlist" in options:
                raise OptionError("Expected one word list; found a second in ", Mention("{wordlist}"), ".")
            lexicon, options["wordlist"] = None, lexicon
        if heeds is not None:
            refuse_unheeded(heeds, options)
        game = options["game"] = game_in(options)
        scoring = _scoring_for(game, options)
        reading = {name: value for name in ListOptions.__annotations__ if (value := options.pop(name, None))}
        if bank := tuple(texts_of("find", options.get("find"))):
            from letterbag.puzzle.bank import bank_words

            bank = tuple(bank_words(bank))
            lexicon, reading = Lexicon(bank, name="the word bank"), {}
        names_no_list, joined = lexicon is None and "wordlist" not in reading, is_word_search(game, options)
        lexicon = lexicon_for(lexicon, reading, game, options.get("language"), joined)
        for name in filter(options.__contains__, SECOND_LISTS):
            options[name] = second_list(options[name], lexicon, reading, joined)
        engine = options.get("engine", os.environ.get("LETTERBAG_ENGINE", "").lower() or "native")
        return cls(
            lexicon,
            game,
            scoring,
            Engines(lexicon, one_of("engine", engine, get_args(EngineName))),
            tuple(filters_of(options, lexicon.folding)),
            options["prefer"]
            if "prefer" in options and not _is_foreign(options["prefer"], lexicon)
            else None,
            options.get("sort", "score"),
            min(whole_number("limit", options["limit"], 0), sys.maxsize) if "limit" in options else None,
            true_or_false("define", options.get("define", False)),
            true_or_false("hints", options.get("hints", False)),
            bank,
            names_no_list,
            MappingProxyType(options),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Settings.of, (self.lexicon, dict(self.options))

    def but(self, lexicon: Lexicon | None = None, **changes: object) -> "Settings":
        """The same rules, with other words or options."""
        if lexicon is None:
            return Settings.of(self.lexicon, {**self.options, **changes})
        return Settings.of(lexicon, {**self.options, **changes, "find": None})

    @property
    def language(self) -> Language | None:
        return self.lexicon.language

    @property
    def folding(self) -> Folding:
        return self.lexicon.folding

    @property
    def everyday(self) -> Lexicon | None:
        """The best-known words, where the list is a larger English one of ours and none is preferred."""
        is_larger = bundled_name(self.lexicon) in ("english", "american", "familiar")
        return everyday_words() if is_larger and self.prefer is None else None

    def keeps(self, word: str) -> bool:
        return all(keep(word) for keep in self.filters)

    def arrange(self, words: list[str]) -> list[str]:
        """The words to list, in the order asked for. They come best first."""
        if self.sort == "alpha":
            words = sorted(words)
        elif self.sort == "length":
            words = sorted(words, key=length_of, reverse=True)
        if self.prefer is not None:
            words = sorted(words, key=self.prefer.holds, reverse=True)
        return words[: self.limit]

    def check_values(self, tiles: Iterable[str]) -> None:
        for letter in letters_on(dict.fromkeys(tiles)) if self.game.values else ():
            if letter not in self.game.values and letter not in (BLANK, HOLE):
                bare = without_accents(letter)
                raise PuzzleError(
                    f"{self.game.name} has no tile {unbound(letter)!r}. Only a blank plays that letter.",
                    f" Did you mean {bare}?" if bare in self.game.values else "",
                )


def game_in(options: Mapping[str, Any], usual: str = DEFAULT_GAME) -> Game:
    return load_game(usual if options.get("game") is None else options["game"])


def is_word_search(game: Game, options: Options) -> bool:
    return "straight" in (game.moves, options.get("moves"))


def _is_foreign(prefer: Lexicon, lexicon: Lexicon) -> bool:
    """Our list of one language must not rank the words of another, as a bookmark or a habit may ask."""
    languages = prefer.source.bundled_language, lexicon.language or lexicon.source.bundled_language
    return None not in languages and len(set(languages)) > 1


def _scoring_for(game: Game, options: Options) -> Scoring:
    least, most, exact = (
        whole_number(name, options[name], 1) if name in options else None
        for name in ("min_length", "max_length", "length")
    )
    if least and most and least > most:
        order = Mention("Expected {min_length} to be at most {max_length}")
        raise OptionError(order, f"; found {least} and {most}.")
    least, most = least or game.min_length, min(most or game.max_length, limits.WORD_LETTERS)
    if exact:
        least, most = max(least, exact), min(most, exact)
    moves = one_of("moves", options.get("moves", game.moves), get_args(Moves))
    bonuses = game.rack_size, game.full_rack_bonus, game.reuse, game.pangram_bonus
    return Scoring(least, most, moves, game.points, game.values, *bonuses)
