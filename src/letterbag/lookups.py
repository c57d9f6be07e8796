"""Look words up: those that fit a pattern, and whether a play is valid."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Unpack

from letterbag.engines.scores import best_first
from letterbag.errors import OptionError, PuzzleError
from letterbag.letters import fold, letters_of
from letterbag.lexicon import Lexicon
from letterbag.options import Options, some_text
from letterbag.puzzle.pattern import Pattern
from letterbag.puzzle.tiles import Board, Puzzle, Rack
from letterbag.result import Cell, Find, Result
from letterbag.solver import BoardLike, RackLike, Solver, solver_for


class Verdict(NamedTuple):
    """Whether a word may be played, and how or why not. It is true when the word is valid."""

    word: str
    reason: str | None  # not_a_word, too_short, too_long, no_centre, no_fit, tiles_missing or no_path
    gloss: str | None = None
    score: int = 0
    blanks: tuple[int, ...] = ()
    path: tuple[Cell, ...] | None = None
    repeated: bool = False  # the word was given before, and scored there

    @property
    def valid(self) -> bool:
        return self.reason is None

    def __bool__(self) -> bool:
        return self.valid

    def to_dict(self) -> dict[str, Any]:
        entry = {"word": self.word, "valid": self.valid, "score": self.score, "blanks": list(self.blanks)}
        extras = {"path": self.path and [*map(list, self.path)], "reason": self.reason, "gloss": self.gloss}
        return entry | {key: value for key, value in (extras | {"repeated": self.repeated}).items() if value}


def match(pattern: str, /, lexicon: Lexicon | None = None, **options: Unpack[Options]) -> Result:
    """The words of the lexicon that fit a pattern, each at its face value."""
    return match_result(solver_for(lexicon, options), pattern)


def match_result(solver: Solver, pattern: str) -> Result:
    solver.refuse("match", "through", "moves")
    wanted = Pattern(pattern, solver.language)
    fitting = filter(wanted.fits, solver.lexicon.starting_with(wanted.prefix))
    words = solver.sift(list(filter(solver.scoring.allows_length, fitting)))
    return Result(
        solver, "match", None, best_first(dict(zip(words, solver.scores(None, words), strict=True)))
    )


def check(
    word: str,
    lexicon: Lexicon | None = None,
    *,
    rack: RackLike | None = None,
    board: BoardLike | None = None,
    **options: Unpack[Options],
) -> Verdict:
    """Judge one word: alone, or as a play from a rack or on a board."""
    solver = solver_for(lexicon, options)
    return judge(solver, puzzle_of(solver, rack, board), [some_text("the word", word)])[0]


def check_all(
    words: Iterable[str],
    lexicon: Lexicon | None = None,
    *,
    rack: RackLike | None = None,
    board: BoardLike | None = None,
    **options: Unpack[Options],
) -> list[Verdict]:
    """Judge many words on one puzzle, which is quicker than one at a time."""
    if isinstance(words, str | bytes) or not isinstance(words, Iterable):
        raise PuzzleError(f"Expected many words, as in ['cat', 'act']; found one {type(words).__name__}.")
    solver = solver_for(lexicon, options)
    return judge(solver, puzzle_of(solver, rack, board), [some_text("each word", word) for word in words])


def puzzle_of(solver: Solver, rack: RackLike | None, board: BoardLike | None) -> Puzzle | None:
    if rack is not None and board is not None:
        raise OptionError("Expected a rack or a board; found both.")
    if rack is not None:
        return solver.rack(rack)
    if board is None and solver.rack_rules and solver.rack_rules.through:
        raise OptionError("--through needs a rack to play from; found none.")
    return None if board is None else solver.board(board)


def judge(solver: Solver, puzzle: Puzzle | None, typed: Iterable[str]) -> list[Verdict]:
    words = [fold(word.strip(), solver.language) for word in typed]
    reasons = {word: _objection(solver, puzzle, word) for word in words}
    hopeful = [word for word, reason in reasons.items() if not reason]
    if isinstance(puzzle, Board):
        in_bag = zip(hopeful, solver.engine.play(puzzle.rack(), hopeful), strict=True)
        reasons |= {word: "tiles_missing" for word, play in in_bag if not play}
    failure = "no_path" if isinstance(puzzle, Board) else "tiles_missing"
    verdicts = {
        word: Verdict(word, why or failure, solver.lexicon.gloss(word)) for word, why in reasons.items()
    }
    hopeful = [word for word in hopeful if not reasons[word]]
    for word, play in zip(hopeful, solver.play(puzzle, hopeful), strict=True):
        if play and not solver.sift([word]):
            verdicts[word] = verdicts[word]._replace(reason="no_fit")
        elif play:
            find = Find(word, play, solver, puzzle)
            verdicts[word] = Verdict(word, None, find.gloss, find.score, find.blanks, find.path)
    first = {word: at for at, word in reversed(list(enumerate(words)))}
    return [
        verdicts[word] if first[word] == at else verdicts[word]._replace(score=0, repeated=True)
        for at, word in enumerate(words)
    ]


def _objection(solver: Solver, puzzle: Puzzle | None, word: str) -> str | None:
    if not solver.lexicon.is_word(word):
        return "not_a_word"
    if len(letters_of(word)) < solver.scoring.min_length:
        return "too_short"
    if len(letters_of(word)) > solver.scoring.max_length:
        return "too_long"
    return (
        solver.rack_rules.objection(puzzle, word) if solver.rack_rules and isinstance(puzzle, Rack) else None
    )
