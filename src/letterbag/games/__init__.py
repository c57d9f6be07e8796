"""Games as data: the rules and scoring of each are one TOML file, built in or the user's own."""

import marshal
import os
import zlib
from collections.abc import Sequence
from functools import cache

from letterbag.errors import GameError, LetterbagError, LimitError
from letterbag.games.gamefile import game_of, keys_in, read_game
from letterbag.games.rules import Game, Premiums
from letterbag.letters import printable
from letterbag.lexicon import cache as stored
from letterbag.limits import GAME_BYTES
from letterbag.puzzle.syntax import kind_of, quoted

__all__ = ["DEFAULT_GAME", "Game", "game_names", "game_text", "load_game"]

DEFAULT_GAME = "plain"

_FOLDER = os.path.join(os.path.dirname(__file__), "builtin")
_HEADING = "# To make your own game, save this as mine.toml, edit it, and give mine.toml as the game.\n"
_COMMENTS = {  # for the tables that have none of their own
    "[points]": "Points by a word's length in letters. A length that is not listed scores as the nearest "
    "listed\n# below it, plus per_extra_letter for each further letter.",
    "[values]": "What each letter scores. A blank scores 0, and only a blank plays a letter "
    "that is not listed.",
    "[bag]": "How many of each tile the bag holds, for rolling. _ is the blank.",
}


def load_game(game: str | os.PathLike[str] | Game) -> Game:
    """A built-in game by its name, or the game in a TOML file. A name wins over a file of that name."""
    if isinstance(game, Game):
        return game
    if not isinstance(game, str | os.PathLike):
        raise GameError(f"Expected a game's name or file; found {kind_of(game)}.")
    return _built_in(name) if (name := name_in(game)) else _from_file(os.fsdecode(game))


def name_in(game: object, others: Sequence[str] = ()) -> str | None:
    """None if it is no name, as a file is not. `others` are names that the caller takes beside the games'."""
    if not isinstance(game, str):
        return None
    is_file = os.path.dirname(game) or "." in game or os.path.isfile(game)
    return None if is_file and game not in [*game_names(), *others] else _name_of(game, others)


def game_names() -> list[str]:
    return sorted(file.removesuffix(".toml") for file in os.listdir(_FOLDER) if file.endswith(".toml"))


def is_built_in(game: Game) -> bool:
    """By its rules too, since a user's file may have the name of one of ours."""
    return game.name in game_names() and game == _built_in(game.name)


def game_text(name: str) -> str:
    """A built-in game's TOML, to copy and edit."""
    with open(os.path.join(_FOLDER, f"{_name_of(name)}.toml"), encoding="utf-8") as file:
        text = file.read()
    for table, comment in _COMMENTS.items():
        text = text.replace(f"\n\n{table}", f"\n\n# {comment}\n{table}")
    return _HEADING + text


@cache
def _built_in(name: str) -> Game:
    """Its keys are kept in the cache, as importing tomllib takes longer than most searches."""
    text, file = game_text(name), f"{name}.toml"
    key = f"{name}-{zlib.crc32(text.encode()):08x}"
    if not (parts := stored.load(key)):
        stored.store(key, parts := [marshal.dumps(keys_in(text, file))])
    return game_of(marshal.loads(parts[0]), name, file, _board_of)


def _board_of(name: str) -> Premiums | None:
    return _built_in(name).board if name in game_names() else None


def _from_file(path: str) -> Game:
    from letterbag.files import read_file
    from letterbag.files.text import decode

    try:
        text, _ = decode(read_file(path, GAME_BYTES, "game file"), path)
    except LimitError:
        raise
    except LetterbagError as error:
        raise GameError(*error.args) from None
    name = os.path.splitext(os.path.basename(path))[0]
    return read_game(text, printable(name), printable(path), _board_of)


def _name_of(typed: str, others: Sequence[str] = ()) -> str:
    """Of the built-in game that is called so, whatever its capitals and gaps."""
    if typed in (names := sorted([*game_names(), *others])):
        return typed
    from letterbag.slips import did_you_mean, nearest, same_name

    found = kind_of(typed) + "."
    if isinstance(typed, str):
        if name := same_name(typed, names):
            return name
        by_name = {_built_in(name).about: name for name in game_names()} | {name: name for name in names}
        near = nearest(typed, names) or nearest(typed, by_name)  # as from Words With Friends to wwf
        found = f"{quoted(typed)}.{did_you_mean(near and by_name[near])}"
    raise GameError(f"There is no game called {found}\nThe games are {', '.join(names)}.")
