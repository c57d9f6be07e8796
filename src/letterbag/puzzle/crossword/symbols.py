"""Letters as positions write them, where case tells a blank."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from letterbag.errors import Message, PuzzleError
from letterbag.letters import Folding, bound, fold, is_word, letters_of, unbound
from letterbag.puzzle.crossword.position import Laid, Position
from letterbag.puzzle.rack import read_rack
from letterbag.puzzle.syntax import cut, quoted
from letterbag.puzzle.tiles import BLANK, HOLE

Case = Literal["capital", "small", "marked", "none"]
MARK = "?"  # after a letter, it makes that a blank in any case

_SURELY_SPELT = 4  # letters. In a shorter word, the small letters after a capital could all be blanks.


class Symbol(NamedTuple):
    letter: str  # folded, or HOLE
    case: Case = "none"

    @property
    def is_blank(self) -> bool:
        """As CGP and GCG have it. What people type goes through `settled` first."""
        return self.case in ("small", "marked")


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


def settled(words: Sequence[Sequence[Symbol]]) -> tuple[list[list[Symbol]], tuple[Message, ...]]:
    """Words as people type them, with only their blanks left small or marked, and what was guessed.

    The rarer case is the blanks'. But a first capital may be mere spelling, as a phone makes it: Windy always
    is, Zoo unless the other words are in capitals, and Qi only beside another word that is spelt so.
    """
    titled = {at: len(word) for at, word in enumerate(words) if _is_titled(word)}
    others = Counter(symbol.case for at, word in enumerate(words) if at not in titled for symbol in word)
    if others["capital"] >= max(1, others["small"]):
        least = _SURELY_SPELT
    else:
        least = 2 if others["small"] or max(titled.values(), default=0) > 2 else 3
    blank = "capital" if others["capital"] < others["small"] else "small"

    def settle(symbol: Symbol, is_spelt: bool) -> Symbol:
        return Symbol(
            symbol.letter, "marked" if not is_spelt and symbol.case in ("marked", blank) else "none"
        )

    doubtful = [at for at, length in titled.items() if length < _SURELY_SPELT or others["small"]]
    guesses = dict.fromkeys((_guess(words[at], titled[at] >= least),) for at in doubtful)
    return [[settle(x, titled.get(at, 0) >= least) for x in word] for at, word in enumerate(words)], (
        *guesses,
    )


def _is_titled(word: Sequence[Symbol]) -> bool:
    return len(word) > 1 and word[0].case == "capital" and all(x.case == "small" for x in word[1:])


def _guess(word: Sequence[Symbol], is_spelt: bool) -> str:
    first, *rest = (unbound(symbol.letter) for symbol in word)
    typed = first.upper() + "".join(rest)
    if is_spelt:
        return f"{typed} was read as having no blank. Put {MARK} after any letter that is one."
    blanks = " and ".join(map(str.upper, rest))
    return f"{typed} was read with a blank for {blanks}. If it has no blank, write {typed.upper()}."


def position_of(rows: Sequence[Sequence[Symbol]]) -> Position:
    symbols = [symbol for row in rows for symbol in row]
    blanks = frozenset(square for square, symbol in enumerate(symbols) if symbol.is_blank)
    return Position(len(rows[0]), tuple(symbol.letter for symbol in symbols), blanks)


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
