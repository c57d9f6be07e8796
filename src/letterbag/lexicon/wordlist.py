"""From the bytes of a word list to its words and glosses, with an account of what was skipped."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from letterbag import limits
from letterbag.errors import LetterbagError, LimitError, OptionError, WordListError
from letterbag.files import decode
from letterbag.letters import check_language, fold, is_word, letters_of, printable
from letterbag.lexicon.container import is_json, read_json, refuse_hunspell, unpack
from letterbag.lexicon.entries import (
    COMMENT,
    COMMENT_SIGNS,
    HEADER,
    LONGEST,
    NAME,
    TITLE,
    TOO_LONG,
    WORDLESS,
    Entries,
    fault_of,
    undecorated,
)
from letterbag.lexicon.layout import lines_of, read_lines
from letterbag.lexicon.titles import title_of

NOT_ENTRIES = frozenset({COMMENT, TITLE, HEADER})
LAYOUTS = ("words", "glossary")
_SURELY_SHORT = limits.WORD_LETTERS // 3  # folding makes at most three letters of one
_BATCH = 4096  # words folded in one call

Skipped = defaultdict[str, list[str]]


class WordList(NamedTuple):
    words: list[str]  # folded, each once, in the list's order
    glosses: dict[str, str]  # by folded word, safe to print
    lines: int  # or JSON items
    skipped: dict[str, list[str]]  # by reason, as written; a repeated word is merged, not skipped
    encoding: str
    layout: str
    doubts: Sequence[str] = ()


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
        lines = len(listed.entries) + len(listed.wordless) + len(listed.header)
    else:
        lines = text.count("\n") + (text[-1:] not in "\n")
        listed = read_lines(_entry_lines(text, name, skipped), name, layout)
    del text
    if listed.header:
        skipped[HEADER] = list(listed.header)
    if wordless := list(filter(None, listed.wordless)):
        skipped[WORDLESS] = wordless
    words, glosses = _sift(listed, skipped, language, no_names)
    return WordList(words, glosses, lines, dict(skipped), encoding, listed.layout, listed.doubts)


def taken(entries: Iterable[str]) -> list[str]:
    """The entries that a program gave, if they are strings and within the limit."""
    if isinstance(entries, str | bytes) or not isinstance(entries, Iterable):
        raise WordListError(
            f"Expected a list of words; found one {type(entries).__name__}. Lexicon.load reads a file."
        )
    items = []
    room = limits.WORDLIST_BYTES
    for entry in entries:
        if not isinstance(entry, str):
            raise WordListError(f"Expected a str as word {len(items) + 1}; found {type(entry).__name__}.")
        if (room := room - len(entry) - 1) < 0:
            raise LimitError(f"The word list is larger than the limit of {limits.WORDLIST_BYTES / 1e6:g} MB.")
        items.append(entry)
    return items


def read_words(entries: Iterable[str], *, language: str | None = None, no_names: bool = False) -> WordList:
    """Read entries that are already apart, one an item."""
    items = taken(entries)
    skipped: Skipped = defaultdict(list)
    lines = len(items)
    words, _ = _sift(Entries(items), skipped, language, no_names)
    return WordList(words, {}, lines, dict(skipped), "utf-8", "words")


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
    if any(sign in text for sign in COMMENT_SIGNS):
        if comments := [line for line in lines if line.lstrip().startswith(COMMENT_SIGNS)]:
            skipped[COMMENT] = comments
        lines = [line for line in lines if not line.lstrip().startswith(COMMENT_SIGNS)]
    if title := title_of(lines):
        skipped[TITLE] = title
    lines = list(filter(None, lines))
    refuse_hunspell(lines, name)
    del lines[: len(title)]
    return lines


def _sift(
    listed: Entries, skipped: Skipped, language: str | None, no_names: bool
) -> tuple[list[str], dict[str, str]]:
    """The words among the entries, and their glosses. Uses up the entries, to halve the memory needed."""
    if language is not None:
        check_language(language)
    spelt = [
        entry if entry.isalpha() and len(entry) <= _SURELY_SHORT else _spelling(entry, skipped, language)
        for entry in listed.entries
    ]
    listed.entries.clear()
    if no_names and any(map(str.islower, spelt)):
        spelt = _without_names(spelt, skipped, language)
    _fold_in_place(spelt, language)
    words = dict.fromkeys(word for word in spelt if word)  # a generator, which Ctrl-C can stop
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


def _without_names(spelt: list[str], skipped: Skipped, language: str | None) -> list[str]:
    """Leave out the words that are never written without a capital."""
    folded = spelt.copy()
    _fold_in_place(folded, language)
    ordinary = {word for word, entry in zip(folded, spelt, strict=True) if entry == entry.lower()}
    if names := [entry for word, entry in zip(folded, spelt, strict=True) if word not in ordinary]:
        skipped[NAME] = names
    return [entry for word, entry in zip(folded, spelt, strict=True) if word in ordinary]


def _fold_in_place(words: list[str], language: str | None) -> None:
    for start in range(0, len(words), _BATCH):
        batch = slice(start, start + _BATCH)
        text = "\n".join(words[batch])
        if (folded := fold(text, language)) != text:
            words[batch] = folded.split("\n")
