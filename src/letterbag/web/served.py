"""The games and lists that a server has. Nothing in a request can name a file."""

from collections.abc import Mapping
from typing import Any

from letterbag import limits
from letterbag.errors import LimitError
from letterbag.games import Game, game_names, load_game
from letterbag.letters import check_language
from letterbag.lexicon import Lexicon
from letterbag.lexicon.named import BUNDLED
from letterbag.solving.lists import default_list, with_list
from letterbag.solving.options import ListOptions, one_of
from letterbag.solving.settings import Settings

Request = dict[str, Any]

_OF_FILES = ListOptions.__annotations__.keys() - {"wordlist"}  # which only the server's owner may give


class Served:
    def __init__(self, started: Settings, options: Mapping[str, Any]) -> None:
        """`options` are those that the server was started with."""
        self.game, self.lexicon, self.prefer = started.game, started.lexicon, started.prefer
        self.games = {name: load_game(name) for name in game_names()} | {self.game.name: self.game}
        self.fixed = {name: options[name] for name in ("language", "engine") if name in options}
        self.defaults = {x: options[x] for x in ("min_length", "max_length", "moves") if x in options}
        self.defaults["game"], self.names_a_game = self.game.name, "game" in options
        self.has_own_list = "wordlist" in options  # or else each game gets its bundled one
        if "language" not in options:  # each game folds the list in its own way
            self.lexicon = self.lexicon.in_language(self.lexicon.source.own_language)
        self._lists = {each.name: each for each in (self.prefer, self.lexicon) if each is not None}
        self._names = [*self._lists, *(() if self.has_own_list else BUNDLED.keys() - self._lists.keys())]
        if self.prefer is not None:
            self.defaults["prefer"] = self.prefer.name

    def keywords(self, request: Request, heeded: type) -> tuple[Lexicon | None, dict[str, Any]]:
        """The lexicon and the options that a request asks for, out of those that its job heeds."""
        given = self.fixed | {name: request[name] for name in keys_of(heeded) if name in request}
        check_language(given.get("language"))
        given["game"], lexicon = self.game_in(given), None
        if "wordlist" in given:
            lexicon = self._list("wordlist", given.pop("wordlist"))
        elif self.has_own_list:
            lexicon = self.lexicon
        elif self.lexicon.source.exclude and (name := default_list(given["game"], given.get("language"))):
            lexicon = self._list("wordlist", name)
        if "prefer" in given:
            is_own = given["prefer"] == self.defaults.get("prefer")
            given["prefer"] = self.prefer if is_own else self._list("prefer", given["prefer"])
        if "allowed" in given:
            given["allowed"] = self._list("allowed", given["allowed"])
        return lexicon, given

    def game_in(self, request: Request) -> Game:
        return self.games[one_of("game", request.get("game", self.game.name), self.games)]

    def _list(self, option: str, name: Any) -> Lexicon:
        if one_of(option, name, self._names) not in self._lists:
            self._lists[name] = Lexicon.of(
                with_list(self.lexicon.source._replace(language=None, long_letters=()), name)
            )
        return self._lists[name]

    def list_name(self, game: Game) -> str | None:
        """None for a game that this server has no list for."""
        language, source = self.fixed.get("language") or game.language, self.lexicon.source
        if not self.has_own_list:
            return default_list(game, language)
        suits = source.own_language or not language or source.bundled_language in (None, language)
        return self.lexicon.name if suits else None


def keys_of(heeded: type) -> list[str]:
    """The options of a job that a request may give."""
    return [name for name in heeded.__annotations__ if name not in _OF_FILES]


def check_board_size(cells: int, noun: str = "board") -> None:
    if cells > limits.REQUEST_CELLS:
        raise LimitError(
            f"The server's limit for a {noun} is {limits.REQUEST_CELLS:,} cells; found {cells:,}."
        )
