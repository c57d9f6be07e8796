"""Games as data: the rules and scoring of each are one TOML file, built in or the user's own."""

from letterbag.games.game import Game
from letterbag.games.loading import DEFAULT_GAME, game_names, game_text, load_game

__all__ = ["DEFAULT_GAME", "Game", "game_names", "game_text", "load_game"]
