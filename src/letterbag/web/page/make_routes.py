"""Make: words in, a sheet out."""

import math
from typing import get_args

from letterbag import limits
from letterbag.letters import printable
from letterbag.lexicon.reading.document import text_of
from letterbag.lexicon.reading.entries import Entries
from letterbag.lexicon.source import doubt_about
from letterbag.making.make import CROSSWORD, Setter
from letterbag.making.sheet import Pages, sheet_lines
from letterbag.making.vocabulary import Vocabulary
from letterbag.puzzle.bank import without_punctuation
from letterbag.puzzle.size import read_size
from letterbag.puzzle.syntax import typed_text
from letterbag.solving.options import one_of, some_text, whole_number
from letterbag.web.api import Answer
from letterbag.web.page.choices import chosen_reading, typed_words, with_choices
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request, check_board_size

_GAMES = ("wordsearch", "boggle", "anagrams", CROSSWORD)  # one for each kind of sheet
_OPTIONS = ("size", "directions", "title", "seed", "language")


@with_choices
def make(desk: Desk, request: Request) -> Answer:
    options = {name: value for name, value in request.items() if name in _OPTIONS}
    if "size" in options:
        check_board_size(math.prod(read_size(options["size"])))
    options |= {"game": one_of("kind", request.get("kind", _GAMES[0]), _GAMES)}
    options |= {name: name in request for name in ("clues", "lower_case")}
    pages = one_of("pages", request.get("pages", "all"), get_args(Pages))
    vocabulary = _vocabulary(desk, request)
    setter = Setter(vocabulary, desk.served.fixed | options)
    puzzles = list(setter.puzzles(whole_number("count", request.get("count", 1), 1, limits.PAGE_PUZZLES)))
    html = "\n".join(sheet_lines(puzzles, pages))
    answer = {"html": html, "words": len(setter.words), "title": setter.title}
    return Answer(answer, [*vocabulary.hints, *setter.hints()])


def words_file(desk: Desk, request: Request) -> Answer:
    """A file's text, for the box."""
    entries = Entries(name := printable(some_text("name", request.get("name", "the file")))[:100])
    text = text_of(entries, request["file"], None, limits.REQUEST_BYTES)
    return Answer({"text": text}, [doubt_about(name, *doubt) for doubt in entries.doubts])


def _vocabulary(desk: Desk, request: Request) -> Vocabulary:
    """The words in the box, with My list's glosses for any that have none; or else all of My list."""
    if "list" not in request:
        return typed_words(request, "words", "your words")
    if typed_text(request.get("words", ""), "the words").strip():
        typed = typed_words(request, "words", "your words")
        mine = desk.own_lists.read_as(request["list"], None, (), joined=True)
        entries = [(x, gloss or mine.gloss(without_punctuation(x))) for x, gloss in typed.entries]
        return typed._replace(entries=entries)
    source = desk.own_lists.source(request["list"])
    [file] = source.lists
    assert isinstance(file.content, bytes)
    return Vocabulary.read(file.content, file.name, source._asdict() | chosen_reading(request))
