"""What a search returns."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from letterbag.engines.engine import Play
from letterbag.letters import fold
from letterbag.puzzle.tiles import Board, Puzzle
from letterbag.solver import Solver

Cell = tuple[int, int]  # row and column, from 0
Gather = Callable[[Iterator[Any]], Iterable[Any]]


class Result:
    """A puzzle's words. Scores, blanks and paths are worked out when they are first asked for."""

    _score: int | None = None
    _set: frozenset[str] | None = None
    _finds: "list[Find] | None" = None

    def __init__(self, solver: Solver, mode: str, puzzle: Puzzle | str | None, found: list[str]) -> None:
        self.solver, self.mode, self._puzzle = solver, mode, puzzle
        self.found = found  # every word, best first
        self.words = (
            solver.arrange(found) if solver.arranges else found.copy()
        )  # after sort, prefer and limit

    @property
    def puzzle(self) -> Puzzle | None:
        """The rack or board, as it was understood."""
        if isinstance(self._puzzle, str):
            self._puzzle = (self.solver.rack if self.mode == "rack" else self.solver.board)(self._puzzle)
        return self._puzzle

    @property
    def engine(self) -> str:
        return self.solver.engine_name

    @property
    def count(self) -> int:
        """How many words there are, whatever the limit."""
        return len(self.found)

    @property
    def score(self) -> int:
        """What all the words score together, whatever the limit."""
        if self._score is None:
            self._score = sum(self.solver.scores(self.puzzle, self.found))
        return self._score

    def prefixes(self) -> int:
        """How many distinct prefixes of the lexicon's words the puzzle spells."""
        puzzle = self.puzzle
        return 0 if puzzle is None else self.solver.engine_for(puzzle).prefixes(puzzle)

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> "Iterator[Find]":
        if self._finds is None:
            self._finds = self.finds(self.words)
        return iter(self._finds)

    def __contains__(self, word: object) -> bool:
        if self._set is None:
            self._set = frozenset(self.found)
        return isinstance(word, str) and fold(word, self.solver.language) in self._set

    def __getitem__(self, word: str) -> "Find":
        if word not in self:
            raise KeyError(word)
        return self.finds([fold(word, self.solver.language)])[0]

    def __repr__(self) -> str:
        return f"<Result {self.mode}: {self.count:,} words>"

    def finds(self, words: list[str]) -> "list[Find]":
        """How these words of the result are played."""
        solver, puzzle = self.solver, self.puzzle
        plays = zip(words, solver.play(puzzle, words), strict=True)
        return [Find(word, play, solver, puzzle) for word, play in plays if play]

    def to_dict(self, gather: Gather = list) -> dict[str, Any]:
        """What the command line prints as JSON. With `gather=iter`, the words are made as they are read."""
        totals = totals_dict(self.solver, self.puzzle, self.count, self.score)
        return totals | {"words": gather(map(Find.to_dict, self))}


class Find:
    """A word, played in its best way."""

    __slots__ = ("_cells", "_puzzle", "_solver", "blanks", "score", "word")

    def __init__(self, word: str, play: Play, solver: Solver, puzzle: Puzzle | None) -> None:
        self.word, self._solver, self._puzzle = word, solver, puzzle
        self.score, self.blanks, self._cells = play

    @property
    def gloss(self) -> str | None:
        """What the word list, or failing that the preferred list, says beside the word."""
        prefer = self._solver.prefer
        return self._solver.lexicon.gloss(self.word) or (None if prefer is None else prefer.gloss(self.word))

    @property
    def preferred(self) -> bool:
        """False only for a word that the `prefer` list lacks."""
        return self._solver.prefer is None or self._solver.prefer.is_word(self.word)

    @property
    def path(self) -> tuple[Cell, ...] | None:
        """The best path on a board; None on a rack."""
        return self._puzzle.places(self._cells) if isinstance(self._puzzle, Board) else None

    def paths(self) -> Iterator[tuple[Cell, ...]]:
        """Every path on a board, in reading order; none on a rack."""
        from letterbag.engines.straight import lines, straight_paths
        from letterbag.engines.trace import Tracer

        board, scoring = self._puzzle, self._solver.scoring
        if not isinstance(board, Board):
            return
        if scoring.moves == "straight":
            yield from map(board.places, straight_paths(board, self.word, lines(board)))
        else:
            yield from map(board.places, Tracer(board, scoring).paths(self.word))

    def __repr__(self) -> str:
        return f"<Find {self.word}: {self.score}>"

    def to_dict(self) -> dict[str, Any]:
        entry: dict[str, Any] = {"word": self.word, "score": self.score, "blanks": list(self.blanks)}
        if isinstance(self._puzzle, Board):
            columns = self._puzzle.columns
            entry["path"] = [[cell // columns, cell % columns] for cell in self._cells]
        if gloss := self.gloss:
            entry["gloss"] = gloss
        if self._solver.prefer is not None:
            entry["preferred"] = self.preferred
        return entry


def totals_dict(solver: Solver, puzzle: Puzzle | None, count: int, score: int) -> dict[str, Any]:
    """A result's JSON, without its words."""
    totals = {"game": solver.game.name, "count": count, "score": score}
    if puzzle is None:
        return {"mode": "match", **totals}
    if isinstance(puzzle, Board):
        return {"mode": "grid", "board": puzzle.table(), **totals}
    return {"mode": "rack", "letters": list(puzzle.tiles), **totals}
