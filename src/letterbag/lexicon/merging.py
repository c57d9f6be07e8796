"""Reads the lists of a source, and makes one of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from letterbag.errors import LetterbagError, LimitError, WordListError
from letterbag.letters import Folding, all_folded, is_mark, letters_of, printable, unbound
from letterbag.lexicon.notes import Notes
from letterbag.lexicon.reading.document import read_document
from letterbag.lexicon.reading.entries import COMMENT, LONGEST, Entries, undecorated
from letterbag.lexicon.reading.sifting import (
    WordList,
    doubt_skipped,
    no_words,
    sift,
)
from letterbag.lexicon.source import ListFile, Report, Source

_EXAMPLES = 3
_SAMPLE, _LETTERS = 5_000, 200  # words whose letters are counted, and the letters kept


class Merged(NamedTuple):
    words: list[str]
    report: Report
    doubts: list[tuple[int, str, str]]  # each after the place of its list, the excluded ones coming last
    notes: list[Notes]  # by folded text: glosses, shapes, spellings, and why an entry is left out


def merged(source: Source) -> Merged:
    lists = [read_list(file, source) for file in source.lists]
    for file, read in zip(source.lists, lists, strict=True):
        if not read.words and isinstance(file.content, bytes):
            raise no_words(read.entries)
    excluded = [read_list(file, source._replace(no_names=False)) for file in source.exclude]
    words = lists[0].words if len(lists) == 1 else list(dict.fromkeys(chain(*(read.words for read in lists))))
    skipped = _grouped(
        (why, entry) for read in lists for why, some in read.entries.skipped.items() for entry in some
    )
    if unwanted := {word for read in excluded for word in read.words}:
        skipped["excluded"] = [word for word in words if word in unwanted]
        words = [word for word in words if word not in unwanted]
    doubts = [(at, *doubt) for at, read in enumerate(lists + excluded) for doubt in read.entries.doubts]
    glosses = _glosses(lists, unwanted)
    shapes = {word: spelt for read in lists for word, spelt in read.shapes.items()}
    notes = map(
        Notes.of, (glosses, shapes, _spellings(lists, shapes), _left_out(skipped, words, source.folding))
    )
    report = _report(lists, words, skipped, [text for _, text, _ in doubts])
    return Merged(words, report, doubts, list(notes))


def read_list(file: ListFile, source: Source) -> WordList:
    entries = Entries(
        file.name,
        None if file.bundled else source.layout,
        source.joined,
        None if file.bundled else source.column,
    )
    if isinstance(file.content, bytes):
        try:
            read_document(entries, file.content, None if file.bundled else source.encoding)
        except LimitError:
            raise
        except LetterbagError as error:
            raise WordListError(*error.args) from error
    else:
        entries.written, entries.lines = list(file.content), len(file.content)
    read = sift(entries, source.folding, source.no_names, source.is_german(file))
    doubt_skipped(entries, read.total)
    return read


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return groups


def _glosses(lists: list[WordList], unwanted: set[str]) -> dict[str, str]:
    """Each word's different glosses, joined. Uses up those of the lists, to save room."""
    glosses: dict[str, str] = {}
    further: dict[str, dict[str, None]] = defaultdict(dict)  # most words have none
    for read in lists:
        read.glosses.reverse()
        while read.glosses:
            word, gloss = read.glosses.pop()
            if word not in unwanted and glosses.setdefault(word, gloss) != gloss:
                further[word][gloss] = None
    glosses.update((word, "; ".join([glosses[word], *others])) for word, others in further.items())
    return glosses


def _spellings(lists: list[WordList], shapes: dict[str, str]) -> dict[str, str]:
    """As in French dictionaries, the last accent decides their order: cote, côte, coté, côté."""
    ways = _grouped(pair for read in lists for pair in read.spellings)
    spellings = {word: " ".join(sorted(set(some), key=lambda x: x[::-1])) for word, some in ways.items()}
    return {word: spelt for word, spelt in spellings.items() if spelt != shapes.get(word)}


def _left_out(skipped: dict[str, list[str]], words: list[str], folding: Folding) -> dict[str, str]:
    reasons: dict[str, str] = {}
    for reason, entries in skipped.items():
        if reason != COMMENT:
            short = (entry for entry in entries if len(entry) <= LONGEST)
            keys = [printable(undecorated(entry)).replace("’", "'") for entry in short]
            reasons |= dict.fromkeys(all_folded(keys, folding), reason)
    for word in words if reasons else ():
        reasons.pop(word, None)
    return reasons


def _report(
    lists: list[WordList], words: list[str], skipped: dict[str, list[str]], doubts: list[str]
) -> Report:
    skipped = {reason: entries for reason, entries in skipped.items() if entries}
    starts = Counter(map(itemgetter(slice(2)), words))  # a second character shows if the first has more to it
    marked = {start for start in starts if is_mark(start[-1])}
    initials = Counter(letters_of(word)[0] for word in words if word[:2] in marked) if marked else Counter()
    for start in starts.keys() - marked:
        initials[start[0]] += starts[start]
    letters = Counter(letters_of("".join(words[:: len(words) // _SAMPLE + 1])))
    return Report(
        lines=sum(read.entries.lines for read in lists),
        words=len(words),
        skipped={reason: len(entries) for reason, entries in skipped.items()},
        initials={unbound(initial): count for initial, count in sorted(initials.items())},
        examples={
            why: [printable(unbound(entry)[:40]) for entry in some[:_EXAMPLES]]
            for why, some in skipped.items()
        },
        encoding=", ".join(dict.fromkeys(read.entries.encoding for read in lists)),
        layout=", ".join(dict.fromkeys(read.layout for read in lists)),
        doubts=doubts,
        letters={unbound(letter): count for letter, count in letters.most_common(_LETTERS)},
    )
