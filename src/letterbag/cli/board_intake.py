"""How a board comes in: as any puzzle does, as a picture, or row by row at the prompt."""

from letterbag import limits
from letterbag.cli import messages
from letterbag.cli.inputs import Intake
from letterbag.solving.kind import Json
from letterbag.solving.options import Options
from letterbag.solving.settings import Settings, game_in


class BoardIntake(Intake):
    most_bytes = limits.PICTURE_BYTES

    def __init__(self, options: Options) -> None:
        super().__init__("board")
        self.options = options

    def from_picture(self, data: bytes) -> tuple[str, Json]:
        from letterbag.cli.views.reading import reading_lines
        from letterbag.puzzle.pictures import read_picture

        game = game_in(self.options)
        reading, hints = read_picture(data).for_game(game.name, bool(game.values))
        messages.say_last([*reading_lines(reading), *map(messages.as_hint, hints)])
        return reading.board, {"unsure": reading.unsure}

    def welcome(self, settings: Settings) -> str:
        if settings.scoring.moves == "straight":
            return "Type the rows, then any words to find, then an empty line."
        return "Type a board row by row, or in one line as bats/trpg/veip/nmsi."

    def from_prompt(self, line: str, settings: Settings) -> str:
        from letterbag.cli.typed_rows import whole_board

        return whole_board(line, is_word_search=settings.scoring.moves == "straight")
