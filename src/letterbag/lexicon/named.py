"""The lists that have names: ours, and the system's."""

import os
from contextlib import suppress
from typing import NamedTuple

from letterbag.errors import WordListError
from letterbag.letters import Language

SYSTEM_FOLDER = "/usr/share/dict"


class Bundled(NamedTuple):
    file: str
    language: Language


BUNDLED = {
    "english": Bundled("english.txt", "en"),
    "american": Bundled("american.txt", "en"),
    "familiar": Bundled("familiar.txt", "en"),
    "common": Bundled("common.txt", "en"),
    "rude": Bundled("rude.txt", "en"),
    "french": Bundled("french.txt.gz", "fr"),
    "spanish": Bundled("spanish.txt.gz", "es"),
}
DEFAULT_LISTS: dict[str | None, str] = {None: "english", "en": "english", "fr": "french", "es": "spanish"}

# By Debian's name for the list. Its package has that name after a w.
SYSTEM_LANGUAGES: dict[str, Language] = {
    "catalan": "ca",
    "dutch": "nl",
    "italian": "it",
    "ngerman": "de",
    "ogerman": "de",
    "polish": "pl",
    "swiss": "de",
}


def bundled_file(name: str) -> str:
    """A wheel has the lists inside the package. An editable install leaves them at the top of the clone."""
    package = os.path.dirname(os.path.dirname(__file__))
    inside = os.path.join(package, "wordlists", name)
    return inside if os.path.exists(inside) else os.path.join(package, "..", "..", "wordlists", name)


def list_names() -> list[str]:
    """Ours, then those that this system has."""
    system: list[str] = []
    with suppress(OSError):
        system = sorted(filter(_is_on_system, os.listdir(SYSTEM_FOLDER)))
    return list(dict.fromkeys([*BUNDLED, *system]))


def _is_on_system(name: str) -> bool:
    return name.replace("-", "").isalpha() and os.path.isfile(os.path.join(SYSTEM_FOLDER, name))


def list_called(typed: str) -> str:
    """For a name that no file has: the list's own name, if only its capitals differ."""
    from letterbag.slips import same_name

    return typed if _is_on_system(typed) else same_name(typed, list_names()) or typed


def system_file(typed: str) -> str:
    """For a name that is neither bundled nor a file."""
    if _is_on_system(typed):
        return os.path.join(SYSTEM_FOLDER, typed)
    from letterbag.slips import did_you_mean, nearest, same_name

    if name := same_name(typed, SYSTEM_LANGUAGES):
        raise WordListError(f"There is no file {typed!r}, here or in {SYSTEM_FOLDER}. {how_to_get(name)}")
    raise WordListError(
        f"Expected a word list's file, one of {', '.join(BUNDLED)}, or a system list such as ngerman; "
        f"there is no file {typed!r}.{did_you_mean(nearest(typed, [*list_names(), *SYSTEM_LANGUAGES]))}"
    )


def how_to_get(name: str) -> str:
    return (
        f"On Debian or Ubuntu, `sudo apt install w{name}` brings the list {name}. "
        "Elsewhere, save any list of a word a line, and give its file."
    )
