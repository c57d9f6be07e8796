"""A crossword game with its list and engine: what checks a position, and searches it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from operator import add
from typing import TYPE_CHECKING, Literal, get_args

from letterbag import limits
from letterbag.advice import THINK
from letterbag.engines.crossword import CrosswordRules, Entry, Keeps, Shortlist
from letterbag.errors import GameError, Message, PuzzleError
from letterbag.games import game_names, load_game
from letterbag.letters import length_of, unbound
from letterbag.puzzle.crossword.position import Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.puzzle.syntax import quoted
from letterbag.puzzle.tiles import BLANK
from letterbag.solving.hints import bare_tile_hints, no_tournament_list, tile_hints
from letterbag.solving.options import one_of, whole_number
from letterbag.solving.settings import Settings

if TYPE_CHECKING:
    from letterbag.advice.advice import Advice
    from letterbag.advice.adviser import Adviser

PlaySort = Literal["score", "value"]

_NAMED = 5  # in one hint


class Tabletop:
    def __init__(self, settings: Settings, like: "Tabletop | None" = None) -> None:
        """It takes what tiles are worth from one that it is `like`, so as not to learn that twice."""
        game = settings.game
        if game.board is None:
            others = ", ".join(name for name in game_names() if load_game(name).board)
            raise GameError(f"The game {game.name} has no crossword board.\nThose that have are {others}.")
        self.settings, self.board = settings, game.board
        lengths = range(max(2, game.min_length), game.max_length + 1)
        self.rules = CrosswordRules(settings.scoring, game.board, lengths)
        self.engine = settings.engines.for_plays(self.rules)
        self.by_value = one_of("sort", settings.sort, get_args(PlaySort)) == "value"
        self.think = whole_number("think", settings.options.get("think", THINK), 0, limits.CROSSWORD_THINK)
        self._adviser: Adviser | None = None
        self._like: Adviser | None = like._adviser if like else None

    def __reduce__(self) -> tuple[type["Tabletop"], tuple[Settings]]:
        return Tabletop, (self.settings,)

    def check_tiles(self, position: Position) -> None:
        game = self.settings.game
        if len(position.rack) > game.rack_size:
            example = f"[{game.long_letters[0]}]" if game.long_letters else ""
            raise PuzzleError(
                f"A {game.name} rack has {game.rack_size} tiles at most; "
                f"{quoted(written_rack(position.rack, self.settings.folding))} has {len(position.rack):,}.",
                f" A tile of several letters is written {example}." if example else "",
            )
        for tile in position.rack:
            if length_of(tile) > 1:
                raise PuzzleError(f"{quoted(unbound(tile))} in the rack is not one letter of {game.name}.")
        self.settings.check_values(position.rack)
        for laid in position.tiles():
            try:
                self.settings.check_values([laid.tile])
            except PuzzleError as error:
                raise PuzzleError(f"On {position.name(laid.square)}: ", *error.args) from None

    def shortlist(self, position: Position, limit: int | None) -> Shortlist:
        """In order, with preferred words first. It runs on past the limit to the last play that ties."""
        first, *others = self._groups()
        found = self._find(position, limit, first)
        for keeps in others:
            rest = self._find(position, limit and max(0, limit - found.plays), keeps)
            found = Shortlist(*map(add, found, rest))
        return found

    def top(self, position: Position) -> list[Entry] | None:
        """The entries of a shortlist of one, if there is a quicker way to those than to count every play."""
        keeps, *others = self._groups()
        entries = None if others else self.engine.top(position, keeps)
        return entries and self.in_order(entries)

    def in_order(self, entries: list[Entry]) -> list[Entry]:
        return sorted(entries, key=_as_spelt if self.settings.game.long_letters else None)

    def advice(self, position: Position) -> "list[Advice]":
        """On the preferred words and the exchanges, and then on any other words."""
        advise = partial(self.adviser().advise, position, think=self.think, everyday=self.settings.everyday)
        limit, (first, *others) = self.settings.limit, self._groups()
        found = advise(limit, keeps=first, exchanges=not self.settings.filters)
        limit = limit and max(0, limit - len(found.choices))
        return [found, *(advise(limit, keeps=keeps) for keeps in others)]

    def adviser(self, progress: Callable[[float], object] | None = None) -> "Adviser":
        """The first call may take seconds, to learn what the game's tiles are worth."""
        if self._adviser is None:
            from letterbag.advice.adviser import Adviser

            game, lexicon = self.settings.game, self.settings.lexicon
            self._adviser = Adviser(game, lexicon, self.rules, self.engine, progress, self._like)
        return self._adviser

    def _groups(self) -> list[Keeps]:
        """Which words to list: those preferred and then the rest, or else all together."""
        keeps: Keeps = cache(self.settings.keeps) if self.settings.filters else None
        if (prefer := self.settings.prefer) is None:
            return [keeps]
        is_preferred = cache(prefer.holds)

        def those(preferred: bool) -> Callable[[str], bool]:
            return lambda word: is_preferred(word) == preferred and (keeps is None or keeps(word))

        return [those(True), those(False)]

    def _find(self, position: Position, limit: int | None, keeps: Keeps) -> Shortlist:
        plays, score, entries = self.engine.find(position, limit, keeps)
        return Shortlist(plays, score, self.in_order(entries))

    def unknown(self, words: Sequence[str]) -> list[str]:
        lexicon = self.settings.lexicon
        return lexicon.as_spelt([word for word in dict.fromkeys(words) if not lexicon.holds(word)])

    def hints(self, position: Position) -> Iterator[Message]:
        settings = self.settings
        yield from position.guesses[:_NAMED]
        if unknown := self.unknown(list(position.words())):
            named = ", ".join(unknown[:_NAMED]) + (" and more" if len(unknown) > _NAMED else "")
            yield (f"The board has words that the list lacks: {named}.",)
            yield from no_tournament_list(settings)
        seen = Counter([*position.rack, *(laid.tile for laid in position.tiles())])
        bag = Counter(settings.game.bag)
        for tile in sorted(seen - bag)[:_NAMED] if bag else ():
            name = "blank" if tile == BLANK else written_rack([tile], settings.folding)
            yield (f"The board and rack have {seen[tile]} of the tile {name}; the bag holds {bag[tile]}.",)
        yield from tile_hints(settings, position.rack)
        yield from bare_tile_hints(settings, "".join([*position.rack, *position.squares]))


def _as_spelt(entry: Entry) -> tuple[int, str, Entry]:
    return entry[0], unbound(entry[1].word), entry
