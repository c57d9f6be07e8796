"""Where a line's headword ends and its gloss starts, and the spellings that a headword gives."""

import re
from collections.abc import Iterable, Sequence

from letterbag.lexicon.reading.entries import BULLET, LONGEST, Entries, are_bare, most, sample_of, undecorated

_LATIN, _LOWER = "A-Za-zÀ-ɏḀ-ỿ", "a-zß-ÿα-ωа-я"
_OTHER_SCRIPT, _CHINESE = "^\0-ɏ\u0300-\u036fḀ-ỿ\u2000-\u2e7f", "^\0-\u2e7f"  # phonetics are another script
_DOTTED = "n|v|vt|vi|a|ad|adj|adv|art|aux|abbr|conj|det|exclam|int|interj|num|prep|pron|prop|modal v"
_UNDOTTED = "n|v|vt|vi|adj|adv|noun|verb|adjective|adverb|pronoun|preposition|auxiliary|(?:number )?[ABC][12]"

# In any list: a bracket, but not that of colo[u]r; a part of speech; a sign; a change of script.
DICTIONARY_GLOSS = re.compile(rf"\[(?!\w+\]\w+$)|\s(?i:{_DOTTED})\.")
_PLAIN_SIGN = re.compile(r"[\t：]|:\s|\s[-–—=:]+>?\s|\s→")
_SIGN = rf"{_PLAIN_SIGN.pattern}|\s[(/{{<（【#]|, [-–¨]"  # the last is a plural's, as in "Lampe, -n"
_SCRIPT = rf"(?<=[{_LATIN}])\s[{_OTHER_SCRIPT}]|(?<=[{_OTHER_SCRIPT}])\s[{_LATIN}]"
GLOSS = re.compile(f"{DICTIONARY_GLOSS.pattern}|{_SIGN}|{_SCRIPT}")
# In a glossary, where they cannot be the "catch 22" or "book(s)" of a list of entries.
_ATTACHED = rf"=|:(?!/)|->|[(（](?![{_LOWER}]+\)[{_LOWER}])|/[^/\s]+/(?!\w)"
_ATTACHED += rf"|(?<=[{_LATIN}]{{2}})(?:ˈ|-?[{_CHINESE}])"
CELL_GLOSS = re.compile(f"{GLOSS.pattern}|{_ATTACHED}")
_LINE_GLOSS = re.compile(rf"{CELL_GLOSS.pattern}|\s\s|\s\d|\s(?:{_UNDOTTED})(?![-'{_LATIN}])")
# In a list in capitals, where it cannot be the end of "TV set".
_LOWER_CASE = rf"(?<![{_LOWER}])\s(?=(?:A )?\S*[{_LOWER}])"
_COUNT, _FIRST_SPACE = re.compile(r"\s\d\S*$"), re.compile(r"\s")
_SPACE_PAST_ARTICLE = re.compile(r"\s(?=.)")
_ALIGNED = re.compile(r"\S  +\S+ \S+ \S")  # a wide gap, and then prose
_PHRASE_WORDS = 3  # a longer headword is likelier to be a word and its definition

_RANKS = re.compile(r"(?:\d[\d.,:)%]*\s+){1,5}")
_HOMOGRAPH = re.compile(rf"(?:\s\d|(?<=[{_LOWER}])1|(?<=[{_LOWER}]{{3}})\d)$")  # not that of mp3
_ASIDE = re.compile(r"^\([\w' ./]+\)\s+|(?<=\w\w)[¹²³⁴⁵⁶⁷⁸⁹]$")  # as in "(sich) waschen" and bark²
# By language, with the signs of an infinitive and of a reflexive verb.
_LANGUAGES = (
    "der|die|das|ein|eine|sich|Der|Die|Das",
    "le|la|les|un|une|se|l['’]|s['’]",
    "el|la|los|las|un|una",
    "il|lo|la|i|gli|le|un|uno|una|l['’]|un['’]",
    "o|a|os|as|um|uma",
    "de|het|een|zich",
    "en|ett|et|ei|att|at|å",
    "ο|η|το|οι|τα",
    "a|an|the|to",
)
# A capital is allowed before a small letter, so La maison has an article, and Las Vegas has none.
# A sentence keeps its own.
*_ARTICLES, _ARTICLE = (
    re.compile(rf"^(?:(?:(?:{x})/)*(?:{x}){gap}|(?i:{x}){gap}(?=[{_LOWER}]))(?=\w)(?!(?:\S++ ){{5}})")
    for x in (*_LANGUAGES, "|".join(_LANGUAGES))
    for gap in [r"(?:\s+|(?<=['’]))"]
)
_ENDING = re.compile(r"[-–¨\"].*|" + "|".join(_LANGUAGES))
_OPTIONAL = re.compile(r"\((\w+)\)(?=\w)")


def split_gloss(line: str, start: re.Pattern[str] = GLOSS) -> tuple[str, str]:
    """Cut a line into its headword and its gloss, which is empty if `start` is not found."""
    first = len(line) - len(line[bullet.end() :].lstrip()) if (bullet := BULLET.match(line)) else 0
    if start is _SPACE_PAST_ARTICLE and (article := _ARTICLE.match(line[first:LONGEST])):
        first += article.end()
    if not (found := start.search(line, first + 1, LONGEST)):
        return line, ""
    return line[: found.start()].rstrip(), line[found.start() :].lstrip(" \t:：=–—->→")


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
    if is_glossary and entries.column == "2":
        pairs = (split_gloss(line.lstrip(), start) for line in lines)
        cut = [(split_gloss(gloss, start)[0], headword) for headword, gloss in pairs]
        return add_headwords(entries, cut, [headword for headword, _ in sample_of(cut)])
    entries.doubt_column()
    pairs = (
        (line, "") if line.isalpha() and not is_glossary else split_gloss(line.lstrip(), start)
        for line in lines
    )
    return add_headwords(entries, pairs, [split_gloss(line, start)[0] for line in sample if is_glossary])


def _gloss_start(entries: Entries, lines: list[str], marks: re.Pattern[str]) -> re.Pattern[str]:
    """What starts the glosses of a glossary: its marks, unless it is one of counts or of bare definitions."""
    bare = (
        are_bare(re.split(r"[\s;,|]+", line)) and not is_glossed(line) and not _ALIGNED.search(line)
        for line in lines
    )
    if entries.layout is None and most(bare):
        raise entries.ambiguous(lines[0])
    if most(_COUNT.search(line) and entries.word_in(split_gloss(line, _COUNT)[0]) for line in lines):
        return _COUNT
    cut = [split_gloss(line, marks) for line in lines]
    is_short = [len(headword.split()) <= _PHRASE_WORDS for headword, _ in cut]
    ends = zip(lines, cut, is_short, strict=True)
    plain = sum(short and bool(_PLAIN_SIGN.match(line, len(headword))) for line, (headword, _), short in ends)
    # Where a colon or a dash marks many glosses, the other lines are phrases, or prose.
    if 3 * plain > len(cut) or (most(gloss for _, gloss in cut) and 8 * is_short.count(False) <= len(cut)):
        return marks
    if entries.layout is None:
        guess = f"only the first word was taken from lines such as {lines[0][:60]!r}."
        entries.doubt(guess, "If that is right, say so with {layout:glossary}.")
    return _SPACE_PAST_ARTICLE if _usual_article(lines) else _FIRST_SPACE


def is_glossed(text: str) -> bool:
    """Whether something sets a headword apart: a mark, or its being alone in capitals."""
    first, _, rest = text.partition(" ")
    return bool(split_gloss(text)[1]) or (len(first) > 1 and first.isupper() and rest != rest.upper())


def headword_of(cell: str) -> str:
    """The word that a cell would give in a glossary, with any article."""
    return cell if cell.isalpha() else _spellings(undecorated(split_gloss(cell[:LONGEST], CELL_GLOSS)[0]))[0]


def is_entry(cell: str) -> bool:
    """Whether a cell gives a word, or a phrase of two. "der Hund" does, and "a winged messenger" does not."""
    parts = headword_of(cell).split()
    return 0 < len(parts) <= 2 and not parts[-1].endswith(tuple(".。")) and are_bare(parts)


def is_one_word(cell: str) -> bool:
    return " " not in _ARTICLE.sub("", headword_of(cell))


def defines(gloss: str) -> bool:
    """Beside nothing or a mere count, an entry such as html5, book(s) or and/or is taken whole."""
    return any(map(str.isalpha, gloss)) or (bool(gloss) and not any(map(str.isdigit, gloss)))


def add_headwords(entries: Entries, pairs: Iterable[tuple[str, str]], sample: Sequence[str]) -> None:
    """Add each headword with its gloss. `sample` is some of the headwords, to see if many have an article."""
    article, is_told = _usual_article(sample), False
    for headword, gloss in pairs:
        spellings = [headword]
        if not headword.isalpha() and len(headword) <= LONGEST:
            spellings = [_ASIDE.sub("", headword)]
            if defines(gloss) or entries.layout == "glossary":
                bare = _ASIDE.sub("", written := undecorated(headword))
                bare, dropped = article.subn("", bare) if article else (bare, 0)
                spellings = _spellings(bare)
                if dropped and not is_told:
                    is_told = True
                    entries.doubt(f"articles were dropped: {written[:40]!r} gives {spellings[0][:40]!r}.")
        entries.written += spellings
        if gloss:
            entries.glosses += ((entry, gloss.lstrip(", ")) for entry in spellings)


def _usual_article(headwords: Sequence[str]) -> re.Pattern[str] | None:
    """The articles of one language, if many of the headwords have one."""
    bare = [undecorated(headword[:LONGEST]) for headword in headwords if not headword.isalpha()]
    counts = {article: sum(map(bool, map(article.match, bare))) for article in _ARTICLES}
    article = max(counts, key=counts.__getitem__)
    return article if counts[article] > max(1, min(20, len(headwords) / 10)) else None


def _spellings(headword: str) -> list[str]:
    """Both of "grey, gray" or colo(u)r. A short piece with another initial is an ending, as in "ami, e"."""
    first, *others = (
        _HOMOGRAPH.sub("", piece.strip()) for piece in re.split("[,;/；，]", _ASIDE.sub("", headword))
    )
    others = [_ARTICLE.sub("", other) for other in others if not _ENDING.fullmatch(other)]
    alike = (other for other in others if len(other) >= len(first) or other[:1].lower() == first[:1].lower())
    return [*dict.fromkeys(_OPTIONAL.sub(part, word) for word in (first, *alike) for part in ("", r"\1"))]
