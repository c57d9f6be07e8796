"""A rack, and a crossword board in play."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

from letterbag.engines.contract import Tally
from letterbag.engines.crossword import CrosswordRules, Entry, Keeps, PlayEngine, Shortlist
from letterbag.errors import GameError, Mention, Message, PuzzleError
from letterbag.games import game_names, load_game
from letterbag.letters import length_of, unbound
from letterbag.lexicon import Lexicon
from letterbag.puzzle.crossword.cgp import written_board
from letterbag.puzzle.crossword.forms import read_position
from letterbag.puzzle.crossword.position import Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.puzzle.rack import read_rack
from letterbag.puzzle.syntax import quoted
from letterbag.puzzle.tiles import BLANK
from letterbag.solving.kinds.rack import RackLike
from letterbag.solving.solver import Solver

if TYPE_CHECKING:
    from letterbag.engines.native.crossword import NativePlaySearch

PositionLike = str | Sequence[str] | None

CROSSWORD_GAME = "scrabble"  # the default
_NAMED = 5  # in one hint


class PositionSolver(Solver[Position]):
    mode = "play"

    def __init__(self, lexicon: Lexicon | None, options: Mapping[str, Any]) -> None:
        game = load_game(CROSSWORD_GAME if options.get("game") is None else options["game"])
        if game.board is None:
            others = ", ".join(name for name in game_names() if load_game(name).board)
            raise GameError(f"The game {game.name} has no crossword board.\nThose that have are {others}.")
        self.board = game.board
        super().__init__(lexicon, {**options, "game": game})

    def make_engine(self) -> Any:
        """A PlayEngine: a position has a play for each place of a word, where other puzzles have one."""
        lengths = range(max(2, self.game.min_length), self.game.max_length + 1)
        self.rules = CrosswordRules(self.scoring, self.board, lengths)
        self._native = self._native_search()
        self._search: PlayEngine = self._native or self._python_search()
        if self.native and not self._native:
            self.engine_name, self.fell_back = "python", True
        return self._search

    def _native_search(self) -> "NativePlaySearch | None":
        with suppress(ImportError):  # installed without a compiler
            if self.native:
                from letterbag.engines.native.crossword import NativePlaySearch

                return NativePlaySearch(self.lexicon, self.rules)
        return None

    def _python_search(self) -> PlayEngine:
        from letterbag.engines.python.crossword import PlaySearch

        return PlaySearch(self.lexicon, self.rules)

    def read(self, typed: PositionLike, rack: RackLike | None = None, needs_rack: bool = True) -> Position:
        """A rack that is given takes the place of the position's own."""
        if rack is None and self._native and (position := self._native.read_cgp(typed)):
            return position
        position = read_position(typed, self.board.size, self.folding, self.game.rack_size)
        if rack is not None:
            position = position._replace(rack=read_rack(rack, self.folding).tiles)
        if needs_rack and not position.rack:
            raise PuzzleError(
                "Expected a rack; none was given, and the position has none for the next player."
            )
        self.check_tiles(position)
        return position

    def check_tiles(self, position: Position) -> None:
        if len(position.rack) > self.game.rack_size:
            example = f"[{self.game.long_letters[0]}]" if self.game.long_letters else ""
            raise PuzzleError(
                f"A {self.game.name} rack has {self.game.rack_size} tiles at most; "
                f"{quoted(written_rack(position.rack, self.folding))} has {len(position.rack):,}.",
                f" A tile of several letters is written {example}." if example else "",
            )
        for tile in position.rack:
            if length_of(tile) > 1:
                raise PuzzleError(
                    f"{quoted(unbound(tile))} in the rack is not one letter of {self.game.name}."
                )
        self.check_values(position.rack)
        for laid in position.tiles():
            try:
                self.check_values([laid.tile])
            except PuzzleError as error:
                raise PuzzleError(f"On {position.name(laid.square)}: ", *error.args) from None

    def shortlist(self, position: Position, limit: int | None) -> Shortlist:
        """In order, with preferred words first. It runs on past the limit to the last play that ties."""
        keeps: Keeps = cache(self.keeps) if self.filters else None
        if (prefer := self.prefer) is None:
            return self._in_order(position, limit, keeps)
        is_preferred = cache(prefer.holds)

        def those(preferred: bool) -> Callable[[str], bool]:
            return lambda word: is_preferred(word) == preferred and (keeps is None or keeps(word))

        first = self._in_order(position, limit, those(True))
        rest = self._in_order(position, limit and max(0, limit - first.plays), those(False))
        return Shortlist(first.plays + rest.plays, first.score + rest.score, first.entries + rest.entries)

    def _in_order(self, position: Position, limit: int | None, keeps: Keeps) -> Shortlist:
        found = self._search.find(position, limit, keeps)
        found.entries.sort(key=_as_spelt if self.game.long_letters else None)
        return found

    def tally(self, position: Position) -> Tally:
        found = self.shortlist(position, 0)
        return Tally(found.plays, found.score, ())

    def tiles(self, position: Position) -> Sequence[str]:
        return position.rack

    def describe(self, position: Position) -> dict[str, Any]:
        return {
            "letters": list(map(unbound, position.rack)),
            "position": written_board(position, self.folding),
        }

    def unknown(self, words: Sequence[str]) -> list[str]:
        return self.lexicon.as_spelt([word for word in dict.fromkeys(words) if not self.lexicon.holds(word)])

    def rule_hints(self, position: Position) -> Iterator[Message]:
        yield from ((guess,) for guess in position.guesses[:_NAMED])
        if unknown := self.unknown(list(position.words())):
            named = ", ".join(unknown[:_NAMED]) + (" and more" if len(unknown) > _NAMED else "")
            yield (f"The board has words that the list lacks: {named}.",)
            yield from self.no_tournament_list()
        seen = Counter([*position.rack, *(laid.tile for laid in position.tiles())])
        bag = Counter(self.game.bag)
        for tile in sorted(seen - bag)[:_NAMED] if bag else ():
            name = "blank" if tile == BLANK else written_rack([tile], self.folding)
            yield (f"The board and rack have {seen[tile]} of the tile {name}; the bag holds {bag[tile]}.",)


def with_lexicon(typed: object, lexicon: object, options: Mapping[str, Any]) -> Mapping[str, Any]:
    """The options, with the list that a record's #lexicon stands for if the user named none."""
    named = _lexicon_of(typed) if lexicon is None and not options.get("wordlist") else None
    if named is None or named[1] is None:
        return options
    game = load_game(options.get("game") or CROSSWORD_GAME)
    return (
        {**options, "wordlist": named[1]}
        if (options.get("language") or game.language) in (None, "en")
        else options
    )


def lexicon_hints(typed: object, solver: Solver, options: Mapping[str, Any]) -> Iterator[Message]:
    """Which list was taken for a record's own."""
    if not options.get("wordlist") and (named := _lexicon_of(typed)):
        taken = solver.lexicon.name
        like = "so the list is" if named[1] == taken else "which is not bundled, so the list is"
        yield (
            f"The record's lexicon is {named[0]}, {like} {taken}.",
            Mention(" Name another with {wordlist}."),
        )


def _lexicon_of(typed: object) -> tuple[str, str | None] | None:
    if not (isinstance(typed, str) and "#lexicon" in typed):
        return None
    from letterbag.puzzle.crossword.gcg import lexicon_in

    return lexicon_in(typed)


def _as_spelt(entry: Entry) -> tuple[int, str, Entry]:
    return entry[0], unbound(entry[1].word), entry
