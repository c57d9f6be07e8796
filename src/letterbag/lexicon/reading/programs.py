"""Lists that were written for programs: JSON, YAML, and the arrays of program text. None is ever run."""

import json
import re
from collections import UserString
from collections.abc import Iterator
from typing import Any

from letterbag.errors import LimitError, WordListError
from letterbag.lexicon.reading.entries import Entries
from letterbag.lexicon.reading.trees import Named, read_tree

_COMMENT = re.compile("^(?:#|//|```).*+", re.MULTILINE)
# The bracket alone would not do: a text list may well start with [Animals], and TOML with [[words]].
_JSON = re.compile(
    rf"""(?:\s*+{_COMMENT.pattern}){{0,20}}\s*+(?!\[\[[a-z_.]++\]\])(?:[\[{{]\s*+["'\[\]{{}}]|\{{\s*+\w++:)""",
    re.MULTILINE,
)
# Below the first line, which may be a title: a key with items under it, or an item with several keys.
_YAML = re.compile(
    r"\n( *+)(?:(?:- )?[^:\n]++: *+(?:#.*+)?\n\1(?:- | ++- | ++[^:\n]++:\s)|- [^:\n]++: .*+\n\1  [^:\n]++:\s)"
)
_DEEPEST = 100

_STRING = "|".join(rf"(?<!\\){quote}(?:[^{quote}\\\n]++|\\.)*+{quote}" for quote in "\"'")
_STRING_OR_REMARK = rf"({_STRING})|(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)"
# What comes before a value, and not before a function. The last is the end of a type, in Go.
_ASSIGNS = r"=(?!>\s*+\{|[\s(]*+(?:async|function))|<-|\breturn|\bdefault|(?<=\})(?=\{)"
_OPENING = rf"(?:{_ASSIGNS})(?:[\w\s.,<>&!]|\[\]|\(\)){{0,40}}+(?=[\[{{(])"
_TOKEN = rf"(?:({_STRING})|(?:new\s++)?([\w$][\w$.]*+))\s*+(=>|[:=(]?)|([\[{{(])|[\]}})]"
_BLOCK_OF_WORDS = r"""=\s*+(?:`|%w[(\[]|\"\"\"|'''|["'](?=[\w ]++["']\s*+\.split))\s*+(\w[\w\s]*+)[`"')\]]"""


def read_program(entries: Entries, text: str) -> bool:
    """Read the text if it is JSON, YAML or a program, and say whether it was."""
    try:
        if _JSON.match(text):
            root = _json_in(entries, _COMMENT.sub("", text))
        elif not (root := _yaml_in(text) or _arrays_in(entries, text)):
            return False
        read_tree(entries, root)
    except RecursionError as error:
        raise LimitError(f"The lists in {entries.name!r} are nested too deeply.") from error
    return True


def _json_in(entries: Entries, text: str) -> Any:
    """One value, or one on each line. Failing that, what a program would print or a person would write."""
    decoder, values, at = json.JSONDecoder(parse_int=float, strict=False), [], 0
    try:
        while start := re.compile(r"[^\s,;]").search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        # Bare words after the JSON would be taken for a program's names, and lost.
        has_bare_end = values and re.fullmatch(r"[^\"'\[\]{}#/]*", text[at:])
        text = "[" + re.sub(_STRING_OR_REMARK, r"\1", text) + "]"
        values, end, _ = _literal_at(text, 0)
        if end < len(text) or has_bare_end:
            where = f"line {error.lineno}, column {error.colno}"
            raise WordListError(f"Expected JSON in {entries.name!r}; found a mistake at {where}.") from error
    return values[0] if len(values) == 1 else values


def _yaml_in(text: str) -> Any:
    """Nothing unless it is YAML with lists inside lists. Flat YAML is read as any other lines are."""
    if ":" not in text or not _YAML.search(text, 0, 20_000):
        return None
    import yaml  # type: ignore[import-untyped]

    # From events, since a loader takes a hundred times the file's size, and would make "no" False.
    stack: list[list[Any]] = [[]]
    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append([])
                if len(stack) > _DEEPEST:
                    raise RecursionError
            elif isinstance(event, yaml.CollectionEndEvent):
                items = stack.pop()
                stack[-1].append(items if isinstance(event, yaml.SequenceEndEvent) else _paired(items))
            elif isinstance(event, yaml.NodeEvent):
                stack[-1].append(getattr(event, "value", None))
    except yaml.YAMLError:
        return None
    return stack[0][0] if len(stack[0]) == 1 else stack[0]


def _paired(items: list[Any]) -> dict[str, Any]:
    return {key: value for key, value in zip(items[::2], items[1::2], strict=True) if isinstance(key, str)}


def _arrays_in(entries: Entries, text: str) -> Named | None:
    """A program's long arrays. A short one beside them is likelier to be colours or keys."""
    if not any(sign in text for sign in ("=", "[", "<-", "{")):
        return None
    least = text.count("\n") // 20 + 1  # or it is a stray line of a glossary
    arrays = list(_assigned(entries, text, least))
    if (longest := max((size for *_, size in arrays), default=0)) <= least:
        return None
    kept = Named()
    for name, array, size in arrays:
        if 10 * size >= longest:
            kept[name if name not in kept else f"{name} {len(kept)}"] = array
    firsts = (x[0] for _, x, size in arrays if 1 < size < longest / 10 and isinstance(x, list))
    if short := [first for first in firsts if isinstance(first, str)]:
        entries.doubt(f"the short list that starts with {short[0][:40]!r} was passed over.")
    return kept


def _assigned(entries: Entries, text: str, least: int) -> Iterator[tuple[str, Any, int]]:
    """Each literal that has strings, with its name and their number."""
    for block in re.finditer(_BLOCK_OF_WORDS, text):
        yield _name_before(block), (words := block[1].split()), len(words)
    text, end = re.sub(_STRING_OR_REMARK, r"\1", text), 0
    while opening := re.compile(f"{_STRING}|({_OPENING})").search(text, end):
        end = opening.end()
        value, end, size = _literal_at(text, end) if opening[1] is not None else (None, end, 0)
        if not end and size > least:
            raise WordListError(f"Expected the list in {entries.name!r} to end; found a bracket left open.")
        if not end:
            return
        if size:
            yield _name_before(opening), value, size


def _name_before(sign: re.Match[str]) -> str:
    line = sign.string[max(0, sign.start() - 80) : sign.start()].rpartition("\n")[2]
    return str(["", *re.findall(r"\w+", line.partition(":")[0])][-1])


def _literal_at(text: str, start: int) -> tuple[Any, int, int]:
    """What a bracket holds, in any language; where it closes, or 0; and how many strings it has."""
    stack: list[tuple[list[Any], dict[str, Any], str | None]] = []  # its items, its keyed ones, its own key
    key, strings, names = None, 0, 0
    for token in re.compile(_TOKEN).finditer(text, start):
        string, name, sign, bracket = token.groups()
        value: Any = _unquoted(string) if string else UserString(name)  # a name or a number is no word
        names += bool(name and not sign and not name[0].isdigit())
        is_code = names > 3 * strings + 10 * (len(stack) - 1)
        if len(stack) > _DEEPEST or not (stack or bracket) or (stack and is_code):
            return None, token.end(), 0
        if bracket or sign == "(":
            stack.append(([], {}, key))
        elif not sign:
            if not (string or name):
                items, keyed, key = stack.pop()
                is_bare = keyed and all(isinstance(item, UserString) for item in items)
                value = keyed if is_bare else [*items, keyed] if keyed else items
                if not stack:
                    return value, token.end(), strings
            strings += bool(string)
            if key is None:
                stack[-1][0].append(value)
            else:
                stack[-1][1][key] = value
        key = str(value) if sign and sign != "(" else None
    return None, 0, strings


def _unquoted(string: str) -> str:
    try:
        return str(json.loads(f'"{string[1:-1]}"')) if "\\" in string else string[1:-1]
    except ValueError:
        return string[1:-1].replace("\\", "")
