"""Wordle: the guess to make, and guesses that are pasted."""

from letterbag.kinds.wordle import WordleKind
from letterbag.puzzle.wordle import read_rows
from letterbag.solving.shown import shown
from letterbag.web.api import Answer
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request

_LISTED = 1_000  # answers


def wordle(desk: Desk, request: Request) -> Answer:
    kind, rows = desk.posed(WordleKind, request | {"limit": _LISTED})
    game, lexicon = kind.solve(rows), kind.settings.lexicon
    guesses = [
        {"word": shown(lexicon, word), "expected": expected, "chance": game.chance_of(word)}
        for word, expected in game.guesses
    ]
    words = [{"word": shown(lexicon, word), "chance": chance} for word, chance in game.words]
    answer = {"count": game.count, "is_won": game.is_won, "guesses": guesses, "words": words}
    return Answer(answer, list(game.hints()))


def guesses(desk: Desk, request: Request) -> Answer:
    """In any form that the command line takes, such as with the game's coloured squares."""
    return Answer({"guesses": " ".join(map(str, read_rows(request.get("text"), None, None)))})
