"""The one idea: extend a prefix by a tile, and stop as soon as no word starts with it.

A rack, a board and a crossword differ only in which tiles may come next. The other files here score what
they spell.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import TypeVar

from letterbag.engines.contract import Path, check_wanted
from letterbag.lexicon import Lexicon
from letterbag.puzzle.tiles import BLANK, Board

State = TypeVar("State")
Steps = Callable[[State], Iterable[tuple[str, State]]]  # the letters that may come next, and where each leads
Played = tuple[str, ...]  # a rack's tiles
Along = tuple[int, Played]  # a crossword line's next square, and the tiles put down before it


def spell(
    lexicon: Lexicon, steps: Steps[State], state: State, prefix: str = ""
) -> Iterator[tuple[str, State]]:
    """Each way that the steps spell the start of a word. The lexicon's automata say what starts one."""
    check_wanted()
    for letters, after in steps(state):
        if lexicon.starts_a_word(prefix + letters):
            yield prefix + letters, after
            yield from spell(lexicon, steps, after, prefix + letters)


def rack_steps(bag: Counter[str], alphabet: Sequence[str]) -> Steps[Played]:
    """Any letter that is left in the bag. A blank plays only a letter that has run out."""

    def steps(played: Played) -> Iterator[tuple[str, Played]]:
        has_blank = played.count(BLANK) < bag[BLANK]
        for letter in alphabet if has_blank else bag:
            if played.count(letter) < bag.get(letter, 0):
                yield letter, (*played, letter)
            elif has_blank:
                yield letter, (*played, BLANK)

    return steps


def board_steps(board: Board, moves: str, alphabet: Sequence[str]) -> Steps[Path]:
    """Any cell to start with, and then any unused cell that touches the last."""
    cells = range(len(board.tiles))
    neighbours = [board.neighbours(cell, moves) for cell in cells]

    def steps(path: Path) -> Iterator[tuple[str, Path]]:
        for cell in neighbours[path[-1]] if path else cells:
            if cell not in path:
                for letters in alphabet if board.tiles[cell] == BLANK else [board.tiles[cell]]:
                    yield letters, (*path, cell)

    return steps


def line_steps(line: Sequence[str | Container[str]], from_rack: Steps[Played]) -> Steps[Along]:
    """The tile that lies on the next square, or else any of the rack's that the square allows."""

    def steps(along: Along) -> Iterator[tuple[str, Along]]:
        at, played = along
        square = line[at]
        if isinstance(square, str):
            yield square, (at + 1, played)
        elif square:
            yield from ((letter, (at + 1, after)) for letter, after in from_rack(played) if letter in square)

    return steps
