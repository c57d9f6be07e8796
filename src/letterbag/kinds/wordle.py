"""Wordle: the answers that fit the colours so far, and the guess to make."""

import marshal
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple, Unpack, cast

from letterbag import __version__, limits
from letterbag.engines.wordle import BUDGETS, Marker, Planner, hard_pool
from letterbag.errors import Mention, Message
from letterbag.letters import length_of, letters_of, unbound
from letterbag.lexicon import Lexicon, cache
from letterbag.lexicon.named import DEFAULT_LISTS
from letterbag.lexicon.outline import Outline
from letterbag.puzzle.syntax import counted
from letterbag.puzzle.wordle import GREEN, Row, read_rows
from letterbag.solving.grades import grades_of, is_inflected
from letterbag.solving.hints import tile_hints
from letterbag.solving.kind import Gather, Json, Kind, Solution
from letterbag.solving.lists import bundled_name, everyday_words, rude_words, sibling
from letterbag.solving.options import GameOptions, LexiconLike, Name, true_or_false, whole_number
from letterbag.solving.settings import Settings

Rows = tuple[Row, ...]

_USUAL_LENGTH = 5
_WEIGHTS = (10_000, 2_500, 200, 20)  # of a word of our lists, by its grade
_INFLECTED = 0.03  # of its weight is left to a plural or a past, which the game hardly ever hides
_STAND_INS = 0xF0000  # private-use characters, since an engine takes one character for each letter


class WordleOptions(GameOptions, total=False):
    length: int | None
    hard: bool | None
    allowed: Name | Lexicon | None
    limit: int | None


class Candidate(NamedTuple):
    word: str
    chance: float


class Guess(NamedTuple):
    word: str
    expected: float  # guesses still needed, this one among them


def wordle(
    guesses: str | Sequence[str] = (), lexicon: LexiconLike = None, **options: Unpack[WordleOptions]
) -> "Wordle":
    """The possible answers, and the best guesses, after guesses with their colours such as `crane:.y..g`."""
    return Wordle(*WordleKind.pose(guesses, lexicon, options))


class WordleKind(Kind[Rows, "Wordle"]):
    name, noun, heeds = "wordle", "guess", WordleOptions
    usual_puzzle = ""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        options = settings.options
        self.is_hard = true_or_false("hard", options.get("hard", False))
        self.length = None
        if "length" in options:
            self.length = whole_number("length", options["length"], 1, limits.WORDLE_LETTERS)
        self._stock: _Stock | None = None

    def read(self, typed: object) -> Rows:
        return read_rows(typed, self.settings.folding, self.length)

    def solve(self, rows: Rows) -> "Wordle":
        return Wordle(self, rows)

    def tiles(self, rows: Rows) -> Sequence[str]:
        return [letter for row in rows for letter in row.letters]

    def hints(self, rows: Rows) -> Iterator[Message]:
        shown = [letter for row in rows for letter in row.shown]
        return tile_hints(self.settings.but(length=None), shown)

    def stock_for(self, rows: Rows) -> "_Stock":
        length, stock = len(rows[0].letters) if rows else self.length or _USUAL_LENGTH, self._stock
        if stock is None or stock.length != length:
            stock = self._stock = _Stock(self.settings, length)
        return stock


class _Stock:
    """The words of one length, numbered: those that may be the answer, then those that are only guesses."""

    def __init__(self, settings: Settings, length: int) -> None:
        self.settings, self.length, lexicon = settings, length, settings.lexicon
        answers, allowed = _of_length(lexicon, length), _allowed(settings)
        others = [] if allowed is None or allowed is lexicon else _of_length(allowed, length)
        self.answers, self.words = len(answers), list(dict.fromkeys(answers + others)) if others else answers
        long = sorted(x for x in {*lexicon.alphabet, *(allowed or lexicon).alphabet} if len(x) > 1)
        self._stand_ins = {letter: chr(_STAND_INS + at) for at, letter in enumerate(long, 1)}
        self.plain = [self._plain(letters_of(x)) for x in self.words] if long else self.words

    @cached_property
    def marker(self) -> Marker:
        return self.settings.engines.for_wordle(self.plain, self.length)

    def _plain(self, letters: Iterable[str]) -> str:
        return "".join([x if len(x) == 1 else self._stand_ins.get(x, chr(_STAND_INS)) for x in letters])

    def groups(self, row: Row, among: list[int]) -> dict[int, list[int]]:
        """These words by the marks that each would give a guess, which need be in no list."""
        guess = self._plain(row.letters)
        if guess in self.plain:
            return self.marker.groups(self.plain.index(guess), among)
        marker = self.settings.engines.for_wordle([*self.plain, guess], self.length)
        return marker.groups(len(self.plain), among)

    def weights(self, answers: list[int]) -> dict[int, int]:
        """Likeliest first. Nothing is known of the words of a user's list."""
        lexicon, words = self.settings.lexicon, [self.words[x] for x in answers]
        if (language := lexicon.source.bundled_language) is None:
            return dict.fromkeys(answers, _WEIGHTS[0])
        grades = grades_of(words) if language == "en" else dict.fromkeys(words, len(_WEIGHTS) - 1)
        weights = {
            number: round(_WEIGHTS[grade] * (_INFLECTED if is_inflected(word, grade, lexicon) else 1))
            for number, word, grade in zip(answers, words, map(grades.__getitem__, words), strict=True)
        }
        return {x: weights[x] for x in sorted(weights, key=weights.__getitem__, reverse=True)}


def _of_length(lexicon: Lexicon, length: int) -> list[str]:
    words = chain.from_iterable(lexicon.outlined(Outline.of_runs([[], []]), str, length, length))
    return sorted(words if lexicon.trie else (word for word in words if length_of(word) == length))


def _allowed(settings: Settings) -> Lexicon | None:
    """English words are no help with a list in some other language."""
    lexicon = settings.lexicon
    if "allowed" in settings.options:
        return cast(Lexicon, settings.options["allowed"])
    language = lexicon.language or lexicon.source.bundled_language or ("en" if lexicon.is_english else "")
    if (name := DEFAULT_LISTS.get(language)) is None:
        return None
    return lexicon if name == bundled_name(lexicon) else sibling(lexicon, name)


class Wordle(Solution):
    """The guesses are worked out when they are first asked for."""

    def __init__(self, kind: WordleKind, rows: Rows) -> None:
        self.kind, self.settings, self.rows = kind, kind.settings, rows
        self._stock = stock = kind.stock_for(rows)
        self._pool = fitting = list(range(len(stock.words)))
        for row in rows:
            fitting = stock.groups(row, fitting).get(row.marks, [])
            if kind.is_hard:
                self._pool = hard_pool(stock.groups(row, self._pool), row.marks)
        self._weights = stock.weights([x for x in fitting if x < stock.answers])
        self._only_allowed = [x for x in fitting if x >= stock.answers]
        self.count = len(self._weights)
        self.is_won = any(set(row.colours) == {GREEN} for row in rows)

    def __reduce__(self) -> tuple[Any, ...]:
        return Wordle, (self.kind, self.rows)

    def __repr__(self) -> str:
        return f"<Wordle: {counted(self.count, 'answer')}>"

    @cached_property
    def words(self) -> list[Candidate]:
        """The possible answers, likeliest first, up to the limit."""
        listed = list(self._weights)[: self.settings.limit]
        whole = sum(self._weights.values())
        chances = {weight: float(f"{weight / whole:.6g}") for weight in set(self._weights.values())}
        return list(map(Candidate, self._spelt(listed), [chances[self._weights[x]] for x in listed]))

    @cached_property
    def guesses(self) -> list[Guess]:
        """The best few, best first. There are none once the game is won, or if no word fits."""
        if self.is_won or not self.count:
            return []
        best = self._plan() if self.rows else self._opening()
        return [Guess(self._spelt([guess])[0], round(mean, 4)) for guess, mean in best]

    @property
    def guess(self) -> str | None:
        return self.guesses[0].word if self.guesses else None

    def chance_of(self, word: str) -> float:
        numbers = dict(zip(self._spelt(self._weights), self._weights, strict=True))
        return self._weights[numbers[word]] / sum(self._weights.values()) if word in numbers else 0

    def _spelt(self, numbers: Iterable[int]) -> list[str]:
        return self.settings.lexicon.as_spelt([self._stock.words[x] for x in numbers])

    def _plan(self) -> list[tuple[int, float]]:
        stock, settings, words = self._stock, self.settings, self._stock.words
        shunned = () if "allowed" in settings.options else rude_words()  # a user's own list stands
        everyday = {*_of_length(everyday_words(), stock.length)} if settings.lexicon.is_english else ()
        others = [x for x in self._pool if x not in self._weights and words[x] not in shunned]
        pool = [*self._weights, *sorted(others, key=lambda x: words[x] not in everyday)]  # for ties
        budget = BUDGETS[self.settings.engines.name][bool(self.rows)]
        return Planner(stock.marker, stock.plain, self._weights, self.kind.is_hard, budget).best(pool)

    def _opening(self) -> list[tuple[int, float]]:
        how = __version__, self.settings.engines.name, self.kind.is_hard, self._weights
        asked = f"{how} {'allowed' in self.settings.options} {' '.join(self._stock.words)}".encode()
        key = f"opening-{zlib.crc32(asked):08x}{zlib.adler32(asked):08x}"
        if parts := cache.load(key):
            return list(marshal.loads(parts[0]))
        best = self._plan()
        cache.store(key, [marshal.dumps(best)])
        return best

    @property
    def is_empty(self) -> bool:
        return not (self.count or self.is_won)

    def totals(self) -> Json:
        return {"mode": "wordle", "count": self.count}

    def to_dict(self, gather: Gather = list) -> Json:
        words = gather({"word": word, "chance": chance} for word, chance in self.words)
        return {**self.totals(), "words": words, "guesses": [guess._asdict() for guess in self.guesses]}

    def table(self) -> tuple[list[str], Iterable[Json]]:
        """The guess to make, and then the other possible answers."""
        rows: dict[str, Json] = {x: {"word": x, "chance": 0} for x, _ in self.guesses[:1]}
        rows |= {x.word: x._asdict() for x in self.words}
        if self.guess is not None and not rows[self.guess]["chance"]:  # the limit may have left it out
            rows[self.guess] = {"word": self.guess, "chance": float(f"{self.chance_of(self.guess):.6g}")}
        expected = dict(self.guesses)
        return ["word", "chance", "expected"], (
            {**row, "expected": expected.get(x)} for x, row in rows.items()
        )

    def lines(self) -> Iterable[str]:
        return dict.fromkeys(word for word, _ in (*self.guesses[:1], *self.words))

    def hints(self) -> Iterator[Message]:
        yield from self.kind.hints(self.rows)
        name = self.settings.lexicon.name
        if not self._stock.answers:
            yield f"No word of {name} has {counted(self._stock.length, 'letter')}.", Mention(" Set {length}.")
        elif self.is_empty and self._only_allowed:
            named = unbound(", ".join(self._spelt(self._only_allowed[:5])))
            yield (f"No word of {name} fits these colours. Of the words that may be guessed, try {named}.",)
        elif self.is_empty:
            yield (
                f"No word of {name} fits. Check the colours.",
                Mention(" Or use {wordlist} for other words."),
            )
