"""The words of a rack, a board or a pattern."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain, compress
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from letterbag.engines.contract import Play
from letterbag.errors import LimitError, Message
from letterbag.letters import fold, unbound
from letterbag.lexicon import Lexicon
from letterbag.solving.filters import found_words
from letterbag.solving.kind import Gather, Json, Solution
from letterbag.solving.listed import Listed, Ranking, asked_columns
from letterbag.solving.misses import missed_word_hints
from letterbag.solving.record import Records, record_of
from letterbag.solving.shown import shown_letters
from letterbag.solving.words import Cell, WordKind
from letterbag.solving.workers import while_wanted

if TYPE_CHECKING:
    import typing_extensions

    Puzzle = typing_extensions.TypeVar("Puzzle", default=Any)  # so that a bare `Result` is a whole type
else:
    Puzzle = TypeVar("Puzzle")

_BEST = 8


class Result(Ranking, Generic[Puzzle]):
    """A puzzle's words. Each is played at most once, when its score, blanks or path is first needed."""

    def __init__(self, kind: WordKind[Puzzle, Solution], puzzle: Puzzle) -> None:
        self.kind, self.puzzle, self.settings = kind, puzzle, kind.settings
        find = kind.find  # since Python is slower to call it as it would a method
        self._found = found = find(puzzle)
        # The caller's own list: nothing here reads it again.
        self.words = (
            found.words() if kind.lists_as_found else self.settings.lexicon.as_spelt(list(self.listed))
        )
        if kind.has_bank:  # now, since that search may be refused and must not come after some output
            self._missing = self._not_on_board()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.kind, self.puzzle)

    @cached_property
    def found(self) -> tuple[str, ...]:
        """Every word, best first, as the tiles spell it."""
        return tuple(self._found.words())

    @cached_property
    def listed(self) -> tuple[str, ...]:
        """Those that are left after sort, prefer and limit."""
        return tuple(self.settings.arrange(self._found.words()))

    @property
    def count(self) -> int:
        return len(self._found)

    @cached_property
    def score(self) -> int:
        """What all the words score together, whatever the limit."""
        return sum(self._found.scores())

    @property
    def missing(self) -> list[str]:
        """The words of the word bank, if there is one, that are not on the board."""
        return self._missing.copy() if self.settings.bank else []

    def _not_on_board(self) -> list[str]:
        bank = dict.fromkeys(fold(word, self.settings.folding) for word in self.settings.bank)
        rest = [word for word in bank if word not in self._plays]  # or only too short, or filtered out
        plays = zip(rest, self.kind.engine.play(self.puzzle, rest) if rest else [], strict=True)
        return self.settings.lexicon.as_spelt([word for word, play in plays if not play])

    def prefixes(self) -> int:
        """How many distinct prefixes of the lexicon's words the puzzle spells."""
        return self.kind.engine.prefixes(self.puzzle)

    @cached_property
    def best_first(self) -> tuple[str, ...]:
        """Every word: the preferred ones first, then by score, and among equal scores the everyday ones."""
        words = self._found.words()
        if (everyday := self.settings.everyday) is not None:
            known = set(filter(everyday.holds, while_wanted(words)))
            words.sort(key=known.__contains__, reverse=True)
            words.sort(key=self.scores.__getitem__, reverse=True)
        if (prefer := self.settings.prefer) is not None:
            words.sort(key=prefer.holds, reverse=True)
        return tuple(words)

    @cached_property
    def scores(self) -> Mapping[str, int]:
        """Of each word of `found`."""
        return dict(while_wanted(zip(self.found, self._found.scores(), strict=True)))

    @cached_property
    def _listed_for_people(self) -> list[str]:
        return self.settings.arrange(list(self.best_first))

    def for_people(self, but: Container[str] = (), most: int | None = None) -> "list[Find]":
        """The words to list for a reader: among equal scores, the everyday ones come first."""
        if not but:
            return self.finds(self._listed_for_people[:most])
        return self.finds(self.settings.arrange([word for word in self.best_first if word not in but])[:most])

    def best(self, count: int | None = None) -> "list[Find]":
        """The best of the words listed, preferred ones first. Empty where the list needs no such summary."""
        words, prefer = self._listed_for_people, self.settings.prefer
        if self.kind.best_from is None or len(words) < self.kind.best_from:
            return []
        if self.settings.sort != "score":
            words = sorted(words, key=self.scores.__getitem__, reverse=True)
            if prefer is not None:
                words.sort(key=prefer.holds, reverse=True)
        return self.finds(words[: count or _BEST])

    def leaders(self) -> "Iterator[Find]":
        return (self.finds([word])[0] for word in self.best_first)

    def with_list(self, lexicon: Lexicon) -> "Result[Puzzle]":
        return Result(self.kind.but(lexicon), self.puzzle)

    def __len__(self) -> int:
        return len(self.listed)

    def __iter__(self) -> "Iterator[Find]":
        return iter(self.finds(self.listed))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and fold(word, self.settings.folding) in self._plays

    def __getitem__(self, word: str) -> "Find":
        if word not in self:
            raise KeyError(word)
        return self.finds([fold(word, self.settings.folding)])[0]

    def __repr__(self) -> str:
        return f"<Result {self.kind.name}: {self.count:,} words>"

    @cached_property
    def _plays(self) -> dict[str, Any]:
        """For every word its Play, or None until that is asked for."""
        return dict.fromkeys(self._found.words())

    def _played(self, words: Sequence[str]) -> Iterator[tuple[str, Play]]:
        """These words of `found` as they are spelt, each with its play."""
        plays = self._plays
        if new := [word for word in words if plays[word] is None]:
            plays.update(zip(new, self._found.plays(new), strict=True))
        return zip(self.settings.lexicon.as_spelt(list(words)), map(plays.__getitem__, words), strict=True)

    def finds(self, words: Sequence[str]) -> "list[Find]":
        """How these words of `found` are played."""
        return [Find(word, play, self.kind, self.puzzle) for word, play in while_wanted(self._played(words))]

    def cells_used(self) -> Counter[Cell]:
        """How many words' best paths use each cell."""
        uses = Counter(chain.from_iterable(play.cells for _, play in self._played(self.found)))
        return Counter(dict(zip(self.kind.places(self.puzzle, tuple(uses)), uses.values(), strict=True)))

    def records(self) -> Iterator[dict[str, Any]]:
        """`Find.to_dict` for each word listed. Where no word has a note, it is far quicker than a loop."""
        if asked_columns(self.settings) or self.settings.lexicon.has_notes:
            return map(Find.to_dict, self)
        return Records(self._played(self.listed), partial(self.kind.places, self.puzzle))

    def totals(self) -> dict[str, Any]:
        return self.kind.totals_of(self.puzzle, self.count, self.score)

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        answer = self.totals() | {"words": gather(self.records())}
        return answer | {"missing": self.missing} if self.settings.bank else answer

    def table(self) -> tuple[list[str], Iterable[Json]]:
        return ["word", *self.kind.columns, *asked_columns(self.settings)], self.records()

    def lines(self) -> Iterable[str]:
        return super().lines() if self.settings.define else self.words

    def hints(self) -> Iterator[Message]:
        yield from self.kind.hints(self.puzzle)
        if "found" in self.settings.options:  # or the words that the player has would seem to be missed
            yield from self.found_hints()
            kind = self.kind.but(found=None)
            yield from missed_word_hints(kind, self.puzzle, kind.find(self.puzzle))
        else:
            yield from missed_word_hints(self.kind, self.puzzle, self._found)

    def found_hints(self) -> Iterator[Message]:
        """A slip in a word that the player has would leave that word in the counts."""
        settings, scoring = self.settings, self.settings.scoring
        if not (typed := found_words(settings.options, settings.folding)):
            return
        # The player may have words that their filters now leave out.
        least = min(scoring.min_length, settings.game.min_length)
        kind = self.kind.but(min_length=least, max_length=None, length=None)
        words = [x for x in typed if settings.lexicon.holds(x) and kind.settings.scoring.allows_length(x)]
        played = set(compress(words, kind.engine.play(self.puzzle, words))) if words else set()
        if strays := [(at, word) for at, word in enumerate(typed, 1) if word not in played]:
            named = ", ".join(f"number {at}" if settings.hides_words else word for at, word in strays[:5])
            more, name = " and more" * (len(strays) > 5), settings.lexicon.name
            yield (f"Check the words that you found: {name} does not give {unbound(named)}{more} here.",)

    def asides(self) -> list[Message]:
        return [(f"Not on the board: {', '.join(self.missing)}.",)] if self.missing else []

    def figures(self) -> Json:
        try:
            return {"prefixes": self.prefixes()}
        except LimitError:
            return {"prefixes": "too much work to count"}


class Find(Listed):
    """A word, played in its best way. It cannot be changed, and equals any that says the same."""

    __slots__ = ("_kind", "_play", "_puzzle", "_word")

    def __init__(self, word: str, play: Play, kind: WordKind[Any, Solution], puzzle: object) -> None:
        self._word, self._play, self._kind, self._puzzle = word, play, kind, puzzle
        self._settings = kind.settings

    @property
    def word(self) -> str:
        return self._word

    @property
    def score(self) -> int:
        return self._play.score

    @property
    def blanks(self) -> tuple[int, ...]:
        return self._play.blanks

    @property
    def letters(self) -> list[str]:
        """The word for people to read, in a piece for each letter that `blanks` counts."""
        return shown_letters(self._settings.lexicon, self._word, self.blanks)

    @property
    def path(self) -> tuple[Cell, ...] | None:
        """The best path on a board; None on a rack."""
        return self._kind.places(self._puzzle, self._play.cells) or None

    def paths(self) -> Iterator[tuple[Cell, ...]]:
        """Every path on a board, in reading order; none on a rack."""
        return self._kind.paths(self._puzzle, fold(self._word, self._settings.folding))

    def to_dict(self) -> dict[str, Any]:
        return self._with_notes(record_of(self._word, self._play, self.path))
