"""From the bytes of a word list to its entries."""

import re
from collections import Counter

from letterbag import limits
from letterbag.errors import Mention, WordListError
from letterbag.files.archives import unpack
from letterbag.files.text import decode, sheets_in
from letterbag.lexicon.reading.entries import COMMENT, LONGEST, Entries, most, sample_of
from letterbag.lexicon.reading.headwords import add_headwords, is_entry, split_gloss
from letterbag.lexicon.reading.lines import read_lines
from letterbag.lexicon.reading.markup import under_headings, without_markup
from letterbag.lexicon.reading.programs import read_program
from letterbag.lexicon.reading.titles import below_title

_COMMENT_SIGNS = ("#", "//", "```", "sep=")  # with a Markdown fence, and the line that Excel puts first
_QUOTED = r'"[^"]*+(?:""[^"]*+)*+"'
_QUOTED_CELL = re.compile(rf"(?<=[\t;,]){_QUOTED}(?![^\t;,\n])|^{_QUOTED}(?=[\t;,])", re.MULTILINE)
_EMPTY_CELLS = re.compile(r"(?m)(?<![\t;, ])[\t;, ]++$|^#(?:N/A|[A-Z/0]++[!?])(?=[;,])")  # or Excel's #REF!
_RULE = re.compile(r"\n[-—=_*]{3,}+[ \t]*+(?=\n|\Z)")
_TELLING, _BREAK = 6, r"[\0-@\[-`{-~]"
_STEM = re.compile(r"[^\s/]+/\S+")


def read_document(entries: Entries, data: bytes, encoding: str | None) -> None:
    text = text_of(entries, data, encoding)
    entries.lines = text.count("\n") + (text[-1:] not in "\n")
    if read_program(entries, text):
        entries.lines = len(entries.written) + sum(map(len, entries.skipped.values()))
    elif not _read_records(entries, text := without_markup(text)):
        lines = below_title(entries, lines_of(entries, text))
        del text  # a long list needs the room
        _refuse_hunspell(lines, entries.name)
        read_lines(entries, lines)
    _look_back(entries)


def text_of(entries: Entries, data: bytes, encoding: str | None, limit: int = limits.WORDLIST_BYTES) -> str:
    """The text of a file, with LF line ends."""
    text, entries.encoding = decode(unpack(data, entries.name, limit), entries.name, encoding)
    if encoding is None and not entries.encoding.startswith("utf"):
        guess = f"the encoding {entries.encoding} is a guess, which gives {_telling_words(text)}."
        entries.doubt(guess, "Name the right one with {encoding}.")
    if sheets := sheets_in(text):
        text = _main_sheets(entries, sheets)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _main_sheets(entries: Entries, sheets: dict[str, str]) -> str:
    """The longest sheet, with any others that have as many columns. A header that they share comes once."""
    tops = {title: rows.partition("\n")[0] + "\n" for title, rows in sheets.items()}
    widths = {title: re.sub(_QUOTED, "", top).count(",") for title, top in tops.items()}
    width = widths[max(sheets, key=lambda title: sheets[title].count("\n"))]
    first, *others = taken = [title for title in sheets if widths[title] == width]
    names = ", ".join(repr(title[:40]) for title in taken[:20])
    entries.doubt(f"of {len(sheets)} sheets, the words come from {names}. To read one, save it by itself.")
    return sheets[first] + "".join(sheets[title].removeprefix(tops[first]) for title in others)


def _telling_words(text: str) -> str:
    """Words with the commonest letters outside ASCII, since a wrong code page gets only some wrong."""
    words: list[str] = []
    for letter, _ in Counter(re.sub(r"[\0-\x7f]+", "", text)).most_common(50):
        if len(words) < _TELLING and letter not in "".join(words):
            at = text.index(letter)
            before, after = re.split(_BREAK, text[max(0, at - 20) : at]), re.split(_BREAK, text[at : at + 20])
            words.append(before[-1] + after[0])
    return ", ".join(map(repr, words))


def lines_of(entries: Entries, text: str) -> list[str]:
    """The lines that are no comments, trimmed. A spreadsheet's row is one, and its empty row is ""."""
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), text)
    if "," in text or ";" in text:
        text = _EMPTY_CELLS.sub("", text)
    if "\t" in text:  # a tab at the start of a line is an empty cell
        lines = [line.rstrip().lstrip(" ") for line in text.split("\n")]
    else:
        lines = list(map(str.strip, text.split("\n")))
    if not any(sign in text for sign in _COMMENT_SIGNS):
        return lines
    entries.skip(COMMENT, (line for line in lines if line.lstrip().startswith(_COMMENT_SIGNS)))
    return [line for line in lines if not line.lstrip().startswith(_COMMENT_SIGNS)]


def _read_records(entries: Entries, text: str) -> bool:
    """Read a glossary that has each word after a rule or as a heading, with its gloss on the lines below."""
    if not any(sign in text for sign in "-—=_*#"):
        return False
    records = [record.strip().partition("\n") for record in _RULE.split(text)]
    starts = ((word.strip(), gloss.lstrip().partition("\n")[0]) for word, _, gloss in sample_of(records))
    if len(records) < 3 or not most(split_gloss(f"{word} {gloss}")[0] == word for word, gloss in starts):
        records = [] if entries.layout else under_headings(text)
        if records:
            taken = f"headings such as {records[0][0][:40]!r} were taken for the words."
            entries.doubt(taken, "If the lines below them hold the words, use {layout:glossary}.")
    pairs = [(word.strip(), " ".join(gloss.split())) for word, _, gloss in records]
    add_headwords(entries, pairs, [word for word, _ in sample_of(pairs)])
    return bool(pairs)


def _look_back(entries: Entries) -> None:
    """Compare the headwords with their glosses, in case the words lie there."""
    if entries.layout or entries.column or not entries.is_glossary():
        return
    sample = sample_of(entries.glosses)
    first, count = sample[0][0][:40], len({entry for entry, _ in sample})
    if len(sample) >= 50 and 10 * count < len(sample):
        raise WordListError(
            f"Are the words of {entries.name!r} just the {count} such as {first!r}?",
            Mention(" If so, use {layout:glossary}. For others, use {column:2} or {layout:words}."),
        )
    lists = ((entry, gloss[:LONGEST].split(", ")) for entry, gloss in sample)
    is_told = any("{column" in advice for _, advice in entries.doubts)
    if count < 100 and not is_told and most(_are_alike(entry, some) for entry, some in lists):
        entries.doubt(
            f"the words after {first!r} were taken for its gloss.", "For those, use {layout:words}."
        )


def _are_alike(entry: str, others: list[str]) -> bool:
    return len(others) > 2 and most(is_entry(x) and x.isascii() == entry.isascii() for x in others)


def _refuse_hunspell(lines: list[str], name: str) -> None:
    """Such a file is a count, then stems, many of them with /FLAGS."""
    sample = sample_of(lines)
    if lines and lines[0].isdecimal() and 5 * sum(bool(_STEM.match(line)) for line in sample) > len(sample):
        advice = "It holds only stems, so most words would be missed; expand it with Hunspell's unmunch."
        raise WordListError(f"{name!r} is a Hunspell dictionary. {advice}")
