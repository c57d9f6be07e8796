"""My list: a visitor's own words."""

from letterbag import limits
from letterbag.letters import printable, unbound
from letterbag.lexicon.merging import read_list
from letterbag.lexicon.reading.document import text_of
from letterbag.lexicon.reading.entries import Entries
from letterbag.lexicon.source import Reading
from letterbag.solving.options import some_text
from letterbag.web.api import Answer
from letterbag.web.page.choices import with_choices
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request


@with_choices
def list_file(desk: Desk, request: Request) -> Answer:
    name = printable(some_text("name", request.get("name")))[:100]
    reading = {option: request.get(option) or None for option in Reading._fields}
    lexicon = desk.own_lists.add(request.get("token"), name, request["file"], **reading)
    report = lexicon.report
    skipped = [
        {"reason": why, "count": n, "examples": report.examples[why]} for why, n in report.skipped.items()
    ]
    return Answer({"words": report.words, "skipped": skipped}, lexicon.doubts())


def list_text(desk: Desk, request: Request) -> Answer:
    """For the box, where the player can edit it."""
    source = desk.own_lists.source(request.get("list"))
    [file] = source.lists
    assert isinstance(file.content, bytes)
    return Answer({"text": text_of(Entries(file.name), file.content, source.encoding, limits.OWN_LIST_BYTES)})


def skipped(desk: Desk, request: Request) -> Answer:
    """Every entry that was skipped for one reason. A list's report keeps only a few."""
    source = desk.own_lists.source(request.get("list"))
    entries = read_list(source.lists[0], source).entries.skipped[some_text("reason", request.get("reason"))]
    return Answer({"entries": (printable(unbound(entry)) for entry in entries)})


def forget(desk: Desk, request: Request) -> Answer:
    desk.own_lists.forget(request.get("token"))
    return Answer({})
