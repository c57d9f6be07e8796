"""Rolls that hold a chosen word, and that the game's real dice or bag could still have given."""

from random import Random

from letterbag.errors import OptionError
from letterbag.games import Game
from letterbag.kinds.board import BoardKind
from letterbag.letters import letters_of, unbound
from letterbag.making.dice import Dice, board_dice, has_minimums, rack_dice, roll_dice, shuffled
from letterbag.puzzle.tiles import BLANK, MOVES, Board, Rack


def board_with(word: str, kind: BoardKind, size: tuple[int, int], rng: Random) -> Board | None:
    """None if this try found no room for the word."""
    rows, columns = size
    tiles, rest = _roll_with(word, board_dice(kind.settings.game, rows, columns), rows * columns, rng)
    if not kind.may_turn and len(tiles) > max(size):
        raise OptionError(
            f"{unbound(word)!r} takes {len(tiles)} cells in a line; the board is {rows}x{columns}."
        )
    path = _random_path(len(tiles), rows, columns, kind, rng)
    if path is None:
        return None
    for cell, tile in sorted(zip(path, tiles, strict=True)):
        rest.insert(cell, tile)
    return Board(columns, tuple(rest))


def rack_with(word: str, game: Game, count: int, rng: Random) -> Rack | None:
    """None if this try broke one of the game's rules for racks."""
    needed = "".join(dict.fromkeys(letters_of(word))) if game.reuse else word
    tiles, rest = _roll_with(needed, rack_dice(game), count, rng)
    rack = shuffled(tiles + rest, rng)
    if game.reuse and (len(set(rack)) < count or BLANK in rack):
        return None
    return Rack(tuple(rack)) if has_minimums(rack, game) else None


def _roll_with(word: str, dice: Dice, count: int, rng: Random) -> tuple[list[str], list[str]]:
    """The tiles that spell the word, each from a die of its own, and the rest of the roll."""
    tiles = _cut(word, {face for die in dice for face in die})
    if len(tiles) > count:
        raise OptionError(f"{unbound(word)!r} takes {len(tiles)} tiles; the puzzle has {count}.")
    dice = [dice[at] for at in shuffled([*range(len(dice))] * -(-count // len(dice)), rng)]
    shows: dict[int, int] = {}  # by die, the place in `tiles` that it shows

    def find_die(at: int, asked: set[int]) -> bool:
        """Take a free die, or one whose tile can move to another."""
        fitting = [number for number, die in enumerate(dice) if tiles[at] in die and number not in asked]
        for number in sorted(fitting, key=shows.__contains__):
            asked.add(number)
            if number not in shows or find_die(shows[number], asked):
                shows[number] = at
                return True
        return False

    for at in range(len(tiles)):
        if not find_die(at, set()):
            tiles[at] = BLANK
            if not find_die(at, set()):
                raise OptionError(f"This game's tiles cannot spell {unbound(word)!r}.")
    free = [die for number, die in enumerate(dice) if number not in shows]
    return tiles, roll_dice(free, count - len(tiles), rng)


def _cut(word: str, faces: set[str]) -> list[str]:
    """Cut a word into tiles, the longest face first."""
    tiles = []
    while word:
        tiles.append(max(letters_of(word)[0], *filter(word.startswith, faces), "", key=len))
        word = word[len(tiles[-1]) :]
    return tiles


def _random_path(length: int, rows: int, columns: int, kind: BoardKind, rng: Random) -> list[int] | None:
    steps = list(MOVES[kind.settings.scoring.moves])
    if not kind.may_turn:
        steps = shuffled(steps, rng)[:1]
    path = [divmod(int(rng.random() * rows * columns), columns)]
    while len(path) < length:
        near = [(path[-1][0] + down, path[-1][1] + across) for down, across in shuffled(steps, rng)]
        free = [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < columns and (r, c) not in path]
        if not free:
            return None
        path.append(free[0])
    return [row * columns + column for row, column in path]
