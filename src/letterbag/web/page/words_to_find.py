"""The box of words to find. Where its text could be read in two ways, the board is the witness."""

import re
from collections.abc import Callable

from letterbag.errors import WordListError
from letterbag.kinds.board import BoardKind
from letterbag.letters import fold, is_word
from letterbag.making.vocabulary import Vocabulary
from letterbag.puzzle.bank import parted_at_spaces, without_punctuation
from letterbag.puzzle.size import read_size
from letterbag.web.page.choices import chosen_reading, typed_words
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request

_MOST = 2 / 3  # of some words, that a board must hold to vouch for them: well over one column of two


def words_to_find(desk: Desk, request: Request) -> Vocabulary:
    try:
        typed = typed_words(request, "find", "the words to find")
    except WordListError:
        if every := _every_column(desk, request):
            return every
        raise
    if any(gloss for _, gloss in typed.entries):
        return _every_column(desk, request) or typed
    entries = [entry for entry, _ in typed.entries]
    if parts := [part for entry in entries if " " in entry for part in entry.split()]:
        entries = parted_at_spaces(_holder(desk, request, [*entries, *parts]), entries)
    return typed._replace(entries=[(entry, None) for entry in entries])


def is_bank(desk: Desk, request: Request, text: str) -> bool:
    """Whether pasted text is words that the board holds, and not just some of its rows."""
    words = [word for word in re.findall(r"[^\W\d_]+", text) if len(word) > 2]
    if len(words) < 2 or {len(word) for word in words} == {read_size(request.get("size", 1))[1]}:
        return False
    return sum(map(_holder(desk, request, words), words)) > _MOST * len(words)


def _every_column(desk: Desk, request: Request) -> Vocabulary | None:
    """With nothing taken for a gloss, if the board bears that out."""
    if chosen_reading(request):
        return None
    every = typed_words(request | {"layout": "words"}, "find", "the words to find")
    words = [entry for entry, _ in every.entries]
    return every if sum(map(_holder(desk, request, words), words)) > _MOST * len(words) else None


def _holder(desk: Desk, request: Request, texts: list[str]) -> Callable[[str], bool]:
    """Tells which of these texts are on the board."""
    words = list(filter(is_word, map(without_punctuation, texts)))
    kind, board = desk.posed(BoardKind, request | {"find": words, "hints": None})
    folding = kind.settings.folding
    held = {fold(x, folding) for x in words} - {fold(x, folding) for x in kind.solve(board).missing}
    return lambda text: fold(without_punctuation(text), folding) in held
