"""From the bytes of a word list to its words and glosses, with an account of what was skipped."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from letterbag import limits
from letterbag.errors import LetterbagError, LimitError, OptionError, WordListError
from letterbag.files import decode
from letterbag.letters import check_language, fold, is_word, letters_of, printable
from letterbag.lexicon.container import is_json, read_json, refuse_hunspell, unpack
from letterbag.lexicon.entries import (
    COMMENT,
    HEADER,
    LONGEST,
    NAME,
    TITLE,
    TOO_LONG,
    Entries,
    fault_of,
    undecorated,
)
from letterbag.lexicon.layout import lines_of, read_lines
from letterbag.lexicon.titles import title_of

NOT_ENTRIES = frozenset({COMMENT, TITLE, HEADER})
LAYOUTS = ("words", "glossary")
_COMMENT_SIGNS = ("#", "//")
_BATCH = 4096  # words folded in one call

Skipped = defaultdict[str, list[str]]


class WordList(NamedTuple):
    words: list[str]  # folded, each once, in the list's order
    glosses: dict[str, str]  # by folded word, safe to print
    lines: int  # or JSON items
    skipped: dict[str, list[str]]  # by reason, as written; a repeated word is merged, not skipped
    encoding: str
    layout: str


def read_wordlist(
    data: bytes,
    name: str,
    *,
    language: str | None = None,
    encoding: str | None = None,
    layout: str | None = None,
    no_names: bool = False,
) -> WordList:
    """Read the content of a file. `name` is only for messages."""
    if layout is not None and layout not in LAYOUTS:
        raise OptionError(f"Expected a --layout of words or glossary; found {layout!r}.")
    text, encoding = _text_of(data, name, encoding)
    skipped: Skipped = defaultdict(list)
    if is_json(text):
        listed = read_json(text, name, layout)
        lines = len(listed.entries)
    else:
        lines = text.count("\n") + (text[-1:] not in "\n")
        listed = read_lines(_entry_lines(text, name, skipped), name, layout)
    if listed.header:
        skipped[HEADER].append(listed.header)
    words, glosses = _sift(listed, skipped, language, no_names)
    return WordList(words, glosses, lines, dict(skipped), encoding, listed.layout)


def read_words(entries: Iterable[str], *, language: str | None = None, no_names: bool = False) -> WordList:
    """Read entries that are already apart, one an item."""
    if isinstance(entries, str | bytes) or not isinstance(entries, Iterable):
        raise WordListError(f"Expected a list of words; found one {type(entries).__name__}.")
    items = []
    room = limits.WORDLIST_BYTES
    for entry in entries:
        if not isinstance(entry, str):
            raise WordListError(f"Expected a str as word {len(items) + 1}; found {type(entry).__name__}.")
        if (room := room - len(entry) - 1) < 0:
            raise LimitError(f"The word list is larger than the limit of {limits.WORDLIST_BYTES / 1e6:g} MB.")
        items.append(entry)
    skipped: Skipped = defaultdict(list)
    words, _ = _sift(Entries(items), skipped, language, no_names)
    return WordList(words, {}, len(items), dict(skipped), "utf-8", "words")


def _text_of(data: bytes, name: str, encoding: str | None) -> tuple[str, str]:
    try:
        text, encoding = decode(unpack(data, name), name, encoding)
    except (LimitError, OptionError):
        raise
    except LetterbagError as error:
        raise WordListError(str(error)) from error
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding


def _entry_lines(text: str, name: str, skipped: Skipped) -> list[str]:
    """The lines that are not empty, a comment or the title."""
    lines = lines_of(text)
    if any(sign in text for sign in _COMMENT_SIGNS):
        if comments := [line for line in lines if line.lstrip().startswith(_COMMENT_SIGNS)]:
            skipped[COMMENT] = comments
        lines = [line for line in lines if not line.lstrip().startswith(_COMMENT_SIGNS)]
    if title := title_of(lines):
        skipped[TITLE] = title
    lines = list(filter(None, lines))
    refuse_hunspell(lines, name)
    del lines[: len(title)]
    return lines


def _sift(
    listed: Entries, skipped: Skipped, language: str | None, no_names: bool
) -> tuple[list[str], dict[str, str]]:
    """The words among the entries, and their glosses."""
    if language is not None:
        check_language(language)
    spelt = []
    for entry in listed.entries:
        if entry.isalpha() and len(entry) <= LONGEST // 32:  # short enough however it folds
            spelt.append(entry)
        elif word := _spelling(entry, skipped, language):
            spelt.append(word)
    folded = _fold_all(spelt, language)
    if no_names and any(map(str.islower, spelt)):
        plain = {word for word, entry in zip(folded, spelt, strict=True) if entry == entry.lower()}
        if names := [entry for word, entry in zip(folded, spelt, strict=True) if word not in plain]:
            skipped[NAME] = names
        folded = [word for word in folded if word in plain]
    words = dict.fromkeys(folded)
    glosses: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for entry, gloss in listed.glosses:
        if len(entry) <= LONGEST and (word := fold(undecorated(entry), language)) in words:
            glosses[word][printable(gloss)] = None
    return list(words), {word: "; ".join(senses) for word, senses in glosses.items()}


def _spelling(entry: str, skipped: Skipped, language: str | None) -> str:
    """The word in an entry. If there is none, the entry goes into `skipped`."""
    word = undecorated(entry)
    if len(entry) > LONGEST or not is_word(word):
        if entry.strip():
            skipped[fault_of(word or entry)].append(entry.strip())
    elif len(letters_of(fold(word, language))) > limits.WORD_LETTERS:
        skipped[TOO_LONG].append(entry)
    else:
        return word
    return ""


def _fold_all(words: list[str], language: str | None) -> list[str]:
    folded = []
    for start in range(0, len(words), _BATCH):
        batch = words[start : start + _BATCH]
        text = "\n".join(batch)
        spelt = fold(text, language)
        folded += batch if spelt == text else spelt.split("\n")  # most need no second copy
    return folded
