"""What Tab offers as the value of an option."""

import os
from collections.abc import Iterable

from click.shell_completion import CompletionItem

_MARKS = str.maketrans("", "", "-_.")  # in a file name that needs no quotes


def offers(start: str, names: Iterable[str], files_too: bool) -> list[CompletionItem]:
    fitting = [name for name in names if name.startswith(start.lower())]
    if not files_too:
        return list(map(CompletionItem, fitting))
    # Bash offers files only where no name fits, and would turn -w en into english though enable.txt is here.
    if fitting and start and os.environ.get("_LETTERBAG_COMPLETE") == "bash_complete":
        here = (file for file in os.listdir() if file.startswith(start) and os.path.isfile(file))
        fitting += sorted(file for file in here if file.translate(_MARKS).isalnum() and file not in fitting)
    return [
        CompletionItem(start, type="file"),
        *map(CompletionItem, fitting),
    ]  # bash forgets what is before it
