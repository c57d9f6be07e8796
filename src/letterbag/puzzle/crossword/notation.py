"""Plays as players write them: 8D WINDY goes across, and E3 JAVE(LI)N down."""

import re
from functools import lru_cache
from typing import NamedTuple

from letterbag.errors import PuzzleError
from letterbag.letters import Folding, letters_of
from letterbag.puzzle.crossword.position import COLUMNS, Laid, Placing, Position
from letterbag.puzzle.crossword.symbols import (
    GAP,
    Symbol,
    case_misleads,
    settled,
    shown_tile,
    symbols_of,
    written_tile,
)
from letterbag.puzzle.size import Size
from letterbag.puzzle.syntax import quoted
from letterbag.puzzle.tiles import HOLE

PLACE = r"(?:[0-9]{1,3}[A-Za-z]{1,2}|[A-Za-z]{1,2}[0-9]{1,3})"
_WORD = r"[^\s0-9]{1,200}"
# A number before it, or a score after it, says nothing of the board.
_PLAY = rf"(?:[0-9]+[.)]\s*)?(?:({PLACE}):?\s+({_WORD})|({_WORD})\s+({PLACE}))(?:\s+\+?[0-9]+)?"


class BadPlay(PuzzleError):
    """A play that can be read, but does not fit the board."""


class Typed(NamedTuple):
    """A play that is not yet on a board."""

    text: str
    row: int
    column: int
    down: bool
    symbols: list[Symbol]
    through: set[int]  # positions in the word, of the letters said to lie there already


def read_plays(text: str, size: Size, folding: Folding) -> Position:
    items = filter(None, (item.strip(' \t"') for item in re.split(r"[,;\r\n]", text)))
    position = Position.empty(size)
    # Each puts down a tile, so the board must refuse one of these before any more could matter.
    plays = [read_play(item, folding) for item, _ in zip(items, range(size[0] * size[1] + 1), strict=False)]
    return laid_on(position, plays, folding)[0]


def laid_on(position: Position, plays: list[Typed], folding: Folding) -> tuple[Position, list[Placing]]:
    """The position after some plays that a person typed, and each of them as it was read."""
    words, guesses = settled([play.symbols for play in plays])
    placings = []
    for play, symbols in zip(plays, words, strict=True):
        placings.append(placed(play._replace(symbols=symbols), position, folding))
        position = position.with_tiles(position.new_tiles(placings[-1]))
    return position._replace(guesses=guesses), placings


def read_play(text: str, folding: Folding) -> Typed:
    if not (found := re.fullmatch(_PLAY, text)):
        raise PuzzleError(
            f"Expected a play such as 8D WINDY (across) or D8 WINDY (down); found {quoted(text)}."
        )
    place, word = found[1] or found[4], found[2] or found[3]
    symbols, through = list[Symbol](), set[int]()
    for number, part in enumerate(re.split(r"\(([^()]+)\)", word)):
        for symbol in symbols_of(part, folding, f"the play {quoted(text)}"):
            if number % 2 or symbol == GAP:
                through.add(len(symbols))
            symbols.append(symbol)
    column = place.strip("0123456789")
    at = COLUMNS.index(column.upper()) if column.upper() in COLUMNS else len(COLUMNS)
    return Typed(text, int(place.replace(column, "")) - 1, at, place[0].isalpha(), symbols, through)


def placed(play: Typed, position: Position, folding: Folding) -> Placing:
    """The whole word that a play makes, with any tiles that lie before and after it."""
    name, last = f"The play {quoted(play.text)}", position.name(len(position.squares) - 1)
    if not (0 <= play.row < position.rows and play.column < position.columns):
        raise BadPlay(f"{name} starts off the board, whose squares go from A1 to {last}.")
    start = play.row * position.columns + play.column
    line = position.line(start, play.down)
    span = line[line.index(start) :][: len(play.symbols)]
    if len(span) < len(play.symbols):
        raise BadPlay(f"{name} runs off the board after {position.name(span[-1])}.")
    new: dict[int, Symbol] = {}
    for at, (square, symbol) in enumerate(zip(span, play.symbols, strict=True)):
        lying = position.squares[square]
        if lying == HOLE and at in play.through:
            raise BadPlay(f"{name} goes through a tile on {position.name(square)}, but that square is empty.")
        if lying == HOLE:
            new[square] = symbol
        elif symbol.letter not in (lying, HOLE):
            ours, theirs = (shown_tile(letter, False, folding) for letter in (symbol.letter, lying))
            raise BadPlay(f"{name} puts {ours} on {position.name(square)}, which holds {theirs}.")
    if not new:
        raise BadPlay(f"{name} puts down no tile: it is all on the board already.")
    whole = range(position.run(span[0], play.down)[0], position.run(span[-1], play.down)[-1] + 1, line.step)
    word = "".join(new[square].letter if square in new else position.squares[square] for square in whole)
    blanks = tuple(whole.index(square) for square, symbol in new.items() if symbol.is_blank)
    return Placing(word, whole[0], play.down, blanks)


def written_play(placing: Placing, position: Position, folding: Folding) -> str:
    word, start, down, blanks = placing
    step = position.columns if down else 1
    tiles = _written_tiles(word, blanks, folding)
    end = start + step * len(tiles)
    if position.blanks:
        lying = [at for at, square in enumerate(range(start, end, step)) if square in position.blanks]
        tiles = _written_tiles(word, (*blanks, *lying), folding)
    return f"{position.name(start, down)} {_form(position.squares[start:end:step]) % tiles}"


# A position may have 100,000 plays to write, and those that are listed together have much in common.


@lru_cache(4096)
def _written_tiles(word: str, blanks: tuple[int, ...], folding: Folding) -> tuple[str, ...]:
    letters, tiles = letters_of(word), list(_capitals(word, folding))
    may_mislead = 2 * len(blanks) > len(letters) or not word.isascii()
    marks = may_mislead and case_misleads([Laid(at, x, at in blanks) for at, x in enumerate(letters)])
    for at in blanks:
        tiles[at] = written_tile(letters[at], True, folding, marks)
    return tuple(tiles)


@lru_cache(1 << 15)
def _capitals(word: str, folding: Folding) -> tuple[str, ...]:
    return tuple([written_tile(letter, False, folding) for letter in letters_of(word)])


@lru_cache(4096)
def _form(squares: tuple[str, ...]) -> str:
    return "".join(["%s" if square == HOLE else "(%s)" for square in squares]).replace(")(", "")
