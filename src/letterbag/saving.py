import os
from contextlib import suppress

from letterbag.errors import LetterbagError


def write_file(path: str | os.PathLike[str], content: bytes, what: str) -> None:
    """Replace a file whole, or leave it as it was."""
    import shutil

    try:
        target = os.path.realpath(path)  # a link stays a link
        draft = os.path.join(os.path.dirname(target), f".letterbag-{os.urandom(8).hex()}")
        try:
            with open(draft, "xb") as file:
                with suppress(FileNotFoundError):
                    shutil.copymode(target, draft)
                file.write(content)
            os.replace(draft, target)
        finally:
            with suppress(FileNotFoundError):
                os.remove(draft)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise LetterbagError(f"Cannot write the {what} {os.fspath(path)!r}: {cause}.") from None
