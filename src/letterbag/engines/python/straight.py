"""Word searches: the Aho-Corasick automata run along each row, column and diagonal."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

from letterbag import limits
from letterbag.engines.contract import Path, Play
from letterbag.engines.points import merit
from letterbag.engines.python import spell
from letterbag.engines.python.budget import Budget
from letterbag.engines.python.search import BoardSearch
from letterbag.engines.ranked import Ranked
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import BLANK, HOLE, MOVES, Board

_STEPS_PER_CELL = 20  # a few times what real words need
_LINES_AT_ONCE = 400


class LineSearch(BoardSearch):
    """Serves boards whose words lie in straight lines."""

    def find(self, board: Board) -> Ranked:
        plays = self._plays(board).items()
        return Ranked.by_play({word: play for word, play in plays if self.scoring.allows_length(word)})

    def play(self, board: Board, words: Sequence[str], were_found: bool = False) -> list[Play | None]:
        return list(map(self._plays(board).get, words))

    def prefixes(self, board: Board) -> int:
        return len({prefix for prefix, _ in _spelt_along(list(lines(board)), board, self.lexicon)})

    def paths(self, board: Board, word: str) -> Iterator[Path]:
        return (path for prefix, path in self._walk(board, Lexicon([word])) if prefix == word)

    def _walk(self, board: Board, lexicon: Lexicon) -> Iterator[tuple[str, Path]]:
        spelt = _spelt_along(list(lines(board)), board, lexicon)
        steps = {(prefix, tuple(run[: len(alike.cells)])) for prefix, alike in spelt for run in alike.runs}
        return iter(sorted(steps))

    def _plays(self, board: Board) -> dict[str, Play]:
        best: dict[str, Play] = {}
        paths_differ = BLANK in board.tiles or bool(board.bonuses)
        for word, cells in self._matches(board):
            held = best.get(word)
            if held is None or paths_differ or cells[0] <= held.cells[0]:
                play = self.scoring.along(board, tuple(cells))
                best[word] = max(held, play, key=merit) if held else play
        return best

    def _matches(self, board: Board) -> Iterator[tuple[str, Sequence[int]]]:
        lettered: list[range] = []
        with_blanks: list[range] = []
        for line in lines(board):
            (with_blanks if any(board.tiles[cell] == BLANK for cell in line) else lettered).append(line)
        yield from self._scan(board, lettered)
        spelt = _spelt_along(with_blanks, board, self.lexicon)
        yield from ((word, alike.cells) for word, alike in spelt if self.lexicon.is_word(word))

    def _scan(self, board: Board, lines: list[range]) -> Iterator[tuple[str, Sequence[int]]]:
        """Run each automaton once over all the lines, laid end to end. No word holds a HOLE."""
        cells = [cell for line in lines for cell in (*line, -1)]
        tiles = [HOLE if cell < 0 else board.tiles[cell] for cell in cells]
        text = "".join(tiles)
        tile_at = range(len(text) + 1) if len(text) == len(tiles) else _tile_starts(tiles)
        budget = Budget()
        for scanner in filter(None, map(self.lexicon.scanner, set(text))):
            for last, word in scanner.iter(text):
                budget.spend()
                start, end = tile_at[last + 1 - len(word)], tile_at[last + 1]
                if start >= 0 and end >= 0:
                    yield word, cells[start:end]


def _spelt_along(lines: list[range], board: Board, lexicon: Lexicon) -> Iterator[tuple[str, "_AlikeRuns"]]:
    """Prefixes along these lines, each with the runs that spell it."""
    labels, budget = board.labels(), Budget()

    def steps(alike: _AlikeRuns) -> Iterator[tuple[str, _AlikeRuns]]:
        for longer in alike.longer:
            tile = board.tiles[longer.cells[-1]]
            for letters in lexicon.alphabet if tile == BLANK else [tile]:
                yield letters, longer

    for first in range(0, len(lines), _LINES_AT_ONCE):
        runs = [line[at:] for line in lines[first : first + _LINES_AT_ONCE] for at in range(len(line))]
        runs.sort(key=lambda run: (run.start, run.step))
        budget.earn(_STEPS_PER_CELL * len(runs))
        for prefix, alike in spell(lexicon, steps, _AlikeRuns(runs, 0, labels, budget)):
            budget.spend()
            yield prefix, alike


class _AlikeRuns:
    """Runs of cells, each to the edge of the board, whose first `length` tiles are the same."""

    def __init__(self, runs: list[range], length: int, labels: Sequence[str], budget: Budget) -> None:
        self.runs, self.cells, self.labels, self.budget = runs, runs[0][:length], labels, budget

    @cached_property
    def longer(self) -> list["_AlikeRuns"]:
        self.budget.spend(len(self.runs))
        at, by_tile = len(self.cells), dict[str, list[range]]()
        for run in self.runs:
            if at < len(run):
                by_tile.setdefault(self.labels[run[at]], []).append(run)
        return [_AlikeRuns(runs, at + 1, self.labels, self.budget) for runs in by_tile.values()]


def lines(board: Board) -> Iterator[range]:
    """The cells from edge to edge, in each of the eight directions."""
    rows, columns = board.rows, board.columns
    edge = {(r, c) for r in (0, rows - 1) for c in range(columns)}
    edge |= {(r, c) for r in range(rows) for c in (0, columns - 1)}
    for down, across in MOVES["straight"]:
        for row, column in edge:
            if not (0 <= row - down < rows and 0 <= column - across < columns):
                length = min(_room(row, down, rows), _room(column, across, columns))
                start, step = row * columns + column, down * columns + across or 1
                yield range(start, start + length * step, step)


def _room(at: int, step: int, size: int) -> int:
    return limits.BOARD_CELLS if step == 0 else size - at if step > 0 else at + 1


def _tile_starts(tiles: list[str]) -> list[int]:
    """For each place in the joined tiles, the tile that starts there, or -1."""
    starts = [-1] * (sum(map(len, tiles)) + 1)
    for number, place in enumerate(accumulate(map(len, tiles), initial=0)):
        starts[place] = number
    return starts
