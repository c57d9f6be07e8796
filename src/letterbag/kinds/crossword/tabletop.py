"""A crossword game with its list and engine: what checks a position, and searches it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from letterbag.engines.crossword import CrosswordRules, Entry, Keeps, Shortlist
from letterbag.errors import GameError, Message, PuzzleError
from letterbag.games import game_names, load_game
from letterbag.letters import length_of, unbound
from letterbag.puzzle.crossword.position import Position
from letterbag.puzzle.crossword.symbols import written_rack
from letterbag.puzzle.syntax import quoted
from letterbag.puzzle.tiles import BLANK
from letterbag.solving.hints import bare_tile_hints, no_tournament_list, tile_hints
from letterbag.solving.settings import Settings

_NAMED = 5  # in one hint


class Tabletop:
    def __init__(self, settings: Settings) -> None:
        game = settings.game
        if game.board is None:
            others = ", ".join(name for name in game_names() if load_game(name).board)
            raise GameError(f"The game {game.name} has no crossword board.\nThose that have are {others}.")
        self.settings, self.board = settings, game.board
        lengths = range(max(2, game.min_length), game.max_length + 1)
        self.rules = CrosswordRules(settings.scoring, game.board, lengths)
        self.engine = settings.engines.for_plays(self.rules)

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
        keeps: Keeps = cache(self.settings.keeps) if self.settings.filters else None
        if (prefer := self.settings.prefer) is None:
            return self._in_order(position, limit, keeps)
        is_preferred = cache(prefer.holds)

        def those(preferred: bool) -> Callable[[str], bool]:
            return lambda word: is_preferred(word) == preferred and (keeps is None or keeps(word))

        first = self._in_order(position, limit, those(True))
        rest = self._in_order(position, limit and max(0, limit - first.plays), those(False))
        return Shortlist(first.plays + rest.plays, first.score + rest.score, first.entries + rest.entries)

    def _in_order(self, position: Position, limit: int | None, keeps: Keeps) -> Shortlist:
        found = self.engine.find(position, limit, keeps)
        found.entries.sort(key=_as_spelt if self.settings.game.long_letters else None)
        return found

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
