"""How a board comes in: as any puzzle does, as a picture, or row by row at the prompt."""

import click

from letterbag import limits
from letterbag.cli import messages, output, terminal
from letterbag.cli.inputs import Intake
from letterbag.solving.kind import Json
from letterbag.solving.settings import Settings


class BoardIntake(Intake):
    most_bytes = limits.PICTURE_BYTES

    def __init__(self) -> None:
        super().__init__("board")

    def from_picture(self, data: bytes) -> tuple[str, Json]:
        from letterbag.cli.views.reading import reading_lines
        from letterbag.puzzle.pictures import read_picture

        reading = read_picture(data)
        terminal.screen.messages.add(message := "\n".join(reading_lines(reading)))

        # Last, so that the words do not scroll it away; and whatever becomes of them.
        @click.get_current_context().call_on_close
        def show() -> None:
            try:
                output.flush()
            finally:
                messages.say(message)

        return reading.board, {"unsure": reading.unsure}

    def welcome(self, settings: Settings) -> str:
        if settings.scoring.moves == "straight":
            return "Type the rows, then any words to find, then an empty line."
        return "Type a board row by row, or in one line as bats/trpg/veip/nmsi."

    def from_prompt(self, line: str, settings: Settings) -> str:
        from letterbag.cli.typed_rows import whole_board

        return whole_board(line, is_word_search=settings.scoring.moves == "straight")
