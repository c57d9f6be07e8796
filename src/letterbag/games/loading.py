"""Finding a game by its name or its file."""

import os
from functools import cache

from letterbag.errors import GameError, LetterbagError, LimitError
from letterbag.games.game import Game
from letterbag.games.gamefile import read_game
from letterbag.letters import printable
from letterbag.limits import GAME_BYTES
from letterbag.puzzle.syntax import kind_of, quoted

DEFAULT_GAME = "plain"

_FOLDER = os.path.dirname(__file__)


def load_game(game: str | os.PathLike[str] | Game) -> Game:
    """A built-in game by its name, or the game in a TOML file. A name wins over a file of that name."""
    if isinstance(game, Game):
        return game
    if isinstance(game, str) and game in _names():
        return _built_in(game)
    if not isinstance(game, str | os.PathLike):
        raise GameError(f"Expected a game's name or file; found {kind_of(game)}.")
    if isinstance(game, str) and not (os.path.dirname(game) or "." in game or os.path.isfile(game)):
        raise _unknown(game)
    return _from_file(os.fsdecode(game))


def game_names() -> list[str]:
    return list(_names())


def game_text(name: str) -> str:
    """A built-in game's TOML, to copy and edit."""
    if name not in _names():
        raise _unknown(name)
    with open(os.path.join(_FOLDER, f"{name}.toml"), encoding="utf-8") as file:
        return file.read()


@cache
def _names() -> tuple[str, ...]:
    return tuple(sorted(file.removesuffix(".toml") for file in os.listdir(_FOLDER) if file.endswith(".toml")))


@cache
def _built_in(name: str) -> Game:
    return read_game(game_text(name), name, f"{name}.toml")


def _from_file(path: str) -> Game:
    from letterbag.files import decode, read_file

    try:
        text, _ = decode(read_file(path, GAME_BYTES, "game file"), path)
    except LimitError:
        raise
    except LetterbagError as error:
        raise GameError(str(error)) from None
    name = os.path.splitext(os.path.basename(path))[0]
    return read_game(text, printable(name), printable(path))


def _unknown(name: object) -> GameError:
    found = quoted(name) if isinstance(name, str) else kind_of(name)
    return GameError(f"There is no game called {found}.\nThe games are {', '.join(_names())}.")
