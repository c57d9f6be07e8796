"""What a kind of puzzle must do, and what its answer must give."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar, Generic, Self, TypeVar

from letterbag.errors import LetterbagError, Message, worded
from letterbag.games import DEFAULT_GAME
from letterbag.lexicon import Lexicon
from letterbag.solving.hints import list_hints
from letterbag.solving.lists import names_a_file
from letterbag.solving.options import LexiconLike, Options
from letterbag.solving.settings import Settings, game_in

Json = Mapping[str, object]
Gather = Callable[[Iterator[object]], Iterable[object]]  # `list`, or `iter` to make items as they are read
Progress = Callable[[float, str], None]  # is told the share of a job that is done, and a few words on it

_MOST_KEPT = 16  # kinds with their settings, for one lexicon
_kept_for_default: dict[Hashable, Any] = {}


class Solution(ABC):
    """What a puzzle gave, in each form that a front end asks for."""

    settings: Settings
    refusal: LetterbagError | None = None  # of a search that was cut short as its JSON was written

    @property
    @abstractmethod
    def is_empty(self) -> bool: ...

    @abstractmethod
    def totals(self) -> Json:
        """Its JSON, without the long list."""

    @abstractmethod
    def to_dict(self, gather: Gather = list) -> Json:
        """What the command line prints as JSON."""

    @abstractmethod
    def table(self) -> tuple[Sequence[str], Iterable[Json]]:
        """The columns and rows of its CSV."""

    @abstractmethod
    def lines(self) -> Iterable[str]:
        """Its plain output. An item may hold several lines."""

    @abstractmethod
    def hints(self) -> Iterable[Message]:
        """What its user may not expect."""

    def asides(self) -> Iterable[Message]:
        """What its JSON says, and its table and lines have no place for."""
        return ()

    def figures(self) -> Mapping[str, object]:
        """About its search, for the curious."""
        return {}


Puzzle = TypeVar("Puzzle")
Solved = TypeVar("Solved", bound=Solution, covariant=True)


class Kind(ABC, Generic[Puzzle, Solved]):
    """A kind of puzzle. An instance has its settings and engine, and answers any number of puzzles."""

    name: ClassVar[str]  # of its command and its route, and its `mode` in JSON
    noun: ClassVar[str]  # for its puzzle, in messages
    heeds: ClassVar[type]  # the typed dict of its options
    usual_game: ClassVar[str] = DEFAULT_GAME
    usual_puzzle: ClassVar[str | None] = None  # where one may be left out

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def __reduce__(self) -> tuple[type[Self], tuple[Settings]]:
        return type(self), (self.settings,)

    @abstractmethod
    def read(self, typed: object) -> Puzzle: ...

    @abstractmethod
    def solve(self, puzzle: Puzzle) -> Solved: ...

    @abstractmethod
    def tiles(self, puzzle: Puzzle) -> Sequence[str]:
        """The letters that the user gave."""

    @abstractmethod
    def hints(self, puzzle: Puzzle) -> Iterable[Message]:
        """Those that take no search."""

    @classmethod
    def split(cls, typed: object, lexicon: LexiconLike, options: Options) -> tuple[object, Options]:
        """What to read, and the options to read it with. A saved puzzle may bring some of its own."""
        return typed, options

    def prepare(self, progress: Progress) -> None:
        """Do now any long job that the first puzzle would wait for."""

    @classmethod
    def sorted_out(cls, options: Options) -> Options:
        """As `Settings` should have them, where this kind gives an option a meaning of its own."""
        return options

    def totals(self, puzzle: Puzzle) -> Json:
        return self.solve(puzzle).totals()

    def quick_totals(self, lines: list[str], encode: Callable[[object], str], threads: int) -> list[str]:
        """For a batch: each line's totals as JSON, where there is a short cut to them, and else ""."""
        return [""] * len(lines)

    def but(self, lexicon: Lexicon | None = None, **changes: object) -> Self:
        return type(self)(self.settings.but(lexicon, **changes))

    @classmethod
    def of(cls, lexicon: LexiconLike, options: Options, heeds: type | None = None) -> Self:
        """One with these settings. It is kept for the next call, unless a file may change under it."""
        key = (cls, heeds, *options.items()) if options else cls
        try:
            kept = _kept_for_default if lexicon is None else lexicon.derived  # type: ignore[union-attr]
            kind: Self
            kind, numbers = kept[key]
            if not numbers or all(type(options[name]) is int for name in numbers):  # since True == 1 == 1.0
                return kind
        except (KeyError, TypeError, AttributeError):  # or an option is unhashable, or this is no lexicon
            pass
        if isinstance(lexicon, str) and options.get("wordlist") is None:
            return cls.of(None, {**options, "wordlist": lexicon}, heeds)
        given = {**cls.sorted_out(options), "game": game_in(options, cls.usual_game)}
        kind = cls(Settings.of(lexicon, given, heeds or cls.heeds))
        if isinstance(lexicon, Lexicon | None) and not names_a_file(options):
            if len(kept) >= _MOST_KEPT:
                kept.clear()
            with suppress(TypeError):
                kept[key] = kind, [name for name, value in options.items() if type(value) is int]
        return kind

    @classmethod
    def pose(
        cls, typed: object, lexicon: LexiconLike, options: Options, heeds: type | None = None
    ) -> tuple[Self, Puzzle]:
        typed, options = cls.split(typed, lexicon, options)
        kind = cls.of(lexicon, options, heeds)
        return kind, kind.read(typed)


def hints_for(result: Solution) -> list[str]:
    """What the command line would say beside this result."""
    return list(map(worded, [*list_hints(result.settings), *result.hints()]))
