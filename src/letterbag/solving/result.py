"""What a search returns."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, Generic

from letterbag.engines.contract import Play
from letterbag.letters import fold
from letterbag.lexicon import Lexicon
from letterbag.solving.record import Records, record_of
from letterbag.solving.shown import shown_letters
from letterbag.solving.solver import Cell, Puzzle, Solver
from letterbag.solving.workers import while_wanted

Gather = Callable[[Iterator[Any]], Iterable[Any]]

_BEST = 8


class Result(Generic[Puzzle]):
    """A puzzle's words. Each is played at most once, when its score, blanks or path is first needed."""

    def __init__(self, solver: Solver[Puzzle], puzzle: Puzzle) -> None:
        self.solver, self.puzzle = solver, puzzle
        self._found = found = solver.find(puzzle)
        # The caller's own list: nothing here reads it again.
        self.words = found.words() if solver.lists_as_found else solver.lexicon.as_spelt(list(self.listed))
        if solver.bank:  # now, since that search may be refused and must not come after some output
            self._missing = self._not_on_board()

    def __reduce__(self) -> tuple[Any, ...]:
        return Result, (self.solver, self.puzzle)

    @cached_property
    def found(self) -> tuple[str, ...]:
        """Every word, best first, as the tiles spell it."""
        return tuple(self._found.words())

    @cached_property
    def listed(self) -> tuple[str, ...]:
        """Those that are left after sort, prefer and limit."""
        return tuple(self.solver.arrange(self._found.words()))

    @property
    def engine(self) -> str:
        return self.solver.engine_name

    @property
    def count(self) -> int:
        """How many words there are, whatever the limit."""
        return len(self._found)

    @cached_property
    def score(self) -> int:
        """What all the words score together, whatever the limit."""
        return sum(self._found.scores())

    @property
    def missing(self) -> list[str]:
        """The words of the word bank, if there is one, that are not on the board."""
        return self._missing.copy() if self.solver.bank else []

    def _not_on_board(self) -> list[str]:
        solver = self.solver
        bank = dict.fromkeys(fold(word, solver.folding) for word in solver.bank)
        rest = [word for word in bank if word not in self._plays]  # or only too short, or filtered out
        plays = solver.engine.play(self.puzzle, rest) if rest else []
        return solver.lexicon.as_spelt([word for word, play in zip(rest, plays, strict=True) if not play])

    def prefixes(self) -> int:
        """How many distinct prefixes of the lexicon's words the puzzle spells."""
        return self.solver.engine.prefixes(self.puzzle)

    @cached_property
    def best_first(self) -> tuple[str, ...]:
        """Every word: the preferred ones first, then by score, and among equal scores the everyday ones."""
        words = self._found.words()
        if (everyday := self.solver.everyday) is not None:
            known = set(filter(everyday.holds, while_wanted(words)))
            words.sort(key=known.__contains__, reverse=True)
            words.sort(key=self.scores.__getitem__, reverse=True)
        if (prefer := self.solver.prefer) is not None:
            words.sort(key=prefer.holds, reverse=True)
        return tuple(words)

    @cached_property
    def scores(self) -> Mapping[str, int]:
        """Of each word of `found`."""
        return dict(while_wanted(zip(self.found, self._found.scores(), strict=True)))

    @cached_property
    def _listed_for_people(self) -> list[str]:
        return self.solver.arrange(list(self.best_first))

    def for_people(self, but: Container[str] = (), most: int | None = None) -> "list[Find]":
        """The words to list for a reader: among equal scores, the everyday ones come first."""
        if not but:
            return self.finds(self._listed_for_people[:most])
        return self.finds(self.solver.arrange([word for word in self.best_first if word not in but])[:most])

    def best(self, count: int | None = None) -> "list[Find]":
        """The best of the words listed, preferred ones first. Empty where the list needs no such summary."""
        solver, words = self.solver, self._listed_for_people
        if solver.best_from is None or len(words) < solver.best_from:
            return []
        if solver.sort != "score":
            words = sorted(words, key=self.scores.__getitem__, reverse=True)
            if solver.prefer is not None:
                words.sort(key=solver.prefer.holds, reverse=True)
        return self.finds(words[: count or _BEST])

    def leaders(self) -> "Iterator[Find]":
        """Every word, best first, whatever the sort and limit."""
        return (self.finds([word])[0] for word in self.best_first)

    def with_list(self, lexicon: Lexicon) -> "Result[Puzzle]":
        return Result(self.solver.but(lexicon), self.puzzle)

    def __len__(self) -> int:
        return len(self.listed)

    def __iter__(self) -> "Iterator[Find]":
        return iter(self.finds(self.listed))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and fold(word, self.solver.folding) in self._plays

    def __getitem__(self, word: str) -> "Find":
        if word not in self:
            raise KeyError(word)
        return self.finds([fold(word, self.solver.folding)])[0]

    def __repr__(self) -> str:
        return f"<Result {self.solver.mode}: {self.count:,} words>"

    @cached_property
    def _plays(self) -> dict[str, Any]:
        """For every word its Play, or None until that is asked for."""
        return dict.fromkeys(self._found.words())

    def _played(self, words: Sequence[str]) -> Iterator[tuple[str, Play]]:
        """These words of `found` as they are spelt, each with its play."""
        plays = self._plays
        if new := [word for word in words if plays[word] is None]:
            plays.update(zip(new, self._found.plays(new), strict=True))
        return zip(self.solver.lexicon.as_spelt(list(words)), map(plays.__getitem__, words), strict=True)

    def finds(self, words: Sequence[str]) -> "list[Find]":
        """How these words of `found` are played."""
        return [
            Find(word, play, self.solver, self.puzzle) for word, play in while_wanted(self._played(words))
        ]

    def cells_used(self) -> Counter[Cell]:
        """How many words' best paths use each cell."""
        uses = Counter(chain.from_iterable(play.cells for _, play in self._played(self.found)))
        places = self.solver.path(self.puzzle, Play(0, cells=tuple(uses))) or ()
        return Counter(dict(zip(places, uses.values(), strict=True)))

    def records(self) -> Iterator[dict[str, Any]]:
        """`Find.to_dict` for each word listed. Where no word has a note, it is far quicker than a loop."""
        solver = self.solver
        if solver.options["define"] or solver.prefer is not None or solver.lexicon.has_notes:
            return map(Find.to_dict, self)
        return Records(self._played(self.listed), self.puzzle)

    def totals(self) -> dict[str, Any]:
        """Its JSON, without the words."""
        return self.solver.totals_dict(self.puzzle, self.count, self.score)

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        """What the command line prints as JSON. With `gather=iter`, the words are made as they are read."""
        answer = self.totals() | {"words": gather(self.records())}
        return answer | {"missing": self.missing} if self.solver.bank else answer


class Listed(ABC):
    """What the lists say of a word that was found."""

    __slots__ = ("_solver",)
    _solver: Solver

    @property
    @abstractmethod
    def word(self) -> str: ...

    @property
    @abstractmethod
    def score(self) -> int: ...

    @property
    def label(self) -> str:
        """What a message calls it."""
        return self.word

    @property
    def words(self) -> tuple[str, ...]:
        """All that it makes."""
        return (self.word,)

    @property
    def gloss(self) -> str | None:
        """What the word list, or failing that the preferred list, says beside the word."""
        word, prefer = self.word, self._solver.prefer
        return self._solver.lexicon.gloss(word) or (prefer.gloss(word) if prefer else None)

    @property
    def spelling(self) -> list[str]:
        """How the list writes the word, where that is otherwise than the tiles do."""
        return self._solver.lexicon.spellings(self.word)

    @property
    def definition(self) -> str | None:
        return self._solver.lexicon.meaning(self.word)

    @property
    def is_rare(self) -> bool:
        """Whether to dim it: the `prefer` list lacks it, or else it is English that few people know."""
        known = self._solver.everyday or self._solver.prefer
        return known is not None and self.word not in known

    @property
    def preferred(self) -> bool:
        """False only for a word that the `prefer` list lacks."""
        return self._solver.prefer is None or self.word in self._solver.prefer

    def _with_notes(self, entry: dict[str, Any]) -> dict[str, Any]:
        if spelling := self.spelling:
            entry["spelling"] = spelling
        if self._solver.options["define"] and (definition := self.definition):
            entry["definition"] = definition
        if gloss := self.gloss:
            entry["gloss"] = gloss
        if self._solver.prefer is not None:
            entry["preferred"] = self.preferred
        return entry


class Find(Listed):
    """A word, played in its best way. It cannot be changed, and equals any that says the same."""

    __slots__ = ("_play", "_puzzle", "_word")

    def __init__(self, word: str, play: Play, solver: Solver, puzzle: object) -> None:
        self._word, self._play, self._solver, self._puzzle = word, play, solver, puzzle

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
        return shown_letters(self._solver.lexicon, self._word, self.blanks)

    @property
    def path(self) -> tuple[Cell, ...] | None:
        """The best path on a board; None on a rack."""
        return self._solver.path(self._puzzle, self._play)

    def paths(self) -> Iterator[tuple[Cell, ...]]:
        """Every path on a board, in reading order; none on a rack."""
        return self._solver.paths(self._puzzle, fold(self._word, self._solver.folding))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Find) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(self._word)

    def __repr__(self) -> str:
        return f"<Find {self._word}: {self.score}>"

    def to_dict(self) -> dict[str, Any]:
        return self._with_notes(record_of(self._word, self._play, self._puzzle))
