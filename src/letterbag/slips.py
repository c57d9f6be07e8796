"""Names as people type them: in another case, with other gaps, or with a slip."""

from collections.abc import Iterable

_LIKENESS = 0.7  # "paly" is near "play", but "garden" is not near "grid"


def same_name(typed: str, names: Iterable[str]) -> str | None:
    """The name that differs only in its capitals and gaps, as wordhunt does from Word-Hunt."""
    return {_bare(name): name for name in names}.get(_bare(typed))


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The name that was probably meant: the only one that starts or ends so, or else one much like it."""
    from difflib import SequenceMatcher

    by_letters, letters = {_bare(name): name for name in names}, _bare(typed[:100])
    longer = [name for name in by_letters if name.startswith(letters) or name.endswith(letters)]
    if len(longer) == 1 and len(letters) > 2:
        return by_letters[longer[0]]
    likeness = {name: SequenceMatcher(None, bare, letters).ratio() for bare, name in by_letters.items()}
    return max(
        (name for name in likeness if likeness[name] >= _LIKENESS), key=likeness.__getitem__, default=None
    )


def did_you_mean(name: str | None) -> str:
    return f" Did you mean {name}?" if name else ""


def _bare(name: str) -> str:
    return "".join(char for char in name.casefold() if char not in " -_")
