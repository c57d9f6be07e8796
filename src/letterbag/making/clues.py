"""Clues from glosses and definitions, which do not give their own answers away."""

import re
import unicodedata
from itertools import groupby, takewhile
from operator import eq

from letterbag.letters import Folding, cells_of, fold, is_mark, without_accents
from letterbag.lexicon.definitions import define
from letterbag.making.vocabulary import Term
from letterbag.puzzle.bank import without_punctuation

_GAP = "____"
_SOUND = re.compile(r"^(?:\s*(?:\[[^\]]*\]|/[^/]+/))+")  # a pronunciation, which says the answer
_PART = re.compile(r"([ ‐‑–—־-]*)([^ ‐‑–—־-]+)")  # of a phrase, after any spaces or hyphens
_MANNER = re.compile(r"adv\. in an? (\w+) (?:manner|way)")  # which says nothing once it has a gap
_FORM = re.compile(r"([a-z ]+) of (\w+): (.*)")  # as in "plural of goose: n. ..."


def clue_for(term: Term, definition: str | None) -> str | None:
    """The gloss, or else the definition's first reading. None if neither has anything left to say."""
    answers = [term.word, *(part for part in re.split(r"[\s/-]+", term.written) if len(part) > 2)]
    sources = [(_SOUND.sub("", term.gloss or "").strip(), answers)]
    reading = (definition or "").partition(" | ")[0]
    if (manner := _MANNER.fullmatch(reading)) and (sense := _adjective(manner[1])):
        sources.append((f"{sense} (adverb)", [*answers, manner[1]]))
    elif form := _FORM.fullmatch(reading):
        sources.append((f"{form[3]} ({form[1]})", [*answers, form[2]]))
    else:
        sources.append((reading, answers))
    clues = (_masked(*source) for source in sources)
    return next((clue for clue in clues if any(map(str.isalpha, clue))), None)


def _adjective(word: str) -> str | None:
    readings = (define(word) or "").split(" | ")
    return next((reading for reading in readings if reading.startswith("adj. ")), None)


def first_letter_clue(term: Term) -> str:
    """For a word with no meaning to hand."""
    first, *rest = cells_of(without_punctuation(term.written.partition(" / ")[0]))
    return " ".join([first if rest else "_", *("_" for _ in rest)])


def lengths_of(term: Term, folding: Folding) -> str:
    """As a crossword gives them: 4,5 for food chain, and 4-5 for well-known."""
    lengths, shown = [], ""
    for gap, part in _PART.findall(term.written.partition(" / ")[0]):
        if length := len(cells_of(fold(without_punctuation(part), folding))):
            shown += f"{',' if ' ' in gap else '-'}{length}" if shown else str(length)
            lengths.append(length)
    whole = len(cells_of(term.word))  # which is less, if two parts share a square
    return shown if sum(lengths) == whole else str(whole)


def _masked(text: str, answers: list[str]) -> str:
    for answer in answers:
        if _is_wide(answer[0]):  # Chinese and Japanese have no spaces to show where a word ends
            text = text.replace(answer, _GAP)
    bare = list(map(_bare, answers))
    runs = ("".join(run) for _, run in groupby(text, _is_in_word))
    return "".join(_GAP if any(_betrays(_bare(run), answer) for answer in bare) else run for run in runs)


def _betrays(word: str, answer: str) -> bool:
    """Whether it is the answer or of its family, as cats is for cat, and teaching for teacher."""
    if len(answer) < 4:
        return word == answer or (len(answer) == 3 and word.startswith(answer))
    shared = sum(takewhile(bool, map(eq, word, answer)))  # letters, at the start
    return answer in word or shared >= max(4, min(len(word), len(answer)) * 0.6)


def _bare(text: str) -> str:
    return without_accents(fold(text))


def _is_in_word(char: str) -> bool:
    return (char.isalpha() or is_mark(char)) and not _is_wide(char)


def _is_wide(char: str) -> bool:
    return unicodedata.east_asian_width(char) == "W"
