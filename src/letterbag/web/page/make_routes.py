"""Make: words in, a sheet out."""

import math
import re

from letterbag import limits
from letterbag.files.archives import unpack
from letterbag.files.text import decode
from letterbag.making.setter import Setter
from letterbag.making.sheet import sheet_lines
from letterbag.making.vocabulary import Vocabulary
from letterbag.puzzle.size import read_size
from letterbag.puzzle.syntax import typed_text
from letterbag.solving.options import one_of, some_text, whole_number
from letterbag.web.api import Answer
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request, check_board_size

_GAMES = ("wordsearch", "boggle", "anagrams")  # one for each kind of sheet
_MORE_THAN_WORDS = r"[\d\t:;=#\[(\"|]| [-–—] "  # signs of meanings, numbering or a file's layout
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


def words_file(desk: Desk, request: Request) -> Answer:
    """A file's text, for the box."""
    name = some_text("name", request.get("name", "the file"))
    return Answer({"text": decode(unpack(request["file"], name, limits.REQUEST_BYTES), name)[0]})


def _vocabulary(desk: Desk, request: Request) -> Vocabulary:
    """The words in the box; or if it is empty, those of My list."""
    text = typed_text(request.get("words", ""), "the words").strip()
    if not text and "list" in request:
        source = desk.own_lists.source(request["list"])
        [file] = source.lists
        assert isinstance(file.content, bytes)
        mine = Vocabulary.read(file.content, file.name, source._asdict())
        # My list has shown these as skipped.
        return mine._replace(entries=[entry for entry in mine.entries if not re.search(r"\d", entry[0])])
    if re.search(_MORE_THAN_WORDS, text):
        return Vocabulary.read(text.encode(errors="replace"), "your words", {})
    # A space parts words only where nothing else does, since an entry may be "sea lion".
    return Vocabulary.of(text.splitlines() if re.search("[,\n]", text) else text.split(), {})
