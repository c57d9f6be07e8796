"""Whether a word may be played, and how or why not."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Unpack

from letterbag.errors import Mention, OptionError, PuzzleError
from letterbag.kinds.board import BoardKind, BoardLike
from letterbag.kinds.pattern import PatternKind
from letterbag.kinds.rack import RackKind
from letterbag.letters import fold, letters_of, unbound
from letterbag.lexicon import Lexicon
from letterbag.puzzle.rack import RackLike
from letterbag.puzzle.syntax import kind_of
from letterbag.puzzle.tiles import Moves
from letterbag.solving.kind import Solution
from letterbag.solving.lists import bundled_name, sibling
from letterbag.solving.options import LexiconLike, Name, Options, Texts, WordOptions
from letterbag.solving.result import Find
from letterbag.solving.settings import Settings, is_word_search
from letterbag.solving.words import Cell, WordKind

Judge = WordKind[Any, Solution]


class CheckOptions(WordOptions, total=False):
    rack: RackLike | None
    board: BoardLike | None
    through: str | None
    moves: Moves | None
    find: Texts | None
    prefer: Name | Lexicon | None  # for its glosses


class Hooks(NamedTuple):
    """The letters that make another word of a word. A letter of several characters is in brackets."""

    front: str
    back: str


class Verdict(NamedTuple):
    """It is true when the word is valid."""

    word: str
    reason: str | None  # docs/commands.md lists them
    gloss: str | None = None
    score: int = 0
    blanks: tuple[int, ...] = ()
    path: tuple[Cell, ...] | None = None
    repeated: bool = False  # the word was given before, and scored there
    spelling: tuple[str, ...] = ()
    definition: str | None = None
    english_alone: bool = (
        False  # our widest list has it, but the narrower one that bears on the game does not
    )
    hooks: Hooks | None = None  # of a word of the list, in a game with a crossword board

    @property
    def valid(self) -> bool:
        return self.reason is None

    def __bool__(self) -> bool:
        return self.valid

    def to_dict(self) -> dict[str, Any]:
        entry = {"word": self.word, "valid": self.valid, "score": self.score, "blanks": list(self.blanks)}
        path = self.path and [*map(list, self.path)]
        extras = {"path": path, "reason": self.reason, "gloss": self.gloss, "repeated": self.repeated}
        known = {
            "spelling": list(self.spelling),
            "definition": self.definition,
            "english_alone": self.english_alone,
            "hooks": self.hooks and self.hooks._asdict(),
        }
        return entry | {key: value for key, value in (extras | known).items() if value}


def check(word: str, lexicon: LexiconLike = None, **options: Unpack[CheckOptions]) -> Verdict:
    """Judge one word: alone, or as a play from a rack or on a board."""
    return check_all([word], lexicon, **options)[0]


def check_all(
    words: Iterable[str], lexicon: LexiconLike = None, **options: Unpack[CheckOptions]
) -> list[Verdict]:
    """Judge many words on one puzzle, which is quicker than one at a time."""
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise PuzzleError(f"Expected many words, as in ['cat', 'act']; found one {kind_of(words)}.")
    return judge(*puzzle_of(lexicon, options), words)


def puzzle_of(lexicon: LexiconLike, given: Options) -> tuple[Judge, Any]:
    """With no rack and no board, a word need only be in the list."""
    options = dict(given)
    rack, board = options.pop("rack", None), options.pop("board", None)
    if rack is not None and board is not None:
        raise OptionError("Expected a rack or a board; found both.")
    if options.get("through") and rack is None:
        raise OptionError(Mention("{through} needs a rack to play from; found none."))
    if options.get("moves") and board is None:
        raise OptionError(Mention("{moves} needs a board to play on; found none."))
    if rack is not None:
        return RackKind.pose(rack, lexicon, options, CheckOptions)
    if board is not None:
        return BoardKind.pose(board, lexicon, options, CheckOptions)
    return PatternKind.pose("*", lexicon, options, CheckOptions)


def judge(kind: Judge, puzzle: object, typed: Iterable[object]) -> list[Verdict]:
    settings = kind.settings
    words = [_folded(settings, word) for word in typed]
    reasons = {word: _objection(settings, word) for word in words}
    hopeful = [word for word, reason in reasons.items() if not reason]
    plays = dict(zip(hopeful, kind.engine.play(puzzle, hopeful), strict=True))
    failed = [word for word in hopeful if not plays[word]]
    reasons |= zip(failed, kind.why_not(puzzle, failed) if failed else (), strict=True)
    verdicts, seen = [], set()
    for word, spelt in zip(words, settings.lexicon.as_spelt(words), strict=True):
        if (play := plays.get(word)) and settings.keeps(word):
            find = Find(spelt, play, kind, puzzle)
            verdict = Verdict(spelt, None, find.gloss, find.score, find.blanks, find.path)
        else:
            verdict = Verdict(spelt, reasons[word] or "no_fit", settings.lexicon.gloss(word))
        if settings.lexicon.holds(word):
            verdict = verdict._replace(
                spelling=tuple(settings.lexicon.spellings(word)), definition=settings.lexicon.meaning(word)
            )
            verdict = verdict._replace(hooks=_hooks(settings.lexicon, word) if settings.game.board else None)
        verdict = verdict._replace(english_alone=_is_in_english_alone(settings.lexicon, word))
        verdicts.append(verdict._replace(score=0, repeated=True) if word in seen else verdict)
        seen.add(word)
    return verdicts


def _hooks(lexicon: Lexicon, word: str) -> Hooks:
    tiles = {x: x if unbound(x) == x else f"[{unbound(x)}]" for x in sorted(lexicon.alphabet)}
    return Hooks(
        "".join(tile for letter, tile in tiles.items() if lexicon.holds(letter + word)),
        "".join(tile for letter, tile in tiles.items() if lexicon.holds(word + letter)),
    )


def _is_in_english_alone(lexicon: Lexicon, word: str) -> bool:
    if (name := bundled_name(lexicon)) == "english":
        return len(word) > 1 and lexicon.holds(word) and not sibling(lexicon, "american").holds(word)
    return (
        name in ("american", "familiar")
        and not lexicon.holds(word)
        and sibling(lexicon, "english").holds(word)
    )


def _folded(settings: Settings, typed: object) -> str:
    if not isinstance(typed, str):
        raise PuzzleError(f"Expected each word as a string; found {kind_of(typed)}.")
    if settings.bank or is_word_search(settings.game, settings.options):
        from letterbag.puzzle.bank import without_punctuation

        typed = without_punctuation(typed) or typed
    return fold(typed.strip(), settings.folding)


def _objection(settings: Settings, word: str) -> str | None:
    if not settings.lexicon.holds(word):
        why = settings.lexicon.why_left_out(word)
        return "not_a_word" if why is None else "excluded" if why == "excluded" else "skipped"
    if len(letters_of(word)) < settings.scoring.min_length:
        return "too_short"
    return "too_long" if len(letters_of(word)) > settings.scoring.max_length else None
