"""Random boards and racks from a game's dice or bag.

Only `rng.random()` is called: Python keeps its sequence for a seed from one version to the next.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import TypeVar

from letterbag.errors import OptionError
from letterbag.games import DEFAULT_GAME, load_game
from letterbag.games.rules import Die, Game
from letterbag.letters import letters_of
from letterbag.puzzle.tiles import BLANK, Board, Rack

Dice = Sequence[Die]  # a tile in a bag is a die with one face
Item = TypeVar("Item")

_MADE_BAG = 300  # tiles


def roll_board(game: Game, rows: int, columns: int, rng: Random) -> Board:
    return Board(columns, tuple(roll_dice(board_dice(game, rows, columns), rows * columns, rng)))


def roll_rack(game: Game, tiles: int, rng: Random) -> Rack:
    if game.reuse or game.rack_minimums:
        return Rack(tuple(roll_dice(_loose(_pick(game, tiles, rng)), tiles, rng)))
    return Rack(tuple(roll_dice(rack_dice(game), tiles, rng)))


def with_bag_of(game: Game, counts: Mapping[str, int]) -> Game:
    """The game with no dice, and a bag in which letters are as frequent as in these counts."""
    counts = {letter: count for letter, count in counts.items() if not game.values or letter in game.values}
    if not counts:
        return game
    scale = _MADE_BAG / sum(counts.values())
    bag = [letter for letter in sorted(counts) for _ in range(max(1, round(counts[letter] * scale)))]
    blanks = [BLANK] * round(_MADE_BAG * game.bag.count(BLANK) / (len(game.bag) or 1))
    minimums = tuple((group, least) for group, least in game.rack_minimums if group.intersection(bag))
    return replace(game, dice=(), bag=(*bag, *blanks), rack_minimums=minimums)


def roll_dice(dice: Dice, count: int, rng: Random) -> list[str]:
    """Roll `count` dice in a random order, each once until the set runs out and is used again."""
    random = rng.random
    rolled: list[str] = []
    while len(rolled) < count:
        left = list(dice)
        for choices in range(len(left), max(0, len(left) - count + len(rolled)), -1):
            draw = random() * choices  # its whole part picks the die, and its fraction the face
            die = left.pop(index := int(draw))
            rolled.append(die[int((draw - index) * len(die))])
    return rolled


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    return sorted(items, key=lambda _: rng.random())


def one_from(items: Sequence[Item], rng: Random) -> Item:
    return items[int(rng.random() * len(items))]


def has_minimums(rack: Sequence[str], game: Game) -> bool:
    wanted = _minimums(game, len(rack)).items()
    return all(sum(tile in group for tile in rack) >= least for group, least in wanted)


def _minimums(game: Game, count: int) -> dict[frozenset[str], int]:
    """A short rack holds its share."""
    return {group: n * min(count, game.rack_size) // game.rack_size for group, n in game.rack_minimums}


def _pick(game: Game, count: int, rng: Random) -> list[str]:
    """Draw a rack's minimums, then the rest; where letters may be reused, no letter twice."""
    dice = rack_dice(game)
    if game.reuse:
        dice = [kept for die in dice if (kept := tuple(filter(_is_letter, die)))]
        if count > (letters := len({face for die in dice for face in die})):
            raise OptionError(f"Expected a rack of {letters} different letters at most; found {count}.")
    rack: list[str] = []
    draws = _draws(dice, rng)
    wanted = _minimums(game, count)
    if game.reuse:
        wanted = {group: min(least, len(group.intersection(game.bag))) for group, least in wanted.items()}
    while len(rack) < count:
        tile = next(draws)
        group = next((group for group, least in wanted.items() if least and tile in group), None)
        if game.reuse and tile in rack:
            continue
        if group:
            wanted[group] -= 1
        if group or len(rack) + sum(wanted.values()) < count:
            rack.append(tile)
    return rack


def _draws(dice: Dice, rng: Random) -> Iterator[str]:
    while True:
        yield from roll_dice(dice, len(dice), rng)


def _is_letter(tile: str) -> bool:
    return tile != BLANK and len(letters_of(tile)) == 1


@lru_cache(maxsize=64)
def board_dice(game: Game, rows: int, columns: int) -> Dice:
    """The dice made for this size; failing that the bag; failing that the first set of dice."""
    source = _source(game)
    dice = dict(source.dice).get((rows, columns)) or _loose(source.bag) or source.dice[0][1]
    # No blanks, and a q read as it is on this game's boards.
    q = "qu" if game.lone_q_is_qu and (not game.values or "u" in game.values) else "q"
    return _with_values([tuple(q if f == "q" else f for f in die) for die in dice if die != (BLANK,)], game)


@lru_cache(maxsize=64)
def rack_dice(game: Game) -> Dice:
    source = _source(game)
    return _with_values(_loose(source.bag) or source.dice[0][1], game)


def _source(game: Game) -> Game:
    return game if game.dice or game.bag else load_game(DEFAULT_GAME)


def _loose(tiles: Sequence[str]) -> Dice:
    return [(tile,) for tile in tiles]


def _with_values(dice: Dice, game: Game) -> Dice:
    """Only the faces that can be scored: borrowed dice may show letters that the game lacks."""
    if not game.values:
        return dice
    scored = {BLANK, *game.values}
    kept = [faces for die in dice if (faces := tuple(f for f in die if scored.issuperset(letters_of(f))))]
    return kept or _loose(sorted(game.values))
