"""A crossword position as it was read from a picture."""

from collections.abc import Iterator

from letterbag.cli.guesses import as_argument
from letterbag.cli.messages import as_hint
from letterbag.kinds.crossword.screenshot import RACK_ROW, Played
from letterbag.puzzle.crossword.cgp import written_board
from letterbag.puzzle.crossword.symbols import shown_tile, written_rack
from letterbag.puzzle.tiles import BLANK, HOLE


def screenshot_lines(shot: Played, game: str | None) -> Iterator[str]:
    """The command that gives the same position. `game` is as the user named it."""
    position, folding = shot.position, shot.settings.folding
    rack = written_rack(position.rack, folding).replace(BLANK, "_")
    game = as_argument(game or shot.settings.game.name)
    call = f"letterbag play {as_argument(rack) if rack else 'RACK'} -g {game}"
    if shot.has_own_squares:
        yield "Read from the picture, with its own premium squares:"
        yield from shot.rows()
        yield f"To correct it, save those rows in a file, and run: {call} -f FILE"
    else:
        yield "Read from the picture, with a small letter for a blank:"
        yield f"{call} --position {as_argument(written_board(position, folding))}"
    if shot.unsure:
        yield f"Unsure: {'; '.join(_named(shot, *place) for place in shot.unsure)}. Compare with the picture."
    if not rack:
        yield "The picture shows no rack. Give yours too, as in: letterbag play aeinrst -f FILE"
    yield from map(as_hint, shot.hints)


def _named(shot: Played, row: int, column: int) -> str:
    position = shot.position
    if row == RACK_ROW:
        letter, place, is_blank = position.rack[column], f"tile {column + 1} of the rack", False
    else:
        square = row * position.columns + column
        letter, place, is_blank = position.squares[square], position.name(square), square in position.blanks
    face = {HOLE: "no tile", BLANK: "a blank"}.get(letter) or shown_tile(
        letter, is_blank, shot.settings.folding
    )
    return f"{face} at {place}"
