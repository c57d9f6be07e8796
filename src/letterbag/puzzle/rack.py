"""Reading racks, and the letters of a phrase."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from letterbag.errors import LimitError, Mention, PuzzleError
from letterbag.letters import Folding, bound, fold, is_word, letters_of
from letterbag.limits import RACK_TILES
from letterbag.puzzle.syntax import (
    HOLES,
    BadTile,
    bracketed,
    cut,
    kind_of,
    quoted,
    read_tile,
    refuse_file_name,
    typed_text,
)
from letterbag.puzzle.tiles import Rack

RackLike = str | Iterable[str] | Rack


def read_rack(rack: RackLike, folding: Folding = None) -> Rack:
    """Read a rack as it is typed, or from its tiles one by one."""
    if isinstance(rack, str):
        if 0 < len(rack) <= RACK_TILES and rack.isascii() and rack.isalpha():  # ten times as fast
            return Rack(tuple(fold(" ".join(rack), folding).split()))
        tiles = _typed_tiles(typed_text(rack, "a rack"), folding)
    else:
        tiles = _listed_tiles(rack.tiles if isinstance(rack, Rack) else rack, folding)
    return Rack(tuple(_within_limit(tiles, "a rack", "tile")))


def read_phrase(text: str, folding: Folding = None) -> list[str]:
    """The folded letters of a phrase to be anagrammed."""
    text = typed_text(text, "a phrase")
    refuse_file_name(text, "a phrase")
    return _within_limit(_phrase_letters(text, folding), "a phrase", "letter")


def _within_limit(tiles: Iterator[str], what: str, noun: str) -> list[str]:
    taken = list(islice(tiles, RACK_TILES + 1))
    if not taken:
        raise PuzzleError(f"Expected {what} of one {noun} or more; found none.")
    if len(taken) > RACK_TILES:
        raise LimitError(f"The limit for {what} is {RACK_TILES:,} {noun}s; found more.")
    return taken


def _typed_tiles(text: str, folding: Folding) -> Iterator[str]:
    lines = len(text.replace(",", " ").strip().splitlines())
    if lines > 1:
        raise PuzzleError(
            f"Expected one rack; found {lines:,} lines.", Mention(" For one rack a line, use {batch}.")
        )
    refuse_file_name(text, "a rack")
    for position, typed in enumerate(cut(text, groups=RACK_TILES + 1), 1):
        if typed != "," and not typed.isspace():
            tile = _rack_tile(typed, position, folding)
            yield from [tile] if typed[0] == "[" else letters_of(tile)


def _listed_tiles(tiles: Iterable[str], folding: Folding) -> Iterator[str]:
    if isinstance(tiles, bytes | bytearray | Mapping) or not isinstance(tiles, Iterable):
        raise PuzzleError(f"Expected a rack as a string or a list of tiles; found {kind_of(tiles)}.")
    for position, tile in enumerate(tiles, 1):
        typed = typed_text(tile, f"tile {position} of the rack")
        yield _rack_tile(bracketed(typed), position, folding)


def _rack_tile(typed: str, position: int, folding: Folding) -> str:
    try:
        if typed in HOLES or not typed:
            raise BadTile(typed, "is not a tile of a rack. A blank is written _, ? or *.")
        tile, bonus = read_tile(typed, folding)
        if bonus:
            raise BadTile(typed, "has a bonus. Only the cells of a board have them.")
    except BadTile as bad:
        raise bad.at(f"position {position}") from None
    return tile


def _phrase_letters(text: str, folding: Folding) -> Iterator[str]:
    for position, symbol in enumerate(letters_of(bound(text, folding)), 1):
        if is_word(symbol):
            yield from letters_of(fold(symbol, folding))
        elif symbol == "_":
            raise PuzzleError(f"'_' at position {position} is a blank, and a phrase has none.")
        elif not (symbol.isspace() or unicodedata.category(symbol[0])[0] == "P"):
            raise PuzzleError(
                f"{quoted(symbol)} at position {position} is not a letter. "
                "Expected letters, spaces and punctuation."
            )
