"""Tiles on a grid: words are traced through touching cells, or lie in straight lines."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from typing import Unpack, cast

from letterbag import limits
from letterbag.engines.contract import UNSCORED, Path
from letterbag.errors import LimitError, Mention, Message, OptionError, PuzzleError
from letterbag.kinds.rack import RackKind
from letterbag.puzzle.tiles import BLANK, HOLE, Board, Moves, Rack
from letterbag.solving.kind import Json
from letterbag.solving.nudges import Nudges
from letterbag.solving.options import HintOptions, LexiconLike, Options, ResultOptions, Texts, texts_of
from letterbag.solving.result import Result
from letterbag.solving.settings import Settings, game_in, is_word_search
from letterbag.solving.words import Cell, WordKind
from letterbag.solving.workers import in_order

BoardLike = str | Sequence[str] | Sequence[Sequence[str]] | Board

_CROSSWORD_SIDE = 11  # the smallest board of any crossword game that we know
_QUICK_CHUNK = 2048  # boards: a few milliseconds of work


class BoardOptions(ResultOptions, total=False):
    moves: Moves | None
    find: Texts | None


class GridOptions(BoardOptions, HintOptions, total=False):
    pass


def solve_grid(
    board: BoardLike, lexicon: LexiconLike = None, **options: Unpack[GridOptions]
) -> Result[Board]:
    """Every word traced through touching cells, each cell once."""
    kind, read = BoardKind.pose(board, lexicon, options)
    return kind.solve(read)


class BoardKind(WordKind[Board, Result[Board]]):
    name, noun, heeds = "grid", "board", GridOptions
    columns = ("score", "blanks", "path", "gloss")

    def __init__(self, settings: Settings) -> None:
        if settings.options.get("through"):
            raise OptionError(Mention("{through} is for racks; found a board."))
        if settings.game.racks_only:
            raise OptionError(f"The game {settings.game.name} is for racks; found a board.")
        self.may_turn = self.adds_up = settings.scoring.moves != "straight"
        self.has_filler, self.best_from = not self.may_turn, 1 if self.may_turn else None
        self.boards = settings.engines.for_boards(settings.scoring, settings.game.lone_q_is_qu)
        super().__init__(settings, self.boards)

    @cached_property
    def as_rack(self) -> RackKind:
        return RackKind(self.settings)

    @classmethod
    def split(cls, typed: object, lexicon: LexiconLike, options: Options) -> tuple[object, Options]:
        """A word search may be saved with its words."""
        if not isinstance(typed, str) or typed.isprintable() or not is_word_search(game_in(options), options):
            return typed, options
        from letterbag.puzzle.bank import split_bank

        grid, bank = split_bank(typed)
        return grid, {**options, "find": (*bank, *texts_of("find", options.get("find")))}

    def read(self, typed: object) -> Board:
        if board := self.boards.read_board(typed):
            return board
        from letterbag.puzzle.board import read_board

        game = self.settings.game
        board = read_board(cast(BoardLike, typed), self.settings.folding, game.lone_q_is_qu)
        self.settings.check_values(board.tiles)
        if game.full_rack_bonus and _is_crossword(board):
            raise PuzzleError(
                f"This board is mostly empty, like a game of {game.name} in play. Tracing words from "
                "cell to cell would not give its plays.",
                Mention(" For those, use {play}."),
            )
        return board

    def solve(self, board: Board) -> Result[Board]:
        return (Nudges if self.settings.hides_words else Result)(self, board)

    def tiles(self, board: Board) -> Sequence[str]:
        return board.tiles

    def respelt(self, board: Board, change: Callable[[str], str]) -> Board:
        return board._replace(tiles=tuple(map(cache(change), board.tiles)))

    def describe(self, board: Board) -> Json:
        return {"board": board.table(self.settings.game.lone_q_is_qu)}

    def places(self, board: Board, cells: Path) -> tuple[Cell, ...]:
        return board.places(cells)

    def paths(self, board: Board, word: str) -> Iterator[tuple[Cell, ...]]:
        return map(board.places, self.settings.engines.for_paths(self.settings.scoring).paths(board, word))

    def why_not(self, board: Board, words: Sequence[str]) -> list[str]:
        from_rack = self.as_rack.engine.play(board.rack(), words)
        return ["no_path" if play else "tiles_missing" for play in from_rack]

    def hints(self, board: Board) -> Iterator[Message]:
        if board.bonuses and not self.settings.game.values:
            yield (
                f"Bonus cells multiply tile values, and {self.settings.game.name} has none.",
                Mention(" Choose a {game} that has."),
            )
        yield from super().hints(board)

    def quick_tallies(self, texts: Sequence[object], threads: int) -> tuple[list[int], list[int]]:
        """Word counts and scores straight from boards' text; UNSCORED for any that needs more care."""
        if self.settings.filters:
            return [UNSCORED] * len(texts), [UNSCORED] * len(texts)
        counts, scores = list[int](), list[int]()
        chunks = (texts[at : at + _QUICK_CHUNK] for at in range(0, len(texts), _QUICK_CHUNK))
        for more_counts, more_scores in in_order(self.boards.tally_texts, chunks, threads):
            counts += more_counts
            scores += more_scores
        return counts, scores

    def quick_totals(self, lines: list[str], encode: Callable[[object], str], threads: int) -> list[str]:
        """To encode each board would take longer than all the rest. A plain letter needs no escape."""

        @cache
        def form(columns: int, cells: int) -> str:
            rows = "], [".join([", ".join(['"%s"'] * columns)] * (cells // columns))
            return f'{{"mode": "grid", "board": [[{rows}]], "game": %s, "count": %d, "score": %d}}'

        game, read = encode(self.settings.game.name), self.boards.read_board
        bracketed = "q" if self.settings.game.lone_q_is_qu else None  # JSON writes that tile as [q]
        return [
            form(board.columns, len(board.tiles)) % (*board.tiles, game, count, score)
            if score != UNSCORED and (board := read(line)) and bracketed not in board.tiles
            else ""
            for line, count, score in zip(lines, *self.quick_tallies(lines, threads), strict=True)
        ]


def rack_of(board: Board) -> Rack:
    rack = board.rack()
    if len(rack.tiles) > limits.RACK_TILES:
        raise LimitError(
            f"The limit for a rack is {limits.RACK_TILES:,} tiles; "
            f"this board would make one of {len(rack.tiles):,}."
        )
    return rack


def _is_crossword(board: Board) -> bool:
    empty = board.tiles.count(HOLE) + board.tiles.count(BLANK)
    return min(board.rows, board.columns) >= _CROSSWORD_SIDE and 2 * empty > len(board.tiles)
