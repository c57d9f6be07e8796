"""The box of words to find. Where its text could be read in two ways, the board is the witness."""

from collections.abc import Callable

from letterbag.errors import WordListError
from letterbag.kinds.board import BoardKind
from letterbag.letters import fold, is_word
from letterbag.making.vocabulary import Vocabulary
from letterbag.puzzle.bank import parted_at_spaces, without_punctuation
from letterbag.web.page.choices import chosen_reading, typed_words
from letterbag.web.page.desk import Desk
from letterbag.web.served import Request

_MOST = 2 / 3  # of two columns' words. A board that holds no more may have only the first column's.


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
