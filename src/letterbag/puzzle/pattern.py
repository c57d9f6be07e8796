"""Patterns that a whole word must fit: `c?t`, `*ing`, `[aeiou]*[^s]`, `12321`."""

import re
from collections.abc import Iterator, Sequence

from letterbag.errors import LimitError, PuzzleError
from letterbag.letters import Folding, bound, fold, is_word, letters_of
from letterbag.lexicon.outline import Outline, Slot
from letterbag.limits import PATTERN_CHARACTERS, PATTERN_DIGIT_RUNS, WORD_LETTERS
from letterbag.puzzle.syntax import cut, quoted, typed_text

_ANY_LETTER = ("?", ".", "_")
_DIGITS = tuple("123456789")

# A letter with combining marks stands in as one private-use character, so that a regex sees one letter.
_UNNAMED_LETTER = 0xF0000


class _Run:
    """The letters between two stars."""

    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.written: list[int] = []  # the slots that hold a written letter
        self.digits: dict[int, str] = {}  # by slot
        self.regex = ""  # once all are read
        self.has_new_digit = False


class Pattern:
    """`?`, `.` and `_` are one letter, `*` is any run of letters, `[ab]` and `[^ab]` are classes.

    A digit is one letter too: the same wherever that digit comes, and not the letter of any other digit.
    """

    def __init__(self, text: str, folding: Folding = None, is_phrase: bool = False) -> None:
        self.text = typed_text(text, "a pattern").strip()
        parts = self.text.split()
        if is_phrase:
            self.text = " ".join(parts)
        elif len(self.text) <= PATTERN_CHARACTERS and all(len(cut(part)) == 1 for part in parts):
            self.text = "".join(parts)  # c _ t, as on paper
        self.digits: list[str] = []
        self._is_phrase = is_phrase
        self.written: list[str] = []
        self._folding = folding
        self._stand_ins: dict[str, str] = {}
        self._runs = [_Run()]
        self._read()
        for run in self._runs:
            slots, known = list(map(self._slot_regex, run.slots)), len(self.digits)
            for at, digit in run.digits.items():
                slots[at] = self._digit_regex(digit)
            run.regex, run.has_new_digit = "".join(slots), len(self.digits) > known
        if sum(run.has_new_digit for run in self._runs[1:-1]) > PATTERN_DIGIT_RUNS:
            raise LimitError(f"The limit is {PATTERN_DIGIT_RUNS} runs between stars that have a new digit.")
        self._fullmatch = re.compile(self._regex(), re.DOTALL).fullmatch

    def __repr__(self) -> str:
        return f"Pattern({self.text!r})"

    @property
    def length(self) -> int | None:
        """Of every word that fits, if it has no star."""
        return len(self._runs[0].slots) if len(self._runs) == 1 else None

    def outline(self) -> Outline:
        return Outline.of_runs([run.slots for run in self._runs])

    def fits(self, word: str) -> bool:
        """Whether a folded word fits."""
        return self._fullmatch(word if word.isalpha() else self._one_for_one(word)) is not None

    def placings(self, word: str) -> Iterator[tuple[int, ...]]:
        """Each way that a folded word fits, as the positions of the written letters, leftmost first.

        It is for patterns with no digits.
        """
        if not self.fits(word):
            return iter(())
        return self._place(self._starts(self._one_for_one(word)), 0, 0)

    def _starts(self, word: str) -> list[Sequence[int]]:
        """Where each run can start in a word that fits, and still leave a place for the runs after it."""
        if len(self._runs) == 1:
            return [[0]]
        end = len(word) - len(self._runs[-1].slots)
        starts: list[Sequence[int]] = [[end]]
        for run in reversed(self._runs[1:-1]):
            finder, latest = re.compile(run.regex, re.DOTALL), end - len(run.slots)
            starts.append([at for at in range(latest + 1) if finder.match(word, at)])
            end = starts[-1][-1]
        return [[0], *reversed(starts)]

    def _place(self, starts: list[Sequence[int]], index: int, free: int) -> Iterator[tuple[int, ...]]:
        if index == len(self._runs):
            yield ()
            return
        run = self._runs[index]
        for start in (at for at in starts[index] if at >= free):
            here = tuple(start + slot for slot in run.written)
            for rest in self._place(starts, index + 1, start + len(run.slots)):
                yield here + rest
            if not run.written:  # further right it would only repeat these placings
                return

    def _regex(self) -> str:
        if sum(len(run.slots) for run in self._runs) > WORD_LETTERS and not self._is_phrase:
            return "(?!)"
        first, *others = self._runs
        if not others:
            return first.regex
        # The leftmost place for a middle run is as good as any, so an atomic group never tries another.
        # That is not so of a run which chooses a digit's letter.
        middle = (f".*?{x.regex}" if x.has_new_digit else f"(?>.*?{x.regex})" for x in others[:-1])
        return f"{first.regex}{''.join(middle)}.*{others[-1].regex}"

    def _digit_regex(self, digit: str) -> str:
        if digit in self.digits:
            return f"(?P=d{digit})"
        unlike = "".join(f"(?!(?P=d{other}))" for other in self.digits)
        self.digits.append(digit)
        return f"{unlike}(?P<d{digit}>.)"

    def _slot_regex(self, slot: Slot) -> str:
        letters = "".join(map(self._stand_in, sorted(slot.letters)))
        if not letters:
            return "."
        return f"[{letters}]" if slot.among else f"[^{letters}]"

    def _read(self) -> None:
        if not self.text:
            raise PuzzleError("Expected a pattern, such as c_t or *ing; found none.")
        if len(self.text) > PATTERN_CHARACTERS:
            raise LimitError(f"The limit for a pattern is {PATTERN_CHARACTERS:,} characters; found more.")
        known: dict[str, tuple[Sequence[Slot], Sequence[str]]] = {}
        position = 1
        # Outside a class, the characters of a long letter are that letter.
        text = re.sub(
            r"(\[[^\]]*\])|[^\[]+", lambda part: part[1] or bound(part[0], self._folding), self.text
        )
        for symbol in cut(text):
            run = self._runs[-1]
            if symbol != "*":
                if symbol not in known:
                    place = f"{quoted(symbol)} at position {position} of the pattern"
                    known[symbol] = self._read_symbol(symbol, place)
                slots, letters = known[symbol]
                if symbol in _DIGITS:
                    run.digits[len(run.slots)] = symbol
                run.written += range(len(run.slots), len(run.slots) + len(letters))
                run.slots += slots
                self.written += letters
            elif run.slots or len(self._runs) == 1:
                self._runs.append(_Run())
            position += len(letters_of(symbol))

    def _read_symbol(self, symbol: str, place: str) -> tuple[Sequence[Slot], Sequence[str]]:
        """A symbol's slots, and the letters that it writes: ß is two of each."""
        if symbol in _ANY_LETTER or symbol in _DIGITS:
            return [Slot((), among=False)], []
        if symbol == " " and self._is_phrase:
            return [Slot(symbol)], []
        if is_word(symbol):
            letters = letters_of(fold(symbol, self._folding))
            return [Slot([letter]) for letter in letters], letters
        if symbol[0] == "[" and symbol[-1] == "]":
            return [self._read_class(symbol, place)], []
        raise PuzzleError(f"{place} is out of place. Expected a letter, _, *, [letters] or 1 to 9.")

    def _read_class(self, symbol: str, place: str) -> Slot:
        opening = "[^" if symbol.startswith("[^") else "["
        typed = symbol[len(opening) : -1]
        if not is_word(typed):
            raise PuzzleError(f"{place} is not a class. Expected letters, as in [aeiou] or [^aeiou].")
        letters = {fold(letter, self._folding) for letter in set(letters_of(typed))}
        if any(len(letters_of(letter)) != 1 for letter in letters):
            raise PuzzleError(f"{place} holds a letter that is spelt as two. A class is one letter.")
        return Slot(letters, among=opening == "[")

    def _stand_in(self, letter: str) -> str:
        if len(letter) == 1:
            return letter
        return self._stand_ins.setdefault(letter, chr(_UNNAMED_LETTER + 1 + len(self._stand_ins)))

    def _one_for_one(self, word: str) -> str:
        """The word with one character for each letter."""
        if word.isalpha():
            return word
        unnamed = chr(_UNNAMED_LETTER)
        letters = letters_of(word)
        if self.digits:  # which must tell one unnamed letter from another
            own = {x: chr(_UNNAMED_LETTER - 1 - at) for at, x in enumerate(set(letters))}
            return "".join(x if len(x) == 1 else self._stand_ins.get(x, own[x]) for x in letters)
        return "".join(x if len(x) == 1 else self._stand_ins.get(x, unnamed) for x in letters)
