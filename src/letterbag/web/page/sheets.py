"""Make: words in, a sheet out."""

import math
import re

from letterbag import limits
from letterbag.making.setter import Setter
from letterbag.making.sheet import sheet_lines
from letterbag.making.vocabulary import Vocabulary
from letterbag.puzzle.size import read_size
from letterbag.puzzle.syntax import typed_text
from letterbag.solving.options import one_of, whole_number
from letterbag.web.api import Answer
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request, check_board_size

_GAMES = ("wordsearch", "boggle", "anagrams")  # one for each kind of sheet
_OPTIONS = ("size", "directions", "title", "seed")


def make(desk: Desk, request: Request) -> Answer:
    options = {name: value for name, value in request.items() if name in _OPTIONS}
    if "size" in options:
        check_board_size(math.prod(read_size(options["size"])))
    options |= {"game": one_of("kind", request.get("kind", _GAMES[0]), _GAMES), "clues": "clues" in request}
    vocabulary = _vocabulary(desk, request)
    setter = Setter(vocabulary, desk.served.fixed | options)
    puzzles = list(setter.puzzles(whole_number("count", request.get("count", 1), 1, limits.PAGE_PUZZLES)))
    answer = {"html": "\n".join(sheet_lines(puzzles)), "words": len(setter.words), "title": setter.title}
    return Answer(answer, [*vocabulary.hints, *setter.hints()])


def _vocabulary(desk: Desk, request: Request) -> Vocabulary:
    """The words in the box; or if it is empty, those of My list."""
    text = typed_text(request.get("words", ""), "the words").strip()
    if not text and "list" in request:
        source = desk.own_lists.source(request["list"])
        [file] = source.lists
        assert isinstance(file.content, bytes)
        return Vocabulary.read(file.content, file.name, source.encoding, source.layout)
    if "\n" not in text and not re.search(r"[:=\t]| - ", text):  # words, with no meaning among them
        return Vocabulary.of([text] if "," in text else text.split(), None, None)
    return Vocabulary.read(text.encode(errors="replace"), "your words", "utf-8", request.get("layout"))
