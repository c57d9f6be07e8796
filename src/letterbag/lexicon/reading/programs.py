"""Lists that were written for programs: JSON, and the arrays of program text."""

import json
import re

from letterbag.errors import LimitError, WordListError
from letterbag.lexicon.reading.columns import WORD_HEADINGS, read_table
from letterbag.lexicon.reading.entries import LONGEST, WORDLESS, Entries, most, sample_of
from letterbag.lexicon.reading.headwords import add_headword

_COMMENT = re.compile("^(?:#|//|```).*+", re.MULTILINE)
# The bracket alone would not do: a text list may well start with [Animals].
_JSON = re.compile(rf"""(?:\s*+{_COMMENT.pattern}){{0,20}}\s*+[\[{{]\s*+["'\[\]{{}}]""", re.MULTILINE)
_FIELDS = 50  # of a record; the rest are not read

_STRING = "|".join(rf"(?<!\\){quote}(?:[^{quote}\\\n]|\\.){{0,{LONGEST}}}+{quote}" for quote in "\"'")
_STRING_OR_REMARK = rf"({_STRING})|(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)"
_OPENING = r"(?:=|\breturn|\bdefault)(?:[\w\s.<>&!]|\[\]|\(\)){0,40}+(?:\(?[\[{]|\()\s*+"
_ARRAY = rf"{_OPENING}((?:{_STRING})\s*+,\s*+(?:(?:{_STRING})[\s,]*+)++)([\])}}]?)"
_BLOCK_OF_WORDS = r'=\s*+(?:`|""")\s*+(\w[\w\s]*+)(?:`|""")'


def read_program(entries: Entries, text: str) -> bool:
    """Read the text if it is JSON or a program, and say whether it was."""
    if not _JSON.match(text):
        return ("=" in text or "[" in text) and _read_arrays(entries, text)
    try:
        _read_json(entries, json.loads(_COMMENT.sub("", text), parse_int=float))
    except json.JSONDecodeError as error:
        if text.count("]") != 1 or not _read_arrays(entries, f"={text}"):  # as Python prints a list
            where = f"line {error.lineno}, column {error.colno}"
            raise WordListError(f"Expected JSON in {entries.name!r}; found a mistake at {where}.") from error
    except RecursionError as error:
        raise LimitError(f"The JSON in {entries.name!r} is nested past Python's limit.") from error
    return True


def _read_arrays(entries: Entries, text: str) -> bool:
    """Take the strings of the long arrays. A short one beside them is likelier to be colours or keys."""
    least = text.count("\n") // 10  # or it is a stray line of a glossary
    arrays = [words.split() for words in re.findall(_BLOCK_OF_WORDS, text)]
    for strings, closing in re.findall(_ARRAY, re.sub(_STRING_OR_REMARK, r"\1", text)):
        arrays.append([string[1:-1] for string in re.findall(_STRING, strings)])
        if not closing and len(arrays[-1]) >= least:
            where = f"after {arrays[-1][-1][:40]!r} in {entries.name!r}"
            raise WordListError(f"Expected a quoted word or the end of the list {where}.")
    if (longest := max(map(len, arrays), default=0)) <= least:
        return False
    entries.written = [string for array in arrays if 10 * len(array) >= longest for string in array]
    if short := [array for array in arrays if 10 * len(array) < longest]:
        entries.doubt(f"the short list that starts with {short[0][0][:40]!r} was passed over.")
    return True


def _read_json(entries: Entries, value: object) -> None:
    """An array's strings, each record's word, or an object's keys."""
    if isinstance(value, dict):
        inner = _inner_list(entries, value)
        return _read_object(entries, value) if inner is None else _read_json(entries, inner)
    items = _values(value)
    if entries.layout == "words" and all(isinstance(item, list) for item in items):
        items = [word for group in items for word in _values(group)]
    if not any(isinstance(item, dict | list) for item in items):
        entries.written = [item for item in items if isinstance(item, str)]
        return entries.skip(WORDLESS, (json.dumps(item) for item in items if not isinstance(item, str)))
    fields = list({key: None for item in sample_of(items) if isinstance(item, dict) for key in item})
    del fields[_FIELDS:]
    rows = (map(item.get, fields) if isinstance(item, dict) else _values(item) for item in items)
    return read_table(entries, [list(map(_text, row)) for row in rows], fields)


def _inner_list(entries: Entries, outer: dict[str, object]) -> object:
    """What an object holds whose keys are no words: ids, levels, or "words" beside a title or a version."""
    inner = {key: value for key, value in outer.items() if isinstance(value, list | dict)}
    lists = [key for key, value in inner.items() if isinstance(value, list)] or list(inner)
    if len(lists) == 1:
        items = list(inner[lists[0]])
        named = lists[0].lower() in WORD_HEADINGS and len(outer) <= 10 and len(inner) <= 2
        listed = most(not isinstance(item, str) or entries.word_in(item) for item in sample_of(items))
        if named or len(outer) == 1 or (listed and len(items) >= len(outer)):  # else one word's glosses
            return inner[lists[0]]
    if not most(any(map(str.isdigit, key)) for key in outer):
        return None
    groups = [value for value in inner.values() if isinstance(value, dict)]
    if len(groups) > 1 and groups[0].keys().isdisjoint(groups[1]):  # records would share their fields
        return {key: value for group in groups for key, value in group.items()}
    return [item for value in outer.values() for item in (value if isinstance(value, list) else [value])]


def _read_object(entries: Entries, items: dict[str, object]) -> None:
    """Its keys are the words, unless they name groups of words."""
    groups = [value if isinstance(value, list) else [] for value in sample_of(list(items.values()))]
    of_words = most(group and all(entries.word_in(_text(word)) for word in group) for group in groups)
    if of_words and entries.layout == "words":
        entries.written = [_text(word) for group in items.values() for word in _values(group)]
    elif of_words and entries.layout is None and any(len(group) > 1 for group in groups):
        raise entries.ambiguous(next(f"{key}: {_text(value)}" for key, value in items.items()))
    else:
        for key, value in items.items():
            add_headword(entries, key, _text(value))


def _values(value: object) -> list[object]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else [value]


def _text(value: object) -> str:
    """The strings in a value. Numbers are left out: {"angel": 1} only means that angel is a word."""
    return ", ".join(part.strip() for part in _values(value) if isinstance(part, str))
