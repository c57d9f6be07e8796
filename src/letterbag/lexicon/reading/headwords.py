"""Where a line's headword ends and its gloss starts, and the spellings that a headword gives."""

import re

from letterbag.lexicon.reading.entries import BULLET, LONGEST, Entries, are_bare, most, sample_of, undecorated

_LATIN, _LOWER = "A-Za-zÀ-ɏḀ-ỿ", "a-zß-ÿα-ωа-я"
_OTHER_SCRIPT, _CHINESE = "^\0-ɏ\u0300-\u036fḀ-ỿ\u2000-\u2e7f", "^\0-\u2e7f"  # phonetics are another script
_DOTTED = "n|v|vt|vi|a|ad|adj|adv|art|aux|abbr|conj|det|exclam|int|interj|num|prep|pron|prop|modal v"
_UNDOTTED = "n|v|vt|vi|adj|adv|noun|verb|adjective|adverb|pronoun|preposition|auxiliary|(?:number )?[ABC][12]"

# In any list: a bracket, but not that of colo[u]r; a part of speech; a sign; a change of script.
DICTIONARY_GLOSS = re.compile(rf"\[(?!\w+\]\w+$)|\s(?i:{_DOTTED})\.")
_SIGN = r"[\t：]|:\s|\s[(/{<（【#]|\s[-–—=:]+\s"
_SCRIPT = rf"(?<=[{_LATIN}])\s[{_OTHER_SCRIPT}]|(?<=[{_OTHER_SCRIPT}])\s[{_LATIN}]"
GLOSS = re.compile(f"{DICTIONARY_GLOSS.pattern}|{_SIGN}|{_SCRIPT}")
# In a glossary, where they cannot be the "catch 22" or "book(s)" of a list of entries.
_ATTACHED = rf"=|[(（](?![{_LOWER}]+\)[{_LOWER}])|/[^/\s]+/(?!\w)|(?<=[{_LATIN}]{{2}})(?:ˈ|[{_CHINESE}])"
CELL_GLOSS = re.compile(f"{GLOSS.pattern}|{_ATTACHED}")
_LINE_GLOSS = re.compile(rf"{CELL_GLOSS.pattern}|\s\s|\s\d|\s(?:{_UNDOTTED})(?![-'{_LATIN}])")
# In a list in capitals, where it cannot be the end of "TV set".
_LOWER_CASE = rf"(?<![{_LOWER}])\s(?=(?:A )?\S*[{_LOWER}])"
_COUNT, _FIRST_SPACE = re.compile(r"\s\d\S*$"), re.compile(r"\s")
_PHRASE_WORDS = 3  # a longer headword is likelier to be a word and its definition

_RANKS = re.compile(r"(?:\d[\d.,:)%]*\s+){1,5}")
_HOMOGRAPH = re.compile(rf"(?:\s\d|(?<=[{_LOWER}])1|(?<=[{_LOWER}]{{3}})\d)$")  # not that of mp3
_OPTIONAL = re.compile(r"\((\w+)\)(?=\w)")


def split_gloss(line: str, start: re.Pattern[str] = GLOSS) -> tuple[str, str]:
    """Cut a line into its headword and its gloss, which is empty if `start` is not found."""
    first = len(line) - len(line[bullet.end() :].lstrip()) if (bullet := BULLET.match(line)) else 0
    if not (found := start.search(line, first + 1, LONGEST)):
        return line, ""
    return line[: found.start()].rstrip(), line[found.start() :].lstrip(" \t:：=–—-")


def read_spaced(entries: Entries, lines: list[str]) -> None:
    """A word a line, perhaps after a number, perhaps with a gloss."""
    if most(_RANKS.match(line) for line in sample_of(lines)):
        lines = [line[rank.end() :] if (rank := _RANKS.match(line)) else line for line in lines]
    sample = [undecorated(line[:LONGEST]) for line in sample_of(lines)]
    long = [line for line in sample if split_gloss(line, _LINE_GLOSS)[1] or len(line.split()) > 1]
    long = [line for line in long if is_glossed(line) or not entries.is_phrase(line)]
    is_glossary = entries.layout == "glossary" or 2 * len(long) > len(sample)
    start = _LINE_GLOSS if is_glossary else GLOSS
    if most(line.partition(" ")[0].isupper() for line in sample):
        start = re.compile(f"{start.pattern}|{_LOWER_CASE}")
    if is_glossary:
        start = _gloss_start(entries, long, start)
    for line in lines:
        if is_glossary or not line.isalpha():
            add_headword(entries, *split_gloss(line.lstrip(), start))
        else:
            entries.written.append(line)


def _gloss_start(entries: Entries, lines: list[str], marks: re.Pattern[str]) -> re.Pattern[str]:
    """What starts the glosses of a glossary: its marks, unless it is one of counts or of bare definitions."""
    bare = (are_bare(re.split(r"[\s;,|]+", line)) and not is_glossed(line) for line in lines)
    if entries.layout is None and most(bare):
        raise entries.ambiguous(lines[0])
    if most(_COUNT.search(line) and entries.word_in(split_gloss(line, _COUNT)[0]) for line in lines):
        return _COUNT
    cut = [split_gloss(line, marks) for line in lines]
    defined = sum(len(headword.split()) > _PHRASE_WORDS for headword, _ in cut)
    if most(gloss for _, gloss in cut) and 8 * defined <= len(cut):
        return marks
    if entries.layout is None:
        guess = f"only the first word was taken from lines such as {lines[0][:60]!r}."
        entries.doubt(guess, "If that is right, say so with {layout:glossary}.")
    return _FIRST_SPACE


def is_glossed(text: str) -> bool:
    """Whether something sets a headword apart: a mark, or its being alone in capitals."""
    first, _, rest = text.partition(" ")
    return bool(split_gloss(text)[1]) or (len(first) > 1 and first.isupper() and rest != rest.upper())


def add_headword(entries: Entries, headword: str, gloss: str) -> None:
    """Beside a mere count, an entry such as html5 or and/or is taken whole."""
    is_defined = not headword.isalpha() and len(headword) <= LONGEST and any(map(str.isalpha, gloss))
    for entry in _spellings(undecorated(headword)) if is_defined else [headword]:
        entries.written.append(entry)
        if gloss:
            entries.glosses.append((entry, gloss))


def _spellings(headword: str) -> list[str]:
    """Both of "grey, gray" or colo(u)r. A short piece with another initial is an ending, as in "ami, e"."""
    first, *others = (_HOMOGRAPH.sub("", piece.strip()) for piece in re.split("[,/]", headword))
    alike = (other for other in others if len(other) >= len(first) or other[:1].lower() == first[:1].lower())
    return [*dict.fromkeys(_OPTIONAL.sub(part, word) for word in (first, *alike) for part in ("", r"\1"))]
