"""The puzzles whose answers are several words: anagrams and Letter Boxed."""

import re
from itertools import islice
from typing import Any

from letterbag.kinds.anagram import AnagramKind
from letterbag.kinds.boxed import BoxedKind
from letterbag.letters import fold, is_word, letters_of, unbound
from letterbag.puzzle.box import TYPED_SIDE
from letterbag.solving.options import some_text
from letterbag.solving.phrases import Phrases
from letterbag.web.api import Answer
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request

_LISTED = 500  # phrases
_SIDES, _ON_A_SIDE = 4, 3


def _listed(found: Phrases) -> dict[str, Any]:
    phrases = list(islice(found.until_refused(found), _LISTED))
    if found.refusal and not phrases:
        raise found.refusal
    return {"phrases": phrases, "complete": not found.refusal and found.is_spent()}


def anagram(desk: Desk, request: Request) -> Answer:
    kind, letters = desk.posed(AnagramKind, request)
    found = kind.solve(letters)
    found.start(kind.settings.everyday or kind.settings.prefer)
    return Answer(_listed(found), list(found.hints()))


def boxed(desk: Desk, request: Request) -> Answer:
    if unfinished := _unfinished(some_text("puzzle", request.get("puzzle", ""))):
        return Answer({"sides": unfinished, "lacking": sum(side.count("") for side in unfinished)})
    kind, sides = desk.posed(BoxedKind, request)
    answer, folding = _listed(found := kind.solve(sides)), kind.settings.folding
    words = {word for phrase in answer["phrases"] for word in phrase}
    answer["tiles"] = [(word, list(map(unbound, letters_of(fold(word, folding))))) for word in words]
    return Answer(answer | {"sides": [list(map(unbound, side)) for side in sides]}, list(found.hints()))


def _unfinished(typed: str) -> list[list[str]] | None:
    """The sides of a usual box that is still being typed, with "" for each letter to come."""
    runs = [list(letters_of(run)) for run in re.findall(TYPED_SIDE, typed)]
    if len(runs) == 1:
        runs = [runs[0][at : at + _ON_A_SIDE] for at in range(0, len(runs[0]), _ON_A_SIDE)]
    fits = len(runs) <= _SIDES and all(len(run) <= _ON_A_SIDE and is_word("".join(run)) for run in runs)
    sides = [[*run, *[""] * _ON_A_SIDE][:_ON_A_SIDE] for run in [*runs, *[[]] * _SIDES][:_SIDES]]
    return sides if fits and not all(map(all, sides)) else None
