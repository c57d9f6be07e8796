"""Tiles on a grid: words are traced through touching cells, or lie in straight lines."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from letterbag import limits
from letterbag.engines.contract import Engine, Play
from letterbag.errors import LimitError, Mention, Message, OptionError, PuzzleError
from letterbag.games import DEFAULT_GAME, load_game
from letterbag.puzzle.tiles import BLANK, HOLE, Board, Rack
from letterbag.solving.kinds.rack import RackSolver
from letterbag.solving.options import texts_of
from letterbag.solving.solver import Cell, Solver, is_word_search

if TYPE_CHECKING:
    from letterbag.engines.python.annealing import Annealed
    from letterbag.engines.python.search import BoardSearch

BoardLike = str | Sequence[str] | Sequence[Sequence[str]] | Board

_CROSSWORD_SIDE = 11  # the smallest board of any crossword game that we know


class BoardSolver(Solver[Board]):
    mode = "grid"

    def make_engine(self) -> Engine[Board]:
        if self.options.get("through"):
            raise OptionError(Mention("{through} is for racks; found a board."))
        if self.game.racks_only:
            raise OptionError(f"The game {self.game.name} is for racks; found a board.")
        self.may_turn = self.scoring.moves != "straight"
        self.has_filler, self.best_from = not self.may_turn, 1 if self.may_turn else None
        self.adds_up = self.may_turn
        return self.native or self._in_python()

    def _in_python(self) -> "BoardSearch":
        from letterbag.engines.python.search import BoardSearch
        from letterbag.engines.python.straight import LineSearch

        return (BoardSearch if self.may_turn else LineSearch)(self.lexicon, self.scoring)

    @cached_property
    def as_rack(self) -> RackSolver:
        return RackSolver(self.lexicon, self.options)

    def read(self, typed: BoardLike) -> Board:
        if self.native and (board := self.native.read_board(typed)):
            return board
        from letterbag.puzzle.board import read_board

        board = read_board(typed, self.folding, self.game.lone_q_is_qu)
        self.check_values(board.tiles)
        if self.game.full_rack_bonus and _is_crossword(board):
            raise PuzzleError(
                f"This board is mostly empty, like a game of {self.game.name} in play. Tracing words from "
                "cell to cell would not give its plays.",
                Mention(" For those, use {play}."),
            )
        return board

    def describe(self, board: Board) -> dict[str, Any]:
        return {"board": board.table(self.game.lone_q_is_qu)}

    def path(self, board: Board, play: Play) -> tuple[Cell, ...]:
        return board.places(play.cells)

    def paths(self, board: Board, word: str) -> Iterator[tuple[Cell, ...]]:
        return map(board.places, self._in_python().paths(board, word))

    def paths_using(self, board: Board, cell: int, words: Sequence[str]) -> dict[str, tuple[Cell, ...]]:
        """For each of these words that can use the cell, the first path that does."""
        if self.native:
            plays = zip(words, self.native.play(board, words, through=cell), strict=True)
            paths = {word: play.cells for word, play in plays if play}
        else:
            paths = self._in_python().paths_using(board, cell, words)
        return {word: board.places(path) for word, path in paths.items()}

    def why_not(self, board: Board, words: Sequence[str]) -> list[str]:
        from_rack = self.as_rack.engine.play(board.rack(), words)
        return ["no_path" if play else "tiles_missing" for play in from_rack]

    def rule_hints(self, board: Board) -> Iterator[Message]:
        if board.bonuses and not self.game.values:
            yield (
                f"Bonus cells multiply tile values, and {self.game.name} has none.",
                Mention(" Choose a {game} that has."),
            )

    def quick_totals(self, texts: Sequence[object]) -> tuple[list[int], list[int]]:
        return self._direct.tally_texts(texts) if self._direct else super().quick_totals(texts)

    def anneal(
        self,
        choices: Board,
        columns: int,
        tiles: list[int],
        learnt: bytearray,
        swaps_only: bool,
        heat: float,
        seeds: bytes,
    ) -> "Annealed":
        from letterbag.engines.python.annealing import Annealed, anneal

        setting = choices, columns, tiles, learnt, swaps_only, heat, seeds
        if self._direct:
            return Annealed(*self._direct.anneal(*setting))
        return anneal(lambda board: self.tally(board).score, self.scoring.moves, *setting)


def rack_of(board: Board) -> Rack:
    rack = board.rack()
    if len(rack.tiles) > limits.RACK_TILES:
        raise LimitError(
            f"The limit for a rack is {limits.RACK_TILES:,} tiles; "
            f"this board would make one of {len(rack.tiles):,}."
        )
    return rack


def with_bank(typed: Any, options: Mapping[str, Any]) -> tuple[Any, Mapping[str, Any]]:
    """A word search may be saved with its words. Gives the grid alone, and options that find those words."""
    if not isinstance(typed, str) or typed.isprintable():  # one line, at most
        return typed, options
    game = load_game(DEFAULT_GAME if options.get("game") is None else options["game"])
    if is_word_search(game, options):
        from letterbag.puzzle.bank import split_bank

        typed, bank = split_bank(typed)
        options = {**options, "find": (*bank, *texts_of("find", options.get("find")))}
    return typed, {**options, "game": game}


def _is_crossword(board: Board) -> bool:
    empty = board.tiles.count(HOLE) + board.tiles.count(BLANK)
    return min(board.rows, board.columns) >= _CROSSWORD_SIDE and 2 * empty > len(board.tiles)
