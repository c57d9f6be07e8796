"""What all the page's routes work with: the puzzle of a request, and words as people should see them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from letterbag.errors import Message, OptionError
from letterbag.games import Game, is_built_in
from letterbag.games.rules import PREMIUMS
from letterbag.kinds.crossword.own_board import with_marks
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import letters_on
from letterbag.solving.accents import bare
from letterbag.solving.nudges import Nudges
from letterbag.solving.options import some_text
from letterbag.solving.other_list import other_list_note
from letterbag.solving.result import Find, Result
from letterbag.solving.settings import is_word_search
from letterbag.web.api import Answer, SomeKind, posed
from letterbag.web.own_lists import OwnLists
from letterbag.web.served import Request, Served


class Desk:
    def __init__(self, served: Served) -> None:
        self.served, self.own_lists = served, OwnLists()
        # Renamed, so that every message has a game's real name.
        self._titled = {name: replace(game, name=title_of(game)) for name, game in served.games.items()}

    def game(self, request: Request) -> Game:
        """On the page's own premium squares, if it has those."""
        game = self._titled[self.served.game_in(request).name]
        if "squares" not in request:
            return game
        marks = some_text("squares", request["squares"])
        if not (game.board and len(marks) == len(game.board.marks) and set(marks) <= PREMIUMS.keys()):
            raise OptionError(f"Expected a mark for each square of the board of {game.name}.")
        return with_marks(game, dict(enumerate(marks)))

    def keywords(self, request: Request, heeded: type) -> tuple[Lexicon | None, dict[str, Any]]:
        lexicon, options = self.served.keywords(request, heeded)
        options["game"] = game = self.game(request)
        if "list" in request:
            language, joined = options.get("language", game.language), is_word_search(game, options)
            lexicon = self.own_lists.read_as(request["list"], language, game.long_letters, joined)
        if request.get("prefer") == "common" and lexicon is not None and not lexicon.is_english:
            options.pop("prefer", None)  # the box stays ticked as the list changes
        return lexicon, options

    def posed(self, kind: type[SomeKind], request: Request) -> tuple[SomeKind, Any]:
        return posed(kind, request, *self.keywords(request, kind.heeds))


def title_of(game: Game) -> str:
    """Each of our games says first what players call it. A user's own goes by the name of its file."""
    return game.about.partition(":")[0] if is_built_in(game) else game.name


def entry_of(find: Find) -> dict[str, Any]:
    entry = {**find.to_dict(), "rare": find.is_rare}
    if "".join(letters := find.letters) != find.word or len(letters) != len(find.word):
        entry["letters"] = letters
    return entry


def listing(
    result: Result, words: Iterable[Mapping[str, Any]], hints: Iterable[Message] = (), **more: object
) -> Answer:
    answer = result.totals() | {"words": iter(words), "slips": _slips(result), **more}
    if not result.kind.adds_up:
        del answer["score"]
    if isinstance(result, Nudges):
        return Answer(answer | {"nudges": result.counts}, list(result.hints()))
    return Answer(answer, [*filter(None, [other_list_note(result)]), *result.hints(), *hints])


def _slips(result: Result) -> dict[str, str]:
    """For each accented letter that no word has, the bare one, if words have that."""
    alphabet = set(result.settings.lexicon.alphabet)
    strangers = set(letters_on(set(result.kind.tiles(result.puzzle)))) - alphabet
    return {letter: bare(letter) for letter in sorted(strangers) if set(bare(letter)) <= alphabet}
