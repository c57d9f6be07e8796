"""What a word list comes in: gzip, JSON, or a Hunspell dictionary, which is refused."""

import gzip
import io
import json
import re
import zlib
from typing import BinaryIO, cast

from letterbag import limits
from letterbag.errors import LimitError, WordListError
from letterbag.files import read_stream
from letterbag.lexicon.entries import COMMENT_SIGNS, Entries, spells_word
from letterbag.lexicon.table import WORD_HEADINGS, ambiguous, most, read_table, sample_of

_COMMENT = re.compile(f"^(?:{'|'.join(COMMENT_SIGNS)}).*+", re.MULTILINE)
# The bracket alone would not do: a text list may well start with [Animals].
_JSON = re.compile(rf"""(?:\s*+{_COMMENT.pattern}){{0,20}}\s*+[\[{{]\s*+["'\[\]{{}}]""", re.MULTILINE)
_STEM = re.compile(r"[^\s/]+/\S+")
_FIELDS = 50  # of a record; the rest are not read


def unpack(data: bytes, name: str) -> bytes:
    """The content of a file that may be gzipped, within the limit."""
    if not data.startswith(b"\x1f\x8b"):
        if len(data) > limits.WORDLIST_BYTES:
            size = limits.WORDLIST_BYTES / 1e6
            raise LimitError(f"The word list {name!r} is larger than the limit of {size:g} MB.")
        return data
    try:
        with gzip.open(io.BytesIO(data)) as stream:
            return read_stream(cast(BinaryIO, stream), limits.WORDLIST_BYTES, f"unpacked word list {name!r}")
    except (EOFError, zlib.error) as error:
        raise WordListError(f"Expected a whole gzip file; {name!r} is damaged or cut short.") from error


def refuse_hunspell(lines: list[str], name: str) -> None:
    """Such a file is a count, then stems, many of them with /FLAGS."""
    if lines and lines[0].isdecimal():
        sample = sample_of(lines[1:])
        if 5 * sum(bool(_STEM.match(line)) for line in sample) > len(sample):
            raise WordListError(
                f"{name!r} is a Hunspell dictionary. It holds only stems, so most words would be missed; "
                "expand it with Hunspell's unmunch."
            )


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def read_json(text: str, name: str, layout: str | None) -> Entries:
    """An array's strings, each record's word, or an object's keys."""
    try:
        items = _unwrapped(json.loads(_COMMENT.sub("", text), parse_int=float))
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise WordListError(f"Expected JSON in {name!r}; found a mistake at {where}.") from error
    except RecursionError as error:
        raise LimitError(f"The JSON in {name!r} is nested past the limit of Python's reader.") from error
    if isinstance(items, dict):
        return _read_object(items, name, layout)
    if layout == "words" and all(isinstance(item, list) for item in items):
        items = [word for group in items for word in _values(group)]
    if not any(isinstance(item, dict | list) for item in items):
        others = [json.dumps(item) for item in items if not isinstance(item, str)]
        return Entries([item for item in items if isinstance(item, str)], wordless=others)
    records = (item for item in sample_of(items) if isinstance(item, dict))
    fields = list({key: None for record in records for key in record})[:_FIELDS]
    return read_table([_row_of(item, fields) for item in items], name, layout, fields)


def _row_of(item: object, fields: list[str]) -> list[str]:
    cells = [item.get(key) for key in fields] if isinstance(item, dict) else _values(item)
    return list(map(_text, cells))


def _unwrapped(value: list[object] | dict[str, object]) -> list[object] | dict[str, object]:
    """The list inside {"words": [...]}, which may have a title or a version beside it."""
    while isinstance(value, dict):
        inner = [(key, item) for key, item in value.items() if isinstance(item, list | dict)]
        lists = [(key, item) for key, item in inner if isinstance(item, list)] or inner
        if len(lists) != 1:
            break
        key, item = lists[0]
        named = key.lower() in WORD_HEADINGS and len(value) <= 10 and len(inner) <= 2
        listed = most(not isinstance(part, str) or spells_word(part) for part in sample_of(list(item)))
        if not named and len(value) > 1 and (len(item) < len(value) or not listed):
            break  # a glossary in which one word has several glosses
        value = item
    return value


def _read_object(items: dict[str, object], name: str, layout: str | None) -> Entries:
    groups = [_values(value) for value in items.values()]
    lists = (value if isinstance(value, list) else [] for value in sample_of(list(items.values())))
    of_words = [words and all(spells_word(_text(word)) for word in words) for words in lists]
    if most(of_words) and (layout or any(len(group) > 1 for group in groups)):
        if layout is None:
            key = next(iter(items))
            raise ambiguous(name, f"{key}: {_text(items[key])}")
        if layout == "words":
            return Entries([_text(word) for group in groups for word in group])
    glosses = [(key, gloss) for key, value in items.items() if (gloss := _text(value))]
    return Entries(list(items), glosses, "glossary" if glosses else "words")


def _values(value: object) -> list[object]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else [value]


def _text(value: object) -> str:
    """The strings in a value. Numbers are left out: {"angel": 1} only means that angel is a word."""
    return ", ".join(part.strip() for part in _values(value) if isinstance(part, str))
