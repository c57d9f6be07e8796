"""Rolls worth playing: racks with a word that uses every letter, and boards with no idle cell."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from letterbag.errors import OptionError
from letterbag.games import Game
from letterbag.kinds.board import BoardKind
from letterbag.kinds.rack import RackKind
from letterbag.letters import letters_of, unbound
from letterbag.making.dice import has_minimums, one_from
from letterbag.making.scrambles import scrambled
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.tiles import Board, Rack
from letterbag.solving.lists import rude_words
from letterbag.solving.result import Result

_REROLLS = 30


def pangrams(kind: RackKind, tiles: int, hidden: str | None) -> list[str]:
    """The words that fill a rack which also spells `hidden`: the everyday ones, if there are any."""
    game, lexicon = kind.settings.game, kind.settings.lexicon
    needed = Counter(_tiles_of(hidden or "", game))

    def suits(word: str) -> bool:
        rack = _tiles_of(word, game)
        return (
            len(rack) == tiles
            and game.min_length <= len(letters_of(word)) <= game.max_length
            and word not in rude_words()
            and lexicon.holds(word)
            and (not needed or needed <= Counter(rack))
            and (not game.values or all(tile in game.values for tile in rack))
            and has_minimums(rack, game)
        )

    for known in filter(None, (kind.settings.everyday, lexicon)):
        if words := sorted(filter(suits, known.starting_with(""))):
            return words
    size = counted(tiles, "different letter" if game.reuse else "letter")
    holding = f" that holds the letters of {unbound(hidden)!r}" if hidden else ""
    raise OptionError(
        f"A rack of {game.name} has a word that uses every letter, "
        f"and {lexicon.name} has no word of {size}{holding}."
    )


def rack_from(words: Sequence[str], game: Game, rng: Random) -> Rack:
    return Rack(scrambled(_tiles_of(one_from(words, rng), game), (), rng))


def _tiles_of(word: str, game: Game) -> Sequence[str]:
    return list(dict.fromkeys(letters_of(word))) if game.reuse else letters_of(word)


def with_every_cell_used(
    kind: BoardKind, throw: Callable[[], Board | None], reroll: Callable[[], Board | None]
) -> Board | None:
    """Idle cells are rolled again, since a large board is never right at one throw."""
    if not (board := throw()):
        return None
    idle = set(range(len(board.tiles)))
    for _ in range(_REROLLS):
        used = {row * board.columns + column for row, column in Result(kind, board).cells_used()}
        if not (idle := idle - used):
            return board
        fresh = (reroll() or board).tiles
        tiles = (fresh[cell] if cell in idle else tile for cell, tile in enumerate(board.tiles))
        board = board._replace(tiles=tuple(tiles))
    return None
