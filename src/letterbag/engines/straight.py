"""Word-search puzzles: the Aho-Corasick automata run along each row, column and diagonal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from letterbag import limits
from letterbag.engines.engine import Budget, Play, Scoring, Tally
from letterbag.engines.scores import best_first, tally_of
from letterbag.engines.walk import Path, board_merit, play_along
from letterbag.letters import letters_of
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import BLANK, HOLE, MOVES, Board, Puzzle

_STEPS_PER_CELL = 20  # a few times what real words need
_LINES_AT_ONCE = 400


class StraightEngine:
    """Serves boards whose words lie in straight lines, whichever engine was chosen."""

    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        self.lexicon, self.scoring = lexicon, scoring
        self._last: tuple[Puzzle, dict[str, Play]] | None = None

    def find(self, puzzle: Puzzle) -> list[str]:
        return best_first(self._scores(puzzle))

    def tally(self, puzzle: Puzzle) -> Tally:
        return tally_of(self._scores(puzzle))

    def play(self, puzzle: Puzzle, words: Sequence[str]) -> list[Play | None]:
        return list(map(self._plays(puzzle).get, words))

    def prefixes(self, puzzle: Puzzle) -> int:
        assert isinstance(puzzle, Board)
        return len({prefix for prefix, _ in self._walk(puzzle, list(lines(puzzle)))})

    def _scores(self, puzzle: Puzzle) -> dict[str, int]:
        plays = self._plays(puzzle).items()
        return {word: play.score for word, play in plays if self.scoring.allows_length(word)}

    def _plays(self, board: Puzzle) -> dict[str, Play]:
        assert isinstance(board, Board)
        if (last := self._last) and last[0] is board:
            return last[1]  # `play` usually follows `find`
        best: dict[str, Play] = {}
        uneven = BLANK in board.tiles or bool(board.bonuses)
        for word, cells in self._matches(board):
            held = best.get(word)
            if held is None or uneven or cells[0] <= held.cells[0]:
                play = play_along(board, tuple(cells), self.scoring)
                if held is None or (board_merit(play), held.cells) > (board_merit(held), play.cells):
                    best[word] = play
        self._last = board, best
        return best

    def _matches(self, board: Board) -> Iterator[tuple[str, Sequence[int]]]:
        plain: list[range] = []
        with_blanks: list[range] = []
        for line in lines(board):
            (with_blanks if any(board.tiles[cell] == BLANK for cell in line) else plain).append(line)
        yield from self._scan(board, plain)
        yield from (step for step in self._walk(board, with_blanks) if self.lexicon.is_word(step[0]))

    def _scan(self, board: Board, lines: list[range]) -> Iterator[tuple[str, Sequence[int]]]:
        """Run each automaton once over all the lines, laid end to end. No word holds a HOLE."""
        cells = [cell for line in lines for cell in (*line, -1)]
        tiles = [HOLE if cell < 0 else board.tiles[cell] for cell in cells]
        text = "".join(tiles)
        tile_at = range(len(text) + 1) if len(text) == len(tiles) else _tile_starts(tiles)
        budget = Budget()
        for initial in set(text):
            if (automaton := self.lexicon.scanner(initial)) is None:
                continue
            for last, word in automaton.iter(text):
                budget.spend()
                start, end = tile_at[last + 1 - len(word)], tile_at[last + 1]
                if start >= 0 and end >= 0:
                    yield word, cells[start:end]

    def _walk(self, board: Board, lines: list[range]) -> Iterator[tuple[str, Sequence[int]]]:
        """Prefixes along these lines, with their cells. Of like runs of tiles, only the first is given."""
        labels, lexicon, budget = board.labels(), self.lexicon, Budget()

        def extend(prefixes: list[str], runs: list[range], at: int) -> Iterator[tuple[str, Sequence[int]]]:
            alike: dict[str, list[range]] = {}
            for run in runs:
                if at < len(run):
                    alike.setdefault(labels[run[at]], []).append(run)
            for group in alike.values():
                tile, cells = board.tiles[group[0][at]], group[0][: at + 1]
                choices = lexicon.alphabet if tile == BLANK else (tile,)
                tried = (prefix + letters for prefix in prefixes for letters in choices)
                if longer := list(filter(lexicon.starts_a_word, tried)):
                    budget.spend(len(longer) + len(group))
                    yield from ((prefix, cells) for prefix in longer)
                    yield from extend(longer, group, at + 1)

        for first in range(0, len(lines), _LINES_AT_ONCE):
            runs = [line[at:] for line in lines[first : first + _LINES_AT_ONCE] for at in range(len(line))]
            budget.earn(_STEPS_PER_CELL * len(runs))
            yield from extend([""], sorted(runs, key=lambda run: (run.start, run.step)), 0)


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


def straight_paths(board: Board, word: str, along: Iterable[range]) -> list[Path]:
    """Every run of cells along these lines that spells the word, in reading order."""
    letters = [*letters_of(word)]
    paths = set()
    for line in along:
        for start in range(len(line)):
            at = 0
            for end in range(start, len(line)):
                tile = [*letters_of(board.tiles[line[end]])]
                if tile != [BLANK] and letters[at : at + len(tile)] != tile:
                    break
                if (at := at + len(tile)) == len(letters):
                    paths.add(tuple(line[start : end + 1]))
                    break
    return sorted(paths)


def _room(at: int, step: int, size: int) -> int:
    return limits.BOARD_CELLS if step == 0 else size - at if step > 0 else at + 1


def _tile_starts(tiles: list[str]) -> list[int]:
    """For each place in the joined tiles, the tile that starts there, or -1."""
    starts = [-1] * (sum(map(len, tiles)) + 1)
    for number, place in enumerate(accumulate(map(len, tiles), initial=0)):
        starts[place] = number
    return starts
