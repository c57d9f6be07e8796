"""A lexicon, a game and the options, put together once and then asked about any number of puzzles."""

import os
import sys
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from letterbag import limits
from letterbag.engines.engine import Engine, Play, Scoring, Tally
from letterbag.errors import GameError, Mention, OptionError, PuzzleError
from letterbag.filters import filters_of
from letterbag.games import DEFAULT_GAME, Game, game_names, load_game
from letterbag.letters import check_language, letters_of
from letterbag.lexicon import Lexicon
from letterbag.lexicon.source import BUNDLED, BUNDLED_LANGUAGE
from letterbag.options import ENGINES, SORTS, Name, Options, one_of, some_text, whole_number
from letterbag.puzzle.rack import read_rack
from letterbag.puzzle.tiles import BLANK, HOLE, MOVES, Board, Puzzle, Rack, letters_on

if TYPE_CHECKING:
    from letterbag.engines.native import NativeEngine
    from letterbag.engines.rack_rules import RackRules

RackLike = str | Iterable[str] | Rack
BoardLike = str | Sequence[str] | Sequence[Sequence[str]] | Board

_READING = ("wordlist", "exclude", "no_names", "encoding", "layout")
_CROSSWORD_SIDE = 11  # the smallest board of any crossword game that we know
_MOST_KEPT = 16  # solvers, for one lexicon

_kept_for_default: dict[Hashable, "Solver"] = {}


def solver_for(lexicon: Lexicon | None, options: Options) -> "Solver":
    """A solver, kept from an earlier call unless the options name a file, which may have changed."""
    key = tuple(options.items())
    try:
        kept = _kept_for_default if lexicon is None else lexicon.derived
        return kept[key]
    except (KeyError, TypeError, AttributeError):  # or an option is unhashable, or this is no lexicon
        solver = Solver(lexicon, options)
    if solver.reads_no_file:
        if len(kept) >= _MOST_KEPT:
            kept.clear()
        with suppress(TypeError):  # a list is no key
            kept[key] = solver
    return solver


class Solver:
    """Immutable, and safe to share between threads."""

    def __init__(self, lexicon: Lexicon | None, options: Options) -> None:
        if unknown := sorted(options.keys() - Options.__annotations__.keys()):
            raise OptionError(f"There is no option called {unknown[0]!r:.40}.")
        options = cast(Options, {name: value for name, value in options.items() if value is not None})
        game = DEFAULT_GAME if (named := options.get("game")) is None else named
        prefer = options.get("prefer")
        self.game, self._options = load_game(game), options
        self.lexicon = _lexicon_for(lexicon, self.game, options)
        self.language = self.lexicon.language
        self.scoring = _scoring_for(self.game, options)
        self.filters = filters_of(options, self.language)
        self.sort = one_of("sort", options.get("sort", SORTS[0]), SORTS)
        self.limit = (
            None
            if (limit := options.get("limit")) is None
            else min(whole_number("limit", limit, 0), sys.maxsize)
        )
        self.prefer = None if prefer is None else self._preferred(prefer, options)
        self.arranges = (self.sort, self.limit, self.prefer) != (SORTS[0], None, None)
        self.reads_no_file = (
            (isinstance(game, Game) or game in game_names())
            and (prefer is None or isinstance(prefer, Lexicon) or prefer in BUNDLED)
            and options.keys().isdisjoint(_READING)
        )
        self._choose_engines(options)

    def _preferred(self, prefer: Name | Lexicon, options: Options) -> Lexicon:
        if isinstance(prefer, Lexicon):
            return prefer.in_language(self.language) if self.language else prefer
        encoding, layout = options.get("encoding"), options.get("layout")
        return Lexicon.load(prefer, language=self.language, encoding=encoding, layout=layout)

    def _choose_engines(self, options: Options) -> None:
        asked = options.get("engine", os.environ.get("LETTERBAG_ENGINE", "").lower() or ENGINES[0])
        native = self._native() if one_of("engine", asked, ENGINES) == "native" else None
        self.engine_name = "native" if native else "python"
        self.fell_back = asked != self.engine_name
        self.engine: Engine = native or self._python()
        self.rack_rules = self._rack_rules(options.get("through"))
        self.board_engine = self.engine
        if self.scoring.moves == "straight":
            from letterbag.engines.straight import StraightEngine

            self.board_engine = StraightEngine(self.lexicon, self.scoring)
        # Where no rule or filter stands between the caller and the native engine, it may be asked directly.
        direct = None if self.filters or self.rack_rules else native
        self.direct_racks = direct
        self.direct_boards = direct if self.board_engine is native else None

    def _native(self) -> "NativeEngine | None":
        try:
            from letterbag.engines.native import NativeEngine
        except ImportError:  # installed without a compiler
            return None
        return (
            None
            if self.lexicon.trie is None
            else NativeEngine(self.lexicon, self.scoring, self.game.lone_q_is_qu)
        )

    def _python(self) -> Engine:
        from letterbag.engines.python import PythonEngine

        return PythonEngine(self.lexicon, self.scoring)

    def _rack_rules(self, through: str | None) -> "RackRules | None":
        if through in (None, "") and not self.game.racks_only:
            return None
        from letterbag.engines.rack_rules import RackRules
        from letterbag.puzzle.pattern import Pattern

        table = None if through in (None, "") else Pattern(some_text("through", through), self.language)
        self.check_values(table.written if table else ())
        return RackRules(self.engine, self.game, table)

    def _rules(self) -> Any:
        """The options, with nothing in them that names a file."""
        kept = {name: value for name, value in self._options.items() if name not in _READING}
        return kept | {"game": self.game, "prefer": self.prefer}

    def __reduce__(self) -> tuple[Any, ...]:
        return Solver, (self.lexicon, self._rules())

    def with_words(self, words: Iterable[str]) -> "Solver":
        """The same rules and filters, over other words."""
        return Solver(Lexicon(words), self._rules())

    def with_options(self, **changes: object) -> "Solver":
        return Solver(self.lexicon, self._rules() | changes)

    def was_given(self, option: str) -> bool:
        return option in self._options

    def refuse(self, job: str, *names: str) -> None:
        """Raise for an option that would be ignored."""
        for name in self._options.keys() & names:
            raise OptionError(f"The option {name} means nothing for {job}.")

    def rack(self, rack: RackLike) -> Rack:
        rack = read_rack(rack, self.language)
        self.check_values(rack.tiles)
        if self.game.centre and rack.tiles[0] == BLANK:
            raise PuzzleError(f"In {self.game.name} the first tile is the centre, so it cannot be a blank.")
        return rack

    def board(self, board: BoardLike) -> Board:
        if self.direct_boards and (plain := self.direct_boards.read_plain_board(board)):
            return plain
        from letterbag.puzzle.board import read_board

        self.check_boards_allowed()
        board = read_board(board, self.language, self.game.lone_q_is_qu)
        self.check_values(board.tiles)
        if self.game.full_rack_bonus and _is_crossword(board):
            raise PuzzleError(
                f"This board is mostly empty, like a game of {self.game.name} in play. Tracing words from "
                "cell to cell would not give its plays.",
                Mention(" Solve your rack, with the letters on the table in {through}."),
            )
        return board

    def check_boards_allowed(self) -> None:
        if self.rack_rules:
            what = "--through is" if self.rack_rules.through else f"The game {self.game.name} is"
            raise OptionError(f"{what} for racks; found a board.")

    def check_values(self, tiles: Iterable[str]) -> None:
        if values := self.game.values:
            for letter in letters_on(dict.fromkeys(tiles)):
                if letter not in values and letter not in (BLANK, HOLE):
                    raise PuzzleError(
                        f"{self.game.name} has no tile {letter!r}. Only a blank plays that letter."
                    )

    def engine_for(self, puzzle: Puzzle) -> Engine:
        return self.board_engine if isinstance(puzzle, Board) else self.rack_rules or self.engine

    def find(self, puzzle: Puzzle) -> list[str]:
        """The puzzle's words that pass the filters, best first."""
        return self.sift(self.engine_for(puzzle).find(puzzle))

    def sift(self, words: list[str]) -> list[str]:
        for keep in self.filters:
            words = list(filter(keep, words))
        return words

    def play(self, puzzle: Puzzle | None, words: Sequence[str]) -> list[Play | None]:
        """With no puzzle, a word is played at its face value."""
        if puzzle is None:
            return [Play(score, (), ()) for score in self.scores(None, words)]
        return self.engine_for(puzzle).play(puzzle, words)

    def scores(self, puzzle: Puzzle | None, words: Sequence[str]) -> list[int]:
        """The scores of words that the puzzle holds."""
        game, spelt = self.game, map(letters_of, words)
        if not (game.values or game.full_rack_bonus or game.pangram_bonus):
            return [game.points[len(letters)] for letters in spelt]
        if puzzle is None:
            return [game.points[len(x)] + sum([game.values.get(letter, 0) for letter in x]) for x in spelt]
        return [play.score if play else 0 for play in self.play(puzzle, words)]

    def tally(self, puzzle: Puzzle) -> Tally:
        if not self.filters:
            return self.engine_for(puzzle).tally(puzzle)
        from letterbag.engines.scores import tally_of

        words = self.find(puzzle)
        return tally_of(dict(zip(words, self.scores(puzzle, words), strict=True)))

    def arrange(self, words: list[str]) -> list[str]:
        """The words to list, in the order asked for. They come best first."""
        if self.sort == "alpha":
            words = sorted(words)
        elif self.sort == "length":
            words = sorted(words, key=lambda word: -len(letters_of(word)))
        if self.prefer is not None:
            words = sorted(words, key=self.prefer.is_word, reverse=True)
        return words if self.limit is None else words[: self.limit]


def _is_crossword(board: Board) -> bool:
    empty = board.tiles.count(HOLE) + board.tiles.count(BLANK)
    return min(board.rows, board.columns) >= _CROSSWORD_SIDE and 2 * empty > len(board.tiles)


@cache
def _default_lexicon(language: str | None) -> Lexicon:
    return Lexicon.load(language=language)


def _lexicon_for(lexicon: Lexicon | None, game: Game, options: Options) -> Lexicon:
    language = options.get("language", game.language)
    if language is not None:
        check_language(language)
    reading: dict[str, Any] = {name: value for name in _READING if (value := options.get(name))}
    if lexicon is None:
        lexicon = Lexicon.load(language=language, **reading) if reading else _default_lexicon(language)
    elif not isinstance(lexicon, Lexicon):
        raise OptionError(f"Expected a Lexicon, as from Lexicon.load; found {type(lexicon).__name__}.")
    elif reading:
        raise OptionError(f"{next(iter(reading))} says how to read a word list; give it to Lexicon.load.")
    if lexicon.bundled and language not in (None, BUNDLED_LANGUAGE):
        raise (OptionError if "language" in options else GameError)(
            f"Expected a word list in the language {language}; the bundled lists are English.",
            Mention(" Name yours with {wordlist}."),
        )
    return lexicon.in_language(language) if language else lexicon


def _scoring_for(game: Game, options: Options) -> Scoring:
    least, most, exact = (
        None if (value := options.get(name)) is None else whole_number(name, value, 1)
        for name in ("min_length", "max_length", "length")
    )
    if least and most and least > most:
        raise OptionError(f"Expected min_length to be at most max_length; found {least} and {most}.")
    least, most = least or game.min_length, min(most or game.max_length, limits.WORD_LETTERS)
    if exact:
        least, most = max(least, exact), min(most, exact)
    moves = one_of("moves", options.get("moves", game.moves), MOVES)
    bonus = game.full_rack_bonus
    return Scoring(least, most, moves, game.points, game.values, game.rack_size, bonus, game.reuse)
