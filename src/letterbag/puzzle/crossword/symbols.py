"""Letters as positions write them, where case tells a blank."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from letterbag.errors import PuzzleError
from letterbag.letters import Folding, bound, fold, is_word, letters_of, unbound
from letterbag.puzzle.crossword.position import Laid, Position
from letterbag.puzzle.rack import read_rack
from letterbag.puzzle.syntax import cut, quoted
from letterbag.puzzle.tiles import BLANK, HOLE

Case = Literal["capital", "small", "marked", "none"]
MARK = "?"  # after a letter, it makes that a blank in any case

_TITLE = 4  # letters. In a shorter word, such as Qi, small letters after a capital are blanks.


class Symbol(NamedTuple):
    letter: str  # folded, or HOLE
    case: Case = "none"


GAP = Symbol(HOLE)


def symbols_of(text: str, folding: Folding, place: str, gaps: str = HOLE, binds: bool = True) -> list[Symbol]:
    """Unless it `binds`, a long letter is one only in brackets. Spaces only part the letters."""
    symbols: list[Symbol] = []
    for typed in cut(bound(text, folding) if binds else text):
        bare = typed[1:-1] if typed[0] == "[" else typed
        if typed in gaps:
            symbols.append(GAP)
        elif typed == MARK and symbols and symbols[-1] != GAP:
            symbols[-1] = symbols[-1]._replace(case="marked")
        elif is_word(bare):
            case: Case = "capital" if bare[0].isupper() else "small" if bare[0].islower() else "none"
            symbols += [Symbol(letter, case) for letter in letters_of(fold(bare, folding))]
        elif not typed.isspace():
            advice = " Write a blank as the letter that it plays, in lower case." if typed in "?_*" else ""
            raise PuzzleError(f"{quoted(unbound(typed))} in {place} is not a letter.{advice}")
    return symbols


def row_of(text: str, columns: int, folding: Folding, number: int, gaps: str = HOLE) -> list[Symbol]:
    """Its length tells whether CH is one tile or two."""
    for binds in (False, True):
        if len(row := symbols_of(text, folding, f"row {number}", gaps, binds)) == columns:
            return row
    raise PuzzleError(f"Expected {columns} squares in row {number}; found {len(row):,}.")


def rack_in(text: str, folding: Folding, most: int) -> tuple[str, ...]:
    """A record's rack. There too its length tells whether CH is one tile or two."""
    tiles = read_rack(text, folding).tiles if text else ()
    return tiles if len(tiles) <= most else read_rack(bound(text, folding), folding).tiles


def untitled(word: Sequence[Symbol]) -> list[Symbol]:
    """A word written as Windy has no blanks."""
    if len(word) >= _TITLE and word[0].case == "capital" and all(x.case == "small" for x in word[1:]):
        return [Symbol(symbol.letter) for symbol in word]
    return list(word)


def position_of(rows: Sequence[Sequence[Symbol]], blank_cases: Container[Case]) -> Position:
    symbols = [symbol for row in rows for symbol in row]
    blanks = frozenset(square for square, symbol in enumerate(symbols) if symbol.case in blank_cases)
    return Position(len(rows[0]), tuple(symbol.letter for symbol in symbols), blanks)


def rarer_case(symbols: Iterable[Symbol]) -> set[Case]:
    """The cases that mean a blank, in plays and rows."""
    cases = [symbol.case for symbol in symbols]
    return {"marked", "capital" if cases.count("capital") < cases.count("small") else "small"}


def small_if_mixed(text: str) -> set[Case]:
    """The cases that mean a blank, in CGP and GCG."""
    return {"marked"} if text == text.lower() else {"marked", "small"}


def case_misleads(tiles: Sequence[Laid]) -> bool:
    """Whether the blanks outnumber the capitals, and so must be marked to read back."""
    blanks = sum([tile.is_blank for tile in tiles])
    return blanks > 0 and blanks > sum([not tile.is_blank and tile.letter.islower() for tile in tiles])


@lru_cache(1024)
def shown_tile(letter: str, is_blank: bool, folding: Folding) -> str:
    """A capital, but for a blank. A letter stays small if its capital would be read as another letter."""
    small = unbound(letter)
    forms = () if is_blank else (small.upper(), small.replace("i", "İ").upper())
    return next((form for form in forms if fold(form, folding) == letter), small)


@lru_cache(1024)
def written_tile(letter: str, is_blank: bool, folding: Folding, marks: bool = False) -> str:
    """As it reads back: a long letter in brackets, and a blank marked if need be."""
    text = shown_tile(letter, is_blank, folding)
    mark = MARK if is_blank and (marks or not text.islower()) else ""
    return (text if len(letters_of(text)) == 1 else f"[{text}]") + mark


def written_rack(tiles: Iterable[str], folding: Folding) -> str:
    return "".join([BLANK if tile == BLANK else written_tile(tile, False, folding) for tile in tiles])
