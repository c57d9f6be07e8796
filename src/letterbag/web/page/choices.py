"""The words in a box, and the other ways of reading a list, which the page offers as buttons."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from letterbag.errors import Mention, Message, WordListError
from letterbag.making.vocabulary import Vocabulary
from letterbag.puzzle.syntax import typed_text
from letterbag.web.api import Answer
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request

Route = Callable[[Desk, Request], Answer]


def chosen_reading(request: Request) -> dict[str, Any]:
    return {option: request[option] for option in ("layout", "column") if request.get(option)}


def typed_words(request: Request, key: str, name: str) -> Vocabulary:
    """The words in a box, read as they would be from a file."""
    text = typed_text(request.get(key, ""), name)
    return Vocabulary.read(
        text.encode(errors="replace"), name, chosen_reading(request) | {"encoding": "utf-8"}
    )


def with_choices(route: Route) -> Route:
    """Adds the options and values that each hint names. The reader's question becomes the only hint."""

    @wraps(route)
    def answer(desk: Desk, request: Request) -> Answer:
        try:
            content, hints = route(desk, request)
        except WordListError as error:
            if not any(isinstance(part, Mention) for part in error.args):
                raise
            content, hints = {"is_question": True}, [error.args]
        return Answer({**content} | {"choices": list(map(_choices_in, hints))}, hints)

    return answer


def _choices_in(hint: Message) -> list[tuple[str, str]]:
    advice = " ".join(part.text for part in hint if isinstance(part, Mention))
    return re.findall(r"\{(layout|column):(\w+)\}", advice)
