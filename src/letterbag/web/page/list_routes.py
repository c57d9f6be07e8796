"""My list: a visitor's own words."""

from letterbag.letters import printable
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


def forget(desk: Desk, request: Request) -> Answer:
    desk.own_lists.forget(request.get("token"))
    return Answer({})
