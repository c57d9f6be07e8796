"""Nested data as columns. A column is a path of keys, with the indexes and the ids left out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from letterbag.lexicon.reading.columns import WORD_HEADINGS, Column, ending_of, read_columns
from letterbag.lexicon.reading.entries import Entries, are_bare, most, sample_of
from letterbag.lexicon.reading.headwords import is_entry
from letterbag.lexicon.reading.tables import ask_if_all_words, is_header, read_table

_FIELDS = 50  # of a record, or of a row. With more, the keys are data, and the row is a list.
_COLUMNS = 200


class Named(dict[str, Any]):
    """Lists by name, where the names are surely no words."""


class _Nodes(NamedTuple):
    """All the values that one path leads to."""

    path: tuple[str, ...]
    values: list[Any]
    owners: list[Any]  # for each value, what holds its gloss: its record, its row, its key or None
    are_items: bool = False  # of a list or a map, and not one field of several records
    groups: Sequence[str] = ()

    def of_type(self, kind: type) -> "_Nodes":
        pairs = zip(self.values, self.owners, strict=True)
        owners = [owner for value, owner in pairs if value and isinstance(value, kind)]
        return self._replace(values=[x for x in self.values if x and isinstance(x, kind)], owners=owners)


def read_tree(entries: Entries, root: Any) -> None:
    is_rows = root and isinstance(root, list) and all(isinstance(row, list) for row in root)
    if is_rows and is_header(_texts(root[0])):
        read_table(entries, root, _texts, is_headed=True)
    elif columns := list(islice(_columns(entries, _Nodes((), [root], [None])), _COLUMNS)):
        read_columns(entries, [column for column in columns if column.words] or columns)


def _columns(entries: Entries, nodes: _Nodes) -> Iterator[Column]:
    texts, lists, objects = map(nodes.of_type, (str, list, dict))
    if 0 < 4 * len(lists.values) < len(texts.values) and max(map(len, lists.values)) < 5:  # other spellings
        for several, owner in zip(lists.values, lists.owners, strict=True):
            texts.values.extend(several)
            texts.owners.extend([owner] * len(several))
        nodes, lists = texts, texts.of_type(list)
    is_one_list = not (nodes.groups or any(nodes.owners))
    if is_one_list and len(texts.values) < len(objects.values):  # words that lack the others' meanings
        field = next((key for key in objects.values[0] if ending_of(key) in WORD_HEADINGS), None)
        objects.values.extend({field: text} if field else {text: None} for text in texts.values)
    elif texts.values:
        yield _column(texts if lists.values or objects.values else nodes)
    if lists.values:
        yield from _of_lists(entries, lists)
    if objects.values:
        read = _of_records if _have_fields(objects.values, entries.column) else _of_maps
        yield from read(entries, objects)


def _column(nodes: _Nodes) -> Column:
    def pairs() -> Iterator[tuple[str, str]]:
        for value, owner in zip(nodes.values, nodes.owners, strict=True):
            others = list(islice(_strings(owner), _FIELDS)) if owner else []
            if value in others:
                others.remove(value)
            rest = ", ".join(filter(None, map(str.strip, others)))
            yield (value.strip(), rest) if isinstance(value, str) else ("", rest or f"{value!s:.40}")

    return Column(nodes.path, _texts(sample_of(nodes.values)), len(nodes.values), pairs, nodes.groups)


def _of_lists(entries: Entries, nodes: _Nodes) -> Iterator[Column]:
    """The rows of a table have a column for each place. Other lists are run together."""
    lists = list(zip(nodes.values, nodes.owners, strict=True))
    if width := _width_of_rows(entries, nodes):
        if not any(nodes.owners):
            ask_if_all_words(entries, list(map(_texts, sample_of(nodes.values))))
        owners = [owner if isinstance(owner, list) else row for row, owner in lists]
        for at in range(width):
            cells = [row[at] if at < len(row) else None for row in nodes.values]
            yield from _columns(entries, _Nodes((*nodes.path, ""), cells, owners, True))
    else:
        items = [item for row in nodes.values for item in row]
        owners = [owner if len(row) == 1 else None for row, owner in lists for _ in row]
        yield from _columns(entries, _Nodes(nodes.path, items, owners, True, nodes.groups))


def _width_of_rows(entries: Entries, nodes: _Nodes) -> int:
    """Lists are rows if they go on with something other than words, or are nameless and of one length."""
    sample = sample_of(nodes.values)
    [(usual, alike)] = Counter(map(len, sample)).most_common(1)
    if not nodes.are_items or len(sample) < 2 or entries.layout == "words":
        return 0
    if max(map(len, sample)) > _FIELDS or all(isinstance(item, dict) for row in sample for item in row):
        return 0
    if 2 * alike > len(sample) and not isinstance(nodes.owners[0], str):
        return max(map(len, sample)) if usual > 1 else 0
    later = [item for row in sample for item in row[1:]]
    is_list = most(is_entry(_text(x)) for x in later) or any(
        isinstance(row[0], list | dict) for row in sample
    )
    return max(map(len, sample)) if later and not is_list else 0


def _have_fields(objects: Sequence[dict[str, Any]], asked: str) -> bool:
    """The keys of a record name its fields, and recur. Those of a map are words, ids or names of groups."""
    first, sample = objects[0], sample_of(objects)
    keys = Counter(key for each in sample for key in islice(each, _FIELDS + 1))
    if not asked.isdecimal() and asked and asked in map(str.casefold, first):
        return True
    if len(first) > _FIELDS or most(any(map(str.isdigit, key)) for key in keys):
        return False
    sizes = {key: len(value) for key, value in first.items() if _holds_words(value)}
    if len(objects) > 1:
        return keys.total() >= 1.5 * len(keys) and not len(sizes) == len(first) > 1
    # Alone, it is a record if it wraps one list of words, beside a title, a few tags or as many meanings.
    named = [size for key, size in sizes.items() if ending_of(key) in WORD_HEADINGS]
    if len(named) == 1 and len(first) <= 10:
        return all(size == named[0] or 10 * size < named[0] for size in sizes.values())
    if not sizes:
        return len(first) <= 10 and (is_header(list(first)) or list(first.values()) == [[]])
    return len(sizes) == 1 and sum(sizes.values()) >= len(first)


def _holds_words(value: Any) -> bool:
    items = islice(value, 100) if isinstance(value, list | dict) else ()
    return most(isinstance(x, list | dict) or (isinstance(x, str) and x and are_bare([x])) for x in items)


def _of_records(entries: Entries, nodes: _Nodes) -> Iterator[Column]:
    records = nodes.values
    for key, count in Counter(key for record in records for key in record).items():
        if 10 * count >= len(records) or key.casefold() == entries.column:
            values, groups = [record.get(key) for record in records], nodes.groups if records[1:] else ()
            yield from _columns(entries, _Nodes((*nodes.path, key), values, records, False, groups))


def _of_maps(entries: Entries, nodes: _Nodes) -> Iterator[Column]:
    keys, values = [key for x in nodes.values for key in x], [y for x in nodes.values for y in x.values()]
    path = (*nodes.path, "")
    if _are_families(sample_of(keys), sample_of(values)):
        words = [word for key, forms in zip(keys, values, strict=True) for word in (key, *_strings(forms))]
        yield _column(_Nodes(path, words, [None] * len(words)))
        return
    is_index = all(len(key) == 1 and key.lower() != key.upper() for key in keys) and _holds_words(values[0])
    if not (is_index or isinstance(nodes.values[0], Named)):
        yield _column(_Nodes(path, keys, values, groups=nodes.groups))
    groups = [key for key, value in zip(keys, values, strict=True) if isinstance(value, list) and key[1:]]
    yield from _columns(entries, _Nodes(path, values, keys, True, [x for x in groups if not x.isdecimal()]))


def _are_families(keys: Sequence[str], values: Sequence[Any]) -> bool:
    """As in walk: [walks, walked], where every one is a word. The keys of an index are all of one length."""
    pairs = ((key, value) for key, value in zip(keys, values, strict=True) if isinstance(value, list))
    alike = (x[:3] == key[:3] and x != key for key, forms in pairs for x in _texts(forms[:_FIELDS]))
    return len(set(map(len, keys))) > 1 and most(alike)


def _strings(value: Any) -> Iterator[str]:
    """Numbers are left out: {"angel": 1} only means that angel is a word."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def _text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def _texts(values: Sequence[Any]) -> list[str]:
    return list(map(_text, values))
