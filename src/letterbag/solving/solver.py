"""A lexicon, a game and the options, put together once and then asked about any number of puzzles."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast, get_args

from letterbag import limits
from letterbag.engines.contract import Engine, Found, Play, Tally
from letterbag.engines.points import Scoring
from letterbag.engines.ranked import Ranked, tally_of
from letterbag.errors import Mention, Message, OptionError, PuzzleError
from letterbag.games import DEFAULT_GAME, Game, game_names, load_game
from letterbag.letters import length_of, unbound, without_accents
from letterbag.lexicon import Lexicon
from letterbag.lexicon.named import BUNDLED
from letterbag.puzzle.tiles import BLANK, HOLE, Moves, letters_on
from letterbag.solving.filters import filters_of
from letterbag.solving.lists import bundled_name, everyday_words, lexicon_for, preferred
from letterbag.solving.options import (
    EngineName,
    LexiconLike,
    ListOptions,
    Sort,
    bad_value,
    one_of,
    refuse_unheeded,
    texts_of,
    whole_number,
)

if TYPE_CHECKING:
    import typing_extensions

    from letterbag.engines.native.bridge import NativeEngine

    Puzzle = typing_extensions.TypeVar("Puzzle", default=Any)  # so that a bare `Result` is a whole type
else:
    Puzzle = TypeVar("Puzzle")
Kind = TypeVar("Kind", bound="Solver")
Cell = tuple[int, int]  # row and column, from 0

UNSCORED = -1
_MOST_KEPT = 16  # solvers, for one lexicon
_kept_for_default: dict[Hashable, Any] = {}


class Solver(ABC, Generic[Puzzle]):
    """Each kind of puzzle is a subclass, in kinds/. A solver cannot be changed, so threads may share it."""

    mode: str  # as JSON calls it
    best_from: int | None = None  # words, in a list that needs its best picked out
    adds_up = False  # one player could score every word
    has_filler = False  # letters that no word is meant to use

    def __init__(self, lexicon: Lexicon | None, options: Mapping[str, Any]) -> None:
        options = {name: value for name, value in options.items() if value is not None}
        self.options = MappingProxyType(options)  # in the end, with nothing that names a file
        self.game = options["game"] = load_game(options.get("game", DEFAULT_GAME))
        self.scoring = _scoring_for(self.game, options)
        self._choose_words(lexicon, options)
        self.filters = tuple(filters_of(options, self.folding))
        self.sort: Sort = one_of("sort", options.get("sort", "score"), get_args(Sort))
        limit = options.get("limit")
        self.limit = None if limit is None else min(whole_number("limit", limit, 0), sys.maxsize)
        if not isinstance(options.setdefault("define", False), bool):
            raise bad_value("define", "True or False", options["define"])
        self.lists_as_found = not (options.keys() & {"sort", "limit", "prefer"} or self.lexicon.respells)
        asked = options.get("engine", os.environ.get("LETTERBAG_ENGINE", "").lower() or "native")
        self._wants_native = one_of("engine", asked, get_args(EngineName)) == "native"
        self.native = self.native_engine(self.scoring)
        self.engine_name = "native" if self.native else "python"
        self.fell_back = asked != self.engine_name
        self.engine = self.make_engine()
        self.find = self._find_filtered if self.filters else self.engine.find
        # Where no rule or filter stands in between, the native engine may total puzzles by itself.
        self._direct = self.native if self.native is cast(object, self.engine) and not self.filters else None
        self._is_made = True

    def _choose_words(self, lexicon: Lexicon | None, options: dict[str, Any]) -> None:
        reading = {name: value for name in ListOptions.__annotations__ if (value := options.pop(name, None))}
        self.bank = tuple(texts_of("find", options.get("find")))
        if self.bank:
            from letterbag.puzzle.bank import bank_words

            self.bank = tuple(bank_words(self.bank))
            lexicon, reading = Lexicon(self.bank, name="the word bank"), {}
        self.names_no_list = lexicon is None and "wordlist" not in reading
        joined = is_word_search(self.game, options)
        self.lexicon = lexicon_for(lexicon, reading, self.game, options.get("language"), joined)
        self.language, self.folding = self.lexicon.language, self.lexicon.folding
        if "prefer" in options:
            options["prefer"] = preferred(options["prefer"], self.lexicon, reading, joined)
        # Our list of one language must not rank the words of another, as a bookmark or a habit may ask.
        ours = options["prefer"].source.bundled_language if "prefer" in options else None
        is_foreign = (
            ours is not None and (self.language or self.lexicon.source.bundled_language or ours) != ours
        )
        self.passed_over: Lexicon | None = options.pop("prefer") if is_foreign else None
        self.prefer: Lexicon | None = options.get("prefer")

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, "_is_made"):
            raise AttributeError("A solver cannot be changed.")
        super().__setattr__(name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.lexicon, dict(self.options))

    # What each kind must say.

    @abstractmethod
    def make_engine(self) -> Engine[Puzzle]: ...

    @abstractmethod
    def read(self, typed: Any) -> Puzzle: ...

    # What a kind may say.

    def tiles(self, puzzle: Any) -> Sequence[str]:
        return cast(Sequence[str], puzzle.tiles)

    def respelt(self, puzzle: Any, change: Callable[[str], str]) -> Puzzle:
        """The puzzle with the letters of each tile changed."""
        changed = {tile: change(tile) for tile in set(puzzle.tiles)}
        return cast(Puzzle, puzzle._replace(tiles=tuple([changed[tile] for tile in puzzle.tiles])))

    def describe(self, puzzle: Puzzle) -> dict[str, Any]:
        """The puzzle in JSON."""
        return {}

    def path(self, puzzle: Puzzle, play: Play) -> tuple[Cell, ...] | None:
        return None

    def paths(self, puzzle: Puzzle, word: str) -> Iterator[tuple[Cell, ...]]:
        return iter(())

    def why_not(self, puzzle: Puzzle, words: Sequence[str]) -> list[str]:
        """The reason for each of these words, which the engine could not play."""
        return ["tiles_missing" for _ in words]

    def rule_hints(self, puzzle: Puzzle) -> Iterator[Message]:
        """Where the game's rules may not treat this puzzle as its user expects."""
        return iter(())

    def quick_totals(self, texts: Sequence[object]) -> tuple[list[int], list[int]]:
        """Word counts and scores straight from puzzles' text; UNSCORED for any that needs more care."""
        return [UNSCORED] * len(texts), [UNSCORED] * len(texts)

    # What all kinds share.

    def but(self, lexicon: Lexicon | None = None, **changes: object) -> Self:
        """The same rules, with other words or options."""
        if lexicon is None:
            return type(self)(self.lexicon, self.options | changes)
        return type(self)(lexicon, self.options | changes | {"find": None})

    def _find_filtered(self, puzzle: Puzzle, /) -> Found:
        found = self.engine.find(puzzle)
        scores = zip(found.words(), found.scores(), strict=True)
        return Ranked({word: score for word, score in scores if self.keeps(word)}, found.plays)

    @property
    def everyday(self) -> Lexicon | None:
        """The best-known words, where the list is a larger English one of ours and none is preferred."""
        is_larger = bundled_name(self.lexicon) in ("english", "american", "familiar")
        return everyday_words() if is_larger and self.prefer is None else None

    def keeps(self, word: str) -> bool:
        return all(keep(word) for keep in self.filters)

    def tally(self, puzzle: Any) -> Tally:
        return self._direct.tally(puzzle) if self._direct else tally_of(self.find(puzzle))

    def arrange(self, words: list[str]) -> list[str]:
        """The words to list, in the order asked for. They come best first."""
        if self.sort == "alpha":
            words = sorted(words)
        elif self.sort == "length":
            words = sorted(words, key=length_of, reverse=True)
        if self.prefer is not None:
            words = sorted(words, key=self.prefer.holds, reverse=True)
        return words[: self.limit]

    def totals_dict(self, puzzle: Puzzle, count: int, score: int) -> dict[str, Any]:
        """A result's JSON, without its words."""
        totals = {"game": self.game.name, "count": count, "score": score}
        return {"mode": self.mode, **self.describe(puzzle), **totals}

    def native_engine(self, scoring: Scoring) -> "NativeEngine | None":
        with suppress(ImportError):  # installed without a compiler
            if self._wants_native and self.lexicon.trie is not None:
                from letterbag.engines.native.bridge import NativeEngine

                return NativeEngine(self.lexicon, scoring, self.game.lone_q_is_qu)
        return None

    def no_tournament_list(self) -> Iterator[Message]:
        """To follow any message that calls a word unknown."""
        if self.lexicon.source.bundled_language:
            yield (
                f"The list {self.lexicon.name} is no tournament list.",
                Mention(" Give your own with {wordlist}."),
            )

    def check_values(self, tiles: Iterable[str]) -> None:
        for letter in letters_on(dict.fromkeys(tiles)) if self.game.values else ():
            if letter not in self.game.values and letter not in (BLANK, HOLE):
                bare = without_accents(letter)
                raise PuzzleError(
                    f"{self.game.name} has no tile {unbound(letter)!r}. Only a blank plays that letter.",
                    f" Did you mean {bare}?" if bare in self.game.values else "",
                )


def solver_for(kind: type[Kind], heeded: type, lexicon: LexiconLike, options: Mapping[str, Any]) -> Kind:
    """A solver for a function whose typed dict is `heeded`. It is kept, unless a file may change under it."""
    key = (kind, heeded, *options.items()) if options else kind
    try:
        kept = _kept_for_default if lexicon is None else lexicon.derived  # type: ignore[union-attr]
        solver: Kind
        solver, numbers = kept[key]
        if not numbers or all(type(options[name]) is int for name in numbers):  # since True == 1 == 1.0
            return solver
    except (KeyError, TypeError, AttributeError):  # or an option is unhashable, or this is no lexicon
        pass
    if isinstance(lexicon, str | os.PathLike):
        if options.get("wordlist") is not None:
            raise OptionError("Expected one word list; found a second in ", Mention("{wordlist}"), ".")
        return solver_for(kind, heeded, None, {**options, "wordlist": lexicon})
    refuse_unheeded(heeded, options)
    solver = kind(lexicon, options)
    if not _names_a_file(options):
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        with suppress(TypeError):
            kept[key] = solver, [name for name, value in options.items() if type(value) is int]
    return solver


def is_word_search(game: Game, options: Mapping[str, Any]) -> bool:
    return "straight" in (game.moves, options.get("moves"))


def _names_a_file(options: Mapping[str, Any]) -> bool:
    game, prefer, wordlist = map(options.get, ("game", "prefer", "wordlist"))
    return (
        not (isinstance(game, Game | None) or game in game_names())
        or not (isinstance(prefer, Lexicon | None) or prefer in BUNDLED)
        or not (wordlist is None or (isinstance(wordlist, str) and wordlist in BUNDLED))
        or any(map(options.get, ListOptions.__annotations__.keys() - {"wordlist"}))
    )


def _scoring_for(game: Game, options: Mapping[str, Any]) -> Scoring:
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
