from typing import Any

from letterbag.cli import messages, output
from letterbag.cli.formats import write_csv, write_json
from letterbag.cli.options import OUTPUT, command, option, settings_from, shared
from letterbag.cli.views.board import board_lines
from letterbag.cli.views.style import Style
from letterbag.making.roll import RollOptions, dice_hints, rolls
from letterbag.puzzle.board import read_board
from letterbag.solving.settings import Settings
from letterbag.solving.stream import Stream


@command(
    "letterbag roll --game boggle --count 3 --seed 7",
    "letterbag roll --game boggle --min-words 300 --with pirate",
    "letterbag roll --game scrabble --rack 7",
    everyday="size seed",
)
@shared(
    RollOptions,
    OUTPUT,
    count=option("N", "How many puzzles. They all differ."),
    rack=option("N", "Roll racks of this many tiles."),
    min_words=option("N", "Each puzzle has at least this many words."),
    max_words=option("N", "Each puzzle has at most this many words."),
    with_=option("WORD", "Each puzzle hides this word."),
)
def roll(format: str, **options: Any) -> None:
    """Random boards or racks from a game's dice or bag."""
    settings = settings_from(options, RollOptions)
    messages.hint(dice_hints(settings))
    puzzles = rolls(settings)
    if format == "json":
        stream = Stream()
        write_json({"mode": "roll", "puzzles": stream.until_refused(puzzles), **stream.ending(lambda: True)})
        if stream.refusal:
            raise stream.refusal
    elif format == "csv":
        write_csv(["puzzle"], ({"puzzle": puzzle} for puzzle in puzzles))
    elif format == "pretty":
        style = Style.of_terminal()
        output.stream_lines(_drawn(puzzle, settings, style) for puzzle in puzzles)
    else:
        output.stream_lines(puzzles)


def _drawn(puzzle: str, settings: Settings, style: Style) -> str:
    """A board is drawn above its text, which is there to be copied."""
    if "/" not in puzzle:
        return puzzle
    board = read_board(puzzle, settings.folding, settings.game.lone_q_is_qu)
    return "\n".join(["", *board_lines(board, settings, style), "", puzzle])
