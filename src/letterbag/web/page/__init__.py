"""What the page asks of the server. These routes are the page's own, and change with it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from letterbag import limits
from letterbag.games import DEFAULT_GAME, Game, is_built_in
from letterbag.letters import LANGUAGES, unbound
from letterbag.lexicon.named import BUNDLED
from letterbag.web.api import Answer
from letterbag.web.page import (
    board_routes,
    crossword_routes,
    file_routes,
    list_routes,
    make_routes,
    phrase_routes,
    rack_routes,
    wordle_routes,
)
from letterbag.web.page.cells import tiles_by_key
from letterbag.web.page.desk import Desk, title_of
from letterbag.web.served import Request, Served

_ROUTES = (
    *(rack_routes.rack, rack_routes.match, rack_routes.define, rack_routes.roll),
    *(board_routes.grid, board_routes.using, board_routes.clock, board_routes.compare, board_routes.why),
    *(board_routes.read, board_routes.paste, file_routes.puzzle_file),
    *(crossword_routes.plays, crossword_routes.position),
    *(phrase_routes.anagram, phrase_routes.boxed, wordle_routes.wordle, wordle_routes.guesses),
    *(list_routes.list_file, list_routes.list_text, list_routes.skipped, list_routes.forget),
    *(make_routes.make, make_routes.words_file),
)
# The routes whose body is a file, with its name in an error and its limit.
UPLOADS = {
    "puzzle_file": ("file", limits.PICTURE_BYTES),
    "words_file": ("file", limits.REQUEST_BYTES),
    "list_file": ("word list", limits.OWN_LIST_BYTES),
}
_ELSEWHERE = {"wordlist": "My list", "play": "a crossword game"}
_LANGUAGES = {
    **{"ca": "Catalan", "nl": "Dutch", "en": "English", "fr": "French", "de": "German", "el": "Greek"},
    **{"he": "Hebrew", "it": "Italian", "pl": "Polish", "ru": "Russian", "es": "Spanish", "tr": "Turkish"},
}


class Page:
    def __init__(self, served: Served) -> None:
        self.served, desk = served, Desk(served)
        self.routes: dict[str, Callable[[Request], Answer]] = {
            route.__name__: partial(_answer, route, desk) for route in _ROUTES
        }

    def naming(self, request: Request, option: str, value: str) -> str | None:
        """The page knows an option by the label of its control. It sends those that are on show."""
        if option == "game":
            return title_of(self.served.games[value]) if value in self.served.games else None
        if option in _ELSEWHERE and not value:
            return _ELSEWHERE[option]
        labels = request.get("labels")
        if not (isinstance(labels, dict) and isinstance(label := labels.get(option), str)):
            return None
        if option == "wordlist" and value not in self._lists():
            return None
        if option == "language" and value:
            value = _LANGUAGES.get(value, "")
        return f"{label}: {value}" if value else label

    def _lists(self) -> list[str]:
        return [] if self.served.has_own_list else [name for name in BUNDLED if name != "rude"]

    def setup(self) -> dict[str, Any]:
        """What the page needs to know before its first question."""
        served = self.served
        return {
            "defaults": served.defaults,
            "names_a_game": served.names_a_game,
            "lists": self._lists(),
            "languages": {code: _LANGUAGES[code] for code in LANGUAGES},
            "games": [_described(x) | {"wordlist": served.list_name(x)} for x in served.games.values()],
            "language": served.fixed.get("language"),
            "wordlist": served.lexicon.name,
            "words": len(served.lexicon),
            "skipped": sum(served.lexicon.report.skipped.values()),
            "prefer": served.defaults.get("prefer", None if served.has_own_list else "common"),
            "keys": tiles_by_key(),
            "most_side": limits.PAGE_SIDE,
        }


def _answer(route: Callable[[Desk, Request], Answer], desk: Desk, request: Request) -> Answer:
    return route(desk, {key: value for key, value in request.items() if value is not None})


def _views_of(game: Game) -> list[str]:
    """Where its puzzle is played. A game that has no board or rack of its own is offered as both."""
    if game.board:
        return ["crossword"]
    if game.racks_only or game.rolls_racks:
        return ["rack"]
    return ["board"] if is_built_in(game) and game.name != DEFAULT_GAME else ["board", "rack"]


def _described(game: Game) -> dict[str, Any]:
    names = ["name", "about", "size", "rack_size", "centre", "min_length", "moves", "language"]
    return {name: getattr(game, name) for name in names} | {
        "title": title_of(game),
        "lone_q_is_qu": game.lone_q_is_qu,
        "views": _views_of(game),
        "values": {unbound(letter): value for letter, value in game.values.items()},
        "long_letters": list(map(unbound, game.long_letters)),
        "board": game.board and game.board._asdict(),
    }
